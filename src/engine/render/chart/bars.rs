//! Bars that lie one below the other, each with its label and its figure.

use super::room::ChartSize;
use super::series::{SeriesSet, height_of};
use crate::engine::render::drawing::{Align, Drawing, Ink};
use crate::engine::render::measure::Measure;

pub(super) fn draw(chart: &SeriesSet<'_>, room: ChartSize, measure: &dyn Measure) -> Drawing {
    let pen = room.pen();
    let labels: Vec<String> = chart.table.rows.iter().map(|row| chart.language.label(row)).collect();
    let label_width = measure.widest(labels.iter().map(String::as_str), pen).min(room.width * 0.55);
    let labels: Vec<Vec<String>> = labels.iter().map(|label| measure.wrap(label, pen, label_width)).collect();
    let most_lines = labels.iter().map(Vec::len).max().unwrap_or(1).max(chart.columns.len());
    let least_pitch = (most_lines as f32 + 0.25) * pen.line_height();
    let pitch = (room.height / labels.len() as f32).clamp(least_pitch, least_pitch * 1.35);
    let left = label_width + pen.size * 0.8;
    let (low, high) = chart.span();
    let scale = f64::from(room.width - left - pen.size * 3.6) / (high - low);
    let zero = left - (low * scale) as f32;

    let mut drawing = Drawing::new(room.width, pitch * labels.len() as f32);
    for (row, label) in labels.iter().enumerate() {
        let middle = (row as f32 + 0.5) * pitch;
        let line_at =
            |index: usize, count: usize| middle + (index as f32 - (count - 1) as f32 / 2.0) * pen.line_height();
        for (index, line) in label.iter().enumerate() {
            drawing.label((left - pen.size * 0.6, line_at(index, label.len())), line, pen, Align::End);
        }
        for (series, figure) in chart.figures(row) {
            let y = line_at(series, chart.columns.len());
            let length = (height_of(figure) * scale) as f32;
            drawing.fill(
                (zero + length.min(0.0), y - pen.size * 0.5),
                (length.abs().max(0.3), pen.size),
                chart.bar_ink(row, series),
            );
            drawing.label(
                (zero + length.max(0.0) + pen.size * 0.4, y),
                &chart.language.figure(&figure),
                pen,
                Align::Start,
            );
        }
    }
    drawing.rule((zero, 0.0), (zero, drawing.height), 0.6, Ink::Muted);
    drawing
}
