//! A whole assault worked out exactly, by carrying the distribution of its states from attack to attack.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

pub(crate) use super::distribution::Fate;
use super::distribution::{Attack, Distribution};
use super::matchup::{Stack, Targeting};
use super::step::{Garrison, Inexact, MAX_WIDTH};
use crate::engine::limits::STACK_STATES_IN_ALL;
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford, sum};

/// Says which figures of an exact assault the caller needs. The fewer they are, the more states count as one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    /// Only the chance to clear the tile is needed.
    Cleared,
    /// All is needed but the fates of single attackers, which equal neighbours with Blitz exchange.
    Totals,
    /// The fate of every unit is needed.
    Units,
}

/// The result of computing an assault exactly, as far as the computation got before it had to give up.
pub(crate) struct Report<N> {
    /// The totals for each number of attackers that was asked for, as far as they could be computed.
    pub standings: Vec<Standing<N>>,
    /// The fate of every unit, or the reason why the computation gave up.
    pub fates: Result<Fates<N>, Inexact>,
    /// The number of attackers whose first attacks could be computed.
    pub attackers: usize,
    /// The states gone through, as a measure of the work.
    pub states: usize,
}

/// The totals of a finished assault: the chance that the tile is cleared, and both sides' expected losses.
pub(crate) struct Standing<N> {
    pub cleared: Chance<N>,
    /// The hammers that the attacker expects to have lost.
    pub attacker_cost: N,
    pub defenders_dead: N,
}

/// The [`Fate`] of every unit in a finished assault. Attackers are in the order of attack, and defenders as listed.
pub(crate) struct Fates<N> {
    pub attackers: Vec<Fate<N>>,
    pub defenders: Vec<Fate<N>>,
}

/// An assault that is being computed exactly: the distribution of its states after the attacks so far.
#[derive(Clone)]
pub(super) struct ExactAssault<'a, N, const WIDTH: usize> {
    stack: &'a Stack<'a>,
    detail: Detail,
    /// The attackers that have made their first attack.
    order: Vec<usize>,
    /// The positions in `order` of those with further attacks. Each has a place in the states, in this order.
    waiting: Vec<usize>,
    states: Distribution<N, WIDTH>,
    /// The attackers' fates so far, by position in `order`.
    fates: Vec<Fate<N>>,
    /// The states that all attacks so far have gone through.
    pub visited: usize,
}

impl<'a, N: Number, const WIDTH: usize> ExactAssault<'a, N, WIDTH> {
    pub fn new(stack: &'a Stack<'a>, detail: Detail) -> Self {
        let states = vec![(stack.starting_garrison(), N::one())];
        Self { stack, detail, order: Vec::new(), waiting: Vec::new(), states, fates: Vec::new(), visited: 0 }
    }

    /// Returns where the states hold the hit points of the waiting attacker with this index.
    fn place(&self, index: usize) -> usize {
        self.stack.starting_state().count() + index
    }

    /// Returns the states that all attacks will have gone through after one more.
    pub fn states_with_next_attack(&self) -> usize {
        self.visited + self.states.len()
    }

    /// Returns the assault after one more attack, by the attacker at `position`, who may be the next new one.
    fn after(&self, attacker: usize, position: usize, attack: &Attack<'_>) -> Result<Self, Inexact> {
        let visited = self.states_with_next_attack();
        if visited > STACK_STATES_IN_ALL {
            return Err(Inexact::TooManyStates);
        }
        let (states, fate) = self.stack.apply_attack(attack, &self.states)?;
        let (order, waiting, fates) = (self.order.clone(), self.waiting.clone(), self.fates.clone());
        let mut assault = Self { order, waiting, states, fates, visited, ..*self };
        if position < assault.order.len() {
            assault.fates[position] = Fate::total(&[assault.fates[position].clone(), fate]);
        } else {
            assault.order.push(attacker);
            assault.fates.push(fate);
            assault.waiting.extend(attack.waits_in.is_some().then_some(position));
        }
        if !assault.waiting.is_empty() {
            assault.join_cleared_states();
        }
        Ok(assault)
    }

    /// Joins all states in which the tile is cleared into one. The attackers that still wait keep their hit points.
    fn join_cleared_states(&mut self) {
        let first_place = self.place(0);
        let cleared: Vec<_> = self.states.extract_if(.., |(garrison, _)| self.stack.is_cleared(&garrison.0)).collect();
        if cleared.is_empty() {
            return;
        }
        for (place, &position) in (first_place..WIDTH).zip(&self.waiting) {
            let alive = cleared.iter().filter(|(garrison, _)| garrison.0[place] > 0);
            let survivals = alive.map(|(garrison, chance)| Fate::survival(garrison.0[place], chance.clone()));
            self.fates[position] = Fate::total(&Vec::from_iter(survivals.chain([self.fates[position].clone()])));
        }
        self.states.push((Garrison([0; WIDTH]), sum(cleared.into_iter().map(|(_, chance)| chance))));
    }

