//! A battle for one territory, and the chance of each way in which it ends.

use std::sync::Arc;

use super::defence::Strategy;
use super::dice::WeightedStep;
use super::side::Throw;
use super::terms::BattleRules;
use crate::engine::math::number::{Number, TooMuchWork, Wide, afford};

/// One way in which a battle ends: the armies left on both sides, whether the attack succeeded, and its chance.
#[derive(Debug, Clone)]
pub(crate) struct Ending<N> {
    pub attackers: u32,
    pub defenders: u32,
    pub success: bool,
    pub chance: N,
}

/// A battle that is ready to be computed for any armies up to some size. It holds the [`BattleRules`], and the best play of a
/// defender who chooses its dice.
#[derive(Debug)]
pub(crate) struct Battle {
    pub terms: BattleRules,
    pub(super) strategy: Option<Arc<Strategy>>,
}

impl Battle {
    pub fn new(terms: &BattleRules, attackers: u32, defenders: u32) -> Result<Self, TooMuchWork> {
        let strategy = terms.dice.rules.defender_chooses.then(|| Strategy::solve(terms, attackers, defenders));
        Ok(Self { terms: terms.clone(), strategy: strategy.transpose()?.map(Arc::new) })
    }

    /// Checks beforehand that a choosing defender's best play is affordable at this size.
    pub fn afford_choosing(terms: &BattleRules, attackers: u32, defenders: u32) -> Result<(), TooMuchWork> {
        Strategy::afford::<Wide>(terms, (attackers, defenders))
    }

    /// Returns how many dice the defender takes against each throw. It is empty if the battle is over or there is no
    /// choosing.
    pub fn defence(&self, attackers: u32, defenders: u32) -> Vec<(Throw, u8)> {
        let Some(strategy) = self.strategy.as_ref().filter(|_| self.terms.ending(attackers, defenders).is_none())
        else {
            return Vec::new();
        };
        let throws = self.terms.dice.seen(attackers).iter().map(|seen| seen.throw);
        throws.zip(strategy.choices(attackers, defenders).iter().copied()).collect()
    }

    /// Returns the same battle with the same play, which ends once only so many `defenders` are left.
    pub(super) fn down_to(&self, defenders: u32) -> Self {
        Self { terms: BattleRules { goal: defenders, ..self.terms.clone() }, strategy: self.strategy.clone() }
    }

    /// Returns the results of each different roll that the battle can have, by [`Self::roll_index`].
    pub(super) fn rolls<N: Number>(&self) -> Vec<Vec<WeightedStep<N>>> {
        match &self.strategy {
            Some(strategy) => strategy.rolls(&self.terms.dice).map(|results| results.weighted()).collect(),
            None => self.terms.dice.rolls().iter().map(|roll| roll.results().weighted()).collect(),
        }
    }

    #[inline]
    pub(super) fn roll_index(&self, attackers: u32, defenders: u32) -> usize {
        match &self.strategy {
            Some(strategy) => strategy.index(attackers, defenders),
            None => self.terms.dice.roll_index(attackers, defenders),
        }
    }

    /// Returns the products that a sweep of one value needs, and the bits that its fractions reach.
    pub fn work(&self, attackers: u32, defenders: u32) -> (f64, f64) {
        self.terms.dice.rules.work(attackers, defenders)
    }

    /// Returns every ending that can be reached, by fewest defenders and then most attackers.
    pub fn endings<N: Number>(&self, attackers: u32, defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let mut starts = vec![N::zero(); attackers as usize];
        starts.push(N::one());
        self.endings_from(&starts, defenders)
    }

    /// Returns the endings like [`Self::endings`], where `starts` has a chance for each number of attackers.
    pub fn endings_from<N: Number>(&self, starts: &[N], defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let attackers = starts.len() as u32 - 1;
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps, bits)?;
        let rolls = self.rolls::<N>();
        let mut rows = vec![vec![N::zero(); defenders as usize + 1]; self.terms.dice.rules.pairs() as usize + 1];
        let mut endings = Vec::new();
        for a in (0..=attackers).rev() {
            rows[0][defenders as usize].add(&starts[a as usize]);
            for d in (0..=defenders).rev() {
                let chance = std::mem::replace(&mut rows[0][d as usize], N::zero());
                if chance.is_zero() {
                    continue;
                }
                if let Some(success) = self.terms.ending(a, d) {
                    endings.push(Ending { attackers: a, defenders: d, success, chance });
                    continue;
                }
                for step in &rolls[self.roll_index(a, d)] {
                    rows[step.lost as usize][(d - step.killed) as usize].add_product(&chance, &step.chance);
                }
            }
            rows.rotate_left(1);
        }
        endings.sort_by_key(|ending| ending.defenders);
        Ok(endings)
    }
}
