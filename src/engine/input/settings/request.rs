//! One table of a scenario, as its kind gets to read it.

use std::path::Path;

use super::Files;
use crate::engine::fault::{Checked, Place, Remarks, Together};
use crate::engine::input::syntax::keys::{Key, Reader};
use crate::engine::input::syntax::{Fields, Node};
use crate::engine::limits::CELLS;

/// The unchecked keys of one table and of its scenario file, with what a kind needs to check them.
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
    /// Hands `read` the keys of a `table` that stands in no file, such as those of a form or of a program.
    pub fn read_alone<T>(
        table: &Node,
        files: &Files<'_>,
        remarks: &Remarks,
        read: impl FnOnce(&Request<'_>) -> Checked<T>,
    ) -> Checked<T> {
        let file = Node::map([]);
        read(&Request { table: table.fields()?, file: file.fields()?, folder: Path::new(""), files, remarks })
    }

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
}

pub(crate) fn check_size(place: &Place, (rows, columns): (usize, usize)) -> Checked<()> {
    if rows.saturating_mul(columns) > CELLS {
        let fault = place.fault(format!("{rows} × {columns} cells are past the limit of {CELLS}"));
        let fault = fault.worded("fault.too_many_cells", &[&rows, &columns, &CELLS]);
        return fault.refuse("use a `step`, or split the table");
    }
    Ok(())
}
