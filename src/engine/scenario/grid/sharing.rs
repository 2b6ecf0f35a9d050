//! Where a variable is the very rows or columns of the inner table, one pass answers all of its values.

use super::{check_cell, combine};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::expand::{Scope, Variable};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::scenario::recipe::{Origin, Recipe};

/// The entry of `cell` that is this variable and nothing else.
fn entry_of<'c>(variable: &Variable, cell: &'c Node) -> Option<&'c Entry> {
    let spellings = [format!("${}", variable.name), format!("$({})", variable.name)];
    let is_it = |entry: &&Entry| entry.value.as_word().is_some_and(|word| spellings.contains(&word.to_lowercase()));
    cell.fields().ok()?.entries.iter().find(is_it).filter(|_| variable.values.iter().all(|value| value.is_number()))
}

/// The cell with whole lists in place of the variables that can be shared, and for each of those the inner table's axis.
pub(super) fn share(
    variables: &[Option<Variable>; 2],
    cell: &Node,
    pick: Option<&Node>,
    scope: &Scope,
    request: &Request<'_>,
) -> Checked<(Node, [Option<usize>; 2])> {
    let (mut shared, mut axes) = (cell.clone(), [None, None]);
    let picks_both = pick.and_then(Node::as_word).is_some_and(|pick| pick.contains(['/', '$']));
    if picks_both || variables.iter().flatten().all(|variable| entry_of(variable, cell).is_none()) {
        return Ok((shared, axes));
    }
    let first =
        variables.iter().flatten().fold(scope.clone(), |scope, own| scope.with(&own.name, own.values[0].clone()));
    // Its faults are told when the cells are checked in earnest.
    let sample = check_cell(cell, &first, &Request { remarks: &Remarks::default(), ..*request });
    let Ok(Recipe { origin: Origin::One(calculation), minus: None, shaping: None, .. }) = sample else {
        return Ok((shared, axes));
    };
    for (side, variable) in variables.iter().enumerate() {
        let Some((variable, entry)) = variable.as_ref().and_then(|own| Some((own, entry_of(own, cell)?))) else {
            continue;
        };
        let axis = calculation.plan.axis_keys().iter().position(|key| key.is_some_and(|key| entry.is(key)));
        let is_used_once = |scope: &Scope| {
            scope.fill_known(cell).is_ok_and(|(_, met)| met.iter().filter(|name| **name == variable.name).count() == 1)
        };
        // `pick` needs an axis to choose from.
        let has_room = pick.is_none() || axes == [None, None];
        if axis.is_some()
            && has_room
            && combine(variables[1 - side].iter(), &first, &variable.place)?.iter().all(is_used_once)
        {
            let numbers = variable.values.iter().map(|value| value.node.clone().at(entry.value.place.clone()));
            shared = shared.fields()?.changed(&[entry.holding(Node::list(numbers).at(entry.value.place.clone()))]);
            axes[side] = axis;
        }
    }
    Ok((shared, axes))
}
