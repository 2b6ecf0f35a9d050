//! This module draws a table's rows.

use super::{Lines, PAD, Spacing, TablePart, height, lines};
use crate::engine::render::drawing::{Align, Drawing, Ink, Role, TextStyle};
use crate::engine::render::view::{self, HeadingView, SHADES};
use crate::print::sheet::pens::Pens;

/// This says where one row of a table lies from top to bottom, and how much space is around it.
#[derive(Clone, Copy)]
struct RowPosition {
    /// `index` counts among the rows of this part, and `row` in the whole table.
    index: usize,
    row: usize,
    top: f32,
    height: f32,
    gap_above: f32,
    gap_below: f32,
}

impl TablePart<'_> {
    /// Returns a row's heading: its lines, and its aside if that fits beside the label.
    fn row_heading<'h>(
        heading: &'h HeadingView,
        pen: TextStyle,
        pens: &Pens<'_>,
        width: f32,
    ) -> (Lines, Option<&'h str>) {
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

    /// Returns the spacing that the table needs on its own, without the block's heading.
    pub fn own_spacing(&self, pens: &Pens<'_>, width: f32) -> Spacing {
        let has_gap = |row: usize| row > self.rows.start && view::has_gap_before(&self.formatted.table.rows, row);
        Spacing {
            heading: 0.0,
            header: self.header(pens, &self.widths(pens, width)).height,
            pitch: pens.regular.line_height() * 0.94 + pens.regular.size * pens.leading,
            gaps: self.rows.clone().map(has_gap).collect(),
        }
    }

    /// Returns the height of the header, and the rows below it.
    fn row_positions(&self, pens: &Pens<'_>, width: f32) -> (f32, Vec<RowPosition>) {
        let (em, pen, room) = (pens.regular.size, self.row_pen(pens), self.widths(pens, width)[0]);
        let spacing = self.spacing.clone().unwrap_or_else(|| self.own_spacing(pens, width));
        let gap_before = |index: usize| {
            if index < self.rows.len() && spacing.gaps.get(index) == Some(&true) { em * 0.3 } else { 0.0 }
        };
        let leading = if self.formatted.blanks > 0 { pens.leading.max(0.66) } else { pens.leading };
        let mut bottom = spacing.header;
        let position = |(index, heading)| {
            let own = height(&Self::row_heading(heading, pen, pens, room - 2.0 * PAD * em).0) + em * leading;
            let (top, height) = (bottom + gap_before(index), own.max(spacing.pitch));
            bottom = top + height;
            RowPosition {
                index,
                row: self.rows.start + index,
                top,
                height,
                gap_above: gap_before(index),
                gap_below: gap_before(index + 1),
            }
        };
        (spacing.header, self.headings().enumerate().map(position).collect())
    }

    /// Returns the height of the header, and of each row with the gap before it.
    pub fn heights(&self, pens: &Pens<'_>, width: f32) -> (f32, Vec<f32>) {
        let (header, row_positions) = self.row_positions(pens, width);
        (header + 1.0, row_positions.iter().map(|position| position.gap_above + position.height).collect())
    }

    /// Draws the heading of a row. Numbers end at `label_end`.
    fn draw_row_heading(
        &self,
        text: &mut Drawing,
        position: RowPosition,
        [width, label_end]: [f32; 2],
        pens: &Pens<'_>,
    ) {
        let (em, pad) = (pens.regular.size, PAD * pens.regular.size);
        let (lines, beside) = Self::row_heading(
            &self.formatted.view.rows[position.row].heading,
            self.row_pen(pens),
            pens,
            width - 2.0 * pad,
        );
        let mut y = position.top + (position.height - height(&lines)) / 2.0;
        for (number, (line, pen)) in lines.iter().enumerate() {
            let own = pens.measure.width(line, *pen);
            let x = if self.formatted.numbered && number == 0 { label_end - own } else { pad };
            let middle = y + pen.line_height() * 0.47;
            text.label((x, middle), line, *pen, Align::Start);
            text.label(
                (x + own + em / 2.0, middle + pen.drop() - pens.small.drop()),
                beside.unwrap_or(""),
                pens.small,
                Align::Start,
            );
            y += pen.line_height() * 0.94;
        }
    }

    fn draw_cell(
        &self,
        [background, text]: [&mut Drawing; 2],
        position: RowPosition,
        column: usize,
        [left, right]: [f32; 2],
        pens: &Pens<'_>,
    ) {
        let (view, pad, bottom) = (&self.formatted.view, PAD * pens.regular.size, position.top + position.height);
        let Some(figure) = view.rows[position.row].cells.get(column) else {
            // The last row is written on the table's own rule.
            if position.index + 1 < self.rows.len() {
                text.rule((left + 2.0 * pad, bottom), (right, bottom), 0.3, Ink::Muted);
            }
            return;
        };
        let shading = view::shading(self.formatted.table, position.row, column, view.frontier);
        let ink = if shading.is_some_and(|shading| shading.shade >= SHADES / 2) { Ink::Likely } else { Ink::Text };
        let pen = if self.formatted.table.is_stressed(position.row, column) { pens.bold } else { pens.regular };
        text.label((right - pad, position.top + position.height / 2.0), figure, TextStyle { ink, ..pen }, Align::End);
        let Some(shading) = shading else { return };
        background.fill((left, position.top), (right - left + 0.1, position.height + 0.1), Ink::Shade(shading.shade));
        let edge = position.top - position.gap_above / 2.0;
        if shading.left && column > self.columns.start {
            text.rule((left, edge - 0.4), (left, bottom + position.gap_below / 2.0 + 0.4), 0.8, Ink::Text);
        }
        if shading.top && position.index > 0 {
            text.rule((left - 0.4, edge), (right + 0.4, edge), 0.8, Ink::Text);
        }
    }

    pub fn draw(&self, pens: &Pens<'_>, width: f32) -> Drawing {
        let (widths, pad) = (self.widths(pens, width), PAD * pens.regular.size);
        let label_end = match self.headings().all(|heading| heading.aside.is_empty()) {
            true => widths[0] - pad * 1.5,
            false => {
                pad + pens.measure.widest(self.headings().map(|heading| heading.label.as_str()), self.row_pen(pens))
            }
        };
        // Figures and lines are drawn last, so that no later cell's shade covers them.
        let (mut background, mut text) = (self.header(pens, &widths), Drawing::default());
        for position in self.row_positions(pens, width).1 {
            if position.gap_above > 0.0 {
                let y = position.top - position.gap_above / 2.0;
                background.group(Role::OnlyInBlack, |background| background.rule((0.0, y), (width, y), 0.3, Ink::Grid));
            }
            text.group(Role::Row, |text| {
                text.group(Role::RowHeading, |text| {
                    self.draw_row_heading(text, position, [widths[0], label_end], pens)
                });
                let mut left = widths[0];
                for (column, width) in self.columns.clone().zip(&widths[1..]) {
                    text.group(Role::Cell, |text| {
                        self.draw_cell([&mut background, text], position, column, [left, left + width], pens)
                    });
                    left += width;
                }
            });
            background.height = position.top + position.height;
        }
        background.place(text, (0.0, 0.0));
        background.rule((0.0, background.height + 0.5), (width, background.height + 0.5), 1.0, Ink::Text);
        background.height += 1.0;
        background.grouped(Role::Table)
    }
}
