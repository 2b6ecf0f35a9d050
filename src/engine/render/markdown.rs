//! Tables as Markdown that reads well on GitHub and in mdBook.

use tera::Context;

use super::language::Language;
use super::placement::Placement;
use super::templates::Templates;
use super::view::{HeadingView, RowView, TableView, write_cell};
use crate::engine::fault::Checked;
use crate::engine::table::Table;

/// Escapes `text` so that Markdown shows it as it is, in a cell and at the start of a line.
pub(crate) fn escape(text: String) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ' || !byte.is_ascii()) {
        return text;
    }
    let is_number = text.trim_start_matches(['+', '-']).parse::<f64>().is_ok();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let ends_word = text[at + c.len_utf8()..].chars().next().is_none_or(|next| next == ' ');
        let starts_list =
            !is_number && ((at == 0 && "+-=".contains(c)) || (at == digits && at > 0 && ".)".contains(c) && ends_word));
        match c {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            // MkDocs knows no backslash before these.
            '~' => out.push_str("&#126;"),
            '$' => out.push_str("&#36;"),
            '=' if starts_list => out.push_str("&#61;"),
            _ if starts_list || "\\`*_[]|#{}".contains(c) => out.extend(['\\', c]),
            _ => out.push(c),
        }
    }
    out
}

fn write_heading(HeadingView { full, url, .. }: &HeadingView, out: &mut String) {
    if url.is_empty() { out.push_str(full) } else { out.extend(["[", full, "](", url, ")"]) }
}

/// Returns the lines of the table itself. A template's loop over them would take most of a build's time.
fn grid(view: &TableView, table: &Table, language: &Language) -> String {
    let mut out = format!("| {}", view.row_axis);
    if !view.column_axis.is_empty() {
        out.extend([" ↓ ", &view.column_axis, " →"]);
    }
    for column in &view.columns {
        out.push_str(" | ");
        write_heading(column, &mut out);
    }
    out.extend([" |\n|:--|", &"--:|".repeat(view.columns.len())]);
    for (row, RowView { heading, .. }) in view.rows.iter().enumerate() {
        out.push_str("\n| ");
        write_heading(heading, &mut out);
        for column in 0..view.columns.len() {
            out.push_str(" | ");
            write_cell(table, (row, column), language, usize::MAX, &mut out);
        }
        out.push_str(" |");
    }
    out
}

fn render(
    template: &str,
    table: &Table,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
    image: &str,
) -> Checked<String> {
    let mut view = TableView::placed(table, placement, language, escape);
    let mut context = Context::new();
    context.insert_value("grid", grid(&view, table, language).into());
    view.finish_for(templates.needs_rows(template), table, language);
    context.insert("table", &view);
    context.insert("placement", placement);
    context.insert("image", image);
    Ok(templates.render(template, &context)?.trim().to_owned())
}

pub(crate) fn table(
    table: &Table,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    render(&templates.of_table(table, "md")?, table, placement, language, templates, "")
}

/// Renders a chart as an image with its title and notes. `image` is the address of the chart's SVG file.
pub(crate) fn chart(
    table: &Table,
    image: &str,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    render("chart.md", table, placement, language, templates, image)
}
