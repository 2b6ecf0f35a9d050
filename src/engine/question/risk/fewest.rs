//! What the searches for the fewest armies share.

use crate::engine::figure::Unrounded;
use crate::engine::limits::ARMIES;
use crate::engine::math::risk::thresholds::Fewest;

/// Returns the value of a cell for what a search has found. `as_counted` turns that into the armies to show.
pub(crate) fn unrounded<N>(fewest: Fewest, as_counted: impl Fn(u32) -> u32) -> Unrounded<N> {
    match fewest {
        Fewest::Armies(armies) => Unrounded::count(as_counted(armies)),
        Fewest::Never => Unrounded::Empty,
        Fewest::Undecided => Unrounded::Open,
    }
}

/// Returns about how far a search against so many armies has to go, before the dice are counted.
pub(crate) fn likely_bound(opposing: u32) -> u32 {
    (2 * opposing + 60).min(ARMIES)
}
