//! The figures of a table that a chart draws as curves or bars.

use crate::engine::figure::Figure;
use crate::engine::render::drawing::{Ink, SERIES};
use crate::engine::render::language::Language;
use crate::engine::table::Table;

/// Each series has a dash of its own as well as a colour, for grey print.
pub(super) const DASHES: [&[f32]; SERIES.len()] =
    [&[], &[3.5, 1.5], &[1.0, 1.2], &[5.0, 1.3, 1.0, 1.3], &[7.0, 2.0], &[2.0, 2.5]];

/// The columns of a table that are drawn, each as one curve or as one colour of bars.
pub(super) struct SeriesSet<'a> {
    pub table: &'a Table,
    pub language: &'a Language,
    /// The table's column for each series. A map has none.
    pub columns: Vec<usize>,
    /// Each row's position on the horizontal axis, if the rows are numbers and so give curves.
    pub positions: Option<Vec<f64>>,
}

/// Returns a figure's value on a chart's axis, where a chance counts in percent.
pub(super) fn height_of(figure: Figure) -> f64 {
    if figure.percent { figure.value * 100.0 } else { figure.value }
}

impl SeriesSet<'_> {
    /// Returns a row's figures, each with the number of its series.
    pub fn figures(&self, row: usize) -> impl Iterator<Item = (usize, Figure)> {
        let columns = self.columns.iter().enumerate();
        columns.filter_map(move |(series, &column)| Some((series, self.table.cells.get(row, column)?)))
    }

    /// Returns the least and the greatest figure, with 0 between them.
    pub fn span(&self) -> (f64, f64) {
        let heights = (0..self.table.rows.len()).flat_map(|row| self.figures(row)).map(|(_, figure)| height_of(figure));
        heights.fold((0.0, 1e-3), |(low, high), height| (height.min(low), height.max(high)))
    }

    pub fn bar_ink(&self, row: usize, series: usize) -> Ink {
        Ink::Series(series + usize::from(self.table.rows[row].setback))
    }
}
