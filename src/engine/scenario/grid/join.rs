//! Joins the computed inner tables of a grid into one table, which states what they share.

use super::axis::{Axis, PerAxis};
use super::keys::KIND_NAME;
use super::layout::{AxisVariable, GridLayout};
use super::notes::joined_notes;
use super::pick::{Placement, placements};
use crate::engine::fault::Checked;
use crate::engine::figure::Cells;
use crate::engine::input::settings::check_size;
use crate::engine::limits::DETAILED_CELLS;
use crate::engine::table::{
    Cases, Details, Heading, Plot, Table, Text, common, common_heading, marks_of_all, phrase, word,
};

/// These are the headings and the title of one axis of the joined table.
struct AxisLabels {
    headings: Vec<Heading>,
    title: Text,
}

/// Where each part of a grid reads a single inner row or column, this holds what the headings of those have in common.
/// The grid shows it as a note, or as the heading of an axis that has no variable.
struct SingleLine {
    inner_axis: Axis,
    /// This is `None` unless all have the same label.
    heading: Option<Heading>,
    aside: Option<Text>,
    /// This is true if the line is one of several in its inner table.
    is_picked: bool,
}

/// Returns the title that all `tables` have for an axis, or an empty text if they differ.
fn common_axis_title(tables: &[Table], axis: Axis) -> Text {
    let first = axis.title(&tables[0]);
    if tables.iter().all(|table| axis.title(table) == first) { first.clone() } else { Text::default() }
}

/// Returns the `common` heading of the `headings` if they have the same label. Its subject replaces keys that differ.
fn if_same_label(mut common: Heading, headings: &[&Heading]) -> Option<Heading> {
    if !headings.iter().all(|heading| heading.label.says_the_same(&common.label)) {
        return None;
    }
    let has_one_key = headings.iter().all(|heading| heading.key == common.key);
    if !has_one_key && let Some(subject) = &common.subject {
        common.key = subject.clone();
    }
    Some(common)
}

impl SingleLine {
    /// Compares the headings that the parts read, each at its entry of `positions`.
    fn new(grid: &GridLayout, tables: &[Table], inner_axis: Axis, positions: &[Option<usize>]) -> Self {
        let mut read: Vec<&Heading> = Vec::new();
        for (part, position) in grid.parts.iter().zip(positions) {
            read.extend(position.map(|at| &inner_axis.headings(&tables[part.table])[at]));
        }
        let shared_marks = marks_of_all(tables.iter().flat_map(|table| inner_axis.headings(table)));
        let common = (!read.is_empty()).then(|| common_heading(&read, &shared_marks));
        // An aside that different numbers share, such as what is done in two turns, does not say which line is read.
        let are_numbers = read.iter().all(|heading| heading.position.is_some());
        let aside = common.as_ref().filter(|_| !are_numbers).and_then(|common| common.aside.clone());
        Self {
            inner_axis,
            heading: common.and_then(|common| if_same_label(common, &read)),
            aside: aside.filter(|aside| *aside != word("note.as_headed")),
            is_picked: inner_axis.headings(&tables[0]).len() > 1,
        }
    }

    /// Returns the note that says which line the grid shows, if there is anything to say.
    fn note(&self, tables: &[Table]) -> Option<Text> {
        let label = self.heading.as_ref().map(Heading::full_label).or(self.aside.clone())?;
        match common_axis_title(tables, self.inner_axis) {
            Text::Empty => self.is_picked.then(|| phrase("note.gist", [label]).premise()),
            title => Some(phrase("note.fixed", [title, label]).premise()),
        }
    }
}

/// Returns an entry for each inner axis of which the parts read a single line.
fn single_lines(grid: &GridLayout, tables: &[Table], placements: &PerAxis<Placement>) -> Vec<SingleLine> {
    let of_axis = |inner_axis: Axis| match &placements[inner_axis] {
        Placement::Single(positions) => Some(SingleLine::new(grid, tables, inner_axis, positions)),
        Placement::Variable(_) | Placement::Merged(_) => None,
    };
    Axis::BOTH.into_iter().filter_map(of_axis).collect()
}

