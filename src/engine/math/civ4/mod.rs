//! The combat of Civilization IV: Beyond the Sword 3.19, down to its integer divisions.

pub(crate) mod abilities;
pub(crate) mod air;
pub(crate) mod bombardment;
pub(crate) mod collateral;
pub(crate) mod displayed;
pub(crate) mod fight;
mod healing;
pub(crate) mod modifiers;
pub(crate) mod moves;
pub(crate) mod promotions;
pub(crate) mod rounds;
pub(crate) mod ruleset;
pub(crate) mod stack;
pub(crate) mod tile;
pub(crate) mod unit;
