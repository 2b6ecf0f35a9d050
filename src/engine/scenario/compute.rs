//! Computes planned tables, on all cores.

use rayon::prelude::*;

use super::Planned;
use crate::engine::fault::{Checked, all};
use crate::engine::kinds::Job;
use crate::engine::table::{Style, Table};

/// Is told which table is being worked on, and the share of it that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    /// Fractions for every table, whatever it says itself.
    pub exact: bool,
    /// The figures behind each cell too.
    pub details: bool,
    pub progress: Progress<'a>,
}

impl Options<'_> {
    pub const PLAIN: Self = Self { exact: false, details: false, progress: &|_, _| () };
}

/// Rough nanoseconds on one core.
pub(crate) fn cost(tables: &[Planned], options: Options<'_>) -> f64 {
    tables.iter().map(|table| table.plan.cost(options.exact || table.style.exact)).sum()
}

pub(crate) fn table(planned: &Planned, options: Options<'_>) -> Checked<Table> {
    let style = Style { exact: options.exact || planned.style.exact, ..planned.style };
    planned.compute(&Job { style, details: options.details, progress: &|share| (options.progress)(&planned.id, share) })
}

pub(crate) fn tables(planned: &[Planned], options: Options<'_>) -> Checked<Vec<Table>> {
    match planned {
        // Starting threads would take longer than most single tables do.
        [only] => table(only, options).map(|table| vec![table]),
        _ => all(planned.par_iter().with_max_len(1).map(|planned| table(planned, options)).collect::<Vec<_>>()),
    }
}
