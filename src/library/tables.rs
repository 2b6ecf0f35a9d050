//! The tables of a scenario, for a program.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::words::ENGLISH;
use crate::engine::fault::{Error, Message, Remark, Remarks, Source};
use crate::engine::input::settings::{Files, Sources};
use crate::engine::render::language::Language;
use crate::engine::render::notes;
use crate::engine::scenario::{Scenario, compute};
use crate::engine::table::{self, Heading};

#[cfg(feature = "cli")]
fn sources() -> impl Sources {
    crate::project::Disk::default()
}

#[cfg(not(feature = "cli"))]
fn sources() -> impl Sources {
    use crate::engine::fault::{Checked, Place};

    /// Stands in for the disk in a build that reads no files, and says so for each file that a scenario names.
    struct NoFiles;

    impl Sources for NoFiles {
        fn identify(&self, path: &Path) -> Option<std::path::PathBuf> {
            Some(path.to_owned())
        }

        fn read(&self, path: &Path, _limit: usize) -> Checked<Arc<Source>> {
            Place::file(path).fault("this build of oddsbook reads no files").refuse("turn on its feature `cli`")
        }
    }

    NoFiles
}

/// Computes the tables of a scenario that is given as YAML.
///
/// The path of a ruleset or a map starts from the current folder. Such files are only read with the feature `cli`.
///
/// # Errors
///
/// All the faults of the scenario. Its warnings and notes come with the tables, as [`Table::remarks`].
pub fn tables(scenario: &str) -> Result<Vec<Table>, Error> {
    let source = Source::tidied("scenario", scenario.to_owned());
    let remarks = Remarks::default();
    let scenario = Scenario::parse(&source, Path::new(""), &Files::new(&sources()), &remarks)?;
    let tables = compute::tables(&scenario.tables, compute::Options::PLAIN)?;
    let remarks: Arc<[Remark]> = remarks.take_all().into();
    let public = |table| Table { table: Arc::new(table), remarks: remarks.clone(), language: ENGLISH.clone() };
    Ok(tables.into_iter().map(public).collect())
}

/// One computed table of a scenario. Its rows and columns go by the keys that the scenario reference gives.
///
/// Its words are English, unless it comes from [`Table::in_language`].
#[derive(Clone)]
pub struct Table {
    table: Arc<table::Table>,
    remarks: Arc<[Remark]>,
    language: Arc<Language>,
}

impl fmt::Debug for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Table").field("table", &self.table).field("remarks", &self.remarks).finish_non_exhaustive()
    }
}

impl Table {
    /// Returns its `id`, or else its kind.
    pub fn id(&self) -> &str {
        &self.table.id
    }

    /// Returns the keys of its rows, in order.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.table.rows.iter().map(|row| row.key.as_str())
    }

    /// Returns the keys of its columns, in order.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.table.columns.iter().map(|column| column.key.as_str())
    }

    /// Returns the same table with its title, labels, notes, warnings and decimal point in another language.
    ///
    /// ```
    /// let tables = oddsbook::tables("tables: [{kind: matrix, attackers: axeman, defenders: archer}]")?;
    /// let german = tables[0].in_language("de")?;
    /// assert_eq!(german.column_label("archer").unwrap(), "Bogenschütze");
    /// assert!(german.figure("axeman", "archer").unwrap().text.contains(','));
    /// # Ok::<(), oddsbook::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The `code` is neither `en` nor `de`, nor a regional form of those.
    pub fn in_language(&self, code: &str) -> Result<Self, Error> {
        Ok(Self { language: Arc::new(Language::built_in(code)?), ..self.clone() })
    }

    /// Returns its title.
    pub fn title(&self) -> String {
        self.language.say(&self.table.title)
    }

    /// Returns what its cells hold, with their unit. It is empty if each row or column says that itself.
    pub fn measure(&self) -> String {
        self.language.say(&self.table.measure)
    }

    fn label(&self, headings: &[Heading], key: &str) -> Option<String> {
        headings.iter().find(|heading| heading.key == key).map(|heading| self.language.label(heading))
    }

    /// Returns what a page prints at the head of the row with this key, if there is such a row.
    pub fn row_label(&self, key: &str) -> Option<String> {
        self.label(&self.table.rows, key)
    }

    /// Returns what a page prints at the head of the column with this key, if there is such a column.
    pub fn column_label(&self, key: &str) -> Option<String> {
        self.label(&self.table.columns, key)
    }

    /// Returns the sentences that a page prints with it: its rules, what is sampled, what was only searched for.
    pub fn notes(&self) -> Vec<String> {
        notes::in_words(&self.table, &self.language)
    }

    /// Returns the warnings on the scenario that it comes from. One that has no words in its language is in English.
    pub fn warnings(&self) -> Vec<Message> {
        let warnings = self.remarks.iter().filter(|remark| remark.is_warning());
        warnings.map(|warning| self.language.translate(warning.message())).collect()
    }

    /// Returns the warnings and notes on the scenario that it comes from, as the command line prints them.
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

    /// Returns the figure in a cell, or `None` if the cell is empty or there is no such row or column.
    pub fn figure(&self, row: &str, column: &str) -> Option<Figure> {
        let (row, column) = (self.rows().position(|key| key == row)?, self.columns().position(|key| key == column)?);
        let cell = self.table.cells.cell(row, column)?;
        Some(Figure {
            value: cell.figure.value,
            text: self.language.figure(&cell.figure),
            exact: cell.fraction,
            margin: cell.margin.map(|margin| margin.value),
        })
    }
}

/// One cell of a [`Table`], as the JSON format gives it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// A chance from 0 to 1, or a quantity in its own unit.
    pub value: f64,
    /// What a page prints, without a percent sign.
    pub text: String,
    /// The reduced fraction, if the table says `exact: true`.
    pub exact: Option<String>,
    /// The 95 % half-width, if the figure is sampled.
    pub margin: Option<f64>,
}
