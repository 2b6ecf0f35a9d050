//! The attacks of a plan or a turn, for a program.

use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::math::risk::plan::Attack;
use crate::engine::table::Advance;
use crate::library::words::ENGLISH;

/// One attack on the course of a [`BestPlan`](super::BestPlan) or a [`BestTurn`](super::BestTurn).
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedAttack {
    /// The id of the territory that it comes from.
    pub from: String,
    /// The id of the territory that it attacks.
    pub to: String,
    /// The dice of its first roll.
    pub dice: u32,
    /// The armies that move in on that course. It is `None` if the course goes on without this conquest.
    pub moved: Option<u32>,
}

pub(super) fn planned_attacks(attacks: &[Attack], objective: &Objective) -> Vec<PlannedAttack> {
    let planned = |attack: &Attack| PlannedAttack {
        from: objective.id(attack.from).to_owned(),
        to: objective.id(attack.target).to_owned(),
        dice: attack.dice,
        moved: attack.weakening.is_none().then_some(attack.moved),
    };
    attacks.iter().map(planned).collect()
}

pub(super) fn orders(advance: &Advance) -> Vec<String> {
    advance.orders.iter().map(|order| ENGLISH.say(order)).collect()
}
