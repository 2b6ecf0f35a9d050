//! Merges the rows, or the columns, of all inner tables into one list, for the axis of a grid that has no variable.

use std::collections::{HashMap, HashSet};

use super::axis::Axis;
use crate::engine::fault::{Checked, Place};
use crate::engine::input::settings::check_size;
use crate::engine::table::{Heading, Member, Table, common_heading, marks_of_all, matched_lines};

/// These are all rows, or all columns, of a grid's inner tables. Those that stand for the same thing count once.
pub(super) struct MergedLines {
    pub headings: Vec<Heading>,
    /// `positions[table][heading]` is where an inner table has that heading, if it has it.
    pub positions: Vec<Vec<Option<usize>>>,
}

/// Appends `~2`, `~3` and so on to the keys that several of the `headings` have.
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
        heading.key = format!("{}~{count}", heading.key);
        heading.shifts = true;
    }
}

/// Merges the lines on one axis of the `tables`. `place` is that of the grid.
pub(super) fn merge(tables: &[Table], axis: Axis, place: &Place) -> Checked<MergedLines> {
    let by_table: Vec<&[Heading]> = tables.iter().map(|table| axis.headings(table)).collect();
    let lines = matched_lines(&by_table);
    check_size(place, (lines.len(), tables.len()))?;
    let shared_marks = marks_of_all(by_table.iter().copied().flatten());
    let mut lines_by_subject: HashMap<Option<&String>, usize> = HashMap::new();
    for line in &lines {
        let first = &by_table[line[0].table][line[0].position];
        *lines_by_subject.entry(first.subject.as_ref()).or_default() += 1;
    }
    let mut headings = Vec::new();
    let mut positions = vec![vec![None; lines.len()]; tables.len()];
    for (at, line) in lines.iter().enumerate() {
        for &Member { table, position } in line {
            positions[table][at] = Some(position);
        }
        let members: Vec<&Heading> = line.iter().map(|member| &by_table[member.table][member.position]).collect();
        let mut heading = common_heading(&members, &shared_marks);
        // A unit whose key changes with its state goes by its id, unless another line is about it too.
        let has_one_key = members.iter().all(|member| member.key == heading.key);
        if let Some(subject) = &heading.subject
            && !has_one_key
            && lines_by_subject[&Some(subject)] == 1
        {
            heading.key = subject.clone();
        }
        headings.push(heading);
    }
    number_repeated_keys(&mut headings);
    Ok(MergedLines { headings, positions })
}
