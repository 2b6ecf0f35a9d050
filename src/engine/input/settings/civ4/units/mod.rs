//! Civ4 units as scenarios write them: `axeman+combat1@80`, a mapping, or a selector for many.

mod item;
pub(crate) mod keys;
mod nested;
mod promote;
mod select;
mod state;

use std::collections::BTreeMap;

use self::item::Item;
pub(crate) use self::promote::{Earned, within_limits};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::limits::{STACK_UNITS, UNITS};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::Text;

pub(crate) const ONE: InContext = InContext(|| Shape::Named("unit"));
pub(crate) const MANY: InContext = InContext(|| Shape::Named("unit").many());

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Attacker,
    Defender,
    StackAttacker,
    StackDefender,
    /// Attacks in a stack, in numbers that the table chooses.
    UncountedAttacker,
    /// Fires `shots` at a city.
    Gunner,
    /// Stands for its own figures, or attacks other than in a fight. It may be an aircraft.
    Any,
    Interceptor,
    /// The value of a variable, which may come to have any role.
    Open,
}

impl Role {
    fn is_in_stack(self) -> bool {
        matches!(self, Self::StackAttacker | Self::StackDefender | Self::Gunner)
    }

    fn attacks(self) -> bool {
        matches!(self, Self::Attacker | Self::StackAttacker | Self::UncountedAttacker | Self::Gunner | Self::Any)
    }

    fn may_attack_again(self) -> bool {
        matches!(self, Self::StackAttacker | Self::UncountedAttacker | Self::Open)
    }

    fn has_a_tile(self) -> bool {
        matches!(self, Self::Defender | Self::Open)
    }

    fn may_fly(self) -> bool {
        !matches!(self, Self::Attacker | Self::Defender | Self::StackDefender)
    }
}

/// A unit, where it stands, and what a table calls it.
#[derive(Debug, Clone)]
pub(crate) struct Combatant {
    pub unit: Unit,
    /// Only a defender's means anything.
    pub tile: Tile,
    pub key: String,
    pub label: Text,
    /// What sets it apart from a fresh unit of its type.
    pub marks: Vec<Text>,
    pub earned: Earned,
    /// The position of the entry that gave it, in the scenario's list of units.
    pub entry: usize,
    /// The ids of its leader's traits.
    pub traits: Vec<String>,
    pub place: Place,
    pub has_own_label: bool,
    pub has_own_key: bool,
    /// Its key before it was numbered, if an earlier unit has the same.
    pub repeats: Option<String>,
}

/// Reads the units of one table.
pub(crate) struct UnitReader<'a> {
    pub request: &'a Request<'a>,
    pub ruleset: &'a Ruleset,
}

impl UnitReader<'_> {
    /// The units under `key`, at least one, with keys that differ.
    pub fn many(&self, key: &Key<InContext>, role: Role) -> Checked<Vec<Combatant>> {
        let node = key.needed_node(self.request.table)?;
        let combatants = self.any(node, role)?;
        if combatants.is_empty() {
            return node.fault(format!("`{}` is empty", key.name)).refuse("list at least one unit");
        }
        Ok(combatants)
    }

    /// The units of a node, which may be none.
    pub fn any(&self, node: &Node, role: Role) -> Checked<Vec<Combatant>> {
        let limit = if role.is_in_stack() { STACK_UNITS } else { UNITS };
        let (mut combatants, mut results) = (Vec::new(), Vec::new());
        for (entry, item) in nested::flattened(node)?.iter().enumerate() {
            let more = Item::read(item, role, self).and_then(|item| item.combatants(self));
            results.push(more.map(|more| combatants.extend(more.into_iter().map(|one| Combatant { entry, ..one }))));
            if combatants.len() > limit {
                return node
                    .fault(format!("more units than the limit of {limit}"))
                    .refuse("list fewer, or split the table");
            }
        }
        all(results)?;
        number_repeats(&mut combatants)?;
        Ok(combatants)
    }

    pub fn one(&self, key: &Key<InContext>, role: Role) -> Checked<Combatant> {
        let mut combatants = self.many(key, role)?;
        if combatants.len() > 1 {
            let cause = format!("`{}` takes one unit, but this is {}", key.name, combatants.len());
            return combatants[0].place.fault(cause).refuse("name a single unit, with a single `hp`");
        }
        Ok(combatants.remove(0))
    }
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
