//! What the maps of Domination and Conquest both say, and how our own format says it.

use std::collections::BTreeSet;

use super::lines::Piece;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::input::syntax::{Entry, Node, fold};

/// A border that spans more than this share of a map's width is taken to lead round its edge.
const ROUND_THE_EDGE: f64 = 0.8;
/// On a map of so few territories, neighbours may well lie on opposite sides.
const SMALL_MAP: usize = 12;

/// One territory of a [`Draft`]. It names continents and other territories by their positions there.
pub(super) struct Territory<'a> {
    pub name: Piece<'a>,
    pub continent: usize,
    pub at: Option<[Piece<'a>; 2]>,
    pub can_attack: BTreeSet<usize>,
}

/// A map of another game, whose references have been followed.
pub(super) struct Draft<'a> {
    pub name: Option<&'a str>,
    pub continents: Vec<Piece<'a>>,
    pub territories: Vec<Territory<'a>>,
}

/// Returns the ids for some `names`. A name that several share, or that has no letter, needs its position too. `sort`
/// stands in for the latter.
fn ids(names: &[String], sort: &str) -> Vec<String> {
    let plain_id = |name: &String| {
        let words = name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words).join("_").to_lowercase()
    };
    let plain_ids: Vec<String> = names.iter().map(plain_id).collect();
    let folded: Vec<String> = plain_ids.iter().map(|id| fold(id)).collect();
    let id = |(position, plain): (usize, String)| {
        if !plain.contains(char::is_alphabetic) {
            format!("{sort}_{}", position + 1)
        } else if folded.iter().filter(|other| **other == folded[position]).count() > 1 {
            format!("{plain}_{}", position + 1)
        } else {
            plain
        }
    };
    plain_ids.into_iter().enumerate().map(id).collect()
}

/// Domination has `_` for the spaces in a name.
fn shown_name(name: Piece<'_>) -> String {
    name.text.replace('_', " ")
}

impl Draft<'_> {
    /// Tells whether a border leads round the edge, as from Alaska to Kamchatka. Neither format says so.
    fn wraps(&self) -> Checked<bool> {
        let across = |territory: &Territory<'_>| territory.at.map_or(Ok(0), |[x, _]| x.node().decimal(3));
        let xs: Vec<f64> = all(self.territories.iter().map(across))?.into_iter().map(|x| x as f64).collect();
        let width = xs.iter().copied().fold(f64::MIN, f64::max) - xs.iter().copied().fold(f64::MAX, f64::min);
        let is_far = |own: usize, other: usize| (xs[own] - xs[other]).abs() > ROUND_THE_EDGE * width;
        let leads_round =
            |(own, territory): (usize, &Territory<'_>)| territory.can_attack.iter().any(|&other| is_far(own, other));
        Ok(xs.len() > SMALL_MAP && self.territories.iter().enumerate().any(leads_round))
    }

    /// Returns the keys of the territory at the position `own`, but for its name.
    fn territory_keys(&self, own: usize, ids: &[String], continent_ids: &[String]) -> Vec<(&'static str, Node)> {
        let Territory { continent, at, can_attack, .. } = &self.territories[own];
        let neighbours = can_attack.iter().copied().filter(|other| *other != own);
        let (borders, one_way): (Vec<usize>, Vec<usize>) =
            neighbours.partition(|other| self.territories[*other].can_attack.contains(&own));
        let list = |positions: Vec<usize>| Node::list(positions.into_iter().map(|other| Node::word(&ids[other])));
        let mut keys = vec![
            ("continent", Node::word(&continent_ids[*continent])),
            ("borders", list(borders)),
            ("one_way", list(one_way)),
        ];
        keys.extend(at.map(|point| ("at", Node::list(point.map(Piece::node)))));
        keys
    }

    /// Returns the data of the same map in our own format. `start` is the place of the whole.
    pub fn into_node(self, start: Place) -> Checked<Node> {
        let names: Vec<String> = self.territories.iter().map(|territory| shown_name(territory.name)).collect();
        let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
        // A scenario has one list for territories and continents, so their names must differ.
        let continent_name = |name: &Piece<'_>| match shown_name(*name) {
            name if folded.contains(&fold(&name)) => format!("{name} (continent)"),
            name => name,
        };
        let continent_names: Vec<String> = self.continents.iter().map(continent_name).collect();
        let (ids, continent_ids) = (ids(&names, "territory"), ids(&continent_names, "continent"));

        let continent = |at: usize| {
            let keys = Node::map([("name", Node::word(&continent_names[at]))]);
            Entry::new(&continent_ids[at], self.continents[at].place(), keys)
        };
        let territory = |at: usize| {
            let mut keys = vec![("name", Node::word(&names[at]))];
            keys.extend(self.territory_keys(at, &ids, &continent_ids));
            Entry::new(&ids[at], self.territories[at].name.place(), Node::map(keys))
        };
        let mut keys = Vec::from_iter(self.name.map(|name| ("name", Node::word(name))));
        keys.extend([
            ("wraps", Node::word(self.wraps()?)),
            ("continents", Node::of_entries((0..continent_ids.len()).map(continent).collect(), start.clone())),
            ("territories", Node::of_entries((0..ids.len()).map(territory).collect(), start.clone())),
        ]);
        Ok(Node::map(keys).at(start))
    }
}
