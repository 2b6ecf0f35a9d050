//! Figures: numbers that are rounded for print, with every digit certain.

mod cells;
mod difference;
mod printed;
mod settle;

pub(crate) use self::cells::{Cell, Cells};
pub(crate) use self::difference::{Precision, difference};
pub(crate) use self::printed::{Extremes, Figure, Style, trimmed};
pub(crate) use self::settle::{CellWriter, Computation, Refusal, Unrounded, known, settle, settle_list, settle_one};
