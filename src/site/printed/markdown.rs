//! This module reads Markdown for paper. What paper cannot show gets a word in its place, and is never printed raw.

use std::collections::HashMap;
use std::ops::Range;

use indexmap::IndexSet;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::builder::{Builder, Style};
use super::composer::Composer;
use super::files::BoundPage;
use super::html::{self, Step};
use super::inserts::Insert;
use crate::engine::fault::{Checked, Place, all_or_first_faults};
use crate::engine::render::drawing::Align;
use crate::engine::scenario::names::has_ending;
use crate::engine::scenario::reference::decoded;
use crate::engine::table::{Text, phrase, word};
use crate::print::headings::{SECTION, TITLE};
use crate::print::sheet::text::Passage;
use crate::print::sheet::{Content, Item, Picture};
use crate::site::paths;
use crate::site::prose::{self, Attributes, Embed};

/// This says where a text comes from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'r> {
    /// It is a block of the scenario with this name, and is written at this place.
    Block(&'r str, &'r Place),
    Page(&'r BoundPage<'r>),
}

/// The reader takes the events of one text, and hands their words to the builder.
struct Reader<'a, 'r> {
    composer: &'r Composer<'a>,
    origin: Origin<'r>,
    text: &'r str,
    events: std::vec::IntoIter<(Event<'static>, Range<usize>)>,
    builder: Builder<'a>,
    /// Whether the next top-level heading is the page's title.
    awaits_title: bool,
    /// This is the address that follows the open link's text.
    link_address: Option<String>,
    /// These are the labels of the footnotes so far, in the order of their numbers.
    footnotes: IndexSet<String>,
    /// This is the HTML element whose content is being passed over.
    skipped_element: Option<String>,
    /// This says where the last end tag of each such element stands, so that the text is searched once for it.
    last_end_tags: HashMap<String, Option<usize>>,
    /// The attributes of the last embed end here.
    embed_end: usize,
}

fn style_of(tag: TagEnd) -> Option<Style> {
    match tag {
        TagEnd::Strong => Some(Style::Bold),
        TagEnd::Emphasis => Some(Style::Italic),
        TagEnd::Strikethrough => Some(Style::Struck),
        _ => None,
    }
}

fn align_of(alignment: &Alignment) -> Align {
    match alignment {
        Alignment::None | Alignment::Left => Align::Start,
        Alignment::Center => Align::Middle,
        Alignment::Right => Align::End,
    }
}

/// Returns the lengths of the dashes below a `table`'s header, by which its author can make a column wider.
fn dashes_per_column(table: &str) -> Vec<f32> {
    let cells = table.lines().nth(1).unwrap_or_default().split('|');
    let lengths = cells.filter(|cell| cell.contains('-')).map(|cell| cell.matches(['-', ':']).count());
    lengths.map(|length| length as f32).collect()
}

impl<'a, 'r> Reader<'a, 'r> {
    fn file_name(&self) -> &'r str {
        match self.origin {
            Origin::Block(name, _) => name,
            Origin::Page(page) => &page.prose.name,
        }
    }

    fn place(&self, span: &Range<usize>) -> Place {
        match self.origin {
            Origin::Block(_, place) => place.clone(),
            Origin::Page(BoundPage { prose, .. }) => prose.place(&(prose.start + span.start..prose.start + span.end)),
        }
    }

    /// Prints a `stand_in` for `what` paper cannot show. A page has its reasons for that, but a sheet is only for paper.
    fn leave_out(&mut self, what: &str, stand_in: &Text, span: &Range<usize>) {
        let words = self.composer.language.say(stand_in);
        self.builder.open_style(Style::Italic);
        self.builder.words(&words);
        self.builder.close_style(Style::Italic);
        let fault = self.place(span).fault(format!("paper cannot show {what}, so a word stands in its place"));
        match self.origin {
            Origin::Block(..) => self.composer.remarks.warn(fault.help("write it out, or show it as a PNG or a JPEG")),
            Origin::Page(_) => self.composer.remarks.note(fault),
        }
    }

