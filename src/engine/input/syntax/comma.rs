//! A comma in a list ends an item, also where its writer meant decimals or thousands. Only the key that reads the
//! item can tell whether that is likely, so the item remembers such a comma.

use crate::engine::fault::{Checked, Place};

/// A comma in a list with digits on both sides and no space, as in `[97,5]`, which may be part of one number.
#[derive(Debug)]
pub(crate) struct Comma {
    pub before: String,
    pub after: String,
    /// Whether the commas next to it have a space, or else could all be read in the same way.
    pub(super) stands_alone: bool,
    pub(super) place: Place,
    /// The flag that it follows on the command line.
    pub(super) flag: Option<String>,
}

pub(super) fn are_thousands(before: &str, after: &str) -> bool {
    before.len() <= 3 && !before.starts_with('0') && after.len() == 3
}

impl Comma {
    pub fn stands_alone(&self) -> bool {
        self.stands_alone
    }

    /// Refuses the comma with both of its readings. `joined` is how the digits are written as one number.
    pub(super) fn refuse(&self, joined: &str) -> Checked<()> {
        let Self { before, after, .. } = self;
        let (one, two) = match &self.flag {
            Some(flag) => (format!("{flag} {joined}"), format!("{flag} {before} {flag} {after}")),
            None => (joined.to_owned(), format!("{before}, {after}")),
        };
        let fault = self.place.fault(format!("`{before},{after}` may be one number or two"));
        let fault =
            fault.worded("fault.one_number_or_two", &[before, after]).help_worded("help.one_or_two", &[&one, &two]);
        fault.refuse(format!("write `{one}` for one, or `{two}` for two"))
    }

    /// Refuses the comma if its digits read as one number with thousands that `is_allowed`.
    pub(super) fn refuse_as_thousands(&self, is_allowed: impl Fn(i64) -> bool) -> Checked<()> {
        let joined = format!("{}{}", self.before, self.after);
        // An item such as `000` has no second reading, and is refused where it is read.
        let is_likely = self.stands_alone && are_thousands(&self.before, &self.after) && !self.after.starts_with('0');
        if is_likely && joined.parse().is_ok_and(is_allowed) { self.refuse(&joined) } else { Ok(()) }
    }
}
