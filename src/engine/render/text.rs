//! Tables as aligned text, which is wrapped and split if it would be wider than a terminal.

use std::convert::identity;
use std::ops::Range;

use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use super::language::Language;
use super::view::TableView;
use crate::engine::table::Table;

const PROSE_WIDTH: usize = 78;
const GAP: &str = "  ";

/// Lines up `rows`. The first `flush_left` columns are text, and the rest figures.
fn aligned(rows: &[Vec<&str>], flush_left: usize) -> Vec<String> {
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

/// Breaks a `text` at spaces into lines of at most `width`. All but the first start with the `indent`.
pub(crate) fn wrapped(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.subsequent_indent(indent)).into_iter().map(String::from).collect()
}

fn widest<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}

/// Lines up `rows` of text. With a `width`, the last column is wrapped, or goes below the others if they leave no room.
pub(crate) fn list(rows: &[Vec<&str>], width: Option<usize>) -> Vec<String> {
    const NARROWEST: usize = 30;
    const INDENT: &str = "    ";
    let whole = aligned(rows, usize::MAX);
    let Some(width) = width.filter(|width| widest(&whole) > *width) else { return whole };
    let (last_cells, other_cells): (Vec<&str>, Vec<Vec<&str>>) =
        rows.iter().filter_map(|row| row.split_last()).map(|(last, others)| (*last, others.to_vec())).unzip();
    let starts = aligned(&other_cells, usize::MAX);
    let start_width = widest(&starts) + GAP.len();
    let mut lines = Vec::new();
    for (start, last) in starts.iter().zip(last_cells) {
        if start_width + NARROWEST <= width {
            let padded = format!("{start}{}{last}", " ".repeat(start_width - start.width()));
            lines.extend(wrapped(&padded, width, &" ".repeat(start_width + GAP.len())));
            continue;
        }
        if !start.is_empty() {
            lines.extend(wrapped(start, width, GAP));
        }
        if !last.is_empty() {
            lines.extend(wrapped(&format!("{INDENT}{last}"), width, INDENT));
        }
    }
    lines
}

/// These are the headings of a table as lines of text, and the widths that they give its columns.
struct Layout {
    corner: Vec<String>,
    rows: Vec<Vec<String>>,
    columns: Vec<Vec<String>>,
    row_width: usize,
    column_widths: Vec<usize>,
}

impl Layout {
    /// Wraps the headings of rows and of columns at these widths. A column's figures may leave its heading more room.
    fn new(view: &TableView, row_room: usize, column_room: usize) -> Self {
        let corner = wrapped(&view.row_axis, row_room, "");
        let rows: Vec<Vec<String>> = view.rows.iter().map(|row| wrapped(&row.heading.full, row_room, GAP)).collect();
        let row_width = widest(rows.iter().flatten().chain(&corner));
        let (mut columns, mut column_widths) = (Vec::new(), Vec::new());
        for (column, heading) in view.columns.iter().enumerate() {
            let figure_width = widest(view.rows.iter().map(|row| &row.cells[column]));
            let least = figure_width.max(widest(heading.full.split(' ')));
            let lines = wrapped(&heading.full, column_room.max(least), "");
            column_widths.push(figure_width.max(widest(&lines)));
            columns.push(lines);
        }
        Self { corner, rows, columns, row_width, column_widths }
    }

    /// Returns the first layout that fits `width`, or else the narrowest.
    fn within(view: &TableView, width: usize) -> Self {
        const WHOLE: usize = u16::MAX as usize;
        let row_room = PROSE_WIDTH.min(width);
        let fits = |layout: &Self| layout.width(0..view.columns.len()) <= width;
        let mut with_whole_rows = [WHOLE, 20, 12].into_iter().map(|column_room| Self::new(view, row_room, column_room));
        if let Some(layout) = with_whole_rows.find(fits) {
            return layout;
        }
        let tight = Self::new(view, row_room, 0);
        if fits(&tight) {
            return tight;
        }
        let beside_columns = width.saturating_sub(tight.width(0..view.columns.len()) - tight.row_width);
        Self::new(view, beside_columns.max(width / 3).min(row_room), 0)
    }

    fn width(&self, columns: Range<usize>) -> usize {
        self.row_width + self.column_widths[columns].iter().map(|width| GAP.len() + width).sum::<usize>()
    }

    /// Splits the columns into parts that each fit `width` beside the rows' headings.
    fn parts(&self, width: usize) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let (mut start, mut used) = (0, self.row_width);
        for (column, column_width) in self.column_widths.iter().enumerate() {
            if column > start && used + GAP.len() + column_width > width {
                parts.push(start..column);
                (start, used) = (column, self.row_width);
            }
            used += GAP.len() + column_width;
        }
        parts.push(start..self.column_widths.len());
        parts
    }

    /// Returns the lines of the header over these `columns`. Headings of several lines end on the same one.
    fn header(&self, columns: Range<usize>) -> Vec<Vec<&str>> {
        let headings: Vec<&Vec<String>> = [&self.corner].into_iter().chain(&self.columns[columns]).collect();
        let height = headings.iter().map(|lines| lines.len()).max().unwrap_or(1);
        let mut header = vec![vec![""; headings.len()]; height];
        for (column, lines) in headings.into_iter().enumerate() {
            for (number, line) in lines.iter().enumerate() {
                header[height - lines.len() + number][column] = line;
            }
        }
        header
    }

    /// Returns the lines of one part of a table, from its upper to its lower rule.
    fn draw(&self, view: &TableView, columns: Range<usize>, room: usize) -> Vec<String> {
        let mut rows = self.header(columns.clone());
        let header_height = rows.len();
        for (row, heading) in view.rows.iter().zip(&self.rows) {
            let mut lines = heading.iter().map(String::as_str);
            let cells = row.cells[columns.clone()].iter().map(String::as_str);
            rows.push(lines.next().into_iter().chain(cells).collect());
            rows.extend(lines.map(|line| vec![line]));
        }
        let mut lines = aligned(&rows, 1);
        let width = widest(&lines);
        lines.insert(header_height, "─".repeat(width));
        if !view.column_axis.is_empty() {
            let indent = (self.row_width + GAP.len()).min(room.saturating_sub(view.column_axis.width()));
            lines.insert(0, " ".repeat(indent) + &view.column_axis);
        }
        lines.insert(0, "━".repeat(width));
        lines.push("━".repeat(width));
        lines
    }
}

/// Returns a table with its title and its notes. With a `width`, no line is wider unless a single word or figure is.
pub(crate) fn table(table: &Table, language: &Language, width: Option<usize>) -> String {
    let view = TableView::new(table, language, identity);
    let room = width.unwrap_or(usize::MAX);
    let title = if view.measure.is_empty() { view.title.clone() } else { format!("{}, {}", view.title, view.measure) };
    let mut lines = if title.width() > room { wrapped(&title, room, "") } else { vec![title] };
    let layout = Layout::within(&view, room);
    for columns in layout.parts(room) {
        lines.extend((columns.start > 0).then(String::new));
        lines.extend(layout.draw(&view, columns, room));
    }
    lines.extend(view.notes.iter().flat_map(|note| wrapped(note, PROSE_WIDTH.min(room), "")));
    lines.join("\n") + "\n"
}
