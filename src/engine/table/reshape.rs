//! Tables sliced and turned.

use super::{Cases, Details, Gaps, Layer, Plot, SAMPLING_TOPIC, Table, Text, word};
use crate::engine::figure::Cells;

fn picked<T: Clone>(all: &[T], positions: &[usize]) -> Vec<T> {
    positions.iter().map(|&at| all[at].clone()).collect()
}

impl Details {
    fn map(self, grid: impl Fn(&Cells) -> Cells, cases: impl FnOnce(Cases) -> Cases) -> Self {
        Self {
            layers: self.layers.into_iter().map(|layer| Layer { cells: grid(&layer.cells), ..layer }).collect(),
            gaps: self.gaps.map(|gaps| Gaps { cells: grid(&gaps.cells), ..gaps }),
            cases: self.cases.map(cases),
        }
    }
}

impl Cases {
    pub fn transposed(self) -> Self {
        let width = self.cells.first().map_or(0, Vec::len);
        let cells = (0..width).map(|column| self.cells.iter().map(|row| row[column].clone()).collect()).collect();
        Self { rows: self.columns, columns: self.rows, cells, ..self }
    }
}

impl Table {
    /// Only the rows and columns at these positions, in this order. A note goes with the column, the margins or the
    /// empty cells that it is about.
    pub fn sliced(self, rows: &[usize], columns: &[usize]) -> Self {
        let slice = |grid: &Cells| {
            Cells::gathered(rows.len(), columns.len(), |row, column| Some((grid, rows[row], columns[column])))
        };
        let cases = |cases: Cases| Cases {
            rows: picked(&cases.rows, rows),
            columns: picked(&cases.columns, columns),
            cells: rows.iter().filter_map(|&row| Some(picked(cases.cells.get(row)?, columns))).collect(),
            ..cases
        };
        let is_gone = |key: &str| {
            self.columns.iter().position(|column| column.key == key).is_some_and(|at| !columns.contains(&at))
        };
        let cells = slice(&self.cells);
        // A table with no row left needs its reason most.
        let has_gaps = cells.has_gaps() || rows.is_empty();
        let has_unmatched = rows.iter().any(|&row| self.rows[row].is_unmatched)
            || columns.iter().any(|&column| self.columns[column].is_unmatched);
        let still_holds = |note: &&Text| match note {
            Text::About(topic, _) if topic == SAMPLING_TOPIC => cells.is_sampled(),
            Text::About(column, _) => !is_gone(column),
            Text::OfGaps(_) => has_gaps,
            _ if note.topic() == Some("note.unmatched") => has_unmatched,
            _ => true,
        };
        Self {
            notes: self.notes.iter().filter(still_holds).cloned().collect(),
            conventions: self.conventions.iter().filter(still_holds).cloned().collect(),
            rows: picked(&self.rows, rows),
            columns: picked(&self.columns, columns),
            cells,
            details: self.details.map(slice, cases),
            ..self
        }
    }

    pub fn with_rows(self, rows: impl IntoIterator<Item = usize>) -> Self {
        let columns = Vec::from_iter(0..self.columns.len());
        self.sliced(&Vec::from_iter(rows), &columns)
    }

    /// Without the rows and columns that have no figure. With no figure at all, the columns stay.
    pub fn without_empty_lines(self) -> Self {
        let has_figure = |row: usize, column: usize| self.cells.get(row, column).is_some();
        let (all_rows, all_columns) = (0..self.rows.len(), 0..self.columns.len());
        let rows: Vec<usize> =
            all_rows.filter(|&row| all_columns.clone().any(|column| has_figure(row, column))).collect();
        let is_used = |column: &usize| rows.is_empty() || rows.iter().any(|&row| has_figure(row, *column));
        let columns: Vec<usize> = all_columns.filter(is_used).collect();
        self.sliced(&rows, &columns)
    }

    /// Returns a difference without the rows and columns in which nothing differs. Those that only one of its two
    /// tables has stay, but keep no others.
    pub fn without_unchanged_lines(mut self) -> Self {
        self.stresses_differences = true;
        let (all_rows, all_columns) = (0..self.rows.len(), 0..self.columns.len());
        let differs = |row: usize, column: usize| {
            !self.rows[row].is_unmatched && !self.columns[column].is_unmatched && self.cells.differs(row, column)
        };
        let keeps_row =
            |&row: &usize| self.rows[row].is_unmatched || all_columns.clone().any(|column| differs(row, column));
        let keeps_column =
            |&column: &usize| self.columns[column].is_unmatched || all_rows.clone().any(|row| differs(row, column));
        let rows: Vec<usize> = all_rows.clone().filter(keeps_row).collect();
        let columns: Vec<usize> = all_columns.clone().filter(keeps_column).collect();
        if rows.len() == all_rows.len() && columns.len() == all_columns.len() {
            return self;
        }
        let note = word(if rows.is_empty() && columns.is_empty() { "note.nothing_differs" } else { "note.unchanged" });
        let mut table = self.sliced(&rows, &columns);
        if table.columns.is_empty() {
            table.column_axis = Text::Empty;
        }
        if table.rows.is_empty() {
            table.row_axis = Text::Empty;
            table.notes.retain(|note| !note.is_of_gaps());
        }
        // The note on what is subtracted has to stay the last.
        table.notes.insert(0, note.premise());
        table
    }

    /// By one `column`, or else by the mean. Ties keep their order, and rows without a figure come last.
    pub fn sorted(self, column: Option<usize>, is_falling: bool) -> Self {
        // Equal figures may differ in their last bits.
        const RESOLUTION: f64 = 1e9;
        let rank = |row: usize| {
            let cells = self.cells.row(row);
            let cells = column.map_or(cells, |column| &cells[column..=column]);
            let values: Vec<f64> = cells.iter().flatten().map(|figure| figure.value).collect();
            let mean = (values.iter().sum::<f64>() / values.len() as f64 * RESOLUTION).round() as i128;
            (values.is_empty(), if is_falling { -mean } else { mean })
        };
        let mut rows = Vec::from_iter(0..self.rows.len());
        rows.sort_by_cached_key(|&row| rank(row));
        self.with_rows(rows)
    }

    pub fn transposed(self) -> Self {
        let (rows, columns) = (self.columns.len(), self.rows.len());
        let turn = |grid: &Cells| Cells::gathered(rows, columns, |row, column| Some((grid, column, row)));
        Self {
            rows: self.columns,
            columns: self.rows,
            row_axis: self.column_axis,
            column_axis: self.row_axis,
            cells: turn(&self.cells),
            details: self.details.map(turn, Cases::transposed),
            // Bars are of the first column and a map is of a row, and both are now something else.
            plot: if self.plot == Plot::Bars || self.plot == Plot::Map { Plot::Columns } else { self.plot },
            ..self
        }
    }
}
