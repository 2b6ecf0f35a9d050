//! The Markdown edition: each page's own source, with its embeds filled in and its links turned.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use tera::Context;

use super::book::Edition;
use super::edits::{self, Edit};
use super::links::Target;
use super::outline::Page;
use super::press::Press;
use super::prose::{Embed, Filling, Form, Formula, Gap, Link, Prose};
use super::{Output, paths, sheets};
use crate::fault::{Checked, Place, all, all_or_first_faults};
use crate::render::chart::Chart;
use crate::render::html::{self, Placement};
use crate::render::markdown::{self, escape};
use crate::render::svg;
use crate::render::typeset::Typesetter;
use crate::scenario::config::Format;

impl Edition<'_> {
    pub fn markdown_path(&self, name: &str) -> String {
        format!("markdown/{}/{name}", self.language.code)
    }
}

const DISPLAY_STYLE: &str = "\\displaystyle ";

#[derive(Serialize)]
struct Chapter {
    title: String,
    url: String,
    description: String,
    indent: String,
}

/// One Markdown file in the making.
struct Writer<'a> {
    press: &'a Press<'a>,
    edition: Edition<'a>,
    page: &'a Page,
    path: String,
    /// The charts.
    outputs: Vec<Output>,
}

/// A formula as GitHub reads it, and as no other Markdown can garble it: as code.
fn formula_edit(formula: &Formula, text: &str) -> Option<Edit> {
    let span = formula.span.clone()?;
    let longest_run = formula.latex.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    if formula.is_display && formula.has_room {
        let fence = "`".repeat(longest_run.max(2) + 1);
        return Some(Edit::block(span, format!("{fence}math\n{}\n{fence}", formula.latex.trim())));
    }
    // As written, since a cell or a quotation has its own escapes in there.
    let written = text[span.clone()].trim_matches('$').trim_matches('`').trim();
    let (ticks, style) = ("`".repeat(longest_run + 1), if formula.is_display { DISPLAY_STYLE } else { "" });
    Some(Edit::inline(span, format!("${ticks}{style}{written}{ticks}$")))
}

