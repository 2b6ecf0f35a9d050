//! The two lists of units in a stack's or an army's form, and their rows taken as single units.

use super::unit_list::Purpose;
use crate::engine::calculator::form::{FormValues, List};
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::input::settings::civ4::units::keys::COUNT;
use crate::engine::kinds::civ4::{ATTACKERS, DEFENDERS, army};
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};

/// One side of a stack's or an army's form: its list of rows, and what their units are picked for.
#[derive(Clone, Copy)]
pub(super) struct StackSide {
    pub list: List<'static>,
    pub purpose: Purpose,
    /// The key of the words above its rows.
    pub label: &'static str,
    /// Whether the answer looks some turns ahead, so that healing counts.
    pub heals: bool,
}

impl StackSide {
    pub fn defends(self) -> bool {
        matches!(self.purpose, Purpose::Fight | Purpose::Guard)
    }

    /// Tells whether the reader gives the counts of its units. Otherwise those are sought.
    pub fn is_counted(self) -> bool {
        matches!(self.purpose, Purpose::Fight | Purpose::Assault)
    }
}

const ATTACKING: List<'static> =
    List { name: ATTACKERS.name, most: STACK_UNITS, may_be_empty: false, is_ordered: true };
const DEFENDING: List<'static> = List { name: DEFENDERS.name, is_ordered: false, ..ATTACKING };

pub(super) const STACK: StackSide =
    StackSide { list: ATTACKING, purpose: Purpose::Assault, label: "field.attackers", heals: false };
pub(super) const GARRISON: StackSide =
    StackSide { list: DEFENDING, purpose: Purpose::Fight, label: "field.defenders", heals: false };
pub(super) const PRESENT: StackSide = StackSide {
    list: List { name: army::PRESENT.name, may_be_empty: true, ..DEFENDING },
    label: "field.present",
    ..GARRISON
};
pub(super) const HEALING_STACK: StackSide = StackSide { heals: true, ..STACK };
pub(super) const HEALING_GARRISON: StackSide = StackSide { heals: true, ..GARRISON };
pub(super) const ATTACKING_KINDS: StackSide = StackSide {
    list: List { most: ARMY_KINDS, ..ATTACKING },
    purpose: Purpose::Build,
    label: "field.attacking_kinds",
    heals: false,
};
pub(super) const DEFENDING_KINDS: StackSide = StackSide {
    list: List { most: ARMY_KINDS, ..DEFENDING },
    purpose: Purpose::Guard,
    label: "field.defending_kinds",
    heals: false,
};

/// Returns a row without a count for each of the `units` that a list's rows stand for.
pub(super) fn single_rows(values: &FormValues, list: &str, units: &[Combatant]) -> Vec<FormValues> {
    let rows = values.rows(list);
    units.iter().map(|unit| rows[unit.entry].clone().without(COUNT.name)).collect()
}

/// Writes `singles` as the rows of a list, with one row for each run of equal ones. Rows with a count of 0 stay after
/// them, and so does the last row of a side that is wiped out.
pub(super) fn set_single_rows(values: &mut FormValues, list: &str, singles: &[FormValues]) {
    let old = values.rows(list);
    let counted = singles.chunk_by(PartialEq::eq).map(|alike| alike[0].clone().with(COUNT.name, alike.len()));
    let mut rows = Vec::from_iter(counted.chain(old.iter().filter(|row| row.get(COUNT.name) == "0").cloned()));
    if rows.is_empty() {
        rows.extend(old.into_iter().take(1).map(|row| row.with(COUNT.name, 0)));
    }
    values.set_rows(list, rows);
}
