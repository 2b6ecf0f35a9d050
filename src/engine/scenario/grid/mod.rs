//! Implements `grid`, which makes any setting an axis. Each cell is a figure of another table, its inner table.

mod axis;
mod check;
mod join;
pub(super) mod keys;
mod layout;
mod merge;
mod notes;
mod pick;
mod sharing;

pub(super) use self::check::check;
pub(super) use self::join::join;
pub(super) use self::layout::GridLayout;
