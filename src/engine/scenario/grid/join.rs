//! A grid's inner tables as one table, which states what they share.

use super::pick::{Reading, headings, readings};
use super::{Grid, LISTING, Line};
use crate::engine::fault::Checked;
use crate::engine::settings::check_size;
use crate::engine::table::{self, Heading, Plot, Table, Text, common, common_notes, common_title, phrase, word};

fn axis_title(table: &Table, axis: usize) -> &Text {
    if axis == 0 { &table.row_axis } else { &table.column_axis }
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
        let asides: Option<Vec<&Text>> = read.iter().map(|heading| heading.aside.as_ref()).collect();
        let aside = asides.and_then(|asides| common(&asides));
        let first = read.first().filter(|first| read.iter().all(|heading| heading.label == first.label));
        let heading = first.map(|&first| {
            let has_one_key = read.iter().all(|heading| heading.key == first.key);
            let key = first.subject.as_ref().filter(|_| !has_one_key).unwrap_or(&first.key).clone();
            let varies = read.iter().any(|heading| heading.aside.is_some()).then(|| word("note.as_headed"));
            Heading { key, aside: aside.clone().or(varies), ..first.clone() }
        });
        Self { axis, heading, aside, is_picked: headings(&tables[0], axis).len() > 1 }
    }

    fn note(&self, table: &Table) -> Option<Text> {
        let shared = self.heading.as_ref().map(Heading::full_label).or(self.aside.clone())?;
        match axis_title(table, self.axis) {
            Text::Empty => self.is_picked.then(|| phrase("note.gist", [shared]).premise()),
            title => Some(phrase("note.fixed", [title.clone(), shared]).premise()),
        }
    }
}

/// The headings and the title of the side that has no variable. It takes one of `fixed` if it has nothing else.
fn open_side(side: usize, readings: &[Reading; 2], fixed: &mut Vec<Fixed>, first: &Table) -> (Vec<Heading>, Text) {
    for (axis, reading) in readings.iter().enumerate() {
        if let Reading::Own(headings, _) = reading {
            return (headings.clone(), axis_title(first, axis).clone());
        }
    }
    let usable = fixed.iter().enumerate().filter(|(_, own)| own.heading.is_some());
    match usable.min_by_key(|(_, own)| (!own.is_picked, own.axis != side)).map(|(at, _)| at) {
        Some(at) => {
            let Fixed { axis, heading, .. } = fixed.remove(at);
            (heading.into_iter().collect(), axis_title(first, axis).clone())
        }
        None => (vec![Heading::worded("column", "value")], Text::Empty),
    }
}

fn cells(grid: &Grid, tables: &[Table], readings: &[Reading; 2], (rows, columns): (usize, usize)) -> table::Grid {
    let apart = grid.lines.each_ref().map(|line| line.as_ref().filter(|line| line.inner_axis.is_none()));
    let parts_in_a_row = apart[1].map_or(1, |line| line.headings.len());
    let open_side = grid.lines.iter().position(Option::is_none).unwrap_or(0);
    table::Grid::gathered(rows, columns, |row, column| {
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
            Some(Line { headings, inner_axis, .. }) => {
                (headings.clone(), axis_title(first, inner_axis.unwrap_or(0)).clone())
            }
            None => open_side(side, &readings, &mut fixed, first),
        };
        (headings, grid.title(side, inner_title))
    });
    check_size(&grid.place, (rows.len(), columns.len()))?;
    let cells = cells(grid, tables, &readings, (rows.len(), columns.len()));

    let every = |text: fn(&Table) -> &Text| tables.iter().map(text).collect::<Vec<_>>();
    let mut notes: Vec<Text> = fixed.iter().filter_map(|own| own.note(first)).collect();
    notes.extend(common_notes(&Vec::from_iter(tables.iter().map(|table| &table.notes[..]))));
    let mut conventions: Vec<Text> = Vec::new();
    for convention in tables.iter().flat_map(|table| &table.conventions) {
        if !conventions.contains(convention) {
            conventions.push(convention.clone());
        }
    }
    let title = common_title(&every(|table| &table.title));
    let [has_chances, has_amounts] =
        [true, false].map(|percent| cells.figures().any(|figure| figure.percent == percent));
    let shaded = has_chances && !has_amounts && !cells.figures().any(|figure| figure.signed);
    let measure = common(&every(|table| &table.measure)).filter(|measure| *measure != Text::Empty);
    Ok(Table {
        kind: LISTING.name,
        is_title_idle: title.is_none() || first.is_title_idle,
        title: title.unwrap_or_else(|| word("title.grid")),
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
    })
}
