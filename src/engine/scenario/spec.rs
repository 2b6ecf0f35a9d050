//! Describes how a table is made: by one kind or as a grid, less another table, and then shaped.
//!
//! The types here contain each other, since a grid's cells and the table that `minus` subtracts are tables again.

use super::grid::GridLayout;
use super::kind_table::{KindTable, Requirements};
use super::minus::Mismatch;
use super::shaping::Shaping;
use super::workload::Workload;
use crate::engine::fault::Place;
use crate::engine::figure::Style;

/// A spec has all that is needed to compute the figures of a table. Checking makes it, and computing only reads it.
pub(super) struct TableSpec {
    pub source: TableSource,
    pub minus: Option<Box<Minus>>,
    /// This is `None` if no key asks for shaping.
    pub shaping: Option<Shaping>,
    /// This describes the variables' values, for messages.
    pub values: String,
}

/// The source gives the figures of a table, before anything is subtracted or shaped.
pub(super) enum TableSource {
    One(KindTable),
    Grid(Box<Grid>),
}

/// A checked `grid` consists of its inner tables and the layout that joins them into one.
pub(super) struct Grid {
    /// No two of these are alike.
    pub tables: Vec<TableSpec>,
    pub layout: GridLayout,
}

/// A checked `minus` holds the table to subtract, and the place to report if the two do not fit.
pub(super) struct Minus {
    pub baseline: TableSpec,
    pub mismatch: Mismatch,
    pub place: Place,
}

/// A dependency is a table of one kind that has to be computed before a [`TableSpec`] can be assembled.
#[derive(Clone, Copy)]
pub(super) struct Dependency<'a> {
    pub table: &'a KindTable,
    pub requirements: Requirements,
}

impl TableSource {
    /// Adds the tables that the source is made of to `found`.
    pub fn add_dependencies<'a>(&'a self, requirements: Requirements, found: &mut Vec<Dependency<'a>>) {
        match self {
            Self::One(table) => found.push(Dependency { table, requirements }),
            Self::Grid(grid) => {
                grid.tables.iter().for_each(|table| table.add_dependencies(requirements.of_inner_tables(), found))
            }
        }
    }
}

impl TableSpec {
    /// Returns how the figures are printed. A grid has the style of its first cell.
    pub fn style(&self) -> Style {
        match &self.source {
            TableSource::One(table) => table.style,
            TableSource::Grid(grid) => grid.tables[0].style(),
        }
    }

    /// Returns whether its figures are differences.
    pub fn is_difference(&self) -> bool {
        let has_differences = |grid: &Grid| grid.tables.iter().all(Self::is_difference);
        self.minus.is_some() || matches!(&self.source, TableSource::Grid(grid) if has_differences(grid))
    }

    /// Returns the keys whose numbers are the rows and the columns, if the table is shown just as its kind computes it.
    pub fn axis_keys(&self) -> [Option<&'static str>; 2] {
        match self {
            Self { source: TableSource::One(table), minus: None, shaping: None, .. } => table.builder.axis_keys(),
            _ => [None, None],
        }
    }

    /// Returns what the source and the baseline must meet for the table to meet `outer`. Both sides of a difference
    /// need fractions if it is to have them.
    pub fn inner_requirements(&self, outer: Requirements) -> Requirements {
        match self.minus {
            Some(_) => Requirements { exact: outer.exact || self.style().exact, ..outer.without_details() },
            None => outer,
        }
    }

    /// Adds the tables that the source and the baseline are made of to `found`.
    pub fn add_dependencies<'a>(&'a self, requirements: Requirements, found: &mut Vec<Dependency<'a>>) {
        let requirements = self.inner_requirements(requirements);
        self.source.add_dependencies(requirements, found);
        if let Some(minus) = &self.minus {
            minus.baseline.add_dependencies(requirements, found);
        }
    }

    /// Returns all tables that have to be computed for this one.
    pub fn dependencies(&self, requirements: Requirements) -> Vec<Dependency<'_>> {
        let mut found = Vec::new();
        self.add_dependencies(requirements, &mut found);
        found
    }

    pub fn workload(&self) -> Workload {
        let dependencies = self.dependencies(Requirements::default());
        dependencies.iter().map(|dependency| dependency.table.workload(dependency.requirements)).sum()
    }
}
