//! The exact distribution of a fight's outcomes.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};
use strum::IntoStaticStr;

use super::fight::{Fight, Odds};
use crate::engine::math::number::{Chance, Number, sum};

/// The way in which a fight ends, as the attacker sees it.
#[derive(Debug, Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ending {
    Win,
    /// The defender survives at the attacker's siege limit.
    Limit,
    Withdraw,
    Loss,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Win | Self::Limit)
    }
}

/// One possible result of a fight: how it ends, the hit points left on both sides, and its chance.
#[derive(Debug, Clone)]
pub(crate) struct Outcome<N> {
    pub ending: Ending,
    pub attacker_hp: i64,
    pub defender_hp: i64,
    pub chance: N,
}

/// Returns the chance that the fight has one of the endings that `counts` accepts.
pub(crate) fn chance_of<N: Number>(outcomes: &[Outcome<N>], counts: impl Fn(Ending) -> bool) -> Chance<N> {
    chance_that(outcomes, |outcome| counts(outcome.ending))
}

/// Returns the chance that the attacker is dead afterwards, whether it has lost or won.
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

/// Chances by a number of hits. Nearly all fights need so few that no allocation is made.
pub(super) type ByHits<N> = SmallVec<[N; 12]>;

/// Turns the chances of 0, 1, … hits into those after one more try.
pub(super) fn try_once_more<N: Number>(hits: &mut ByHits<N>, hit: &Chance<N>) {
    hits.push(N::zero());
    for count in (0..hits.len()).rev() {
        hits[count] = hits[count].times(&hit.no);
        if count > 0 {
            let one_more = hits[count - 1].times(&hit.yes);
            hits[count].add(&one_more);
        }
    }
}

/// The chances of how a fight's rounds end, counted in hits. [`Fight::outcomes`] turns them into hit points.
struct FinalHits<N> {
    /// The chances that the attacker lands its last hit first, by the hits that it has taken.
    successes: ByHits<N>,
    /// The chances that the defender lands its last hit first, by the hits that it has taken.
    failures: ByHits<N>,
}

/// All of a fight's numbers that its chance of success depends on. Many different units come to the same.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct SuccessKey {
    rounds: [Odds; 2],
    hits_needed: [usize; 2],
    first_strikes: [(i64, i64); 2],
}

impl Fight {
    pub fn success_key(&self) -> SuccessKey {
        let (a, d) = (&self.attacker, &self.defender);
        SuccessKey {
            rounds: [self.round, self.opening_round],
            hits_needed: [a.hits_needed, d.hits_needed],
            first_strikes: [a.first_strikes, d.first_strikes],
        }
    }

    /// Returns by how many first strikes the attacker can be ahead. Rounds in which both sides still have first
    /// strikes do nothing, so only this lead matters.
    pub(super) fn leads(&self) -> RangeInclusive<i64> {
        let (attacker_fewest, attacker_most) = self.attacker.first_strikes;
        let (defender_fewest, defender_most) = self.defender.first_strikes;
        attacker_fewest - defender_most..=attacker_most - defender_fewest
    }

    /// Returns how many of the equally likely pairs of first strikes give the attacker this lead.
    pub(super) fn pairs_with(&self, lead: i64) -> u64 {
        let (attacker_fewest, attacker_most) = self.attacker.first_strikes;
        let (defender_fewest, defender_most) = self.defender.first_strikes;
        let fewest = attacker_fewest.max(defender_fewest + lead);
        let most = attacker_most.min(defender_most + lead);
        (most - fewest + 1).max(0) as u64
    }

    /// Returns how many equally likely pairs of first strikes there are.
    pub(super) fn all_pairs(&self) -> u64 {
        let choices = |(fewest, most): (i64, i64)| (most - fewest + 1) as u64;
        choices(self.attacker.first_strikes) * choices(self.defender.first_strikes)
    }

    /// Returns the chances of 0 to `needed` hits that one side lands with its first strikes, summed over the leads that
    /// are its own. `sign` is 1 for the attacker and -1 for the defender.
    fn opening<N: Number>(&self, sign: i64, hit: &Chance<N>, needed: usize) -> ByHits<N> {
        let mut landed: ByHits<N> = smallvec![N::zero(); needed + 1];
        let mut hits: ByHits<N> = smallvec![N::one()];
        let most_strikes = (self.leads().start() * sign).max(self.leads().end() * sign);
        for strikes in 0..=most_strikes {
            let pairs = self.pairs_with(strikes * sign);
            // No lead at all is counted once, as the attacker's.
            if pairs > 0 && (strikes > 0 || sign > 0) {
                let weight = N::ratio(pairs, self.all_pairs());
                for (count, chance) in hits.iter().enumerate() {
                    landed[count.min(needed)].add_product(&weight, chance);
                }
            }
            if strikes < most_strikes {
                try_once_more(&mut hits, hit);
            }
        }
        landed
    }

    /// Plays through all rounds, and returns the chances of the hits that each side has landed at the end.
    #[inline]
    fn final_hits<N: Number>(&self) -> FinalHits<N> {
        let (a, d) = (&self.attacker, &self.defender);
        let round = Chance::<N>::ratio(self.round.0, self.round.1);
        let opening = Chance::<N>::ratio(self.opening_round.0, self.opening_round.1);
        let dealt_first = self.opening(1, &opening, a.hits_needed);
        // `taken[j]` is the chance of getting to `j` hits taken, at the hits dealt that the loop has reached.
        let mut taken = self.opening(-1, &opening.opposite(), d.hits_needed);
        let mut failures = ByHits::with_capacity(a.hits_needed);
        for first in &dealt_first[..a.hits_needed] {
            let taken = taken.as_mut_slice();
            taken[0].add(first);
            for hits in 0..d.hits_needed {
                let one_more = taken[hits].times(&round.no);
                taken[hits + 1].add(&one_more);
                taken[hits] = taken[hits].times(&round.yes);
            }
            failures.push(std::mem::replace(&mut taken[d.hits_needed], N::zero()));
        }
        taken[0].add(&dealt_first[a.hits_needed]);
        FinalHits { successes: taken, failures }
    }

    /// Returns the chance that the attacker lands its last hit first. That takes less time than all outcomes do.
    pub fn success<N: Number>(&self) -> Chance<N> {
        let FinalHits { successes, failures } = self.final_hits::<N>();
        Chance { yes: sum(successes), no: sum(failures) }
    }

    /// Returns every outcome that can happen, from the attacker's best to its worst.
    pub fn outcomes<N: Number>(&self) -> Vec<Outcome<N>> {
        let (a, d) = (&self.attacker, &self.defender);
        let FinalHits { successes, failures } = self.final_hits::<N>();
        let success = if self.limit_hp > 0 { Ending::Limit } else { Ending::Win };
        let succeed = |(hits, chance): (i64, N)| Outcome {
            ending: success,
            attacker_hp: a.hp - hits * d.damage,
            defender_hp: self.limit_hp,
            chance,
        };
        let mut outcomes = Vec::with_capacity(successes.len() + 2 * failures.len());
        if self.is_suicidal && success == Ending::Win {
            outcomes.push(Outcome { ending: success, attacker_hp: 0, defender_hp: 0, chance: sum(successes) });
        } else {
            outcomes.extend((0..).zip(successes).map(succeed));
        }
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
