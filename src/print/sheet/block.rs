//! This module measures and draws one block of a sheet: a heading, a table or a chart or some text, and notes.

use std::ops::Range;

use super::advice::Paragraph;
use super::composition::{Composition, Content, Item};
use super::notes::Footnote;
use super::pens::Pens;
use super::table::{FormattedTable, Spacing, TablePart, WidthRange};
use crate::engine::render::chart::{Chart, ChartSize};
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Role, TextStyle};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::render::view::running_text;
use crate::engine::table::{Plot, Table, Text};

/// The body is what a block shows between its heading and its notes.
#[derive(Clone)]
pub(super) enum Body<'a> {
    Table(TablePart<'a>),
    Chart(&'a Chart<'a>),
    Text(&'a [Paragraph]),
}

/// A block is one item of a sheet, or a part of a large table, with its heading and notes worded. It can be measured
/// and drawn at any width.
#[derive(Clone)]
pub(super) struct Block<'a> {
    pub title: String,
    pub measure: String,
    pub notes: String,
    pub body: Body<'a>,
}

/// Cuts `sizes` into as few runs as fit `room`, of about equal length.
pub(super) fn runs(sizes: &[f32], room: f32) -> Vec<Range<usize>> {
    let cut = |most: usize| {
        let (mut runs, mut used) = (Vec::<Range<usize>>::new(), 0.0);
        for (at, size) in sizes.iter().enumerate() {
            match runs.last_mut() {
                Some(run) if used + size <= room && run.len() < most => (run.end, used) = (at + 1, used + size),
                _ => {
                    runs.push(at..at + 1);
                    used = *size;
                }
            }
        }
        runs
    };
    let fewest = cut(usize::MAX);
    let even = cut(sizes.len().div_ceil(fewest.len().max(1)));
    if even.len() == fewest.len() { even } else { fewest }
}

fn heading_pen(pens: &Pens<'_>) -> TextStyle {
    TextStyle::new(Face::Bold, (pens.regular.size * 1.15).min(14.0), Ink::Accent)
}

/// Formats the tables of a sheet once for all sizes of type. The result has an entry for each item, in order.
pub(super) fn formatted_tables<'a>(sheet: &Composition<'a>, measure: &dyn Measure) -> Vec<Option<FormattedTable<'a>>> {
    let format = |item: &Item<'a>| match item.content {
        Content::Table(table, blanks) => Some(FormattedTable::new(table, blanks, sheet.language, measure)),
        Content::Chart(_) | Content::Text(_) => None,
    };
    sheet.rows.iter().flatten().flatten().map(format).collect()
}

impl<'a> Block<'a> {
    /// Makes the block that shows an `item`, without the notes that the `footnote` already gives.
    pub fn new(
        item: &'a Item<'a>,
        formatted: Option<&'a FormattedTable<'a>>,
        footnote: &Footnote<'_>,
        language: &Language,
    ) -> Self {
        let say = |text: Option<&Text>| text.map(|text| language.say(text)).unwrap_or_default();
        let notes = item.table().into_iter().flat_map(Table::all_notes).filter(|note| !footnote.notes.contains(note));
        Self {
            title: say(item.title.or(item.table().map(|table| &table.title))),
            measure: match &item.content {
                Content::Chart(chart) => chart.measure(),
                _ => say(item.table().map(|table| &table.measure)),
            },
            notes: running_text(notes.map(|note| language.say(note))),
            body: match &item.content {
                Content::Table(..) => formatted.map_or(Body::Text(&[]), |formatted| Body::Table(formatted.whole())),
                Content::Chart(chart) => Body::Chart(chart),
                Content::Text(paragraphs) => Body::Text(paragraphs),
            },
        }
    }

    pub fn width_range(&self, pens: &Pens<'_>) -> WidthRange {
        let em = pens.regular.size;
        let range = match &self.body {
            Body::Table(part) => {
                let sum = part.width_ranges(pens).iter().fold(WidthRange::default(), |sum, range| WidthRange {
                    least: sum.least + range.least,
                    preferred: sum.preferred + range.preferred,
                });
                WidthRange { least: sum.least.max(9.0 * em), preferred: sum.preferred.max(13.0 * em) }
            }
            Body::Chart(_) => WidthRange { least: 20.0 * em, preferred: 30.0 * em },
            Body::Text(_) => WidthRange { least: 14.0 * em, preferred: 24.0 * em },
        };
        let longest_word = pens.measure.widest(self.title.split(' '), heading_pen(pens)).min(18.0 * em);
        let least = if pens.is_compact { range.least } else { range.least.max(longest_word) };
        WidthRange { least, preferred: range.preferred.max(least) }
    }

    /// Returns the spacing that the block's table needs on its own, or `None` if it has no table.
    pub fn spacing(&self, pens: &Pens<'_>, width: f32) -> Option<Spacing> {
        let Body::Table(part) = &self.body else { return None };
        Some(Spacing { heading: self.heading(pens, width).height, ..part.own_spacing(pens, width) })
    }

