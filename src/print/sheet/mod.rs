//! This module makes printable sheets: tables, charts, text and pictures, laid out as drawings of whole sides.

mod block;
mod columns;
mod composition;
mod fit;
mod margins;
mod notes;
mod pagination;
pub(super) mod pens;
mod picture;
mod row;
mod sides;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod widths;

pub(crate) use self::composition::{Composition, Content, Item, Picture};
pub(crate) use self::picture::picture;
pub(super) use self::sides::PAGE_MARGIN;
