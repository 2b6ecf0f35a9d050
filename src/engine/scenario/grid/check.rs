//! Checks the keys of a grid, and its inner table for each combination of its variables.

use std::collections::HashMap;

use super::axis::{Axis, PerAxis};
use super::keys::{CELL, COLUMN_TITLE, COLUMNS, PICK, ROW_TITLE, ROWS};
use super::layout::{AxisVariable, GridLayout, Part, UnusedVariable};
use super::sharing::{SharedCell, combine, share};
use crate::engine::fault::{Checked, Place, Remarks, Together, all};
use crate::engine::input::expand::{Scope, Variable};
use crate::engine::input::settings::{Request, check_size};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Fields, Node};
use crate::engine::scenario::expansion::{check_all, is_used};
use crate::engine::scenario::shaping::MINUS;
use crate::engine::scenario::spec::{Grid, TableSpec};
use crate::engine::scenario::table_keys::style_key_names;
use crate::engine::scenario::variables::RulesetLookup;

/// This function checks a grid's `cell` in one scope. The caller supplies it, since a cell may be a grid again.
type CheckCell = fn(&Node, &Scope, &Request<'_>) -> Checked<TableSpec>;

/// This lists the parts of a grid together with the inner tables that have to be checked for them.
struct PartList {
    parts: Vec<Part>,
    /// This has the first scope that gives each distinct inner table.
    table_scopes: Vec<Scope>,
}

/// Returns the grid's `cell`. It takes over the grid's way of printing figures, unless it has its own.
fn read_cell(table: Fields<'_>, scope: &Scope) -> Checked<Node> {
    let cell = scope.resolve(CELL.needed_node(table)?)?;
    let style_keys = style_key_names();
    let inherited: Vec<Entry> = table.entries.iter().filter(|entry| entry.is_any(&style_keys)).cloned().collect();
    Ok(Fields { place: &cell.place, entries: &inherited }.changed(cell.fields()?.entries))
}

/// Reads the variable under `key`, which is `rows` or `columns`, if the grid has that key.
fn read_variable(
    key: Key<InContext>,
    request: &Request<'_>,
    scope: &Scope,
    lookup: &RulesetLookup,
) -> Checked<Option<Variable>> {
    let Some(node) = key.node(request.table) else { return Ok(None) };
    match scope.resolve(node)?.fields().map(|fields| fields.entries) {
        Ok([only]) => Variable::read(only, scope, &|units| lookup.select_units(units, request)).map(Some),
        _ => node
            .fault("an axis of a grid is one variable with its values")
            .refuse("write it as in `{hp: 10..100 step 10}`"),
    }
}

/// Refuses a grid without a variable, with two of the same name, or with too many cells.
fn check_variables(variables: &PerAxis<Option<Variable>>, place: &Place) -> Checked<()> {
    match (&variables.rows, &variables.columns) {
        (None, None) => {
            place.fault("a grid needs `rows` or `columns`").refuse("add, say, `rows: {hp: 10..100 step 10}`")
        }
        (Some(rows), Some(columns)) if rows.name == columns.name => {
            let fault = columns.place.fault(format!("the rows' variable is `{}` too", rows.name));
            fault.refuse("give each its own name")
        }
        (Some(rows), Some(columns)) => check_size(place, (rows.values.len(), columns.values.len())),
        _ => Ok(()),
    }
}

/// Returns the keys whose numbers are the rows and the columns of the inner table in this `scope`.
fn axis_keys(
    cell: &Node,
    scope: &Scope,
    request: &Request<'_>,
    check_cell: CheckCell,
) -> PerAxis<Option<&'static str>> {
    // This is only a sample. Its faults are reported when all cells are checked.
    let sample = check_cell(cell, scope, &Request { remarks: &Remarks::default(), ..*request });
    let [rows, columns] = sample.map(|spec| spec.axis_keys()).unwrap_or_default();
    PerAxis { rows, columns }
}

