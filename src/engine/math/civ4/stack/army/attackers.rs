//! The search through the mixes of attackers. Mixes that start alike share the attacks that they have in common.

use super::purchase::{Aim, Candidates, FIRST_TRIALS, Mix, Purchase};
use crate::engine::limits::{ARMY_FORECAST_WORK, ARMY_SAMPLE_WORK, ARMY_WORK};
use crate::engine::math::civ4::stack::cost::{STATE_COST, TURN_COST};
use crate::engine::math::civ4::stack::exact::{Detail, ExactAssault};
use crate::engine::math::civ4::stack::matchup::{Stack, Targeting};
use crate::engine::math::civ4::stack::sample::Estimate;
use crate::engine::math::civ4::stack::step::{Inexact, MAX_WIDTH};
use crate::engine::math::number::{Chance, Fast, TooMuchWork};

/// The state of a search through all mixes of attackers. It skips those that cost more than one that is enough.
struct ArmySearch<'a> {
    purchase: &'a Purchase<'a>,
    stack: &'a Stack<'a>,
    highest: Chance<Fast>,
    /// The largest budget, or the price of the cheapest mix so far that surely reaches the `highest` chance.
    price_limit: u64,
    /// The mixes so far, each with its chance to clear the tile, or with an upper bound on it if it is sampled.
    tried: Vec<(Mix, Chance<Fast>)>,
    work: f64,
}

