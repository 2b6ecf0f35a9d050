//! Estimates how long an assault takes to compute or to sample.

use super::exact::Detail;
use super::matchup::Stack;
use crate::engine::limits::{STACK_STATES_IN_ALL, TRIALS};
use crate::engine::math::number::cost;

/// The estimated nanoseconds for one state of a garrison in one attack.
pub(super) const STATE_COST: f64 = 250.0;
/// The estimated nanoseconds for the fights of one attacker.
pub(super) const TURN_COST: f64 = 3e4;
/// The different wounds that equal attackers can leave on one defender, about.
const WOUNDS_OF_ONE_DEFENDER: f64 = 10.0;

/// Estimates the states after so many attacks. Each leaves about three different wounds, until every defender has had
/// its share.
fn likely_states(attacks: usize, defenders: usize) -> f64 {
    3_usize.saturating_pow(attacks.min(2 * defenders) as u32) as f64
}

fn cost_of_states(states: f64, attackers: usize, exact: bool) -> f64 {
    let states = states.min(STACK_STATES_IN_ALL as f64);
    let fractions = if exact { cost(states * 10.0, attackers as f64 * 200.0, true) } else { 0.0 };
    attackers as f64 * TURN_COST + states * STATE_COST + fractions
}

impl Stack<'_> {
    /// Estimates the nanoseconds for one order, before any unit is looked at.
    pub fn cost(attackers: usize, defenders: usize, exact: bool) -> f64 {
        cost_of_states(likely_states(attackers, defenders), attackers, exact)
    }

    /// Estimates the nanoseconds for this `order` against so many `defenders` like those of the stack. It knows where
    /// the exact computation gives way to a sample, and where it takes a short cut.
    pub fn cost_of_order(&self, order: &[usize], defenders: usize, detail: Detail, exact: bool) -> f64 {
        let draws_victims = |attacker: &usize| {
            let profile = self.profile(*attacker);
            profile.deals_collateral() && defenders > profile.most_victims + 1
        };
        if let Some(exact_attacks) = order.iter().position(draws_victims) {
            let sample = TRIALS as f64 * Self::trial_cost(order.len(), defenders);
            return Self::cost(exact_attacks, defenders, exact) + sample;
        }
        let full_attacks = if detail == Detail::Cleared { self.one_by_one_from(order) } else { order.len() };
        let one_by_one = ((order.len() - full_attacks) * defenders) as f64 * WOUNDS_OF_ONE_DEFENDER;
        let states = likely_states(full_attacks, defenders) * (1.0 + one_by_one);
        cost_of_states(states.min(likely_states(order.len(), defenders)), order.len(), exact)
    }

    /// Estimates the nanoseconds for one sampled assault.
    pub fn trial_cost(attacks: usize, defenders: usize) -> f64 {
        attacks as f64 * (30.0 + 1.5 * defenders as f64)
    }

    /// Estimates the nanoseconds for one trial of [`Self::sample_by_first`], in which the survivors go again after
    /// every attacker.
    pub fn trial_cost_by_first(&self, order: &[usize], defenders: usize) -> f64 {
        let survivors = if self.has_blitz(order) { order.len().min(defenders) } else { 0 };
        Self::trial_cost(order.len() + survivors * survivors, defenders)
    }
}
