//! Each format turns tables into the bytes of one file, in the same way for `build` and for `table`.

mod bbcode;
mod csv;
mod document;
mod format;
mod html;
mod json;
mod markdown;
mod output;
pub(crate) mod pdf;
mod pictures;
mod text;
mod theme;
mod xlsx;

pub(crate) use self::document::{Document, Options};
pub(crate) use self::format::{Format, Setting};
pub(crate) use self::html::HTML;
pub(crate) use self::json::JSON;
pub(crate) use self::markdown::{MARKDOWN, heading_anchor};
pub(crate) use self::output::{Bytes, Output};
pub(crate) use self::pdf::PDF;
pub(crate) use self::text::TEXT;
pub(crate) use self::theme::ThemeParts;
pub(crate) use self::xlsx::XLSX;

pub(crate) const ALL: &[Format] = &[
    TEXT,
    MARKDOWN,
    csv::CSV,
    JSON,
    HTML,
    PDF,
    pictures::SVG,
    pictures::PNG,
    bbcode::BBCODE,
    bbcode::BBCODE_PLAIN,
    XLSX,
];

pub(crate) fn downloads() -> impl Iterator<Item = Format> {
    ALL.iter().copied().filter(|format| format.is_download)
}

/// Returns the formats that a build can write: those of its pages, its sheets and its downloads.
pub(crate) fn of_a_site() -> impl Iterator<Item = Format> {
    [HTML, MARKDOWN, PDF].into_iter().chain(downloads())
}
