//! Computes the chances of the tactics that a search has chosen, with bounds on their error.

use rustc_hash::FxHashMap;

use super::input::PlanInput;
use super::tactics::{Division, FirstStep, FollowUps, Tactic, Tactics};
use super::target::ByDefenders;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford};

/// Computes the chances of a search's tactics again in a kind of number that knows its error, so that they can be
/// printed. It caches those of each tactic.
pub(crate) struct Evaluator<'t, N> {
    tactics: &'t Tactics<'t>,
    known: FxHashMap<Tactic, Vec<Chance<N>>>,
    /// The chances against every number of defenders, by the stop of a weakened target and what follows it.
    against_weakened: FxHashMap<(usize, FollowUps), ByDefenders<N>>,
    steps: f64,
}

impl<'t, N: Number> Evaluator<'t, N> {
    pub(super) fn new(tactics: &'t Tactics<'t>) -> Self {
        Self { tactics, known: FxHashMap::default(), against_weakened: FxHashMap::default(), steps: 0.0 }
    }

    /// Checks that one more pass over the battle for a `stop` is affordable, after all earlier ones.
    pub(super) fn afford_battle(&mut self, stop: usize) -> Result<(), TooMuchWork> {
        let PlanInput { stops, march, .. } = self.tactics.input;
        let all_defenders = stops.iter().map(|stop| stop.defenders).sum();
        self.steps += march.steps(&stops[stop..=stop]);
        afford::<N>(self.steps, stops[stop].battle.work(march.attackers, all_defenders).1)
    }

    fn divided(&self, division: Division, survivors: u32) -> Chance<N> {
        let (moved, _) = self.tactics.best_move(division, survivors);
        let Some(parts) = self.tactics.parts(division, survivors, moved) else { return Chance::certain(false) };
        let [movers, stayers] = parts.map(|(tactic, fighters)| &self.known[&tactic][fighters]);
        movers.and(stayers)
    }

    /// Returns the chances of a tactic by the number of fighters.
    pub fn chances(&mut self, tactic: Tactic) -> Result<&[Chance<N>], TooMuchWork> {
        if !self.known.contains_key(&tactic) {
            let chances = self.compute(tactic)?;
            self.known.insert(tactic, chances);
        }
        Ok(&self.known[&tactic])
    }

    /// Returns the chances of an attack and what `then` follows, against `fewest` defenders and more.
    fn sweep(&mut self, stop: usize, fewest: u32, then: FollowUps) -> Result<ByDefenders<N>, TooMuchWork> {
        self.afford_battle(stop)?;
        for follow_up in then.0 {
            self.chances(follow_up)?;
        }
        let target = &self.tactics.input.targets[stop];
        let after = |dice: u32, survivors: u32| self.known[&then.after(dice)][survivors as usize].clone();
        match then.only() {
            Some(_) => target.chances_with_all_dice(fewest, |survivors| after(1, survivors)),
            None => target.chances(fewest, &target.evaluate_choice(self.tactics.choose_dice(stop, then), after)),
        }
    }

    fn attack(&mut self, stop: usize, defenders: u32, then: FollowUps) -> Result<Vec<Chance<N>>, TooMuchWork> {
        if defenders == self.tactics.input.stops[stop].defenders {
            return Ok(self.sweep(stop, defenders, then)?.remove(0));
        }
        if !self.against_weakened.contains_key(&(stop, then)) {
            let by_defenders = self.sweep(stop, 0, then)?;
            self.against_weakened.insert((stop, then), by_defenders);
        }
        Ok(self.against_weakened[&(stop, then)][defenders as usize].clone())
    }

    fn compute(&mut self, tactic: Tactic) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let PlanInput { march, finish, .. } = self.tactics.input;
        match (self.tactics.step(tactic), finish) {
            (&FirstStep::Finish { further }, Some(finish)) => {
                Ok(finish.chances(march.attackers + further)?.split_off(further as usize))
            }
            (FirstStep::Done | FirstStep::Finish { .. }, _) => {
                Ok(vec![Chance::certain(true); march.attackers as usize + 1])
            }
            (&FirstStep::Attack { stop, defenders, then }, _) => self.attack(stop, defenders, then),
            (&FirstStep::Divide(division), _) => {
                self.chances(division.movers)?;
                self.chances(division.stayers)?;
                Ok((0..=march.attackers).map(|survivors| self.divided(division, survivors)).collect())
            }
            (FirstStep::Choose(choices), _) => {
                let chosen = |(fighters, choice): (usize, &Tactic)| Ok(self.chances(*choice)?[fighters].clone());
                choices.iter().enumerate().map(chosen).collect()
            }
        }
    }
}
