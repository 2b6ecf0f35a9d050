//! This module sets a table of words, such as a timetable or a score sheet, as one strip for each row.

use super::lines;
use super::model::{Span, TextTable, plain_text};
use super::strip::{BreakAfter, Element, Strip};
use crate::engine::render::drawing::{Drawing, Ink, Role, TextStyle};
use crate::print::sheet::pens::Pens;
use crate::print::sheet::widths::{WidthRange, share};

/// These are lengths in ems: the padding of a cell, and the widest that one word may make a column.
const PAD: f32 = 0.45;
const LONGEST_WORD: f32 = 12.0;
/// A cell to write in has at least this width in ems, and this height in points, which suits a pen in any size of type.
const BLANK_WIDTH: f32 = 2.5;
pub(super) const BLANK_HEIGHT: f32 = 22.0;

/// This has what all rows of one table share.
struct Setter<'a> {
    table: &'a TextTable,
    pens: &'a Pens<'a>,
    widths: Vec<f32>,
}

fn is_empty(cell: &[Span]) -> bool {
    plain_text(cell).is_empty()
}

/// Returns whether a column is there to write in. One or two empty cells in a timetable do not make it so.
fn is_to_write_in(table: &TextTable, column: usize) -> bool {
    2 * table.rows.iter().filter(|row| is_empty(&row[column])).count() > table.rows.len()
}

fn is_form(table: &TextTable) -> bool {
    (0..table.header.len()).any(|column| is_to_write_in(table, column))
}

fn width_ranges(table: &TextTable, pens: &Pens<'_>) -> Vec<WidthRange> {
    let em = pens.regular.size;
    let of_column = |column: usize| {
        let blank = if is_to_write_in(table, column) { BLANK_WIDTH * em } else { 0.0 };
        let mut range = WidthRange { least: blank, preferred: blank };
        let cells = table.rows.iter().map(|row| (&row[column], pens.regular));
        for (cell, pen) in cells.chain([(&table.header[column], pens.bold)]) {
            let own = lines::width_range(cell, pen, pens.measure);
            range.least = range.least.max(own.least.min(LONGEST_WORD * em));
            range.preferred = range.preferred.max(own.preferred);
        }
        WidthRange { least: range.least + 2.0 * PAD * em, preferred: range.preferred + 2.0 * PAD * em }
    };
    (0..table.header.len()).map(of_column).collect()
}

pub(super) fn least_width(table: &TextTable, pens: &Pens<'_>) -> f32 {
    width_ranges(table, pens).iter().map(|range| range.least).sum()
}

/// Shares the `width` out. A form's spare width goes to the columns to write in, and to those that have far more dashes
/// than letters. Another table's goes to all columns by their content.
fn widths(table: &TextTable, pens: &Pens<'_>, width: f32) -> Vec<f32> {
    let (ranges, is_form) = (width_ranges(table, pens), is_form(table));
    let weight = |(column, range): (usize, &WidthRange)| {
        let dashes = table.dashes.get(column).copied().unwrap_or(1.0);
        let letters = 2.0 * range.preferred / pens.regular.size;
        match (is_form, is_to_write_in(table, column)) {
            (true, true) => dashes,
            (true, false) => (dashes - letters).max(0.0),
            (false, _) => range.preferred,
        }
    };
    let weights: Vec<f32> = ranges.iter().enumerate().map(weight).collect();
    share(&ranges, &weights, width)
}

impl Setter<'_> {
    /// Draws one row, at least as tall as `least_height`. Each cell is tagged with the `role`.
    fn row(&self, cells: &[Vec<Span>], pen: TextStyle, role: &Role, least_height: f32) -> Drawing {
        let (pad, measure) = (PAD * pen.size, self.pens.measure);
        let wrap = |(cell, width): (&Vec<Span>, &f32)| lines::wrap(cell, pen, width - 2.0 * pad, measure);
        let cells: Vec<Vec<lines::Line>> = cells.iter().zip(&self.widths).map(wrap).collect();
        let text_height = cells.iter().map(Vec::len).max().unwrap_or(0).max(1) as f32 * pen.line_height();
        let leading = self.pens.leading.max(if least_height > 0.0 { 0.6 } else { 0.25 });
        let height = least_height.max(text_height + pen.size * leading);
        let mut row = Drawing::new(self.widths.iter().sum(), height);
        let mut left = 0.0;
        for ((lines, width), alignment) in cells.iter().zip(&self.widths).zip(&self.table.alignments) {
            row.group(role.clone(), |row| {
                for (number, line) in lines.iter().enumerate() {
                    let start = left + pad + alignment.share() * (width - 2.0 * pad - line.width);
                    let middle = (height - text_height) / 2.0 + (number as f32 + 0.5) * pen.line_height();
                    line.draw(row, (start, middle), measure);
                }
            });
            left += width;
        }
        row.grouped(Role::Row)
    }

    /// Draws the heavy rule, and below it the column headings with their light one, unless all of them are empty.
    fn header(&self) -> Drawing {
        let width = self.widths.iter().sum();
        let mut header = Drawing::new(width, self.pens.regular.size * 0.15);
        header.rule((0.0, 0.0), (width, 0.0), 1.0, Ink::Text);
        if !self.table.header.iter().all(|cell| is_empty(cell)) {
            header.append(self.row(&self.table.header, self.pens.bold, &Role::ColumnHeading, 0.0));
            header.rule((0.0, header.height), (width, header.height), 0.4, Ink::Text);
            header.height += self.pens.regular.size * 0.1;
        }
        header
    }

    /// Draws the lines that make a row's cells boxes to write in.
    fn draw_boxes(&self, row: &mut Drawing) {
        row.rule((0.0, row.height), (row.width, row.height), 0.3, Ink::Muted);
        let mut left = 0.0;
        for width in &self.widths[..self.widths.len() - 1] {
            left += width;
            row.rule((left, 0.0), (left, row.height), 0.4, Ink::Grid);
        }
    }
}

pub(super) fn strips(table: &TextTable, pens: &Pens<'_>, width: f32) -> Vec<Strip> {
    let setter = Setter { table, pens, widths: widths(table, pens, width) };
    let is_form = is_form(table);
    let draw = |cells: &Vec<Vec<Span>>| {
        let needs_room = is_form || cells.iter().any(|cell| is_empty(cell));
        let mut row = setter.row(cells, pens.regular, &Role::Cell, if needs_room { BLANK_HEIGHT } else { 0.0 });
        if is_form {
            setter.draw_boxes(&mut row);
        }
        row
    };
    let mut rows: Vec<Drawing> = table.rows.iter().map(draw).collect();
    if rows.is_empty() {
        rows.push(Drawing::new(width, 0.0));
    }
    let mut closing = Drawing::new(width, 0.0);
    closing.rule((0.0, 0.0), (width, 0.0), 1.0, Ink::Text);
    let count = rows.len();
    let break_after = |row: usize| match count - row {
        1 => BreakAfter::Allowed,
        2 => BreakAfter::LastResort,
        _ if row == 0 => BreakAfter::LastResort,
        _ => BreakAfter::Avoided,
    };
    Element { role: Some(Role::Table), header: setter.header(), closing }.into_strips(
        rows,
        0.55 * pens.regular.size,
        break_after,
    )
}
