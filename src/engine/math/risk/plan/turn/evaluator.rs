//! Computes the chance of the plays that a search has chosen, with bounds on their error.

use rustc_hash::FxHashMap;

use super::search::TurnSearch;
use super::strategy::{BattleId, ColumnAttack, Move, Play, Strategy};
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::math::risk::plan::evaluator::Evaluator;
use crate::engine::math::risk::plan::input::PlanInput;
use crate::engine::math::risk::plan::target::ByDefenders;
use crate::engine::math::risk::replies::expectation;

/// Computes the chances of a turn's plays again in a kind of number that knows its error, so that they can be printed.
pub(super) struct TurnEvaluator<'s, N> {
    input: &'s PlanInput<'s>,
    strategy: &'s Strategy,
    plans: Evaluator<'s, N>,
    plays: FxHashMap<Play, Chance<N>>,
    battles: FxHashMap<BattleId, ByDefenders<N>>,
}

impl<'s, N: Number> TurnEvaluator<'s, N> {
    pub fn new(search: &'s TurnSearch<'s>) -> Self {
        Self {
            input: search.plans.input,
            strategy: &search.strategy,
            plans: search.plans.evaluator(),
            plays: FxHashMap::default(),
            battles: FxHashMap::default(),
        }
    }

    pub fn chance(&mut self, play: Play) -> Result<Chance<N>, TooMuchWork> {
        if let Some(known) = self.plays.get(&play) {
            return Ok(known.clone());
        }
        let chance = match self.strategy.first_move(play) {
            Move::End { is_won } => Chance::certain(is_won),
            Move::Share { fighters, tactic, then, .. } => {
                let of_the_others = self.chance(then)?;
                self.plans.chances(tactic)?[fighters as usize].and(&of_the_others)
            }
            Move::Either([first, second]) => {
                self.chance(first)?.opposite().and(&self.chance(second)?.opposite()).opposite()
            }
            Move::Column { fighters, attack, .. } => self.chance_of_attack(attack, fighters)?,
        };
        self.plays.insert(play, chance.clone());
        Ok(chance)
    }

    fn chance_of_attack(&mut self, attack: ColumnAttack, fighters: u32) -> Result<Chance<N>, TooMuchWork> {
        // What follows a battle never leads back to it, so its chances can be taken out while they grow.
        let mut chances = self.battles.remove(&attack.battle).unwrap_or_default();
        if chances.is_empty() {
            self.plans.afford_battle(self.strategy[attack.battle].target)?;
            chances.push(self.after_conquest(attack.battle)?);
        }
        while chances.len() <= attack.defenders as usize {
            chances.push(self.against_one_more(attack.battle, &chances)?);
        }
        let chance = chances[attack.defenders as usize][fighters as usize].clone();
        self.battles.insert(attack.battle, chances);
        Ok(chance)
    }

    /// Returns the chances once a battle's target has fallen, by the survivors.
    fn after_conquest(&mut self, battle: BattleId) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let (battle, leave) = (&self.strategy[battle], self.input.march.leave);
        let chance = |(survivors, next_attack): (u32, &Option<ColumnAttack>)| match next_attack {
            Some(attack) => self.chance_of_attack(*attack, survivors - leave),
            None => self.chance(battle.after_stop[0]),
        };
        (0..).zip(&battle.next_attack).map(chance).collect()
    }

    /// Returns a battle's chances by fighters against one defender more than `against_fewer` has.
    fn against_one_more(
        &mut self,
        id: BattleId,
        against_fewer: &ByDefenders<N>,
    ) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let (column_battle, defenders) = (&self.strategy[id], against_fewer.len() as u32);
        let stopping = self.chance(column_battle.after_stop[defenders as usize])?;
        let battle = self.input.stops[column_battle.target].battle;
        let rolls = battle.rolls::<N>();
        let mut chances: Vec<Chance<N>> = Vec::new();
        for fighters in 0..against_fewer[0].len() as u32 {
            let after_roll = |lost: u32, killed: u32| {
                let by_fighters = if killed == 0 { &chances } else { &against_fewer[(defenders - killed) as usize] };
                &by_fighters[(fighters - lost) as usize]
            };
            let chance = match self.strategy.rolls_on(column_battle, fighters, defenders) {
                true => expectation(&rolls[battle.roll_index(fighters, defenders)], after_roll),
                false => stopping.clone(),
            };
            chances.push(chance);
        }
        Ok(chances)
    }
}