    /// Takes all events up to the end of the element that has just started, and returns their text.
    fn text_until(&mut self, end: TagEnd) -> String {
        let (mut text, mut depth) = (String::new(), 0);
        for (event, _) in self.events.by_ref() {
            match event {
                Event::Start(tag) if tag.to_end() == end => depth += 1,
                Event::End(tag) if tag == end && depth == 0 => break,
                Event::End(tag) if tag == end => depth -= 1,
                Event::Text(words) | Event::Code(words) | Event::Html(words) => text.push_str(&words),
                Event::SoftBreak => text.push(' '),
                _ => {}
            }
        }
        text
    }

    fn formula(&mut self, latex: &str, span: &Range<usize>) {
        match prose::flat_text(latex.trim_matches('`')) {
            Some(text) => self.builder.words(&text),
            None => self.leave_out("this formula", &word("paper.formula"), span),
        }
    }

    fn code(&mut self, kind: &CodeBlockKind<'_>, span: &Range<usize>) {
        let code = self.text_until(TagEnd::CodeBlock);
        self.builder.end_paragraph();
        self.builder.open_quotations += 1;
        match kind {
            CodeBlockKind::Fenced(language) if &**language == "math" => self.formula(&code, span),
            CodeBlockKind::Fenced(language) if &**language == "mermaid" => {
                self.leave_out("this diagram", &word("paper.picture"), span)
            }
            _ => {
                for line in code.lines() {
                    let indent = line.len() - line.trim_start_matches([' ', '\t']).len();
                    self.builder.words(&("\u{a0}\u{a0}".repeat(indent) + &line[indent..]));
                    self.builder.line_break();
                }
            }
        }
        self.builder.end_paragraph();
        self.builder.open_quotations -= 1;
    }

    fn picture(&mut self, address: &str, description: String, span: &Range<usize>) -> Checked<()> {
        let path = decoded(address.split(['#', '?']).next().unwrap_or(address));
        let obstacle = if paths::is_external(address) {
            "a picture that is not a file of the book"
        } else if !has_ending(&path, &["png", "jpg", "jpeg"]) {
            "a picture that is neither a PNG nor a JPEG"
        } else if !self.builder.is_in_running_text() {
            "a picture in a heading or a cell"
        } else {
            let image =
                self.composer.files.picture(self.composer.file_of(self.file_name()), &path, &self.place(span))?;
            self.builder.block(Content::Picture(Picture { image, description, millimetres: None }));
            return Ok(());
        };
        let key = if description.is_empty() { "paper.picture" } else { "paper.picture_of" };
        self.leave_out(obstacle, &phrase(key, [Text::plain(description)]), span);
        Ok(())
    }

    fn embed(&mut self, mut embed: Embed, mut span: Range<usize>) -> Checked<()> {
        if self.builder.is_in_running_text() {
            embed.take_attributes(Attributes::after(self.text, span.end, &[]), &mut span);
        }
        self.embed_end = span.end;
        match self.composer.insert(self.file_name(), &embed)? {
            Insert::Words(words) => self.builder.words(&words),
            Insert::Block(_) if !self.builder.is_in_running_text() => return Err(embed.has_no_room().into()),
            Insert::Block(content) => self.builder.block(*content),
            Insert::LeftOut(name) => {
                let what = format!("a {}", <&str>::from(embed.form));
                self.leave_out(&what, &phrase("paper.named_on_screen", [Text::plain(name)]), &span);
            }
        }
        Ok(())
    }

    /// Reads image syntax, which stands for a variable's label, an embed or a picture.
    fn image(&mut self, address: &str, title: &str, span: Range<usize>) -> Checked<()> {
        let (caption, place) = (self.text_until(TagEnd::Image), self.place(&span));
        let mut address = address.to_owned();
        if let Origin::Page(BoundPage { generated: Some(page), prose }) = self.origin {
            if let Some(label) = page.label(&address, &place) {
                self.builder.words(&label?);
                return Ok(());
            }
            address = page.address(&address, &prose.name, &place)?;
        }
        // A block may name its own scenario's tables without the file.
        let is_file = paths::is_external(&address) || mime_guess::from_path(&address).first().is_some();
        let names_own_table = matches!(self.origin, Origin::Block(..)) && !is_file;
        if prose::is_embed(&address) || names_own_table {
            return self.embed(Embed::read(&address, title, caption, &place, self.composer.remarks)?, span);
        }
        self.picture(&address, caption, &span)
    }

