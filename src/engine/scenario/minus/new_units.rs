//! Takes the units that only a mod has out of the table that is subtracted from the mod's.

use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::units::Role;
use crate::engine::input::settings::civ4::{Setup, UnitReader};
use crate::engine::input::syntax::{Entry, Node, fold};
use crate::engine::scenario::table_keys::KIND;

/// In these kinds a listed unit is a row or a column. Elsewhere a list is one army, which must stay whole.
const KINDS: [&str; 2] = ["matrix", "units"];
const LISTS: [(&str, Role); 3] = [("attackers", Role::Attacker), ("defenders", Role::Defender), ("units", Role::Any)];

/// Returns the keys of a baseline without the listed units that its ruleset cannot give, or `None` if it has no such
/// lists. The other table has taken the same lists, so they hold no slips.
pub(crate) fn without_new_units(baseline: &Request<'_>) -> Option<Node> {
    let kind = KIND.node(baseline.table)?.as_word()?;
    if !KINDS.contains(&fold(kind).as_str()) {
        return None;
    }
    let setup = Setup::read(baseline).ok()?;
    let reader = UnitReader { request: baseline, ruleset: &setup.ruleset };
    let mut changes = Vec::new();
    for (key, role) in LISTS {
        let Some(list) = baseline.table.get(key) else { continue };
        let known: Vec<Node> = list.items().iter().filter(|unit| reader.any(unit, role).is_ok()).cloned().collect();
        if !known.is_empty() && known.len() < list.items().len() {
            changes.push(Entry::new(key, list.place.clone(), Node::list(known).at(list.place.clone())));
        }
    }
    (!changes.is_empty()).then(|| baseline.table.changed(&changes))
}
