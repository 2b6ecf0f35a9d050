//! The figures of a whole table.

use std::collections::BTreeMap;

use super::Figure;

/// The figures of a table, row by row. The rare extras are kept apart, so that a million cells stay small.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cells {
    pub(super) width: usize,
    pub(super) figures: Vec<Option<Figure>>,
    pub(super) fractions: BTreeMap<usize, String>,
    pub(super) margins: BTreeMap<usize, Figure>,
}

impl Cells {
    /// `source` gives the grid and the cell that each new cell is a copy of.
    pub fn gathered<'a>(
        rows: usize,
        columns: usize,
        source: impl Fn(usize, usize) -> Option<(&'a Self, usize, usize)>,
    ) -> Self {
        let mut grid = Self { width: columns, figures: vec![None; rows * columns], ..Self::default() };
        for cell in 0..rows * columns {
            let Some((from, row, column)) = source(cell / columns, cell % columns) else { continue };
            grid.figures[cell] = from.get(row, column);
            grid.fractions.extend(from.fraction(row, column).map(|fraction| (cell, fraction.to_owned())));
            grid.margins.extend(from.margin(row, column).map(|margin| (cell, margin)));
        }
        grid
    }

    pub fn get(&self, row: usize, column: usize) -> Option<Figure> {
        self.figures[row * self.width + column]
    }

    pub fn row(&self, row: usize) -> &[Option<Figure>] {
        &self.figures[row * self.width..][..self.width]
    }

    pub fn fraction(&self, row: usize, column: usize) -> Option<&str> {
        self.fractions.get(&(row * self.width + column)).map(String::as_str)
    }

    /// The 95 % half-width of a sampled figure.
    pub fn margin(&self, row: usize, column: usize) -> Option<Figure> {
        self.margins.get(&(row * self.width + column)).copied()
    }

    pub fn is_sampled(&self) -> bool {
        !self.margins.is_empty()
    }

    pub fn has_gaps(&self) -> bool {
        self.figures.contains(&None)
    }

    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().flatten()
    }
}
