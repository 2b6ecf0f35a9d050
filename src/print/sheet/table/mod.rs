//! This module sets a table, or a part of one, for print.

mod body;
mod header;

use std::convert::identity;
use std::ops::Range;

use super::pens::{Density, Pens};
use super::widths::{WidthRange, share};
use crate::engine::limits::PRINTED_FRACTION_CHARACTERS;
use crate::engine::render::drawing::{Face, Ink, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::{Measure, with_hyphen};
use crate::engine::render::view::{self, HeadingView, TableView};
use crate::engine::table::Table;

/// These are lengths in ems: the padding of a cell, the widest a word may make a heading, and a column to write in.
const PAD: f32 = 0.38;
const LONGEST: f32 = 13.0;
const BLANK: f32 = 4.0;

/// This is a table with its cells formatted and measured in ems. None of that depends on the size of the type, so all
/// attempts at a layout share it.
pub(super) struct FormattedTable<'a> {
    pub table: &'a Table,
    pub view: TableView,
    blanks: usize,
    /// Whether its columns' labels are much wider than their figures.
    pub is_crowded: bool,
    numbered: bool,
    /// The figures of each column need this width, in ems.
    figure_widths: Vec<f32>,
}

/// A part is the range of a table's rows and columns that one block shows. That is all of them, unless the table is
/// split.
#[derive(Clone)]
pub(super) struct TablePart<'a> {
    pub formatted: &'a FormattedTable<'a>,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// What it shares with the tables beside it.
    pub spacing: Option<Spacing>,
}

/// These heights decide where a table's lines fall. Tables that stand side by side share them, so that their rows line
/// up.
#[derive(Clone, Default)]
pub(super) struct Spacing {
    pub heading: f32,
    pub header: f32,
    /// This is the height of a row of one line.
    pub pitch: f32,
    /// Whether a little space comes before each row.
    pub gaps: Vec<bool>,
}

impl Spacing {
    /// Returns a spacing that suits two tables. The longer table says where the groups are.
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            heading: self.heading.max(other.heading),
            header: self.header.max(other.header),
            pitch: self.pitch.max(other.pitch),
            gaps: if other.gaps.len() > self.gaps.len() { other.gaps } else { self.gaps },
        }
    }
}

impl<'a> FormattedTable<'a> {
    pub fn new(table: &'a Table, blanks: usize, language: &Language, measure: &dyn Measure) -> Self {
        let view = TableView::with_short_fractions(table, language, identity, PRINTED_FRACTION_CHARACTERS);
        let em = TextStyle::new(Face::Regular, 1.0, Ink::Text);
        let widest = |column: usize| measure.widest(view.rows.iter().map(|row| row.cells[column].as_str()), em);
        let mut figure_widths: Vec<f32> = (0..view.columns.len()).map(widest).collect();
        if table.shaded && !table.cells.is_sampled() {
            let widest = figure_widths.iter().copied().fold(0.0, f32::max);
            figure_widths.fill(widest);
        }
        figure_widths.extend((0..blanks).map(|_| BLANK));
        Self {
            table,
            is_crowded: view::has_upright_headings(&view),
            numbered: view::has_numbered_rows(&view),
            view,
            blanks,
            figure_widths,
        }
    }

    pub fn whole(&'a self) -> TablePart<'a> {
        TablePart {
            formatted: self,
            rows: 0..self.view.rows.len(),
            columns: 0..self.figure_widths.len(),
            spacing: None,
        }
    }
}

/// These are the lines of a wrapped heading, each with its pen.
type Lines = Vec<(String, TextStyle)>;

fn height(lines: &Lines) -> f32 {
    lines.iter().map(|(_, pen)| pen.line_height() * 0.94).sum()
}

fn lines(heading: &HeadingView, label: TextStyle, pens: &Pens<'_>, width: f32) -> Lines {
    let wrapped =
        |text: &str, pen: TextStyle| pens.measure.wrap(text, pen, width).into_iter().map(move |line| (line, pen));
    wrapped(&heading.label, label).chain(wrapped(&heading.aside, pens.small)).collect()
}

fn upright_lines(heading: &HeadingView, pens: &Pens<'_>) -> Lines {
    let tallest = if heading.aside.is_empty() { 9.0 } else { LONGEST } * pens.regular.size;
    lines(heading, pens.regular, pens, longest_word(&heading.label, pens.regular, pens).max(tallest))
}

fn longest_word(text: &str, pen: TextStyle, pens: &Pens<'_>) -> f32 {
    pens.measure.widest(text.split(' '), pen).min(LONGEST * pen.size)
}

/// Returns the width that a `word` needs if it may be hyphenated once. More pieces than two are hard to read.
fn width_in_two_pieces(word: &str, pen: TextStyle, pens: &Pens<'_>) -> f32 {
    let mut narrowest = pens.measure.width(word, pen);
    let mut end = 0;
    for syllable in pens.measure.syllables(word) {
        end += syllable.len();
        // The first piece is measured with its hyphen, since kerning may set the two apart.
        let pieces = [&with_hyphen(&word[..end]), &word[end..]];
        narrowest = narrowest.min(pens.measure.widest(pieces, pen));
    }
    narrowest
}

/// Returns the width in which a label takes about three lines, if its words are hyphenated.
fn narrowest(label: &str, pen: TextStyle, pens: &Pens<'_>) -> f32 {
    let widest_piece = label.split(' ').map(|word| width_in_two_pieces(word, pen, pens)).fold(0.0, f32::max);
    widest_piece.max(pens.measure.width(label, pen) / 2.8).max(2.4 * pen.size).min(longest_word(label, pen, pens))
}

impl TablePart<'_> {
    fn is_upright(&self, pens: &Pens<'_>) -> bool {
        self.formatted.is_crowded && matches!(pens.density, Density::Turned | Density::Compact)
    }

