//! This module fills in the embeds of a page's own source, and points its links at the Markdown edition.

use std::ops::Range;

use tera::Context;

use super::edits::{self, Edit};
use super::formulas;
use crate::engine::fault::{Checked, Place, Remarks, all, all_or_first_faults};
use crate::engine::render::changes::ChangesView;
use crate::engine::render::chart::{Chart, ChartSize};
use crate::engine::render::html::{self, Conventions, Placement};
use crate::engine::render::markdown::{self, escape};
use crate::engine::render::svg;
use crate::engine::scenario::computed::ComputedScenario;
use crate::engine::table::Table;
use crate::export::{MARKDOWN, Output, ThemeParts};
use crate::print::typeset::Typesetter;
use crate::site::downloads::Download;
use crate::site::links::{self, Target};
use crate::site::page::Page;
use crate::site::printouts::{self, Printout};
use crate::site::prose::{Embed, FOOTNOTE, Form, Gap, GapContent, Link, Prose};
use crate::site::translation::Translation;
use crate::site::{embeds, paths};

/// This renders the body of one page of the Markdown edition, and collects the pictures of its charts on the way.
pub(super) struct Content<'a> {
    pub translation: &'a Translation<'a>,
    pub page: &'a Page,
    pub path: &'a str,
    pub theme: &'a dyn ThemeParts,
    pub remarks: &'a Remarks,
    pub charts: Vec<Output>,
    pub conventions: Conventions,
}

