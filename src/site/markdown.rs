//! The Markdown edition: each page's own source, with its embeds filled in and its links turned.

use std::collections::BTreeMap;
use std::ops::Range;

use pulldown_cmark::{Event, Tag};
use serde::Serialize;
use tera::Context;

use super::book::Edition;
use super::links::Target;
use super::outline::Page;
use super::press::Press;
use super::prose::{Embed, Form, Piece, Prose};
use super::{Output, paths, sheets};
use crate::fault::{Checked, Place, all};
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

/// `block` on lines of its own, inside whatever list or quotation its place is in.
fn set_apart(block: &str, text: &str, span: &Range<usize>) -> String {
    let at = span.start;
    let before = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    let markers = before.len() - before.trim_start_matches(|c: char| " >-*+.)".contains(c) || c.is_ascii_digit()).len();
    let markers = before[..markers].rfind([' ', '>']).map_or("", |last| &before[..=last]);
    let indent: String = markers.chars().map(|c| if c == '>' { c } else { ' ' }).collect();
    let line_above = text[..at - before.len()].lines().next_back().unwrap_or("");
    let opens = before.len() == markers.len() && (markers != indent || line_above.trim_matches([' ', '>']).is_empty());
    let closes = text[span.end..].lines().take(2).all(|line| line.trim().is_empty());
    let [lead, tail] = [opens, closes].map(|clear| if clear { "" } else { "\n\n" });
    format!("{lead}{block}{tail}").replace('\n', &format!("\n{indent}"))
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
            Form::Figure | Form::Exact => edition.figure(from, embed).map(escape),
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

    fn prose(&mut self, prose: &Prose) -> Checked<String> {
        let text = &prose.source.text;
        let edits = |(piece, span): &(Piece, Range<usize>)| {
            Ok(match piece {
                Piece::Embed(embed) if embed.is_block() => {
                    vec![(span.clone(), set_apart(&self.embed(&prose.name, embed)?, text, span))]
                }
                Piece::Embed(embed) => vec![(span.clone(), self.embed(&prose.name, embed)?)],
                Piece::Address(address) => {
                    vec![(span.clone(), self.address(&prose.name, address, &prose.place(span))?.unwrap_or_default())]
                }
                Piece::Link { address, tail, .. } => match self.address(&prose.name, address, &prose.place(span))? {
                    Some(url) if text[tail.clone()].starts_with(&format!("]({address}")) => {
                        vec![(tail.start + 2..tail.start + 2 + address.len(), url)]
                    }
                    Some(url) => vec![(tail.clone(), format!("]({url})"))],
                    None => vec![
                        (span.start..span.start + 1 + usize::from(text[span.start..].starts_with('!')), String::new()),
                        (tail.clone(), String::new()),
                    ],
                },
                // GitHub knows no `{#anchor}`.
                Piece::Markup(Event::Start(Tag::Heading { id: Some(id), .. })) => {
                    let written = format!("{{#{id}}}");
                    let start = text[span.clone()].rfind(&written).map(|at| span.start + at);
                    start
                        .map(|start| (start..start + written.len(), format!("<a id=\"{}\"></a>", html::escape(id))))
                        .into_iter()
                        .collect()
                }
                Piece::Markup(_) | Piece::Formula { .. } => Vec::new(),
            })
        };
        let mut edits = all(prose.pieces.iter().map(edits))?.concat();
        edits.sort_by_key(|(span, _)| span.start);
        let (mut content, mut done) = (String::new(), prose.start);
        for (span, replacement) in edits {
            content.extend([text.get(done..span.start).unwrap_or(""), &replacement]);
            done = span.end;
        }
        Ok(content + &text[done..])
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
        let pieces = pages.iter().filter_map(|page| page.prose_in(edition.index)).flat_map(|(prose, _)| &prose.pieces);
        let formulas: BTreeMap<&String, &String> = pieces
            .filter_map(
                |(piece, _)| if let Piece::Formula { latex, mathml } = piece { Some((latex, mathml)) } else { None },
            )
            .collect();
        context.insert("title", &escape(edition.book_title()));
        context.insert("quoted_title", &serde_json::Value::from(edition.book_title()).to_string());
        context.insert("language", &edition.language.code);
        context.insert("words", &edition.language.group("site"));
        context.insert(
            "chapters",
            &(0..pages.len()).map(|index| self.chapter(edition, &edition.markdown_path(""), index)).collect::<Vec<_>>(),
        );
        context.insert("has_formulas", &!formulas.is_empty());
        let output = |name: &str, text: String| {
            Output::new(edition.markdown_path(name), Format::Markdown, text.into_bytes(), None)
        };
        let mut outputs = all(["SUMMARY.md", "README.md", "book.toml"]
            .map(|name| Ok(output(name, self.templates.render(name, &context)?))))?;
        // mdBook needs its own, so this one must not give way to a page.
        outputs[0].origin = Some(Place::File("the Markdown edition's contents".to_owned()));
        if !formulas.is_empty() {
            let script = String::from_utf8_lossy(&self.theme.bytes("mdbook/formulas.js")?).into_owned();
            outputs.push(output("formulas.js", format!("{script}\nsetFormulas({});\n", serde_json::json!(formulas))));
        }
        Ok(outputs)
    }
}
