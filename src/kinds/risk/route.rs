//! The battles of a path. Stops under the same rules share one.

use super::terms;
use crate::number::TooMuchWork;
use crate::risk::campaign::Stop;
use crate::risk::{Battle, Dice, Rules};
use crate::scenario::risk::{Setup, Territory};

pub(super) struct Route {
    battles: Vec<Battle>,
    /// The defenders and the battle of each stop.
    stops: Vec<(u32, usize)>,
}

impl Route {
    pub fn new(setup: &Setup, path: &[Territory], fighters: u32) -> Result<Self, TooMuchWork> {
        let mut distinct: Vec<&Rules> = Vec::new();
        let mut stops = Vec::new();
        for Territory { defenders, edition, .. } in path {
            let battle = distinct.iter().take_while(|rules| ***rules != edition.rules).count();
            distinct.extend((battle == distinct.len()).then_some(&edition.rules));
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
    pub fn afford(&self, fighters: u32) -> Result<(), TooMuchWork> {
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
