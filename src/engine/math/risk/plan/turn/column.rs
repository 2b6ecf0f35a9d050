//! The part of a turn's search in which a force advances as one column, and may stop before any roll.

use super::position::{Column, Position};
use super::search::{Breadth, POSITION_BYTES, POSITION_COST, TurnSearch};
use super::strategy::{BattleId, ColumnAttack, ColumnBattle, Play, WON};
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork};
use crate::engine::math::risk::dice::WeightedStep;
use crate::engine::math::risk::plan::borders::only;
use crate::engine::math::risk::plan::input::Take;
use crate::engine::math::risk::plan::rough_chance::RoughChance;
use crate::engine::math::risk::plan::search::Start;

/// The estimated nanoseconds for the chance of one number of fighters against one number of defenders.
const ODDS_COST: f64 = 12.0;

impl TurnSearch<'_> {
    /// Returns the best play of the `others` once a column has stopped.
    fn after_stop(&mut self, others: Position) -> Result<Play, TooMuchWork> {
        match (self.breadth, self.input.take) {
            (Breadth::Narrowest, Take::All) => self.best_by_shares(others),
            _ => self.best_play(others),
        }
    }

    /// Returns a column's attack on one of its targets, with the best play for any number of fighters.
    pub fn column_attack(
        &mut self,
        Column { force, others }: Column,
        target: usize,
    ) -> Result<ColumnAttack, TooMuchWork> {
        self.plans.spend(POSITION_COST)?;
        let defenders = self.plans.garrisons.defenders(others.targets, target);
        let still_of_use = match self.input.take {
            Take::All => !only(target),
            Take::Any => !only(target) & self.input.borders.beside(self.homes(others)),
        };
        let rest = Position { targets: self.plans.garrisons.within(others.targets, still_of_use), ..others };
        let key = (target, Column { force, others: rest });
        let battle = match self.battles.get(&key) {
            Some(known) => *known,
            None => {
                let battle = self.after_conquest(key.1, target)?;
                let battle = self.strategy.add_battle(battle);
                self.battles.insert(key, battle);
                battle
            }
        };
        for left in self.strategy[battle].odds.len() as u32..=defenders {
            let weakened = Position { targets: self.plans.garrisons.with(rest.targets, target, left), ..rest };
            let after_stop = self.after_stop(weakened)?;
            let odds = self.odds_against_one_more(battle, self.strategy.odds(after_stop));
            self.spend_on_odds(odds.len())?;
            self.strategy.add_defender(battle, after_stop, odds);
        }
        Ok(ColumnAttack { battle, defenders })
    }

    fn spend_on_odds(&mut self, count: usize) -> Result<(), TooMuchWork> {
        self.plans.further_bytes += 50 + size_of::<RoughChance>() * count;
        self.plans.spend(POSITION_COST + ODDS_COST * count as f64)
    }

    /// Returns a battle with only its end worked out: the `column` has taken `target`, and goes on or stops.
    fn after_conquest(&mut self, column: Column, target: usize) -> Result<ColumnBattle, TooMuchWork> {
        let (most, leave) = (self.forces[column.force].1, self.input.march.leave);
        let after_stop = if self.input.take == Take::Any { WON } else { self.after_stop(column.others)? };
        let mut odds = vec![self.strategy.odds(after_stop); most as usize + 1];
        let mut next_attack = vec![None; odds.len()];
        for next_target in self.next_targets(column, target) {
            let attack = self.column_attack(column, next_target)?;
            for survivors in leave + 1..=most {
                let going_on = self.strategy.odds_of_attack(attack, survivors - leave);
                if going_on.beats(odds[survivors as usize]) {
                    (odds[survivors as usize], next_attack[survivors as usize]) = (going_on, Some(attack));
                }
            }
        }
        self.plans.further_bytes += 2 * POSITION_BYTES + size_of_val(&next_attack[..]);
        self.spend_on_odds(odds.len())?;
        Ok(ColumnBattle { target, after_stop: vec![after_stop], next_attack, odds: vec![odds.into()] })
    }

    /// Returns the targets that are tried for a column which has moved into `taken`.
    fn next_targets(&mut self, column: Column, taken: usize) -> Vec<usize> {
        let (borders, targets) = (self.input.borders, column.others.targets);
        let can_reach_all = borders.reach(self.homes(column.others) | only(taken), targets.set) == targets.set;
        let most = match self.breadth {
            _ if self.input.take == Take::Any || !can_reach_all => return Vec::new(),
            Breadth::Everything => usize::MAX,
            Breadth::Narrow => 1,
            Breadth::Narrowest => 0,
        };
        let options = self.plans.attack_options(Start { home: taken, targets });
        options.iter().take(most).map(|option| option.taken).collect()
    }

    /// Returns a battle's odds by fighters against one defender more than it has so far. `stopping` is the chance if the
    /// column stops there.
    fn odds_against_one_more(&self, battle: BattleId, stopping: RoughChance) -> Vec<RoughChance> {
        let ColumnBattle { target, odds: against_fewer, .. } = &self.strategy[battle];
        let (battle, defenders) = (self.input.stops[*target].battle, against_fewer.len() as u32);
        let mut odds: Vec<RoughChance> = Vec::with_capacity(against_fewer[0].len());
        for fighters in 0..against_fewer[0].len() as u32 {
            if battle.terms.ending(fighters, defenders).is_some() {
                odds.push(stopping);
                continue;
            }
            let mut mean = Chance { yes: Fast::zero(), no: Fast::zero() };
            for WeightedStep { lost, killed, chance } in &self.rolls[*target][battle.roll_index(fighters, defenders)] {
                let by_fighters = if *killed == 0 { &odds[..] } else { &against_fewer[(defenders - killed) as usize] };
                mean.add_weighted(chance, &by_fighters[(fighters - lost) as usize].chance());
            }
            let rolling = RoughChance::of(&mean);
            odds.push(if rolling.beats(stopping) { rolling } else { stopping });
        }
        odds
    }
}
