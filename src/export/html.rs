//! This module writes a page that stands alone.

use tera::Context;

use super::{Document, Format, Setting};
use crate::engine::fault::{Checked, all};
use crate::engine::render::html::{self, Placement};

pub(crate) const HTML: Format = Format {
    name: "html",
    title: "HTML",
    endings: &["html", "htm"],
    holds_one_table: false,
    is_binary: false,
    is_download: false,
    settings: &[Setting::Fractions],
    write,
};

fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let templates = document.theme.templates()?;
    let render = |table| html::table(table, &Placement::of(table), document.language, templates);
    let tables = all(document.tables.iter().map(render))?;
    // The fonts do not come along.
    let stylesheet = document.theme.stylesheet()?;
    let style: String = stylesheet.split_inclusive('\n').filter(|line| !line.starts_with("@font-face")).collect();
    let mut context = Context::new();
    context.insert("title", document.title);
    context.insert("language", &document.language.code);
    context.insert("style", &style);
    context.insert("content", &(tables.join("\n\n") + "\n"));
    Ok(templates.render("standalone.html", &context)?.into_bytes())
}
