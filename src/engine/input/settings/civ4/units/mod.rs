//! Civ4 units as scenarios write them: `axeman+combat1@80`, a mapping, or a selector for many.

mod combatant;
mod item;
pub(crate) mod keys;
mod list;
mod nested;
mod promote;
mod select;
mod shown_strength;
mod state;
mod write;

pub(crate) use self::combatant::{Combatant, Role};
pub(super) use self::item::ReadTile;
pub(crate) use self::keys::{MANY, ONE};
pub(crate) use self::list::number_repeats;
pub(super) use self::list::read_list;
pub(crate) use self::promote::{Earned, within_limits};
pub(crate) use self::shown_strength::ShownStrength;
pub(crate) use self::write::{write_as_value, write_counted, write_unit};
