//! Tables and charts as HTML.

use std::convert::identity;

use serde::Serialize;
use serde_json::json;
use tera::Context;

use super::chart::{Chart, ChartSize};
pub(crate) use super::escape::escape;
use super::language::Language;
use super::measure::Measure;
pub(crate) use super::placement::{Conventions, Link, Placement};
use super::templates::Templates;
use super::view::{self, TableView};
use super::{html_rows, svg};
use crate::engine::fault::Checked;
use crate::engine::figure::{Cells, Figure};
use crate::engine::table::{Cases, Details, Gaps, Layer, Table};

/// Returns the variables that the templates of tables and of charts both have.
fn shared_context(view: &TableView, placement: &Placement, language: &Language) -> Context {
    let mut context = Context::new();
    context.insert("table", view);
    context.insert("placement", placement);
    context.insert_value("words", language.site_words());
    context
}

pub(crate) fn table(
    table: &Table,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    let mut view = TableView::placed(table, placement, language, identity);
    for (index, row) in view.rows.iter_mut().enumerate() {
        row.html = html_rows::cells(table, index, view.frontier, language);
    }
    let mut context = Context::new();
    context.insert_value("heading_cells", html_rows::heading_cells(&view).into());
    context.insert_value("body_rows", html_rows::body_rows(&view).into());
    context.insert("column_count", &view.columns.len());
    context.insert("upright", &view::has_upright_headings(&view));
    // The stylesheet knows widths in steps of ten.
    context.insert("unturned_width", &view::unturned_width(&view).next_multiple_of(10));
    context.insert("numbered", &view::has_numbered_rows(&view));
    context.insert("legend", &table.shaded);
    let template = templates.of_table(table, "html")?;
    view.finish_for(templates.needs_rows(&template), table, language);
    context.extend(shared_context(&view, placement, language));
    templates.render(&template, &context)
}

/// Renders a chart, which is drawn twice: for a wide screen, and for a narrow one.
pub(crate) fn chart(
    chart: &Chart<'_>,
    measure: &dyn Measure,
    placement: &Placement,
    language: &Language,
    templates: &Templates,
) -> Checked<String> {
    let placed = TableView::placed(chart.table, placement, language, identity);
    let mut view = TableView { measure: chart.measure(), ..placed };
    view.finish_for(true, chart.table, language);
    let mut context = shared_context(&view, placement, language);
    context.insert("wide", &svg::inline(&chart.draw(ChartSize::WIDE_SCREEN, measure), &view.title));
    context.insert("narrow", &svg::inline(&chart.draw(ChartSize::PHONE, measure), &view.title));
    context.insert("legend", &false);
    templates.render("chart.html", &context)
}

/// Returns a row's figures with a space after each but the last, so that an empty cell keeps its position.
fn joined(figures: &[Option<Figure>], language: &Language) -> String {
    let mut line = String::new();
    for figure in figures {
        if let Some(figure) = figure {
            figure.write(language.point, &mut line);
        }
        line.push(' ');
    }
    line.truncate(line.trim_end().len());
    line
}

/// Returns a script that hands `data` to the page that loads it under this `name`. `file://` allows no `fetch`.
pub(crate) fn data_script(name: &str, data: &impl Serialize) -> String {
    format!("oddsbookLoaded({}, {});\n", json!(name), serde_json::to_string(data).unwrap_or_default())
}

/// Returns a script that hands the page what lies behind each cell.
pub(crate) fn details(table: &Table, anchor: &str, language: &Language) -> String {
    let rows = |grid: &Cells| (0..table.rows.len()).map(|row| joined(grid.row(row), language)).collect::<Vec<_>>();
    let Details { layers, gaps, cases } = &table.details;
    let layer = |Layer { group, label, cells }: &Layer| {
        let (group, label) = (language.say(group), language.say(label));
        json!({"group": group, "label": label, "rows": rows(cells)})
    };
    let gaps = gaps.as_ref().map(|Gaps { reasons, cells }| {
        json!({"reasons": reasons.iter().map(|reason| language.say(reason)).collect::<Vec<_>>(), "rows": rows(cells)})
    });
    let cases = cases.as_ref().map(|Cases { kind, shared, rows, columns, cells }| {
        json!({"kind": kind, "shared": shared, "rows": rows, "columns": columns, "cells": cells})
    });
    let layers: Vec<_> = layers.iter().map(layer).collect();
    data_script(&format!("#{anchor}"), &json!({"layers": layers, "gaps": gaps, "cases": cases}))
}
