//! The pages of the HTML edition.

use serde::Serialize;

use super::book::Edition;
use super::links::{Download, Target};
use super::outline::Page;
use super::press::Press;
use super::prose::{self, Embed, Filling, Form, Gap, Prose};
use super::search::Passage;
use super::{Output, paths, sheets};
use crate::fault::{Checked, Place, all, all_or_first_faults};
use crate::render::chart::Chart;
use crate::render::drawing::Drawing;
use crate::render::html::{self, Link, Placement};
use crate::render::sheet::{Composition, Content, Item};
use crate::render::svg;
use crate::scenario::config::Format;
use crate::scenario::sheet::Orientation;
use crate::table::Table;

/// A longer list of headings would help nobody, and outweigh its page.
const MOST_LISTED_SECTIONS: usize = 10_000;

#[derive(Serialize)]
struct Listed {
    title: String,
    url: String,
    description: String,
}

#[derive(Serialize, Default)]
struct PageView<'a> {
    title: &'a str,
    description: String,
    /// Of its text, which may be the first language's.
    language: &'a str,
    /// Whether the content brings its own `<h1>`.
    has_heading: bool,
    content: String,
    headings: Vec<Link>,
    sheet: Vec<Link>,
    children: Vec<Listed>,
    previous: Option<Listed>,
    next: Option<Listed>,
}

/// One HTML file in the making.
struct Writer<'a> {
    press: &'a Press<'a>,
    edition: Edition<'a>,
    page: &'a Page,
    path: String,
    /// The scripts with cell details.
    outputs: Vec<Output>,
    passages: Vec<Passage>,
    /// The single figures so far, as text.
    figures: Vec<String>,
    /// Whether the open link became one.
    is_linked: bool,
}

