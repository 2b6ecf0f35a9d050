//! This module describes the text of a sheet or a page, and sets it in strips between which a side may end.

mod lines;
mod model;
mod passages;
mod strip;
mod table;

pub(crate) use self::model::{Emphasis, Paragraph, Passage, Span, TextTable, plain, plain_text};
pub(super) use self::passages::least_width;
pub(in crate::print) use self::passages::strips;
pub(in crate::print) use self::strip::joined;
pub(super) use self::strip::{BreakAfter, Strip};
