//! A grid's inner tables as one table, which states what they share.

use super::notes::joined_notes;
use super::pick::{Reading, headings, readings};
use super::{Grid, LISTING, Line};
use crate::engine::fault::Checked;
use crate::engine::figure::Cells;
use crate::engine::input::settings::check_size;
use crate::engine::table::{Heading, Plot, Table, Text, common, common_heading, marks_of_all, phrase, word};

/// The name that all `tables` have for an axis, if they have one.
fn axis_title(tables: &[Table], axis: usize) -> Text {
    let of_table = |table: &'_ Table| if axis == 0 { table.row_axis.clone() } else { table.column_axis.clone() };
    Some(of_table(&tables[0])).filter(|first| tables.iter().all(|table| of_table(table) == *first)).unwrap_or_default()
}

/// What the one row, or column, that every part gives has in common.
struct Fixed {
    axis: usize,
    /// `None` unless all have the same label.
    heading: Option<Heading>,
    aside: Option<Text>,
    /// Whether it is one of several.
    is_picked: bool,
}

impl Fixed {
    fn new(grid: &Grid, tables: &[Table], axis: usize, positions: &[Option<usize>]) -> Self {
        let read = grid
            .parts
            .iter()
            .zip(positions)
            .filter_map(|(part, at)| Some(&headings(&tables[part.table], axis)[(*at)?]));
        let read: Vec<&Heading> = read.collect();
        let stated = marks_of_all(tables.iter().flat_map(|table| headings(table, axis)));
        let common = (!read.is_empty()).then(|| common_heading(&read, &stated));
        let aside =
            common.as_ref().and_then(|common| common.aside.clone()).filter(|aside| *aside != word("note.as_headed"));
        let heading = common.filter(|common| read.iter().all(|heading| heading.label.says_the_same(&common.label)));
        let heading = heading.map(|common| {
            let has_one_key = read.iter().all(|heading| heading.key == common.key);
            Heading { key: common.subject.as_ref().filter(|_| !has_one_key).unwrap_or(&common.key).clone(), ..common }
        });
        Self { axis, heading, aside, is_picked: headings(&tables[0], axis).len() > 1 }
    }

    fn note(&self, tables: &[Table]) -> Option<Text> {
        let shared = self.heading.as_ref().map(Heading::full_label).or(self.aside.clone())?;
        match axis_title(tables, self.axis) {
            Text::Empty => self.is_picked.then(|| phrase("note.gist", [shared]).premise()),
            title => Some(phrase("note.fixed", [title, shared]).premise()),
        }
    }
}

/// The headings and the title of the side that has no variable. It takes one of `fixed` if it has nothing else.
fn open_side(side: usize, readings: &[Reading; 2], fixed: &mut Vec<Fixed>, tables: &[Table]) -> (Vec<Heading>, Text) {
    for (axis, reading) in readings.iter().enumerate() {
        if let Reading::Own(headings, _) = reading {
            return (headings.clone(), axis_title(tables, axis));
        }
    }
    let usable = fixed.iter().enumerate().filter(|(_, own)| own.heading.is_some());
    match usable.min_by_key(|(_, own)| (!own.is_picked, own.axis != side)).map(|(at, _)| at) {
        Some(at) => {
            let Fixed { axis, heading, .. } = fixed.remove(at);
            (heading.into_iter().collect(), axis_title(tables, axis))
        }
        None => (vec![Heading::worded("column", "value")], Text::Empty),
    }
}

/// The headings of a variable. Where they are the inner tables' own, they keep an aside that all those agree on.
fn line_headings(line: &Line, tables: &[Table]) -> Vec<Heading> {
    let Some(axis) = line.inner_axis else { return line.headings.clone() };
    let with_aside = |(at, own): (usize, &Heading)| {
        let inner: Vec<&Heading> = tables.iter().map(|table| &headings(table, axis)[at]).collect();
        Heading { aside: own.aside.clone().or_else(|| common_heading(&inner, &[]).aside), ..own.clone() }
    };
    line.headings.iter().enumerate().map(with_aside).collect()
}

/// The value of `text` that all `tables` have, if they agree.
fn agreed(tables: &[Table], text: impl Fn(&Table) -> Option<&Text>) -> Option<Text> {
    let first = text(&tables[0])?;
    tables.iter().all(|table| text(table).is_some_and(|own| own.says_the_same(first))).then(|| first.clone())
}

