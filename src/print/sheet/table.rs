//! A table, or a part of one, set for print.

use std::convert::identity;
use std::ops::Range;

use super::Pens;
use crate::engine::render::drawing::{Align, Drawing, Face, Ink, Pen};
use crate::engine::render::language::Language;
use crate::engine::render::measure::Measure;
use crate::engine::render::view::{self, HeadingView, TableView};
use crate::engine::table::Table;

/// In ems: the padding of a cell, the widest a word may make a heading, and a column to write in.
const PAD: f32 = 0.38;
const LONGEST: f32 = 13.0;
const BLANK: f32 = 4.0;
/// In characters. Paper has no room for longer ones.
const LONGEST_FRACTION: usize = 30;
const ROWS_PER_GROUP: usize = 5;

/// What does not depend on the size of the type.
pub(super) struct Printed<'a> {
    table: &'a Table,
    pub view: TableView,
    blanks: usize,
    upright: bool,
    numbered: bool,
    /// In ems.
    figure_widths: Vec<f32>,
}

#[derive(Clone)]
pub(super) struct Part<'a> {
    pub printed: &'a Printed<'a>,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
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
            upright: view::has_upright_headings(&view),
            numbered: view::has_numbered_rows(&view),
            view,
            blanks,
            figure_widths,
        }
    }

    pub fn whole(&'a self) -> Part<'a> {
        Part { printed: self, rows: 0..self.view.rows.len(), columns: 0..self.figure_widths.len() }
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

impl Part<'_> {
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
        for heading in self.headings() {
            let (label, aside) = (measure.width(&heading.label, pen), measure.width(&heading.aside, pens.small));
            head.least = head.least.max(label.min(LONGEST * em)).max(aside.min(LONGEST * em * 0.7));
            head.wish = head.wish.max(label + if aside > 0.0 { aside + em / 2.0 } else { 0.0 }).max(head.least);
        }
        let column = |column: usize| {
            let figures = self.printed.figure_widths[column] * em;
            let (least, wish) = match view.columns.get(column) {
                Some(heading) if self.printed.upright => (height(&upright_lines(heading, pens)) - PAD * em, 0.0),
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
        if view.shaded {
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

    /// The column headings, below the heavy rule and with the light one.
    fn header(&self, pens: &Pens<'_>, widths: &[f32]) -> Drawing {
        let (view, em, width) = (&self.printed.view, pens.regular.size, widths.iter().sum::<f32>());
        let (pad, upright) = (PAD * em, self.printed.upright);
        let mut header = Drawing::new(width, em * 0.2);
        header.rule((0.0, 0.0), (width, 0.0), 1.0, Ink::Text);
        for line in pens.measure.wrap(&view.column_axis, pens.small, width - widths[0]) {
            header.label(
                ((width + widths[0]) / 2.0, header.height + pens.small.line_height() / 2.0),
                &line,
                pens.small,
                Align::Middle,
            );
            header.height += pens.small.line_height();
        }
        let heading = |(column, width): (usize, &f32)| match view.columns.get(column) {
            Some(heading) if upright => upright_lines(heading, pens),
            Some(heading) => lines(heading, pens.bold, pens, width - 2.0 * pad),
            None => Lines::new(),
        };
        let axis: Lines = pens
            .measure
            .wrap(&view.row_axis, pens.small, widths[0] - 2.0 * pad)
            .into_iter()
            .map(|line| (line, pens.small))
            .collect();
        let all: Vec<Lines> = [axis].into_iter().chain(self.columns.clone().zip(&widths[1..]).map(heading)).collect();
        let tall = |(index, lines): (usize, &Lines)| match upright && index > 0 {
            true => lines.iter().map(|(line, pen)| pens.measure.width(line, *pen) + pad / 2.0).fold(0.0, f32::max),
            false => height(lines),
        };
        let bottom = header.height + all.iter().enumerate().map(tall).fold(0.0, f32::max);
        let mut left = 0.0;
        for (index, (lines, width)) in all.iter().zip(widths).enumerate() {
            let mut offset = 0.0;
            for (line, pen) in lines {
                let middle = offset + pen.line_height() * 0.47;
                match index {
                    0 => header.label((pad, bottom - height(lines) + middle), line, *pen, Align::Start),
                    _ if upright => header.label(
                        (left + (width - height(lines)) / 2.0 + middle, bottom - pad / 2.0),
                        line,
                        *pen,
                        Align::Upright,
                    ),
                    _ => header.label((left + width - pad, bottom - height(lines) + middle), line, *pen, Align::End),
                }
                offset += pen.line_height() * 0.94;
            }
            left += width;
        }
        header.height = bottom + em * 0.2;
        header.rule((0.0, header.height - 0.2), (width, header.height - 0.2), 0.4, Ink::Text);
        header
    }

    /// A row's heading: its lines, and its aside if that fits beside the label.
    fn row_heading<'h>(heading: &'h HeadingView, pen: Pen, pens: &Pens<'_>, width: f32) -> (Lines, Option<&'h str>) {
        let aside = if heading.aside.is_empty() {
            0.0
        } else {
            pens.measure.width(&heading.aside, pens.small) + pen.size / 2.0
        };
        match pens.measure.width(&heading.label, pen) + aside <= width + 0.05 {
            true => (vec![(heading.label.clone(), pen)], Some(&heading.aside)),
            false => (lines(heading, pen, pens, width), None),
        }
    }

    fn air_before(&self, index: usize, em: f32) -> f32 {
        if index > 0 && index.is_multiple_of(ROWS_PER_GROUP) && self.rows.len() > (ROWS_PER_GROUP + 2).max(index + 1) {
            em * 0.3
        } else {
            0.0
        }
    }

    /// The height of the header, and of each row with the air before it.
    pub fn heights(&self, pens: &Pens<'_>, width: f32) -> (f32, Vec<f32>) {
        let (widths, em, pen) = (self.widths(pens, width), pens.regular.size, self.row_pen(pens));
        let writing_room = if self.printed.blanks > 0 { em * 0.5 } else { 0.0 };
        let row = |(index, heading)| {
            height(&Self::row_heading(heading, pen, pens, widths[0] - 2.0 * PAD * em).0)
                + em * 0.16
                + writing_room
                + self.air_before(index, em)
        };
        (self.header(pens, &widths).height + 1.0, self.headings().enumerate().map(row).collect())
    }

    /// `extra` height is shared among the rows.
    pub fn draw(&self, pens: &Pens<'_>, width: f32, extra: f32) -> Drawing {
        let Printed { table, view, .. } = self.printed;
        let (widths, em, pen, numbered) =
            (self.widths(pens, width), pens.regular.size, self.row_pen(pens), self.printed.numbered);
        let pad = PAD * em;
        let mut drawing = self.header(pens, &widths);
        // Figures and lines are drawn last, so that no later cell's shade covers them.
        let mut above = Drawing::default();
        let label_end = match self.headings().all(|heading| heading.aside.is_empty()) {
            true => widths[0] - pad * 1.5,
            false => pad + pens.measure.widest(self.headings().map(|heading| heading.label.as_str()), pen),
        };
        for (index, (row, pitch)) in self.rows.clone().zip(self.heights(pens, width).1).enumerate() {
            let air = self.air_before(index, em);
            let (top, tall) = (drawing.height + air, pitch - air + extra / self.rows.len() as f32);
            let (lines, beside) = Self::row_heading(&view.rows[row].heading, pen, pens, widths[0] - 2.0 * pad);
            let mut y = top + (tall - height(&lines)) / 2.0;
            for (number, (line, pen)) in lines.iter().enumerate() {
                let own = pens.measure.width(line, *pen);
                let (x, middle) =
                    (if numbered && number == 0 { label_end - own } else { pad }, y + pen.line_height() * 0.47);
                above.label((x, middle), line, *pen, Align::Start);
                above.label(
                    (x + own + em / 2.0, middle + pen.drop() - pens.small.drop()),
                    beside.unwrap_or(""),
                    pens.small,
                    Align::Start,
                );
                y += pen.line_height() * 0.94;
            }
            let mut left = widths[0];
            for (column, width) in self.columns.clone().zip(&widths[1..]) {
                match view.rows[row].cells.get(column) {
                    Some(text) => above.label((left + width - pad, top + tall / 2.0), text, pens.regular, Align::End),
                    None => above.rule(
                        (left + 2.0 * pad, top + tall - em * 0.25),
                        (left + width, top + tall - em * 0.25),
                        0.3,
                        Ink::Muted,
                    ),
                }
                if let Some(shading) =
                    (column < view.columns.len()).then(|| view::shading(table, row, column, view.frontier)).flatten()
                {
                    drawing.fill((left, top), (width + 0.1, tall + 0.1), Ink::Shade(shading.shade));
                    if shading.left && column > self.columns.start {
                        above.rule(
                            (left, top - air / 2.0 - 0.4),
                            (left, top + tall + self.air_before(index + 1, em) / 2.0 + 0.4),
                            0.8,
                            Ink::Text,
                        );
                    }
                    if shading.top && index > 0 {
                        above.rule(
                            (left - 0.4, top - air / 2.0),
                            (left + width + 0.4, top - air / 2.0),
                            0.8,
                            Ink::Text,
                        );
                    }
                }
                left += width;
            }
            drawing.height = top + tall;
        }
        drawing.place(above, (0.0, 0.0));
        drawing.rule((0.0, drawing.height + 0.5), (width, drawing.height + 0.5), 1.0, Ink::Text);
        drawing.height += 1.0;
        drawing
    }
}
