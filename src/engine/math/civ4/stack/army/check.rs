//! Picks one of the mixes that a search has tried. One that is to reach a confidence is checked: exactly where that can
//! be done, and otherwise by a sample that clears it by its margin.

use std::collections::{BTreeMap, BTreeSet};

use super::purchase::{Aim, Buy, Mix, Purchase};
use crate::engine::limits::{ARMY_CHECK_WORK, ARMY_SAMPLES, BUDGET_SAMPLES, TRIALS, WORK};
use crate::engine::math::civ4::fight::Odds;
use crate::engine::math::civ4::stack::cost::STATE_COST;
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::matchup::Stack;
use crate::engine::math::civ4::stack::sample::Estimate;
use crate::engine::math::civ4::stack::step::Inexact;
use crate::engine::math::number::{Chance, Exact, Fast, TooMuchWork};

/// The mix of units that has been picked for one aim.
pub(crate) struct Choice {
    pub mix: Mix,
    /// Why its chance is only known from a sample, if it is.
    pub inexact: Option<Inexact>,
    chance: f64,
}

/// Checks whether mixes reach a confidence, and caches their exact and sampled chances for the next confidence.
pub(super) struct MixChecker<'a> {
    purchase: &'a Purchase<'a>,
    exact: BTreeMap<Mix, Chance<Fast>>,
    sampled: BTreeMap<Mix, Estimate>,
    /// The mixes at whose last unit the exact computation gave up, as it will in any mix that starts so.
    inexact_starts: Vec<(Mix, Inexact)>,
    /// The estimated nanoseconds spent on exact computations.
    work: f64,
}

fn as_share((part, total): Odds) -> f64 {
    part as f64 / total as f64
}

impl<'a> MixChecker<'a> {
    pub fn new(purchase: &'a Purchase<'a>) -> Self {
        Self { purchase, exact: BTreeMap::new(), sampled: BTreeMap::new(), inexact_starts: Vec::new(), work: 0.0 }
    }

    /// Returns the mix if its exact chance reaches the confidence. Fractions decide where the error of `chance` leaves
    /// that open.
    fn if_reached(&self, mix: &Mix, chance: &Chance<Fast>, (part, total): Odds) -> Result<Option<Choice>, TooMuchWork> {
        let mut order = chance.compare(&Chance::ratio(part, total));
        if order.is_none() {
            let exact = self.purchase.exact_success::<Exact>(mix)?;
            order = exact.and_then(|exact| exact.compare(&Chance::ratio(part, total)));
        }
        let choice = || Choice { mix: mix.clone(), inexact: None, chance: chance.yes.to_f64() };
        Ok(order.is_some_and(|order| order.is_ge()).then(choice))
    }

    /// Returns the first of the `ranked` mixes, each with its exact chance, that reaches the confidence.
    pub fn first_of_exact(
        &self,
        ranked: &[(Mix, Chance<Fast>)],
        confidence: Odds,
    ) -> Result<Option<Choice>, TooMuchWork> {
        ranked.iter().find_map(|(mix, chance)| self.if_reached(mix, chance, confidence).transpose()).transpose()
    }

    /// Returns whether a mix's exact chance takes less work than a sample.
    fn is_quickly_exact(&self, mix: &Mix) -> bool {
        let is_one_by_one = self.purchase.with_battle(mix, |stack, order| stack.one_by_one_from(order) == 0);
        let is_nobody = mix.is_empty() && self.purchase.present.is_empty();
        is_nobody || is_one_by_one || self.purchase.is_sure_to_hold(mix)
    }

    /// Estimates the nanoseconds for a full sample of a mix.
    fn cost_of_sample(&self, mix: &Mix) -> f64 {
        let opponents = self.purchase.opponents.len();
        let one_trial = match self.purchase.buy {
            Buy::Attackers => Stack::trial_cost(mix.len(), opponents),
            Buy::Defenders => Stack::trial_cost(opponents, self.purchase.present.len() + mix.len()),
        };
        TRIALS as f64 * one_trial
    }

