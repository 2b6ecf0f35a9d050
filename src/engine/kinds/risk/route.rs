//! The battles of a path. Stops under the same rules share one.

use super::terms;
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle_one};
use crate::engine::input::settings::risk::{Setup, Territory};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::math::risk::{Battle, Dice, Rules};
use crate::engine::table::Text;

pub(super) struct Route {
    battles: Vec<Battle>,
    /// The defenders and the battle of each stop.
    stops: Vec<(u32, usize)>,
}

impl Route {
    pub fn new(setup: &Setup, path: &[Territory], fighters: u32) -> Result<Self, TooMuchWork> {
        let mut distinct: Vec<&Rules> = Vec::new();
        let mut stops = Vec::new();
        for Territory { defenders, named, .. } in path {
            let battle = distinct.iter().position(|rules| **rules == named.rules).unwrap_or_else(|| {
                distinct.push(&named.rules);
                distinct.len() - 1
            });
            stops.push((*defenders, battle));
        }
        Dice::afford(distinct.iter().copied())?;
        let unsolved = distinct.into_iter().map(|rules| Battle::new(&terms(setup, rules)?, 0, 0));
        Self { battles: unsolved.collect::<Result<_, _>>()?, stops }.for_fighters(fighters)
    }

    /// The same route for other fighters, without counting the dice again.
    pub fn for_fighters(&self, fighters: u32) -> Result<Self, TooMuchWork> {
        self.afford(fighters)?;
        let solve =
            |(index, battle): (usize, &Battle)| Battle::new(&battle.terms, fighters, self.most_defenders(index));
        let battles = self.battles.iter().enumerate().map(solve).collect::<Result<_, _>>()?;
        Ok(Self { battles, stops: self.stops.clone() })
    }

    /// Checks beforehand that the best play of all defenders who choose is affordable against so many fighters.
    fn afford(&self, fighters: u32) -> Result<(), TooMuchWork> {
        let mut choosing =
            self.battles.iter().enumerate().filter(|(_, battle)| battle.terms.dice.rules.defender_chooses);
        let defenders = choosing.clone().map(|(index, _)| self.most_defenders(index)).sum();
        choosing.try_for_each(|(_, battle)| Battle::afford_choosing(&battle.terms, fighters, defenders))
    }

    fn most_defenders(&self, battle: usize) -> u32 {
        self.stops.iter().filter(|stop| stop.1 == battle).map(|stop| stop.0).max().unwrap_or(0)
    }

    pub fn stops(&self) -> Vec<Stop<'_>> {
        self.stops.iter().map(|&(defenders, battle)| Stop { defenders, battle: &self.battles[battle] }).collect()
    }
}

pub(super) fn all_defenders(path: &[Territory]) -> u32 {
    path.iter().map(|stop| stop.defenders).sum()
}

/// Rough nanoseconds for going through `path` once.
pub(super) fn path_cost(path: &[Territory], fighters: u32, exact: bool) -> f64 {
    path.iter().map(|stop| stop.named.rules.cost(fighters, stop.defenders, exact)).sum()
}

struct WholePath<'a> {
    march: March,
    stops: &'a [Stop<'a>],
}

impl Computation for WholePath<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        self.march.afford::<N>(self.stops, 1.0)?;
        let chance = self.march.through::<N>(self.stops)?.pop();
        writer.put(0, 0, chance.map_or(Unrounded::Empty, Unrounded::Chance));
        Ok(())
    }
}

/// The chance of taking a whole path, for a note.
pub(super) fn chance_of_path(march: March, stops: &[Stop<'_>]) -> Result<Text, Refusal> {
    Ok(settle_one(&WholePath { march, stops }, 2)?.map_or(Text::Empty, Text::Figure))
}