/// What the script for mdBook finds a formula by.
fn formula_key(formula: &Formula) -> String {
    let style = if formula.is_display && !formula.has_room { DISPLAY_STYLE } else { "" };
    style.to_owned() + &formula.latex.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// mdBook reads a chapter's link as a file's name, and only decodes spaces.
fn summary_url(name: &str) -> String {
    let escaped = |c: char| match c {
        ' ' => "%20".to_owned(),
        '(' | ')' | '<' | '>' | '&' => format!("\\{c}"),
        _ => c.to_string(),
    };
    name.chars().map(escaped).collect()
}

impl Writer<'_> {
    fn url(&self, name: &str) -> String {
        paths::url(&self.path, &self.edition.markdown_path(name))
    }

    /// The sheet's picture, and its PDFs if the site's address is known: the edition must stand alone.
    fn sheet(&self, page: &Page, caption: Option<&String>, anchor: &str) -> Checked<String> {
        let (edition, mut context) = (self.edition, Context::new());
        let files = edition.sheet_files(page).into_iter().filter(|file| edition.book.builds(file.format));
        let base = edition.book.config.base_url.as_ref().filter(|base| !base.starts_with('/'));
        let links: Vec<String> = files
            .filter_map(|file| {
                Some(format!("[{}]({}{})", escape(file.title), base?, paths::encoded(&edition.path(&file.name))))
            })
            .collect();
        context.insert("title", &escape(caption.cloned().unwrap_or_else(|| edition.sheet_title(page))));
        context.insert("anchor", anchor);
        context.insert("preview", &self.url(&sheets::preview(page)));
        context.insert("links", &links);
        Ok(self.press.templates.render("sheet-card.md", &context)?.trim().to_owned())
    }

    fn embed(&mut self, from: &str, embed: &Embed) -> Checked<String> {
        let (edition, templates) = (self.edition, &self.press.templates);
        let placement =
            Placement { anchor: embed.anchor.clone(), caption: embed.caption.clone(), ..Placement::default() };
        let table = || edition.book.library.table(from, &embed.reference);
        match embed.form {
            Form::Figure | Form::Exact => edition.figure(from, embed, self.press.remarks).map(escape),
            Form::Sheet => self.sheet(edition.sheet_of_embed(from, embed)?, embed.caption.as_ref(), &embed.anchor),
            Form::Table => markdown::table(table()?, &placement, edition.language, templates),
            Form::Chart => {
                let (table, name) = (table()?, format!("{}/{}.svg", self.page.stem, embed.anchor));
                let [drawing, _] =
                    self.press.drawings(&Chart::new(table, edition.language, &embed.reference.place)?)?;
                let picture =
                    svg::picture(&drawing, &edition.language.say(&table.title), &Typesetter::new(self.press.fonts()?));
                self.outputs.push(Output::new(
                    edition.markdown_path(&name),
                    Format::Markdown,
                    picture,
                    self.page.origin(),
                ));
                markdown::chart(table, &self.url(&name), &placement, edition.language, templates)
            }
        }
    }

    /// `None` for a file of a format that is not being built.
    fn address(&self, from: &str, address: &str, place: &Place) -> Checked<Option<String>> {
        let book = self.edition.book;
        Ok(match self.edition.target(from, address, place)? {
            Target::Page { page, language, anchor } => {
                let path = format!("markdown/{}/{}.md", book.config.languages[language], book.outline.pages[page].stem);
                Some(paths::with_anchor(
                    if path == self.path && !anchor.is_empty() { String::new() } else { paths::url(&self.path, &path) },
                    &anchor,
                ))
            }
            Target::Asset { name, anchor } => Some(paths::with_anchor(self.url(&name), &anchor)),
            Target::Download { path, format } => book.builds(format).then(|| match &book.config.base_url {
                Some(base) => format!("{base}{}", paths::encoded(&path)),
                None => paths::url(&self.path, &path),
            }),
        })
    }

    /// A link to a file that is not being built keeps just its text.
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

    fn edits(&mut self, prose: &Prose, Gap { filling, span }: &Gap) -> Checked<Vec<Edit>> {
        let url = |address: &str| self.address(&prose.name, address, &prose.place(span));
        let inline = |text: String| Edit::inline(span.clone(), text);
        Ok(match filling {
            Filling::Embed(embed) if embed.is_block() => {
                vec![Edit::block(span.clone(), self.embed(&prose.name, embed)?)]
            }
            Filling::Embed(embed) => vec![inline(self.embed(&prose.name, embed)?)],
            Filling::LinkStart(link) => self.link_edits(prose, link, span)?,
            Filling::Image(image) => self.link_edits(prose, &image.0, span)?,
            Filling::Address(address) => vec![inline(url(address)?.unwrap_or_default())],
            Filling::LooseAddress(address) => url(address).ok().flatten().map(inline).into_iter().collect(),
            Filling::LinkEnd | Filling::Word(_) => Vec::new(),
        })
    }

    fn prose(&mut self, prose: &Prose) -> Checked<String> {
        let text = &prose.source.text;
        let mut edits = Vec::new();
        all_or_first_faults(prose.gaps.iter().map(|gap| self.edits(prose, gap).map(|more| edits.extend(more))))?;
        edits.extend(prose.formulas.iter().filter_map(|formula| formula_edit(formula, text)));
        // GitHub knows no `{#anchor}`.
        for (span, anchor) in &prose.chosen_anchors {
            edits.push(Edit::inline(span.clone(), format!("<a id=\"{}\"></a>", html::escape(anchor))));
        }
        Ok(edits::apply(text, prose.start, edits))
    }
}