impl ArmySearch<'_> {
    fn has_room(&self, mix: &Mix, attacker: usize) -> bool {
        let price = self.purchase.price(mix) + self.purchase.kinds[attacker].worth();
        mix.len() < self.purchase.most && price <= self.price_limit
    }

    /// Returns whether a mix has a unit that can take the tile once it is cleared. The empty mix claims nothing, so it
    /// counts.
    fn is_an_army(&self, mix: &[usize]) -> bool {
        mix.is_empty() || mix.iter().any(|&kind| self.purchase.kinds[kind].can_take_a_tile())
    }

    /// Tries every mix that starts with `mix`. A mix costs one attack more than the one that it extends.
    fn try_exactly<const WIDTH: usize>(
        &mut self,
        mix: &mut Mix,
        assault: &ExactAssault<'_, Fast, WIDTH>,
    ) -> Result<(), Inexact> {
        if self.is_an_army(mix) {
            let finished = assault.finished()?;
            self.work += (finished.visited - assault.visited) as f64 * STATE_COST;
            let cleared = finished.standing().cleared;
            let is_enough = cleared.compare(&self.highest).is_some_and(|order| order.is_ge());
            self.tried.push((mix.clone(), cleared));
            if is_enough {
                self.price_limit = self.price_limit.min(self.purchase.price(mix));
                return Ok(());
            }
        }
        // The last kind comes first: it has to do the killing, so it finds a price limit soonest.
        for attacker in (mix.last().copied().unwrap_or(0)..self.stack.profile_of_attacker.len()).rev() {
            if !self.has_room(mix, attacker) {
                continue;
            }
            if self.work > ARMY_WORK {
                return Err(Inexact::TooManyStates);
            }
            let after = assault.with_attacker(attacker, Targeting::AsInTheGame)?;
            self.work += TURN_COST + (after.visited - assault.visited) as f64 * STATE_COST;
            mix.push(attacker);
            self.try_exactly(mix, &after)?;
            mix.pop();
        }
        Ok(())
    }

    /// Keeps a mix with the first estimate of its chance.
    fn record(&mut self, mix: &[usize], estimate: Estimate) {
        if !self.is_an_army(mix) {
            return;
        }
        let price = self.purchase.price(mix);
        self.tried.push((mix.to_vec(), estimate.at_best()));
        if estimate.at_worst() >= self.highest.yes.to_f64() {
            self.price_limit = self.price_limit.min(price);
        } else if estimate.value == 1.0 {
            // So few trials cannot show a confidence this high. Failures soon grow rare, so twice the price leaves
            // room.
            self.price_limit = self.price_limit.min(2 * price);
        }
    }

    /// Returns `start` with as many of the last kind as there is room for.
    fn filled_up(&self, start: &[usize]) -> Mix {
        let last = self.purchase.kinds.len() - 1;
        let mut longest = start.to_vec();
        while self.has_room(&longest, last) {
            longest.push(last);
        }
        longest
    }

    /// Returns the kinds, other than the last, with which a `start` may go on.
    fn kinds_after(&self, start: &[usize]) -> impl Iterator<Item = usize> + use<> {
        (start.last().copied().unwrap_or(0)..self.purchase.kinds.len() - 1).rev()
    }

    fn cost_of_sample(&self, mix: &[usize]) -> f64 {
        FIRST_TRIALS as f64 * self.stack.trial_cost_by_first(mix, self.stack.group_of_slot.len())
    }

    /// Takes the work that [`Self::try_by_samples`] would do for `start` from the `budget`, and fails if it is more.
    fn afford_samples(&self, start: &mut Mix, budget: &mut f64) -> Result<(), TooMuchWork> {
        *budget -= self.cost_of_sample(&self.filled_up(start));
        if *budget < 0.0 {
            return Err(TooMuchWork);
        }
        for attacker in self.kinds_after(start) {
            if self.has_room(start, attacker) {
                start.push(attacker);
                self.afford_samples(start, budget)?;
                start.pop();
            }
        }
        Ok(())
    }

    /// Lowers the price limit to about where a search would leave it, by tiny samples of a few mixes after `start`.
    fn guess_price_limit(&mut self, start: &[usize]) {
        const TRIALS: u64 = 48;
        let longest = self.filled_up(start);
        let estimates = self.stack.sample_by_first_with(&self.purchase.fights, &longest, TRIALS);
        for (length, Estimate { value, .. }) in estimates.into_iter().enumerate() {
            self.record(&longest[..length], Estimate::share(value * FIRST_TRIALS as f64, FIRST_TRIALS));
        }
        let step = self.purchase.most.div_ceil(8);
        for attacker in self.kinds_after(start) {
            let longer = [start, &vec![attacker; step]].concat();
            if longer.len() <= self.purchase.most && self.purchase.price(&longer) <= self.price_limit {
                self.guess_price_limit(&longer);
            }
        }
    }

    /// Fails if sampling every mix up to the price limit would be too much work.
    fn afford_all_samples(&self) -> Result<(), TooMuchWork> {
        let mut budget = ARMY_FORECAST_WORK;
        self.afford_samples(&mut Mix::new(), &mut budget)
    }

    /// Refuses at once a search that would run out of time.
    fn afford(mut self) -> Result<(), TooMuchWork> {
        if self.afford_all_samples().is_ok() {
            return Ok(());
        }
        self.guess_price_limit(&[]);
        self.afford_all_samples()
    }

    /// Tries the mixes that start with `start` by samples. One sample tells about every number of the last kind.
    fn try_by_samples(&mut self, start: &mut Mix) -> Result<(), TooMuchWork> {
        let longest = self.filled_up(start);
        self.work += self.cost_of_sample(&longest);
        if self.work > ARMY_SAMPLE_WORK {
            return Err(TooMuchWork);
        }
        if !self.stack.too_few(&longest) {
            let estimates = self.stack.sample_by_first_with(&self.purchase.fights, &longest, FIRST_TRIALS);
            for (length, estimate) in estimates.into_iter().enumerate().skip(start.len()) {
                self.record(&longest[..length], estimate);
            }
        }
        for attacker in self.kinds_after(start) {
            if self.has_room(start, attacker) {
                start.push(attacker);
                self.try_by_samples(start)?;
                start.pop();
            }
        }
        Ok(())
    }
}

/// Tries the mixes of attackers that can matter to the `aims`.
pub(super) fn search(purchase: &Purchase<'_>, aims: &[Aim]) -> Result<Candidates, TooMuchWork> {
    let (stack, detail) = (&purchase.one_of_each, Detail::Totals);
    let (highest, price_limit) = (Aim::enough(aims), Aim::price_limit(aims));
    let new_search =
        || ArmySearch { purchase, stack, highest: highest.clone(), price_limit, tried: Vec::new(), work: 0.0 };
    new_search().afford()?;
    let mut search = new_search();
    let most_of_each: Mix = (0..purchase.kinds.len()).flat_map(|kind| vec![kind; purchase.most]).collect();
    let exact_search = match stack.state_width(&most_of_each, detail) {
        ..=8 => search.try_exactly::<8>(&mut Mix::new(), &ExactAssault::new(stack, detail)),
        9..=24 => search.try_exactly::<24>(&mut Mix::new(), &ExactAssault::new(stack, detail)),
        _ => search.try_exactly::<MAX_WIDTH>(&mut Mix::new(), &ExactAssault::new(stack, detail)),
    };
    if exact_search.is_err() {
        search.tried.clear();
        search.try_by_samples(&mut Mix::new())?;
    }
    Ok(Candidates { mixes: search.tried, is_exhaustive: exact_search.is_ok() })
}
