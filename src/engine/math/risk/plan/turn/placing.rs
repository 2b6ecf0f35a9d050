//! Finds the best way to place some armies on a number of territories.

use crate::engine::limits::PLACINGS;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::plan::rough_chance::RoughChance;

/// Which placings are tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placings {
    All,
    /// Those that moving some armies from one territory to another leads to, for as long as that helps.
    Nearby,
}

/// The armies that are placed on each territory, and the chance that this gives to the side that places them.
pub(super) struct Placing {
    pub armies: Vec<u32>,
    pub odds: RoughChance,
}

/// The task of placing some armies.
#[derive(Clone, Copy)]
pub(super) struct PlacingTask {
    pub armies: u32,
    pub territories: usize,
    pub tried: Placings,
    /// A chance at which the search may end, since the other side will then not let it come to this.
    pub enough: Option<RoughChance>,
}

/// Moves on to the next way to place the same armies, and tells whether there is one. The first has all armies on the
/// first territory.
fn advance(armies: &mut [u32]) -> bool {
    let last = armies.len() - 1;
    let Some(giver) = (0..last).rfind(|territory| armies[*territory] > 0) else { return false };
    let on_the_last = std::mem::take(&mut armies[last]);
    armies[giver] -= 1;
    armies[giver + 1] = on_the_last + 1;
    true
}

/// A search for the best placing. `evaluate` is given a placing and the chance to beat, and returns the placing's
/// chance. If that is no better, it may return any chance that is no better.
struct PlacingSearch<E> {
    task: PlacingTask,
    evaluate: E,
    best: Placing,
}

impl<E: FnMut(&[u32], Option<RoughChance>) -> Result<RoughChance, TooMuchWork>> PlacingSearch<E> {
    fn has_enough(&self) -> bool {
        self.task.enough.is_some_and(|enough| !enough.beats(self.best.odds))
    }

    /// Tries a placing, and tells whether it is the best so far.
    fn try_placing(&mut self, armies: &[u32]) -> Result<bool, TooMuchWork> {
        if self.has_enough() {
            return Ok(false);
        }
        let odds = (self.evaluate)(armies, Some(self.best.odds))?;
        let is_better = odds.beats(self.best.odds);
        if is_better {
            self.best = Placing { armies: armies.to_vec(), odds };
        }
        Ok(is_better)
    }

    /// Tries to move so many `armies` between any two territories, and tells whether that has helped.
    fn try_moving(&mut self, armies: u32) -> Result<bool, TooMuchWork> {
        let (territories, mut has_helped) = (self.task.territories, false);
        for from in 0..territories {
            for to in (0..territories).filter(|to| *to != from) {
                if self.best.armies[from] >= armies {
                    let mut placing = self.best.armies.clone();
                    (placing[from], placing[to]) = (placing[from] - armies, placing[to] + armies);
                    has_helped |= self.try_placing(&placing)?;
                }
            }
        }
        Ok(has_helped)
    }

    fn try_nearby(&mut self) -> Result<(), TooMuchWork> {
        for territory in 1..self.task.territories {
            self.try_placing(&self.task.all_on(territory))?;
        }
        self.try_placing(&self.task.evenly())?;
        let mut step = self.task.armies.div_ceil(2);
        while step > 0 && !self.has_enough() {
            if !self.try_moving(step)? {
                step /= 2;
            }
        }
        Ok(())
    }

    fn try_all(&mut self) -> Result<(), TooMuchWork> {
        let mut placing = self.task.all_on(0);
        while !self.has_enough() && advance(&mut placing) {
            self.try_placing(&placing)?;
        }
        Ok(())
    }
}

impl PlacingTask {
    /// Returns the number of ways to place the armies.
    fn count(self) -> f64 {
        (1..self.territories as u32).map(|further| f64::from(self.armies + further) / f64::from(further)).product()
    }

    fn all_on(self, chosen: usize) -> Vec<u32> {
        (0..self.territories).map(|territory| if territory == chosen { self.armies } else { 0 }).collect()
    }

    fn evenly(self) -> Vec<u32> {
        let territories = self.territories as u32;
        (0..territories).map(|territory| (self.armies + territory) / territories).collect()
    }

    /// Returns the best placing that is found. Of equally good ones it prefers all armies on one territory.
    pub fn best(
        self,
        mut evaluate: impl FnMut(&[u32], Option<RoughChance>) -> Result<RoughChance, TooMuchWork>,
    ) -> Result<Placing, TooMuchWork> {
        if self.tried == Placings::All && self.count() > PLACINGS {
            return Err(TooMuchWork);
        }
        let armies = self.all_on(0);
        let best = Placing { odds: evaluate(&armies, None)?, armies };
        let mut search = PlacingSearch { task: self, evaluate, best };
        if self.count() > 1.0 {
            // A good placing that is known early lets `evaluate` cut most others short.
            search.try_nearby()?;
        }
        if self.tried == Placings::All {
            search.try_all()?;
        }
        Ok(search.best)
    }
}
