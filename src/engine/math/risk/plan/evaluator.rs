//! Computes the chances of the tactics that a search has chosen, with bounds on their error.

use rustc_hash::FxHashMap;

use super::tactics::{Division, FirstStep, Tactic, Tactics};
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford};

/// Computes the chances of a search's tactics again in a kind of number that knows its error, so that they can be
/// printed. It caches those of each tactic.
pub(crate) struct Evaluator<'t, N> {
    tactics: &'t Tactics<'t>,
    known: FxHashMap<Tactic, Vec<Chance<N>>>,
    steps: f64,
}

impl<'t, N: Number> Evaluator<'t, N> {
    pub(super) fn new(tactics: &'t Tactics<'t>) -> Self {
        Self { tactics, known: FxHashMap::default(), steps: 0.0 }
    }

    fn divided(&self, division: Division, survivors: u32) -> Chance<N> {
        let (moved, _) = self.tactics.best_move(division, survivors);
        let Some(parts) = self.tactics.parts(division, survivors, moved) else { return Chance::certain(false) };
        let [movers, stayers] = parts.map(|(tactic, fighters)| &self.known[&tactic][fighters]);
        Chance { yes: movers.yes.times(&stayers.yes), no: movers.no.plus(&movers.yes.times(&stayers.no)) }
    }

    /// Returns the chances of a tactic by the number of fighters.
    pub fn chances(&mut self, tactic: Tactic) -> Result<&[Chance<N>], TooMuchWork> {
        if !self.known.contains_key(&tactic) {
            let chances = self.compute(tactic)?;
            self.known.insert(tactic, chances);
        }
        Ok(&self.known[&tactic])
    }

    fn compute(&mut self, tactic: Tactic) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let tactics @ Tactics { stops, march, .. } = self.tactics;
        match tactics.step(tactic) {
            FirstStep::Done => Ok(vec![Chance::certain(true); march.attackers as usize + 1]),
            &FirstStep::Attack { stop, then } => {
                let all_defenders = stops.iter().map(|stop| stop.defenders).sum();
                self.steps += march.steps(&stops[stop..=stop]);
                afford::<N>(self.steps, stops[stop].battle.work(march.attackers, all_defenders).1)?;
                for follow_up in then.0 {
                    self.chances(follow_up)?;
                }
                let target = &tactics.targets[stop];
                let after = |dice: u32, survivors: u32| self.known[&then.after(dice)][survivors as usize].clone();
                match then.only() {
                    Some(_) => target.chances_with_all_dice(|survivors| after(1, survivors)),
                    None => target.chances(&target.evaluate_choice(tactics.choose_dice(stop, then), after)),
                }
            }
            &FirstStep::Divide(division) => {
                self.chances(division.movers)?;
                self.chances(division.stayers)?;
                Ok((0..=march.attackers).map(|survivors| self.divided(division, survivors)).collect())
            }
            FirstStep::Choose(choices) => {
                let chosen = |(fighters, choice): (usize, &Tactic)| Ok(self.chances(*choice)?[fighters].clone());
                choices.iter().enumerate().map(chosen).collect()
            }
        }
    }
}
