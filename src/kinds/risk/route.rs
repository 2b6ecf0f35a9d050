//! The battles of a path. Stops under the same rules share one.

use super::terms;
use crate::number::TooMuchWork;
use crate::risk::campaign::Stop;
use crate::risk::{Battle, Dice, Rules, Terms};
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
        let terms = distinct.into_iter().map(|rules| terms(setup, rules)).collect::<Result<Vec<_>, _>>()?;
        Self::solve(&terms, stops, fighters)
    }

    /// The same route for other fighters, without counting the dice again.
    pub fn for_fighters(&self, fighters: u32) -> Result<Self, TooMuchWork> {
        Self::solve(
            &self.battles.iter().map(|battle| battle.terms.clone()).collect::<Vec<_>>(),
            self.stops.clone(),
            fighters,
        )
    }

    fn solve(terms: &[Terms], stops: Vec<(u32, usize)>, fighters: u32) -> Result<Self, TooMuchWork> {
        let largest =
            |battle: usize| stops.iter().filter(|stop| stop.1 == battle).map(|stop| stop.0).max().unwrap_or(0);
        let choosing = terms.iter().enumerate().filter(|(_, terms)| terms.dice.rules.defender_chooses);
        let defenders = choosing.clone().map(|(battle, _)| largest(battle)).sum();
        choosing.into_iter().try_for_each(|(_, terms)| Battle::afford_choosing(terms, fighters, defenders))?;
        let battles = terms.iter().enumerate().map(|(battle, terms)| Battle::new(terms, fighters, largest(battle)));
        Ok(Self { battles: battles.collect::<Result<_, _>>()?, stops })
    }

    pub fn stops(&self) -> Vec<Stop<'_>> {
        self.stops.iter().map(|&(defenders, battle)| Stop { defenders, battle: &self.battles[battle] }).collect()
    }
}
