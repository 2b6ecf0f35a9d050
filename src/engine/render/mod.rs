//! Rendering: a table and a language become text, markup or a drawing. Nothing here knows a game.

pub(crate) mod changes;
pub(crate) mod chart;
pub(crate) mod csv;
pub(crate) mod drawing;
mod escape;
pub(crate) mod html;
mod html_rows;
pub(crate) mod json;
pub(crate) mod language;
pub(crate) mod markdown;
pub(crate) mod measure;
pub(crate) mod notes;
mod placement;
pub(crate) mod svg;
pub(crate) mod templates;
pub(crate) mod text;
pub(crate) mod view;
