//! The fewest armies that win, or hold, with a given confidence.

use std::ops::ControlFlow;

use super::campaign::Stop;
use super::{Battle, Dice, Terms, losses};
use crate::engine::math::number::{Chance, Number, TooMuchWork};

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
    let mut found = vec![Fewest::Never; aims.len()];
    let mut searched: Option<u32> = None;
    while searched.is_none_or(|bound| bound < limit) {
        // Certainty that the first search did not find is seldom to be had at all.
        let is_in_reach =
            |(_, confidence): &Aim<N>| searched.is_none() || outlook.certainty || !confidence.no.is_zero();
        let missing = aims.iter().zip(&found).filter(|(aim, found)| **found == Fewest::Never && is_in_reach(aim));
        let Some(opposing) = missing.map(|((opposing, _), _)| *opposing).max() else { break };
        let doubled = 2 * searched.unwrap_or(0);
        let bound = outlook.guess(opposing).max(doubled).min(limit);
        search(bound, opposing, &mut found)?;
        searched = Some(bound);
    }
    Ok(found)
}

pub(crate) fn attackers<N: Number>(terms: &Terms, aims: &[Aim<N>], limit: u32) -> Result<Vec<Fewest>, TooMuchWork> {
    widen(aims, &Outlook::of_attack(&terms.dice), limit, |bound, defenders, found| {
        let mut missing: Vec<usize> = (0..aims.len()).filter(|&aim| found[aim] == Fewest::Never).collect();
        let battle = Battle::new(terms, bound, defenders)?;
        battle.chances::<N>((bound, defenders), |attackers, by_defenders| {
            missing.retain(|&aim| {
                let (defenders, confidence) = &aims[aim];
                let conquest = Chance::from(by_defenders[*defenders as usize].clone());
                found[aim] = reached(attackers, &conquest, confidence).unwrap_or(Fewest::Never);
                found[aim] == Fewest::Never
            });
            if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    })
}

/// The first number of armies, counting from 0, whose chance reaches the confidence.
pub(crate) fn first_to_reach<N: Number>(chances: impl Iterator<Item = Chance<N>>, confidence: &Chance<N>) -> Fewest {
    (0..).zip(chances).find_map(|(armies, chance)| reached(armies, &chance, confidence)).unwrap_or(Fewest::Never)
}

pub(crate) fn defenders<N: Number>(terms: &Terms, aims: &[Aim<N>], limit: u32) -> Result<Vec<Fewest>, TooMuchWork> {
    let attack = Outlook::of_attack(&terms.dice);
    let defence = Outlook { ratio: 1.0 / attack.ratio.max(0.01), certainty: attack.certainty || terms.goal > 0 };
    widen(aims, &defence, limit, |bound, most_attackers, found| {
        let battle = Battle::new(terms, most_attackers, bound)?;
        battle.chances::<N>((most_attackers, bound), |attackers, by_defenders| {
            for ((opposing, confidence), found) in aims.iter().zip(&mut *found) {
                if *opposing == attackers && *found == Fewest::Never {
                    let holding = by_defenders.iter().map(|conquest| Chance::from(conquest.clone()).opposite());
                    *found = first_to_reach(holding, confidence);
                }
            }
            ControlFlow::Continue(())
        })
    })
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
        for ((_, confidence), found) in aims.iter().zip(found) {
            *found = first_to_reach(chances.iter().cloned(), confidence);
        }
        Ok(())
    })
}
