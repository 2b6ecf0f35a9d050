//! Lines up a baseline with the table that it is subtracted from.

use std::collections::HashMap;

use crate::engine::fault::{Checked, Place};
use crate::engine::figure::Cells;
use crate::engine::table::{Details, Heading, Table, Text, paired_by, word};

/// This says what becomes of two tables that do not have the same rows, or the same columns.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mismatch {
    /// They are paired in order, and refused unless both have as many.
    Refuse,
    /// They are paired in order if both have as many. Otherwise those that only one has are marked.
    Mark,
    /// The same, but a unit is never paired with another, since only the ruleset differs.
    MarkUnits,
}

/// These are the two tables of a subtraction. The baseline has its rows and columns where the other table's are.
pub(crate) struct Operands {
    pub own: Table,
    pub baseline: Table,
}

/// A line is one row or column of a difference, with its position in each of the two tables that has it.
#[derive(Clone, Copy)]
struct Line {
    own: Option<usize>,
    baseline: Option<usize>,
}

/// Returns a line for each of the `own` headings, and then for each of the `others` whose key is not among them.
fn lines_by_key(own: &[Heading], others: &[Heading]) -> Vec<Line> {
    let mut unpaired: HashMap<&str, usize> = others.iter().map(|heading| heading.key.as_str()).zip(0..).collect();
    let mut lines = Vec::new();
    for (position, heading) in own.iter().enumerate() {
        lines.push(Line { own: Some(position), baseline: unpaired.remove(heading.key.as_str()) });
    }
    let only_in_baseline = (0..others.len()).filter(|&position| unpaired.contains_key(others[position].key.as_str()));
    lines.extend(only_in_baseline.map(|position| Line { own: None, baseline: Some(position) }));
    lines
}

/// Pairs the `own` headings with the `others`: by what they stand for if both tables have the same, else by key if they
/// have the same keys, and else as `mismatch` says. Returns `None` if they do not fit.
fn lines(own: &[Heading], others: &[Heading], mismatch: Mismatch) -> Option<Vec<Line>> {
    let are_units = own.iter().chain(others).all(|heading| heading.subject.is_some());
    let by_key_only = mismatch == Mismatch::MarkUnits && are_units;
    let in_order = || (own.len() == others.len() && !by_key_only).then(|| (0..own.len()).collect());
    let positions = (paired_by(Heading::stands_for, own, others))
        .or_else(|| paired_by(|heading| &heading.key, own, others))
        .or_else(in_order);
    if let Some(positions) = positions {
        let line = |(own, baseline)| Line { own: Some(own), baseline: Some(baseline) };
        return Some(positions.into_iter().enumerate().map(line).collect());
    }
    let lines = lines_by_key(own, others);
    let have_some_in_common = lines.len() < own.len() + others.len();
    (by_key_only || (mismatch != Mismatch::Refuse && have_some_in_common)).then_some(lines)
}

/// Returns the heading of a line that only one table has, with the word under `mark` beside it.
fn marked(heading: &Heading, mark: &'static str) -> Heading {
    let aside = Text::listed([word(mark)].into_iter().chain(heading.aside.clone()).collect());
    Heading { aside, is_unmatched: true, ..heading.clone() }
}

/// Returns the headings that the own table and the baseline have on these `lines`.
fn headings(lines: &[Line], own: &[Heading], others: &[Heading]) -> (Vec<Heading>, Vec<Heading>) {
    let for_both = |heading: Heading| (heading.clone(), heading);
    let pair = |line: &Line| match (line.own, line.baseline) {
        (Some(position), Some(other)) => Some((own[position].clone(), others[other].clone())),
        (Some(position), None) => Some(for_both(marked(&own[position], "note.added"))),
        (None, Some(other)) => Some(for_both(marked(&others[other], "note.removed"))),
        (None, None) => None,
    };
    lines.iter().filter_map(pair).unzip()
}

/// Returns whether one table has a chance where the other has a quantity.
fn mixes_units(own: &Table, baseline: &Table) -> bool {
    let mut pairs = (0..own.rows.len()).flat_map(|row| own.cells.row(row).iter().zip(baseline.cells.row(row)));
    pairs.any(|(own, other)| own.zip(*other).is_some_and(|(own, other)| own.percent != other.percent))
}

fn refuse_shapes<T>(own: &Table, baseline: &Table, mismatch: Mismatch, place: &Place) -> Checked<T> {
    let shape = |table: &Table| format!("{} × {}", table.rows.len(), table.columns.len());
    let cause = format!("the table has {} cells, but with these changes it has {}", shape(own), shape(baseline));
    place.fault(cause).refuse(match (own.kind, mismatch) {
        ("stack", _) => "add `show: cost`, which has no row for each unit",
        ("grid", _) => "give both as many rows and columns, or put `minus` into the grid's `cell`",
        (_, Mismatch::Refuse) => "give both as many rows and columns, or add `empty: unchanged` to mark the others",
        _ => "give both as many rows and columns, or some in common",
    })
}

/// Gives both tables the same rows and columns, and refuses a `baseline` that does not fit.
pub(crate) fn align(own: Table, baseline: Table, mismatch: Mismatch, place: &Place) -> Checked<Operands> {
    let rows = lines(&own.rows, &baseline.rows, mismatch);
    let columns = lines(&own.columns, &baseline.columns, mismatch);
    let (Some(rows), Some(columns)) = (rows, columns) else { return refuse_shapes(&own, &baseline, mismatch, place) };
    let (own_rows, baseline_rows) = headings(&rows, &own.rows, &baseline.rows);
    let (own_columns, baseline_columns) = headings(&columns, &own.columns, &baseline.columns);
    let cells_of = |table: &Table, position: fn(Line) -> Option<usize>| {
        let source = |row: usize, column: usize| Some((&table.cells, position(rows[row])?, position(columns[column])?));
        Cells::gathered(rows.len(), columns.len(), source)
    };
    let (own_cells, baseline_cells) = (cells_of(&own, |line| line.own), cells_of(&baseline, |line| line.baseline));
    let own = Table { rows: own_rows, columns: own_columns, cells: own_cells, details: Details::default(), ..own };
    let baseline = Table { rows: baseline_rows, columns: baseline_columns, cells: baseline_cells, ..baseline };
    if mixes_units(&own, &baseline) {
        return place.fault("this subtracts a quantity and a chance").refuse("let both tables show the same");
    }
    Ok(Operands { own, baseline })
}
