//! The targets that are left at some point of a turn, with the defenders that they have then.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::borders::{TerritorySet, only};
use crate::engine::math::risk::campaign::Stop;

/// Some targets with their defenders. It is small enough to be a key, since [`Garrisons`] keeps the defenders.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Targets {
    pub set: TerritorySet,
    /// An index into [`Garrisons::lists`].
    changes: u32,
}

impl Targets {
    /// Returns a `set` of targets with the defenders of their stops.
    pub fn untouched(set: TerritorySet) -> Self {
        Self { set, changes: 0 }
    }
}

/// The targets that have fewer defenders than their stops, in ascending order, each with its defenders.
type Changes = SmallVec<[(u16, u16); 4]>;

/// The defenders of all [`Targets`] in one search. Equal lists are kept once.
pub(super) struct Garrisons<'a> {
    stops: &'a [Stop<'a>],
    lists: Vec<Changes>,
    by_list: FxHashMap<Changes, u32>,
}

impl<'a> Garrisons<'a> {
    pub fn new(stops: &'a [Stop<'a>]) -> Self {
        Self { stops, lists: vec![Changes::new()], by_list: FxHashMap::from_iter([(Changes::new(), 0)]) }
    }

    pub fn bytes(&self) -> usize {
        self.lists.len() * 120
    }

    fn targets(&mut self, set: TerritorySet, list: Changes) -> Targets {
        let changes = *self.by_list.entry(list).or_insert_with_key(|list| {
            self.lists.push(list.clone());
            self.lists.len() as u32 - 1
        });
        Targets { set, changes }
    }

    pub fn defenders(&self, targets: Targets, target: usize) -> u32 {
        let change = self.lists[targets.changes as usize].iter().find(|(own, _)| usize::from(*own) == target);
        change.map_or(self.stops[target].defenders, |(_, defenders)| u32::from(*defenders))
    }

    /// Returns those of the `targets` that are `kept`.
    pub fn within(&mut self, targets: Targets, kept: TerritorySet) -> Targets {
        let (set, list) = (targets.set & kept, &self.lists[targets.changes as usize]);
        let is_kept = |(target, _): &(u16, u16)| only(usize::from(*target)) & kept != 0;
        if list.iter().all(is_kept) {
            return Targets { set, ..targets };
        }
        self.targets(set, list.iter().copied().filter(is_kept).collect())
    }

    /// Returns the `targets` together with a further `target` that has so many `defenders`.
    pub fn with(&mut self, targets: Targets, target: usize, defenders: u32) -> Targets {
        let set = targets.set | only(target);
        if defenders == self.stops[target].defenders {
            return Targets { set, ..targets };
        }
        let mut list = self.lists[targets.changes as usize].clone();
        list.insert(list.partition_point(|(own, _)| usize::from(*own) < target), (target as u16, defenders as u16));
        self.targets(set, list)
    }
}
