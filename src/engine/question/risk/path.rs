//! The territories of a path, and the battles for them.

use super::Setup;
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::math::risk::{Battle, Dice, Rules};

/// A territory that is to be taken: its defenders, and the dice that are thrown there.
#[derive(Debug, Clone)]
pub(crate) struct Territory {
    pub defenders: u32,
    pub rules: Rules,
}

/// The battles for the territories of a path, ready to be computed. Territories under the same rules share one.
pub(crate) struct PathBattles {
    battles: Vec<Battle>,
    /// The defenders and the battle of each stop.
    stops: Vec<(u32, usize)>,
}

impl PathBattles {
    pub fn new(setup: &Setup, path: &[Territory], fighters: u32) -> Result<Self, TooMuchWork> {
        let mut distinct: Vec<&Rules> = Vec::new();
        let mut stops = Vec::new();
        for Territory { defenders, rules } in path {
            let battle = distinct.iter().position(|known| *known == rules).unwrap_or_else(|| {
                distinct.push(rules);
                distinct.len() - 1
            });
            stops.push((*defenders, battle));
        }
        Dice::afford(distinct.iter().copied())?;
        let unsolved = distinct.into_iter().map(|rules| Battle::new(&setup.terms(rules)?, 0, 0));
        Self { battles: unsolved.collect::<Result<_, _>>()?, stops }.for_fighters(fighters)
    }

    /// Returns the same battles for other fighters, without counting the dice again.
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

pub(crate) fn all_defenders(path: &[Territory]) -> u32 {
    path.iter().map(|stop| stop.defenders).sum()
}

/// Returns rough nanoseconds for going through `path` once.
pub(crate) fn path_cost(path: &[Territory], fighters: u32, exact: bool) -> f64 {
    path.iter().map(|stop| stop.rules.cost(fighters, stop.defenders, exact)).sum()
}

/// Computes the chance that an army takes every territory of a path.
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

/// Returns the chance of taking a whole path.
pub(crate) fn chance_of_path(march: March, stops: &[Stop<'_>], style: Style) -> Result<Cell, Refusal> {
    let cells = settle(&WholePath { march, stops }, 1, 1, style)?;
    Ok(cells.cell(0, 0).expect("a path always has a chance"))
}
