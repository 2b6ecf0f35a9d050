//! What lies behind a table's cells, for a reader who picks one.

use super::Text;
use crate::engine::figure::Cells;

/// One further figure for every cell of a table, which is shown when that cell is picked and has a value.
#[derive(Debug, Clone)]
pub(crate) struct Layer {
    /// The heading that it shares with its neighbours.
    pub group: Text,
    pub label: Text,
    pub cells: Cells,
}

/// The reasons why cells of a table are empty, for a reader who picks one.
#[derive(Debug, Clone)]
pub(crate) struct Gaps {
    pub reasons: Vec<Text>,
    /// Positions among the reasons.
    pub cells: Cells,
}

/// The addresses that open each cell's case in a calculator. A cell's query joins the table's, its row's, its column's
/// and its own.
#[derive(Debug, Clone)]
pub(crate) struct Cases {
    /// The kind whose calculator takes them.
    pub kind: &'static str,
    pub shared: String,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// By row and then by column. It is empty if rows and columns say all.
    pub cells: Vec<Vec<String>>,
}

/// Takes the parameters that all `queries` have out of each, and returns them as one query.
fn take_common(mut queries: Vec<&mut Vec<&str>>) -> String {
    let mut common = queries.first().map(|first| first.to_vec()).unwrap_or_default();
    common.retain(|parameter| queries.iter().all(|query| query.contains(parameter)));
    for query in &mut queries {
        query.retain(|parameter| !common.contains(parameter));
    }
    common.join("&")
}

impl Cases {
    /// Makes the cases of a table from each cell's whole query, by row. What cells have in common is stored once.
    pub fn of_cells(kind: &'static str, queries: &[Vec<String>]) -> Self {
        let mut cells: Vec<Vec<Vec<&str>>> = Vec::new();
        for row in queries {
            cells.push(row.iter().map(|query| query.split_terminator('&').collect()).collect());
        }
        let shared = take_common(cells.iter_mut().flatten().collect());
        let rows = cells.iter_mut().map(|row| take_common(row.iter_mut().collect())).collect();
        let width = cells.first().map_or(0, Vec::len);
        let columns = (0..width).map(|at| take_common(cells.iter_mut().map(|row| &mut row[at]).collect())).collect();
        if cells.iter().flatten().all(Vec::is_empty) {
            cells.clear();
        }
        let cells = cells.iter().map(|row| row.iter().map(|own| own.join("&")).collect()).collect();
        Self { kind, shared, rows, columns, cells }
    }

    /// Returns the whole query of one cell.
    pub fn query(&self, row: usize, column: usize) -> String {
        let own = self.cells.get(row).map_or("", |cells| &cells[column]);
        let parts = [&self.rows[row], &self.columns[column], own, &self.shared];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
    }
}

/// Says which parts of a table's [`Details`] are worked out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct WantedDetails {
    /// The further figures behind each cell, and the reasons for empty ones.
    pub layers: bool,
    /// The links from the cells to a calculator.
    pub cases: bool,
}

impl WantedDetails {
    pub const NONE: Self = Self { layers: false, cases: false };

    /// Returns the parts that either of the two wants.
    pub fn union(self, other: Self) -> Self {
        Self { layers: self.layers || other.layers, cases: self.cases || other.cases }
    }
}

/// What a page shows when a reader picks a cell of a table: further figures, why it is empty, and a link to its case.
#[derive(Debug, Clone, Default)]
pub(crate) struct Details {
    pub layers: Vec<Layer>,
    pub gaps: Option<Gaps>,
    pub cases: Option<Cases>,
}
