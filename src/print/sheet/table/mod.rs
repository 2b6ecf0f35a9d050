//! A table, or a part of one, set for print.

mod body;
mod header;

use std::convert::identity;
use std::ops::Range;

use super::Pens;
use crate::engine::render::drawing::{Face, Ink, Pen};
use crate::engine::render::language::Language;
use crate::engine::render::measure::{Measure, with_hyphen};
use crate::engine::render::view::{self, HeadingView, TableView};
use crate::engine::table::Table;

/// In ems: the padding of a cell, the widest a word may make a heading, and a column to write in.
const PAD: f32 = 0.38;
const LONGEST: f32 = 13.0;
const BLANK: f32 = 4.0;
/// In characters. Paper has no room for longer ones.
const LONGEST_FRACTION: usize = 30;

/// What does not depend on the size of the type.
pub(super) struct Printed<'a> {
    table: &'a Table,
    pub view: TableView,
    blanks: usize,
    /// Whether its columns' labels are much wider than their figures.
    is_crowded: bool,
    numbered: bool,
    /// In ems.
    figure_widths: Vec<f32>,
}

#[derive(Clone)]
pub(super) struct Part<'a> {
    pub printed: &'a Printed<'a>,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// What it shares with the tables beside it.
    pub rhythm: Option<Rhythm>,
}

/// The heights that decide where a table's lines fall.
#[derive(Clone, Default)]
pub(super) struct Rhythm {
    pub heading: f32,
    pub header: f32,
    /// Of a row of one line.
    pub pitch: f32,
    /// Whether a little space comes before each row.
    pub air: Vec<bool>,
}

impl Rhythm {
    /// The longer table says where the groups are.
    pub fn shared_with(self, other: Self) -> Self {
        Self {
            heading: self.heading.max(other.heading),
            header: self.header.max(other.header),
            pitch: self.pitch.max(other.pitch),
            air: if other.air.len() > self.air.len() { other.air } else { self.air },
        }
    }
}

/// The least that something can be squeezed to, and what it would like.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub least: f32,
    pub wish: f32,
}

/// Shares `width` out: first what each needs, then towards what each wishes, then by the `spare` weights.
pub(super) fn share(spans: &[Span], spare: &[f32], width: f32) -> Vec<f32> {
    let (least, wish): (f32, f32) =
        (spans.iter().map(|span| span.least).sum(), spans.iter().map(|span| span.wish).sum());
    let granted = ((width - least) / (wish - least).max(0.01)).clamp(0.0, 1.0);
    let each = (width - wish).max(0.0) / spare.iter().sum::<f32>().max(0.01);
    spans
        .iter()
        .zip(spare)
        .map(|(span, weight)| span.least + (span.wish - span.least) * granted + each * weight)
        .collect()
}

