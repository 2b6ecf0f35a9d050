//! `grid`: any setting as an axis. Each cell is a figure of another table.

mod join;
mod notes;
mod pick;
mod sharing;

use std::collections::HashMap;

use super::catalog::{KIND, Listing};
use super::compute::{Batch, Demand};
use super::expansion::{expand, is_used, refuse_unused};
use super::recipe::Recipe;
use super::shaping::MINUS;
use super::variables::Glossary;
use crate::engine::fault::{Checked, Place, Remarks, Together, all};
use crate::engine::input::expand::{Scope, Variable, axis_title};
use crate::engine::input::settings::{Request, check_size};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, TEXT};
use crate::engine::input::syntax::{Entry, Fields, Node, fold};
use crate::engine::limits::EXPANSIONS;
use crate::engine::table::{Heading, Table, Text};

pub(super) const LISTING: Listing = Listing {
    name: "grid",
    about: "Any setting as an axis: each cell is a figure of another table",
    keys: &[&ROWS, &COLUMNS, &CELL, &PICK, &ROW_TITLE, &COLUMN_TITLE],
    kind: None,
};

const VARIABLE: InContext = InContext(|| Shape::Named("variables"));
const ROWS: Key<InContext> = Key::optional("rows", VARIABLE, "A variable, with a value for each row");
const COLUMNS: Key<InContext> = Key::optional("columns", VARIABLE, "A variable, with a value for each column");
pub(super) const CELL: Key<InContext> = Key::required(
    "cell",
    InContext(|| Shape::Named("table")),
    "The table that gives a cell, or a row or column of them",
);
const PICK: Key<InContext> =
    Key::optional("pick", InContext(|| Shape::Word), "ROW/COLUMN of that table, or the one key that is left to choose");
const ROW_TITLE: Key<Custom<Text>> = Key::optional("row_title", TEXT, "The name of the rows");
const COLUMN_TITLE: Key<Custom<Text>> = Key::optional("column_title", TEXT, "The name of the columns");
/// The keys whose variables are filled in when the grid's own are known.
pub(super) const READ_LATER: [&str; 6] = ["each", "minus", ROWS.name, COLUMNS.name, CELL.name, PICK.name];

pub(super) fn is_named_by(table: Fields<'_>) -> bool {
    KIND.node(table).and_then(Node::as_word).is_some_and(|kind| fold(kind) == LISTING.name)
}

/// Rows or columns that a variable gives.
struct Line {
    name: String,
    headings: Vec<Heading>,
    /// The inner tables' rows (0) or columns (1), if each of those tables has all of its values at once.
    inner_axis: Option<usize>,
}

/// One combination of the values that the inner tables do not have at once.
struct Part {
    /// A position in [`Grid::tables`].
    table: usize,
    pick: Option<Node>,
    /// For messages.
    values: String,
}

pub(super) struct Grid {
    /// No two are alike.
    pub tables: Vec<Recipe>,
    /// Of the rows and the columns.
    lines: [Option<Line>; 2],
    titles: [Option<Text>; 2],
    /// Row by row.
    parts: Vec<Part>,
    /// The name and the place of a variable that has no bearing on any figure.
    unused: Option<(String, Place)>,
    place: Place,
}

fn read_variable(node: &Node, scope: &Scope, glossary: &Glossary, request: &Request<'_>) -> Checked<Variable> {
    let unfolded = scope.unfold(node)?;
    match unfolded.fields().map(|fields| fields.entries) {
        Ok([only]) => Variable::read(only, scope, &|units| glossary.units(units, request)),
        _ => node
            .fault("an axis of a grid is one variable with its values")
            .refuse("write it as in `{hp: 10..100 step 10}`"),
    }
}

/// With the grid's way of printing figures, unless it has its own.
fn read_cell(table: Fields<'_>, scope: &Scope) -> Checked<Node> {
    let cell = scope.unfold(CELL.needed_node(table)?)?;
    let style_keys = Recipe::style_keys();
    let handed_down: Vec<Entry> = table.entries.iter().filter(|entry| entry.is_any(&style_keys)).cloned().collect();
    Ok(Fields { place: &cell.place, entries: &handed_down }.changed(cell.fields()?.entries))
}

fn check_cell(cell: &Node, scope: &Scope, request: &Request<'_>) -> Checked<Recipe> {
    Recipe::check(&Request { table: Recipe::fill(cell, scope)?.fields()?, ..*request }, scope, &[])
}

/// A scope for each combination, row by row.
fn combine<'v>(variables: impl Iterator<Item = &'v Variable>, outer: &Scope, place: &Place) -> Checked<Vec<Scope>> {
    let mut scopes = vec![outer.clone()];
    for variable in variables {
        let count = scopes.len() * variable.values.len();
        if count > EXPANSIONS {
            let fault = place.fault(format!("this gives {count} tables, which is past the limit of {EXPANSIONS}"));
            return fault.refuse("use fewer values, or leave one axis to the table in `cell`");
        }
        scopes = scopes.iter().flat_map(|scope| variable.scopes(scope)).collect();
    }
    Ok(scopes)
}

