//! This module reads Markdown for paper. What paper cannot show gets a word in its place, and is never printed raw.

mod builder;
mod html;
mod html_steps;
mod images;
mod reader;

use std::collections::HashMap;
use std::ops::Range;

use indexmap::IndexSet;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Tag, TagEnd};

use self::builder::{Builder, Style};
pub(super) use self::reader::Origin;
use self::reader::Reader;
use super::composer::Composer;
use crate::engine::fault::{Checked, all_or_first_faults};
use crate::engine::render::drawing::Align;
use crate::engine::table::word;
use crate::print::sheet::text::Passage;
use crate::print::sheet::{Content, Item};
use crate::site::{paths, prose};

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

impl Reader<'_, '_> {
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

    fn footnote_mark(&mut self, label: &str) -> String {
        let (position, _) = self.footnotes.insert_full(prose::footnote_id(label));
        format!("[{}]", position + 1)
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