    /// Returns a mix's chance from a full sample, unless the samples so far have used up the time.
    fn sampled_chance(&mut self, mix: &Mix) -> Result<Estimate, TooMuchWork> {
        if let Some(known) = self.sampled.get(mix) {
            return Ok(*known);
        }
        if self.sampled.keys().map(|mix| self.cost_of_sample(mix)).sum::<f64>() > 2.0 * WORK {
            return Err(TooMuchWork);
        }
        let estimate = self.purchase.sample(mix, TRIALS);
        self.sampled.insert(mix.clone(), estimate);
        Ok(estimate)
    }

    /// Returns why a mix cannot be computed exactly, if an earlier one has shown that.
    fn known_reason_to_sample(&self, mix: &Mix) -> Option<Inexact> {
        let computed_in_full = match self.purchase.buy {
            Buy::Attackers => &mix[..self.purchase.one_of_each.one_by_one_from(mix)],
            Buy::Defenders if self.is_quickly_exact(mix) => &[],
            Buy::Defenders => &mix[..],
        };
        let fits = |start: &Mix| computed_in_full.starts_with(start) || mix == start;
        self.inexact_starts.iter().find(|(start, _)| fits(start)).map(|(_, reason)| *reason)
    }

    fn exact_chance(&mut self, mix: &Mix) -> Result<Result<Chance<Fast>, Inexact>, TooMuchWork> {
        if let Some(known) = self.exact.get(mix) {
            return Ok(Ok(known.clone()));
        }
        if self.purchase.is_sure_to_hold(mix) {
            return Ok(Ok(Chance::certain(true)));
        }
        if let Some(reason) = self.known_reason_to_sample(mix) {
            return Ok(Err(reason));
        }
        let mut report =
            self.purchase.with_battle(mix, |stack, order| stack.exactly::<Fast>(order, Detail::Cleared, &|| ()))?;
        self.work += report.states as f64 * STATE_COST;
        let chance = report.fates.map(|_| self.purchase.success(report.standings.remove(0).cleared));
        let units_to_blame = match self.purchase.buy {
            Buy::Attackers => mix.len().min(report.attackers + 1),
            Buy::Defenders => mix.len(),
        };
        match &chance {
            Ok(chance) => _ = self.exact.insert(mix.clone(), chance.clone()),
            Err(reason) => self.inexact_starts.push((mix[..units_to_blame].to_vec(), *reason)),
        }
        Ok(chance)
    }

    /// Returns the mix if it can be shown to reach the confidence. `samples_left` counts down the full samples that may
    /// still be taken.
    fn check(&mut self, mix: &Mix, confidence: Odds, samples_left: &mut usize) -> Result<Option<Choice>, TooMuchWork> {
        let share = as_share(confidence);
        let can_a_sample_show_it = 1.0 - Estimate::share(TRIALS as f64, TRIALS).margin >= share;
        let mut shown_by_sample = None;
        if !self.is_quickly_exact(mix) {
            let may_be_exact = self.work < ARMY_CHECK_WORK && self.known_reason_to_sample(mix).is_none();
            if *samples_left == 0 || !(can_a_sample_show_it || may_be_exact) {
                return Ok(None);
            }
            *samples_left -= 1;
            let estimate = self.sampled_chance(mix)?;
            shown_by_sample = (estimate.value - estimate.margin >= share).then_some(estimate.value);
            let is_in_doubt = estimate.at_best().yes.to_f64() >= share;
            if shown_by_sample.is_none() && !(is_in_doubt && may_be_exact) {
                return Ok(None);
            }
        }
        match self.exact_chance(mix)? {
            Ok(chance) => self.if_reached(mix, &chance, confidence),
            Err(reason) => Ok(shown_by_sample.map(|chance| Choice { mix: mix.clone(), inexact: Some(reason), chance })),
        }
    }