impl<'a> Printed<'a> {
    pub fn new(table: &'a Table, blanks: usize, language: &Language, measure: &dyn Measure) -> Self {
        let view = TableView::with_short_fractions(table, language, identity, LONGEST_FRACTION);
        let em = Pen::new(Face::Regular, 1.0, Ink::Text);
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

    pub fn whole(&'a self) -> Part<'a> {
        Part { printed: self, rows: 0..self.view.rows.len(), columns: 0..self.figure_widths.len(), rhythm: None }
    }
}

type Lines = Vec<(String, Pen)>;

fn height(lines: &Lines) -> f32 {
    lines.iter().map(|(_, pen)| pen.line_height() * 0.94).sum()
}

fn lines(heading: &HeadingView, label: Pen, pens: &Pens<'_>, width: f32) -> Lines {
    let wrapped = |text: &str, pen: Pen| pens.measure.wrap(text, pen, width).into_iter().map(move |line| (line, pen));
    wrapped(&heading.label, label).chain(wrapped(&heading.aside, pens.small)).collect()
}

fn upright_lines(heading: &HeadingView, pens: &Pens<'_>) -> Lines {
    let tallest = if heading.aside.is_empty() { 9.0 } else { LONGEST } * pens.regular.size;
    lines(heading, pens.regular, pens, longest_word(&heading.label, pens.regular, pens).max(tallest))
}

fn longest_word(text: &str, pen: Pen, pens: &Pens<'_>) -> f32 {
    pens.measure.widest(text.split(' '), pen).min(LONGEST * pen.size)
}

/// The width in which a label takes about three lines, if its words are hyphenated.
fn narrowest(label: &str, pen: Pen, pens: &Pens<'_>) -> f32 {
    let syllables = label.split(' ').flat_map(|word| pens.measure.syllables(word));
    // Each is measured with its hyphen, since kerning may set the two apart.
    let pieces: Vec<String> = syllables.map(with_hyphen).collect();
    let widest_syllable = pens.measure.widest(pieces.iter().map(String::as_str), pen);
    widest_syllable.max(pens.measure.width(label, pen) / 2.8).max(2.4 * pen.size).min(longest_word(label, pen, pens))
}

impl Part<'_> {
    fn is_upright(&self, pens: &Pens<'_>) -> bool {
        self.printed.is_crowded && pens.is_compact
    }

    fn column_pen(&self, pens: &Pens<'_>) -> Pen {
        if self.printed.is_crowded { Pen { ink: Ink::Text, ..pens.small } } else { pens.bold }
    }

    fn headings(&self) -> impl Iterator<Item = &HeadingView> {
        self.printed.view.rows[self.rows.clone()].iter().map(|row| &row.heading)
    }

    fn row_pen(&self, pens: &Pens<'_>) -> Pen {
        if self.printed.numbered { pens.bold } else { pens.regular }
    }

    /// The row headings, then each column.
    pub fn spans(&self, pens: &Pens<'_>) -> Vec<Span> {
        let (view, em, pen, measure) = (&self.printed.view, pens.regular.size, self.row_pen(pens), pens.measure);
        let mut head = Span {
            least: longest_word(&view.row_axis, pens.small, pens),
            wish: measure.width(&view.row_axis, pens.small),
        };
        // Beside many columns, a few long labels had better take two lines than make all type smaller.
        let widest_label = if self.printed.is_crowded && !pens.is_compact { LONGEST * 0.55 } else { LONGEST };
        for heading in self.headings() {
            let (label, aside) = (measure.width(&heading.label, pen), measure.width(&heading.aside, pens.small));
            head.least = head.least.max(label.min(widest_label * em)).max(aside.min(LONGEST * em * 0.7));
            head.wish = head.wish.max(label + if aside > 0.0 { aside + em / 2.0 } else { 0.0 }).max(head.least);
        }
        let column = |column: usize| {
            let figures = self.printed.figure_widths[column] * em;
            let (least, wish) = match view.columns.get(column) {
                Some(heading) if self.is_upright(pens) => (height(&upright_lines(heading, pens)) - PAD * em, 0.0),
                Some(heading) if self.printed.is_crowded => {
                    let widths = |of: fn(&str, Pen, &Pens<'_>) -> f32| {
                        of(&heading.label, pens.small, pens).max(of(&heading.aside, pens.small, pens)) - PAD * em
                    };
                    (widths(narrowest), widths(longest_word))
                }
                Some(heading) => {
                    let least = longest_word(&heading.label, pens.bold, pens).max(longest_word(
                        &heading.aside,
                        pens.small,
                        pens,
                    ));
                    (least, measure.width(&heading.label, pens.bold).min(least * 1.6))
                }
                None => (0.0, 0.0),
            };
            Span { least: least.max(figures), wish: wish.max(least).max(figures) }
        };
        let padded = |span: Span| Span { least: span.least + 2.0 * PAD * em, wish: span.wish + 2.0 * PAD * em };
        let mut spans: Vec<Span> = [head].into_iter().chain(self.columns.clone().map(column)).map(padded).collect();
        if view.shaded && !self.printed.is_crowded {
            let widest = spans[1..].iter().map(|span| span.wish).fold(0.0, f32::max);
            spans[1..].iter_mut().for_each(|span| span.wish = widest);
        }
        spans
    }

    fn widths(&self, pens: &Pens<'_>, width: f32) -> Vec<f32> {
        let mut spare = vec![1.0; self.columns.len() + 1];
        spare[0] = if self.printed.numbered || self.columns.len() > 2 { 0.0 } else { 3.0 };
        share(&self.spans(pens), &spare, width)
    }
}
