//! This module describes what a format is given to write one file.

use super::theme::ThemeParts;
use crate::engine::fault::{Place, Remarks};
use crate::engine::render::language::Language;
use crate::engine::scenario::sheet::Toner;
use crate::engine::table::Table;
use crate::print::Paper;

/// A document is all that a format needs to write one file: the tables, their language, the theme and the options.
#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    pub title: &'a str,
    /// There is at least one, and only one for a format that holds no more.
    pub tables: &'a [Table],
    pub language: &'a Language,
    pub theme: &'a dyn ThemeParts,
    pub options: Options,
    /// What is blamed if it cannot be written.
    pub place: &'a Place,
    pub remarks: &'a Remarks,
}

/// These are the user's choices about a file, such as its paper. Each format reads the ones that apply to it.
#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub delimiter: u8,
    pub paper: Paper,
    pub toner: Toner,
    /// A picture shows the chart in place of the table.
    pub chart: bool,
    /// Text is kept to this many characters in a line, if it goes to a terminal.
    pub text_width: Option<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self { delimiter: b',', paper: Paper::A4, toner: Toner::Colour, chart: false, text_width: None }
    }
}
