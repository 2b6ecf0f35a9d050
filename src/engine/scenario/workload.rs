//! Estimates how much there is to compute, so that what is too large is refused before it starts.

use std::iter::Sum;

use crate::engine::fault::{Checked, Place};
use crate::engine::limits::{CELLS, EXPANSIONS, WORK};

/// A workload estimates what it takes to compute some tables. It is compared with the limits before they are computed.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Workload {
    pub tables: f64,
    pub cells: f64,
    /// This is a rough number of nanoseconds on one core.
    pub cost: f64,
}

impl Sum for Workload {
    fn sum<I: Iterator<Item = Self>>(workloads: I) -> Self {
        let add =
            |a: Self, b: Self| Self { tables: a.tables + b.tables, cells: a.cells + b.cells, cost: a.cost + b.cost };
        workloads.fold(Self::default(), add)
    }
}

impl Workload {
    pub(super) fn times(self, factor: f64) -> Self {
        Self { tables: self.tables * factor, cells: self.cells * factor, cost: self.cost * factor }
    }

    /// Refuses a workload that is past a limit by more than the factor `tolerance`.
    pub(super) fn check_limits(self, tolerance: f64, place: &Place) -> Checked<()> {
        let Self { tables, cells, cost } = self;
        let cause = if tables > EXPANSIONS as f64 * tolerance {
            format!("this gives about {tables:.0} tables, which is past the limit of {EXPANSIONS}")
        } else if cells > CELLS as f64 * tolerance {
            format!("this gives about {cells:.0} cells in all, which is past the limit of {CELLS}")
        } else if cost > WORK * tolerance {
            "working out all the tables that this gives would take minutes, which is past the limit".to_owned()
        } else {
            return Ok(());
        };
        place.fault(cause).refuse("use fewer values, or make each table smaller")
    }
}