impl Press<'_> {
    fn chapter(&self, edition: Edition<'_>, from: &str, index: usize) -> Chapter {
        let page = &edition.book.outline.pages[index];
        Chapter {
            title: escape(self.titles[edition.index][index].clone()),
            url: paths::url(from, &edition.markdown_path(&format!("{}.md", page.stem))),
            description: escape(edition.description(page)),
            indent: "  ".repeat(page.depth.saturating_sub(1)),
        }
    }

    pub fn markdown_page(&self, edition: Edition<'_>, index: usize) -> Checked<Vec<Output>> {
        let page = &edition.book.outline.pages[index];
        let mut writer = Writer {
            press: self,
            edition,
            page,
            path: edition.markdown_path(&format!("{}.md", page.stem)),
            outputs: Vec::new(),
        };
        let prose = page.prose_in(edition.index).map(|(prose, _)| prose);
        let content = match prose {
            Some(prose) => writer.prose(prose)?,
            None => {
                let tables = edition.book.scenario_of(page).into_iter().flat_map(|file| &file.tables);
                let tables = tables.map(|table| {
                    markdown::table(
                        table,
                        &Placement { anchor: table.id.clone(), ..Placement::default() },
                        edition.language,
                        &self.templates,
                    )
                });
                all(tables.chain((!edition.sheet_files(page).is_empty()).then(|| writer.sheet(page, None, ""))))?
                    .join("\n\n")
            }
        };
        let mut context = Context::new();
        context.insert("page", &self.chapter(edition, &writer.path, index));
        context.insert("has_heading", &prose.is_some_and(|prose| prose.opening.is_some()));
        context.insert("content", content.trim_matches('\n'));
        context.insert(
            "children",
            &edition.listed(index).iter().map(|&child| self.chapter(edition, &writer.path, child)).collect::<Vec<_>>(),
        );
        let text = self.templates.render("page.md", &context)?.trim().to_owned() + "\n";
        writer.outputs.push(Output::new(writer.path, Format::Markdown, text.into_bytes(), page.origin()));
        Ok(writer.outputs)
    }

    /// What makes the pages a book, for GitHub and for mdBook.
    pub fn markdown_extras(&self, edition: Edition<'_>) -> Checked<Vec<Output>> {
        let (pages, mut context) = (&edition.book.outline.pages, Context::new());
        let texts = pages.iter().filter_map(|page| page.prose_in(edition.index));
        let formulas: Vec<&Formula> = texts.flat_map(|(prose, _)| &prose.formulas).collect();
        context.insert("title", &escape(edition.book_title()));
        context.insert("quoted_title", &serde_json::Value::from(edition.book_title()).to_string());
        context.insert("language", &edition.language.code);
        context.insert("words", &edition.language.group("site"));
        let mut chapters: Vec<Chapter> =
            (0..pages.len()).map(|index| self.chapter(edition, &edition.markdown_path(""), index)).collect();
        context.insert("chapters", &chapters);
        // mdBook empties the folder that it builds into.
        let names = pages.iter().map(|page| &page.stem).chain(edition.book.assets.keys());
        context.insert("has_book_folder", &names.into_iter().any(|name| name.to_lowercase().starts_with("book/")));
        context.insert("has_formulas", &!formulas.is_empty());
        let output = |name: &str, text: String| {
            Output::new(edition.markdown_path(name), Format::Markdown, text.into_bytes(), None)
        };
        let mut outputs =
            all(["README.md", "book.toml"].map(|name| Ok(output(name, self.templates.render(name, &context)?))))?;

        for (chapter, page) in chapters.iter_mut().zip(pages) {
            chapter.url = summary_url(&format!("{}.md", page.stem));
            if ["print", "toc"].contains(&page.stem.as_str())
                && let Some(origin) = page.origin()
            {
                let note = origin.fault(format!("mdBook keeps the name `{}` for a page of its own", page.stem));
                self.remarks.note(note.help("rename it, if you build the Markdown edition with mdBook"));
            }
        }
        context.insert("chapters", &chapters);
        // mdBook needs its own, so this one must not give way to a page.
        let origin = Some(Place::File("the Markdown edition's contents".to_owned()));
        outputs.push(Output { origin, ..output("SUMMARY.md", self.templates.render("SUMMARY.md", &context)?) });

        if !formulas.is_empty() {
            let by_key = |in_a_fence: bool| {
                let chosen = formulas.iter().filter(|formula| (formula.is_display && formula.has_room) == in_a_fence);
                let by_key: BTreeMap<_, _> = chosen.map(|formula| (formula_key(formula), &formula.mathml)).collect();
                serde_json::json!(by_key)
            };
            let script = String::from_utf8_lossy(&self.theme.bytes("mdbook/formulas.js")?).into_owned();
            outputs
                .push(output("formulas.js", format!("{script}\nsetFormulas({}, {});\n", by_key(false), by_key(true))));
        }
        Ok(outputs)
    }
}