    /// Returns the assault after a further attacker has made its first attack.
    pub fn with_attacker(&self, attacker: usize, targeting: Targeting) -> Result<Self, Inexact> {
        let (profile, position) = (self.stack.profile(attacker), self.order.len());
        let waits_in = (profile.attacks > 1).then(|| {
            // Of equal attackers in a row, only the sequence of the survivors matters, so they close ranks.
            let equals_before = position - self.stack.start_of_run(&[&self.order[..], &[attacker]].concat());
            let own = self.place(self.waiting.len());
            if self.detail == Detail::Units { own..own + 1 } else { own - equals_before..own + 1 }
        });
        self.after(attacker, position, &Attack { profile, targeting, comes_from: None, waits_in })
    }

    /// Returns the assault after the attackers so far have made all their further attacks.
    pub fn finished(&self) -> Result<Cow<'_, Self>, Inexact> {
        self.finished_within(STACK_STATES_IN_ALL)
    }

    /// Does the same, but gives up before it has gone through more than `most_states`.
    pub fn finished_within(&self, most_states: usize) -> Result<Cow<'_, Self>, Inexact> {
        let mut assault = Cow::Borrowed(self);
        let profile_at = |position: usize| self.stack.profile(self.order[position]);
        let most_attacks = self.waiting.iter().map(|&position| profile_at(position).attacks).max().unwrap_or(1);
        for round in 2..=most_attacks {
            for (place, &position) in (self.place(0)..WIDTH).zip(&self.waiting) {
                if assault.states.iter().all(|(garrison, _)| garrison.0[place] == 0) {
                    continue;
                }
                if assault.states_with_next_attack() > most_states {
                    return Err(Inexact::TooManyStates);
                }
                let profile = profile_at(position);
                let waits_in = (profile.attacks > round).then_some(place..place + 1);
                let attack = Attack { profile, targeting: Targeting::AsInTheGame, comes_from: Some(place), waits_in };
                assault = Cow::Owned(assault.after(self.order[position], position, &attack)?);
            }
        }
        Ok(assault)
    }

    /// Returns the totals of a finished assault.
    pub fn standing(&self) -> Standing<N> {
        let slots = self.stack.group_of_slot.len();
        let mut by_dead =
            totals(&self.states, slots, |garrison| garrison[..slots].iter().filter(|hp| **hp == 0).count());
        let defenders_dead = mean(&by_dead);
        let yes = by_dead.pop().unwrap_or_else(N::zero);
        let hammers = |(fate, &attacker): (&Fate<N>, &usize)| {
            fate.dies.yes.times(&N::whole(self.stack.profile(attacker).unit.worth()))
        };
        let attacker_cost = sum(self.fates.iter().zip(&self.order).map(hammers));
        Standing { cleared: Chance { yes, no: sum(by_dead) }, attacker_cost, defenders_dead }
    }

    /// Returns the mean number of attackers that die in a finished assault.
    pub fn attacker_losses(&self) -> N {
        sum(self.fates.iter().map(|fate| fate.dies.yes.clone()))
    }

    /// Returns what has become of every unit in a finished assault.
    fn all_fates(&self) -> Fates<N> {
        let mut known = FxHashMap::default();
        let fate = |defender| {
            known
                .entry(self.stack.equal_slots(defender))
                .or_insert_with_key(|slots| mean_fate(slots, &self.states))
                .clone()
        };
        Fates { attackers: self.fates.clone(), defenders: (0..self.stack.group_of_defender.len()).map(fate).collect() }
    }
}

