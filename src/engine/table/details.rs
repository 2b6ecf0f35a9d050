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

/// The addresses that open each cell's case in a calculator. A cell's query joins the table's, its row's and its column's.
#[derive(Debug, Clone)]
pub(crate) struct Cases {
    /// The kind whose calculator takes them.
    pub kind: &'static str,
    pub shared: String,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
}

/// What a page shows when a reader picks a cell of a table: further figures, why it is empty, and a link to its case.
#[derive(Debug, Clone, Default)]
pub(crate) struct Details {
    pub layers: Vec<Layer>,
    pub gaps: Option<Gaps>,
    pub cases: Option<Cases>,
}
