//! This module writes tables to paste into other Markdown, and knows the anchors that its readers give headings.

use super::{Document, Format, Setting};
use crate::engine::fault::{Checked, all};
use crate::engine::render::html::Placement;
use crate::engine::render::markdown;

pub(crate) const MARKDOWN: Format = Format {
    name: "markdown",
    title: "Markdown",
    endings: &["md"],
    holds_one_table: false,
    is_binary: false,
    is_download: false,
    settings: &[Setting::Fractions],
    write,
};

/// Returns the anchor of a heading as GitHub and mdBook make it, so that one link works in both editions.
pub(crate) fn heading_anchor(text: &str) -> String {
    let kept = text.trim().chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
    kept.flat_map(char::to_lowercase).map(|c| if c == ' ' { '-' } else { c }).collect()
}

fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let templates = document.theme.templates()?;
    let render = |table| markdown::table(table, &Placement::of(table), document.language, templates);
    let tables = all(document.tables.iter().map(render))?;
    Ok((tables.join("\n\n") + "\n").into_bytes())
}
