//! The settings that Risk tables share: rules, counting, when to stop, paths and maps.

pub(crate) mod finish;
pub(crate) mod forces;
pub(crate) mod map;
pub(crate) mod objective;
pub(crate) mod path;
pub(crate) mod rules;
mod setup;
pub(crate) mod targets;

pub(crate) use self::path::{NamedTerritory, PATH, read_path, unnamed};
pub(crate) use self::rules::{RULES, presets};
pub(crate) use self::setup::{ARMIES_AXIS, COUNT, GOAL, LEAVE, ONE_NUMBER, RESERVE, STOP_AT, read_setup, write_setup};
use crate::engine::input::syntax::keys::Keys;

pub(super) const SETTINGS: Keys = &[&RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL, &LEAVE, &map::MAP];