/// Returns the labels of the `axis` that has no variable. Without merged lines, it takes one out of `single_lines`.
fn open_axis_labels(
    axis: Axis,
    placements: &PerAxis<Placement>,
    single_lines: &mut Vec<SingleLine>,
    tables: &[Table],
) -> AxisLabels {
    for inner_axis in Axis::BOTH {
        if let Placement::Merged(merged) = &placements[inner_axis] {
            return AxisLabels { headings: merged.headings.clone(), title: common_axis_title(tables, inner_axis) };
        }
    }
    let with_heading = single_lines.iter().enumerate().filter(|(_, line)| line.heading.is_some());
    let best = with_heading.min_by_key(|(_, line)| (!line.is_picked, line.inner_axis != axis));
    let Some((at, _)) = best else {
        return AxisLabels { headings: vec![Heading::worded("column", "value")], title: Text::Empty };
    };
    let line = single_lines.remove(at);
    AxisLabels { headings: Vec::from_iter(line.heading), title: common_axis_title(tables, line.inner_axis) }
}

/// Returns the labels of an axis with a variable. The headings of a shared one keep an aside that all `tables` agree
/// on.
fn variable_labels(variable: &AxisVariable, tables: &[Table]) -> AxisLabels {
    let mut headings = variable.headings.clone();
    // A separate variable is titled by its own name.
    let Some(inner_axis) = variable.inner_axis else { return AxisLabels { headings, title: Text::Empty } };
    for (at, heading) in headings.iter_mut().enumerate().filter(|(_, heading)| heading.aside.is_none()) {
        let inner: Vec<&Heading> = tables.iter().map(|table| &inner_axis.headings(table)[at]).collect();
        heading.aside = common_heading(&inner, &[]).aside;
    }
    AxisLabels { headings, title: common_axis_title(tables, inner_axis) }
}

/// Returns the text that `text_of` gives for all `tables`, if they agree.
fn agreed(tables: &[Table], text_of: impl Fn(&Table) -> Option<&Text>) -> Option<Text> {
    let first = text_of(&tables[0])?;
    tables.iter().all(|table| text_of(table).is_some_and(|text| text.says_the_same(first))).then(|| first.clone())
}

/// Returns the facts that all `tables` share at least in part, unless their common `title` states them.
fn common_facts(tables: &[Table], title: Option<&Text>) -> Vec<Text> {
    let is_in_title =
        |fact: &Text| matches!((fact, title), (Text::Phrase(_, parts), Some(title)) if title.mentions(&parts[0]));
    let common_part = |fact: &Text| {
        let versions = tables.iter().map(|table| table.facts.iter().find(|other| other.topic() == fact.topic()));
        common(&versions.collect::<Option<Vec<_>>>()?)
    };
    tables[0].facts.iter().filter(|fact| !is_in_title(fact)).filter_map(common_part).map(Text::premise).collect()
}

/// Returns the inner table that one cell of a grid comes from, with its row and column there.
fn source_of_cell<'a>(
    grid: &GridLayout,
    tables: &'a [Table],
    placements: &PerAxis<Placement>,
    in_grid: PerAxis<usize>,
) -> Option<(&'a Table, usize, usize)> {
    let part = in_grid.rows * grid.part_stride(Axis::Rows) + in_grid.columns * grid.part_stride(Axis::Columns);
    let table = grid.parts[part].table;
    let inner_position = |placement: &Placement| match placement {
        Placement::Variable(axis) => Some(in_grid[*axis]),
        Placement::Merged(merged) => merged.positions[table][in_grid[grid.open_axis().unwrap_or(Axis::Rows)]],
        Placement::Single(positions) => positions[part],
    };
    Some((&tables[table], inner_position(&placements.rows)?, inner_position(&placements.columns)?))
}