impl Stack<'_> {
    /// Returns the bytes that a state needs for an assault in this `order`.
    pub(super) fn state_width(&self, order: &[usize], detail: Detail) -> usize {
        let runs = order.chunk_by(|one, other| self.profile_of_attacker[*one] == self.profile_of_attacker[*other]);
        let waiting: Vec<&[usize]> = runs.filter(|run| self.has_blitz(run)).collect();
        let mut places: usize = waiting.iter().map(|run| run.len()).sum();
        if let Some(last) = waiting.last().filter(|_| detail != Detail::Units) {
            // Survivors close ranks, and a unit that only survives by a kill has used up a defender.
            let unit = self.profile(last[0]).unit;
            if unit.can_kill() && unit.stat(Stat::Withdrawal) <= 0 {
                places -= last.len().saturating_sub(self.group_of_slot.len());
            }
        }
        self.starting_state().count() + places
    }

    /// Computes the assault of all attackers in `order`. `progress` is told of each attacker done.
    pub fn exactly<N: Number>(
        &self,
        order: &[usize],
        detail: Detail,
        progress: &dyn Fn(),
    ) -> Result<Report<N>, TooMuchWork> {
        self.exactly_by_first(&[order.len()], order, detail, progress)
    }

    /// Computes the assaults of the first attackers in `order`, for each of the ascending `counts`. The last count is
    /// that of all of them.
    pub fn exactly_by_first<N: Number>(
        &self,
        counts: &[usize],
        order: &[usize],
        detail: Detail,
        progress: &dyn Fn(),
    ) -> Result<Report<N>, TooMuchWork> {
        // Small keys are what makes the usual stack fast.
        if N::IS_USUAL {
            match self.state_width(order, detail) {
                ..=8 => return self.report(ExactAssault::<N, 8>::new(self, detail), counts, order, progress),
                9..=24 => return self.report(ExactAssault::<N, 24>::new(self, detail), counts, order, progress),
                _ => {}
            }
        }
        self.report(ExactAssault::<N, MAX_WIDTH>::new(self, detail), counts, order, progress)
    }

    fn report<N: Number, const WIDTH: usize>(
        &self,
        mut assault: ExactAssault<'_, N, WIDTH>,
        counts: &[usize],
        order: &[usize],
        progress: &dyn Fn(),
    ) -> Result<Report<N>, TooMuchWork> {
        let one_by_one_from = if assault.detail == Detail::Cleared { self.one_by_one_from(order) } else { order.len() };
        let mut standings = Vec::new();
        let fates = loop {
            let done = assault.order.len();
            let attacks: usize = assault.order.iter().map(|&attacker| self.profile(attacker).attacks).sum();
            afford::<N>(assault.states_with_next_attack() as f64 * 10.0, (attacks + 1) as f64 * 200.0)?;
            if counts.contains(&done) {
                let finished = match assault.finished() {
                    Ok(finished) => finished,
                    Err(reason) => break Err(reason),
                };
                standings.push(finished.standing());
                let (visited, fates) = (finished.visited, (done == order.len()).then(|| finished.all_fates()));
                assault.visited = visited;
                if let Some(fates) = fates {
                    break Ok(fates);
                }
            }
            let targeting = if done < one_by_one_from { Targeting::AsInTheGame } else { Targeting::WeakestFirst };
            match assault.with_attacker(order[done], targeting) {
                Ok(next) => assault = next,
                Err(reason) => break Err(reason),
            }
            progress();
        };
        Ok(Report { standings, fates, attackers: assault.order.len(), states: assault.visited })
    }
}

/// Returns the chance of each `count` from 0 to `most`. Summing in batches keeps the roundings few.
fn totals<N: Number, const WIDTH: usize>(
    states: &Distribution<N, WIDTH>,
    most: usize,
    count: impl Fn(&[u8]) -> usize,
) -> Vec<N> {
    let mut totals = vec![N::zero(); most + 1];
    for batch in states.chunks(1024) {
        let mut own = vec![N::zero(); most + 1];
        batch.iter().for_each(|(garrison, chance)| own[count(&garrison.0)].add(chance));
        totals.iter_mut().zip(own).for_each(|(total, own)| total.add(&own));
    }
    totals
}

fn mean<N: Number>(chances: &[N]) -> N {
    sum((0..).zip(chances).map(|(count, chance)| chance.times(&N::whole(count))))
}

/// Returns the mean fate of the defenders in `slots`, which equal defenders share.
fn mean_fate<N: Number, const WIDTH: usize>(slots: &[usize], states: &Distribution<N, WIDTH>) -> Fate<N> {
    let each = N::ratio(1, slots.len() as u64);
    let mut by_dead = totals(states, slots.len(), |garrison| slots.iter().filter(|slot| garrison[**slot] == 0).count());
    let yes = mean(&by_dead).times(&each);
    by_dead.reverse();
    let hit_points = |garrison: &Garrison<WIDTH>| slots.iter().map(|slot| u64::from(garrison.0[*slot])).sum();
    let hp = sum(states.iter().map(|(garrison, chance)| chance.times(&N::whole(hit_points(garrison)))));
    Fate { dies: Chance { yes, no: mean(&by_dead).times(&each) }, hp: hp.times(&each) }
}
