//! A map that has passed its checks.

use std::sync::Arc;

use crate::engine::fault::Checked;
use crate::engine::input::settings::civ4::names::{entry, look_up};
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::ruleset::Catalogue;
use crate::engine::table::{Board, Spot, Text};

/// What a Risk map says of one territory: its continent, its neighbours, and where it is drawn.
#[derive(Debug, Clone, Default)]
pub(crate) struct Land {
    pub continent: Option<usize>,
    /// The territories that it can attack, and that can attack it.
    pub borders: Vec<usize>,
    /// The territories that it can attack, but that cannot attack it.
    pub one_way: Vec<usize>,
    pub(super) at: Option<Spot>,
    pub(super) outline: Vec<Spot>,
}

impl Land {
    /// Returns the territories that can be attacked from here.
    pub fn can_attack(&self) -> impl Iterator<Item = usize> {
        self.borders.iter().chain(&self.one_way).copied()
    }
}

/// A Risk board, either the classic one or one from a file: its continents, its territories and their drawing.
#[derive(Debug)]
pub(crate) struct Map {
    pub name: Text,
    pub continents: Catalogue<()>,
    pub territories: Catalogue<Land>,
    pub board: Arc<Board>,
}

/// Returns the position of the territory or continent that `node` names. `what` is the word for it in a fault.
pub(super) fn position<T: Default>(catalogue: &Catalogue<T>, node: &Node, what: &str) -> Checked<usize> {
    Ok(catalogue.position(&entry(catalogue, node, what)?.id).unwrap_or_default())
}

impl Map {
    pub fn territory(&self, name: &Node) -> Checked<usize> {
        if look_up(&self.continents, name.text()?).is_some() {
            return name.fault(format!("`{}` is a continent", name.text()?)).refuse("name one of its territories");
        }
        position(&self.territories, name, "territory")
    }

    /// Tells whether any of the `targets` can be attacked from `start`.
    pub fn borders_any(&self, start: usize, targets: &[usize]) -> bool {
        self.territories.all()[start].data.can_attack().any(|neighbour| targets.contains(&neighbour))
    }

    /// Returns the `targets` that cannot be reached from any of the `starts` through the others.
    pub fn cut_off(&self, starts: &[usize], targets: &[usize]) -> Vec<usize> {
        let (mut left, mut reached) = (targets.to_vec(), starts.to_vec());
        while let Some(from) = reached.pop() {
            reached.extend(left.extract_if(.., |target| self.borders_any(from, &[*target])));
        }
        left
    }

    pub fn territories_of(&self, continent: usize) -> impl Iterator<Item = usize> {
        let all = self.territories.all().iter().enumerate();
        all.filter(move |(_, territory)| territory.data.continent == Some(continent)).map(|(position, _)| position)
    }
}