    pub fn set_spacing(&mut self, spacing: &Spacing) {
        if let Body::Table(part) = &mut self.body {
            part.spacing = Some(spacing.clone());
        }
    }

    fn heading(&self, pens: &Pens<'_>, width: f32) -> Drawing {
        let (pen, measure) = (heading_pen(pens), pens.measure);
        let mut heading = Drawing::new(width, 0.0);
        let lines = measure.wrap(&self.title, pen, width);
        heading.append_lines(&lines, pen);
        let end = lines.last().map_or(width, |line| measure.width(line, pen) + pen.size * 0.4);
        if end + measure.width(&self.measure, pens.small) <= width {
            heading.label(
                (end, heading.height - pen.line_height() / 2.0 + pen.drop() - pens.small.drop()),
                &self.measure,
                pens.small,
                Align::Start,
            );
        } else {
            heading.append_lines(&measure.wrap(&self.measure, pens.small, width), pens.small);
        }
        heading.height += if lines.is_empty() { 0.0 } else { pen.size * 0.25 };
        // Beside a taller heading it moves down to its table.
        let shared = match &self.body {
            Body::Table(TablePart { spacing: Some(spacing), .. }) => spacing.heading,
            _ => 0.0,
        };
        let mut lowered = Drawing::new(width, (shared - heading.height).max(0.0));
        lowered.append(if lines.is_empty() { heading } else { heading.grouped(Role::Heading) });
        lowered
    }

    fn notes(&self, pens: &Pens<'_>, width: f32) -> Drawing {
        let mut notes = Drawing::new(width, if self.notes.is_empty() { 0.0 } else { pens.small.size * 0.35 });
        notes.append_lines(&pens.measure.wrap(&self.notes, pens.small, width), pens.small);
        if self.notes.is_empty() { notes } else { notes.grouped(Role::Paragraph) }
    }

    fn body(&self, pens: &Pens<'_>, width: f32, extra: f32) -> Drawing {
        match &self.body {
            Body::Table(part) => part.draw(pens, width),
            Body::Chart(chart) => chart
                .draw(
                    ChartSize { width, height: pens.regular.size * 13.0 + extra, type_size: pens.small.size },
                    pens.measure,
                )
                .grouped(Role::Figure(self.title.clone())),
            Body::Text(paragraphs) => {
                let mut text = Drawing::new(width, 0.0);
                text.rule((0.0, 0.0), (width, 0.0), 1.0, Ink::Text);
                paragraphs.iter().for_each(|paragraph| text.append(paragraph.draw(pens, width)));
                text
            }
        }
    }

    pub fn height(&self, pens: &Pens<'_>, width: f32) -> f32 {
        let body = match &self.body {
            Body::Table(part) => {
                let (header, rows) = part.heights(pens, width);
                header + rows.iter().sum::<f32>()
            }
            _ => self.body(pens, width, 0.0).height,
        };
        self.heading(pens, width).height + body + self.notes(pens, width).height
    }

    /// Returns how much taller it can get and still look right. Only curves and bars can.
    pub fn max_growth(&self, pens: &Pens<'_>) -> f32 {
        match &self.body {
            Body::Chart(chart) if chart.table.plot != Plot::Map => 20.0 * pens.regular.size,
            _ => 0.0,
        }
    }

    pub fn draw(&self, pens: &Pens<'_>, width: f32, extra: f32) -> Drawing {
        let mut drawing = self.heading(pens, width);
        drawing.append(self.body(pens, width, extra));
        drawing.append(self.notes(pens, width));
        drawing
    }

    /// Splits a table into parts that each fit `room`, all with both headers. Anything else stays whole.
    pub fn split(&self, pens: &Pens<'_>, room: (f32, f32), continued: &str) -> Vec<Self> {
        let Body::Table(whole) = &self.body else { return vec![self.clone()] };
        let later = Self { title: format!("{} ({continued})", self.title), ..self.clone() };
        let needs: Vec<f32> = whole.width_ranges(pens).iter().map(|range| range.least).collect();
        let mut parts = Vec::new();
        for columns in runs(&needs[1..], room.0 - needs[0]) {
            let strip = TablePart { columns, ..whole.clone() };
            let (header, rows) = strip.heights(pens, room.0);
            // A part has its own groups of rows, and so up to one gap more.
            let frame =
                later.heading(pens, room.0).height + header + self.notes(pens, room.0).height + pens.regular.size;
            for rows in runs(&rows, room.1 - frame).into_iter().chain(rows.is_empty().then_some(0..0)) {
                let like = if parts.is_empty() { self } else { &later };
                parts.push(Self { body: Body::Table(TablePart { rows, ..strip.clone() }), ..like.clone() });
            }
        }
        parts
    }
}
