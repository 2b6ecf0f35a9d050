//! One table of a scenario, as its kind gets to read it.

use std::path::Path;

use super::Files;
use crate::engine::fault::{Checked, Place, Remarks, Together};
use crate::engine::figure::Extremes;
use crate::engine::input::syntax::keys::{Key, Reader};
use crate::engine::input::syntax::readers::{Choice, Custom, FLAG, Whole, choice, whole};
use crate::engine::input::syntax::{Fields, Node};
use crate::engine::limits::CELLS;

pub(crate) const DECIMALS: Key<Whole<u8>> = Key::optional(
    "decimals",
    whole(0..=6, "decimals"),
    "The decimals; by default 1 for percentages and 2 for other figures",
);
pub(crate) const EXTREMES: Key<Choice<Extremes>> = Key::with_default(
    "extremes",
    choice("way to print extremes"),
    "marked",
    "Whether only the impossible prints as 0 and only the certain as 100",
);
pub(crate) const EXACT: Key<Custom<bool>> =
    Key::with_default("exact", FLAG, "false", "Give each figure as a fraction too");

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub table: Fields<'a>,
    pub file: Fields<'a>,
    /// Where the paths that it names start from.
    pub folder: &'a Path,
    pub files: &'a Files<'a>,
    pub remarks: &'a Remarks,
}

impl<'a> Request<'a> {
    /// The file's value, then the table's.
    pub fn layers<R>(&self, key: &Key<R>) -> impl Iterator<Item = &'a Node> + use<'a, R> {
        [key.node(self.file), key.node(self.table)].into_iter().flatten()
    }

    /// The table's value, else the file's. Both are checked.
    pub fn given_setting<R: Reader>(&self, key: &Key<R>) -> Checked<Option<R::Value>> {
        let (of_file, own) = (key.given(self.file), key.given(self.table)).together()?;
        Ok(own.or(of_file))
    }

    /// The same, else the key's default.
    pub fn setting<R: Reader>(&self, key: &Key<R>) -> Checked<R::Value> {
        self.given_setting(key)?.map_or_else(|| key.value(self.table), Ok)
    }

    /// Notes a key of the table's own that cannot change it. A file's keys may be meant for its other tables.
    pub fn note_idle<R>(&self, key: &Key<R>, reason: &str) {
        if let Some(node) = key.node(self.table) {
            self.remarks.note(node.fault(format!("`{}` has no effect here", key.name)).help(reason));
        }
    }

    /// For a table without chances or means, which has nothing to round.
    pub fn note_whole_numbers(&self) {
        self.note_idle(&DECIMALS, "this table rounds nothing");
        self.note_idle(&EXTREMES, "this table shows no chances");
    }
}

pub(crate) fn check_size(place: &Place, (rows, columns): (usize, usize)) -> Checked<()> {
    if rows.saturating_mul(columns) > CELLS {
        let fault = place.fault(format!("{rows} × {columns} cells are past the limit of {CELLS}"));
        return fault.refuse("use a `step`, or split the table");
    }
    Ok(())
}
