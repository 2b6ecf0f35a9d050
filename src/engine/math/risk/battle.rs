//! A battle for one territory: a walk over the armies left on both sides.

use std::sync::Arc;

use super::defence::Strategy;
use super::dice::{Dice, Roll, Step, Throw, WeightedStep, weighted};
use crate::engine::math::number::{Number, TooMuchWork, Wide, afford};

/// The dice, and when the fighting ends.
#[derive(Debug, Clone)]
pub(crate) struct Terms {
    pub dice: Arc<Dice>,
    /// The attacker gives up with this many fighters or fewer.
    pub floor: u32,
    /// The attacker has succeeded with this many defenders or fewer.
    pub goal: u32,
}

impl Terms {
    /// Whether the attack has succeeded, if it is over.
    #[inline]
    pub fn ending(&self, attackers: u32, defenders: u32) -> Option<bool> {
        let outnumbered = || {
            let (n, m) = self.dice.thrown(attackers, defenders);
            n < m
        };
        if defenders <= self.goal {
            Some(true)
        } else {
            (attackers <= self.floor || (self.dice.rules.match_dice && outnumbered())).then_some(false)
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Ending<N> {
    pub attackers: u32,
    pub defenders: u32,
    pub success: bool,
    pub chance: N,
}

/// Terms, with the defender's best play worked out up to some size.
#[derive(Debug)]
pub(crate) struct Battle {
    pub terms: Terms,
    pub(super) strategy: Option<Arc<Strategy>>,
}

impl Battle {
    pub fn new(terms: &Terms, attackers: u32, defenders: u32) -> Result<Self, TooMuchWork> {
        let strategy = terms.dice.rules.defender_chooses.then(|| Strategy::solve(terms, attackers, defenders));
        Ok(Self { terms: terms.clone(), strategy: strategy.transpose()?.map(Arc::new) })
    }

    /// Checks beforehand that a choosing defender's best play is affordable at this size.
    pub fn afford_choosing(terms: &Terms, attackers: u32, defenders: u32) -> Result<(), TooMuchWork> {
        Strategy::afford::<Wide>(terms, (attackers, defenders))
    }

    /// How many dice the defender takes against each throw. Empty if the battle is over or there is no choosing.
    pub fn defence(&self, attackers: u32, defenders: u32) -> Vec<(Throw, u8)> {
        let Some(strategy) = self.strategy.as_ref().filter(|_| self.terms.ending(attackers, defenders).is_none())
        else {
            return Vec::new();
        };
        let throws = self.terms.dice.seen(attackers).iter().map(|seen| seen.throw);
        throws.zip(strategy.choices(attackers, defenders).iter().copied()).collect()
    }

    /// The same battle with the same play, which ends once only so many `defenders` are left.
    pub(super) fn down_to(&self, defenders: u32) -> Self {
        Self { terms: Terms { goal: defenders, ..self.terms.clone() }, strategy: self.strategy.clone() }
    }

    pub(super) fn moves<N: Number>(&self) -> Vec<Vec<WeightedStep<N>>> {
        let weigh = |(steps, total): (Vec<Step>, u64)| weighted(&steps, total);
        match &self.strategy {
            Some(strategy) => strategy.rolls(&self.terms.dice).map(weigh).collect(),
            None => self.terms.dice.rolls().iter().map(Roll::steps_and_total).map(weigh).collect(),
        }
    }

    #[inline]
    pub(super) fn move_index(&self, attackers: u32, defenders: u32) -> usize {
        match &self.strategy {
            Some(strategy) => strategy.index(attackers, defenders),
            None => self.terms.dice.roll_index(attackers, defenders),
        }
    }

    /// The products that a sweep of one value needs, and the bits that its fractions reach.
    pub fn work(&self, attackers: u32, defenders: u32) -> (f64, f64) {
        self.terms.dice.rules.work(attackers, defenders)
    }

    /// Every ending that can be reached, by fewest defenders and then most attackers.
    pub fn endings<N: Number>(&self, attackers: u32, defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let mut starts = vec![N::zero(); attackers as usize];
        starts.push(N::one());
        self.endings_from(&starts, defenders)
    }

    /// The same where `starts` has a chance for each number of attackers.
    pub fn endings_from<N: Number>(&self, starts: &[N], defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let attackers = starts.len() as u32 - 1;
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps, bits)?;
        let moves = self.moves::<N>();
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
                for (lost, killed, step) in &moves[self.move_index(a, d)] {
                    rows[*lost as usize][(d - killed) as usize].add_product(&chance, step);
                }
            }
            rows.rotate_left(1);
        }
        endings.sort_by_key(|ending| ending.defenders);
        Ok(endings)
    }
}
