//! Compares orders of attack by samples. All orders get the same random numbers, so that luck mostly cancels out, and
//! the worse half of them is dropped again and again, so that most trials go to the few that matter.

use fastrand::Rng;

use super::moves::{Order, common_start, neighbours, usual_orders};
use crate::engine::limits::{ORDER_SAMPLE_WORK, ORDER_SCREENING_WORK};
use crate::engine::math::civ4::stack::draw::RandomBranch;
use crate::engine::math::civ4::stack::matchup::Stack;
use crate::engine::math::civ4::stack::sample::{BATCHES, FightCache, SampledAssault};
use crate::engine::parallel;

/// A failure to clear the tile weighs as much as a thousand attackers lost, so that losses only decide between orders
/// whose chances no sample could tell apart.
const FAILURE_PENALTY: i64 = 1000 * LOSS_PENALTY;
const LOSS_PENALTY: i64 = 20;
/// A failure that leaves only one defender or two weighs less, which guides the search where hardly any trial succeeds.
const NEAR_MISS_PENALTIES: [i64; 2] = [970 * LOSS_PENALTY, 994 * LOSS_PENALTY];

/// The trials that every candidate gets in a rough race, and in a fine one.
const ROUGH_TRIALS: u64 = 64;
const FINE_TRIALS: u64 = 384;
/// The rounds in which orders are weeded out before their exact scores are computed.
const SCREENING_TRIALS: [u64; 3] = [512, 2048, 8192];

/// Returns how badly an assault has ended. Where the attackers are too few to clear the tile, only their losses count.
fn penalty(assault: &SampledAssault<'_>, can_clear: bool) -> i64 {
    let losses = assault.attackers_dead() as i64;
    if assault.is_cleared || !can_clear {
        return losses * LOSS_PENALTY;
    }
    // At their full weight, the losses of many failures would outweigh a few successes.
    NEAR_MISS_PENALTIES.get(assault.defenders_alive().saturating_sub(1)).unwrap_or(&FAILURE_PENALTY) + losses
}

/// A candidate is an order in a race, with how it has fared against the best order so far.
struct Candidate {
    order: Order,
    /// The attackers with which it starts like the best order.
    common_start: usize,
    lead: Lead,
}

/// The sums of by how much a candidate's penalty was lower than that of the best order, trial by trial.
#[derive(Clone, Copy, Default)]
struct Lead {
    sum: i64,
    squares: i64,
}

impl Lead {
    fn add(&mut self, other: Self) {
        *self = Self { sum: self.sum + other.sum, squares: self.squares + other.squares };
    }

    /// Returns the sum in standard deviations, as they would be if neither order were better.
    fn significance(self) -> f64 {
        self.sum as f64 / (self.squares.max(1) as f64).sqrt()
    }

    fn is_clear_loss(self) -> bool {
        self.significance() < -2.5
    }
}

/// The search for a good order by samples.
pub(super) struct SampledSearch<'a> {
    stack: &'a Stack<'a>,
    fights: FightCache,
    pub best: Order,
    /// Every round of a race takes new random numbers from here, so that no order wins by fitting the same luck.
    seeds: Rng,
    /// The estimated nanoseconds spent so far.
    work: f64,
    progress: &'a (dyn Fn(f64) + Sync),
}

impl<'a> SampledSearch<'a> {
    pub fn new(stack: &'a Stack<'a>, progress: &'a (dyn Fn(f64) + Sync)) -> Self {
        let (fights, best) = (stack.empty_fight_cache(), stack.given_order());
        Self { stack, fights, best, seeds: Rng::with_seed(0), work: 0.0, progress }
    }

    /// Returns the lead of each candidate in one batch of trials.
    fn leads(&self, candidates: &[Candidate], trials: u64, seed: u64) -> Vec<Lead> {
        let (mut seeds, mut branching) = (Rng::with_seed(seed), RandomBranch::new(seed));
        let attackers = self.best.len();
        let new_assault = || SampledAssault::new(self.stack, &self.fights, &self.best);
        let mut steps: Vec<SampledAssault<'_>> = (0..=attackers).map(|_| new_assault()).collect();
        let mut trial = new_assault();
        // Each place in the order has luck of its own, and so have the further attacks at the end.
        let mut luck = vec![0; attackers + 1];
        let mut leads = vec![Lead::default(); candidates.len()];
        let has_blitz = self.stack.has_blitz(&self.best);
        let can_clear = !self.stack.too_few(&self.best);
        for _ in 0..trials {
            luck.fill_with(|| seeds.u64(..));
            trial.resume(&steps[0], &self.best);
            for (step, &seed) in steps[1..].iter_mut().zip(&luck) {
                branching.reseed(seed);
                trial.add_attacker(&mut branching);
                step.copy(&trial);
            }
            let mut penalty_of = |order, known: usize| {
                trial.resume(&steps[known], order);
                for &seed in &luck[known..attackers] {
                    if trial.is_cleared {
                        break;
                    }
                    branching.reseed(seed);
                    trial.add_attacker(&mut branching);
                }
                if has_blitz {
                    branching.reseed(luck[attackers]);
                    trial.finish(&mut branching);
                }
                penalty(&trial, can_clear)
            };
            let penalty_of_best = penalty_of(&self.best, attackers);
            for (candidate, lead) in candidates.iter().zip(&mut leads) {
                let sum = penalty_of_best - penalty_of(&candidate.order, candidate.common_start);
                lead.add(Lead { sum, squares: sum * sum });
            }
        }
        leads
    }

