//! The cells and rows of a table as HTML. A template's loop over them would take most of a build's time.

use super::escape::write_escaped;
use super::language::Language;
use super::view::{self, HeadingView, TableView};
use crate::engine::table::Table;

/// Returns the `<td>` elements of one row.
pub(super) fn cells(table: &Table, row: usize, frontier: bool, language: &Language) -> String {
    let mut out = String::with_capacity(table.columns.len() * 28);
    for (column, figure) in table.cells.row(row).iter().enumerate() {
        match view::shading(table, row, column, frontier) {
            Some(shading) => {
                out.push_str("<td class=\"s");
                out.push(char::from(b'0' + shading.shade));
                if shading.left {
                    out.push_str(" l");
                }
                if shading.top {
                    out.push_str(" t");
                }
                out.push_str("\">");
            }
            None if table.is_stressed(row, column) => out.push_str("<td class=\"differs\">"),
            None => out.push_str("<td>"),
        }
        if let Some(figure) = figure {
            figure.write_with_signs(language.point, ["&lt;", "&gt;"], &mut out);
        }
        if let Some(margin) = table.cells.margin(row, column) {
            out.extend([" <small class=\"margin\">±", &language.figure(&margin), "</small>"]);
        }
        if let Some(fraction) = view::fraction(table, row, column) {
            out.extend([" <small class=\"fraction\">", fraction, "</small>"]);
        }
        out.push_str("</td>");
    }
    out
}

fn write_attribute(name: &[&str], value: &str, out: &mut String) {
    out.push(' ');
    out.extend(name.iter().copied());
    out.push_str("=\"");
    write_escaped(value, out);
    out.push('"');
}

/// Writes a heading's `<th>` tag, with the attributes that the page's filters and links read.
fn write_start_tag(heading: &HeadingView, scope: &str, out: &mut String) {
    out.extend(["<th scope=\"", scope, "\""]);
    if heading.key != heading.label {
        write_attribute(&["data-key"], &heading.key, out);
    }
    for ((name, label), key) in heading.facets.iter().zip(heading.facet_keys.values()) {
        write_attribute(&["data-", name], label, out);
        write_attribute(&["data-", name, "-key"], key, out);
    }
    out.push('>');
}

/// Writes a heading's label with its link, and then its aside.
fn write_words(heading: &HeadingView, out: &mut String) {
    if heading.url.is_empty() {
        write_escaped(&heading.label, out);
    } else {
        out.push_str("<a");
        write_attribute(&["href"], &heading.url, out);
        out.push('>');
        write_escaped(&heading.label, out);
        out.push_str("</a>");
    }
    if !heading.aside.is_empty() {
        out.push_str(" <small>");
        write_escaped(&heading.aside, out);
        out.push_str("</small>");
    }
}

/// Returns the `<th>` elements of the columns.
pub(super) fn heading_cells(view: &TableView) -> String {
    let mut out = String::new();
    for column in &view.columns {
        write_start_tag(column, "col", &mut out);
        out.push_str("<span>");
        write_words(column, &mut out);
        out.push_str("</span></th>");
    }
    out
}

/// Returns the `<tr>` elements of the rows, whose `html` must be filled in. Each starts a line.
pub(super) fn body_rows(view: &TableView) -> String {
    const HEADING_BYTES: usize = 64;
    let mut out = String::with_capacity(view.rows.iter().map(|row| row.html.len() + HEADING_BYTES).sum());
    for row in &view.rows {
        out.push_str(if row.air { "\n<tr class=\"air\">" } else { "\n<tr>" });
        write_start_tag(&row.heading, "row", &mut out);
        write_words(&row.heading, &mut out);
        out.extend(["</th>", &row.html, "</tr>"]);
    }
    out
}
