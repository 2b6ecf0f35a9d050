//! The figures of a whole table.

use std::collections::{BTreeMap, BTreeSet};

use super::{Figure, Style};

/// One figure, with the fraction or the margin that a table may give beside it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Cell {
    pub figure: Figure,
    /// The exact value, if the style asks for it and the figure is not sampled.
    pub fraction: Option<String>,
    /// The 95 % half-width, if the figure is sampled.
    pub margin: Option<Figure>,
}

impl Cell {
    /// Returns the cell of a whole number, such as a number of armies.
    pub fn count(count: impl Into<i64>, style: Style) -> Self {
        let count = count.into();
        let fraction = style.wants_fractions().then(|| count.to_string());
        Self { figure: Figure::fixed(count, 0), fraction, margin: None }
    }
}

/// The figures of a table, row by row. The rare extras are kept apart, so that a million cells stay small.
#[derive(Debug, Clone, Default)]
pub(crate) struct Cells {
    pub(super) width: usize,
    pub(super) figures: Vec<Option<Figure>>,
    pub(super) fractions: BTreeMap<usize, String>,
    pub(super) margins: BTreeMap<usize, Figure>,
    /// These cells of a difference are empty because only one of its two tables has a figure there.
    pub(super) one_sided: BTreeSet<usize>,
}

impl Cells {
    /// Lays `cells` out row by row, `width` to a row. `None` leaves a cell empty.
    pub fn from_rows<'a>(width: usize, cells: impl IntoIterator<Item = Option<&'a Cell>>) -> Self {
        let mut all = Self { width, ..Self::default() };
        for (position, cell) in cells.into_iter().enumerate() {
            all.figures.push(cell.map(|cell| cell.figure));
            let Some(Cell { fraction, margin, .. }) = cell else { continue };
            all.fractions.extend(fraction.clone().map(|fraction| (position, fraction)));
            all.margins.extend(margin.map(|margin| (position, margin)));
        }
        all
    }

    /// Returns a figure with its fraction and its margin.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        let figure = self.get(row, column)?;
        let fraction = self.fraction(row, column).map(str::to_owned);
        Some(Cell { figure, fraction, margin: self.margin(row, column) })
    }

    /// Returns cells that are copies of others. `source` gives the grid and the cell that each new cell is a copy of.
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
            if from.one_sided.contains(&(row * from.width + column)) {
                grid.one_sided.insert(cell);
            }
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

    /// Returns the 95 % half-width of a sampled figure.
    pub fn margin(&self, row: usize, column: usize) -> Option<Figure> {
        self.margins.get(&(row * self.width + column)).copied()
    }

    /// Returns whether a cell of a difference shows one: it does not print as zero, or only one side has a figure.
    pub fn differs(&self, row: usize, column: usize) -> bool {
        match self.get(row, column) {
            Some(figure) => figure.digits != 0,
            None => self.one_sided.contains(&(row * self.width + column)),
        }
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
