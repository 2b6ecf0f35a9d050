//! The mathematics of Risk. Attackers are always the armies that may fight.

mod battle;
pub(crate) mod campaign;
mod defence;
mod dice;
mod last_rolls;
pub(crate) mod losses;
pub(crate) mod plan;
mod replies;
pub(crate) mod search;
mod side;
mod sweep;
mod terms;
pub(crate) mod thresholds;

#[cfg(test)]
mod tests;

pub(crate) use battle::{Battle, Ending};
pub(crate) use dice::{Dice, Rules};
pub(crate) use side::{Side, Throw};
pub(crate) use terms::BattleRules;
