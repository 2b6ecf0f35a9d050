//! Tables as aligned text.

use std::convert::identity;

use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use super::language::Language;
use super::view::TableView;
use crate::engine::table::Table;

const PROSE_WIDTH: usize = 78;
const GAP: &str = "  ";

/// Lines up `rows`. The first `flush_left` columns are text, and the rest figures.
pub(crate) fn aligned(rows: &[Vec<&str>], flush_left: usize) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<&str>| {
        let mut line = String::new();
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            let padding = " ".repeat(width - cell.width());
            line.extend(if column < flush_left {
                [cell, padding.as_str(), GAP]
            } else {
                [padding.as_str(), cell, GAP]
            });
        }
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

pub(crate) fn table(table: &Table, language: &Language) -> String {
    let view = TableView::new(table, language, identity);
    let header = [view.row_axis.as_str()].into_iter().chain(view.columns.iter().map(|column| column.full.as_str()));
    let prose = textwrap::Options::new(PROSE_WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let headings: Vec<_> =
        view.rows.iter().map(|row| textwrap::wrap(&row.heading.full, prose.clone().subsequent_indent(GAP))).collect();
    let mut rows: Vec<Vec<&str>> = vec![header.collect()];
    for (row, heading) in view.rows.iter().zip(&headings) {
        let mut lines = heading.iter().map(|line| vec![&**line]);
        rows.push(lines.next().into_iter().flatten().chain(row.cells.iter().map(String::as_str)).collect());
        rows.extend(lines);
    }
    let grid = aligned(&rows, 1);
    let width = grid.iter().map(|line| line.width()).max().unwrap_or(0);
    let title = if view.measure.is_empty() { view.title.clone() } else { format!("{}, {}", view.title, view.measure) };
    let mut lines = vec![title, "━".repeat(width)];
    if !view.column_axis.is_empty() {
        let indent = rows.iter().map(|row| row[0].width()).max().unwrap_or(0) + GAP.len();
        lines.push(" ".repeat(indent) + &view.column_axis);
    }
    let mut grid = grid.into_iter();
    let header = grid.next();
    lines.extend(header);
    lines.push("─".repeat(width));
    lines.extend(grid);
    lines.push("━".repeat(width));
    lines.extend(view.notes.iter().map(|note| textwrap::fill(note, &prose)));
    lines.join("\n") + "\n"
}
