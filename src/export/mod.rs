//! The formats: one way from tables to each, for `build` and for `table`.

mod bbcode;
mod csv;
mod html;
mod json;
mod markdown;
pub(crate) mod pdf;
mod pictures;
mod text;
mod xlsx;

use std::borrow::Cow;
use std::sync::Arc;

use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::render::language::Language;
use crate::engine::render::templates::Templates;
use crate::engine::scenario::sheet::Toner;
use crate::engine::table::Table;
use crate::print::Paper;
use crate::print::livery::Branding;
use crate::print::typeset::Fonts;

pub(crate) use self::{html::HTML, markdown::MARKDOWN, pdf::PDF, text::TEXT, xlsx::XLSX};

pub(crate) const ALL: &[Format] = &[
    TEXT,
    MARKDOWN,
    csv::CSV,
    json::JSON,
    HTML,
    PDF,
    pictures::SVG,
    pictures::PNG,
    bbcode::BBCODE,
    bbcode::BBCODE_PLAIN,
    XLSX,
];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Format {
    /// As `--format`, the configuration and the manifest name it.
    pub name: &'static str,
    /// What readers call it.
    pub title: &'static str,
    /// Of its files, the usual one first. A format that is only asked for by its name has none.
    pub endings: &'static [&'static str],
    pub holds_one_table: bool,
    pub is_binary: bool,
    /// Whether a site offers every table in it.
    pub is_download: bool,
    /// The options that change it.
    pub heeds: &'static [Setting],
    pub write: fn(&Document<'_>) -> Checked<Vec<u8>>,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Setting {
    Fractions,
    Delimiter,
    Paper,
    Fonts,
    Ink,
    Chart,
}

pub(crate) fn downloads() -> impl Iterator<Item = Format> {
    ALL.iter().copied().filter(|format| format.is_download)
}

/// What a build can write: its pages, its sheets and its downloads.
pub(crate) fn of_a_site() -> impl Iterator<Item = Format> {
    [HTML, MARKDOWN, PDF].into_iter().chain(downloads())
}

/// What formats take from a theme. Few need any of it, so each part is read when it is first asked for.
pub(crate) trait Look: Sync {
    fn templates(&self) -> Checked<&Templates>;
    fn fonts(&self) -> Checked<&Fonts>;
    fn livery(&self) -> &Branding;
    fn stylesheet(&self) -> Checked<String>;
    /// The scenarios that a playground offers.
    fn examples(&self) -> Checked<Vec<Arc<Source>>>;
}

#[derive(Clone, Copy)]
pub(crate) struct Options {
    pub delimiter: u8,
    pub paper: Paper,
    pub toner: Toner,
    /// A picture shows the chart in place of the table.
    pub chart: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { delimiter: b',', paper: Paper::A4, toner: Toner::Colour, chart: false }
    }
}

/// What goes into one file.
#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    pub title: &'a str,
    /// At least one, and only one for a format that holds no more.
    pub tables: &'a [Table],
    pub language: &'a Language,
    pub look: &'a dyn Look,
    pub options: Options,
    /// What is blamed if it cannot be written.
    pub place: &'a Place,
    pub remarks: &'a Remarks,
}

pub(crate) type Bytes = Cow<'static, [u8]>;

/// A file of a site.
#[derive(Debug, Clone)]
pub(crate) struct Output {
    pub path: String,
    pub format: Format,
    pub bytes: Bytes,
    /// The source it comes from. A file without one gives way to a file that has.
    pub origin: Option<Place>,
}

impl Output {
    pub fn new(path: String, format: Format, bytes: impl Into<Bytes>, origin: Option<Place>) -> Self {
        Self { path, format, bytes: bytes.into(), origin }
    }
}
