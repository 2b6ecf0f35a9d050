//! The cheapest numbers of a stack's attackers that clear the tile with some confidence.

pub(crate) use super::army_check::Choice;
use super::army_check::{Aim, Checker, Mix};
use super::exact::{Detail, Walk};
use super::sample::{Clashes, Estimate};
use super::step::WIDEST;
use super::{Inexact, STATE_COST, Stack, TURN_COST, Targeting};
use crate::engine::limits::WORK;
use crate::engine::math::number::{Chance, Fast, TooMuchWork};

/// Rough nanoseconds that trying every mix exactly may take.
pub(crate) const BUDGET: f64 = 3e9;
/// Of the first look that a sampled search takes at each mix.
const FIRST_TRIALS: u64 = 2000;

pub(crate) struct Cheapest {
    /// For each aim, unless no mix reaches it.
    pub choices: Vec<Option<Choice>>,
    /// Whether every mix was tried exactly. Otherwise a cheaper one may exist.
    pub is_exhaustive: bool,
}

struct Search<'a> {
    stack: &'a Stack<'a>,
    most: usize,
    highest: Chance<Fast>,
    /// Of the cheapest mix so far that surely reaches the highest aim.
    ceiling: u64,
    /// Each with its chance to clear the tile, or with a bound on it if it is sampled.
    tried: Vec<(Mix, Chance<Fast>)>,
    work: f64,
}

impl Search<'_> {
    fn has_room(&self, mix: &Mix, attacker: usize) -> bool {
        mix.len() < self.most && self.stack.price(mix) + self.stack.striker(attacker).unit.worth() <= self.ceiling
    }

    /// Tries every mix that starts with `mix`. A mix costs one attack more than the one that it extends.
    fn exactly<const WIDTH: usize>(&mut self, mix: &mut Mix, walk: &Walk<'_, Fast, WIDTH>) -> Result<(), Inexact> {
        if self.stack.is_an_army(mix) {
            let finished = walk.finished()?;
            self.work += (finished.visited - walk.visited) as f64 * STATE_COST;
            let cleared = finished.standing().cleared;
            let is_enough = cleared.compare(&self.highest).is_some_and(|order| order.is_ge());
            self.tried.push((mix.clone(), cleared));
            if is_enough {
                self.ceiling = self.ceiling.min(self.stack.price(mix));
                return Ok(());
            }
        }
        // The last kind comes first: it has to do the killing, so it finds a ceiling soonest.
        for attacker in (mix.last().copied().unwrap_or(0)..self.stack.lineup.len()).rev() {
            if !self.has_room(mix, attacker) {
                continue;
            }
            if self.work > BUDGET {
                return Err(Inexact::TooManyStates);
            }
            let after = walk.with_attacker(attacker, Targeting::AsInTheGame)?;
            self.work += TURN_COST + (after.visited - walk.visited) as f64 * STATE_COST;
            mix.push(attacker);
            self.exactly(mix, &after)?;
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
        if value - 1.5 * margin >= self.highest.yes.roughly() {
            self.ceiling = self.ceiling.min(price);
        } else if value == 1.0 {
            // So few trials cannot show an aim this high. Failures soon grow rare, so twice the price leaves room.
            self.ceiling = self.ceiling.min(2 * price);
        }
    }

    /// Tries the mixes that start with `start` by samples. One sample tells about every number of the last kind.
    fn roughly(&mut self, start: &mut Mix, clashes: &Clashes) -> Result<(), TooMuchWork> {
        let last = self.stack.lineup.len() - 1;
        let mut longest = start.clone();
        while self.has_room(&longest, last) {
            longest.push(last);
        }
        self.work += FIRST_TRIALS as f64 * self.stack.trial_cost_by_first(&longest, self.stack.group_of_slot.len());
        if self.work > WORK {
            return Err(TooMuchWork);
        }
        if !self.stack.too_few(&longest) {
            let estimates = self.stack.sample_by_first_with(clashes, &longest, FIRST_TRIALS);
            for (length, estimate) in estimates.into_iter().enumerate().skip(start.len()) {
                self.record(&longest[..length], estimate);
            }
        }
        for attacker in (start.last().copied().unwrap_or(0)..last).rev() {
            if self.has_room(start, attacker) {
                start.push(attacker);
                self.roughly(start, clashes)?;
                start.pop();
            }
        }
        Ok(())
    }

    /// The cheapest first, and at equal cost the likelier.
    fn ranked(mut self) -> Vec<(Mix, Chance<Fast>)> {
        let stack = self.stack;
        self.tried.sort_by(|(own, own_chance), (other, chance)| {
            let likelier = own_chance.no.roughly().total_cmp(&chance.no.roughly());
            let then_likelier = chance.yes.roughly().total_cmp(&own_chance.yes.roughly());
            stack
                .price(own)
                .cmp(&stack.price(other))
                .then(likelier)
                .then(then_likelier)
                .then(own.len().cmp(&other.len()))
        });
        self.tried
    }
}

impl Stack<'_> {
    pub fn price(&self, mix: &[usize]) -> u64 {
        mix.iter().map(|attacker| self.striker(*attacker).unit.worth()).sum()
    }

    /// Whether a mix has a unit that can take the tile once it is cleared. The empty mix claims nothing, so it counts.
    pub fn is_an_army(&self, mix: &[usize]) -> bool {
        mix.is_empty() || mix.iter().any(|&attacker| self.striker(attacker).unit.can_take_a_tile())
    }

    /// The stack has one attacker of each kind. A mix has at most `most` units, and keeps the kinds in their order.
    pub fn cheapest(&self, aims: &[Aim], most: usize) -> Result<Cheapest, TooMuchWork> {
        let (part, total) = aims.iter().copied().max().unwrap_or((0, 1));
        let highest = Chance::ratio(part, total);
        let mut search = Search { stack: self, most, highest, ceiling: u64::MAX, tried: Vec::new(), work: 0.0 };
        let (kinds, detail) = (self.given_order(), Detail::Totals);
        if !self.is_an_army(&kinds) {
            return Ok(Cheapest { choices: aims.iter().map(|_| None).collect(), is_exhaustive: true });
        }
        let most_of_each: Mix = kinds.iter().flat_map(|&kind| vec![kind; most]).collect();
        let walked = match self.state_width(&most_of_each, detail) {
            ..=8 => search.exactly::<8>(&mut Mix::new(), &Walk::new(self, detail)),
            9..=24 => search.exactly::<24>(&mut Mix::new(), &Walk::new(self, detail)),
            _ => search.exactly::<WIDEST>(&mut Mix::new(), &Walk::new(self, detail)),
        };
        let (is_exhaustive, clashes) = (walked.is_ok(), self.unmet_clashes());
        if !is_exhaustive {
            search.tried.clear();
            search.roughly(&mut Mix::new(), &clashes)?;
        }
        let (ranked, mut checker) = (search.ranked(), Checker::new(self, &clashes));
        let choose = |&aim: &Aim| match is_exhaustive {
            true => checker.first_of_exact(&ranked, aim),
            false => checker.first_of_estimated(&ranked, aim),
        };
        Ok(Cheapest { choices: aims.iter().map(choose).collect::<Result<_, _>>()?, is_exhaustive })
    }
}
