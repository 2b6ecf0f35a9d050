//! This module collects the words, paragraphs and tables of a printed text, as its Markdown and HTML are read.

use std::mem::take;

use crate::engine::render::drawing::Align;
use crate::print::sheet::text::{Emphasis, Paragraph, Passage, Span, TextTable, plain_text};
use crate::print::sheet::{Content, Item};

/// Markdown and HTML can open and close these sorts of emphasis.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Bold,
    Italic,
    Struck,
}

/// The builder knows which lists, quotations and tables are open, and puts each word where it belongs.
#[derive(Default)]
pub(super) struct Builder<'a> {
    items: Vec<Item<'a>>,
    /// These passages have come since the last item.
    passages: Vec<Passage>,
    /// These are the words of the open paragraph, heading or cell.
    spans: Vec<Span>,
    styles: Vec<Style>,
    /// This is the bullet or the number that the next paragraph starts with.
    pub marker: String,
    /// Each open list has the number of its next item, unless it has bullets.
    lists: Vec<Option<u64>>,
    pub open_quotations: usize,
    heading_rank: Option<u8>,
    table: Option<TextTable>,
    row: Vec<Vec<Span>>,
}

impl<'a> Builder<'a> {
    pub fn words(&mut self, text: &str) {
        let has = |style| self.styles.contains(&style);
        let emphasis =
            Emphasis { is_bold: has(Style::Bold), is_italic: has(Style::Italic), is_struck: has(Style::Struck) };
        self.spans.push(Span::new(text, emphasis));
    }

    pub fn line_break(&mut self) {
        self.spans.push(Span::line_break());
    }

    pub fn open_style(&mut self, style: Style) {
        self.styles.push(style);
    }

    pub fn close_style(&mut self, style: Style) {
        if let Some(position) = self.styles.iter().rposition(|open| *open == style) {
            self.styles.remove(position);
        }
    }

    /// Returns whether a paragraph can end here. One cannot within a heading or a table.
    pub fn is_in_running_text(&self) -> bool {
        self.heading_rank.is_none() && self.table.is_none()
    }

    /// Ends the open paragraph, and with it any emphasis that HTML has left open.
    pub fn end_paragraph(&mut self) {
        if !self.is_in_running_text() {
            return self.words(" ");
        }
        let spans = take(&mut self.spans);
        self.styles.clear();
        if !plain_text(&spans).is_empty() {
            let (marker, is_set_off) = (take(&mut self.marker), self.open_quotations > 0);
            self.passages.push(Passage::Paragraph(Paragraph { marker, depth: self.lists.len(), is_set_off, spans }));
        }
    }

    pub fn open_list(&mut self, first_number: Option<u64>) {
        self.end_paragraph();
        self.lists.push(first_number);
    }

    pub fn close_list(&mut self) {
        self.end_paragraph();
        self.lists.pop();
        self.marker.clear();
    }

    pub fn start_item(&mut self) {
        self.end_paragraph();
        self.marker = match self.lists.last_mut() {
            Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
            _ => "•".to_owned(),
        };
    }

    /// Ends an item of a list. One without words still shows its marker, as a line to fill in.
    pub fn end_item(&mut self) {
        self.end_paragraph();
        if !self.marker.is_empty() {
            let (marker, spans) = (take(&mut self.marker), vec![Span::line_break()]);
            self.passages.push(Passage::Paragraph(Paragraph {
                marker,
                depth: self.lists.len(),
                is_set_off: false,
                spans,
            }));
        }
    }

    pub fn open_heading(&mut self, rank: u8) {
        self.end_paragraph();
        if self.table.is_none() {
            self.heading_rank = Some(rank);
        }
    }

    pub fn close_heading(&mut self) {
        let Some(rank) = self.heading_rank.take() else { return };
        let spans = take(&mut self.spans);
        if !plain_text(&spans).is_empty() {
            self.passages.push(Passage::Heading { rank, spans });
        }
    }

    pub fn open_table(&mut self, alignments: Vec<Align>, dashes: Vec<f32>) {
        self.close_heading();
        self.end_paragraph();
        self.table = Some(TextTable { alignments, dashes, ..TextTable::default() });
    }

    pub fn end_cell(&mut self) {
        self.styles.clear();
        self.row.push(take(&mut self.spans));
    }

    /// Ends a table's row. The first one is its header.
    pub fn end_row(&mut self) {
        let Some(table) = &mut self.table else { return };
        let mut row = take(&mut self.row);
        row.resize(table.alignments.len(), Vec::new());
        if table.header.is_empty() { table.header = row } else { table.rows.push(row) }
    }

    pub fn close_table(&mut self) {
        self.passages.extend(self.table.take().map(Passage::Table));
    }

    fn end_text(&mut self) {
        self.close_heading();
        self.end_paragraph();
        if !self.passages.is_empty() {
            self.items.push(Content::Text(take(&mut self.passages)).into());
        }
    }

    /// Adds a table, a picture, a break or some passages below what has been read.
    pub fn block(&mut self, content: Content<'a>) {
        if let Content::Text(passages) = content {
            self.end_paragraph();
            return self.passages.extend(passages);
        }
        self.end_text();
        self.items.push(content.into());
    }

    pub fn finish(mut self) -> Vec<Item<'a>> {
        self.end_text();
        self.items
    }
}
