//! Implements `minus`, which shows a table less its baseline: the same table with some keys changed.

mod align;
mod changes;
mod describe;

pub(super) use self::align::align;
pub(super) use self::changes::baseline_node;
pub(super) use self::describe::describe;
