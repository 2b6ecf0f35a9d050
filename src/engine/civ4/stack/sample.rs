//! Assaults played out with a fixed seed, for the stacks that have no exact answer within reach.

use std::cmp::Reverse;
use std::sync::OnceLock;

use fastrand::Rng;
use rayon::prelude::*;

use super::{Stack, Striker};
use crate::engine::civ4::fight::Fight;
use crate::engine::civ4::rounds::{Ending, Outcome};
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

/// In how many trials each thing happened.
pub(crate) struct Sample {
    trials: u64,
    /// By the attackers that it took.
    cleared: Vec<u64>,
    attacker_deaths: Vec<u64>,
    /// By slot.
    defender_deaths: Vec<u64>,
    /// The sum of each side's losses, and of their squares.
    losses: [(u64, u64); 2],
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
        self.share(self.attacker_deaths[turn] as f64)
    }

    pub fn defender_dies(&self, stack: &Stack<'_>, defender: usize) -> Estimate {
        let twins = stack.twins(defender);
        self.share(twins.iter().map(|&slot| self.defender_deaths[slot]).sum::<u64>() as f64 / twins.len() as f64)
    }

    /// The attacker's, then the defender's.
    pub fn losses(&self) -> [Estimate; 2] {
        let trials = self.trials as f64;
        self.losses.map(|(sum, squares)| {
            let value = sum as f64 / trials;
            let variance = (squares as f64 / trials - value * value).max(0.0);
            Estimate { value, margin: (Z * (variance / trials).sqrt()).max(3.0 / trials) }
        })
    }

    fn merge(mut self, other: Self) -> Self {
        self.trials += other.trials;
        let counts = self.cleared.iter_mut().chain(&mut self.attacker_deaths);
        counts.zip(other.cleared.iter().chain(&other.attacker_deaths)).for_each(|(own, more)| *own += more);
        self.defender_deaths.iter_mut().zip(other.defender_deaths).for_each(|(own, more)| *own += more);
        self.losses.iter_mut().zip(other.losses).for_each(|(own, more)| *own = (own.0 + more.0, own.1 + more.1));
        self
    }
}

/// By group and hit points, worked out when first met.
type Duels = Vec<OnceLock<Option<Box<(Fight, Vec<Outcome<Fast>>)>>>>;

impl Stack<'_> {
    /// Rough nanoseconds for one sampled assault.
    pub fn trial_cost(attackers: usize, defenders: usize) -> f64 {
        attackers as f64 * (30.0 + 1.5 * defenders as f64)
    }

    pub fn sample(&self, order: &[usize], trials: u64) -> Sample {
        let unknown = |_| (0..self.encounter_count()).map(|_| OnceLock::new()).collect();
        let duels: Vec<Duels> = self.strikers.iter().map(unknown).collect();
        let blank = || Sample {
            trials: 0,
            cleared: vec![0; order.len() + 1],
            attacker_deaths: vec![0; order.len()],
            defender_deaths: vec![0; self.group_of_slot.len()],
            losses: [(0, 0); 2],
        };
        let batch = |seed: u64| {
            let (mut random, mut sample) = (Rng::with_seed(Rng::with_seed(seed).u64(..)), blank());
            (0..trials / BATCHES).for_each(|_| self.trial(order, &duels, &mut random, &mut sample));
            sample
        };
        (0..BATCHES).into_par_iter().map(batch).reduce(blank, Sample::merge)
    }

    fn trial(&self, order: &[usize], duels: &[Duels], random: &mut Rng, sample: &mut Sample) {
        let mut garrison: Vec<u8> = self.starting_state().collect();
        let mut lost = [0, 0];
        for (turn, &attacker) in order.iter().enumerate() {
            let striker = self.lineup[attacker];
            if self.attack(&self.strikers[striker], &duels[striker], &mut garrison, random) == Some(Ending::Loss) {
                sample.attacker_deaths[turn] += 1;
                lost[0] += 1;
            }
            if self.is_cleared(&garrison) {
                sample.cleared[turn + 1] += 1;
                break;
            }
        }
        for (deaths, _) in sample.defender_deaths.iter_mut().zip(&garrison).filter(|(_, hp)| **hp == 0) {
            *deaths += 1;
            lost[1] += 1;
        }
        sample.trials += 1;
        sample.losses.iter_mut().zip(lost).for_each(|(sums, lost)| *sums = (sums.0 + lost, sums.1 + lost * lost));
    }

    fn attack(&self, striker: &Striker<'_>, duels: &Duels, garrison: &mut [u8], random: &mut Rng) -> Option<Ending> {
        let encounter = self.encounter(striker, garrison)?;
        let slot = encounter.slot;
        let duel = duels[self.encounter_index(encounter)]
            .get_or_init(|| self.fight(striker, encounter).map(|fight| Box::new((fight, fight.outcomes()))));
        let (fight, outcomes) = duel.as_deref()?;
        if striker.splashes() {
            let draw = |other: usize| (Reverse(random.u32(1..=10_000) * u32::from(garrison[other])), other);
            let mut draws: Vec<_> = self.bystanders(garrison, slot).map(draw).collect();
            if draws.len() > striker.most_victims {
                draws.select_nth_unstable(striker.most_victims);
            }
            for &(_, other) in draws.iter().take(striker.most_victims) {
                garrison[other] = self.after_collateral(striker, other, garrison[other]);
            }
        }
        let mut left = random.f64();
        let drawn = outcomes.iter().find(|outcome| {
            left -= outcome.chance.roughly();
            left < 0.0
        });
        let outcome = drawn.or(outcomes.last())?;
        garrison[slot] = outcome.defender_hp as u8;
        if let Some(side) = encounter.spends_free_win(outcome.ending) {
            garrison[self.free_wins_at(side)] -= 1;
        }
        if striker.flanks_after(outcome.ending) {
            let (part, total) = self.flanking_odds(fight);
            let mut candidates = self.flanked(striker, fight, garrison, slot);
            candidates.retain(|_| random.u64(..total) < part);
            for _ in 0..striker.most_victims.min(candidates.len()) {
                let (other, hp) = candidates.swap_remove(random.u32(..candidates.len() as u32) as usize);
                garrison[other] = hp;
            }
        }
        Some(outcome.ending)
    }
}