/// Copies each cell of a grid of this `size` from its inner table.
fn gather_cells(grid: &GridLayout, tables: &[Table], placements: &PerAxis<Placement>, size: PerAxis<usize>) -> Cells {
    Cells::gathered(size.rows, size.columns, |rows, columns| {
        let (table, row, column) = source_of_cell(grid, tables, placements, PerAxis { rows, columns })?;
        Some((&table.cells, row, column))
    })
}

/// Copies each cell's link to a calculator, if all inner tables have links to the same one.
fn gather_cases(
    grid: &GridLayout,
    tables: &[Table],
    placements: &PerAxis<Placement>,
    size: PerAxis<usize>,
) -> Option<Cases> {
    let kind_of = |table: &Table| table.details.cases.as_ref().map(|cases| cases.kind);
    let kind = kind_of(&tables[0])?;
    if size.rows * size.columns > DETAILED_CELLS || tables.iter().any(|table| kind_of(table) != Some(kind)) {
        return None;
    }
    let query = |rows: usize, columns: usize| {
        let (table, row, column) = source_of_cell(grid, tables, placements, PerAxis { rows, columns })?;
        Some(table.details.cases.as_ref()?.query(row, column))
    };
    let of_row = |row: usize| (0..size.columns).map(|column| query(row, column).unwrap_or_default()).collect();
    Some(Cases::of_cells(kind, &Vec::from_iter((0..size.rows).map(of_row))))
}

/// Returns the table of a grid whose inner `tables` are computed.
pub(crate) fn join(grid: &GridLayout, tables: &[Table]) -> Checked<Table> {
    let placements = placements(grid, tables)?;
    let mut single_lines = single_lines(grid, tables, &placements);
    let PerAxis { rows, columns } = PerAxis::from_fn(|axis| match &grid.variables[axis] {
        Some(variable) => variable_labels(variable, tables),
        None => open_axis_labels(axis, &placements, &mut single_lines, tables),
    });
    let size = PerAxis { rows: rows.headings.len(), columns: columns.headings.len() };
    check_size(&grid.place, (size.rows, size.columns))?;
    let cells = gather_cells(grid, tables, &placements, size);

    let common_title = agreed(tables, |table| Some(&table.title));
    let general_title = agreed(tables, |table| table.general_title.as_ref());
    let mut notes = common_facts(tables, common_title.as_ref());
    notes.extend(single_lines.iter().filter_map(|line| line.note(tables)));
    notes.extend(joined_notes(grid, &cells, tables, |table| &table.notes));
    let conventions = joined_notes(grid, &cells, tables, |table| &table.conventions);
    let title = common_title.or_else(|| general_title.clone());

    let has_chances = cells.figures().any(|figure| figure.percent);
    let has_amounts = cells.figures().any(|figure| !figure.percent);
    let shaded = has_chances && !has_amounts && !cells.figures().any(|figure| figure.signed);
    let measure = agreed(tables, |table| Some(&table.measure)).filter(|measure| *measure != Text::Empty);
    Ok(Table {
        kind: KIND_NAME,
        is_title_idle: title.is_none() || tables[0].is_title_idle,
        title: title.unwrap_or_else(|| word("title.grid")),
        general_title,
        measure: measure.or(shaded.then(|| word("measure.chance"))).unwrap_or_default(),
        row_axis: grid.title(Axis::Rows, rows.title),
        column_axis: grid.title(Axis::Columns, columns.title),
        rows: rows.headings,
        columns: columns.headings,
        cells,
        details: Details { cases: gather_cases(grid, tables, &placements, size), ..Details::default() },
        notes,
        conventions,
        shaded,
        plot: if has_chances && has_amounts { Plot::None } else { Plot::Columns },
        ..Table::default()
    }
    .without_idle_route_notes())
}
