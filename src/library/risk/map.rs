//! A Risk board of a program's own, and the checking of a question that is asked on it.

use std::path::Path;
use std::sync::Arc;

use crate::engine::fault::{Checked, Error, Remarks, Source};
use crate::engine::input::settings::risk::map::{self, MAP};
use crate::engine::input::settings::{Bundle, Files, Request, neutral_name};
use crate::engine::input::syntax::{Node, WrittenKeys};

/// The name under which a program's own map goes.
const MAP_FILE: &str = "map";

/// A Risk board, for a [`Plan`](super::Plan), a [`Turn`](super::Turn) or a [`Hold`](super::Hold).
#[derive(Debug, Clone)]
pub struct Map {
    /// `None` for the classic board.
    source: Option<Arc<Source>>,
    board: Arc<map::Map>,
}

impl Map {
    /// Returns the classic board, on which questions are asked unless they name another.
    #[must_use]
    pub fn classic() -> Self {
        Self { source: None, board: map::classic().expect("the classic board is sound") }
    }

    /// Reads the text of a map file: in our own YAML format, or a `.map` of Domination or Conquest.
    ///
    /// # Errors
    ///
    /// All the faults of the map.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let source = Source::tidied(MAP_FILE, text.to_owned());
        Ok(Self { board: map::parse(&source)?, source: Some(source) })
    }

    /// Returns the ids of its territories.
    pub fn territories(&self) -> impl Iterator<Item = &str> {
        self.board.territories.all().iter().map(|territory| territory.id.as_str())
    }

    /// Returns the ids of the territories that can be attacked from the one with this `id`.
    pub fn neighbours(&self, id: &str) -> impl Iterator<Item = &str> {
        let territories = &self.board.territories;
        let positions = territories.get(id).into_iter().flat_map(|territory| territory.data.can_attack());
        positions.map(|position| territories.all()[position].id.as_str())
    }
}

/// Territories or continents by name, each with its armies.
#[derive(Debug, Clone, Default)]
pub(super) struct Territories(Vec<(String, Node)>);

impl Territories {
    pub fn add(&mut self, name: &str, armies: u32) {
        self.0.push((name.to_owned(), Node::word(armies)));
    }

    pub fn leave_out(&mut self, name: &str) {
        self.0.push((name.to_owned(), Node::word("none")));
    }

    pub fn to_node(&self) -> Node {
        Node::map(self.0.iter().map(|(name, armies)| (name.as_str(), armies.clone())))
    }
}

/// Hands `read` the `keys` of a question on a `map`, or on the classic board.
pub(super) fn check_on<T>(
    map: Option<&Map>,
    mut keys: WrittenKeys,
    read: fn(&Request<'_>) -> Checked<T>,
) -> Checked<T> {
    let mut bundle = Bundle::default();
    if let Some(source) = map.and_then(|map| map.source.as_ref()) {
        keys.set_node(&MAP, Node::word(MAP_FILE));
        bundle.0.insert(neutral_name(Path::new(MAP_FILE)), source.text.clone());
    }
    Request::read_alone(&keys.into_node(), &Files::new(&bundle), &Remarks::default(), read)
}
