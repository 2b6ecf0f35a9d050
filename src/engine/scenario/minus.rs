//! `minus`: a table less the same table with some keys changed.

use super::catalog::KIND;
use super::compute::{Batch, Demand};
use super::grid;
use super::minus_words::describe;
use super::recipe::{Origin, Recipe};
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::figure::{Precision, difference};
use crate::engine::input::expand::Scope;
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::{Entry, Fields, Node, keys};
use crate::engine::table::{Heading, Table, paired_by};

pub(super) struct Minus {
    pub other: Recipe,
    place: Place,
}

/// The changes to a grid. Those of a `cell` that names no kind, and keys that only a cell can take, go into its cell.
fn changes_of_grid(table: Fields<'_>, changes: Fields<'_>, scope: &Scope) -> Checked<Node> {
    let own_keys: Vec<&str> = keys::names(grid::LISTING.keys).chain(Recipe::style_keys()).collect();
    let (mut own, mut of_cell): (Vec<Entry>, Vec<Entry>) =
        changes.entries.iter().cloned().partition(|change| change.is_any(&own_keys));
    let mut cell = scope.unfold(grid::CELL.needed_node(table)?)?;
    if let Some(changed) = grid::CELL.node(changes) {
        let changed = scope.unfold(changed)?;
        match KIND.node(changed.fields()?) {
            Some(_) => cell = changed,
            None => of_cell.extend_from_slice(changed.fields()?.entries),
        }
    }
    own.retain(|change| !change.is(grid::CELL.name));
    own.push(Entry::new(grid::CELL.name, cell.place.clone(), cell.fields()?.changed(&of_cell)));
    scope.fill_except(&Node::of_entries(own, changes.place.clone()), &grid::READ_LATER)
}

/// For each of one's `own` headings, the position of the other table's: by what they stand for if both tables have
/// the same, else by key if they have the same keys, else in order.
fn matching(own: &[Heading], others: &[Heading]) -> Vec<usize> {
    (paired_by(Heading::stands_for, own, others))
        .or_else(|| paired_by(|heading| &heading.key, own, others))
        .unwrap_or_else(|| (0..own.len()).collect())
}

impl Minus {
    pub fn check(changes: &Node, request: &Request<'_>, scope: &Scope) -> Checked<Self> {
        let (table, unfolded, for_showing) = (request.table, scope.unfold(changes)?, Recipe::keys_for_showing());
        let fields = unfolded.fields()?;
        if fields.entries.is_empty() {
            return changes
                .fault("`minus` changes nothing")
                .refuse("name a key to change, as in `minus: {rules: old}`");
        }
        if let Some(idle) = fields.entries.iter().find(|change| change.is_any(&for_showing)) {
            let fault = idle.place.fault(format!("`{}` does not change what is subtracted", idle.name));
            return fault.refuse("put it on the table, beside `minus`");
        }
        let filled =
            if grid::is_named_by(table) { changes_of_grid(table, fields, scope) } else { scope.fill(unfolded) }?;
        let other = table.without(&for_showing).fields()?.changed(filled.fields()?.entries).at(changes.place.clone());
        // A setting that is idle on one side may be just what the other is compared with.
        let remarks = Remarks::default();
        let other =
            Recipe::check_baseline(&Request { table: other.fields()?, remarks: &remarks, ..*request }, scope, &[])?;
        request.remarks.merge(vec![(remarks, String::new()), Default::default()]);
        Ok(Self { other, place: changes.place.clone() })
    }

    /// Both tables, with the other's rows and columns where its own are.
    fn sides(&self, origin: &Origin, batch: &Batch<'_>, demand: Demand) -> Checked<[Table; 2]> {
        let (own, other) = (origin.assemble(batch, demand)?, self.other.assemble(batch, demand)?);
        let shape = |table: &Table| format!("{} × {}", table.rows.len(), table.columns.len());
        if shape(&own) != shape(&other) {
            let cause = format!("the table has {} cells, but with these changes it has {}", shape(&own), shape(&other));
            return self.place.fault(cause).refuse(match own.kind {
                "stack" => "add `show: cost`, which has no row for each unit",
                "grid" => "give both as many rows and columns, or put `minus` into the grid's `cell`",
                _ => "give both as many rows and columns",
            });
        }
        let (rows, columns) = (matching(&own.rows, &other.rows), matching(&own.columns, &other.columns));
        let other = other.sliced(&rows, &columns);
        let mut pairs = (0..own.rows.len()).flat_map(|row| own.cells.row(row).iter().zip(other.cells.row(row)));
        if pairs.any(|(own, other)| own.zip(*other).is_some_and(|(own, other)| own.percent != other.percent)) {
            return self.place.fault("this subtracts a quantity and a chance").refuse("let both tables show the same");
        }
        Ok([own, other])
    }

    pub fn subtract_from(&self, origin: &Origin, batch: &Batch<'_>, demand: Demand) -> Checked<Table> {
        let keeps_fractions = demand.exact || demand.fine;
        let subtract = |[own, other]: &[Table; 2], demand: Demand| {
            let precision = match demand {
                Demand { exact: true, .. } => Precision::Exact,
                Demand { fine: true, .. } => Precision::Fine,
                _ => Precision::Usual,
            };
            difference(&own.cells, &other.cells, precision, keeps_fractions)
        };
        let sides = self.sides(origin, batch, demand)?;
        let (mut cells, mut is_certain) = subtract(&sides, demand);
        for closer in [Demand { fine: true, ..demand }, Demand { exact: true, ..demand }] {
            if !is_certain {
                let mut calculations = Vec::new();
                origin.calculations(closer, &mut calculations);
                self.other.calculations(closer, &mut calculations);
                (cells, is_certain) = subtract(&self.sides(origin, &batch.again(calculations), closer)?, closer);
            }
        }
        let [own, other] = sides;
        Ok(describe(own, &other, cells))
    }
}
