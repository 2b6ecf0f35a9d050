//! Curves, or many bars side by side, between two axes.

use super::room::ChartSize;
use super::series::{DASHES, SeriesSet, height_of};
use crate::engine::figure::Figure;
use crate::engine::render::drawing::{Align, Drawing, Ink, Shape, TextStyle};
use crate::engine::render::measure::Measure;

/// Returns at most about `count` round values from `low` to `high`.
pub(super) fn ticks(low: f64, high: f64, count: f64) -> Vec<Figure> {
    // Steps are in thousandths.
    let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|&step| (high - low) * 1000.0 / step as f64 <= count).unwrap_or(i64::MAX);
    let spare_zeros = (0..=3).rev().find(|&zeros| step % 10_i64.pow(zeros) == 0).unwrap_or(0);
    let in_steps = |value: f64| value * 1000.0 / step as f64;
    let (first, last) = ((in_steps(low) - 1e-9).ceil() as i64, (in_steps(high) + 1e-9).floor() as i64);
    (first..=last).map(|at| Figure::fixed(at * step / 10_i64.pow(spare_zeros), 3 - spare_zeros as u8)).collect()
}

/// The rectangle between a chart's axes, and the values at its edges. It turns values into positions in the drawing.
struct PlotArea {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
    x_min: f64,
    x_max: f64,
    y_min: f64,
    y_max: f64,
}

impl PlotArea {
    fn x(&self, position: f64) -> f32 {
        self.left + ((position - self.x_min) / (self.x_max - self.x_min).max(1e-9)) as f32 * (self.right - self.left)
    }

    fn y(&self, value: f64) -> f32 {
        self.bottom - ((value - self.y_min) / (self.y_max - self.y_min)) as f32 * (self.bottom - self.top)
    }

    fn draw_horizontal(&self, value: f64, ink: Ink, drawing: &mut Drawing) {
        drawing.rule((self.left, self.y(value)), (self.right, self.y(value)), 0.5, ink);
    }
}

/// Returns the labels along the lower axis, each with its position.
fn x_labels(chart: &SeriesSet<'_>, area: &PlotArea, room: ChartSize) -> Vec<(f64, String)> {
    let (ems, rows) = (f64::from(room.width / room.type_size), &chart.table.rows);
    let Some(positions) = &chart.positions else {
        let step = (rows.len() as f64 * 7.0 / ems) as usize + 1;
        let labelled = (step / 2..rows.len() - step / 2).step_by(step);
        return labelled.map(|row| (row as f64, chart.language.say(&rows[row].label))).collect();
    };
    let are_whole = positions.iter().all(|position| position.fract() == 0.0);
    let most = if are_whole { area.x_max - area.x_min } else { f64::MAX };
    let ticks = ticks(area.x_min, area.x_max, (ems / 3.5).min(most));
    ticks.iter().map(|tick| (tick.value, chart.language.figure(tick))).collect()
}

fn draw_series(chart: &SeriesSet<'_>, positions: &[f64], area: &PlotArea, pen: TextStyle, drawing: &mut Drawing) {
    let mut rows: Vec<usize> = (0..positions.len()).collect();
    rows.sort_by(|&a, &b| positions[a].total_cmp(&positions[b]));
    for (series, &column) in chart.columns.iter().enumerate() {
        let point = |row: usize| Some((area.x(positions[row]), area.y(height_of(chart.table.cells.get(row, column)?))));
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
        let thickness = (area.x(1.0) - area.x(0.0)) * 0.85;
        for (row, (x, y)) in rows.iter().filter_map(|&row| Some((row, point(row)?))) {
            drawing.fill(
                (x - thickness / 2.0, y.min(area.y(0.0))),
                (thickness, (area.y(0.0) - y).abs()),
                chart.bar_ink(row, series),
            );
        }
    }
}

pub(super) fn draw(chart: &SeriesSet<'_>, room: ChartSize, measure: &dyn Measure) -> Drawing {
    let (table, pen) = (chart.table, room.pen());
    let muted = TextStyle { ink: Ink::Muted, ..pen };
    let mut drawing = Drawing::new(room.width, room.height.max(pen.size * 10.0));
    let (lowest, highest) = chart.span();
    let (y_min, y_max) = if table.shaded { (0.0, 100.0) } else { (lowest * 1.05, highest * 1.05) };
    let y_ticks = ticks(y_min, y_max, if drawing.height > pen.size * 22.0 { 10.0 } else { 6.0 });
    let y_labels: Vec<String> = y_ticks.iter().map(|tick| chart.language.figure(tick)).collect();
    let by_index: Vec<f64> = (0..table.rows.len()).map(|row| row as f64).collect();
    let (positions, half_a_bar) = chart.positions.as_ref().map_or((&by_index, 0.5), |positions| (positions, 0.0));
    let area = PlotArea {
        left: measure.widest(y_labels.iter().map(String::as_str), pen) + pen.size * 0.6,
        right: room.width - pen.size * 1.2,
        top: pen.size * 0.7,
        bottom: drawing.height - 2.4 * pen.line_height(),
        x_min: positions.iter().copied().fold(f64::MAX, f64::min) - half_a_bar,
        x_max: positions.iter().copied().fold(f64::MIN, f64::max) + half_a_bar,
        y_min,
        y_max,
    };

    for (tick, label) in y_ticks.iter().zip(&y_labels) {
        area.draw_horizontal(tick.value, Ink::Grid, &mut drawing);
        drawing.label((area.left - pen.size * 0.4, area.y(tick.value)), label, muted, Align::End);
    }
    if table.shaded {
        area.draw_horizontal(50.0, Ink::Muted, &mut drawing);
    }
    for (position, label) in x_labels(chart, &area, room) {
        let x = area.x(position);
        drawing.rule((x, area.top), (x, area.bottom + pen.size * 0.25), 0.5, Ink::Grid);
        drawing.label((x, area.bottom + pen.line_height() * 0.75), &label, muted, Align::Middle);
    }
    drawing.rule((area.left, area.y(0.0)), (area.right, area.y(0.0)), 0.7, Ink::Text);
    let below_the_middle = ((area.left + area.right) / 2.0, area.bottom + pen.line_height() * 1.85);
    drawing.label(below_the_middle, &chart.language.say(&table.row_axis), muted, Align::Middle);
    draw_series(chart, positions, &area, pen, &mut drawing);
    drawing
}
