//! This module measures and draws one block of a sheet: a heading, a table or a chart or some text, and notes.

use std::ops::Range;

use super::composition::{Composition, Content, Item, Picture};
use super::notes::Footnotes;
use super::pens::{Density, Pens};
use super::table::{FormattedTable, Spacing, TablePart};
use super::text::{self, Passage};
use super::widths::WidthRange;
use crate::engine::fault::{Checked, all};
use crate::engine::render::chart::{Chart, ChartSize};
use crate::engine::render::drawing::{Align, Drawing, Ink, Role};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::render::notes;
use crate::engine::render::view::running_text;
use crate::engine::table::Plot;
use crate::print::headings::CAPTION;

/// A picture whose width is not given is at most this tall, in ems. So it shrinks with the type.
const TALLEST_PICTURE: f32 = 30.0;

/// This is an item made ready once for all sizes of type.
pub(super) enum Prepared<'a> {
    Table(Box<FormattedTable<'a>>),
    Chart(Chart<'a>),
    Text(&'a [Passage]),
    Picture(&'a Picture),
    Nothing,
}

/// The body is what a block shows between its heading and its notes.
#[derive(Clone)]
pub(super) enum Body<'a> {
    Table(TablePart<'a>),
    Chart(&'a Chart<'a>),
    Text(&'a [Passage]),
    Picture(&'a Picture),
    Nothing,
}

/// A block is one item of a sheet, or a part of a large table, with its heading and notes worded. It can be measured
/// and drawn at any width.
#[derive(Clone)]
pub(super) struct Block<'a> {
    /// This is its item's position among those of the sheet.
    pub position: usize,
    pub title: String,
    /// Whether it is a later part of a table, whose title the contents and the bookmarks have already.
    is_continued: bool,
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

/// Prepares each item of a sheet, in order.
pub(super) fn prepare<'a>(sheet: &'a Composition<'a>, measure: &dyn Measure) -> Checked<Vec<Prepared<'a>>> {
    let prepare_item = |item: &'a Item<'a>| {
        Ok(match &item.content {
            // Its notes say why there is nothing to show.
            Content::Table(table, _) if table.rows.is_empty() && table.columns.is_empty() => Prepared::Nothing,
            Content::Table(table, blanks) => {
                Prepared::Table(Box::new(FormattedTable::new(table, *blanks, sheet.language, measure)))
            }
            Content::Chart(table) => Prepared::Chart(Chart::new(table, sheet.language, &sheet.place)?),
            Content::Text(passages) => Prepared::Text(passages),
            Content::Picture(picture) => Prepared::Picture(picture),
            Content::Break => Prepared::Nothing,
        })
    };
    all(sheet.items().map(prepare_item))
}

impl<'a> Block<'a> {
    /// Makes the block that shows the `item` at this `position`, without the notes that the `footnotes` give.
    pub fn new(
        (position, item): (usize, &Item<'_>),
        prepared: &'a Prepared<'a>,
        footnotes: &Footnotes,
        language: &Language,
    ) -> Self {
        let table = item.table();
        let title = table.map(|table| language.say(&table.title)).or_else(|| item.title.clone()).unwrap_or_default();
        let all_notes = table.map(|table| notes::under_caption(table, &title, language)).unwrap_or_default();
        let own_notes = all_notes.iter().filter(|note| !footnotes.has(note));
        let (body, measure) = match prepared {
            Prepared::Table(formatted) => (Body::Table(formatted.whole()), language.say(&formatted.table.measure)),
            Prepared::Chart(chart) => (Body::Chart(chart), chart.measure()),
            Prepared::Text(passages) => (Body::Text(passages), String::new()),
            Prepared::Nothing => (Body::Nothing, String::new()),
            Prepared::Picture(picture) => (Body::Picture(picture), String::new()),
        };
        Self {
            position,
            title,
            is_continued: false,
            measure,
            notes: running_text(own_notes.map(|note| language.say(note))),
            body,
        }
    }

    /// Returns whether it has column headings that would save room if they were turned.
    pub fn is_crowded(&self) -> bool {
        matches!(&self.body, Body::Table(part) if part.formatted.is_crowded)
    }

    pub fn shows_a_table(&self) -> bool {
        matches!(self.body, Body::Table(_) | Body::Chart(_) | Body::Nothing)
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
            Body::Nothing => WidthRange { least: 14.0 * em, preferred: 40.0 * em },
            Body::Chart(_) => WidthRange { least: 20.0 * em, preferred: 30.0 * em },
            Body::Text(passages) => {
                let least = text::least_width(passages, pens).max(14.0 * em);
                WidthRange { least, preferred: (1.3 * least).max(24.0 * em) }
            }
            Body::Picture(picture) => {
                let preferred = picture.preferred_width(TALLEST_PICTURE * em);
                WidthRange { least: preferred.min(10.0 * em), preferred }
            }
        };
        let longest_word = pens.measure.widest(self.title.split(' '), pens.caption()).min(18.0 * em);
        let least = if pens.density == Density::Compact { range.least } else { range.least.max(longest_word) };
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

    pub fn heading(&self, pens: &Pens<'_>, width: f32) -> Drawing {
        let (pen, measure) = (pens.caption(), pens.measure);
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
        let role = match lines.is_empty() || self.is_continued {
            true => Role::Paragraph,
            false => Role::Heading { rank: CAPTION, text: self.title.clone() },
        };
        lowered.append(if heading.shapes.is_empty() { heading } else { heading.grouped(role) });
        // A text with a title starts with a rule, like the tables beside it.
        if matches!(self.body, Body::Text(_)) && !lines.is_empty() && !self.starts_with_text_table() {
            lowered.rule((0.0, lowered.height), (width, lowered.height), 1.0, Ink::Text);
            lowered.height += 0.4 * pens.regular.size;
        }
        lowered
    }

    fn starts_with_text_table(&self) -> bool {
        matches!(self.body, Body::Text([Passage::Table(_), ..]))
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
                    ChartSize {
                        width,
                        height: pens.regular.size * pens.chart_height + extra,
                        type_size: pens.small.size,
                    },
                    pens.measure,
                )
                .grouped(Role::Figure(self.title.clone())),
            Body::Nothing => Drawing::new(width, 0.0),
            Body::Text(passages) => text::joined(&text::strips(passages, pens, width)),
            Body::Picture(picture) => {
                picture.draw(picture.preferred_width(TALLEST_PICTURE * pens.regular.size).min(width))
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
        let later = Self { title: format!("{} ({continued})", self.title), is_continued: true, ..self.clone() };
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
