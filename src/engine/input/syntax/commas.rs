//! Finds the commas of a list that may have been meant as part of a number.

use std::sync::Arc;

use super::comma::are_thousands;
use super::{Comma, Node};
use crate::engine::fault::Place;

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Returns the digits on both sides of a comma between two items, unless one of them has decimals already.
fn digits_around(left: &Node, right: &Node) -> Option<(String, String)> {
    let (left, right) = (left.as_word()?, right.as_word()?);
    let (head, tail) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
    let (before, after) = (&left[head.len()..], &right[..right.len() - tail.len()]);
    let has_decimals =
        (head.ends_with('.') && !head.ends_with("..")) || (tail.starts_with('.') && !tail.starts_with(".."));
    (!before.is_empty() && !after.is_empty() && !has_decimals).then(|| (before.to_owned(), after.to_owned()))
}

/// Lets the `items` of a list remember their doubtful commas. `tight` has the place of the comma after each item, if
/// no space follows it.
pub(super) fn mark(items: &mut [Node], tight: Vec<Option<Place>>, flag: Option<&str>) {
    if tight.iter().all(Option::is_none) {
        return;
    }
    let is_tight = |at: Option<usize>| at.is_some_and(|at| tight.get(at).is_some_and(Option::is_some));
    let digits: Vec<_> = items.windows(2).map(|pair| digits_around(&pair[0], &pair[1])).collect();
    let is_grouped = |digits: &Option<(String, String)>| digits.as_ref().is_some_and(|(a, b)| are_thousands(a, b));
    let is_all_thousands = items.len().is_multiple_of(2) && digits.iter().step_by(2).all(is_grouped);
    for (at, digits) in digits.into_iter().enumerate() {
        let (Some((before, after)), Some(place)) = (digits, tight[at].clone()) else { continue };
        let has_tight_neighbour = is_tight(at.checked_sub(1)) || is_tight(Some(at + 1));
        let stands_alone = !has_tight_neighbour || (is_all_thousands && at % 2 == 0);
        items[at].comma = Some(Arc::new(Comma { before, after, stands_alone, place, flag: flag.map(str::to_owned) }));
    }
}

impl Node {
    /// Returns the items of a value that follows `flag` on the command line, with commas between them.
    pub fn items_of_flag(value: &str, flag: &str) -> Vec<Self> {
        let parts: Vec<&str> = value.split(',').collect();
        let tight = parts[1..].iter().map(|part| (!part.starts_with(' ')).then_some(Place::Nowhere)).collect();
        let mut items: Vec<Self> = parts.iter().map(|part| Self::word(part.trim())).collect();
        mark(&mut items, tight, Some(flag));
        items
    }
}
