//! This module defines what every format declares about itself.

use super::document::Document;
use crate::engine::fault::Checked;

/// A format is one type of file that tables can be written as, such as CSV or PDF. Commands and the site find its names
/// here, and the function that writes it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Format {
    /// `--format`, the configuration and the manifest call it by this name.
    pub name: &'static str,
    /// What readers call it.
    pub title: &'static str,
    /// Its files have these endings, the usual one first. A format that is only asked for by its name has none.
    pub endings: &'static [&'static str],
    pub holds_one_table: bool,
    pub is_binary: bool,
    /// Whether a site offers every table in it.
    pub is_download: bool,
    /// The options that change it.
    pub settings: &'static [Setting],
    pub write: fn(&Document<'_>) -> Checked<Vec<u8>>,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A setting is an option that changes only some formats. The command line notes a flag that the chosen format ignores.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    Fractions,
    Delimiter,
    Paper,
    Fonts,
    Ink,
    Chart,
}