impl Writer<'_> {
    fn url(&self, name: &str) -> String {
        paths::url(&self.path, &self.edition.path(name))
    }

    fn links(&self, files: impl IntoIterator<Item = Download>) -> Vec<Link> {
        files
            .into_iter()
            .filter(|file| self.edition.book.builds(file.format))
            .map(|file| Link { url: self.url(&file.name), title: file.title })
            .collect()
    }

    /// `home` is the page whose scenario the table belongs to.
    fn placement(&mut self, table: &Table, home: Option<&Page>, anchor: &str, caption: Option<String>) -> Placement {
        let title = caption.clone().unwrap_or_else(|| self.edition.language.say(&table.title));
        self.passages.push(Passage::of_table(table, title, anchor, self.edition.language));
        let downloads = self.links(home.into_iter().flat_map(|home| self.edition.data_files(home, &table.id)));
        Placement { anchor: anchor.to_owned(), caption, downloads, details: None }
    }

    fn table(&mut self, table: &Table, mut placement: Placement) -> Checked<String> {
        if !table.details.is_empty() {
            let name = format!("{}/{}.details.js", self.page.stem, placement.anchor);
            let script = html::details(table, &placement.anchor, self.edition.language);
            self.outputs.push(Output::new(
                self.edition.path(&name),
                Format::Html,
                script.into_bytes(),
                self.page.origin(),
            ));
            placement.details = Some(self.url(&name));
        }
        html::table(table, &placement, self.edition.language, &self.press.templates)
    }

    fn chart(&self, table: &Table, chart: &Chart<'_>, placement: &Placement) -> Checked<String> {
        html::chart(table, &self.press.drawings(chart)?, placement, self.edition.language, &self.press.templates)
    }

    /// The preview of a page's sheet.
    fn card(&self, page: &Page, caption: Option<String>, anchor: &str) -> Checked<String> {
        let mut context = tera::Context::new();
        context.insert("title", &caption.unwrap_or_else(|| self.edition.sheet_title(page)));
        context.insert("anchor", anchor);
        context.insert("preview", &self.url(&sheets::preview(page)));
        context.insert("links", &self.links(self.edition.sheet_files(page)));
        self.press.templates.render("sheet-card.html", &context)
    }

    fn embed(&mut self, from: &str, embed: &Embed) -> Checked<String> {
        let edition = self.edition;
        match embed.form {
            Form::Figure | Form::Exact => {
                let figure = edition.figure(from, embed, self.press.remarks)?;
                let html = format!("<span class=\"figure\">{}</span>", html::escape(&figure));
                self.figures.push(figure);
                Ok(html)
            }
            Form::Sheet => self.card(edition.sheet_of_embed(from, embed)?, embed.caption.clone(), &embed.anchor),
            Form::Table | Form::Chart => {
                let table = edition.book.library.table(from, &embed.reference)?;
                let placement =
                    self.placement(table, edition.page_of_embed(from, embed), &embed.anchor, embed.caption.clone());
                match embed.form {
                    Form::Chart => {
                        self.chart(table, &Chart::new(table, edition.language, &embed.reference.place)?, &placement)
                    }
                    _ => self.table(table, placement),
                }
            }
        }
    }

    /// `None` for a file of a format that is not being built.
    fn address(&self, from: &str, address: &str, place: &Place) -> Checked<Option<String>> {
        let book = self.edition.book;
        let (path, anchor) = match self.edition.target(from, address, place)? {
            Target::Page { page, language, anchor } => {
                (book.in_language(language, &format!("{}.html", book.outline.pages[page].stem)), anchor)
            }
            Target::Asset { name, anchor } => (name, anchor),
            Target::Download { format, .. } if !book.builds(format) => return Ok(None),
            Target::Download { path, .. } => (path, String::new()),
        };
        let file = if path == self.path && !anchor.is_empty() { String::new() } else { paths::url(&self.path, &path) };
        Ok(Some(paths::with_anchor(file, &anchor)))
    }

    fn fill(&mut self, prose: &Prose, Gap { filling, span }: &Gap) -> Checked<String> {
        let url = |address: &str| self.address(&prose.name, address, &prose.place(span));
        let title = |link: &prose::Link| match &*link.title {
            "" => String::new(),
            title => format!(" title=\"{}\"", html::escape(title)),
        };
        Ok(match filling {
            Filling::Embed(embed) => self.embed(&prose.name, embed)?,
            Filling::LinkStart(link) => {
                let start = url(&link.address)?.map(|url| format!("<a href=\"{url}\"{}>", title(link)));
                self.is_linked = start.is_some();
                start.unwrap_or_default()
            }
            Filling::LinkEnd => if self.is_linked { "</a>" } else { "" }.to_owned(),
            Filling::Image(image) => {
                let (link, alternative) = (&image.0, html::escape(&image.1));
                match url(&link.address)? {
                    Some(url) => format!("<img src=\"{url}\" alt=\"{alternative}\"{} />", title(link)),
                    None => alternative,
                }
            }
            Filling::Address(address) => url(address)?.unwrap_or_default(),
            Filling::LooseAddress(address) => url(address).ok().flatten().unwrap_or_else(|| {
                self.press.remarks.note(prose.place(span).fault(format!("there is nothing at `{address}`")));
                prose.source.text[span.clone()].to_owned()
            }),
            Filling::Word(key) => html::escape(&self.edition.language.word(key)),
        })
    }

    fn prose(&mut self, prose: &Prose, headings: &mut Vec<Link>) -> Checked<String> {
        let fillings = all_or_first_faults(prose.gaps.iter().map(|gap| self.fill(prose, gap)))?;
        let mut figures = self.figures.iter();
        for section in &prose.sections {
            let heading = prose::filled(&section.heading, &mut figures);
            let text = prose::filled(&section.text, &mut figures);
            if section.level == 2 && prose.sections.len() <= MOST_LISTED_SECTIONS {
                headings.push(Link { title: heading.clone(), url: paths::with_anchor(String::new(), &section.anchor) });
            }
            match section.level {
                0 => self.passages[0].text.push_str(&text),
                _ => self.passages.push(Passage { heading, anchor: section.anchor.clone(), text }),
            }
        }
        Ok(prose::filled(&prose.html, &mut fillings.into_iter()))
    }
}