/// The parts, and the first scope for each different inner table.
fn parts(scopes: &[Scope], cell: &Node, pick: Option<&Node>) -> Checked<(Vec<Part>, Vec<Scope>)> {
    let (mut known, mut different) = (HashMap::new(), Vec::new());
    let part = |scope: &Scope| {
        // Where `pick` has the variables, many parts may read one table.
        let mut fingerprint = String::new();
        match pick {
            Some(_) => scope.fill_known(cell)?.0.fingerprint(&mut fingerprint),
            None => fingerprint = scope.values(),
        }
        let table = *known.entry(fingerprint).or_insert(different.len());
        if table == different.len() {
            different.push(scope.clone());
        }
        let pick = pick.map(|pick| scope.fill_keys(pick, str::to_owned)).transpose();
        Ok(Part { table, pick: pick.map_err(|error| error.under(&scope.values()))?, values: scope.values() })
    };
    Ok((scopes.iter().map(part).collect::<Checked<_>>()?, different))
}

impl Grid {
    pub fn check(request: &Request<'_>, outer: &Scope) -> Checked<Self> {
        let (table, place) = (request.table, request.table.place);
        let cell = read_cell(table, outer)?;
        let glossary = Glossary::new(request, outer, Some(cell.fields()?));
        let scope = &glossary.naming(outer);
        let variable = |key: Key<InContext>| {
            key.node(table).map(|node| read_variable(node, scope, &glossary, request)).transpose()
        };
        let (rows, columns, row_title, column_title) =
            (variable(ROWS), variable(COLUMNS), ROW_TITLE.given(table), COLUMN_TITLE.given(table)).together()?;
        match (&rows, &columns) {
            (None, None) => {
                return place
                    .fault("a grid needs `rows` or `columns`")
                    .refuse("add, say, `rows: {hp: 10..100 step 10}`");
            }
            (Some(rows), Some(columns)) if rows.name == columns.name => {
                let fault = columns.place.fault(format!("the rows' variable is `{}` too", rows.name));
                return fault.refuse("give each its own name");
            }
            (Some(rows), Some(columns)) => check_size(place, (rows.values.len(), columns.values.len()))?,
            _ => {}
        }
        let (variables, pick) = ([rows, columns], PICK.node(table));
        let (shared_cell, inner_axes) = sharing::share(&variables, &cell, pick, scope, request)?;

        let apart =
            || variables.iter().zip(inner_axes).filter(|(_, axis)| axis.is_none()).filter_map(|(own, _)| own.as_ref());
        let scopes = combine(apart(), scope, place)?;
        let (parts, different) = parts(&scopes, &shared_cell, pick)?;
        let check =
            |scope: &Scope, remarks: &Remarks| check_cell(&shared_cell, scope, &Request { remarks, ..*request });
        let tables = expand(&different, place, request.remarks, check, Recipe::load)?;
        let figures = Node::list([Some(&cell), pick, MINUS.node(table)].into_iter().flatten().cloned());
        let unused = apart().find(|own| !is_used(&own.name, &figures, &scopes));
        let unused = unused.map(|own| (own.name.clone(), own.place.clone()));

        let line = |side: usize| -> Checked<Option<Line>> {
            let Some(own) = &variables[side] else { return Ok(None) };
            let headings = all(own.values.iter().map(|value| scope.with(&own.name, value.clone()).heading(value)))?;
            Ok(Some(Line { name: own.name.clone(), headings, inner_axis: inner_axes[side] }))
        };
        Ok(Self {
            tables,
            lines: [line(0)?, line(1)?],
            titles: [row_title, column_title],
            parts,
            unused,
            place: place.clone(),
        })
    }

    /// A variable that changes nothing would put the same figures under different headings.
    pub fn refuse_unused_variable(&self) -> Checked<()> {
        self.unused.as_ref().map_or(Ok(()), |(name, place)| refuse_unused(name, place))
    }

    /// Its `table` as it is written, with the values of all other variables filled in.
    pub fn with_only_its_own_variables(&self, table: &Node, scope: &Scope) -> Checked<Node> {
        let names: Vec<String> = self.lines.iter().flatten().map(|line| line.name.clone()).collect();
        let (fields, axes) = (table.fields()?, [ROWS.name, COLUMNS.name]);
        let (rest, _) = scope.hiding(&names).fill_known(&fields.without(&axes))?;
        let axes = fields.entries.iter().filter(|entry| entry.is_any(&axes)).cloned().collect();
        let (axes, _) = scope.fill_known(&Node::of_entries(axes, table.place.clone()))?;
        let in_order = fields.changed(rest.fields()?.entries);
        Ok(in_order.fields()?.changed(axes.fields()?.entries))
    }

    /// For the axis on this `side`, of which the inner tables say `inner`.
    fn title(&self, side: usize, inner: Text) -> Text {
        let of_variable = self.lines[side].as_ref().filter(|line| line.inner_axis.is_none());
        (self.titles[side].clone()).or_else(|| of_variable.map(|line| axis_title(&line.name))).unwrap_or(inner)
    }

    pub fn assemble(&self, batch: &Batch<'_>, demand: Demand) -> Checked<Table> {
        join::join(self, &all(self.tables.iter().map(|table| table.assemble(batch, demand)))?)
    }
}
