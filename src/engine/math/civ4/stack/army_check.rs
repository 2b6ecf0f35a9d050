//! Checks that a mix of attackers really reaches its confidence: exactly where that can be done, and otherwise by a
//! sample that clears it by its margin.

use std::collections::BTreeMap;

use super::exact::Detail;
use super::matchup::{STATE_COST, Stack};
use super::sample::{Estimate, FightCache};
use super::step::Inexact;
use crate::engine::limits::{ARMY_CHECK_WORK, ARMY_SAMPLES, TRIALS};
use crate::engine::math::number::{Chance, Exact, Fast, TooMuchWork};

/// The chance of clearing the tile that an army must reach, as a numerator and a denominator.
pub(super) type Confidence = (u64, u64);

/// A candidate army: its units in the order of attack, each as the index of one of the stack's attackers.
pub(super) type Mix = Vec<usize>;

/// A mix of attackers that has been shown to reach its confidence.
pub(crate) struct Choice {
    pub mix: Mix,
    /// Why its chance is only known from a sample, if it is.
    pub inexact: Option<Inexact>,
    chance: f64,
}

/// Checks whether mixes reach a confidence, and caches their exact and sampled chances for the next confidence.
pub(super) struct MixChecker<'a> {
    stack: &'a Stack<'a>,
    fights: &'a FightCache,
    exact: BTreeMap<Mix, Chance<Fast>>,
    sampled: BTreeMap<Mix, Estimate>,
    /// The mixes at whose last attacker the exact computation gave up, as it will in any mix that starts so.
    inexact_starts: Vec<(Mix, Inexact)>,
    /// The estimated nanoseconds spent on exact computations.
    work: f64,
}

fn as_share((part, total): Confidence) -> f64 {
    part as f64 / total as f64
}

impl<'a> MixChecker<'a> {
    pub fn new(stack: &'a Stack<'a>, fights: &'a FightCache) -> Self {
        Self { stack, fights, exact: BTreeMap::new(), sampled: BTreeMap::new(), inexact_starts: Vec::new(), work: 0.0 }
    }

    /// Returns the mix if its exact chance reaches the confidence. Fractions decide where the error of `cleared` leaves
    /// that open.
    fn if_reached(
        &self,
        mix: &Mix,
        cleared: &Chance<Fast>,
        (part, total): Confidence,
    ) -> Result<Option<Choice>, TooMuchWork> {
        let mut order = cleared.compare(&Chance::ratio(part, total));
        if order.is_none() {
            let standing = self.stack.exactly::<Exact>(mix, Detail::Cleared, &|| ())?.standings.pop();
            order = standing.and_then(|standing| standing.cleared.compare(&Chance::ratio(part, total)));
        }
        let choice = || Choice { mix: mix.clone(), inexact: None, chance: cleared.yes.to_f64() };
        Ok(order.is_some_and(|order| order.is_ge()).then(choice))
    }

    /// Returns the first of the `ranked` mixes, each with its exact chance, that reaches the confidence.
    pub fn first_of_exact(
        &self,
        ranked: &[(Mix, Chance<Fast>)],
        confidence: Confidence,
    ) -> Result<Option<Choice>, TooMuchWork> {
        ranked.iter().find_map(|(mix, cleared)| self.if_reached(mix, cleared, confidence).transpose()).transpose()
    }

    /// Returns why a mix cannot be computed exactly, if an earlier one has shown that.
    fn known_reason_to_sample(&self, mix: &Mix) -> Option<Inexact> {
        let computed_in_full = &mix[..self.stack.one_by_one_from(mix)];
        let fits = |start: &Mix| computed_in_full.starts_with(start) || mix == start;
        self.inexact_starts.iter().find(|(start, _)| fits(start)).map(|(_, reason)| *reason)
    }

    fn exact_chance(&mut self, mix: &Mix) -> Result<Result<Chance<Fast>, Inexact>, TooMuchWork> {
        if let Some(known) = self.exact.get(mix) {
            return Ok(Ok(known.clone()));
        }
        if let Some(reason) = self.known_reason_to_sample(mix) {
            return Ok(Err(reason));
        }
        let mut report = self.stack.exactly::<Fast>(mix, Detail::Cleared, &|| ())?;
        self.work += report.states as f64 * STATE_COST;
        let cleared = report.fates.map(|_| report.standings.remove(0).cleared);
        match &cleared {
            Ok(cleared) => _ = self.exact.insert(mix.clone(), cleared.clone()),
            Err(reason) => self.inexact_starts.push((mix[..mix.len().min(report.attackers + 1)].to_vec(), *reason)),
        }
        Ok(cleared)
    }

    /// Returns the mix if it can be shown to reach the confidence. `samples_left` counts down the full samples that may
    /// still be taken.
    fn check(
        &mut self,
        mix: &Mix,
        confidence: Confidence,
        samples_left: &mut usize,
    ) -> Result<Option<Choice>, TooMuchWork> {
        let share = as_share(confidence);
        let is_quickly_exact = self.stack.one_by_one_from(mix) == 0;
        let can_a_sample_show_it = 1.0 - Estimate::share(TRIALS as f64, TRIALS).margin >= share;
        let mut shown_by_sample = None;
        if !is_quickly_exact {
            let may_be_exact = self.work < ARMY_CHECK_WORK && self.known_reason_to_sample(mix).is_none();
            if *samples_left == 0 || !(can_a_sample_show_it || may_be_exact) {
                return Ok(None);
            }
            *samples_left -= 1;
            let sample = || self.stack.sample_with(self.fights, mix, TRIALS).cleared();
            let Estimate { value, margin } = *self.sampled.entry(mix.clone()).or_insert_with(sample);
            shown_by_sample = (value - margin >= share).then_some(value);
            let is_in_doubt = value + 1.5 * margin >= share;
            if shown_by_sample.is_none() && !(is_in_doubt && may_be_exact) {
                return Ok(None);
            }
        }
        match self.exact_chance(mix)? {
            Ok(cleared) => self.if_reached(mix, &cleared, confidence),
            Err(reason) => Ok(shown_by_sample.map(|chance| Choice { mix: mix.clone(), inexact: Some(reason), chance })),
        }
    }

    /// Returns the cheapest of the `ranked` mixes, each with an upper bound on its chance, that is shown to reach the
    /// confidence.
    pub fn first_of_estimated(
        &mut self,
        ranked: &[(Mix, Chance<Fast>)],
        confidence: Confidence,
    ) -> Result<Option<Choice>, TooMuchWork> {
        let (mut best, mut samples_left): (Option<Choice>, _) = (None, ARMY_SAMPLES);
        for (mix, _) in ranked.iter().filter(|(_, at_best)| at_best.yes.to_f64() >= as_share(confidence)) {
            if best.as_ref().is_some_and(|best| self.stack.price(&best.mix) < self.stack.price(mix)) {
                break;
            }
            let Some(choice) = self.check(mix, confidence, &mut samples_left)? else { continue };
            if best.as_ref().is_none_or(|best| choice.chance > best.chance) {
                best = Some(choice);
            }
        }
        Ok(best)
    }
}
