//! The order of attack that most often clears the tile, and then loses least.
//!
//! Few orders are all scored exactly. Among many, samples lead to a good one, and exact scores then improve on that
//! where they are quick.

mod exact;
mod moves;
mod race;

use self::exact::ExactScorer;
use self::moves::Order;
use self::race::SampledSearch;
use super::cost::{STATE_COST, TURN_COST};
use super::matchup::Stack;
use crate::engine::limits::{ORDER_SAMPLE_WORK, ORDER_WORK};

/// Exact scores only guide a search if there is time for so many of them.
const FEWEST_EXACT_SCORES: f64 = 200.0;

/// Estimates the nanoseconds for a search among so many `orders`, of which each takes `each` on its own.
pub(crate) fn cost(orders: f64, each: f64) -> f64 {
    (orders * each).min(ORDER_SAMPLE_WORK)
}

/// The best order of attack that a search has found, and whether it tried all orders exactly.
pub(crate) struct Best {
    pub order: Order,
    pub exhaustive: bool,
}

impl Stack<'_> {
    /// Returns a scorer that gives up on an order if so many `orders` like it would take too long.
    fn scorer_for(&self, orders: f64) -> Option<ExactScorer<'_>> {
        let work_for_states = ORDER_WORK / orders - self.profile_of_attacker.len() as f64 * TURN_COST;
        (work_for_states > 0.0).then(|| ExactScorer::new(self, (work_for_states / STATE_COST) as usize))
    }

    /// Returns the best of all `count` orders, unless they are too many or one has no exact score.
    fn best_of_all(&self, count: f64, progress: &(dyn Fn(f64) + Sync)) -> Option<Order> {
        let given = self.given_order();
        // The given order stands for all in how long they take.
        self.scorer_for(count)?.score(&given)?;
        ExactScorer::new(self, usize::MAX).best_of_all(given, moves::all_orders(self), progress)
    }

    /// Searches for the best order of attack. `progress` is told the share of the search that is done.
    pub fn best_order(&self, progress: &(dyn Fn(f64) + Sync)) -> Best {
        let count = moves::order_count(self);
        if count == 1.0 {
            return Best { order: self.given_order(), exhaustive: true };
        }
        if let Some(order) = self.best_of_all(count, progress) {
            return Best { order, exhaustive: true };
        }
        let mut search = SampledSearch::new(self, progress);
        search.improve_roughly();
        let improved_exactly = self.scorer_for(FEWEST_EXACT_SCORES).and_then(|scorer| scorer.improve(&mut search));
        if improved_exactly.is_none() {
            search.improve_finely();
        }
        Best { order: search.best, exhaustive: false }
    }
}
