//! Rendering: a [`Table`](crate::table::Table) and a language become text, markup or a drawing. Nothing here knows a game.

pub(crate) mod chart;
pub(crate) mod csv;
pub(crate) mod drawing;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod language;
pub(crate) mod markdown;
pub(crate) mod pdf;
pub(crate) mod sheet;
pub(crate) mod svg;
pub(crate) mod terminal;
pub(crate) mod theme;
pub(crate) mod typeset;
pub(crate) mod view;
