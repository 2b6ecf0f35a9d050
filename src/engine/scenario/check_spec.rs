//! Checks the keys of a table into a [`TableSpec`], along with the tables in its `cell` and its `minus`.

use super::catalog::KindInfo;
use super::kind_table::KindTable;
use super::minus::Mismatch;
use super::shaping::{EMPTY, EmptyLines, MINUS, SHAPING_KEYS, Shaping, TOP};
use super::spec::{Minus, TableSource, TableSpec};
use super::table_keys::KIND;
use super::{grid, minus};
use crate::engine::fault::{Checked, Error, Remarks, Together};
use crate::engine::input::expand::Scope;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::syntax::keys::{self, Keys};
use crate::engine::input::syntax::{Fields, Node};

/// Fills in the variables of a table, but for the keys that are read with further variables.
pub(super) fn fill_table(table: &Node, scope: &Scope) -> Checked<Node> {
    let table = scope.resolve(table)?;
    let kind = KIND.node(table.fields()?).map(|kind| scope.fill(kind)).transpose()?;
    let only_kind = Node::map(kind.map(|kind| (KIND.name, kind)));
    let is_grid = grid::keys::is_grid(only_kind.fields()?);
    scope.fill_except(table, if is_grid { &grid::keys::FILLED_LATER } else { &["each", "minus"] })
}

/// Checks `request.table`, which comes from [`fill_table`]. `outer` are the keys that it takes for where it stands.
pub(super) fn check_spec(request: &Request<'_>, scope: &Scope, outer: Keys) -> Checked<TableSpec> {
    let spec = check_allowing_unused(request, scope, outer)?;
    if let TableSource::Grid(grid) = &spec.source {
        grid.layout.refuse_unused_variable()?;
    }
    Ok(spec)
}

/// Checks a table, but lets a grid have a variable that it does not use.
fn check_allowing_unused(request: &Request<'_>, scope: &Scope, outer: Keys) -> Checked<TableSpec> {
    let table = request.table;
    let info = KindInfo::read(request).map_err(|error| error.about(KIND.name))?;
    let known_keys = info.check_keys(table, outer);

    let is_shaped = needs_shaping(table, info);
    let without_top = is_shaped.then(|| table.without(&[TOP.name]));
    let for_kind = without_top.as_ref().map_or(Ok(table), Node::fields)?;
    let source = check_source(&Request { table: for_kind, ..*request }, scope, info);
    let source = source.map_err(|error| if known_keys.is_err() { error.without_missing_keys() } else { error });
    let shaping = is_shaped.then(|| Shaping::read(table)).transpose().map_err(|error| error.about("shaping"));
    let ((), source, shaping) = (known_keys, source, shaping).together().map_err(|error| error.about(info.name))?;

    let minus = MINUS.node(table).map(|changes| check_minus(changes, request, scope)).transpose()?;
    let spec = TableSpec { source, minus: minus.map(Box::new), shaping, values: scope.values() };
    if EMPTY.value(table)? == EmptyLines::Unchanged && !spec.is_difference() {
        let fault = EMPTY.needed_node(table)?.fault("this table is no difference, so nothing in it is `unchanged`");
        return fault.refuse("add what to compare it with, as in `minus: {ruleset: bts}`, or write `empty: drop`");
    }
    Ok(spec)
}

/// Returns whether the table has a shaping key that its kind does not handle itself. A kind that ranks its rows has a
/// `top` of its own, which does the same unless another shaping key comes before it.
fn needs_shaping(table: Fields<'_>, info: KindInfo) -> bool {
    let mut given = keys::names(SHAPING_KEYS).filter(|name| table.get(name).is_some());
    given.any(|name| keys::names(info.keys).all(|own| own != name))
}

fn check_source(request: &Request<'_>, scope: &Scope, info: KindInfo) -> Checked<TableSource> {
    Ok(match info.kind {
        Some(kind) => TableSource::One(KindTable::check(request, kind)?),
        None => TableSource::Grid(Box::new(grid::check(request, scope, check_cell)?)),
    })
}

/// Checks the `cell` of a grid for one combination of the grid's variables.
fn check_cell(cell: &Node, scope: &Scope, request: &Request<'_>) -> Checked<TableSpec> {
    let filled = fill_table(cell, scope)?;
    check_spec(&Request { table: filled.fields()?, ..*request }, scope, &[])
}

/// Checks the table that the `changes` under `minus` give. They may put a fixed value in the place of a grid's
/// variable.
fn check_minus(changes: &Node, request: &Request<'_>, scope: &Scope) -> Checked<Minus> {
    let node = minus::baseline_node(request.table, changes, scope)?;
    // A setting that has no effect on one side may be just what the other is compared with. So the baseline's remarks
    // are merged with an empty set, which keeps its warnings and drops its notes.
    let remarks = Remarks::default();
    let whole = &Request { table: node.fields()?, remarks: &remarks, ..*request };
    let mismatch = mismatch(request.table, scope.resolve(changes)?.fields()?)?;
    let mut baseline = check_allowing_unused(whole, scope, &[]);
    if baseline.is_err()
        && mismatch == Mismatch::MarkUnits
        && let Some(fewer) = minus::without_new_units(whole)
    {
        baseline = check_allowing_unused(&Request { table: fewer.fields()?, ..*whole }, scope, &[]);
    }
    request.remarks.merge(vec![(remarks, String::new()), Default::default()]);
    let tell_side = |error: Error| match mismatch {
        Mismatch::MarkUnits => error.under("`minus` has changed the ruleset"),
        _ => error,
    };
    Ok(Minus { baseline: baseline.map_err(tell_side)?, mismatch, place: changes.place.clone() })
}

/// Returns what becomes of the rows and columns that a `table` has and its baseline lacks, or the other way round.
fn mismatch(table: Fields<'_>, changes: Fields<'_>) -> Checked<Mismatch> {
    Ok(if changes.entries.iter().all(|change| change.is(RULESET.name)) {
        Mismatch::MarkUnits
    } else if EMPTY.value(table)? == EmptyLines::Unchanged {
        Mismatch::Mark
    } else {
        Mismatch::Refuse
    })
}
