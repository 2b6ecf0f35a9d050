//! Assaults of whole stacks. The attackers strike in order, at whichever defender the game puts forward. Once all have
//! attacked, those with moves left go again, in the same order.
//!
//! An attacker is known by its position in the list that the stack was made from, and an `order` is a list of those. A
//! defender's hit points are kept in a *slot*, and the slots follow the game's preference among defenders.

pub(crate) mod army;
mod attacker;
mod cost;
mod distribution;
mod draw;
pub(crate) mod exact;
mod matchup;
pub(crate) mod next_attack;
pub(crate) mod order;
mod ranking;
pub(crate) mod sample;
pub(crate) mod siege;
mod step;

pub(crate) use self::matchup::Stack;
pub(crate) use self::step::Inexact;
