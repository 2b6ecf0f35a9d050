//! A scenario's tables as JSON, format 1.

use serde::{Serialize, Serializer};

use super::language::Language;
use super::notes;
use crate::engine::fault::{Checked, Place};
use crate::engine::table::{Heading, Table};

pub(crate) const VERSION: u32 = 1;

/// The top level of the JSON format, which holds a scenario's tables and the format's version.
#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    title: &'a str,
    tables: Vec<TableJson<'a>>,
}

/// One table in the JSON format, with its texts in one language.
#[derive(Serialize)]
struct TableJson<'a> {
    id: &'a str,
    kind: &'a str,
    title: String,
    notes: Vec<String>,
    rows: Vec<HeadingJson<'a>>,
    columns: Vec<HeadingJson<'a>>,
    cells: Vec<RowJson<'a>>,
}

/// A row's or a column's heading in the JSON format: the key for programs, and the label for readers.
#[derive(Serialize)]
struct HeadingJson<'a> {
    key: &'a str,
    label: String,
}

/// One figure in the JSON format: its value, its printed text, and its fraction or margin if it has one.
#[derive(Serialize)]
struct CellJson<'a> {
    value: f64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sampled: bool,
}

/// One row of a table in the JSON format. Its cells are made as they are written, so that a million never exist at
/// once.
struct RowJson<'a> {
    table: &'a Table,
    row: usize,
    language: &'a Language,
}

impl Serialize for RowJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { table, row, language } = *self;
        serializer.collect_seq((0..table.columns.len()).map(|column| CellJson::new(table, (row, column), language)))
    }
}

/// One figure on its own in the JSON format, with all that says what it means.
#[derive(Serialize)]
struct FigureJson<'a> {
    format: u32,
    id: &'a str,
    kind: &'a str,
    title: String,
    notes: Vec<String>,
    row: HeadingJson<'a>,
    column: HeadingJson<'a>,
    #[serde(flatten)]
    cell: Option<CellJson<'a>>,
}

impl<'a> HeadingJson<'a> {
    fn new(heading: &'a Heading, language: &Language) -> Self {
        Self { key: &heading.key, label: language.label(heading) }
    }
}

impl<'a> CellJson<'a> {
    /// Returns `None` for an empty cell.
    fn new(Table { cells, .. }: &'a Table, (row, column): (usize, usize), language: &Language) -> Option<Self> {
        let figure = cells.get(row, column)?;
        let margin = cells.margin(row, column).map(|margin| margin.value);
        let exact = cells.fraction(row, column);
        Some(Self { value: figure.value, text: language.figure(&figure), exact, margin, sampled: margin.is_some() })
    }
}

/// Writes a `value` on one line.
pub(crate) fn line(value: &impl Serialize) -> Checked<Vec<u8>> {
    let mut bytes =
        serde_json::to_vec(value).map_err(|error| Place::Nowhere.fault(format!("cannot write JSON: {error}")))?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(crate) fn figure(table: &Table, (row, column): (usize, usize), language: &Language) -> Checked<Vec<u8>> {
    line(&FigureJson {
        format: VERSION,
        id: &table.id,
        kind: table.kind,
        title: language.say(&table.title),
        notes: notes::in_words(table, language),
        row: HeadingJson::new(&table.rows[row], language),
        column: HeadingJson::new(&table.columns[column], language),
        cell: CellJson::new(table, (row, column), language),
    })
}

pub(crate) fn document<'a>(
    title: &str,
    tables: impl IntoIterator<Item = &'a Table>,
    language: &'a Language,
) -> Checked<Vec<u8>> {
    let headings =
        |headings: &'a [Heading]| headings.iter().map(|heading| HeadingJson::new(heading, language)).collect();
    let table = |table: &'a Table| TableJson {
        id: &table.id,
        kind: table.kind,
        title: language.say(&table.title),
        notes: notes::in_words(table, language),
        rows: headings(&table.rows),
        columns: headings(&table.columns),
        cells: (0..table.rows.len()).map(|row| RowJson { table, row, language }).collect(),
    };
    line(&Document { format: VERSION, title, tables: tables.into_iter().map(table).collect() })
}
