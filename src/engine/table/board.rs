//! A map with a route on it, which a row of a table can stand for.

use std::sync::Arc;

use super::Text;

/// On a plane where a label's type is about 1.7 high.
pub(crate) type Spot = (f32, f32);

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

#[derive(Debug)]
pub(crate) struct Board {
    pub regions: Vec<Region>,
    /// Each once.
    pub borders: Vec<(usize, usize)>,
    /// Whether its right edge continues at its left.
    pub wraps: bool,
}

/// All by their positions on the board.
#[derive(Debug, Clone)]
pub(crate) struct Advance {
    pub board: Arc<Board>,
    pub start: Option<usize>,
    /// With their defenders.
    pub targets: Vec<(usize, u32)>,
    /// From where to where, in their order.
    pub attacks: Vec<(usize, usize)>,
    /// What to do after each attack, in words.
    pub orders: Vec<Text>,
    /// The case that it belongs to.
    pub caption: Text,
}
