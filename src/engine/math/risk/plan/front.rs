//! The territories that a plan is about, and the ways to share them out between two forces.

use super::target::Target;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::campaign::{March, Stop};

/// Territories, one to a bit.
pub(crate) type Set = u64;

pub(crate) fn only(territory: usize) -> Set {
    1 << territory
}

pub(crate) fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// For each territory, those beside it.
#[derive(Debug, Clone)]
pub(crate) struct Borders(pub Vec<Set>);

impl Borders {
    pub fn beside(&self, territories: Set) -> Set {
        members(territories).fold(0, |all, territory| all | self.0[territory])
    }

    /// Those of `targets` that a force on `start` can get to without leaving them.
    pub fn reach(&self, start: usize, targets: Set) -> Set {
        let (mut reached, mut new) = (0, self.0[start] & targets);
        while new != 0 {
            reached |= new;
            new = self.beside(new) & targets & !reached;
        }
        reached
    }
}

pub(crate) struct Front<'a> {
    pub borders: &'a Borders,
    /// Of the targets, which come before the territories that are only started from.
    pub stops: Vec<Stop<'a>>,
    /// The battle for each of the stops.
    pub(super) targets: Vec<Target<'a>>,
    pub(super) march: March,
}

impl<'a> Front<'a> {
    pub fn new(borders: &'a Borders, stops: Vec<Stop<'a>>, march: March) -> Result<Self, TooMuchWork> {
        let targets = stops.iter().map(|stop| Target::new(*stop, march.attackers)).collect::<Result<_, _>>()?;
        Ok(Self { borders, stops, targets, march })
    }
}

/// A force on `home` has taken `taken`, and `rest` is still to be had.
#[derive(Clone, Copy)]
pub(super) struct Fork {
    pub home: usize,
    pub taken: usize,
    pub rest: Set,
}

impl Fork {
    /// Each share of the rest that those who move in can reach, while those who stay can reach all else.
    pub fn all_shares(self, borders: &Borders, most: usize) -> Option<Vec<Set>> {
        let mut shares = Vec::new();
        // What is given to those who move, and what is kept from them.
        let mut open: Vec<(Set, Set)> = vec![(0, 0)];
        while let Some((given, mut kept)) = open.pop() {
            let reached = borders.reach(self.home, self.rest & !given);
            if kept & !reached != 0 {
                continue;
            }
            let given = self.rest & !reached;
            for undecided in members(borders.beside(given | only(self.taken)) & reached & !kept) {
                open.push((given | only(undecided), kept));
                kept |= only(undecided);
            }
            shares.push(given);
            if shares.len() > most {
                return None;
            }
        }
        Some(shares)
    }

    /// Only the two in which one of the forces gets all that it can reach.
    pub fn greedy_shares(self, borders: &Borders) -> Vec<Set> {
        vec![borders.reach(self.taken, self.rest), self.rest & !borders.reach(self.home, self.rest)]
    }
}
