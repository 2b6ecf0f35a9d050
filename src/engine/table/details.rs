//! What lies behind a table's cells, for a reader who picks one.

use super::{Grid, Inputs, Text};

/// One further figure for every cell. Where it is empty, it is not shown.
#[derive(Debug, Clone)]
pub(crate) struct Layer {
    /// The heading that it shares with its neighbours.
    pub group: Text,
    pub label: Text,
    pub cells: Grid,
}

/// Why cells are empty.
#[derive(Debug, Clone)]
pub(crate) struct Gaps {
    pub reasons: Vec<Text>,
    /// Positions among the reasons.
    pub cells: Grid,
}

/// A cell's own case is that of the table, its row and its column together.
#[derive(Debug, Clone)]
pub(crate) struct Cases {
    /// The kind whose calculator takes them.
    pub kind: &'static str,
    pub shared: Inputs,
    pub rows: Vec<Inputs>,
    pub columns: Vec<Inputs>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Details {
    pub layers: Vec<Layer>,
    pub gaps: Option<Gaps>,
    pub cases: Option<Cases>,
}
