//! The order of attack that most often clears the tile, and then loses least.

use rayon::prelude::*;

use super::exact::Detail;
use super::{STATE_COST, Stack, TURN_COST};
use crate::engine::math::number::{Chance, Fast, Number, sum};

/// Rough nanoseconds that the search may take.
const BUDGET: f64 = 6e9;
const TRIALS: u64 = 4000;

/// Rough nanoseconds for a search among so many `orders`, of which each takes `each`.
pub(crate) fn cost(orders: f64, each: f64) -> f64 {
    (orders * each).min(BUDGET)
}

pub(crate) struct Best {
    pub order: Vec<usize>,
    pub exhaustive: bool,
}

struct Score {
    cleared: Chance<Fast>,
    losses: Fast,
}

impl Score {
    /// Scores within each other's error bounds count as equal.
    fn beats(&self, other: &Self) -> bool {
        let cleared = self.cleared.compare(&other.cleared).filter(|order| order.is_ne());
        cleared.or_else(|| other.losses.compare(&self.losses)).is_some_and(|order| order.is_gt())
    }
}

impl Stack<'_> {
    /// With the time it took, or `None` if this order has no exact answer.
    fn exact_score(&self, order: &[usize]) -> Option<(Score, f64)> {
        let mut report = self.exactly::<Fast>(order, Detail::Totals, &|| ()).ok()?;
        let losses = sum(report.fates.ok()?.attackers.into_iter().map(|fate| fate.dies.yes));
        Some((
            Score { cleared: report.standings.pop()?.cleared, losses },
            report.states as f64 * STATE_COST + order.len() as f64 * TURN_COST,
        ))
    }

    fn sampled_score(&self, order: &[usize]) -> Score {
        let sample = self.sample(order, TRIALS);
        let count = |share: f64| (share * TRIALS as f64).round() as u64;
        Score {
            cleared: Chance::ratio(count(sample.cleared().value), TRIALS),
            losses: Fast::whole(count(sample.losses()[0].value)),
        }
    }

    /// Adds every order that starts with `start`. Attackers that are alike keep their sequence.
    fn orders(&self, start: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
        if start.len() == self.lineup.len() {
            all.push(start.clone());
        }
        for striker in 0..self.strikers.len() {
            if let Some(next) =
                (0..self.lineup.len()).find(|attacker| self.lineup[*attacker] == striker && !start.contains(attacker))
            {
                start.push(next);
                self.orders(start, all);
                start.pop();
            }
        }
    }

    /// `progress` is told the share of the search that is done.
    pub fn best_order(&self, progress: &(dyn Fn(f64) + Sync)) -> Best {
        let given = self.given_order();
        let repeats = |at: usize| self.lineup[..=at].iter().filter(|striker| **striker == self.lineup[at]).count();
        let count: f64 = (0..given.len()).map(|at| (at + 1) as f64 / repeats(at) as f64).product();
        if count == 1.0 {
            return Best { order: given, exhaustive: true };
        }
        let exact = |order: &[usize]| self.exact_score(order).map(|(score, _)| score);
        let cost = self.exact_score(&given).map_or(f64::INFINITY, |(_, cost)| cost);
        if count * cost <= BUDGET {
            let mut all = Vec::new();
            self.orders(&mut Vec::new(), &mut all);
            if let Some(order) = pick(&given, &all, exact, progress) {
                return Best { order, exhaustive: true };
            }
        }
        // Exact scores are only worth it if there is time for a good many.
        let order =
            (cost * 200.0 <= BUDGET).then(|| self.climb(BUDGET / cost, exact, progress)).flatten().or_else(|| {
                let cost = TRIALS as f64 * Self::trial_cost(given.len(), self.group_of_slot.len()) + 1e6;
                self.climb(BUDGET / cost, |order| Some(self.sampled_score(order)), progress)
            });
        Best { order: order.unwrap_or(given), exhaustive: false }
    }

    /// Starts from the given order or from siege first, and moves single attackers while that helps.
    fn climb(
        &self,
        tries: f64,
        score: impl Fn(&[usize]) -> Option<Score> + Sync,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Option<Vec<usize>> {
        let given = self.given_order();
        let mut siege_first = given.clone();
        siege_first.sort_by_key(|&attacker| !self.strikers[self.lineup[attacker]].splashes());
        let mut best = pick(&given, &[siege_first], &score, &|_| ())?;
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
            let others: Vec<Vec<usize>> =
                (0..given.len()).filter(|&to| self.lineup[best[to]] != self.lineup[best[from]]).map(moved).collect();
            let better = pick(&best, &others, &score, &|_| ())?;
            (tried, unchanged) = (tried + others.len() + 1, if better == best { unchanged + 1 } else { 0 });
            best = better;
            progress(tried as f64 / tries);
        }
        Some(best)
    }
}

/// The best of `first` and `others`, or `None` if one has no score. Of equals the earliest wins.
fn pick(
    first: &[usize],
    others: &[Vec<usize>],
    score: impl Fn(&[usize]) -> Option<Score> + Sync,
    progress: &(dyn Fn(f64) + Sync),
) -> Option<Vec<usize>> {
    const BATCH: usize = 32;
    let mut best = (first, score(first)?);
    for (done, batch) in others.chunks(BATCH).enumerate() {
        let scores: Option<Vec<Score>> = batch.par_iter().map(|order| score(order)).collect();
        for (order, score) in batch.iter().zip(scores?) {
            if score.beats(&best.1) {
                best = (order, score);
            }
        }
        progress((done * BATCH) as f64 / others.len() as f64);
    }
    Some(best.0.to_vec())
}
