//! Decides which rows and columns of its inner tables a grid reads.

use super::axis::{Axis, PerAxis};
use super::layout::{GridLayout, Part};
use super::merge::{MergedLines, merge};
use crate::engine::fault::{Checked, all};
use crate::engine::input::syntax::Node;
use crate::engine::scenario::shaping::line_named;
use crate::engine::table::Table;

/// This says where the rows of the inner tables, or their columns, go in the grid.
pub(super) enum Placement {
    /// They are the values of the shared variable on this axis of the grid.
    Variable(Axis),
    /// They all stand on the axis of the grid that has no variable.
    Merged(MergedLines),
    /// Each part reads one of them, at this position: the one that is picked, or the only one.
    Single(Vec<Option<usize>>),
}

/// These are the keys of the inner row and column that the `pick` of one part names.
type PickedKeys = PerAxis<Option<Node>>;

/// Returns the inner axes that no variable takes, and that `pick` may thus choose from. The likelier one comes first.
fn free_axes(grid: &GridLayout, has_several_lines: PerAxis<bool>) -> Vec<Axis> {
    let mut free: Vec<Axis> = Axis::BOTH.into_iter().filter(|&axis| grid.axis_sharing(axis).is_none()).collect();
    free.sort_by_key(|&axis| (!has_several_lines[axis], Some(axis) == grid.open_axis()));
    free
}

/// Reads a part's `pick`, which is a key on one of the `free` axes or `ROW/COLUMN`.
fn picked_keys(part: &Part, tables: &[Table], free: &[Axis]) -> Checked<PickedKeys> {
    let mut keys = PickedKeys::default();
    let Some(pick) = &part.pick else { return Ok(keys) };
    let table = &tables[part.table];
    let axis_with_key = free.iter().find(|axis| line_named(pick, axis.headings(table), "").is_ok());
    match (axis_with_key, pick.text()?.split_once('/')) {
        (Some(&axis), _) => keys[axis] = Some(pick.clone()),
        (None, Some((row, column))) => keys = PerAxis { rows: Some(pick.part(row)), columns: Some(pick.part(column)) },
        // The key is refused when it is looked up on the likelier axis.
        (None, None) => keys[free[0]] = Some(pick.clone()),
    }
    Ok(keys)
}

/// Returns, for each part, the position on this inner `axis` that its key names, or else the first if there is one.
fn picked_positions(
    grid: &GridLayout,
    tables: &[Table],
    keys: &[PickedKeys],
    axis: Axis,
) -> Checked<Vec<Option<usize>>> {
    let mut positions = Vec::with_capacity(keys.len());
    for (part, keys) in grid.parts.iter().zip(keys) {
        let headings = axis.headings(&tables[part.table]);
        positions.push(match &keys[axis] {
            Some(key) => Some(line_named(key, headings, axis.noun()).map_err(|error| error.under(&part.values))?),
            None if headings.is_empty() => None,
            None => Some(0),
        });
    }
    Ok(positions)
}

/// Refuses if the grid has no room for the `unpicked` inner axes, whose lines it would all have to show.
fn check_room(grid: &GridLayout, tables: &[Table], unpicked: &[Axis]) -> Checked<()> {
    let has_open_axis = grid.open_axis().is_some();
    let axes_to_pick: &[Axis] = match unpicked {
        [] => return Ok(()),
        [_] if has_open_axis => return Ok(()),
        [_, _] if !has_open_axis => &Axis::BOTH,
        _ => &unpicked[..1],
    };
    let largest = tables.iter().max_by_key(|table| table.rows.len() * table.columns.len()).unwrap_or(&tables[0]);
    let first_headings = axes_to_pick.iter().filter_map(|axis| axis.headings(largest).first());
    let example: Vec<&str> = first_headings.map(|heading| heading.key.as_str()).collect();
    let cause = format!(
        "the table in `cell` has {} × {} figures, which is more than the grid has room for",
        largest.rows.len(),
        largest.columns.len()
    );
    grid.place.fault(cause).refuse(format!("choose by their keys, as in `pick: {}`", example.join("/")))
}

/// Returns where the rows and the columns of the inner `tables` go in the grid.
pub(super) fn placements(grid: &GridLayout, tables: &[Table]) -> Checked<PerAxis<Placement>> {
    let has_several_lines = PerAxis::from_fn(|axis| tables.iter().any(|table| axis.headings(table).len() > 1));
    let free = free_axes(grid, has_several_lines);
    let keys = all(grid.parts.iter().map(|part| picked_keys(part, tables, &free)))?;
    let mut positions = PerAxis::try_from_fn(|axis| picked_positions(grid, tables, &keys, axis))?;

    let is_picked = PerAxis::from_fn(|axis| keys.iter().all(|keys| keys[axis].is_some()));
    let unpicked: Vec<Axis> = free.into_iter().filter(|&axis| has_several_lines[axis] && !is_picked[axis]).collect();
    check_room(grid, tables, &unpicked)?;

    PerAxis::try_from_fn(|axis| match grid.axis_sharing(axis) {
        Some(grid_axis) => Ok(Placement::Variable(grid_axis)),
        None if unpicked.contains(&axis) => merge(tables, axis, &grid.place).map(Placement::Merged),
        None => Ok(Placement::Single(std::mem::take(&mut positions[axis]))),
    })
}
