//! The exact distribution of a fight's outcomes.

use std::ops::RangeInclusive;

use strum::IntoStaticStr;

use super::fight::Fight;
use crate::engine::math::number::{Chance, Number, sum};

#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ending {
    Win,
    Limit,
    Withdraw,
    Loss,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Win | Self::Limit)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Outcome<N> {
    pub ending: Ending,
    pub attacker_hp: i64,
    pub defender_hp: i64,
    pub chance: N,
}

/// The chance that an outcome is one of those that `counts`.
pub(crate) fn chance_of<N: Number>(outcomes: &[Outcome<N>], counts: impl Fn(Ending) -> bool) -> Chance<N> {
    chance_that(outcomes, |outcome| counts(outcome.ending))
}

/// The chance that the attacker is dead afterwards, whether it has lost or won.
pub(crate) fn chance_of_death<N: Number>(outcomes: &[Outcome<N>]) -> Chance<N> {
    chance_that(outcomes, |outcome| outcome.attacker_hp == 0)
}

fn chance_that<N: Number>(outcomes: &[Outcome<N>], counts: impl Fn(&Outcome<N>) -> bool) -> Chance<N> {
    let mut chance = Chance { yes: N::zero(), no: N::zero() };
    for outcome in outcomes {
        if counts(outcome) { &mut chance.yes } else { &mut chance.no }.add(&outcome.chance);
    }
    chance
}

/// Turns the chances of 0, 1, … hits into those after one more try.
pub(super) fn try_once_more<N: Number>(hits: &mut Vec<N>, hit: &Chance<N>) {
    hits.push(N::zero());
    for count in (0..hits.len()).rev() {
        hits[count] = hits[count].times(&hit.no);
        if count > 0 {
            let one_more = hits[count - 1].times(&hit.yes);
            hits[count].add(&one_more);
        }
    }
}

impl Fight {
    /// Rounds in which both sides still have first strikes do nothing, so only the attacker's lead matters.
    pub(super) fn leads(&self) -> RangeInclusive<i64> {
        let (a, d) = (self.attacker.first_strikes, self.defender.first_strikes);
        a.0 - d.1..=a.1 - d.0
    }

    /// How many of the equally likely pairs of first strikes give this lead, and how many pairs there are.
    pub(super) fn pairs_with(&self, lead: i64) -> (u64, u64) {
        let (a, d) = (self.attacker.first_strikes, self.defender.first_strikes);
        let pairs = (a.1.min(d.1 + lead) - a.0.max(d.0 + lead) + 1).max(0);
        (pairs as u64, ((a.1 - a.0 + 1) * (d.1 - d.0 + 1)) as u64)
    }

    /// The chances of the hits that one side lands with its first strikes, over the leads that are its own.
    fn opening<N: Number>(&self, sign: i64, hit: &Chance<N>, needed: usize) -> Vec<N> {
        let (mut landed, mut hits) = (vec![N::zero(); needed + 1], vec![N::one()]);
        for strikes in 0..=(self.leads().start() * sign).max(self.leads().end() * sign) {
            let (pairs, all) = self.pairs_with(strikes * sign);
            // No lead at all is counted once, as the attacker's.
            if pairs > 0 && (strikes > 0 || sign > 0) {
                let weight = N::ratio(pairs, all);
                hits.iter()
                    .enumerate()
                    .for_each(|(count, chance)| landed[count.min(needed)].add_product(&weight, chance));
            }
            try_once_more(&mut hits, hit);
        }
        landed
    }

    /// Every outcome that can happen, from the attacker's best to its worst.
    pub fn outcomes<N: Number>(&self) -> Vec<Outcome<N>> {
        let (a, d) = (&self.attacker, &self.defender);
        let round = Chance::<N>::ratio(self.round.0, self.round.1);
        let opening = Chance::<N>::ratio(self.opening_round.0, self.opening_round.1);
        let dealt_first = self.opening(1, &opening, a.hits_needed);
        // `taken[j]` is the chance of getting to `j` hits taken, at the hits dealt that the loop has reached.
        let mut taken = self.opening(-1, &opening.opposite(), d.hits_needed);
        let mut failures = Vec::with_capacity(a.hits_needed);
        for first in &dealt_first[..a.hits_needed] {
            taken[0].add(first);
            for hits in 0..d.hits_needed {
                let one_more = taken[hits].times(&round.no);
                taken[hits + 1].add(&one_more);
                taken[hits] = taken[hits].times(&round.yes);
            }
            failures.push(std::mem::replace(&mut taken[d.hits_needed], N::zero()));
        }
        taken[0].add(&dealt_first[a.hits_needed]);

        let success = if self.limit_hp > 0 { Ending::Limit } else { Ending::Win };
        let succeed = |(hits, chance): (i64, N)| Outcome {
            ending: success,
            attacker_hp: a.hp - hits * d.damage,
            defender_hp: self.limit_hp,
            chance,
        };
        let mut outcomes: Vec<Outcome<N>> = if self.is_suicidal && success == Ending::Win {
            vec![Outcome { ending: success, attacker_hp: 0, defender_hp: 0, chance: sum(taken) }]
        } else {
            (0..).zip(taken).map(succeed).collect()
        };
        let escape = Chance::<N>::ratio(self.withdrawal, 100);
        let last_hp = a.hp - (d.hits_needed as i64 - 1) * d.damage;
        for (ending, attacker_hp, share) in [(Ending::Withdraw, last_hp, escape.yes), (Ending::Loss, 0, escape.no)] {
            for (hits, chance) in failures.iter().enumerate().rev() {
                outcomes.push(Outcome {
                    ending,
                    attacker_hp,
                    defender_hp: d.hp - hits as i64 * a.damage,
                    chance: chance.times(&share),
                });
            }
        }
        outcomes.retain(|outcome| !outcome.chance.is_zero());
        outcomes
    }
}
