//! Scores orders of attack exactly. Orders that start alike share the attacks that they have in common.

use std::collections::BTreeSet;

use super::moves::{Order, common_start, neighbours};
use super::race::SampledSearch;
use crate::engine::limits::ORDER_WORK;
use crate::engine::math::civ4::stack::cost::{STATE_COST, TURN_COST};
use crate::engine::math::civ4::stack::exact::{Detail, ExactAssault};
use crate::engine::math::civ4::stack::matchup::{Stack, Targeting};
use crate::engine::math::civ4::stack::step::MAX_WIDTH;
use crate::engine::math::number::{Chance, Fast, Number};
use crate::engine::parallel;

/// All orders are scored in so many parts at once. More parts would share less.
const PARTS: usize = 8;
const ORDERS_IN_A_PART: usize = 64;
/// Progress is reported after so many orders.
const ORDERS_AT_ONCE: usize = PARTS * ORDERS_IN_A_PART;

/// What orders of attack are ranked by: the chance to clear the tile, and then the attackers lost.
pub(super) struct Score {
    cleared: Chance<Fast>,
    losses: Fast,
    /// The estimated nanoseconds that it took, beyond what it shared with the order before.
    work: f64,
}

impl Score {
    /// Returns whether this score is better. Scores within each other's error bounds count as equal.
    fn beats(&self, other: &Self) -> bool {
        let cleared = self.cleared.compare(&other.cleared).filter(|order| order.is_ne());
        cleared.or_else(|| other.losses.compare(&self.losses)).is_some_and(|order| order.is_gt())
    }
}

/// Computes the [`Score`] of orders, as long as they do not take too many states.
pub(super) struct ExactScorer<'a> {
    stack: &'a Stack<'a>,
    /// The states that one order may go through.
    most_states: usize,
}

impl<'a> ExactScorer<'a> {
    pub fn new(stack: &'a Stack<'a>, most_states: usize) -> Self {
        Self { stack, most_states }
    }

    /// Scores an `order`. `steps` has the assault before its first attacker, and after those that are known already.
    fn score_after<const WIDTH: usize>(
        &self,
        order: &[usize],
        steps: &mut Vec<ExactAssault<'a, Fast, WIDTH>>,
    ) -> Option<Score> {
        let (known_attackers, known_states) = (steps.len() - 1, steps.last()?.visited);
        for &attacker in &order[known_attackers..] {
            let last = steps.last().filter(|last| last.states_with_next_attack() <= self.most_states)?;
            steps.push(last.with_attacker(attacker, Targeting::AsInTheGame).ok()?);
        }
        let finished = steps.last()?.finished_within(self.most_states).ok()?;
        let attacks = (order.len() - known_attackers) as f64;
        let work = attacks * TURN_COST + (finished.visited - known_states) as f64 * STATE_COST;
        Some(Score { cleared: finished.standing().cleared, losses: finished.attacker_losses(), work })
    }

    fn scores_in_turn<const WIDTH: usize>(&self, orders: &[Order]) -> Vec<Option<Score>> {
        let mut steps = vec![ExactAssault::<Fast, WIDTH>::new(self.stack, Detail::Totals)];
        let mut previous: &[usize] = &[];
        let mut scores = Vec::with_capacity(orders.len());
        for order in orders {
            steps.truncate(common_start(previous, order) + 1);
            scores.push(self.score_after(order, &mut steps));
            previous = order;
        }
        scores
    }

    /// Returns the score of each order that has one.
    fn scores(&self, orders: &[Order]) -> Vec<Option<Score>> {
        let widths = orders.iter().map(|order| self.stack.state_width(order, Detail::Totals));
        match widths.max().unwrap_or(0) {
            ..=8 => self.scores_in_turn::<8>(orders),
            9..=24 => self.scores_in_turn::<24>(orders),
            _ => self.scores_in_turn::<MAX_WIDTH>(orders),
        }
    }

    pub fn score(&self, order: &[usize]) -> Option<Score> {
        self.scores(&[order.to_vec()]).pop()?
    }

    /// Returns the best of `first` and the `others`, or `None` if one has no score. Of equals the earliest wins.
    pub fn best_of_all(&self, first: Order, others: Vec<Order>, progress: &(dyn Fn(f64) + Sync)) -> Option<Order> {
        let (mut best_score, mut best) = (self.score(&first)?, &first);
        for (done, batch) in others.chunks(ORDERS_AT_ONCE).enumerate() {
            progress((done * ORDERS_AT_ONCE) as f64 / others.len() as f64);
            let by_part = parallel::map(batch.chunks(batch.len().div_ceil(PARTS)), |part| self.scores(part));
            for (order, score) in batch.iter().zip(by_part.into_iter().flatten()) {
                let score = score?;
                if score.beats(&best_score) {
                    (best, best_score) = (order, score);
                }
            }
        }
        Some(best.clone())
    }

    /// Goes on with a `search` by exact scores, for as long as a move helps. Fails if its best order has no score.
    pub fn improve(&self, search: &mut SampledSearch<'_>) -> Option<()> {
        let mut best_score = self.score(&search.best)?;
        let mut tried = BTreeSet::from([search.best.clone()]);
        let mut work = 0.0;
        while work < ORDER_WORK {
            let mut candidates = neighbours(self.stack, &search.best);
            candidates.retain(|order| tried.insert(order.clone()));
            let candidates = search.without_clear_losers(candidates);
            let mut has_moved = false;
            for batch in candidates.chunks(ORDERS_IN_A_PART) {
                if work >= ORDER_WORK {
                    break;
                }
                for (order, score) in batch.iter().zip(self.scores(batch)) {
                    work += score.as_ref().map_or(self.most_states as f64 * STATE_COST, |score| score.work);
                    if let Some(score) = score.filter(|score| score.beats(&best_score)) {
                        (search.best, best_score, has_moved) = (order.clone(), score, true);
                    }
                }
            }
            if !has_moved {
                break;
            }
        }
        Some(())
    }
}
