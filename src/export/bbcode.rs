//! This module writes tables for a forum.

use super::{Document, Format, Setting};
use crate::engine::fault::Checked;
use crate::engine::render::text;
use crate::engine::render::view::TableView;

pub(crate) const BBCODE: Format = Format {
    name: "bbcode",
    title: "BBCode",
    endings: &["bbcode"],
    holds_one_table: false,
    is_binary: false,
    is_download: false,
    settings: &[Setting::Fractions],
    write,
};

/// This format is for forums that have no `[table]`, such as MyBB and phpBB.
pub(crate) const BBCODE_PLAIN: Format =
    Format { name: "bbcode-plain", title: "BBCode without tables", endings: &[], write: write_plain, ..BBCODE };

/// Keeps a text from being read as a tag. Forums share no escape, but none finds a tag behind a space without width.
fn escape(text: String) -> String {
    text.replace('[', "[\u{200b}")
}

fn table(view: &TableView) -> String {
    let row = |cells: String| format!("[tr]{cells}[/tr]\n");
    let heading = |text: &str| format!("[td][b]{text}[/b][/td]");
    let axes: Vec<&str> =
        [&view.row_axis, &view.column_axis].map(String::as_str).into_iter().filter(|axis| !axis.is_empty()).collect();
    let mut rows =
        row(heading(&axes.join(" \\ ")) + &view.columns.iter().map(|column| heading(&column.full)).collect::<String>());
    for line in &view.rows {
        rows +=
            &row(heading(&line.heading.full)
                + &line.cells.iter().map(|cell| format!("[td]{cell}[/td]")).collect::<String>());
    }
    let measure = if view.measure.is_empty() { String::new() } else { format!(", {}", view.measure) };
    format!("[b]{}[/b]{measure}\n[table]\n{rows}[/table]\n[i]{}[/i]\n", view.title, view.footnote)
}

fn write(document: &Document<'_>) -> Checked<Vec<u8>> {
    let tables: Vec<String> =
        document.tables.iter().map(|own| table(&TableView::new(own, document.language, escape))).collect();
    Ok(tables.join("\n").into_bytes())
}

/// Writes each table as aligned text in `[code]`, where only the closing tag means anything.
fn write_plain(document: &Document<'_>) -> Checked<Vec<u8>> {
    let in_code =
        |own| format!("[code]\n{}[/code]\n", text::table(own, document.language, None).replace("[/", "[\u{200b}/"));
    Ok(document.tables.iter().map(in_code).collect::<Vec<_>>().join("\n").into_bytes())
}