    fn open_heading(&mut self, level: usize) {
        let rank = match self.origin {
            _ if level == 1 && std::mem::take(&mut self.awaits_title) => TITLE,
            // A page keeps its top level for its title.
            Origin::Page(_) => SECTION.max(level as u8 - 1),
            Origin::Block(..) => level as u8,
        };
        self.builder.open_heading(rank);
    }

    fn footnote_mark(&mut self, label: &str) -> String {
        let (position, _) = self.footnotes.insert_full(prose::footnote_id(label));
        format!("[{}]", position + 1)
    }

    /// Returns whether an HTML element of this `name` ends somewhere after the position `start`.
    fn has_end_tag(&mut self, name: &str, start: usize) -> bool {
        let find_last = || self.text.to_ascii_lowercase().rfind(&format!("</{name}"));
        *self.last_end_tags.entry(name.to_owned()).or_insert_with(find_last) > Some(start)
    }

    fn html_step(&mut self, step: Step, span: &Range<usize>) -> Checked<()> {
        match step {
            Step::EndSkip(name) => _ = self.skipped_element.take_if(|skipped| *skipped == name),
            _ if self.skipped_element.is_some() => {}
            Step::Words(words) => self.builder.words(&words),
            Step::Open(style) => self.builder.open_style(style),
            Step::Close(style) => self.builder.close_style(style),
            Step::LineBreak => self.builder.line_break(),
            Step::OpenHeading(level) => self.open_heading(level),
            Step::CloseHeading => self.builder.close_heading(),
            Step::Picture { address, description } => self.picture(&address, description, span)?,
            Step::Skip { name, is_seen } => {
                if is_seen {
                    self.leave_out(&format!("HTML's `<{name}>`"), &word("paper.on_screen"), span);
                }
                // An element that never ends must not take the rest of the text with it.
                self.skipped_element = self.has_end_tag(&name, span.start).then_some(name);
            }
            Step::Item if !self.builder.is_in_running_text() => self.builder.line_break(),
            _ if !self.builder.is_in_running_text() => self.builder.words(" "),
            Step::EndParagraph => self.builder.end_paragraph(),
            Step::Rule => self.builder.block(Content::Text(vec![Passage::Rule])),
            Step::NewSide => self.builder.block(Content::Break),
            Step::OpenList { is_numbered } => self.builder.open_list(is_numbered.then_some(1)),
            Step::CloseList => self.builder.close_list(),
            Step::Item => self.builder.start_item(),
        }
        Ok(())
    }

    fn html(&mut self, html: &str, span: &Range<usize>) -> Checked<()> {
        html::steps(html).into_iter().try_for_each(|step| self.html_step(step, span))
    }

