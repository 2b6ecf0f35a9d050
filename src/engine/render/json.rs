//! A scenario's tables as JSON, format 1.

use serde::{Serialize, Serializer};

use super::language::Language;
use super::notes;
use crate::engine::fault::{Checked, Place};
use crate::engine::table::{Heading, Table};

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
        let Self { table: Table { cells, .. }, row, language } = *self;
        serializer.collect_seq(cells.row(row).iter().enumerate().map(|(column, figure)| {
            let margin = cells.margin(row, column).map(|margin| margin.value);
            figure.map(|figure| CellJson {
                value: figure.value,
                text: language.figure(&figure),
                exact: cells.fraction(row, column),
                margin,
                sampled: margin.is_some(),
            })
        }))
    }
}

pub(crate) fn document<'a>(
    title: &str,
    tables: impl IntoIterator<Item = &'a Table>,
    language: &'a Language,
) -> Checked<Vec<u8>> {
    let headings = |headings: &'a [Heading]| {
        headings.iter().map(|heading| HeadingJson { key: &heading.key, label: language.label(heading) }).collect()
    };
    let table = |table: &'a Table| TableJson {
        id: &table.id,
        kind: table.kind,
        title: language.say(&table.title),
        notes: notes::in_words(table, language),
        rows: headings(&table.rows),
        columns: headings(&table.columns),
        cells: (0..table.rows.len()).map(|row| RowJson { table, row, language }).collect(),
    };
    let document = Document { format: 1, title, tables: tables.into_iter().map(table).collect() };
    let mut bytes =
        serde_json::to_vec(&document).map_err(|error| Place::Nowhere.fault(format!("cannot write JSON: {error}")))?;
    bytes.push(b'\n');
    Ok(bytes)
}
