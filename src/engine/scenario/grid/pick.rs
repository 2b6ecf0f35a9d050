//! Which rows and columns of its inner tables a grid reads.

use std::collections::{BTreeSet, HashMap};

use super::{Grid, Part};
use crate::engine::fault::{Checked, all};
use crate::engine::scenario::shaping::line_named;
use crate::engine::settings::check_size;
use crate::engine::syntax::Node;
use crate::engine::table::{Heading, Table, common};

const AXIS_WORDS: [&str; 2] = ["row", "column"];

pub(super) fn headings(table: &Table, axis: usize) -> &[Heading] {
    if axis == 0 { &table.rows } else { &table.columns }
}

/// What a grid does with the inner tables' rows, or with their columns.
pub(super) enum Reading {
    /// They are the values of the variable on this side of the grid.
    Variable(usize),
    /// They stand on the side that has no variable. For each inner table, where it has each of them.
    Own(Vec<Heading>, Vec<Vec<Option<usize>>>),
    /// For each part, the one that is picked, or the only one.
    One(Vec<Option<usize>>),
}

/// For the inner rows and columns, the key that a `pick` names. `free` are the axes it may choose from, the likelier first.
fn picked_keys(pick: &Node, table: &Table, free: &[usize]) -> Checked<[Option<Node>; 2]> {
    let has_it = |axis: &&usize| line_named(pick, headings(table, **axis), "").is_ok();
    let mut keys = [None, None];
    match (free.iter().find(has_it), pick.text()?.split_once('/')) {
        (None, Some((row, column))) => keys = [row, column].map(|key| Some(pick.part(key))),
        (found, _) => keys[*found.unwrap_or(&free[0])] = Some(pick.clone()),
    }
    Ok(keys)
}

/// By position where the tables have the same headings in other states, such as wounded units. Otherwise by key.
fn merged(grid: &Grid, tables: &[Table], axis: usize) -> Checked<Reading> {
    let first = headings(&tables[0], axis);
    let is_like_first = |table: &Table| {
        let labels = headings(table, axis).iter().map(|heading| &heading.label);
        labels.eq(first.iter().map(|heading| &heading.label))
    };
    let mut merged: Vec<Heading> = Vec::new();
    let mut places: Vec<Vec<Option<usize>>> = Vec::new();
    if tables.iter().all(is_like_first) {
        merged = first.to_vec();
        places = vec![(0..first.len()).map(Some).collect(); tables.len()];
    } else {
        let mut known: HashMap<&str, usize> = HashMap::new();
        for heading in tables.iter().flat_map(|table| headings(table, axis)) {
            if *known.entry(&heading.key).or_insert(merged.len()) == merged.len() {
                merged.push(heading.clone());
            }
        }
        check_size(&grid.place, (merged.len(), tables.len()))?;
        for table in tables {
            let mut own = vec![None; merged.len()];
            headings(table, axis)
                .iter()
                .enumerate()
                .for_each(|(at, heading)| own[known[heading.key.as_str()]] = Some(at));
            places.push(own);
        }
    }
    let subjects: BTreeSet<_> = first.iter().filter_map(|heading| heading.subject.as_ref()).collect();
    for (at, heading) in merged.iter_mut().enumerate() {
        let alike = || tables.iter().zip(&places).filter_map(|(table, own)| Some(&headings(table, axis)[own[at]?]));
        let asides: Option<Vec<_>> = alike().map(|own| own.aside.as_ref()).collect();
        heading.aside = asides.and_then(|asides| common(&asides));
        if subjects.len() == first.len() && alike().any(|own| own.key != heading.key) {
            heading.key = heading.subject.clone().unwrap_or_default();
        }
    }
    Ok(Reading::Own(merged, places))
}

/// For the inner tables' rows and for their columns.
pub(super) fn readings(grid: &Grid, tables: &[Table]) -> Checked<[Reading; 2]> {
    let side_with = |axis: usize| {
        grid.lines.iter().position(|line| line.as_ref().is_some_and(|line| line.inner_axis == Some(axis)))
    };
    let is_long = |axis: usize| tables.iter().any(|table| headings(table, axis).len() > 1);
    let open_side = grid.lines.iter().position(Option::is_none);
    let mut free: Vec<usize> = (0..2).filter(|&axis| side_with(axis).is_none()).collect();
    free.sort_by_key(|&axis| (!is_long(axis), Some(axis) == open_side));

    let keys =
        |part: &Part| part.pick.as_ref().map_or(Ok([None, None]), |pick| picked_keys(pick, &tables[part.table], &free));
    let keys = all(grid.parts.iter().map(keys))?;
    let is_picked = |axis: usize| keys.iter().all(|keys| keys[axis].is_some());
    let left: Vec<usize> = free.iter().copied().filter(|&axis| !is_picked(axis) && is_long(axis)).collect();
    let position = |axis: usize, part: &Part, key: &Option<Node>| {
        let own = headings(&tables[part.table], axis);
        let named = key.as_ref().map(|key| line_named(key, own, AXIS_WORDS[axis])).transpose();
        Ok(named.map_err(|error| error.under(&part.values))?.or((!own.is_empty()).then_some(0)))
    };
    let positions = |axis: usize| {
        grid.parts.iter().zip(&keys).map(|(part, keys)| position(axis, part, &keys[axis])).collect::<Checked<Vec<_>>>()
    };
    let positions = [positions(0)?, positions(1)?];
    if left.len() > usize::from(open_side.is_some()) {
        let table = tables.iter().max_by_key(|table| table.rows.len() * table.columns.len()).unwrap_or(&tables[0]);
        let needed = if open_side.is_some() { &left[..1] } else { &left[..] };
        let needed = if needed.len() == 2 { &[0, 1] } else { needed };
        let example: Vec<&str> =
            needed.iter().filter_map(|&axis| Some(headings(table, axis).first()?.key.as_str())).collect();
        let cause = format!(
            "the table in `cell` has {} × {} figures, which is more than the grid has room for",
            table.rows.len(),
            table.columns.len()
        );
        return grid.place.fault(cause).refuse(format!("choose by their keys, as in `pick: {}`", example.join("/")));
    }
    let reading = |axis: usize| match side_with(axis) {
        Some(side) => Ok(Reading::Variable(side)),
        None if left.contains(&axis) => merged(grid, tables, axis),
        None => Ok(Reading::One(positions[axis].clone())),
    };
    Ok([reading(0)?, reading(1)?])
}
