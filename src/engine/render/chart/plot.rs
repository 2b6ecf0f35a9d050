//! Curves, or many bars side by side, between two axes.

use super::{Chart, DASHES, Room, height_of};
use crate::engine::figure::Figure;
use crate::engine::render::drawing::{Align, Drawing, Ink, Pen, Shape};
use crate::engine::render::measure::Measure;

/// Round values from `low` to `high`, at most about `count`.
pub(super) fn ticks(low: f64, high: f64, count: f64) -> Vec<Figure> {
    // Steps are in thousandths.
    let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|&step| (high - low) * 1000.0 / step as f64 <= count).unwrap_or(i64::MAX);
    let spare_zeros = (0..=3).rev().find(|&zeros| step % 10_i64.pow(zeros) == 0).unwrap_or(0);
    let in_steps = |value: f64| value * 1000.0 / step as f64;
    let (first, last) = ((in_steps(low) - 1e-9).ceil() as i64, (in_steps(high) + 1e-9).floor() as i64);
    (first..=last).map(|at| Figure::fixed(at * step / 10_i64.pow(spare_zeros), 3 - spare_zeros as u8)).collect()
}

/// The area between the axes, and the values at its edges.
struct Field {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
    low: f64,
    high: f64,
    floor: f64,
    ceiling: f64,
}

impl Field {
    fn x(&self, position: f64) -> f32 {
        self.left + ((position - self.low) / (self.high - self.low).max(1e-9)) as f32 * (self.right - self.left)
    }

    fn y(&self, value: f64) -> f32 {
        self.bottom - ((value - self.floor) / (self.ceiling - self.floor)) as f32 * (self.bottom - self.top)
    }

    fn level(&self, value: f64, ink: Ink, drawing: &mut Drawing) {
        drawing.rule((self.left, self.y(value)), (self.right, self.y(value)), 0.5, ink);
    }
}

/// The labelled places along the lower axis.
fn marks(chart: &Chart<'_>, field: &Field, room: Room) -> Vec<(f64, String)> {
    let (ems, rows) = (f64::from(room.width / room.type_size), &chart.table.rows);
    let Some(positions) = &chart.positions else {
        let step = (rows.len() as f64 * 7.0 / ems) as usize + 1;
        let labelled = (step / 2..rows.len() - step / 2).step_by(step);
        return labelled.map(|row| (row as f64, chart.language.say(&rows[row].label))).collect();
    };
    let are_whole = positions.iter().all(|position| position.fract() == 0.0);
    let most = if are_whole { field.high - field.low } else { f64::MAX };
    let ticks = ticks(field.low, field.high, (ems / 3.5).min(most));
    ticks.iter().map(|tick| (tick.value, chart.language.figure(tick))).collect()
}

fn draw_series(chart: &Chart<'_>, positions: &[f64], field: &Field, pen: Pen, drawing: &mut Drawing) {
    let mut rows: Vec<usize> = (0..positions.len()).collect();
    rows.sort_by(|&a, &b| positions[a].total_cmp(&positions[b]));
    for (series, &column) in chart.series.iter().enumerate() {
        let point =
            |row: usize| Some((field.x(positions[row]), field.y(height_of(chart.table.cells.get(row, column)?))));
        if chart.positions.is_some() {
            let points = rows.iter().filter_map(|&row| point(row)).collect();
            drawing.shapes.push(Shape::Line {
                points,
                width: pen.size * 0.15,
                ink: Ink::Series(series),
                dashes: DASHES[series],
            });
            continue;
        }
        let thickness = (field.x(1.0) - field.x(0.0)) * 0.85;
        for (row, (x, y)) in rows.iter().filter_map(|&row| Some((row, point(row)?))) {
            drawing.fill(
                (x - thickness / 2.0, y.min(field.y(0.0))),
                (thickness, (field.y(0.0) - y).abs()),
                chart.bar_ink(row, series),
            );
        }
    }
}

pub(super) fn draw(chart: &Chart<'_>, room: Room, measure: &dyn Measure) -> Drawing {
    let (table, pen) = (chart.table, room.pen());
    let muted = Pen { ink: Ink::Muted, ..pen };
    let mut drawing = Drawing::new(room.width, room.height.max(pen.size * 10.0));
    let (lowest, highest) = chart.span();
    let (floor, ceiling) = if table.shaded { (0.0, 100.0) } else { (lowest * 1.05, highest * 1.05) };
    let levels = ticks(floor, ceiling, if drawing.height > pen.size * 22.0 { 10.0 } else { 6.0 });
    let level_labels: Vec<String> = levels.iter().map(|level| chart.language.figure(level)).collect();
    let by_index: Vec<f64> = (0..table.rows.len()).map(|row| row as f64).collect();
    let (positions, half_a_bar) = chart.positions.as_ref().map_or((&by_index, 0.5), |positions| (positions, 0.0));
    let field = Field {
        left: measure.widest(level_labels.iter().map(String::as_str), pen) + pen.size * 0.6,
        right: room.width - pen.size * 1.2,
        top: pen.size * 0.7,
        bottom: drawing.height - 2.4 * pen.line_height(),
        low: positions.iter().copied().fold(f64::MAX, f64::min) - half_a_bar,
        high: positions.iter().copied().fold(f64::MIN, f64::max) + half_a_bar,
        floor,
        ceiling,
    };

    for (level, label) in levels.iter().zip(&level_labels) {
        field.level(level.value, Ink::Grid, &mut drawing);
        drawing.label((field.left - pen.size * 0.4, field.y(level.value)), label, muted, Align::End);
    }
    if table.shaded {
        field.level(50.0, Ink::Muted, &mut drawing);
    }
    for (position, label) in marks(chart, &field, room) {
        let x = field.x(position);
        drawing.rule((x, field.top), (x, field.bottom + pen.size * 0.25), 0.5, Ink::Grid);
        drawing.label((x, field.bottom + pen.line_height() * 0.75), &label, muted, Align::Middle);
    }
    drawing.rule((field.left, field.y(0.0)), (field.right, field.y(0.0)), 0.7, Ink::Text);
    let below_the_middle = ((field.left + field.right) / 2.0, field.bottom + pen.line_height() * 1.85);
    drawing.label(below_the_middle, &chart.language.say(&table.row_axis), muted, Align::Middle);
    draw_series(chart, positions, &field, pen, &mut drawing);
    drawing
}
