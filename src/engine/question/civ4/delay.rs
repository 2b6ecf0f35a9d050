//! A stack's attack that is put off for some turns of bombardment.

use super::stack::{StackAnswer, StackFigures, StackQuestion};
use crate::engine::figure::{Refusal, Style};
use crate::engine::math::civ4::stack::siege::{Action, FirstAttack, Siege, SiegeInput};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::question::Progress;

/// Asks how a Civ4 stack fares if it first bombards for some turns, while the defenders heal and are reinforced.
pub(crate) struct DelayQuestion<'a> {
    pub stack: StackQuestion<'a>,
    /// Further defenders, each with the turns of bombardment after which it is there.
    pub reinforcements: Vec<(usize, Unit)>,
}

/// The answer to a [`DelayQuestion`] for one number of turns.
pub(crate) struct DelayedAttack {
    /// The defence that the game's screen shows over the city when the attack begins.
    pub defence: i64,
    pub odds: StackAnswer,
}

impl DelayQuestion<'_> {
    /// Returns rough nanoseconds for one answer.
    pub fn cost(&self) -> f64 {
        StackQuestion::cost(self.stack.attackers.len(), self.stack.defenders.len() + self.reinforcements.len(), false)
    }

    /// Returns the siege that bombards for so many `turns` and then attacks with every unit.
    fn siege(&self, turns: usize) -> SiegeInput {
        let StackQuestion { attackers, defenders, tile, .. } = &self.stack;
        let present = defenders.iter().map(|defender| (None, defender.clone()));
        let arriving = self.reinforcements.iter().map(|(after, defender)| (Some(after + 1), defender.clone()));
        let (arrivals, defenders) = present.chain(arriving).unzip();
        SiegeInput {
            besiegers: attackers.clone(),
            defenders,
            arrivals,
            tile: (*tile).clone(),
            camp: Tile::default(),
            turns: [vec![Action::Bombard; turns], vec![Action::Attack]].concat(),
            rest_below: 0,
        }
    }

    /// Answers for an attack after so many `turns`, with the attackers in this `order` of their positions.
    pub fn answer(
        &self,
        turns: usize,
        order: &[usize],
        style: Style,
        progress: Progress<'_>,
    ) -> Result<DelayedAttack, Refusal> {
        let combat = self.stack.combat;
        let FirstAttack { besiegers, defenders, tile } = Siege::new(combat, &self.siege(turns)).first_attack();
        let attack = StackQuestion { combat, attackers: besiegers, defenders, tile: &tile };
        let odds = attack.answer(order, StackFigures::default(), style, progress)?;
        Ok(DelayedAttack { defence: tile.shown_defence(combat.ruleset), odds })
    }
}
