//! What the links and embeds of a page mean. Both editions ask here, so both fail alike.

use super::book::Edition;
use super::library::position;
use super::outline::{Page, page_of};
use super::paths::{self, is_markdown, stem};
use super::prose::{Embed, Form};
use crate::fault::{Checked, Place, Remarks};
use crate::scenario::config::Format;
use crate::scenario::reference::{decoded, is_scenario, resolve};
use crate::table::{Text, phrase};

pub(super) enum Target {
    Page {
        page: usize,
        language: usize,
        anchor: String,
    },
    /// A copied file, by its name.
    Asset {
        name: String,
        anchor: String,
    },
    /// A file made from a scenario, by its path in the site.
    Download {
        path: String,
        format: Format,
    },
}

/// A file that a page's scenario gives.
pub(super) struct Download {
    /// Below the language's folder.
    pub name: String,
    pub format: Format,
    pub title: String,
}

impl Edition<'_> {
    pub fn sheet_files(&self, page: &Page) -> Vec<Download> {
        let html = Download {
            name: format!("{}.sheet.html", page.stem),
            format: Format::Html,
            title: self.language.word("site.view_sheet").into_owned(),
        };
        let pdf = |paper: &str| Download {
            name: format!("{}.{paper}.pdf", page.stem),
            format: Format::Pdf,
            title: format!("PDF {}", self.language.word(&format!("paper.{paper}"))),
        };
        let has_sheet = self.book.scenario_of(page).is_some_and(|file| file.scenario.sheet.is_some());
        self.book.config.paper.iter().map(|paper| pdf(paper.into())).chain([html]).filter(|_| has_sheet).collect()
    }

    pub fn data_files(&self, page: &Page, table: &str) -> [Download; 2] {
        [
            Download { name: format!("{}/{table}.csv", page.stem), format: Format::Csv, title: "CSV".to_owned() },
            Download { name: format!("{}.json", page.stem), format: Format::Json, title: "JSON".to_owned() },
        ]
    }

    /// The page of the scenario that an embed refers to. A file with a leading `_` has none.
    pub fn page_of_embed(&self, from: &str, embed: &Embed) -> Option<&Page> {
        let name = resolve(from, &embed.reference.file)?;
        Some(&self.book.outline.pages[self.book.outline.find(stem(&name))?])
    }

    pub fn sheet_of_embed(&self, from: &str, embed: &Embed) -> Checked<&Page> {
        let (name, _) = self.book.library.file(from, &embed.reference)?;
        let page = self.page_of_embed(from, embed).filter(|page| !self.sheet_files(page).is_empty());
        Ok(page.ok_or_else(|| {
            embed
                .reference
                .place
                .fault(format!("`{name}` gives no sheet"))
                .help("add a `sheet` to it; its name must not start with `_`")
        })?)
    }

    pub fn sheet_title(&self, page: &Page) -> String {
        let own = self.book.scenario_of(page).and_then(|file| file.scenario.sheet.as_ref()?.title.as_ref());
        own.map_or_else(|| self.scenario_title(page), |title| self.language.say(title))
    }

    /// A single figure, as it stands in running text.
    pub fn figure(&self, from: &str, embed: &Embed, remarks: &Remarks) -> Checked<String> {
        let (library, reference) = (&self.book.library, &embed.reference);
        let table = if embed.form == Form::Exact {
            library.exact_table(from, reference)
        } else {
            library.table(from, reference)
        }?;
        let (row, column) = reference.cell.clone().unwrap_or_default();
        let find = |headings, key: &str, what: &str| {
            position(headings, key, || reference.place.fault(format!("`{}` has no {what} `{key}`", table.id)))
        };
        let (row, column) = (find(&table.rows, &row, "row")?, find(&table.columns, &column, "column")?);
        for heading in [&table.rows[row], &table.columns[column]].into_iter().filter(|heading| heading.shifts) {
            let cause =
                format!("`{}` counts a place in a list, and will mean another once one is inserted", heading.key);
            remarks.note(reference.place.fault(cause).help("give it a `key` in the scenario, and refer to that"));
        }
        let figure = table
            .cells
            .get(row, column)
            .ok_or_else(|| reference.place.fault("this cell is empty").help("the table's notes say why"))?;
        let text = match (table.cells.margin(row, column), table.cells.fraction(row, column)) {
            (Some(margin), _) => phrase(
                "aside",
                [Text::joined([Text::Figure(figure), Text::Figure(margin)], " ± "), phrase("site.sampled", [])],
            ),
            (None, Some(fraction)) if embed.form == Form::Exact => Text::plain(fraction),
            (None, _) => Text::Figure(figure),
        };
        Ok(self.language.say(&text))
    }

    /// Whether a link to this anchor of a page leads somewhere. A faulty page is reported where it is read.
    fn has_anchor(&self, page: &Page, language: usize, anchor: &str) -> bool {
        // Browsers know the first two without any element, and the frame has the others.
        let is_everywhere = anchor.eq_ignore_ascii_case("top")
            || anchor.starts_with(":~:")
            || ["", "_content", "_navigation"].contains(&anchor);
        let is_faulty = page.prose.len() < page.files.len();
        match page.prose_in(language) {
            _ if is_everywhere || is_faulty => true,
            Some((prose, _)) => prose.anchors.has(anchor),
            None if page.scenario.is_some() && self.book.scenario_of(page).is_none() => true,
            None => self.anchors(page, language).contains(&anchor),
        }
    }

    fn anchors<'p>(&'p self, page: &'p Page, language: usize) -> Vec<&'p str> {
        match page.prose_in(language) {
            Some((prose, _)) => prose.anchors.names().collect(),
            None => self.book.scenario_of(page).iter().flat_map(|file| &file.tables).map(|table| &*table.id).collect(),
        }
    }

    fn download(&self, name: &str) -> Option<Download> {
        let folder = name.rsplit_once('/').map(|(folder, _)| folder);
        let pages = [Some(stem(name)), Some(stem(stem(name))), folder]
            .into_iter()
            .flatten()
            .filter_map(|stem| self.book.outline.find(stem));
        let files = |page: &Page| {
            let tables = self.book.scenario_of(page).into_iter().flat_map(|file| &file.tables);
            tables
                .flat_map(|table| self.data_files(page, &table.id))
                .chain(self.sheet_files(page))
                .find(|file| paths::composed(&file.name) == name)
        };
        pages.filter_map(|page| files(&self.book.outline.pages[page])).next()
    }

    /// What `address` means in the Markdown file `from`.
    pub fn target(&self, from: &str, address: &str, place: &Place) -> Checked<Target> {
        let (book, outline) = (self.book, &self.book.outline);
        let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
        let (path, anchor) = (decoded(path.split('?').next().unwrap_or(path)), decoded(anchor));
        let name = resolve(from, &path).ok_or_else(|| {
            place
                .fault(format!("the link to `{path}` leads out of the site"))
                .help("link to something in `content/`, or give a full address")
        })?;
        let name = paths::composed(&name);
        if let Some(asset) = book.assets.get(&name) {
            return Ok(Target::Asset { name: asset.name.clone(), anchor });
        }
        let (page, language) = match &name {
            name if is_markdown(name) => page_of(name, &book.config.languages),
            name if is_scenario(name) || name.ends_with(".html") => (stem(name), None),
            name => (name.as_str(), None),
        };
        let found = outline.find(page).or_else(|| outline.find(format!("{name}/index").trim_start_matches('/')));
        let Some(page) = found else {
            let sources = outline
                .pages
                .iter()
                .flat_map(|page| page.files.values().take(1).chain(&page.scenario))
                .chain(book.assets.values());
            let broken = || {
                let fault = place.fault(format!("broken link: there is nothing at `{path}`"));
                if paths::is_private(&name) {
                    return fault
                        .help(format!("a name with `_` is only published with `publish: [{name}]` in oddsbook.yaml"));
                }
                let sheets = outline.pages.iter().flat_map(|page| self.sheet_files(page)).map(|file| file.name);
                let mut names: Vec<String> = sources.map(|file| file.name.clone()).chain(sheets).collect();
                let ending = &name[stem(&name).len()..];
                if names.iter().any(|other| other.ends_with(ending)) {
                    names.retain(|other| other.ends_with(ending));
                }
                fault.suggest(&path, names.iter().map(|other| paths::relative(from, other)))
            };
            return Ok(self
                .download(&name)
                .map(|file| Target::Download { path: self.path(&file.name), format: file.format })
                .ok_or_else(broken)?);
        };
        let language = language.filter(|_| !path.is_empty()).unwrap_or(self.index);
        // An untranslated page knows only the first language's anchors.
        let written_in = page_of(from, &book.config.languages).1.unwrap_or(0);
        let has_anchor = |language: &usize| self.has_anchor(&outline.pages[page], *language, &anchor);
        let language = [language, written_in].into_iter().find(has_anchor).ok_or_else(|| {
            let anchors = self.anchors(&outline.pages[page], language);
            place.fault(format!("broken link: that page has no anchor `{anchor}`")).suggest(&anchor, anchors)
        })?;
        Ok(Target::Page { page, language, anchor })
    }
}
