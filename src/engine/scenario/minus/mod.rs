//! Implements `minus`, which shows a table less its baseline: the same table with some keys changed.

mod align;
mod changes;
mod describe;
mod new_units;

pub(super) use self::align::{Mismatch, Operands, align};
pub(super) use self::changes::baseline_node;
pub(super) use self::describe::describe;
pub(super) use self::new_units::without_new_units;
