//! This module draws a table's column headings, below the heavy rule and with the light one.

use super::{Lines, PAD, TablePart, height, lines, upright_lines};
use crate::engine::render::drawing::{Align, Drawing, Ink, Role};
use crate::print::sheet::pens::Pens;

impl TablePart<'_> {
    /// Returns the lines of the corner, and then those of each column's heading.
    fn header_lines(&self, pens: &Pens<'_>, widths: &[f32]) -> Vec<Lines> {
        let (view, pad) = (&self.formatted.view, PAD * pens.regular.size);
        // Crowded headings need less padding than the figures below them.
        let padding = if self.formatted.is_crowded { pad } else { 2.0 * pad };
        let heading = |(column, width): (usize, &f32)| match view.columns.get(column) {
            Some(heading) if self.is_upright(pens) => upright_lines(heading, pens),
            Some(heading) => lines(heading, self.column_pen(pens), pens, width - padding),
            None => Lines::new(),
        };
        let axis = pens
            .measure
            .wrap(&view.row_axis, pens.small, widths[0] - 2.0 * pad)
            .into_iter()
            .map(|line| (line, pens.small));
        [axis.collect()].into_iter().chain(self.columns.clone().zip(&widths[1..]).map(heading)).collect()
    }

    /// Draws the heading of the column at this `index`, which lies between `left` and `right` and ends at `bottom`.
    fn draw_heading(
        &self,
        header: &mut Drawing,
        lines: &Lines,
        index: usize,
        [left, right, bottom]: [f32; 3],
        pens: &Pens<'_>,
    ) {
        let (pad, mut offset) = (PAD * pens.regular.size, 0.0);
        let inset = if self.formatted.is_crowded { pad * 0.6 } else { pad };
        for (line, pen) in lines {
            let middle = offset + pen.line_height() * 0.47;
            let y = bottom - height(lines) + middle;
            match index {
                0 => header.label((pad, y), line, *pen, Align::Start),
                _ if self.is_upright(pens) => {
                    header.label(
                        ((left + right - height(lines)) / 2.0 + middle, bottom - pad / 2.0),
                        line,
                        *pen,
                        Align::Upright,
                    );
                }
                _ => header.label((right - inset, y), line, *pen, Align::End),
            }
            offset += pen.line_height() * 0.94;
        }
    }

    pub(super) fn header(&self, pens: &Pens<'_>, widths: &[f32]) -> Drawing {
        let (em, width) = (pens.regular.size, widths.iter().sum::<f32>());
        let mut header = Drawing::new(width, em * 0.2);
        header.rule((0.0, 0.0), (width, 0.0), 1.0, Ink::Text);
        let axis = pens.measure.wrap(&self.formatted.view.column_axis, pens.small, width - widths[0]);
        if !axis.is_empty() {
            header.group(Role::Caption, |header| {
                for line in &axis {
                    let middle = ((width + widths[0]) / 2.0, header.height + pens.small.line_height() / 2.0);
                    header.label(middle, line, pens.small, Align::Middle);
                    header.height += pens.small.line_height();
                }
            });
        }
        let all = self.header_lines(pens, widths);
        let tall = |(index, lines): (usize, &Lines)| match self.is_upright(pens) && index > 0 {
            true => lines.iter().map(|(line, pen)| pens.measure.width(line, *pen) + PAD * em).fold(0.0, f32::max),
            false => height(lines),
        };
        let own_height = header.height + all.iter().enumerate().map(tall).fold(0.0, f32::max) + em * 0.2;
        header.height = own_height.max(self.spacing.as_ref().map_or(0.0, |spacing| spacing.header));
        header.group(Role::Row, |header| {
            let (mut left, bottom) = (0.0, header.height - em * 0.2);
            for (index, (lines, width)) in all.iter().zip(widths).enumerate() {
                header.group(Role::ColumnHeading, |header| {
                    self.draw_heading(header, lines, index, [left, left + width, bottom], pens)
                });
                left += width;
            }
        });
        header.rule((0.0, header.height - 0.2), (width, header.height - 0.2), 0.4, Ink::Text);
        header
    }
}
