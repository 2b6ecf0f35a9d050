//! A comma in a list ends an item, also where its writer meant decimals or thousands. Only the key that reads the
//! item can tell whether that is likely, so the item remembers such a comma.

use std::sync::Arc;

use super::Node;
use crate::engine::fault::{Checked, Place};

/// A comma of a list that has digits on both sides, and no space.
#[derive(Debug)]
pub(crate) struct Comma {
    pub before: String,
    pub after: String,
    /// Whether the commas next to it have a space, or else could all be read in the same way.
    stands_alone: bool,
    place: Place,
    /// The flag that it follows on the command line.
    flag: Option<String>,
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The digits on both sides of a comma between two items, unless one of them has decimals already.
fn digits_around(left: &Node, right: &Node) -> Option<(String, String)> {
    let (left, right) = (left.as_word()?, right.as_word()?);
    let (head, tail) = (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
    let (before, after) = (&left[head.len()..], &right[..right.len() - tail.len()]);
    let has_decimals =
        (head.ends_with('.') && !head.ends_with("..")) || (tail.starts_with('.') && !tail.starts_with(".."));
    (!before.is_empty() && !after.is_empty() && !has_decimals).then(|| (before.to_owned(), after.to_owned()))
}

fn are_thousands(before: &str, after: &str) -> bool {
    before.len() <= 3 && !before.starts_with('0') && after.len() == 3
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

impl Comma {
    pub fn stands_alone(&self) -> bool {
        self.stands_alone
    }

    /// `joined` is how the digits are written as one number.
    fn refuse(&self, joined: &str) -> Checked<()> {
        let Self { before, after, .. } = self;
        let (one, two) = match &self.flag {
            Some(flag) => (format!("{flag} {joined}"), format!("{flag} {before} {flag} {after}")),
            None => (joined.to_owned(), format!("{before}, {after}")),
        };
        let fault = self.place.fault(format!("`{before},{after}` may be one number or two"));
        fault.refuse(format!("write `{one}` for one, or `{two}` for two"))
    }
}

impl Node {
    /// The items of a value that follows `flag` on the command line, with commas between them.
    pub fn items_of_flag(value: &str, flag: &str) -> Vec<Self> {
        let parts: Vec<&str> = value.split(',').collect();
        let tight = parts[1..].iter().map(|part| (!part.starts_with(' ')).then_some(Place::Nowhere)).collect();
        let mut items: Vec<Self> = parts.iter().map(|part| Self::word(part.trim())).collect();
        mark(&mut items, tight, Some(flag));
        items
    }

    /// Refuses an item that, with the next one, `reads_as_decimals`.
    pub fn refuse_decimal_comma(&self, reads_as_decimals: fn(&Comma) -> bool) -> Checked<()> {
        match &self.comma {
            Some(comma) if reads_as_decimals(comma) => comma.refuse(&format!("{}.{}", comma.before, comma.after)),
            _ => Ok(()),
        }
    }

    /// Refuses an item that, with the next one, reads as a number with thousands that `is_allowed`.
    pub(super) fn refuse_thousands_comma(&self, is_allowed: impl Fn(i64) -> bool) -> Checked<()> {
        let Some(comma) = &self.comma else { return Ok(()) };
        let joined = format!("{}{}", comma.before, comma.after);
        // An item such as `000` has no second reading, and is refused where it is read.
        let is_likely =
            comma.stands_alone && are_thousands(&comma.before, &comma.after) && !comma.after.starts_with('0');
        if is_likely && joined.parse().is_ok_and(is_allowed) { comma.refuse(&joined) } else { Ok(()) }
    }
}
