//! Checks that a mix of attackers really reaches its confidence: exactly where that can be done, and otherwise by a
//! sample that clears it by its margin.

use std::collections::BTreeMap;

use super::exact::Detail;
use super::sample::{Clashes, Estimate, TRIALS};
use super::{Inexact, STATE_COST, Stack};
use crate::engine::math::number::{Chance, Exact, Fast, TooMuchWork};

/// The full samples that one aim may take.
const MOST_SAMPLES: usize = 60;
/// Rough nanoseconds for working out exactly the mixes that a sample leaves in doubt.
const BUDGET_FOR_DOUBTS: f64 = 3e9;

/// A chance as `part` in `total`.
pub(super) type Aim = (u64, u64);

/// The attackers, in their order.
pub(super) type Mix = Vec<usize>;

/// A mix that reaches its aim.
pub(crate) struct Choice {
    pub mix: Mix,
    /// Why its chance is only known from a sample, if it is.
    pub inexact: Option<Inexact>,
    chance: f64,
}

/// Checks mixes, and remembers what it has found out about them.
pub(super) struct Checker<'a> {
    stack: &'a Stack<'a>,
    clashes: &'a Clashes,
    exact: BTreeMap<Mix, Chance<Fast>>,
    sampled: BTreeMap<Mix, Estimate>,
    /// Mixes at whose last attacker the exact walk gave up, as it will in any mix that starts so.
    inexact_starts: Vec<(Mix, Inexact)>,
    /// Rough nanoseconds spent on exact walks.
    work: f64,
}

fn as_share((part, total): Aim) -> f64 {
    part as f64 / total as f64
}

impl<'a> Checker<'a> {
    pub fn new(stack: &'a Stack<'a>, clashes: &'a Clashes) -> Self {
        Self { stack, clashes, exact: BTreeMap::new(), sampled: BTreeMap::new(), inexact_starts: Vec::new(), work: 0.0 }
    }

    /// The mix, if its exact chance reaches the aim. Fractions decide where the error of `cleared` leaves that open.
    fn if_reached(&self, mix: &Mix, cleared: &Chance<Fast>, (part, total): Aim) -> Result<Option<Choice>, TooMuchWork> {
        let mut order = cleared.compare(&Chance::ratio(part, total));
        if order.is_none() {
            let standing = self.stack.exactly::<Exact>(mix, Detail::Cleared, &|| ())?.standings.pop();
            order = standing.and_then(|standing| standing.cleared.compare(&Chance::ratio(part, total)));
        }
        let choice = || Choice { mix: mix.clone(), inexact: None, chance: cleared.yes.roughly() };
        Ok(order.is_some_and(|order| order.is_ge()).then(choice))
    }

    /// The first of the `ranked` mixes, each with its exact chance, that reaches the aim.
    pub fn first_of_exact(&self, ranked: &[(Mix, Chance<Fast>)], aim: Aim) -> Result<Option<Choice>, TooMuchWork> {
        ranked.iter().find_map(|(mix, cleared)| self.if_reached(mix, cleared, aim).transpose()).transpose()
    }

    /// Why a mix cannot be worked out exactly, if an earlier one has shown that.
    fn known_obstacle(&self, mix: &Mix) -> Option<Inexact> {
        let walked_in_full = &mix[..self.stack.one_by_one_from(mix)];
        let fits = |start: &Mix| walked_in_full.starts_with(start) || mix == start;
        self.inexact_starts.iter().find(|(start, _)| fits(start)).map(|(_, reason)| *reason)
    }

    fn exact_chance(&mut self, mix: &Mix) -> Result<Result<Chance<Fast>, Inexact>, TooMuchWork> {
        if let Some(known) = self.exact.get(mix) {
            return Ok(Ok(known.clone()));
        }
        if let Some(reason) = self.known_obstacle(mix) {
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

    /// `samples_left` counts down the full samples that may still be taken.
    fn check(&mut self, mix: &Mix, aim: Aim, samples_left: &mut usize) -> Result<Option<Choice>, TooMuchWork> {
        let share = as_share(aim);
        let is_quickly_exact = self.stack.one_by_one_from(mix) == 0;
        let can_a_sample_show_it = 1.0 - Estimate::share(TRIALS as f64, TRIALS).margin >= share;
        let mut shown_by_sample = None;
        if !is_quickly_exact {
            let may_be_exact = self.work < BUDGET_FOR_DOUBTS && self.known_obstacle(mix).is_none();
            if *samples_left == 0 || !(can_a_sample_show_it || may_be_exact) {
                return Ok(None);
            }
            *samples_left -= 1;
            let sample = || self.stack.sample_with(self.clashes, mix, TRIALS).cleared();
            let Estimate { value, margin } = *self.sampled.entry(mix.clone()).or_insert_with(sample);
            shown_by_sample = (value - margin >= share).then_some(value);
            let is_in_doubt = value + 1.5 * margin >= share;
            if shown_by_sample.is_none() && !(is_in_doubt && may_be_exact) {
                return Ok(None);
            }
        }
        match self.exact_chance(mix)? {
            Ok(cleared) => self.if_reached(mix, &cleared, aim),
            Err(reason) => Ok(shown_by_sample.map(|chance| Choice { mix: mix.clone(), inexact: Some(reason), chance })),
        }
    }

    /// The cheapest of the `ranked` mixes, each with an upper bound on its chance, that is shown to reach the aim.
    pub fn first_of_estimated(
        &mut self,
        ranked: &[(Mix, Chance<Fast>)],
        aim: Aim,
    ) -> Result<Option<Choice>, TooMuchWork> {
        let (mut best, mut samples_left): (Option<Choice>, _) = (None, MOST_SAMPLES);
        for (mix, _) in ranked.iter().filter(|(_, at_best)| at_best.yes.roughly() >= as_share(aim)) {
            if best.as_ref().is_some_and(|best| self.stack.price(&best.mix) < self.stack.price(mix)) {
                break;
            }
            let Some(choice) = self.check(mix, aim, &mut samples_left)? else { continue };
            if best.as_ref().is_none_or(|best| choice.chance > best.chance) {
                best = Some(choice);
            }
        }
        Ok(best)
    }
}
