//! This module writes aligned text, for the terminal.

use super::{Document, Format, Setting};
use crate::engine::fault::Checked;
use crate::engine::render::text;

pub(crate) const TEXT: Format = Format {
    name: "text",
    title: "plain text",
    endings: &["txt"],
    holds_one_table: false,
    is_binary: false,
    is_download: false,
    settings: &[Setting::Fractions],
    write,
};

fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let Document { tables, language, options, .. } = *document;
    let tables: Vec<String> = tables.iter().map(|table| text::table(table, language, options.text_width)).collect();
    Ok(tables.join("\n").into_bytes())
}
