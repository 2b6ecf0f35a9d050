//! Charts, drawn from a table: curves over rows that are numbers, bars for the rest, and maps.

mod bars;
mod geometry;
mod legend;
pub(crate) mod map;
mod plot;
mod room;
mod series;
#[cfg(test)]
mod tests;
mod viewport;

pub(crate) use self::room::ChartSize;
use self::series::SeriesSet;
pub(crate) use self::viewport::room_for;
use super::drawing::{Drawing, SERIES};
use super::language::Language;
use super::measure::Measure;
use crate::engine::fault::{Checked, Place};
use crate::engine::table::{Advance, Plot, Table};

/// The most bars that get a label each. More rows than this stand side by side, with only some labelled.
const MOST_BARS: usize = 40;

/// A table that has been checked to fit a chart, and can be drawn at any size.
pub(crate) struct Chart<'a> {
    pub table: &'a Table,
    series: SeriesSet<'a>,
}

/// Returns the route that a map shows: that of the first row that is likelier to succeed than not, or else of the last.
fn shown_advance(table: &Table) -> Option<&Advance> {
    let is_unlikely =
        |row: &usize| table.cells.row(*row).last().copied().flatten().is_some_and(|own| own.percent && own.value < 0.5);
    let mut rows = (0..table.rows.len()).filter(|row| table.rows[*row].advance.is_some());
    let row = rows.clone().find(|row| !is_unlikely(row)).or(rows.next_back())?;
    table.rows[row].advance.as_deref()
}

impl<'a> Chart<'a> {
    /// Picks what is drawn of a table, or refuses at `place` if it has no chart.
    pub fn new(table: &'a Table, language: &'a Language, place: &Place) -> Checked<Self> {
        const HELP: &str = "show it as a table, or chart a smaller one";
        if table.plot == Plot::Map && shown_advance(table).is_some() {
            return Ok(Self { table, series: SeriesSet { table, language, columns: Vec::new(), positions: None } });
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
        let columns = (0..shown).map(|at| at * (columns - 1) / (shown - 1).max(1)).collect();
        Ok(Self { table, series: SeriesSet { table, language, columns, positions } })
    }

    /// Returns the unit that the figures count in. It is empty for a map, whose caption says that itself.
    pub fn measure(&self) -> String {
        if self.series.columns.is_empty() { String::new() } else { self.series.language.say(&self.table.measure) }
    }

    pub fn draw(&self, room: ChartSize, measure: &dyn Measure) -> Drawing {
        if let Some(advance) = shown_advance(self.table).filter(|_| self.table.plot == Plot::Map) {
            return map::draw(advance, self.series.language, room, measure);
        }
        let mut drawing = legend::draw(&self.series, room, measure);
        let rest = ChartSize { height: room.height - drawing.height, ..room };
        let is_labelled = self.series.positions.is_none() && self.table.rows.len() <= MOST_BARS;
        drawing.append(if is_labelled {
            bars::draw(&self.series, rest, measure)
        } else {
            plot::draw(&self.series, rest, measure)
        });
        drawing
    }
}
