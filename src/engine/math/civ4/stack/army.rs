//! The cheapest numbers of a stack's attackers that clear the tile with some confidence.

pub(crate) use super::army_check::Choice;
use super::army_check::{Confidence, Mix, MixChecker};
use super::exact::{Detail, ExactAssault};
use super::matchup::{STATE_COST, Stack, TURN_COST, Targeting};
use super::sample::{Estimate, FightCache};
use super::step::{Inexact, MAX_WIDTH};
use crate::engine::limits::{ARMY_WORK, WORK};
use crate::engine::math::number::{Chance, Fast, TooMuchWork};

/// The trials of the first look that a sampled search takes at each mix.
const FIRST_TRIALS: u64 = 2000;

/// The result of a search for the cheapest armies that clear the tile.
pub(crate) struct Cheapest {
    /// The cheapest mix for each confidence, unless none reaches it.
    pub choices: Vec<Option<Choice>>,
    /// Whether every mix was tried exactly. Otherwise a cheaper one may exist.
    pub is_exhaustive: bool,
}

/// The state of a search through all mixes of attackers. It skips those that cost more than one that is enough.
struct ArmySearch<'a> {
    stack: &'a Stack<'a>,
    most: usize,
    highest: Chance<Fast>,
    /// The price of the cheapest mix so far that surely reaches the highest confidence.
    price_limit: u64,
    /// The mixes so far, each with its chance to clear the tile, or with an upper bound on it if it is sampled.
    tried: Vec<(Mix, Chance<Fast>)>,
    work: f64,
}

impl ArmySearch<'_> {
    fn has_room(&self, mix: &Mix, attacker: usize) -> bool {
        mix.len() < self.most && self.stack.price(mix) + self.stack.profile(attacker).unit.worth() <= self.price_limit
    }

    /// Tries every mix that starts with `mix`. A mix costs one attack more than the one that it extends.
    fn try_exactly<const WIDTH: usize>(
        &mut self,
        mix: &mut Mix,
        assault: &ExactAssault<'_, Fast, WIDTH>,
    ) -> Result<(), Inexact> {
        if self.stack.is_an_army(mix) {
            let finished = assault.finished()?;
            self.work += (finished.visited - assault.visited) as f64 * STATE_COST;
            let cleared = finished.standing().cleared;
            let is_enough = cleared.compare(&self.highest).is_some_and(|order| order.is_ge());
            self.tried.push((mix.clone(), cleared));
            if is_enough {
                self.price_limit = self.price_limit.min(self.stack.price(mix));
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
    fn record(&mut self, mix: &[usize], Estimate { value, margin }: Estimate) {
        if !self.stack.is_an_army(mix) {
            return;
        }
        let (price, at_best) = (self.stack.price(mix), (value + 1.5 * margin).min(1.0));
        self.tried.push((mix.to_vec(), [at_best, 1.0 - at_best].map(Fast::rough).into()));
        if value - 1.5 * margin >= self.highest.yes.to_f64() {
            self.price_limit = self.price_limit.min(price);
        } else if value == 1.0 {
            // So few trials cannot show a confidence this high. Failures soon grow rare, so twice the price leaves
            // room.
            self.price_limit = self.price_limit.min(2 * price);
        }
    }

    /// Tries the mixes that start with `start` by samples. One sample tells about every number of the last kind.
    fn try_by_samples(&mut self, start: &mut Mix, fights: &FightCache) -> Result<(), TooMuchWork> {
        let last = self.stack.profile_of_attacker.len() - 1;
        let mut longest = start.clone();
        while self.has_room(&longest, last) {
            longest.push(last);
        }
        self.work += FIRST_TRIALS as f64 * self.stack.trial_cost_by_first(&longest, self.stack.group_of_slot.len());
        if self.work > WORK {
            return Err(TooMuchWork);
        }
        if !self.stack.too_few(&longest) {
            let estimates = self.stack.sample_by_first_with(fights, &longest, FIRST_TRIALS);
            for (length, estimate) in estimates.into_iter().enumerate().skip(start.len()) {
                self.record(&longest[..length], estimate);
            }
        }
        for attacker in (start.last().copied().unwrap_or(0)..last).rev() {
            if self.has_room(start, attacker) {
                start.push(attacker);
                self.try_by_samples(start, fights)?;
                start.pop();
            }
        }
        Ok(())
    }

    /// Returns the mixes that were tried: the cheapest first, at equal cost the likelier, and then the smaller.
    fn ranked(mut self) -> Vec<(Mix, Chance<Fast>)> {
        let stack = self.stack;
        self.tried.sort_by(|(own, own_chance), (other, other_chance)| {
            let by_price = stack.price(own).cmp(&stack.price(other));
            let by_failure = own_chance.no.to_f64().total_cmp(&other_chance.no.to_f64());
            let by_success = other_chance.yes.to_f64().total_cmp(&own_chance.yes.to_f64());
            by_price.then(by_failure).then(by_success).then(own.len().cmp(&other.len()))
        });
        self.tried
    }
}

impl Stack<'_> {
    /// Returns the hammers that a mix costs.
    pub fn price(&self, mix: &[usize]) -> u64 {
        mix.iter().map(|attacker| self.profile(*attacker).unit.worth()).sum()
    }

    /// Returns whether a mix has a unit that can take the tile once it is cleared. The empty mix claims nothing, so it
    /// counts.
    pub fn is_an_army(&self, mix: &[usize]) -> bool {
        mix.is_empty() || mix.iter().any(|&attacker| self.profile(attacker).unit.can_take_a_tile())
    }

    /// Finds the cheapest mix for each confidence. The stack must have one attacker of each kind. A mix has at most
    /// `most` units, and keeps the kinds in their order.
    pub fn cheapest(&self, confidences: &[Confidence], most: usize) -> Result<Cheapest, TooMuchWork> {
        let (part, total) = confidences.iter().copied().max().unwrap_or((0, 1));
        let highest = Chance::ratio(part, total);
        let mut search = ArmySearch { stack: self, most, highest, price_limit: u64::MAX, tried: Vec::new(), work: 0.0 };
        let (kinds, detail) = (self.given_order(), Detail::Totals);
        if !self.is_an_army(&kinds) {
            return Ok(Cheapest { choices: confidences.iter().map(|_| None).collect(), is_exhaustive: true });
        }
        let most_of_each: Mix = kinds.iter().flat_map(|&kind| vec![kind; most]).collect();
        let exact_search = match self.state_width(&most_of_each, detail) {
            ..=8 => search.try_exactly::<8>(&mut Mix::new(), &ExactAssault::new(self, detail)),
            9..=24 => search.try_exactly::<24>(&mut Mix::new(), &ExactAssault::new(self, detail)),
            _ => search.try_exactly::<MAX_WIDTH>(&mut Mix::new(), &ExactAssault::new(self, detail)),
        };
        let (is_exhaustive, fights) = (exact_search.is_ok(), self.empty_fight_cache());
        if !is_exhaustive {
            search.tried.clear();
            search.try_by_samples(&mut Mix::new(), &fights)?;
        }
        let (ranked, mut checker) = (search.ranked(), MixChecker::new(self, &fights));
        let choose = |&confidence: &Confidence| match is_exhaustive {
            true => checker.first_of_exact(&ranked, confidence),
            false => checker.first_of_estimated(&ranked, confidence),
        };
        Ok(Cheapest { choices: confidences.iter().map(choose).collect::<Result<_, _>>()?, is_exhaustive })
    }
}
