//! A map with a route on it, which a row of a table can stand for.

use std::sync::Arc;

use super::Text;

/// A point on the drawing of a map, whose scale makes a label's type about 1.7 high.
pub(crate) type Spot = (f32, f32);

/// One territory on the drawing of a map: its label, its colour group and its outline.
#[derive(Debug)]
pub(crate) struct Region {
    pub key: String,
    pub label: Text,
    /// Regions of one group share a colour.
    pub group: usize,
    /// Where its label stands.
    pub centre: Spot,
    pub outline: Vec<Spot>,
}

/// The drawing of a map, on which a table's routes are shown. It has the regions and the borders between them.
#[derive(Debug)]
pub(crate) struct Board {
    pub regions: Vec<Region>,
    /// Each once.
    pub borders: Vec<(usize, usize)>,
    /// The borders that can only be crossed from the first region to the second.
    pub one_way: Vec<(usize, usize)>,
    /// Whether its right edge continues at its left.
    pub wraps: bool,
}

/// The armies on one region of a [`Board`], as a map shows them.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Armies {
    /// Its position on the board.
    pub region: usize,
    /// `None` if the map does not say how many there are.
    pub count: Option<u32>,
    /// Those that are placed there besides.
    pub placed: u32,
}

/// The route that one row of a table draws on a [`Board`]. It names regions by their positions there.
#[derive(Debug, Clone)]
pub(crate) struct Advance {
    pub board: Arc<Board>,
    /// The side that attacks.
    pub forces: Vec<Armies>,
    /// The side that is attacked.
    pub targets: Vec<Armies>,
    /// Whether the targets are the reader's side. Otherwise the forces are.
    pub is_defence: bool,
    /// From where to where, in their order.
    pub attacks: Vec<(usize, usize)>,
    /// What to do after each attack, in words.
    pub orders: Vec<Text>,
    /// The case that it belongs to.
    pub caption: Text,
}
