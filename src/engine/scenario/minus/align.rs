//! Lines up a baseline with the table that it is subtracted from.

use crate::engine::fault::{Checked, Place};
use crate::engine::table::{Heading, Table, paired_by};

/// Returns the position in `others` for each of the `own` headings. They are matched by what they stand for if both
/// tables have the same, else by key if they have the same keys, else in order.
fn matching_positions(own: &[Heading], others: &[Heading]) -> Vec<usize> {
    (paired_by(Heading::stands_for, own, others))
        .or_else(|| paired_by(|heading| &heading.key, own, others))
        .unwrap_or_else(|| (0..own.len()).collect())
}

/// Returns whether one table has a chance where the other has a quantity.
fn mixes_units(own: &Table, baseline: &Table) -> bool {
    let mut pairs = (0..own.rows.len()).flat_map(|row| own.cells.row(row).iter().zip(baseline.cells.row(row)));
    pairs.any(|(own, other)| own.zip(*other).is_some_and(|(own, other)| own.percent != other.percent))
}

/// Returns the `baseline` with its rows and columns where those of `own` are, and refuses one that does not fit.
pub(crate) fn align(own: &Table, baseline: Table, place: &Place) -> Checked<Table> {
    let shape = |table: &Table| format!("{} × {}", table.rows.len(), table.columns.len());
    if shape(own) != shape(&baseline) {
        let cause = format!("the table has {} cells, but with these changes it has {}", shape(own), shape(&baseline));
        return place.fault(cause).refuse(match own.kind {
            "stack" => "add `show: cost`, which has no row for each unit",
            "grid" => "give both as many rows and columns, or put `minus` into the grid's `cell`",
            _ => "give both as many rows and columns",
        });
    }
    let rows = matching_positions(&own.rows, &baseline.rows);
    let columns = matching_positions(&own.columns, &baseline.columns);
    let baseline = baseline.sliced(&rows, &columns);
    if mixes_units(own, &baseline) {
        return place.fault("this subtracts a quantity and a chance").refuse("let both tables show the same");
    }
    Ok(baseline)
}
