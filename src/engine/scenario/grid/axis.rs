//! Names the two axes of a table, so that rows and columns can be handled by the same code.

use std::ops::{Index, IndexMut};

use crate::engine::fault::Checked;
use crate::engine::table::{Heading, Table, Text};

/// An axis selects the rows or the columns, of a grid or of one of its inner tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    pub fn other(self) -> Self {
        match self {
            Self::Rows => Self::Columns,
            Self::Columns => Self::Rows,
        }
    }

    /// Returns what messages call one line of this axis.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Rows => "row",
            Self::Columns => "column",
        }
    }

    pub fn headings(self, table: &Table) -> &[Heading] {
        match self {
            Self::Rows => &table.rows,
            Self::Columns => &table.columns,
        }
    }

    pub fn title(self, table: &Table) -> &Text {
        match self {
            Self::Rows => &table.row_axis,
            Self::Columns => &table.column_axis,
        }
    }
}

/// This holds one value for the rows and one for the columns, and is indexed by an [`Axis`].
#[derive(Clone, Copy, Default)]
pub(super) struct PerAxis<T> {
    pub rows: T,
    pub columns: T,
}

impl<T> PerAxis<T> {
    /// Calls `value` for the rows, and then for the columns.
    pub fn from_fn(mut value: impl FnMut(Axis) -> T) -> Self {
        Self { rows: value(Axis::Rows), columns: value(Axis::Columns) }
    }

    /// Calls `value` for the rows, and for the columns unless that failed.
    pub fn try_from_fn(mut value: impl FnMut(Axis) -> Checked<T>) -> Checked<Self> {
        Ok(Self { rows: value(Axis::Rows)?, columns: value(Axis::Columns)? })
    }

    /// Returns the first axis whose value passes the `test`.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Axis> {
        Axis::BOTH.into_iter().find(|&axis| test(&self[axis]))
    }
}

impl<T> PerAxis<Option<T>> {
    /// Returns the values that are there, that of the rows first.
    pub fn present(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().chain(&self.columns)
    }
}

impl<T> Index<Axis> for PerAxis<T> {
    type Output = T;

    fn index(&self, axis: Axis) -> &T {
        match axis {
            Axis::Rows => &self.rows,
            Axis::Columns => &self.columns,
        }
    }
}

impl<T> IndexMut<Axis> for PerAxis<T> {
    fn index_mut(&mut self, axis: Axis) -> &mut T {
        match axis {
            Axis::Rows => &mut self.rows,
            Axis::Columns => &mut self.columns,
        }
    }
}
