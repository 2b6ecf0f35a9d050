//! Assaults played out with a fixed seed, for the stacks that have no exact answer within reach.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::Stack;
use super::draw::OneDraw;
use super::step::{Clash, Garrison, WIDEST};
use crate::engine::number::Fast;

pub(crate) const TRIALS: u64 = 100_000;
/// Each batch has a seed of its own, so the result does not depend on the number of threads.
const BATCHES: u64 = 8;
/// Standard deviations in a 95 % interval.
const Z: f64 = 1.96;

/// A sampled figure and its 95 % half-width.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Estimate {
    pub value: f64,
    pub margin: f64,
}

/// An amount over all trials.
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: u64,
    squares: u128,
    most: u64,
}

impl Tally {
    fn add(&mut self, amount: u64) {
        self.merge(Self { sum: amount, squares: u128::from(amount * amount), most: amount });
    }

    fn merge(&mut self, other: Self) {
        *self =
            Self { sum: self.sum + other.sum, squares: self.squares + other.squares, most: self.most.max(other.most) };
    }

    /// `step` is how much one rare event would change the amount, which bounds the margin from below.
    fn mean(self, trials: f64, step: u64) -> Estimate {
        let value = self.sum as f64 / trials;
        let variance = (self.squares as f64 / trials - value * value).max(0.0);
        Estimate { value, margin: (Z * (variance / trials).sqrt()).max(3.0 * step as f64 / trials) }
    }
}

#[derive(Clone, Copy, Default)]
struct UnitTally {
    deaths: u64,
    hp: Tally,
}

/// What happened in all trials.
pub(crate) struct Sample {
    trials: u64,
    /// By the attackers that it took.
    cleared: Vec<u64>,
    attackers: Vec<UnitTally>,
    /// By slot.
    defenders: Vec<UnitTally>,
    losses: [Tally; 2],
    costs: [Tally; 2],
}

impl Sample {
    /// The margin is Agresti and Coull's, which stays honest when nothing or everything was a hit.
    fn share(&self, hits: f64) -> Estimate {
        let trials = self.trials as f64;
        let centre = (hits + Z * Z / 2.0) / (trials + Z * Z);
        Estimate {
            value: hits / trials,
            margin: Z * (centre * (1.0 - centre) / (trials + Z * Z)).sqrt() + (centre - hits / trials).abs(),
        }
    }

    pub fn cleared_by(&self, attackers: usize) -> Estimate {
        self.share(self.cleared[..=attackers].iter().sum::<u64>() as f64)
    }

    pub fn attacker_dies(&self, turn: usize) -> Estimate {
        self.share(self.attackers[turn].deaths as f64)
    }

    pub fn defender_dies(&self, stack: &Stack<'_>, defender: usize) -> Estimate {
        let twins = stack.twins(defender);
        self.share(twins.iter().map(|&slot| self.defenders[slot].deaths).sum::<u64>() as f64 / twins.len() as f64)
    }

    pub fn attacker_hp(&self, turn: usize) -> Estimate {
        self.attackers[turn].hp.mean(self.trials as f64, 100)
    }

    /// The mean of several varies no more than the one that varies most.
    pub fn defender_hp(&self, stack: &Stack<'_>, defender: usize) -> Estimate {
        let twins = stack.twins(defender);
        let each = twins.iter().map(|&slot| self.defenders[slot].hp.mean(self.trials as f64, 100));
        let (sum, margin) = each.fold((0.0, 0.0), |(sum, margin), own| (sum + own.value, own.margin.max(margin)));
        Estimate { value: sum / twins.len() as f64, margin }
    }

    /// The attacker's, then the defender's.
    pub fn losses(&self) -> [Estimate; 2] {
        self.losses.map(|tally| tally.mean(self.trials as f64, 1))
    }

    /// The same in hammers.
    pub fn costs(&self) -> [Estimate; 2] {
        self.costs.map(|tally| tally.mean(self.trials as f64, tally.most.max(100)))
    }

    fn merge(mut self, other: Self) -> Self {
        self.trials += other.trials;
        self.cleared.iter_mut().zip(other.cleared).for_each(|(own, more)| *own += more);
        let units = self.attackers.iter_mut().chain(&mut self.defenders);
        for (own, more) in units.zip(other.attackers.iter().chain(&other.defenders)) {
            own.deaths += more.deaths;
            own.hp.merge(more.hp);
        }
        let totals = self.losses.iter_mut().chain(&mut self.costs);
        totals.zip(other.losses.into_iter().chain(other.costs)).for_each(|(own, more)| own.merge(more));
        self
    }
}

