//! This module finds out how wide the terminal is.

use std::env;

use console::Term;

/// Returns how many characters a line of the standard output should have at most. A pipe has no limit, unless
/// `COLUMNS` sets one.
pub(super) fn width() -> Option<usize> {
    let asked_for = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let of_terminal = || Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    asked_for.filter(|columns| *columns > 0).or_else(of_terminal)
}
