//! Declares the keys of a grid.

use crate::engine::input::syntax::keys::{Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, TEXT};
use crate::engine::input::syntax::{Fields, Node, fold};
use crate::engine::scenario::table_keys::KIND;
use crate::engine::table::Text;

/// A table is a grid if its `kind` is this.
pub(crate) const KIND_NAME: &str = "grid";
pub(crate) const ALL: Keys = &[&ROWS, &COLUMNS, &CELL, &PICK, &ROW_TITLE, &COLUMN_TITLE];

const VARIABLE: InContext = InContext(|| Shape::Named("variables"));
pub(super) const ROWS: Key<InContext> =
    Key::optional("rows", VARIABLE, "A variable with a value for each row, as in `{hp: [50, 100]}`");
pub(super) const COLUMNS: Key<InContext> =
    Key::optional("columns", VARIABLE, "A variable with a value for each column");
pub(crate) const CELL: Key<InContext> = Key::required(
    "cell",
    InContext(|| Shape::Named("table")),
    "The table to work out for each value. It uses the variables as `$name`",
);
pub(super) const PICK: Key<InContext> = Key::optional(
    "pick",
    InContext(|| Shape::Word),
    "Which figure to show if the table in `cell` has several, as in `win` or `last/cleared`",
);
pub(super) const ROW_TITLE: Key<Custom<Text>> = Key::optional("row_title", TEXT, "The heading over the rows");
pub(super) const COLUMN_TITLE: Key<Custom<Text>> = Key::optional("column_title", TEXT, "The heading over the columns");
/// The variables in these keys are filled in only when the grid's own are known.
pub(crate) const FILLED_LATER: [&str; 6] = ["each", "minus", ROWS.name, COLUMNS.name, CELL.name, PICK.name];

/// Returns whether a table has `kind: grid`.
pub(crate) fn is_grid(table: Fields<'_>) -> bool {
    KIND.node(table).and_then(Node::as_word).is_some_and(|kind| fold(kind) == KIND_NAME)
}
