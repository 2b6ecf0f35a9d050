//! The cheapest numbers of a stack's attackers that clear the tile with some confidence.

use super::exact::Garrisons;
use super::sample::{Clashes, TRIALS};
use super::step::WIDEST;
use super::{Inexact, STATE_COST, Stack, TURN_COST};
use crate::engine::limits::WORK;
use crate::engine::number::{Chance, Exact, Fast, Number, TooMuchWork};

/// Rough nanoseconds that trying every mix exactly may take.
pub(crate) const BUDGET: f64 = 3e9;
/// Of the first look that a sampled search takes at each mix.
const FIRST_TRIALS: u64 = 2000;

/// A chance as `part` in `total`.
pub(crate) type Aim = (u64, u64);

/// The attackers, in their order.
pub(crate) type Mix = Vec<usize>;

pub(crate) struct Cheapest {
    /// For each aim, unless no mix reaches it.
    pub mixes: Vec<Option<Mix>>,
    /// Why the mixes were compared by samples, if they were.
    pub inexact: Option<Inexact>,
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
    fn exactly<const WIDTH: usize>(&mut self, mix: &mut Mix, states: &Garrisons<Fast, WIDTH>) -> Result<(), Inexact> {
        let cleared = self.stack.standing(states, Fast::zero()).cleared;
        let is_enough = cleared.compare(&self.highest).is_some_and(|order| order.is_ge());
        self.tried.push((mix.clone(), cleared));
        if is_enough {
            self.ceiling = self.ceiling.min(self.stack.price(mix));
            return Ok(());
        }
        // The last kind comes first: it has to do the killing, so it finds a ceiling soonest.
        for attacker in (mix.last().copied().unwrap_or(0)..self.stack.lineup.len()).rev() {
            if !self.has_room(mix, attacker) {
                continue;
            }
            self.work += TURN_COST + states.len() as f64 * STATE_COST;
            if self.work > BUDGET {
                return Err(Inexact::TooManyStates);
            }
            let (after, _) = self.stack.attack_all(self.stack.striker(attacker), states)?;
            mix.push(attacker);
            self.exactly(mix, &after)?;
            mix.pop();
        }
        Ok(())
    }

    /// The same by samples. One sample tells about every number of the last kind.
    fn roughly(&mut self, start: &mut Mix, clashes: &Clashes) -> Result<(), TooMuchWork> {
        let last = self.stack.lineup.len() - 1;
        let mut longest = start.clone();
        while self.has_room(&longest, last) {
            longest.push(last);
        }
        self.work += FIRST_TRIALS as f64 * Stack::trial_cost(longest.len(), self.stack.group_of_slot.len());
        if self.work > WORK {
            return Err(TooMuchWork);
        }
        let sample = (!self.stack.too_few(&longest)).then(|| self.stack.sample_with(clashes, &longest, FIRST_TRIALS));
        for length in start.len()..=longest.len() {
            let Some(estimate) = sample.as_ref().map(|sample| sample.cleared_by(length)) else { break };
            let at_best = (estimate.value + 1.5 * estimate.margin).min(1.0);
            self.tried.push((longest[..length].to_vec(), [at_best, 1.0 - at_best].map(Fast::rough).into()));
            let never_failed = estimate.value == 1.0;
            if never_failed || estimate.value - 1.5 * estimate.margin >= self.highest.yes.roughly() {
                self.ceiling = self.ceiling.min(self.stack.price(&longest[..length]));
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

    fn first_to_reach(&self, ranked: &[(Mix, Chance<Fast>)], (part, total): Aim) -> Result<Option<Mix>, TooMuchWork> {
        for (mix, cleared) in ranked {
            let order = match cleared.compare(&Chance::ratio(part, total)) {
                Some(order) => Some(order),
                None => {
                    let standing = self.exactly::<Exact>(mix, &|| ())?.standings.pop();
                    standing.and_then(|standing| standing.cleared.compare(&Chance::ratio(part, total)))
                }
            };
            if order.is_some_and(|order| order.is_ge()) {
                return Ok(Some(mix.clone()));
            }
        }
        Ok(None)
    }

    /// Of the mixes that may reach the aim, the cheapest whose full sample does. No sample proves certainty.
    fn first_to_pass(&self, ranked: &[(Mix, Chance<Fast>)], (part, total): Aim, clashes: &Clashes) -> Option<Mix> {
        const MOST_SAMPLES: usize = 60;
        let aim = part as f64 / total as f64;
        let hopeful = ranked.iter().filter(|(_, at_best)| aim < 1.0 && at_best.yes.roughly() >= aim);
        let mut best: Option<(&Mix, f64)> = None;
        for (mix, _) in hopeful.take(MOST_SAMPLES) {
            if best.is_some_and(|(best, _)| self.price(best) < self.price(mix)) {
                break;
            }
            let cleared = self.sample_with(clashes, mix, TRIALS).cleared_by(mix.len()).value;
            if cleared >= aim && best.is_none_or(|(_, known)| cleared > known) {
                best = Some((mix, cleared));
            }
        }
        best.map(|(mix, _)| mix.clone())
    }

    /// The stack has one attacker of each kind. A mix has at most `most` units, and keeps the kinds in their order.
    pub fn cheapest(&self, aims: &[Aim], most: usize) -> Result<Cheapest, TooMuchWork> {
        let (part, total) = aims.iter().copied().max().unwrap_or((0, 1));
        let highest = Chance::ratio(part, total);
        let mut search = Search { stack: self, most, highest, ceiling: u64::MAX, tried: Vec::new(), work: 0.0 };
        let walked = match self.starting_state().count() {
            ..=8 => search.exactly::<8>(&mut Mix::new(), &vec![(self.fresh_garrison(), Fast::one())]),
            9..=24 => search.exactly::<24>(&mut Mix::new(), &vec![(self.fresh_garrison(), Fast::one())]),
            _ => search.exactly::<WIDEST>(&mut Mix::new(), &vec![(self.fresh_garrison(), Fast::one())]),
        };
        let Err(reason) = walked else {
            let ranked = search.ranked();
            let mixes = aims.iter().map(|aim| self.first_to_reach(&ranked, *aim)).collect::<Result<_, _>>()?;
            return Ok(Cheapest { mixes, inexact: None });
        };
        let clashes = self.unmet_clashes();
        search.tried.clear();
        search.roughly(&mut Mix::new(), &clashes)?;
        let ranked = search.ranked();
        Ok(Cheapest {
            mixes: aims.iter().map(|aim| self.first_to_pass(&ranked, *aim, &clashes)).collect(),
            inexact: Some(reason),
        })
    }
}