impl Content<'_> {
    fn url(&self, name: &str) -> String {
        paths::url(self.path, &self.translation.markdown_path(name))
    }

    /// Renders the picture of a sheet or a booklet, and its PDFs if the site's address is known: the edition must stand
    /// alone.
    fn preview(&self, (page, printout): (&Page, Printout), caption: Option<&String>, anchor: &str) -> Checked<String> {
        let (translation, book) = (self.translation, self.translation.book);
        let base = book.config.base_url.as_ref().filter(|base| !base.starts_with('/'));
        let link = |file: Download| {
            Some(format!("[{}]({}{})", escape(file.title), base?, paths::encoded(&translation.path(&file.name))))
        };
        let files = printout.downloads(page, translation).into_iter().filter(|file| book.builds(file.format));
        let mut context = Context::new();
        context.insert("title", &escape(caption.cloned().unwrap_or_else(|| printout.title(page, translation))));
        context.insert("anchor", anchor);
        context.insert("preview", &self.url(&printout.preview_name(page)));
        context.insert("links", &files.filter_map(link).collect::<Vec<_>>());
        Ok(self.theme.templates()?.render("sheet-card.md", &context)?.trim().to_owned())
    }

    fn chart(&mut self, chart: &Chart<'_>, placement: &Placement) -> Checked<String> {
        let (language, typesetter) = (self.translation.language, Typesetter::new(self.theme.fonts()?));
        let name = format!("{}/{}.svg", self.page.stem, placement.anchor);
        let picture = svg::picture(
            &chart.draw(ChartSize::WIDE_SCREEN, &typesetter),
            &language.say(&chart.table.title),
            &typesetter,
        );
        self.charts.push(Output::new(
            self.translation.markdown_path(&name),
            MARKDOWN,
            picture,
            self.page.origin.clone(),
        ));
        markdown::chart(chart.table, &self.url(&name), placement, language, self.theme.templates()?)
    }

    fn placement(&mut self, table: &Table, anchor: &str, caption: Option<String>) -> Placement {
        Placement { anchor: anchor.to_owned(), caption, told: self.conventions.tell(table), ..Placement::default() }
    }

    fn table(&mut self, table: &Table, anchor: &str, caption: Option<String>) -> Checked<String> {
        markdown::table(
            table,
            &self.placement(table, anchor, caption),
            self.translation.language,
            self.theme.templates()?,
        )
    }

    /// Renders the table at this position of a file, with the links of its headings.
    fn linked_table(
        &mut self,
        (file, position): (&ComputedScenario, usize),
        anchor: &str,
        caption: Option<String>,
    ) -> Checked<String> {
        let table = &file.tables[position];
        let links = links::of_headings(self.translation.book, (file, position), self.page, |page| {
            self.url(&page.markdown_name())
        })?;
        let placement = Placement { links, ..self.placement(table, anchor, caption) };
        markdown::table(table, &placement, self.translation.language, self.theme.templates()?)
    }

    fn embed(&mut self, from: &str, embed: &Embed) -> Checked<String> {
        let Translation { book, language, .. } = *self.translation;
        let (anchor, caption) = (&embed.anchor, embed.caption.clone());
        let table = || book.scenarios.table(from, &embed.reference);
        match embed.form {
            Form::Figure | Form::Exact => {
                Ok(escape(language.say(&embeds::figure(&book.scenarios, from, embed, self.remarks)?)))
            }
            Form::Sheet | Form::Booklet => {
                self.preview(printouts::embedded(book, from, embed)?, caption.as_ref(), anchor)
            }
            Form::Changes => {
                let changes = book.scenarios.changes(from, &embed.reference)?;
                let view = ChangesView::new(&changes, caption.as_deref(), language, escape);
                view.render("changes.md", anchor, self.theme.templates()?)
            }
            Form::Table => self.linked_table(book.scenarios.find(from, &embed.reference)?, anchor, caption),
            Form::Chart => {
                let placement = self.placement(table()?, anchor, caption);
                self.chart(&Chart::new(table()?, language, &embed.reference.place)?, &placement)
            }
            Form::Calculator => self.table(embeds::calculator(&book.scenarios, from, embed)?.0, anchor, None),
            Form::Playground => {
                let tables = embeds::playground(&book.scenarios, from, embed)?;
                let tables =
                    all(tables.iter().map(|table| self.table(table, &format!("{anchor}-{}", table.id), None)))?;
                Ok(format!("<a id=\"{}\"></a>\n\n{}", html::escape(anchor), tables.join("\n\n")))
            }
        }
    }

    /// Returns the URL that a link's `address` means, or `None` for a file of a format that is not being built.
    fn address(&self, from: &str, address: &str, place: &Place) -> Checked<Option<String>> {
        let book = self.translation.book;
        Ok(match links::target(self.translation, from, address, place)? {
            Target::Page { page, language, anchor, .. } => {
                // This is what mdBook calls a footnote.
                let anchor = anchor.replacen(FOOTNOTE, "footnote-", 1);
                Some(paths::anchored_url(self.path, &book.markdown_path(language, &page.markdown_name()), &anchor))
            }
            Target::Asset { name, anchor } => Some(paths::with_anchor(self.url(name), &anchor)),
            Target::Download { path, format } => book.builds(format).then(|| match &book.config.base_url {
                Some(base) => format!("{base}{}", paths::encoded(&path)),
                None => paths::url(self.path, &path),
            }),
        })
    }

    /// Returns the edits that point a link at its target in this edition. A link to a file that is not being built
    /// keeps just its text.
    fn link_edits(&self, prose: &Prose, link: &Link, span: &Range<usize>) -> Checked<Vec<Edit>> {
        let (text, tail) = (&prose.source.text, link.tail.clone());
        let Some(url) = self.address(&prose.name, &link.address, &prose.place(span))? else {
            let opening = if text[span.start..].starts_with('!') { "![" } else { "[" };
            let signs = [span.start..span.start + opening.len(), tail];
            return Ok(signs.map(|signs| Edit::inline(signs, String::new())).into());
        };
        let address_start = tail.start + "](".len();
        Ok(vec![match text[tail.clone()].starts_with(&format!("]({}", link.address)) {
            true => Edit::inline(address_start..address_start + link.address.len(), url),
            false => Edit::inline(tail, format!("]({url})")),
        }])
    }

    fn edits(&mut self, prose: &Prose, Gap { content, span }: &Gap) -> Checked<Vec<Edit>> {
        let url = |address: &str| self.address(&prose.name, address, &prose.place(span));
        let inline = |text: String| Edit::inline(span.clone(), text);
        Ok(match content {
            GapContent::Embed(embed) if embed.is_block() => {
                vec![Edit::block(span.clone(), self.embed(&prose.name, embed)?)]
            }
            GapContent::Embed(embed) => vec![inline(self.embed(&prose.name, embed)?)],
            GapContent::LinkStart(link) => self.link_edits(prose, link, span)?,
            GapContent::Image(image) => self.link_edits(prose, &image.link, span)?,
            GapContent::Address(address) => vec![inline(url(address)?.unwrap_or_default())],
            GapContent::PossibleAddress(address) => url(address).ok().flatten().map(inline).into_iter().collect(),
            GapContent::Label(label) => vec![inline(escape(label.to_string()))],
            GapContent::LinkEnd | GapContent::Word(_) => Vec::new(),
        })
    }

    pub fn prose(&mut self, prose: &Prose) -> Checked<String> {
        let text = &prose.source.text;
        let mut edits = Vec::new();
        all_or_first_faults(prose.gaps.iter().map(|gap| self.edits(prose, gap).map(|more| edits.extend(more))))?;
        edits.extend(prose.formulas.iter().filter_map(|formula| formulas::edit(formula, text)));
        // An empty comment still keeps two lists apart, as the author's may have done.
        edits.extend(prose.unpublished.iter().map(|span| Edit::inline(span.clone(), "<!-- -->".to_owned())));
        // GitHub knows no `{#anchor}`.
        for (span, anchor) in &prose.explicit_anchors {
            edits.push(Edit::inline(span.clone(), format!("<a id=\"{}\"></a>", html::escape(anchor))));
        }
        Ok(edits::apply(text, prose.start, edits))
    }

    /// Renders a page without a text: its tables, its sheet and its booklet.
    pub fn automatic(&mut self) -> Checked<String> {
        let book = self.translation.book;
        let tables =
            book.scenario_of(self.page).into_iter().flat_map(|file| (0..file.tables.len()).map(move |at| (file, at)));
        let mut parts: Vec<_> =
            tables.map(|(file, at)| self.linked_table((file, at), &file.tables[at].id, None)).collect();
        let printouts = Printout::ALL.into_iter().filter(|printout| printout.exists_on(self.page, book));
        parts.extend(printouts.map(|printout| self.preview((self.page, printout), None, "")));
        Ok(all(parts)?.join("\n\n"))
    }
}
