//! The settings that Civ4 tables share: rulesets, units and tiles.

pub(crate) mod names;
pub(crate) mod ruleset;
mod setup;
mod shots;
pub(crate) mod siege;
pub(crate) mod tile;
mod unit_reader;
pub(crate) mod units;

pub(crate) use self::setup::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup};
pub(crate) use self::tile::TILE;
pub(crate) use self::unit_reader::UnitReader;
use crate::engine::input::syntax::keys::Keys;

pub(super) const SETTINGS: Keys = &[&TILE, &RULESET, &MODEL, &FIRST_STRIKE_ODDS];
