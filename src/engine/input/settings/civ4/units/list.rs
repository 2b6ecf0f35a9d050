//! A whole list of units.

use std::collections::BTreeMap;

use super::item::{Item, ReadTile};
use super::{Combatant, Role, nested};
use crate::engine::fault::{Checked, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::Node;
use crate::engine::limits::{STACK_UNITS, UNITS};
use crate::engine::math::civ4::ruleset::Ruleset;

/// Reads the units of a node, which may be none, and gives them keys that differ.
pub(crate) fn read_list(
    node: &Node,
    role: Role,
    request: &Request<'_>,
    ruleset: &Ruleset,
    read_tile: ReadTile<'_>,
) -> Checked<Vec<Combatant>> {
    let limit = if role.is_in_stack() { STACK_UNITS } else { UNITS };
    let (mut combatants, mut results) = (Vec::new(), Vec::new());
    for (entry, item) in nested::flattened(node)?.iter().enumerate() {
        let item = Item::read(item, role, request, ruleset, read_tile);
        let more = item.and_then(|item| item.combatants(ruleset, request.remarks));
        results.push(more.map(|more| combatants.extend(more.into_iter().map(|one| Combatant { entry, ..one }))));
        if combatants.len() > limit {
            let fault = node.fault(format!("more units than the limit of {limit}"));
            return fault.worded("fault.too_many_units", &[&limit]).refuse("list fewer, or split the table");
        }
    }
    all(results)?;
    number_repeats(&mut combatants)?;
    Ok(combatants)
}

/// Gives repeated keys `~2`, `~3` and so on. Keys that the scenario chose must differ by themselves.
pub(crate) fn number_repeats(combatants: &mut [Combatant]) -> Checked<()> {
    let mut last_numbers: BTreeMap<String, usize> = BTreeMap::new();
    for combatant in combatants {
        let plain = combatant.repeats.take().unwrap_or_else(|| combatant.key.clone());
        combatant.key = plain.clone();
        while last_numbers.contains_key(&combatant.key) {
            if combatant.has_own_key {
                return combatant.place.fault(format!("two units have the key `{plain}`")).refuse("give each its own");
            }
            let number = last_numbers.entry(plain.clone()).or_default();
            *number += 1;
            combatant.key = format!("{plain}~{number}");
            combatant.repeats = Some(plain.clone());
        }
        last_numbers.insert(combatant.key.clone(), 1);
    }
    Ok(())
}
