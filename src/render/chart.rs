//! Charts, drawn from a table: curves over rows that are numbers, and bars for the rest.

use super::drawing::{Align, Drawing, Face, Ink, Pen, SERIES, Shape};
use super::language::Language;
use super::typeset::Typesetter;
use crate::fault::{Checked, Place};
use crate::table::{Figure, Plot, Table};

/// Each series has a dash of its own as well as a colour, for grey print.
const DASHES: [&[f32]; SERIES.len()] = [&[], &[3.5, 1.5], &[1.0, 1.2], &[5.0, 1.3, 1.0, 1.3], &[7.0, 2.0], &[2.0, 2.5]];
/// Bars with a label each. More rows than this stand side by side, with only some labelled.
const MOST_BARS: usize = 40;

pub(crate) struct Chart<'a> {
    table: &'a Table,
    language: &'a Language,
    /// The columns that are drawn.
    series: Vec<usize>,
    /// Where each row stands, if the rows are numbers.
    positions: Option<Vec<f64>>,
}

/// Round values from `low` to `high`, at most about `count`.
fn ticks(low: f64, high: f64, count: f64) -> Vec<Figure> {
    let steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.into_iter().find(|&step| (high - low) * 1000.0 / step as f64 <= count).unwrap_or(i64::MAX);
    let spare = (0..=3).rev().find(|&zeros| step % 10_i64.pow(zeros) == 0).unwrap_or(0);
    let index = |value: f64| value * 1000.0 / step as f64;
    ((index(low) - 1e-9).ceil() as i64..=(index(high) + 1e-9).floor() as i64)
        .map(|at| Figure::fixed(at * step / 10_i64.pow(spare), 3 - spare as u8))
        .collect()
}

fn height_of(figure: Figure) -> f64 {
    if figure.percent { figure.value * 100.0 } else { figure.value }
}

impl<'a> Chart<'a> {
    pub fn new(table: &'a Table, language: &'a Language, place: &Place) -> Checked<Self> {
        let positions: Option<Vec<f64>> =
            table.rows.iter().map(|row| row.key.parse().ok().filter(|at: &f64| at.abs() < 1e9)).collect();
        let positions = positions.filter(|positions| table.plot == Plot::Columns && positions.len() > 1);
        let columns = if table.plot == Plot::Bars { 1 } else { table.columns.len() };
        let shown = columns.min(SERIES.len());
        let series: Vec<usize> = (0..shown).map(|at| at * (columns - 1) / (shown - 1).max(1)).collect();
        let too_many =
            positions.is_none() && columns > 1 && (columns > shown || table.rows.len() * columns > 2 * MOST_BARS);
        if table.plot == Plot::None || table.rows.is_empty() || too_many {
            let cause = if too_many {
                format!("`{}` has too many cells for a bar chart", table.id)
            } else {
                format!("a `{}` table has no chart", table.kind)
            };
            return Err(place.fault(cause).help("show it as a table, or chart a smaller one").into());
        }
        Ok(Self { table, language, series, positions })
    }

    /// `height` is a wish: labelled bars take at least the room they need.
    pub fn draw(&self, (width, height): (f32, f32), size: f32, typesetter: &Typesetter<'_>) -> Drawing {
        let pen = Pen::new(Face::Regular, size, Ink::Text);
        let mut drawing = self.legend(width, pen, typesetter);
        let room = (width, height - drawing.height);
        let labelled = self.positions.is_none() && self.table.rows.len() <= MOST_BARS;
        drawing.append(if labelled { self.bars(room, pen, typesetter) } else { self.plot(room, pen, typesetter) });
        drawing
    }

    fn highest(&self) -> f64 {
        let figures = (0..self.table.rows.len())
            .flat_map(|row| self.series.iter().filter_map(move |&column| self.table.cells.get(row, column)));
        figures.map(height_of).fold(1e-3, f64::max)
    }

    fn legend(&self, width: f32, pen: Pen, typesetter: &Typesetter<'_>) -> Drawing {
        let mut legend = Drawing::new(width, 0.0);
        if self.series.len() < 2 {
            return legend;
        }
        let (line, sample) = (pen.line_height() * 1.15, pen.size * 2.2);
        let axis = self.language.say(&self.table.column_axis);
        legend.label((0.0, line / 2.0), &axis, Pen { ink: Ink::Muted, ..pen }, Align::Start);
        let (mut x, mut y) = (if axis.is_empty() { 0.0 } else { typesetter.width(&axis, pen) + pen.size }, line / 2.0);
        for (series, &column) in self.series.iter().enumerate() {
            let label = self.language.label(&self.table.columns[column]);
            let own = sample + pen.size * 0.4 + typesetter.width(&label, pen);
            if x > 0.0 && x + own > width {
                (x, y) = (0.0, y + line);
            }
            let (thickness, dashes) =
                if self.positions.is_some() { (pen.size * 0.15, DASHES[series]) } else { (pen.size * 0.7, DASHES[0]) };
            legend.shapes.push(Shape::Line {
                points: vec![(x, y), (x + sample, y)],
                width: thickness,
                ink: Ink::Series(series),
                dashes,
            });
            legend.label((x + sample + pen.size * 0.4, y), &label, pen, Align::Start);
            x += own + pen.size;
        }
        legend.height = y + line * 0.6;
        legend
    }

    fn bar_ink(&self, row: usize, series: usize) -> Ink {
        Ink::Series(series + usize::from(self.table.rows[row].setback))
    }