/// Makes a part for each of the `scopes`.
fn list_parts(scopes: &[Scope], cell: &Node, pick: Option<&Node>) -> Checked<PartList> {
    let mut list = PartList { parts: Vec::new(), table_scopes: Vec::new() };
    let mut table_by_fingerprint = HashMap::new();
    for scope in scopes {
        let values = scope.values();
        // Where `pick` has the variables, many parts may read one table.
        let mut fingerprint = String::new();
        match pick {
            Some(_) => scope.fill_known(cell)?.node.fingerprint(&mut fingerprint),
            None => fingerprint.clone_from(&values),
        }
        let table = *table_by_fingerprint.entry(fingerprint).or_insert(list.table_scopes.len());
        if table == list.table_scopes.len() {
            list.table_scopes.push(scope.clone());
        }
        let pick = pick.map(|pick| scope.fill_keys(pick, str::to_owned)).transpose();
        let pick = pick.map_err(|error| error.under(&values))?;
        list.parts.push(Part { table, pick, values });
    }
    Ok(list)
}

/// Returns the first of the `variables` that neither the `cell` nor the `pick` or `minus` of the `grid` uses.
fn find_unused(variables: &[&Variable], grid: Fields<'_>, cell: &Node, scopes: &[Scope]) -> Option<UnusedVariable> {
    let users = Node::list([Some(cell), PICK.node(grid), MINUS.node(grid)].into_iter().flatten().cloned());
    let unused = variables.iter().find(|variable| !is_used(&variable.name, &users, scopes))?;
    Some(UnusedVariable { name: unused.name.clone(), place: unused.place.clone() })
}

/// Makes a heading for each value of a variable.
fn with_headings(variable: &Variable, inner_axis: Option<Axis>, scope: &Scope) -> Checked<AxisVariable> {
    let headings = all(variable.values.iter().map(|value| scope.with(&variable.name, value.clone()).heading(value)))?;
    Ok(AxisVariable { name: variable.name.clone(), headings, inner_axis })
}

/// Checks the grid in `request.table`.
pub(in crate::engine::scenario) fn check(request: &Request<'_>, outer: &Scope, check_cell: CheckCell) -> Checked<Grid> {
    let table = request.table;
    let cell = read_cell(table, outer)?;
    let lookup = RulesetLookup::new(request, outer, Some(cell.fields()?));
    let scope = &lookup.attach_to(outer);
    let (rows, columns, row_title, column_title) = (
        read_variable(ROWS, request, scope, &lookup),
        read_variable(COLUMNS, request, scope, &lookup),
        ROW_TITLE.given(table),
        COLUMN_TITLE.given(table),
    )
        .together()?;
    let variables = PerAxis { rows, columns };
    check_variables(&variables, table.place)?;

    let pick = PICK.node(table);
    let SharedCell { cell: shared_cell, inner_axes } =
        share(&variables, &cell, pick, scope, |scope| axis_keys(&cell, scope, request, check_cell))?;
    let separate_axes = Axis::BOTH.into_iter().filter(|&axis| inner_axes[axis].is_none());
    let separate: Vec<&Variable> = separate_axes.filter_map(|axis| variables[axis].as_ref()).collect();
    let scopes = combine(separate.iter().copied(), scope, table.place)?;

    let PartList { parts, table_scopes } = list_parts(&scopes, &shared_cell, pick)?;
    let check = |scope: &Scope, remarks: &Remarks| check_cell(&shared_cell, scope, &Request { remarks, ..*request });
    let tables = check_all(&table_scopes, table.place, request.remarks, check, TableSpec::workload)?;
    let unused = find_unused(&separate, table, &cell, &scopes);

    let variables = PerAxis::try_from_fn(|axis| {
        variables[axis].as_ref().map(|variable| with_headings(variable, inner_axes[axis], scope)).transpose()
    })?;
    let titles = PerAxis { rows: row_title, columns: column_title };
    Ok(Grid { tables, layout: GridLayout { variables, titles, parts, unused, place: table.place.clone() } })
}
