//! The fewest armies that win, or hold, with a given confidence.

use std::ops::ControlFlow;

use super::campaign::Stop;
use super::{Battle, BattleRules, Dice, losses};
use crate::engine::math::number::{Chance, Number, TooMuchWork};

/// The answer to a search for the fewest armies that reach a confidence.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Fewest {
    Armies(u32),
    /// No number up to the limit is enough.
    Never,
    /// A chance is too close to the confidence for this kind of number.
    Undecided,
}

/// What a search for the fewest Risk armies has to meet: the number of opposing armies, and the confidence wanted.
pub(crate) type Requirement<N> = (u32, Chance<N>);

fn reached<N: Number>(armies: u32, chance: &Chance<N>, confidence: &Chance<N>) -> Option<Fewest> {
    match chance.compare(confidence) {
        Some(order) => order.is_ge().then_some(Fewest::Armies(armies)),
        None => Some(Fewest::Undecided),
    }
}

/// What the dice tell beforehand about the size of a search's answer. It sets the search's first bound, and whether a
/// larger one is worth trying.
struct SizeEstimate {
    /// The armies for each opposing one at which a large battle is about even.
    ratio: f64,
    /// Whether more armies can still bring certainty, once both sides have all their dice.
    certainty: bool,
}

impl SizeEstimate {
    fn of_attack(dice: &Dice) -> Self {
        let ratio = losses::ratio(dice).map_or(1.0, |(lost, killed)| lost as f64 / killed as f64);
        Self { ratio, certainty: !dice.can_go_either_way() }
    }

    fn of_path(path: &[Stop<'_>]) -> Self {
        let estimates = || path.iter().map(|stop| Self::of_attack(&stop.battle.terms.dice));
        let ratio = estimates().map(|estimate| estimate.ratio).fold(f64::MAX, f64::min);
        // Even a path without defenders takes an army for each territory, so certainty may lie further out.
        let certainty = estimates().any(|estimate| estimate.certainty) || path.iter().all(|stop| stop.defenders == 0);
        Self { ratio, certainty }
    }

    fn guess(&self, opposing: u32) -> u32 {
        (f64::from(opposing) * self.ratio * 1.35 + 60.0) as u32
    }
}

/// Returns how many attackers a search [`along`] a path starts with.
pub(crate) fn first_bound(path: &[Stop<'_>]) -> u32 {
    SizeEstimate::of_path(path).guess(path.iter().map(|stop| stop.defenders).sum())
}

/// Runs `search` with growing bounds until nothing is missing, since the answer's size is unknown beforehand.
fn search_with_growing_bounds<N: Number>(
    requirements: &[Requirement<N>],
    estimate: &SizeEstimate,
    limit: u32,
    search: impl Fn(u32, u32, &mut [Fewest]) -> Result<(), TooMuchWork>,
) -> Result<Vec<Fewest>, TooMuchWork> {
    let mut found = vec![Fewest::Never; requirements.len()];
    let mut searched: Option<u32> = None;
    while searched.is_none_or(|bound| bound < limit) {
        // Certainty that the first search did not find is seldom to be had at all.
        let is_in_reach =
            |(_, confidence): &Requirement<N>| searched.is_none() || estimate.certainty || !confidence.no.is_zero();
        let missing = requirements
            .iter()
            .zip(&found)
            .filter(|(requirement, found)| **found == Fewest::Never && is_in_reach(requirement));
        let Some(opposing) = missing.map(|((opposing, _), _)| *opposing).max() else { break };
        let doubled = 2 * searched.unwrap_or(0);
        let bound = estimate.guess(opposing).max(doubled).min(limit);
        search(bound, opposing, &mut found)?;
        searched = Some(bound);
    }
    Ok(found)
}

/// Returns for each requirement the fewest attackers that win, up to `limit`.
pub(crate) fn attackers<N: Number>(
    terms: &BattleRules,
    requirements: &[Requirement<N>],
    limit: u32,
) -> Result<Vec<Fewest>, TooMuchWork> {
    search_with_growing_bounds(requirements, &SizeEstimate::of_attack(&terms.dice), limit, |bound, defenders, found| {
        let mut missing: Vec<usize> =
            (0..requirements.len()).filter(|&requirement| found[requirement] == Fewest::Never).collect();
        let battle = Battle::new(terms, bound, defenders)?;
        battle.chances::<N>((bound, defenders), |attackers, by_defenders| {
            missing.retain(|&requirement| {
                let (defenders, confidence) = &requirements[requirement];
                let conquest = Chance::from(by_defenders[*defenders as usize].clone());
                found[requirement] = reached(attackers, &conquest, confidence).unwrap_or(Fewest::Never);
                found[requirement] == Fewest::Never
            });
            if missing.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    })
}

/// Returns the first number of armies, counting from 0, whose chance reaches the confidence.
pub(crate) fn first_to_reach<N: Number>(chances: impl Iterator<Item = Chance<N>>, confidence: &Chance<N>) -> Fewest {
    (0..).zip(chances).find_map(|(armies, chance)| reached(armies, &chance, confidence)).unwrap_or(Fewest::Never)
}

/// Returns for each requirement the fewest defenders that hold, up to `limit`.
pub(crate) fn defenders<N: Number>(
    terms: &BattleRules,
    requirements: &[Requirement<N>],
    limit: u32,
) -> Result<Vec<Fewest>, TooMuchWork> {
    let attack = SizeEstimate::of_attack(&terms.dice);
    let defence = SizeEstimate { ratio: 1.0 / attack.ratio.max(0.01), certainty: attack.certainty || terms.goal > 0 };
    search_with_growing_bounds(requirements, &defence, limit, |bound, most_attackers, found| {
        let battle = Battle::new(terms, most_attackers, bound)?;
        battle.chances::<N>((most_attackers, bound), |attackers, by_defenders| {
            for ((opposing, confidence), found) in requirements.iter().zip(&mut *found) {
                if *opposing == attackers && *found == Fewest::Never {
                    let holding = by_defenders.iter().map(|conquest| Chance::from(conquest.clone()).opposite());
                    *found = first_to_reach(holding, confidence);
                }
            }
            ControlFlow::Continue(())
        })
    })
}

/// Returns the fewest attackers for a whole path. `chances` gives its chances for all attackers up to a bound.
pub(crate) fn along<N: Number>(
    path: &[Stop<'_>],
    requirements: &[Requirement<N>],
    limit: u32,
    chances: impl Fn(u32) -> Result<Vec<Chance<N>>, TooMuchWork>,
) -> Result<Vec<Fewest>, TooMuchWork> {
    search_with_growing_bounds(requirements, &SizeEstimate::of_path(path), limit, |bound, _, found| {
        let chances = chances(bound)?;
        for ((_, confidence), found) in requirements.iter().zip(found) {
            *found = first_to_reach(chances.iter().cloned(), confidence);
        }
        Ok(())
    })
}
