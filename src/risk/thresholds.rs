//! The fewest armies that win, or hold, with a given confidence.

use std::ops::ControlFlow;

use super::campaign::Stop;
use super::{Battle, Dice, Terms, losses};
use crate::number::{Chance, Number, TooMuchWork};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Fewest {
    Armies(u32),
    /// No number up to the limit is enough.
    Never,
    /// A chance is too close to the confidence for this kind of number.
    Undecided,
}

/// The opposing armies, and the chance to reach against them.
pub(crate) type Aim<N> = (u32, Chance<N>);

fn reached<N: Number>(armies: u32, chance: &Chance<N>, confidence: &Chance<N>) -> Option<Fewest> {
    match chance.compare(confidence) {
        Some(order) => order.is_ge().then_some(Fewest::Armies(armies)),
        None => Some(Fewest::Undecided),
    }
}

/// How a search starts.
struct Outlook {
    /// Armies for each opposing one at which a large battle is about even.
    ratio: f64,
    /// Whether more armies can still bring certainty, once both sides have all their dice.
    certainty: bool,
}

impl Outlook {
    fn of_attack(dice: &Dice) -> Self {
        let ratio = losses::ratio(dice).map_or(1.0, |(lost, killed)| lost as f64 / killed as f64);
        Self { ratio, certainty: !dice.are_open() }
    }

    fn of_path(path: &[Stop<'_>]) -> Self {
        let outlooks = || path.iter().map(|stop| Self::of_attack(&stop.battle.terms.dice));
        let ratio = outlooks().map(|outlook| outlook.ratio).fold(f64::MAX, f64::min);
        // Even a path without defenders takes an army for each territory, so certainty may lie further out.
        let certainty = outlooks().any(|outlook| outlook.certainty) || path.iter().all(|stop| stop.defenders == 0);
        Self { ratio, certainty }
    }

    fn guess(&self, opposing: u32) -> u32 {
        (f64::from(opposing) * self.ratio * 1.35 + 60.0) as u32
    }
}

/// How many attackers a search [`along`] a path starts with.
pub(crate) fn first_bound(path: &[Stop<'_>]) -> u32 {
    Outlook::of_path(path).guess(path.iter().map(|stop| stop.defenders).sum())
}

/// The answer's size is unknown beforehand, so `search` runs with growing bounds until nothing is missing.
fn widen<N: Number>(
    aims: &[Aim<N>],
    outlook: &Outlook,
    limit: u32,
    search: impl Fn(u32, u32, &mut [Fewest]) -> Result<(), TooMuchWork>,
) -> Result<Vec<Fewest>, TooMuchWork> {
    let (mut found, mut bound) = (vec![Fewest::Never; aims.len()], None);
    while bound < Some(limit) {
        let in_reach = |aim: &Aim<N>| bound.is_none() || outlook.certainty || !aim.1.no.is_zero();
        let missing = aims.iter().zip(&found).filter(|(aim, found)| **found == Fewest::Never && in_reach(aim));
        let Some(opposing) = missing.map(|(aim, _)| aim.0).max() else { break };
        search(*bound.insert(outlook.guess(opposing).max(2 * bound.unwrap_or(0)).min(limit)), opposing, &mut found)?;
    }
    Ok(found)
}

pub(crate) fn attackers<N: Number>(terms: &Terms, aims: &[Aim<N>], limit: u32) -> Result<Vec<Fewest>, TooMuchWork> {
    widen(aims, &Outlook::of_attack(&terms.dice), limit, |bound, defenders, found| {
        let mut missing: Vec<usize> = (0..aims.len()).filter(|&aim| found[aim] == Fewest::Never).collect();
        Battle::new(terms, bound, defenders)?.chances::<N>((bound, defenders), |attackers, row| {
            missing.retain(|&aim| {
                let answer = reached(attackers, &row[aims[aim].0 as usize].clone().into(), &aims[aim].1);
                answer.map(|answer| found[aim] = answer).is_none()
            });
            if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    })
}

pub(crate) fn defenders<N: Number>(terms: &Terms, aims: &[Aim<N>], limit: u32) -> Result<Vec<Fewest>, TooMuchWork> {
    let attack = Outlook::of_attack(&terms.dice);
    widen(
        aims,
        &Outlook { ratio: 1.0 / attack.ratio.max(0.01), certainty: attack.certainty || terms.goal > 0 },
        limit,
        |bound, attackers, found| {
            Battle::new(terms, attackers, bound)?.chances::<N>((attackers, bound), |attackers, row| {
                for (aim, found) in
                    aims.iter().zip(&mut *found).filter(|(aim, found)| aim.0 == attackers && **found == Fewest::Never)
                {
                    let holds = |(defenders, chance): (u32, &[N; 2])| {
                        reached(defenders, &Chance::from(chance.clone()).opposite(), &aim.1)
                    };
                    *found = (0..).zip(row).find_map(holds).unwrap_or(Fewest::Never);
                }
                ControlFlow::Continue(())
            })
        },
    )
}

/// The fewest attackers for a whole path. `chances` gives its chances for all attackers up to a bound.
pub(crate) fn along<N: Number>(
    path: &[Stop<'_>],
    aims: &[Aim<N>],
    limit: u32,
    chances: impl Fn(u32) -> Result<Vec<Chance<N>>, TooMuchWork>,
) -> Result<Vec<Fewest>, TooMuchWork> {
    widen(aims, &Outlook::of_path(path), limit, |bound, _, found| {
        let chances = chances(bound)?;
        for (aim, found) in aims.iter().zip(found) {
            *found = (0..)
                .zip(&chances)
                .find_map(|(attackers, chance)| reached(attackers, chance, &aim.1))
                .unwrap_or(Fewest::Never);
        }
        Ok(())
    })
}