    fn start(&mut self, tag: Tag<'_>, span: Range<usize>) -> Checked<()> {
        match tag {
            Tag::Image { dest_url, title, .. } => self.image(&dest_url, &title, span)?,
            Tag::HtmlBlock => {
                let html = self.text_until(TagEnd::HtmlBlock);
                self.html(&html, &span)?;
                self.builder.end_paragraph();
            }
            Tag::Heading { level, .. } => self.open_heading(level as usize),
            Tag::CodeBlock(kind) => self.code(&kind, &span),
            Tag::List(first_number) => self.builder.open_list(first_number),
            Tag::Item => self.builder.start_item(),
            Tag::Table(alignments) => {
                self.builder.open_table(alignments.iter().map(align_of).collect(), dashes_per_column(&self.text[span]))
            }
            Tag::BlockQuote(alert) => {
                self.builder.end_paragraph();
                self.builder.open_quotations += 1;
                if let Some(kind) = alert {
                    self.builder.open_style(Style::Bold);
                    self.builder.words(&self.composer.language.word(prose::alert_word(kind)));
                    self.builder.close_style(Style::Bold);
                    self.builder.line_break();
                }
            }
            Tag::FootnoteDefinition(label) => {
                self.builder.open_list(None);
                self.builder.marker = self.footnote_mark(&label);
            }
            // Paper cannot be clicked. A page's links within the book lead to no address that a reader could type.
            Tag::Link { link_type, dest_url, .. } if !matches!(link_type, LinkType::Autolink | LinkType::Email) => {
                let is_typable = paths::is_external(&dest_url) || matches!(self.origin, Origin::Block(..));
                let repeats_text = self.text[span].starts_with(&format!("[{dest_url}]"));
                self.link_address = (is_typable && !repeats_text).then(|| dest_url.to_string());
            }
            other => style_of(other.to_end()).into_iter().for_each(|style| self.builder.open_style(style)),
        }
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => self.builder.end_paragraph(),
            TagEnd::Heading(_) => self.builder.close_heading(),
            TagEnd::Item => self.builder.end_item(),
            TagEnd::List(_) | TagEnd::FootnoteDefinition => self.builder.close_list(),
            TagEnd::TableCell => self.builder.end_cell(),
            TagEnd::TableHead | TagEnd::TableRow => self.builder.end_row(),
            TagEnd::Table => self.builder.close_table(),
            TagEnd::BlockQuote(_) => {
                self.builder.end_paragraph();
                self.builder.open_quotations -= 1;
            }
            TagEnd::Link => self.link_address.take().iter().for_each(|url| self.builder.words(&format!(" ({url})"))),
            other => style_of(other).into_iter().for_each(|style| self.builder.close_style(style)),
        }
    }

    fn read(&mut self, event: Event<'_>, span: Range<usize>) -> Checked<()> {
        match event {
            Event::Start(tag) => self.start(tag, span)?,
            Event::End(tag) => self.end(tag),
            Event::Html(html) | Event::InlineHtml(html) => self.html(&html, &span)?,
            _ if self.skipped_element.is_some() => {}
            Event::Text(_) | Event::SoftBreak if span.start < self.embed_end => {
                self.builder.words(self.text.get(self.embed_end..span.end).unwrap_or_default())
            }
            Event::Text(words) | Event::Code(words) => self.builder.words(&words),
            Event::InlineMath(latex) | Event::DisplayMath(latex) => self.formula(&latex, &span),
            Event::FootnoteReference(label) => {
                let mark = self.footnote_mark(&label);
                self.builder.words(&mark);
            }
            Event::SoftBreak => self.builder.words(" "),
            Event::HardBreak => self.builder.line_break(),
            Event::Rule => {
                let rule = if self.text[span].contains('_') { Passage::WritingLine } else { Passage::Rule };
                self.builder.block(Content::Text(vec![rule]));
            }
            Event::TaskListMarker(is_done) => self.builder.marker = if is_done { "☑" } else { "☐" }.to_owned(),
        }
        Ok(())
    }
}

impl<'a> Composer<'a> {
    /// Reads a Markdown `text` into the items of one column. A page's title is among them, as a heading of that rank.
    pub(super) fn markdown(&self, text: &str, origin: Origin<'_>) -> Checked<Vec<Item<'a>>> {
        let mut reader = Reader {
            composer: self,
            origin,
            text,
            events: prose::events(text).into_iter(),
            builder: Builder::default(),
            awaits_title: matches!(origin, Origin::Page(page) if page.prose.opening.is_some()),
            link_address: None,
            footnotes: IndexSet::new(),
            last_end_tags: HashMap::new(),
            skipped_element: None,
            embed_end: 0,
        };
        all_or_first_faults(std::iter::from_fn(|| {
            let (event, span) = reader.events.next()?;
            Some(reader.read(event, span))
        }))?;
        Ok(reader.builder.finish())
    }
}
