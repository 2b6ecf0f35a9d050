//! Puts a table together from the computed tables of single kinds: it joins grids, subtracts and shapes.

use super::batch::{Batch, BatchRequest};
use super::kind_table::Requirements;
use super::minus::Operands;
use super::spec::{Minus, TableSource, TableSpec};
use super::{grid, minus};
use crate::engine::fault::{Checked, all};
use crate::engine::figure::{Precision, difference};
use crate::engine::table::Table;

/// Returns the table that `spec` describes. The `batch` must have all of its [`TableSpec::dependencies`].
pub(super) fn assemble(spec: &TableSpec, batch: &Batch<'_>, requirements: Requirements) -> Checked<Table> {
    let requirements = spec.inner_requirements(requirements);
    let table = match &spec.minus {
        Some(minus) => subtract(&spec.source, minus, batch, requirements),
        None => assemble_source(&spec.source, batch, requirements),
    };
    let shaped = match &spec.shaping {
        Some(shaping) => table.and_then(|table| shaping.apply(table)),
        None => table,
    };
    shaped.map_err(|error| error.under(&spec.values))
}

fn assemble_source(source: &TableSource, batch: &Batch<'_>, requirements: Requirements) -> Checked<Table> {
    match source {
        TableSource::One(table) => batch.take(table, requirements),
        TableSource::Grid(grid) => {
            let inner = all(grid.tables.iter().map(|spec| assemble(spec, batch, requirements.of_inner_tables())))?;
            grid::join(&grid.layout, &inner)
        }
    }
}

fn assemble_operands(
    source: &TableSource,
    minus: &Minus,
    batch: &Batch<'_>,
    requirements: Requirements,
) -> Checked<Operands> {
    let own = assemble_source(source, batch, requirements)?;
    let baseline = assemble(&minus.baseline, batch, requirements)?;
    minus::align(own, baseline, minus.mismatch, &minus.place)
}

/// Computes both tables of a subtraction again, with stricter `requirements` than the `batch` has met.
fn recompute_operands(
    source: &TableSource,
    minus: &Minus,
    batch: &Batch<'_>,
    requirements: Requirements,
) -> Checked<Operands> {
    let mut dependencies = Vec::new();
    source.add_dependencies(requirements, &mut dependencies);
    minus.baseline.add_dependencies(requirements, &mut dependencies);
    let requests = dependencies.into_iter().map(|dependency| BatchRequest { dependency, table_id: "minus" });
    assemble_operands(source, minus, &Batch::run(requests, batch.options), requirements)
}

fn precision(requirements: Requirements) -> Precision {
    match requirements {
        Requirements { exact: true, .. } => Precision::Exact,
        Requirements { fine: true, .. } => Precision::Fine,
        _ => Precision::Usual,
    }
}

/// Returns the table of `source` less the baseline. Both are computed more precisely until every digit is certain.
fn subtract(source: &TableSource, minus: &Minus, batch: &Batch<'_>, requirements: Requirements) -> Checked<Table> {
    let keeps_fractions = requirements.exact || requirements.fine;
    let difference_of = |operands: &Operands, met: Requirements| {
        difference(&operands.own.cells, &operands.baseline.cells, precision(met), keeps_fractions)
    };
    let operands = assemble_operands(source, minus, batch, requirements)?;
    let (mut cells, mut is_certain) = difference_of(&operands, requirements);
    for stricter in [Requirements { fine: true, ..requirements }, Requirements { exact: true, ..requirements }] {
        if is_certain {
            break;
        }
        let more_precise = recompute_operands(source, minus, batch, stricter)?;
        (cells, is_certain) = difference_of(&more_precise, stricter);
    }
    Ok(minus::describe(operands.own, &operands.baseline, cells))
}
