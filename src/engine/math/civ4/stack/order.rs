//! The order of attack that most often clears the tile, and then loses least.

use rayon::prelude::*;

use super::exact::Detail;
use super::matchup::{STATE_COST, Stack, TURN_COST};
use crate::engine::limits::ORDER_WORK;
use crate::engine::math::number::{Chance, Fast, Number, sum};

/// The trials for scoring one order that has no exact answer.
const ORDER_TRIALS: u64 = 4000;

/// Estimates the nanoseconds for a search among so many `orders`, of which each takes `each`.
pub(crate) fn cost(orders: f64, each: f64) -> f64 {
    (orders * each).min(ORDER_WORK)
}

/// The best order of attack that a search has found, and whether it tried all orders exactly.
pub(crate) struct Best {
    pub order: Vec<usize>,
    pub exhaustive: bool,
}

/// What orders of attack are ranked by: the chance to clear the tile, and then the attackers lost.
struct Score {
    cleared: Chance<Fast>,
    losses: Fast,
}

/// An exact score with what it took to compute, from which the search tells how many orders it can try.
struct TimedScore {
    score: Score,
    /// The estimated nanoseconds.
    cost: f64,
}

impl Score {
    /// Returns whether this score is better. Scores within each other's error bounds count as equal.
    fn beats(&self, other: &Self) -> bool {
        let cleared = self.cleared.compare(&other.cleared).filter(|order| order.is_ne());
        cleared.or_else(|| other.losses.compare(&self.losses)).is_some_and(|order| order.is_gt())
    }
}

impl Stack<'_> {
    /// Returns the exact score of an order, or `None` if this order has no exact answer.
    fn exact_score(&self, order: &[usize]) -> Option<TimedScore> {
        let mut report = self.exactly::<Fast>(order, Detail::Totals, &|| ()).ok()?;
        let losses = sum(report.fates.ok()?.attackers.into_iter().map(|fate| fate.dies.yes));
        let score = Score { cleared: report.standings.pop()?.cleared, losses };
        let cost = report.states as f64 * STATE_COST + order.len() as f64 * TURN_COST;
        Some(TimedScore { score, cost })
    }

    fn sampled_score(&self, order: &[usize]) -> Score {
        let sample = self.sample(order, ORDER_TRIALS);
        let count = |share: f64| (share * ORDER_TRIALS as f64).round() as u64;
        let [attacker_losses, _] = sample.losses();
        Score {
            cleared: Chance::ratio(count(sample.cleared().value), ORDER_TRIALS),
            losses: Fast::whole(count(attacker_losses.value)),
        }
    }

    /// Adds every order that starts with `start`. Attackers that are alike keep their sequence.
    fn orders(&self, start: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
        if start.len() == self.profile_of_attacker.len() {
            all.push(start.clone());
        }
        for profile in 0..self.profiles.len() {
            if let Some(next) = (0..self.profile_of_attacker.len())
                .find(|attacker| self.profile_of_attacker[*attacker] == profile && !start.contains(attacker))
            {
                start.push(next);
                self.orders(start, all);
                start.pop();
            }
        }
    }

    /// Returns the number of different orders. Exchanging two equal attackers makes no other order.
    fn order_count(&self) -> f64 {
        let mut count = 1.0;
        for (at, profile) in self.profile_of_attacker.iter().enumerate() {
            let equals_so_far = self.profile_of_attacker[..=at].iter().filter(|other| *other == profile).count();
            count *= (at + 1) as f64 / equals_so_far as f64;
        }
        count
    }

    /// Searches for the best order of attack. `progress` is told the share of the search that is done.
    pub fn best_order(&self, progress: &(dyn Fn(f64) + Sync)) -> Best {
        let (given, count) = (self.given_order(), self.order_count());
        if count == 1.0 {
            return Best { order: given, exhaustive: true };
        }
        let exact = |order: &[usize]| self.exact_score(order).map(|timed| timed.score);
        let exact_cost = self.exact_score(&given).map_or(f64::INFINITY, |timed| timed.cost);
        if count * exact_cost <= ORDER_WORK {
            let mut all = Vec::new();
            self.orders(&mut Vec::new(), &mut all);
            if let Some(order) = best_of(&given, &all, exact, progress) {
                return Best { order, exhaustive: true };
            }
        }
        // Exact scores are only worth it if there is time for a good many.
        if exact_cost * 200.0 <= ORDER_WORK
            && let Some(order) = self.hill_climb(ORDER_WORK / exact_cost, exact, progress)
        {
            return Best { order, exhaustive: false };
        }
        let sampled = |order: &[usize]| Some(self.sampled_score(order));
        let sampled_cost = ORDER_TRIALS as f64 * Self::trial_cost(given.len(), self.group_of_slot.len()) + 1e6;
        let order = self.hill_climb(ORDER_WORK / sampled_cost, sampled, progress);
        Best { order: order.unwrap_or(given), exhaustive: false }
    }

    /// Starts from the given order or from siege first, and moves single attackers while that helps.
    fn hill_climb(
        &self,
        tries: f64,
        score: impl Fn(&[usize]) -> Option<Score> + Sync,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Option<Vec<usize>> {
        let given = self.given_order();
        let mut siege_first = given.clone();
        siege_first.sort_by_key(|&attacker| !self.profile(attacker).deals_collateral());
        let mut best = best_of(&given, &[siege_first], &score, &|_| ())?;
        let (mut tried, mut unchanged) = (0, 0);
        for from in (0..given.len()).cycle() {
            if unchanged == given.len() || tried as f64 >= tries {
                break;
            }
            let moved = |to: usize| {
                let mut order = best.clone();
                let attacker = order.remove(from);
                order.insert(to, attacker);
                order
            };
            let others: Vec<Vec<usize>> = (0..given.len())
                .filter(|&to| self.profile_of_attacker[best[to]] != self.profile_of_attacker[best[from]])
                .map(moved)
                .collect();
            let better = best_of(&best, &others, &score, &|_| ())?;
            (tried, unchanged) = (tried + others.len() + 1, if better == best { unchanged + 1 } else { 0 });
            best = better;
            progress(tried as f64 / tries);
        }
        Some(best)
    }
}

/// Returns the best of `first` and `others`, or `None` if one has no score. Of equals the earliest wins.
fn best_of(
    first: &[usize],
    others: &[Vec<usize>],
    score: impl Fn(&[usize]) -> Option<Score> + Sync,
    progress: &(dyn Fn(f64) + Sync),
) -> Option<Vec<usize>> {
    const BATCH: usize = 32;
    let (mut best, mut best_score) = (first, score(first)?);
    for (done, batch) in others.chunks(BATCH).enumerate() {
        let scores: Option<Vec<Score>> = batch.par_iter().map(|order| score(order)).collect();
        for (order, score) in batch.iter().zip(scores?) {
            if score.beats(&best_score) {
                (best, best_score) = (order, score);
            }
        }
        progress((done * BATCH) as f64 / others.len() as f64);
    }
    Some(best.to_vec())
}
