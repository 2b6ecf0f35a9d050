//! Tables as Markdown that reads well on GitHub and in mdBook.

use tera::Context;

use super::language::Language;
use super::placement::Placement;
use super::templates::Templates;
use super::view::TableView;
use crate::engine::fault::Checked;
use crate::engine::table::Table;

/// Escapes `text` so that Markdown shows it as it is, in a cell and at the start of a line.
pub(crate) fn escape(text: String) -> String {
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

fn render(
    template: &str,
    table: &Table,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
    image: &str,
) -> Checked<String> {
    let mut view = TableView::placed(table, placement, language, escape);
    if templates.needs_figures(template) {
        view.add_figures(table, language);
    }
    let mut context = Context::new();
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