/// Counts one side's units at the end of a trial, each given by its hit points and its worth.
fn count_side(
    units: impl Iterator<Item = (u64, u64)>,
    tallies: &mut [UnitTally],
    losses: &mut Tally,
    costs: &mut Tally,
) {
    let (mut dead, mut hammers) = (0, 0);
    for ((hp, worth), tally) in units.zip(tallies) {
        let died = u64::from(hp == 0);
        tally.hp.add(hp);
        tally.deaths += died;
        (dead, hammers) = (dead + died, hammers + died * worth);
    }
    losses.add(dead);
    costs.add(hammers);
}

/// By striker and encounter, worked out when first met.
pub(super) struct Clashes(Vec<Vec<OnceLock<Met>>>);

/// `None` where the attacker is passed over.
type Met = Option<Box<Clash<Fast>>>;

impl Stack<'_> {
    /// Rough nanoseconds for one sampled assault.
    pub fn trial_cost(attackers: usize, defenders: usize) -> f64 {
        attackers as f64 * (30.0 + 1.5 * defenders as f64)
    }

    pub(super) fn unmet_clashes(&self) -> Clashes {
        Clashes(self.strikers.iter().map(|_| (0..self.encounter_count()).map(|_| OnceLock::new()).collect()).collect())
    }

    pub fn sample(&self, order: &[usize], trials: u64) -> Sample {
        self.sample_with(&self.unmet_clashes(), order, trials)
    }

    pub(super) fn sample_with(&self, clashes: &Clashes, order: &[usize], trials: u64) -> Sample {
        let blank = || Sample {
            trials: 0,
            cleared: vec![0; order.len() + 1],
            attackers: vec![UnitTally::default(); order.len()],
            defenders: vec![UnitTally::default(); self.group_of_slot.len()],
            losses: Default::default(),
            costs: Default::default(),
        };
        let batch = |seed: u64| {
            let mut luck = OneDraw::new(seed);
            let mut sample = blank();
            (0..trials / BATCHES).for_each(|_| self.trial(order, clashes, &mut luck, &mut sample));
            sample
        };
        (0..BATCHES).into_par_iter().map(batch).reduce(blank, Sample::merge)
    }

    fn trial(&self, order: &[usize], clashes: &Clashes, luck: &mut OneDraw, sample: &mut Sample) {
        let Sample { trials, cleared, attackers, defenders, losses: [lost, killed], costs: [paid, destroyed] } = sample;
        let (mut garrison, mut is_cleared) = (self.fresh_garrison::<WIDEST>(), false);
        let attack = |(turn, &attacker): (usize, &usize)| {
            let unit = self.striker(attacker).unit;
            let fought = if is_cleared { None } else { self.attack_once(attacker, clashes, &mut garrison, luck) };
            if fought.is_some() && self.is_cleared(&garrison.0) {
                cleared[turn + 1] += 1;
                is_cleared = true;
            }
            (fought.unwrap_or(unit.hp) as u64, unit.worth())
        };
        count_side(order.iter().enumerate().map(attack), attackers, lost, paid);
        let slots = (0..self.group_of_slot.len()).map(|slot| (garrison.0[slot].into(), self.defender_in(slot).worth()));
        count_side(slots, defenders, killed, destroyed);
        *trials += 1;
    }

    /// The attacker's hit points afterwards, unless it is passed over.
    fn attack_once(
        &self,
        attacker: usize,
        clashes: &Clashes,
        garrison: &mut Garrison<WIDEST>,
        luck: &mut OneDraw,
    ) -> Option<i64> {
        let striker = self.striker(attacker);
        let encounter = self.encounter(striker, &garrison.0)?;
        let known = &clashes.0[self.lineup[attacker]][self.encounter_index(encounter)];
        let clash = known.get_or_init(|| self.clash(striker, encounter).map(Box::new)).as_deref()?;
        self.step((striker, clash), (garrison, encounter.slot), luck, |_, _| ()).ok()?;
        Some(luck.attacker_hp)
    }
}
