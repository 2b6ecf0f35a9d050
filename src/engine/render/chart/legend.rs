//! A chart's legend, which tells which line or colour is which column.

use super::room::ChartSize;
use super::series::{DASHES, SeriesSet};
use crate::engine::render::drawing::{Align, Drawing, Ink, Shape, TextStyle};
use crate::engine::render::measure::Measure;

pub(super) fn draw(chart: &SeriesSet<'_>, room: ChartSize, measure: &dyn Measure) -> Drawing {
    let (pen, mut legend) = (room.pen(), Drawing::new(room.width, 0.0));
    if chart.columns.len() < 2 {
        return legend;
    }
    let (line_height, sample, gap) = (pen.line_height() * 1.15, pen.size * 2.2, pen.size * 0.4);
    let axis = chart.language.say(&chart.table.column_axis);
    let mut y = line_height / 2.0;
    legend.label((0.0, y), &axis, TextStyle { ink: Ink::Muted, ..pen }, Align::Start);
    let mut x = if axis.is_empty() { 0.0 } else { measure.width(&axis, pen) + pen.size };
    for (series, &column) in chart.columns.iter().enumerate() {
        let label = chart.language.label(&chart.table.columns[column]);
        let entry_width = sample + gap + measure.width(&label, pen);
        if x > 0.0 && x + entry_width > room.width {
            (x, y) = (0.0, y + line_height);
        }
        let is_curve = chart.positions.is_some();
        let (width, dashes) = if is_curve { (pen.size * 0.15, DASHES[series]) } else { (pen.size * 0.7, DASHES[0]) };
        legend.shapes.push(Shape::Line {
            points: vec![(x, y), (x + sample, y)],
            width,
            ink: Ink::Series(series),
            dashes,
        });
        legend.label((x + sample + gap, y), &label, pen, Align::Start);
        x += entry_width + pen.size;
    }
    legend.height = y + line_height * 0.6;
    legend
}
