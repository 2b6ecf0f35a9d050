//! Tables and charts as HTML.

use std::collections::BTreeMap;
use std::convert::identity;

use serde::Serialize;
use serde_json::json;
use tera::Context;

use super::chart::{Chart, Room};
use super::language::Language;
use super::measure::Measure;
use super::svg;
use super::templates::Templates;
use super::view::{self, TableView};
use crate::engine::fault::Checked;
use crate::engine::figure::{Cells, Figure};
use crate::engine::table::{Cases, Details, Gaps, Layer, Table, Text};

#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Link {
    pub title: String,
    pub url: String,
    /// What a download is saved as.
    pub name: String,
}

/// Where a table or a chart stands in its page.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Placement {
    pub anchor: String,
    /// Replaces the table's title.
    pub caption: Option<String>,
    pub downloads: Vec<Link>,
    /// The address of the script with its cell details.
    pub details: Option<String>,
    /// The address that opens it in the playground.
    pub playground: Option<String>,
    /// Where headings lead, by their keys.
    #[serde(skip)]
    pub links: BTreeMap<String, String>,
    /// The conventions that the page has given already.
    #[serde(skip)]
    pub told: Vec<Text>,
}

/// The conventions that a page has given so far.
#[derive(Default)]
pub(crate) struct Conventions(Vec<Text>);

impl Conventions {
    /// Gives those of a table's that need not be told again, and counts the others as told from here on.
    pub fn tell(&mut self, table: &Table) -> Vec<Text> {
        let (told, new): (Vec<Text>, Vec<Text>) =
            table.conventions.iter().cloned().partition(|note| self.0.contains(note));
        self.0.extend(new);
        told
    }
}

impl Placement {
    /// On its own, under its id.
    pub fn of(table: &Table) -> Self {
        Self { anchor: table.id.clone(), ..Self::default() }
    }
}

pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // XML, and so SVG, allows these in no form.
            '\0'..='\u{8}' | '\u{b}' | '\u{c}' | '\u{e}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => {
                escaped.push('\u{fffd}')
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

fn cells(table: &Table, row: usize, frontier: bool, language: &Language) -> String {
    let mut out = String::with_capacity(table.columns.len() * 28);
    for (column, figure) in table.cells.row(row).iter().enumerate() {
        match view::shading(table, row, column, frontier) {
            Some(shading) => {
                out.push_str("<td class=\"s");
                out.push(char::from(b'0' + shading.shade));
                out.extend([if shading.left { " l" } else { "" }, if shading.top { " t" } else { "" }, "\">"]);
            }
            None => out.push_str("<td>"),
        }
        match figure {
            Some(figure) if figure.marked => out.push_str(&escape(&language.figure(figure))),
            Some(figure) => figure.write(language.point, &mut out),
            None => {}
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

fn context(view: &TableView, placement: &Placement, language: &Language) -> Context {
    let mut context = Context::new();
    context.insert("table", view);
    context.insert("placement", placement);
    context.insert("words", &language.group("site"));
    context
}

pub(crate) fn table(
    table: &Table,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    let mut view = TableView::placed(table, placement, language, identity);
    view.rows.iter_mut().enumerate().for_each(|(index, row)| row.html = cells(table, index, view.frontier, language));
    if templates.wants_figures {
        view.add_figures(table, language);
    }
    let mut context = context(&view, placement, language);
    context.insert("upright", &view::has_upright_headings(&view));
    // The stylesheet knows widths in steps of ten.
    context.insert("unturned_width", &view::unturned_width(&view).next_multiple_of(10));
    context.insert("numbered", &view::has_numbered_rows(&view));
    context.insert("legend", &table.shaded);
    templates.render(&templates.of_table(table, "html")?, &context)
}

/// The chart twice: for a wide screen, and for a narrow one.
pub(crate) fn chart(
    chart: &Chart<'_>,
    measure: &dyn Measure,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    let view = TableView { measure: chart.measure(), ..TableView::placed(chart.table, placement, language, identity) };
    let mut context = context(&view, placement, language);
    context.insert("wide", &svg::inline(&chart.draw(Room::WIDE_SCREEN, measure), &view.title));
    context.insert("narrow", &svg::inline(&chart.draw(Room::PHONE, measure), &view.title));
    context.insert("legend", &false);
    templates.render("chart.html", &context)
}

/// A script that hands the page what lies behind each cell. `file://` allows scripts, but no `fetch`.
pub(crate) fn details(table: &Table, anchor: &str, language: &Language) -> String {
    let joined = |figures: &[Option<Figure>]| {
        let mut line = String::new();
        for figure in figures {
            figure.inspect(|figure| figure.write(language.point, &mut line));
            line.push(' ');
        }
        line.truncate(line.trim_end().len());
        line
    };
    let rows = |grid: &Cells| (0..table.rows.len()).map(|row| joined(grid.row(row))).collect::<Vec<_>>();
    let Details { layers, gaps, cases } = &table.details;
    let layer = |Layer { group, label, cells }: &Layer| json!({"group": language.say(group), "label": language.say(label), "rows": rows(cells)});
    let gaps = gaps.as_ref().map(|Gaps { reasons, cells }| {
        json!({"reasons": reasons.iter().map(|reason| language.say(reason)).collect::<Vec<_>>(), "rows": rows(cells)})
    });
    let cases = cases.as_ref().map(|Cases { kind, shared, rows, columns }| {
        json!({"kind": kind, "shared": shared, "rows": rows, "columns": columns})
    });
    let layers: Vec<_> = layers.iter().map(layer).collect();
    format!("oddsbook.details({}, {}, {});\n", json!(anchor), json!(layers), json!({"gaps": gaps, "cases": cases}))
}