impl Press<'_> {
    fn writer<'a>(&'a self, edition: Edition<'a>, index: usize, name: &str) -> Writer<'a> {
        let page = &edition.book.outline.pages[index];
        let opening = Passage { text: edition.description(page) + " ", ..Passage::default() };
        Writer {
            press: self,
            edition,
            page,
            path: edition.path(name),
            outputs: Vec::new(),
            passages: vec![opening],
            figures: Vec::new(),
            is_linked: false,
        }
    }

    /// The page with its scripts, and what search can find in it.
    pub fn html_page(&self, edition: Edition<'_>, index: usize) -> Checked<(Vec<Output>, Vec<Passage>)> {
        let (book, pages, titles) = (edition.book, &edition.book.outline.pages, &self.titles[edition.index]);
        let (page, name) = (&pages[index], format!("{}.html", pages[index].stem));
        let mut writer = self.writer(edition, index, &name);
        let mut view = PageView {
            title: &titles[index],
            description: edition.description(page),
            language: &edition.language.code,
            ..PageView::default()
        };
        match page.prose_in(edition.index) {
            Some((prose, language)) => {
                view.content = writer.prose(prose, &mut view.headings)?;
                (view.language, view.has_heading) = (&book.config.languages[language], prose.opening.is_some());
            }
            None if book.scenario_of(page).is_some_and(|file| file.tables.is_empty()) => {
                view.content = writer.card(page, None, "sheet")?
            }
            None => {
                for table in book.scenario_of(page).into_iter().flat_map(|file| &file.tables) {
                    let placement = writer.placement(table, Some(page), &table.id, None);
                    view.content += &writer.table(table, placement)?;
                }
            }
        }
        let listed = |other: usize| Listed {
            title: titles[other].clone(),
            url: writer.url(&format!("{}.html", pages[other].stem)),
            description: edition.description(&pages[other]),
        };
        view.children = edition.listed(index).iter().copied().map(listed).collect();
        (view.previous, view.next) =
            (index.checked_sub(1).map(listed), Some(index + 1).filter(|next| *next < pages.len()).map(listed));
        view.sheet = writer.links(edition.sheet_files(page));
        let mut context = self.page_frame(edition, index, &name);
        context.insert("page", &view);
        let html = self.templates.render("page.html", &context)?;
        writer.outputs.push(Output::new(writer.path, Format::Html, html.into_bytes(), page.origin()));
        Ok((writer.outputs, writer.passages))
    }

    /// On screen it shows the sheet's tables, and on paper the very drawing that the PDF holds.
    pub fn sheet_page(
        &self,
        edition: Edition<'_>,
        index: usize,
        sheet: &Composition<'_>,
        orientation: Orientation,
        sides: &[Drawing],
    ) -> Checked<Output> {
        let page = &edition.book.outline.pages[index];
        let name = format!("{}.sheet.html", page.stem);
        let (writer, language, mut count) = (self.writer(edition, index, &name), edition.language, 0);
        let mut item = |item: &Item<'_>| {
            count += 1;
            let placement = Placement {
                anchor: format!("block-{count}"),
                caption: item.title.map(|title| language.say(title)),
                ..Placement::default()
            };
            match &item.content {
                Content::Table(table, _) => html::table(table, &placement, language, &self.templates),
                Content::Chart(table, chart) => writer.chart(table, chart, &placement),
                Content::Text(text) => {
                    let heading = placement.caption.iter().map(|title| format!("<h2>{}</h2>", html::escape(title)));
                    Ok(heading
                        .chain(language.paragraphs(text).lines().map(|line| format!("<p>{}</p>", html::escape(line))))
                        .collect())
                }
            }
        };
        let rows = all(sheet.rows.iter().map(|row| all(row.iter().map(|column| all(column.iter().map(&mut item))))))?;
        let pdfs = writer.links(edition.sheet_files(page).into_iter().filter(|file| file.format == Format::Pdf));
        let mut context = self.page_frame(edition, index, &name);
        context.insert(
            "page",
            &PageView {
                title: &sheet.title,
                description: edition.description(page),
                language: &language.code,
                sheet: pdfs,
                ..PageView::default()
            },
        );
        context.insert("rows", &rows);
        context.insert("sides", &sides.iter().map(|side| svg::inline(side, &sheet.title)).collect::<Vec<_>>());
        context.insert("orientation", <&str>::from(orientation));
        let html = self.templates.render("sheet.html", &context)?;
        Ok(Output::new(writer.path, Format::Html, html.into_bytes(), page.origin()))
    }

    /// The two files that need to know where the site is published.
    pub fn html_extras(&self, first: Edition<'_>) -> Checked<Vec<Output>> {
        let book = first.book;
        let base = book.config.base_url.as_deref().unwrap_or("/");
        let base_path = base.split_once("://").and_then(|(_, rest)| Some(&rest[rest.find('/')?..])).unwrap_or(base);
        let mut context = self.frame(first, None, "index.html", |to| format!("{base_path}{}", paths::encoded(to)));
        context.insert(
            "page",
            &PageView {
                title: &first.language.word("site.not_found"),
                language: &first.language.code,
                ..PageView::default()
            },
        );
        let not_found = self.templates.render("404.html", &context)?;

        let output = |path: &str, text: String| Output::new(path.to_owned(), Format::Html, text.into_bytes(), None);
        let mut outputs = vec![output("404.html", not_found)];
        // A sitemap must give whole addresses.
        if base.starts_with('/') {
            return Ok(outputs);
        }

        let names = book.outline.pages.iter().flat_map(|page| {
            let sheet =
                first.sheet_files(page).into_iter().filter(|file| file.format == Format::Html).map(|file| file.name);
            [format!("{}.html", page.stem)].into_iter().chain(sheet)
        });
        let urls: Vec<String> = names
            .flat_map(|name| {
                (0..self.languages.len())
                    .map(move |language| format!("{base}{}", paths::encoded(&book.in_language(language, &name))))
            })
            .collect();
        context.insert("urls", &urls);
        outputs.push(output("sitemap.xml", self.templates.render("sitemap.xml", &context)?));
        Ok(outputs)
    }
}
