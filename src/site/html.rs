//! The pages of the HTML edition.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use serde::Serialize;

use super::book::Edition;
use super::links::{Download, Target};
use super::outline::Page;
use super::press::Press;
use super::prose::{Embed, Form, Piece, Prose};
use super::search::Passage;
use super::{Output, paths, sheets};
use crate::fault::{Checked, Place, all};
use crate::render::chart::Chart;
use crate::render::drawing::Drawing;
use crate::render::html::{self, Link, Placement};
use crate::render::sheet::{Composition, Content, Item};
use crate::render::svg;
use crate::scenario::config::Format;
use crate::scenario::sheet::Orientation;
use crate::table::Table;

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

    fn say(&mut self, text: &str) {
        if let Some(passage) = self.passages.last_mut() {
            passage.text.push_str(text);
        }
    }

    /// `home` is the page whose scenario the table belongs to.
    fn placement(&mut self, table: &Table, home: Option<&Page>, anchor: &str, caption: Option<String>) -> Placement {
        let title = caption.clone().unwrap_or_else(|| self.edition.language.say(&table.title));
        self.passages.insert(self.passages.len() - 1, Passage::of_table(table, title, anchor, self.edition.language));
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
                let figure = edition.figure(from, embed)?;
                self.say(&figure);
                Ok(format!("<span class=\"figure\">{}</span>", html::escape(&figure)))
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

    /// Notes what search and the list of headings need.
    fn listen(&mut self, event: &Event<'_>, headings: &mut Vec<Link>) {
        match event {
            Event::Start(Tag::Heading { id, .. }) => {
                self.passages.push(Passage { anchor: id.as_deref().unwrap_or("").to_owned(), ..Passage::default() })
            }
            Event::End(TagEnd::Heading(level)) => {
                if let Some(passage) = self.passages.last_mut() {
                    passage.heading = std::mem::take(&mut passage.text);
                    headings.extend((*level == HeadingLevel::H2).then(|| Link {
                        title: passage.heading.clone(),
                        url: paths::with_anchor(String::new(), &passage.anchor),
                    }));
                }
            }
            Event::Text(text) | Event::Code(text) => self.say(text),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                self.say(" ")
            }
            _ => {}
        }
    }

    fn prose(&mut self, prose: &Prose, headings: &mut Vec<Link>) -> Checked<String> {
        const SCROLL: &str = "<div class=\"scroll\" tabindex=\"0\">";
        let raw = |html: String| Event::InlineHtml(html.into());
        let (mut events, mut in_paragraph, mut unlinked) = (Vec::new(), false, false);
        let each = |(piece, span): &(Piece, _)| {
            match piece {
                Piece::Markup(Event::End(TagEnd::Link | TagEnd::Image)) if std::mem::take(&mut unlinked) => {}
                Piece::Markup(event @ Event::Start(Tag::Table(_))) => {
                    events.extend([raw(SCROLL.to_owned()), event.clone()])
                }
                Piece::Markup(event @ Event::End(TagEnd::Table)) => {
                    events.extend([event.clone(), raw("</div>".to_owned())])
                }
                Piece::Markup(event) => {
                    in_paragraph = (in_paragraph || *event == Event::Start(Tag::Paragraph))
                        && *event != Event::End(TagEnd::Paragraph);
                    self.listen(event, headings);
                    events.push(event.clone());
                }
                Piece::Embed(embed) if embed.is_block() && in_paragraph => {
                    events.push(raw(format!("</p>{}<p>", self.embed(&prose.name, embed)?)))
                }
                Piece::Embed(embed) => events.push(raw(self.embed(&prose.name, embed)?)),
                Piece::Formula { mathml, .. } if mathml.starts_with("<math display") => {
                    events.push(raw(format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>")));
                }
                Piece::Formula { mathml, .. } => events.push(raw(mathml.clone())),
                Piece::Address(address) => {
                    events.push(raw(self.address(&prose.name, address, &prose.place(span))?.unwrap_or_default()))
                }
                Piece::Link { tag, address, .. } => {
                    match (self.address(&prose.name, address, &prose.place(span))?, tag.clone()) {
                        (Some(url), Tag::Link { link_type, title, id, .. }) => {
                            events.push(Event::Start(Tag::Link { link_type, dest_url: url.into(), title, id }))
                        }
                        (Some(url), Tag::Image { link_type, title, id, .. }) => {
                            events.push(Event::Start(Tag::Image { link_type, dest_url: url.into(), title, id }))
                        }
                        _ => unlinked = true,
                    }
                }
            }
            Ok(())
        };
        all(prose.pieces.iter().map(each))?;
        let mut content = String::new();
        pulldown_cmark::html::push_html(&mut content, events.into_iter());
        // A table closes its paragraph and opens another, which is mostly left empty.
        Ok(content.replace("<p></p>", "").replace("<p>\n</p>", "").replace("<pre>", "<pre tabindex=\"0\">"))
    }
}

impl Press<'_> {
    fn writer<'a>(&'a self, edition: Edition<'a>, index: usize, name: &str) -> Writer<'a> {
        let page = &edition.book.outline.pages[index];
        let opening = Passage { text: edition.description(page) + " ", ..Passage::default() };
        Writer { press: self, edition, page, path: edition.path(name), outputs: Vec::new(), passages: vec![opening] }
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
    pub fn html_extras(&self, first: Edition<'_>) -> Checked<[Output; 2]> {
        let book = first.book;
        let base = book.config.base_url.as_deref().unwrap_or("/");
        let base_path = base.split_once("://").and_then(|(_, rest)| Some(&rest[rest.find('/')?..])).unwrap_or(base);
        let mut context = self.frame(first, None, "index.html", |to| format!("{base_path}{}", paths::encoded(to)));
        context.insert(
            "page",
            &PageView {
                title: first.language.word("site.not_found"),
                language: &first.language.code,
                ..PageView::default()
            },
        );
        let not_found = self.templates.render("404.html", &context)?;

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
        let sitemap = self.templates.render("sitemap.xml", &context)?;
        Ok([("404.html", not_found), ("sitemap.xml", sitemap)]
            .map(|(path, text)| Output::new(path.to_owned(), Format::Html, text.into_bytes(), None)))
    }
}
