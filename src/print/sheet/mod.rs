//! This module makes printable sheets: tables, charts and advice, laid out as drawings of whole sides.

mod advice;
mod block;
mod composition;
mod fit;
mod layout;
mod margins;
mod notes;
mod pens;
mod picture;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use self::advice::Paragraph;
pub(crate) use self::composition::{Composition, Content, Item, SheetData};
pub(crate) use self::picture::picture;
