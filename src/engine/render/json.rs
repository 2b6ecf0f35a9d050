//! A scenario's tables as JSON, format 1.

use serde::{Serialize, Serializer};

use super::language::Language;
use crate::engine::fault::{Checked, Place};
use crate::engine::table::{Heading, Table};

#[derive(Serialize)]
struct Document<'a> {
    format: u32,
    title: &'a str,
    tables: Vec<TableJson<'a>>,
}

#[derive(Serialize)]
struct TableJson<'a> {
    id: &'a str,
    kind: &'a str,
    title: String,
    notes: Vec<String>,
    rows: Vec<HeadingJson<'a>>,
    columns: Vec<HeadingJson<'a>>,
    cells: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct HeadingJson<'a> {
    key: &'a str,
    label: String,
}

#[derive(Serialize)]
struct Cell<'a> {
    value: f64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sampled: bool,
}

/// Its cells are made as they are written, so that a million never exist at once.
struct Row<'a>(&'a Table, usize, &'a Language);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(Table { cells, .. }, row, language) = *self;
        serializer.collect_seq(cells.row(row).iter().enumerate().map(|(column, figure)| {
            let margin = cells.margin(row, column).map(|margin| margin.value);
            figure.map(|figure| Cell {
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
        notes: table.all_notes().map(|note| language.say(note)).collect(),
        rows: headings(&table.rows),
        columns: headings(&table.columns),
        cells: (0..table.rows.len()).map(|row| Row(table, row, language)).collect(),
    };
    let document = Document { format: 1, title, tables: tables.into_iter().map(table).collect() };
    let mut bytes =
        serde_json::to_vec(&document).map_err(|error| Place::Nowhere.fault(format!("cannot write JSON: {error}")))?;
    bytes.push(b'\n');
    Ok(bytes)
}
