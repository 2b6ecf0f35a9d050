//! Lets the values of a grid's variable share one inner table.
//!
//! With `rows: {a: 1..30}` and `attackers: $a` in a `conquest`, one table with `attackers: 1..30` has all the figures.
//! That takes one pass instead of thirty.

use super::axis::{Axis, PerAxis};
use crate::engine::fault::{Checked, Place};
use crate::engine::input::expand::{Scope, Variable};
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::limits::EXPANSIONS;

/// This is a grid's `cell` with the whole list of values in the place of each variable that can be shared.
pub(super) struct SharedCell {
    pub cell: Node,
    /// For each axis of the grid whose variable is shared, this is the axis of the inner table that has its values.
    pub inner_axes: PerAxis<Option<Axis>>,
}

/// Returns a scope for each combination of the variables' values, row by row.
pub(super) fn combine<'v>(
    variables: impl Iterator<Item = &'v Variable>,
    outer: &Scope,
    place: &Place,
) -> Checked<Vec<Scope>> {
    let mut scopes = vec![outer.clone()];
    for variable in variables {
        let count = scopes.len() * variable.values.len();
        if count > EXPANSIONS {
            let fault = place.fault(format!("this gives {count} tables, which is past the limit of {EXPANSIONS}"));
            return fault.refuse("use fewer values, or leave one axis to the table in `cell`");
        }
        scopes = scopes.iter().flat_map(|scope| variable.scopes(scope)).collect();
    }
    Ok(scopes)
}

/// Returns the entry of `cell` that is this variable and nothing else, if all the variable's values are numbers.
fn entry_of<'c>(variable: &Variable, cell: &'c Node) -> Option<&'c Entry> {
    let spellings = [format!("${}", variable.name), format!("$({})", variable.name)];
    let is_it = |entry: &&Entry| entry.value.as_word().is_some_and(|word| spellings.contains(&word.to_lowercase()));
    let entry = cell.fields().ok()?.entries.iter().find(is_it)?;
    variable.values.iter().all(|value| value.is_number()).then_some(entry)
}

/// Returns whether filling in `cell` meets the variable exactly once.
fn is_used_once(variable: &Variable, cell: &Node, scope: &Scope) -> bool {
    let Ok(filled) = scope.fill_known(cell) else { return false };
    filled.mentioned.iter().filter(|name| **name == variable.name).count() == 1
}

/// Returns the `entry` with the list of all the variable's values as its value.
fn with_all_values(entry: &Entry, variable: &Variable) -> Entry {
    let place = &entry.value.place;
    let numbers = variable.values.iter().map(|value| value.node.clone().at(place.clone()));
    entry.holding(Node::list(numbers).at(place.clone()))
}

/// Shares as many of the `variables` as it can. `axis_keys` returns the keys whose numbers are the rows and the columns
/// of the inner table in a scope.
pub(super) fn share(
    variables: &PerAxis<Option<Variable>>,
    cell: &Node,
    pick: Option<&Node>,
    scope: &Scope,
    axis_keys: impl FnOnce(&Scope) -> PerAxis<Option<&'static str>>,
) -> Checked<SharedCell> {
    let mut shared = SharedCell { cell: cell.clone(), inner_axes: PerAxis::default() };
    let may_pick_both_axes = pick.and_then(Node::as_word).is_some_and(|pick| pick.contains(['/', '$']));
    if may_pick_both_axes || variables.present().all(|variable| entry_of(variable, cell).is_none()) {
        return Ok(shared);
    }
    let with_first_value = |scope: Scope, variable: &Variable| scope.with(&variable.name, variable.values[0].clone());
    let first_scope = variables.present().fold(scope.clone(), with_first_value);
    let axis_keys = axis_keys(&first_scope);
    for axis in Axis::BOTH {
        let Some(variable) = &variables[axis] else { continue };
        let Some(entry) = entry_of(variable, cell) else { continue };
        let Some(inner_axis) = axis_keys.find(|key| key.is_some_and(|key| entry.is(key))) else { continue };
        // `pick` needs an axis to choose from.
        if pick.is_some() && shared.inner_axes[axis.other()].is_some() {
            continue;
        }
        let scopes = combine(variables[axis.other()].iter(), &first_scope, &variable.place)?;
        if scopes.iter().all(|scope| is_used_once(variable, cell, scope)) {
            shared.cell = shared.cell.fields()?.changed(&[with_all_values(entry, variable)]);
            shared.inner_axes[axis] = Some(inner_axis);
        }
    }
    Ok(shared)
}
