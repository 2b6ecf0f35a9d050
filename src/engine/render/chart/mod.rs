//! Charts, drawn from a table: curves over rows that are numbers, bars for the rest, and maps.

mod bars;
mod geometry;
mod legend;
pub(crate) mod map;
mod plot;
#[cfg(test)]
mod tests;

use super::drawing::{Drawing, Face, Ink, Pen, SERIES};
use super::language::Language;
use super::measure::Measure;
use crate::engine::fault::{Checked, Place};
use crate::engine::figure::Figure;
use crate::engine::table::{Advance, Plot, Table};

/// Each series has a dash of its own as well as a colour, for grey print.
const DASHES: [&[f32]; SERIES.len()] = [&[], &[3.5, 1.5], &[1.0, 1.2], &[5.0, 1.3, 1.0, 1.3], &[7.0, 2.0], &[2.0, 2.5]];
/// Bars with a label each. More rows than this stand side by side, with only some labelled.
const MOST_BARS: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub width: f32,
    /// A wish: labelled bars take at least the room they need.
    pub height: f32,
    pub type_size: f32,
}

impl Room {
    pub const WIDE_SCREEN: Self = Self { width: 680.0, height: 380.0, type_size: 14.0 };
    pub const PHONE: Self = Self { width: 328.0, height: 300.0, type_size: 12.0 };

    fn pen(self) -> Pen {
        Pen::new(Face::Regular, self.type_size, Ink::Text)
    }
}

pub(crate) struct Chart<'a> {
    pub table: &'a Table,
    language: &'a Language,
    /// The columns that are drawn.
    series: Vec<usize>,
    /// Where each row stands, if the rows are numbers.
    positions: Option<Vec<f64>>,
}

fn height_of(figure: Figure) -> f64 {
    if figure.percent { figure.value * 100.0 } else { figure.value }
}

/// That of the first row that is likelier to succeed than not, or else of the last.
fn shown_advance(table: &Table) -> Option<&Advance> {
    let is_unlikely =
        |row: &usize| table.cells.row(*row).last().copied().flatten().is_some_and(|own| own.percent && own.value < 0.5);
    let mut rows = (0..table.rows.len()).filter(|row| table.rows[*row].advance.is_some());
    let row = rows.clone().find(|row| !is_unlikely(row)).or(rows.next_back())?;
    table.rows[row].advance.as_deref()
}

impl<'a> Chart<'a> {
    pub fn new(table: &'a Table, language: &'a Language, place: &Place) -> Checked<Self> {
        const HELP: &str = "show it as a table, or chart a smaller one";
        if table.plot == Plot::Map && shown_advance(table).is_some() {
            return Ok(Self { table, language, series: Vec::new(), positions: None });
        }
        let positions: Option<Vec<f64>> = table.rows.iter().map(|row| row.position).collect();
        let positions = positions.filter(|positions| table.plot == Plot::Columns && positions.len() > 1);
        let columns = if table.plot == Plot::Bars { 1 } else { table.columns.len() };
        let shown = columns.min(SERIES.len());
        let has_groups_of_bars = positions.is_none() && columns > 1;
        if has_groups_of_bars && (columns > shown || table.rows.len() * columns > 2 * MOST_BARS) {
            return place.fault(format!("`{}` has too many cells for a bar chart", table.id)).refuse(HELP);
        }
        if table.plot == Plot::None || table.rows.is_empty() {
            return place.fault(format!("a `{}` table has no chart", table.kind)).refuse(HELP);
        }
        // Of too many columns, the first, the last and some evenly between are drawn.
        let series = (0..shown).map(|at| at * (columns - 1) / (shown - 1).max(1)).collect();
        Ok(Self { table, language, series, positions })
    }

    /// What its figures count in. A map's caption says that itself.
    pub fn measure(&self) -> String {
        if self.series.is_empty() { String::new() } else { self.language.say(&self.table.measure) }
    }

    pub fn draw(&self, room: Room, measure: &dyn Measure) -> Drawing {
        if let Some(advance) = shown_advance(self.table).filter(|_| self.table.plot == Plot::Map) {
            return map::draw(advance, self.language, room, measure);
        }
        let mut drawing = legend::draw(self, room, measure);
        let rest = Room { height: room.height - drawing.height, ..room };
        let is_labelled = self.positions.is_none() && self.table.rows.len() <= MOST_BARS;
        drawing.append(if is_labelled { bars::draw(self, rest, measure) } else { plot::draw(self, rest, measure) });
        drawing
    }

    /// A row's figures, each with the number of its series.
    fn figures(&self, row: usize) -> impl Iterator<Item = (usize, Figure)> {
        self.series
            .iter()
            .enumerate()
            .filter_map(move |(series, &column)| Some((series, self.table.cells.get(row, column)?)))
    }

    /// The least and the greatest figure, with 0 between them.
    fn span(&self) -> (f64, f64) {
        let heights = (0..self.table.rows.len()).flat_map(|row| self.figures(row)).map(|(_, figure)| height_of(figure));
        heights.fold((0.0, 1e-3), |(low, high), height| (height.min(low), height.max(high)))
    }

    fn bar_ink(&self, row: usize, series: usize) -> Ink {
        Ink::Series(series + usize::from(self.table.rows[row].setback))
    }
}
