//! Exact combat odds for Risk and Civilization IV, as a reference site and printable sheets.
//!
//! [`run`] is the whole command line. [`tables`] gives a scenario's figures to a program:
//!
//! ```
//! let tables = oddsbook::tables("tables: [{kind: conquest, attackers: 1..3, defenders: 1, exact: true}]")?;
//! let figure = tables[0].figure("1", "1").unwrap();
//! assert_eq!((figure.text.as_str(), figure.exact.as_deref()), ("41.7", Some("5/12")));
//! # Ok::<(), oddsbook::Error>(())
//! ```

// Without files, the engine's libraries, sheets and formats have no caller.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod engine;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
mod commands;
#[cfg(not(target_family = "wasm"))]
mod export;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(not(target_family = "wasm"))]
mod import;
#[cfg(not(target_family = "wasm"))]
mod print;
#[cfg(not(target_family = "wasm"))]
mod project;
#[cfg(not(target_family = "wasm"))]
mod site;
#[cfg(not(target_family = "wasm"))]
mod write;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub use commands::run;
use engine::fault::Remarks;
pub use engine::fault::{Error, Remark};
use engine::input::settings::Files;
use engine::render::language::Language;
use engine::scenario::{Scenario, compute};
use engine::table;

/// Computes the tables of a scenario given as YAML. A ruleset's path starts from the current folder.
///
/// # Errors
///
/// All the faults of the scenario. Its warnings and notes come with the tables, as [`Table::remarks`].
#[cfg(not(target_family = "wasm"))]
pub fn tables(scenario: &str) -> Result<Vec<Table>, Error> {
    let source = engine::fault::Source::tidied("scenario", scenario.to_owned());
    let remarks = Remarks::default();
    let scenario = Scenario::parse(&source, Path::new(""), &Files::new(&project::Disk::default()), &remarks)?;
    let tables = compute::tables(&scenario.tables, compute::Options::PLAIN)?;
    let remarks: Arc<[Remark]> = remarks.take_all().into();
    let english = Arc::new(project::theme::Theme::default().language("en", "en")?);
    Ok(tables.into_iter().map(|table| Table { table, remarks: remarks.clone(), english: english.clone() }).collect())
}

/// A computed table. Its keys are those of the scenario reference.
#[derive(Clone)]
pub struct Table {
    table: table::Table,
    remarks: Arc<[Remark]>,
    english: Arc<Language>,
}

impl fmt::Debug for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Table").field("table", &self.table).field("remarks", &self.remarks).finish_non_exhaustive()
    }
}

impl Table {
    /// Its `id`, or else its kind.
    pub fn id(&self) -> &str {
        &self.table.id
    }

    /// The keys of its rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.table.rows.iter().map(|row| row.key.as_str())
    }

    /// The keys of its columns, in order.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.table.columns.iter().map(|column| column.key.as_str())
    }

    /// The sentences that an English page prints with it: its rules, what is sampled, what was only searched for.
    pub fn notes(&self) -> Vec<String> {
        self.table.all_notes().map(|note| self.english.say(note)).collect()
    }

    /// The warnings and notes on the scenario that it comes from, which the command line prints to standard error.
    ///
    /// ```
    /// let tables = oddsbook::tables("tables: [{kind: duel, attacker: axeman+shock, defender: axeman}]")?;
    /// let remark = &tables[0].remarks()[0];
    /// assert!(remark.is_warning() && remark.to_string().contains("`shock` needs"));
    /// # Ok::<(), oddsbook::Error>(())
    /// ```
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The figure in a cell. `None` if the cell is empty, or if there is no such row or column.
    pub fn figure(&self, row: &str, column: &str) -> Option<Figure> {
        let (row, column) = (self.rows().position(|key| key == row)?, self.columns().position(|key| key == column)?);
        let cells = &self.table.cells;
        cells.get(row, column).map(|figure| Figure {
            value: figure.value,
            text: figure.text('.'),
            exact: cells.fraction(row, column).map(str::to_owned),
            margin: cells.margin(row, column).map(|margin| margin.value),
        })
    }
}

/// One cell, as the JSON format gives it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// A chance from 0 to 1, or a quantity in its own unit.
    pub value: f64,
    /// What an English page prints, without a percent sign.
    pub text: String,
    /// The reduced fraction, if the table says `exact: true`.
    pub exact: Option<String>,
    /// The 95 % half-width, if the figure is sampled.
    pub margin: Option<f64>,
}
