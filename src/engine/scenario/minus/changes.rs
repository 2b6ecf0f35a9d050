//! Applies the changes under `minus` to the keys of a table, which gives the keys of its baseline.

use crate::engine::fault::Checked;
use crate::engine::input::expand::Scope;
use crate::engine::input::syntax::{Entry, Fields, Node, keys};
use crate::engine::scenario::grid::keys::{self as grid_keys, CELL, is_grid};
use crate::engine::scenario::table_keys::{KIND, presentation_key_names, style_key_names};

/// Returns the changes to a grid. Those of a `cell` that names no kind, and keys that only a cell can take, go into its
/// cell.
fn changes_of_grid(table: Fields<'_>, changes: Fields<'_>, scope: &Scope) -> Checked<Node> {
    let keys_of_grid: Vec<&str> = keys::names(grid_keys::ALL).chain(style_key_names()).collect();
    let (mut of_grid, mut of_cell): (Vec<Entry>, Vec<Entry>) =
        changes.entries.iter().cloned().partition(|change| change.is_any(&keys_of_grid));
    let mut cell = scope.resolve(CELL.needed_node(table)?)?;
    if let Some(changed) = CELL.node(changes) {
        let changed = scope.resolve(changed)?;
        match KIND.node(changed.fields()?) {
            Some(_) => cell = changed,
            None => of_cell.extend_from_slice(changed.fields()?.entries),
        }
    }
    of_grid.retain(|change| !change.is(CELL.name));
    of_grid.push(Entry::new(CELL.name, cell.place.clone(), cell.fields()?.changed(&of_cell)));
    scope.fill_except(&Node::of_entries(of_grid, changes.place.clone()), &grid_keys::FILLED_LATER)
}

/// Returns the table to subtract: `table` with the `changes`, and without the keys that only say how it is shown.
pub(crate) fn baseline_node(table: Fields<'_>, changes: &Node, scope: &Scope) -> Checked<Node> {
    let resolved = scope.resolve(changes)?;
    let fields = resolved.fields()?;
    if fields.entries.is_empty() {
        return changes.fault("`minus` changes nothing").refuse("name a key to change, as in `minus: {rules: old}`");
    }
    let presentation_keys = presentation_key_names();
    if let Some(idle) = fields.entries.iter().find(|change| change.is_any(&presentation_keys)) {
        let fault = idle.place.fault(format!("`{}` does not change what is subtracted", idle.name));
        return fault.refuse("put it on the table, beside `minus`");
    }
    let filled = if is_grid(table) { changes_of_grid(table, fields, scope)? } else { scope.fill(resolved)? };
    let unchanged = table.without(&presentation_keys);
    Ok(unchanged.fields()?.changed(filled.fields()?.entries).at(changes.place.clone()))
}