    fn column_pen(&self, pens: &Pens<'_>) -> TextStyle {
        if self.formatted.is_crowded { TextStyle { ink: Ink::Text, ..pens.small } } else { pens.bold }
    }

    fn headings(&self) -> impl Iterator<Item = &HeadingView> {
        self.formatted.view.rows[self.rows.clone()].iter().map(|row| &row.heading)
    }

    fn row_pen(&self, pens: &Pens<'_>) -> TextStyle {
        if self.formatted.numbered { pens.bold } else { pens.regular }
    }

    /// Returns the widths that the column of row headings can have, without its padding.
    fn width_of_row_headings(&self, pens: &Pens<'_>) -> WidthRange {
        let (view, measure) = (&self.formatted.view, pens.measure);
        let (em, pen) = (pens.regular.size, self.row_pen(pens));
        let mut least = longest_word(&view.row_axis, pens.small, pens);
        let mut preferred = measure.width(&view.row_axis, pens.small);
        // Beside many columns, a few long labels had better take two lines than make all type smaller.
        let may_wrap = self.formatted.is_crowded && pens.density != Density::Compact;
        let widest_label = if may_wrap { LONGEST * 0.55 } else { LONGEST };
        for heading in self.headings() {
            let label = measure.width(&heading.label, pen);
            let aside = measure.width(&heading.aside, pens.small);
            let on_one_line = label + if aside > 0.0 { aside + em / 2.0 } else { 0.0 };
            least = least.max(label.min(widest_label * em)).max(aside.min(LONGEST * em * 0.7));
            least = least.max(longest_word(&heading.label, pen, pens));
            preferred = preferred.max(on_one_line).max(least);
        }
        WidthRange { least, preferred }
    }

    /// Returns the widths that a column's `heading` asks for.
    fn width_of_column_heading(&self, heading: &HeadingView, pens: &Pens<'_>) -> WidthRange {
        let HeadingView { label, aside, .. } = heading;
        let (small, pad) = (pens.small, PAD * pens.regular.size);
        if self.is_upright(pens) {
            WidthRange { least: height(&upright_lines(heading, pens)) - pad, preferred: 0.0 }
        } else if self.formatted.is_crowded {
            let whole_words = longest_word(label, small, pens).max(longest_word(aside, small, pens));
            let least = match pens.density {
                Density::Hyphenated => narrowest(label, small, pens).max(narrowest(aside, small, pens)),
                _ => whole_words,
            };
            WidthRange { least: least - pad, preferred: whole_words - pad / 2.0 }
        } else {
            let least = longest_word(label, pens.bold, pens).max(longest_word(aside, small, pens));
            WidthRange { least, preferred: pens.measure.width(label, pens.bold).min(least * 1.6) }
        }
    }

    /// Returns the widths that a column of figures can have, without its padding. A blank column has no heading.
    fn width_of_column(&self, column: usize, pens: &Pens<'_>) -> WidthRange {
        let figures = self.formatted.figure_widths[column] * pens.regular.size;
        let WidthRange { least, preferred } = match self.formatted.view.columns.get(column) {
            Some(heading) => self.width_of_column_heading(heading, pens),
            None => WidthRange::default(),
        };
        WidthRange { least: least.max(figures), preferred: preferred.max(least).max(figures) }
    }

    /// Returns the widths that the row headings can have, and then those of each column.
    pub fn width_ranges(&self, pens: &Pens<'_>) -> Vec<WidthRange> {
        let mut ranges = Vec::with_capacity(self.columns.len() + 1);
        ranges.push(self.width_of_row_headings(pens));
        ranges.extend(self.columns.clone().map(|column| self.width_of_column(column, pens)));
        let padding = 2.0 * PAD * pens.regular.size;
        for range in &mut ranges {
            range.least += padding;
            range.preferred += padding;
        }
        if self.formatted.view.shaded && !self.formatted.is_crowded {
            let columns = &mut ranges[1..];
            let widest = columns.iter().map(|range| range.preferred).fold(0.0, f32::max);
            columns.iter_mut().for_each(|range| range.preferred = widest);
        }
        ranges
    }

    fn widths(&self, pens: &Pens<'_>, width: f32) -> Vec<f32> {
        let mut spare = vec![1.0; self.columns.len() + 1];
        spare[0] =
            if !self.columns.is_empty() && (self.formatted.numbered || self.columns.len() > 2) { 0.0 } else { 3.0 };
        share(&self.width_ranges(pens), &spare, width)
    }
}
