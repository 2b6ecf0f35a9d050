//! The territories that a plan is about, and the ways to share them out between two forces.

use super::target::Target;
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::campaign::{March, Stop};

/// A set of a plan's territories, with one bit for each.
pub(crate) type TerritorySet = u64;

/// Returns the set that holds this territory alone.
pub(crate) fn only(territory: usize) -> TerritorySet {
    1 << territory
}

/// Returns the territories in a set, ascending.
pub(crate) fn members(mut set: TerritorySet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The map of a plan, which gives each territory the set of its neighbours.
#[derive(Debug, Clone)]
pub(crate) struct Borders(pub Vec<TerritorySet>);

impl Borders {
    /// Returns all neighbours of these territories.
    pub fn beside(&self, territories: TerritorySet) -> TerritorySet {
        members(territories).fold(0, |all, territory| all | self.0[territory])
    }

    /// Returns those of `targets` that a force on `start` can get to without leaving them.
    pub fn reach(&self, start: usize, targets: TerritorySet) -> TerritorySet {
        let (mut reached, mut new) = (0, self.0[start] & targets);
        while new != 0 {
            reached |= new;
            new = self.beside(new) & targets & !reached;
        }
        reached
    }
}

/// The input of a plan's search: the borders, the battle for each target, and the attacker's armies.
pub(crate) struct PlanInput<'a> {
    pub borders: &'a Borders,
    /// The stops of the targets, which come before the territories that are only started from.
    pub stops: Vec<Stop<'a>>,
    /// The battle for each of the stops.
    pub(super) targets: Vec<Target<'a>>,
    pub(super) march: March,
}

impl<'a> PlanInput<'a> {
    pub fn new(borders: &'a Borders, stops: Vec<Stop<'a>>, march: March) -> Result<Self, TooMuchWork> {
        let targets = stops.iter().map(|stop| Target::new(*stop, march.attackers)).collect::<Result<_, _>>()?;
        Ok(Self { borders, stops, targets, march })
    }
}

/// One attack that a force can make next: from `home` it takes the territory `taken`, which leaves the targets `rest`.
/// Those are then shared between the armies that move in and those that stay.
#[derive(Clone, Copy)]
pub(super) struct AttackOption {
    pub home: usize,
    pub taken: usize,
    pub rest: TerritorySet,
}

impl AttackOption {
    /// Returns each share of the rest that those who move in can reach, while those who stay can reach all else.
    /// Returns `None` if there are more than `most`.
    pub fn all_shares(self, borders: &Borders, most: usize) -> Option<Vec<TerritorySet>> {
        let mut shares = Vec::new();
        // What is given to those who move, and what is kept from them.
        let mut open: Vec<(TerritorySet, TerritorySet)> = vec![(0, 0)];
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

    /// Returns only the two shares in which one of the forces gets all that it can reach.
    pub fn greedy_shares(self, borders: &Borders) -> Vec<TerritorySet> {
        vec![borders.reach(self.taken, self.rest), self.rest & !borders.reach(self.home, self.rest)]
    }
}