    fn bars(&self, (width, height): (f32, f32), pen: Pen, typesetter: &Typesetter<'_>) -> Drawing {
        let table = self.table;
        let labels: Vec<String> = table.rows.iter().map(|row| self.language.label(row)).collect();
        let label_width = typesetter.widest(labels.iter().map(String::as_str), pen).min(width * 0.55);
        let labels: Vec<Vec<String>> = labels.iter().map(|label| typesetter.wrap(label, pen, label_width)).collect();
        let lines = labels.iter().map(Vec::len).max().unwrap_or(1).max(self.series.len()) as f32;
        let natural = (lines + 0.25) * pen.line_height();
        let pitch = (height / labels.len() as f32).clamp(natural, natural * 1.35);
        let left = label_width + pen.size * 0.8;
        let scale = f64::from(width - left - pen.size * 3.6) / self.highest();
        let mut drawing = Drawing::new(width, pitch * labels.len() as f32);
        for (row, label) in labels.iter().enumerate() {
            let middle = (row as f32 + 0.5) * pitch;
            let stacked =
                |index: usize, count: usize, step: f32| middle + (index as f32 - (count - 1) as f32 / 2.0) * step;
            for (index, line) in label.iter().enumerate() {
                drawing.label(
                    (left - pen.size * 0.6, stacked(index, label.len(), pen.line_height())),
                    line,
                    pen,
                    Align::End,
                );
            }
            for (series, figure) in self
                .series
                .iter()
                .enumerate()
                .filter_map(|(series, &column)| Some((series, table.cells.get(row, column)?)))
            {
                let (y, length) = (
                    stacked(series, self.series.len(), pen.line_height()),
                    (height_of(figure).max(0.0) * scale) as f32,
                );
                drawing.fill((left, y - pen.size * 0.5), (length.max(0.3), pen.size), self.bar_ink(row, series));
                drawing.label((left + length + pen.size * 0.4, y), &self.language.figure(&figure), pen, Align::Start);
            }
        }
        drawing.rule((left, 0.0), (left, drawing.height), 0.6, Ink::Muted);
        drawing
    }

    /// Curves, or many bars side by side, between two axes.
    fn plot(&self, (width, height): (f32, f32), pen: Pen, typesetter: &Typesetter<'_>) -> Drawing {
        let (table, muted) = (self.table, Pen { ink: Ink::Muted, ..pen });
        let mut drawing = Drawing::new(width, height.max(pen.size * 10.0));
        let ceiling = if table.shaded { 100.0 } else { self.highest() * 1.05 };
        let levels = ticks(0.0, ceiling, if drawing.height > pen.size * 22.0 { 10.0 } else { 6.0 });
        let level_labels: Vec<String> = levels.iter().map(|level| self.language.figure(level)).collect();
        let left = typesetter.widest(level_labels.iter().map(String::as_str), pen) + pen.size * 0.6;
        let (right, top, bottom) = (width - pen.size * 1.2, pen.size * 0.7, drawing.height - 2.4 * pen.line_height());
        let y = |value: f64| bottom - (value / ceiling) as f32 * (bottom - top);
        for (level, label) in levels.iter().zip(&level_labels) {
            drawing.rule((left, y(level.value)), (right, y(level.value)), 0.5, Ink::Grid);
            drawing.label((left - pen.size * 0.4, y(level.value)), label, muted, Align::End);
        }
        if table.shaded {
            drawing.rule((left, y(50.0)), (right, y(50.0)), 0.5, Ink::Muted);
        }

        let by_index: Vec<f64> = (0..table.rows.len()).map(|row| row as f64).collect();
        let positions = self.positions.as_ref().unwrap_or(&by_index);
        let margin = if self.positions.is_some() { 0.0 } else { 0.5 };
        let (low, high) = positions
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at - margin), high.max(at + margin)));
        let x = |at: f64| left + ((at - low) / (high - low).max(1e-9)) as f32 * (right - left);
        let room = f64::from(width / pen.size);
        let marks: Vec<(f64, String)> = match self.positions {
            Some(_) => {
                let most = if positions.iter().all(|at| at.fract() == 0.0) { high - low } else { f64::MAX };
                ticks(low, high, (room / 3.5).min(most))
                    .iter()
                    .map(|tick| (tick.value, self.language.figure(tick)))
                    .collect()
            }
            None => {
                let step = (table.rows.len() as f64 * 7.0 / room) as usize + 1;
                (step / 2..table.rows.len() - step / 2)
                    .step_by(step)
                    .map(|row| (row as f64, self.language.say(&table.rows[row].label)))
                    .collect()
            }
        };
        for (at, label) in marks {
            drawing.rule((x(at), top), (x(at), bottom + pen.size * 0.25), 0.5, Ink::Grid);
            drawing.label((x(at), bottom + pen.line_height() * 0.75), &label, muted, Align::Middle);
        }
        drawing.rule((left, bottom), (right, bottom), 0.7, Ink::Text);
        drawing.label(
            ((left + right) / 2.0, bottom + pen.line_height() * 1.85),
            &self.language.say(&table.row_axis),
            muted,
            Align::Middle,
        );

        let mut rows: Vec<usize> = (0..table.rows.len()).collect();
        rows.sort_by(|&a, &b| positions[a].total_cmp(&positions[b]));
        for (series, &column) in self.series.iter().enumerate() {
            let points = rows
                .iter()
                .filter_map(|&row| Some((row, (x(positions[row]), y(height_of(table.cells.get(row, column)?))))));
            if self.positions.is_some() {
                let points = points.map(|(_, point)| point).collect();
                drawing.shapes.push(Shape::Line {
                    points,
                    width: pen.size * 0.15,
                    ink: Ink::Series(series),
                    dashes: DASHES[series],
                });
            } else {
                let thickness = (x(1.0) - x(0.0)) * 0.85;
                points.for_each(|(row, (x, y))| {
                    drawing.fill((x - thickness / 2.0, y), (thickness, bottom - y), self.bar_ink(row, series))
                });
            }
        }
        drawing
    }
}