    /// Estimates the nanoseconds for one trial of the best order and all `candidates`.
    fn trial_cost(&self, candidates: &[Candidate]) -> f64 {
        let own_attacks: usize = candidates.iter().map(|own| own.order.len() - own.common_start).sum();
        Stack::trial_cost(self.best.len() + own_attacks, self.stack.group_of_slot.len())
    }

    /// Gives each of the `candidates` so many more `trials`.
    fn play_round(&mut self, candidates: &mut [Candidate], trials: u64) {
        let seeds: Vec<u64> = (0..BATCHES).map(|_| self.seeds.u64(..)).collect();
        let of_batch = |&seed: &u64| self.leads(candidates, trials.div_ceil(BATCHES), seed);
        let batches: Vec<Vec<Lead>> = parallel::map(&seeds, of_batch);
        for leads in batches {
            candidates.iter_mut().zip(leads).for_each(|(candidate, lead)| candidate.lead.add(lead));
        }
        self.work += trials as f64 * self.trial_cost(candidates);
        (self.progress)((self.work / ORDER_SAMPLE_WORK).min(1.0));
    }

    fn candidates(&self, orders: Vec<Order>) -> Vec<Candidate> {
        let enter =
            |order: Order| Candidate { common_start: common_start(&self.best, &order), order, lead: Lead::default() };
        orders.into_iter().map(enter).collect()
    }

    /// Returns those of the `orders` that samples do not show to be worse than the best one.
    pub fn without_clear_losers(&mut self, orders: Vec<Order>) -> Vec<Order> {
        let mut candidates = self.candidates(orders);
        for trials in SCREENING_TRIALS {
            if self.work + trials as f64 * self.trial_cost(&candidates) > ORDER_SCREENING_WORK {
                break;
            }
            self.play_round(&mut candidates, trials);
            candidates.retain(|candidate| !candidate.lead.is_clear_loss());
        }
        candidates.into_iter().map(|candidate| candidate.order).collect()
    }

    /// Races the `orders` against the best one so far, and returns whether one of them has taken its place.
    fn race(&mut self, orders: Vec<Order>, first_trials: u64) -> bool {
        let mut candidates = self.candidates(orders);
        // All rounds take about as long, and one race must leave time for others.
        let rounds = f64::from(candidates.len().next_power_of_two().ilog2() + 1);
        let affordable_trials = ORDER_SAMPLE_WORK / 4.0 / rounds / self.trial_cost(&candidates);
        let mut trials = first_trials.min(affordable_trials as u64).max(BATCHES);
        while !candidates.is_empty() {
            self.play_round(&mut candidates, trials);
            if candidates.len() == 1 {
                break;
            }
            candidates.sort_by_key(|candidate| -candidate.lead.sum);
            candidates.truncate(candidates.len().div_ceil(2));
            candidates.retain(|candidate| !candidate.lead.is_clear_loss());
            trials *= 2;
        }
        let winner = candidates.pop().filter(|winner| winner.lead.significance() > 1.0);
        let Some(winner) = winner else { return false };
        self.best = winner.order;
        true
    }

    /// Makes moves until a race with so many `first_trials` finds none, or the time is up.
    fn improve(&mut self, first_trials: u64) {
        while self.work < ORDER_SAMPLE_WORK && self.race(neighbours(self.stack, &self.best), first_trials) {}
    }

    /// Makes the moves that small samples show to be better.
    pub fn improve_roughly(&mut self) {
        self.race(usual_orders(self.stack), 4 * ROUGH_TRIALS);
        self.improve(ROUGH_TRIALS);
    }

    /// Goes on with the moves that take larger samples to show.
    pub fn improve_finely(&mut self) {
        self.improve(FINE_TRIALS);
    }
}
