//! The two lists of units in a stack's or an army's form, and their rows taken as single units.

use super::unit_list::Purpose;
use crate::engine::calculator::form::{FormValues, List};
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::input::settings::civ4::units::keys::COUNT;
use crate::engine::kinds::civ4::{ATTACKERS, DEFENDERS};
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};

/// One side of a stack's or an army's form: its list of rows, and what their units are picked for.
#[derive(Clone, Copy)]
pub(super) struct StackSide {
    pub list: List<'static>,
    pub purpose: Purpose,
}

const UNITS: List<'static> = List { name: ATTACKERS.name, most: STACK_UNITS, may_be_empty: false, is_ordered: true };
pub(super) const STACK: StackSide = StackSide { list: UNITS, purpose: Purpose::Assault };
/// The kinds of unit in an army, whose counts are sought.
pub(super) const KINDS: StackSide = StackSide { list: List { most: ARMY_KINDS, ..UNITS }, purpose: Purpose::Build };
pub(super) const GARRISON: StackSide =
    StackSide { list: List { name: DEFENDERS.name, is_ordered: false, ..UNITS }, purpose: Purpose::Fight };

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
