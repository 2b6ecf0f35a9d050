//! Which rows and columns of its inner tables a grid reads.

use std::collections::{HashMap, HashSet};

use super::{Grid, Part};
use crate::engine::fault::{Checked, all};
use crate::engine::input::settings::check_size;
use crate::engine::input::syntax::Node;
use crate::engine::scenario::shaping::line_named;
use crate::engine::table::{Heading, Member, Table, common_heading, marks_of_all, matched_lines};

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

/// Gives the keys that several of the `headings` have `~2`, `~3` and so on.
fn number_repeated_keys(headings: &mut [Heading]) {
    let mut taken: HashSet<String> = headings.iter().map(|heading| heading.key.clone()).collect();
    let mut seen: HashMap<String, usize> = HashMap::new();
    for heading in headings {
        let count = seen.entry(heading.key.clone()).or_default();
        *count += 1;
        if *count == 1 {
            continue;
        }
        while !taken.insert(format!("{}~{count}", heading.key)) {
            *count += 1;
        }
        (heading.key, heading.shifts) = (format!("{}~{count}", heading.key), true);
    }
}

/// All rows, or all columns, of the inner tables, matched by what they stand for.
fn merged(grid: &Grid, tables: &[Table], axis: usize) -> Checked<Reading> {
    let by_table: Vec<&[Heading]> = tables.iter().map(|table| headings(table, axis)).collect();
    let lines = matched_lines(&by_table);
    check_size(&grid.place, (lines.len(), tables.len()))?;
    let stated = marks_of_all(by_table.iter().copied().flatten());
    let mut lines_by_subject: HashMap<Option<&String>, usize> = HashMap::new();
    for line in &lines {
        *lines_by_subject.entry(by_table[line[0].table][line[0].position].subject.as_ref()).or_default() += 1;
    }
    let (mut merged, mut places) = (Vec::new(), vec![vec![None; lines.len()]; tables.len()]);
    for (at, line) in lines.iter().enumerate() {
        line.iter().for_each(|member| places[member.table][at] = Some(member.position));
        let members: Vec<&Heading> =
            line.iter().map(|&Member { table, position }| &by_table[table][position]).collect();
        let mut heading = common_heading(&members, &stated);
        // A unit whose key changes with its state goes by its id, unless another line is about it too.
        let has_one_key = members.iter().all(|member| member.key == heading.key);
        if let Some(subject) = heading.subject.as_ref().filter(|id| !has_one_key && lines_by_subject[&Some(*id)] == 1) {
            heading.key = subject.clone();
        }
        merged.push(heading);
    }
    number_repeated_keys(&mut merged);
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
