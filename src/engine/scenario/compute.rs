//! Computes checked tables. All that they are made of is computed in one batch, and then each is assembled.

use super::assemble::assemble;
use super::batch::{Batch, BatchRequest};
pub(crate) use super::batch::{Options, Progress};
use super::checked_table::CheckedTable;
use super::kind_table::Requirements;
use crate::engine::fault::{Checked, all};
use crate::engine::parallel;
use crate::engine::table::Table;

/// Computes the `tables`, and returns a result for each, so that a fault in one does not hide the others.
pub(crate) fn each(tables: &[&CheckedTable], options: Options<'_>) -> Vec<Checked<Table>> {
    let requirements = Requirements { exact: options.exact, fine: false, details: options.details };
    let requests = tables.iter().flat_map(|table| {
        let dependencies = table.spec.dependencies(requirements);
        dependencies.into_iter().map(|dependency| BatchRequest { dependency, table_id: &table.id })
    });
    let batch = Batch::run(requests, options);
    let finish = |table: &&CheckedTable| Ok(table.finish(assemble(&table.spec, &batch, requirements)?));
    if tables.len() > 16 { parallel::map(tables, finish) } else { tables.iter().map(finish).collect() }
}

/// Computes one table.
pub(crate) fn table(table: &CheckedTable, options: Options<'_>) -> Checked<Table> {
    each(&[table], options).remove(0)
}

/// Computes all `tables`, or returns the faults of all that fail.
pub(crate) fn tables(tables: &[CheckedTable], options: Options<'_>) -> Checked<Vec<Table>> {
    all(each(&Vec::from_iter(tables), options))
}
