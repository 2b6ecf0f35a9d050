//! A table's rows.

use super::{Lines, PAD, Part, Rhythm, height, lines};
use crate::engine::render::drawing::{Align, Drawing, Ink, Pen, Role};
use crate::engine::render::view::{self, HeadingView, SHADES};
use crate::print::sheet::Pens;

/// Where a row lies.
#[derive(Clone, Copy)]
struct Band {
    /// Among the rows of this part, and in the whole table.
    index: usize,
    row: usize,
    top: f32,
    height: f32,
    air_above: f32,
    air_below: f32,
}

impl Part<'_> {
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

    /// Without the block's heading.
    pub fn own_rhythm(&self, pens: &Pens<'_>, width: f32) -> Rhythm {
        let has_air = |row: usize| row > self.rows.start && view::has_air_before(&self.printed.table.rows, row);
        Rhythm {
            heading: 0.0,
            header: self.header(pens, &self.widths(pens, width)).height,
            pitch: pens.regular.line_height() * 0.94 + pens.regular.size * pens.leading,
            air: self.rows.clone().map(has_air).collect(),
        }
    }

    /// The height of the header, and the rows below it.
    fn bands(&self, pens: &Pens<'_>, width: f32) -> (f32, Vec<Band>) {
        let (em, pen, room) = (pens.regular.size, self.row_pen(pens), self.widths(pens, width)[0]);
        let rhythm = self.rhythm.clone().unwrap_or_else(|| self.own_rhythm(pens, width));
        let air =
            |index: usize| if index < self.rows.len() && rhythm.air.get(index) == Some(&true) { em * 0.3 } else { 0.0 };
        let leading = if self.printed.blanks > 0 { pens.leading.max(0.66) } else { pens.leading };
        let mut bottom = rhythm.header;
        let band = |(index, heading)| {
            let own = height(&Self::row_heading(heading, pen, pens, room - 2.0 * PAD * em).0) + em * leading;
            let (top, height) = (bottom + air(index), own.max(rhythm.pitch));
            bottom = top + height;
            Band { index, row: self.rows.start + index, top, height, air_above: air(index), air_below: air(index + 1) }
        };
        (rhythm.header, self.headings().enumerate().map(band).collect())
    }

    /// The height of the header, and of each row with the air before it.
    pub fn heights(&self, pens: &Pens<'_>, width: f32) -> (f32, Vec<f32>) {
        let (header, bands) = self.bands(pens, width);
        (header + 1.0, bands.iter().map(|band| band.air_above + band.height).collect())
    }

    /// Numbers end at `label_end`.
    fn draw_row_heading(&self, text: &mut Drawing, band: Band, [width, label_end]: [f32; 2], pens: &Pens<'_>) {
        let (em, pad) = (pens.regular.size, PAD * pens.regular.size);
        let (lines, beside) =
            Self::row_heading(&self.printed.view.rows[band.row].heading, self.row_pen(pens), pens, width - 2.0 * pad);
        let mut y = band.top + (band.height - height(&lines)) / 2.0;
        for (number, (line, pen)) in lines.iter().enumerate() {
            let own = pens.measure.width(line, *pen);
            let x = if self.printed.numbered && number == 0 { label_end - own } else { pad };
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
        [ground, text]: [&mut Drawing; 2],
        band: Band,
        column: usize,
        [left, right]: [f32; 2],
        pens: &Pens<'_>,
    ) {
        let (view, pad, bottom) = (&self.printed.view, PAD * pens.regular.size, band.top + band.height);
        let Some(figure) = view.rows[band.row].cells.get(column) else {
            // The last row is written on the table's own rule.
            if band.index + 1 < self.rows.len() {
                text.rule((left + 2.0 * pad, bottom), (right, bottom), 0.3, Ink::Muted);
            }
            return;
        };
        let shading = view::shading(self.printed.table, band.row, column, view.frontier);
        let ink = if shading.is_some_and(|shading| shading.shade >= SHADES / 2) { Ink::Likely } else { Ink::Text };
        text.label((right - pad, band.top + band.height / 2.0), figure, Pen { ink, ..pens.regular }, Align::End);
        let Some(shading) = shading else { return };
        ground.fill((left, band.top), (right - left + 0.1, band.height + 0.1), Ink::Shade(shading.shade));
        let edge = band.top - band.air_above / 2.0;
        if shading.left && column > self.columns.start {
            text.rule((left, edge - 0.4), (left, bottom + band.air_below / 2.0 + 0.4), 0.8, Ink::Text);
        }
        if shading.top && band.index > 0 {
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
        let (mut ground, mut text) = (self.header(pens, &widths), Drawing::default());
        for band in self.bands(pens, width).1 {
            if band.air_above > 0.0 {
                let y = band.top - band.air_above / 2.0;
                ground.group(Role::OnlyInBlack, |ground| ground.rule((0.0, y), (width, y), 0.3, Ink::Grid));
            }
            text.group(Role::Row, |text| {
                text.group(Role::RowHeading, |text| self.draw_row_heading(text, band, [widths[0], label_end], pens));
                let mut left = widths[0];
                for (column, width) in self.columns.clone().zip(&widths[1..]) {
                    text.group(Role::Cell, |text| {
                        self.draw_cell([&mut ground, text], band, column, [left, left + width], pens)
                    });
                    left += width;
                }
            });
            ground.height = band.top + band.height;
        }
        ground.place(text, (0.0, 0.0));
        ground.rule((0.0, ground.height + 0.5), (width, ground.height + 0.5), 1.0, Ink::Text);
        ground.height += 1.0;
        ground.grouped(Role::Table)
    }
}