    /// Returns the cheapest of the `ranked` mixes, each with an upper bound on its chance, that is shown to reach the
    /// confidence.
    pub fn first_of_estimated(
        &mut self,
        ranked: &[(Mix, Chance<Fast>)],
        confidence: Odds,
    ) -> Result<Option<Choice>, TooMuchWork> {
        let (mut best, mut samples_left): (Option<Choice>, _) = (None, ARMY_SAMPLES);
        for (mix, _) in ranked.iter().filter(|(_, at_best)| at_best.yes.to_f64() >= as_share(confidence)) {
            if best.as_ref().is_some_and(|best| self.purchase.price(&best.mix) < self.purchase.price(mix)) {
                break;
            }
            let Some(choice) = self.check(mix, confidence, &mut samples_left)? else { continue };
            if best.as_ref().is_none_or(|best| choice.chance > best.chance) {
                best = Some(choice);
            }
        }
        Ok(best)
    }

    /// Returns those of the `ranked` mixes that cost at most the `budget`.
    fn within<'r>(&self, ranked: &'r [(Mix, Chance<Fast>)], budget: u64) -> &'r [(Mix, Chance<Fast>)] {
        &ranked[..ranked.partition_point(|(mix, _)| self.purchase.price(mix) <= budget)]
    }

    /// Estimates the nanoseconds of the full samples for all budgets among the `aims`.
    pub fn cost_of_budgets(&self, ranked: &[(Mix, Chance<Fast>)], aims: &[Aim]) -> f64 {
        let affordable = |aim: &Aim| match *aim {
            Aim::Budget(budget) => self.within(ranked, budget).last(),
            Aim::Confidence(_) => None,
        };
        // Budgets with the same dearest mix choose among the same mixes, and so share their samples.
        let dearest: BTreeSet<&Mix> = aims.iter().filter_map(affordable).map(|(mix, _)| mix).collect();
        dearest.into_iter().map(|mix| self.cost_of_sample(mix)).sum::<f64>() * BUDGET_SAMPLES as f64
    }

    /// Returns the likeliest of the `ranked` mixes within the `budget`, each with its exact chance. Of two chances that
    /// cannot be told apart, the cheaper mix is taken.
    pub fn likeliest_of_exact(&self, ranked: &[(Mix, Chance<Fast>)], budget: u64) -> Choice {
        let mut best = &(Mix::new(), Chance::certain(false));
        for candidate in self.within(ranked, budget) {
            if candidate.1.compare(&best.1).is_some_and(|order| order.is_gt()) {
                best = candidate;
            }
        }
        Choice { mix: best.0.clone(), inexact: None, chance: best.1.yes.to_f64() }
    }

    /// Does the same where each mix has an upper bound on its chance, by full samples of the most promising.
    pub fn likeliest_of_estimated(
        &mut self,
        ranked: &[(Mix, Chance<Fast>)],
        budget: u64,
    ) -> Result<Choice, TooMuchWork> {
        // Of mixes that a first look cannot tell apart, the dearer are the likelier, so they come first.
        let mut promising = Vec::from_iter(self.within(ranked, budget).iter().rev());
        promising.sort_by(|one, other| other.1.yes.to_f64().total_cmp(&one.1.yes.to_f64()));

        let mut best = Choice { mix: Mix::new(), inexact: None, chance: 0.0 };
        for (mix, at_best) in promising.into_iter().take(BUDGET_SAMPLES) {
            if at_best.yes.to_f64() < best.chance {
                break;
            }
            let exact = if self.is_quickly_exact(mix) { self.exact_chance(mix)?.ok() } else { None };
            let chance = match exact {
                Some(exact) => exact.yes.to_f64(),
                None => self.sampled_chance(mix)?.value,
            };
            let is_cheaper = self.purchase.price(mix) < self.purchase.price(&best.mix);
            if chance > best.chance || (chance == best.chance && is_cheaper) {
                best = Choice { mix: mix.clone(), inexact: None, chance };
            }
        }
        best.inexact = self.exact_chance(&best.mix)?.err();
        Ok(best)
    }
}