/// The facts that all `tables` share at least in part, unless their common `title` tells them.
fn common_facts(tables: &[Table], title: Option<&Text>) -> Vec<Text> {
    let is_told =
        |fact: &Text| matches!((fact, title), (Text::Phrase(_, parts), Some(title)) if title.mentions(&parts[0]));
    let shared = |fact: &Text| {
        let own = tables.iter().map(|table| table.facts.iter().find(|own| own.topic() == fact.topic()));
        common(&own.collect::<Option<Vec<_>>>()?)
    };
    tables[0].facts.iter().filter(|fact| !is_told(fact)).filter_map(shared).map(Text::premise).collect()
}

fn cells(grid: &Grid, tables: &[Table], readings: &[Reading; 2], (rows, columns): (usize, usize)) -> Cells {
    let apart = grid.lines.each_ref().map(|line| line.as_ref().filter(|line| line.inner_axis.is_none()));
    let parts_in_a_row = apart[1].map_or(1, |line| line.headings.len());
    let open_side = grid.lines.iter().position(Option::is_none).unwrap_or(0);
    Cells::gathered(rows, columns, |row, column| {
        let outer = [row, column];
        let [part_row, part_column] = [0, 1].map(|side| apart[side].map_or(0, |_| outer[side]));
        let part = part_row * parts_in_a_row + part_column;
        let table = grid.parts[part].table;
        let inner = |reading: &Reading| match reading {
            Reading::Variable(side) => Some(outer[*side]),
            Reading::Own(_, places) => places[table][outer[open_side]],
            Reading::One(positions) => positions[part],
        };
        Some((&tables[table].cells, inner(&readings[0])?, inner(&readings[1])?))
    })
}

pub(super) fn join(grid: &Grid, tables: &[Table]) -> Checked<Table> {
    let (readings, first) = (readings(grid, tables)?, &tables[0]);
    let fixed = readings.iter().enumerate().filter_map(|(axis, reading)| match reading {
        Reading::One(positions) => Some(Fixed::new(grid, tables, axis, positions)),
        _ => None,
    });
    let mut fixed: Vec<Fixed> = fixed.collect();
    let [(rows, row_axis), (columns, column_axis)] = [0, 1].map(|side| {
        let (headings, inner_title) = match &grid.lines[side] {
            Some(line) => (line_headings(line, tables), axis_title(tables, line.inner_axis.unwrap_or(0))),
            None => open_side(side, &readings, &mut fixed, tables),
        };
        (headings, grid.title(side, inner_title))
    });
    check_size(&grid.place, (rows.len(), columns.len()))?;
    let cells = cells(grid, tables, &readings, (rows.len(), columns.len()));

    let own_title = agreed(tables, |table| Some(&table.title));
    let general_title = agreed(tables, |table| table.general_title.as_ref());
    let mut notes = common_facts(tables, own_title.as_ref());
    notes.extend(fixed.iter().filter_map(|own| own.note(tables)));
    notes.extend(joined_notes(grid, &cells, tables.iter().map(|table| &table.notes[..])));
    let conventions = joined_notes(grid, &cells, tables.iter().map(|table| &table.conventions[..]));
    let title = own_title.or_else(|| general_title.clone());
    let [has_chances, has_amounts] =
        [true, false].map(|percent| cells.figures().any(|figure| figure.percent == percent));
    let shaded = has_chances && !has_amounts && !cells.figures().any(|figure| figure.signed);
    let measure = agreed(tables, |table| Some(&table.measure)).filter(|measure| *measure != Text::Empty);
    Ok(Table {
        kind: LISTING.name,
        is_title_idle: title.is_none() || first.is_title_idle,
        title: title.unwrap_or_else(|| word("title.grid")),
        general_title,
        measure: measure.or(shaded.then(|| word("measure.chance"))).unwrap_or_default(),
        row_axis,
        column_axis,
        rows,
        columns,
        cells,
        notes,
        conventions,
        shaded,
        plot: if has_chances && has_amounts { Plot::None } else { Plot::Columns },
        ..Table::default()
    }
    .without_idle_route_notes())
}
