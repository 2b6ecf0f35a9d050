//! Parses references from a page or a sheet to a table or a figure, such as `old-rules.yaml#conquest/9/4`.

use percent_encoding::percent_decode_str;

use super::names::is_scenario;
use crate::engine::fault::{Checked, Fault, Place, Remarks};
use crate::engine::input::syntax::fold;
use crate::engine::table::{Heading, Table, Text, phrase, word};

/// A reference points to a scenario, to one of its tables or to one figure, so that a page or a sheet can show it.
#[derive(Debug, Clone)]
pub(crate) struct Reference {
    /// This path starts from the referring file's folder. It is empty for that file itself.
    pub file: String,
    pub table: Option<String>,
    /// These are the keys of a row and a column.
    pub cell: Option<(String, String)>,
    pub place: Place,
}

/// Decodes the `%20` and the like in a part of an address.
pub(crate) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

impl Reference {
    pub fn parse(text: &str, place: Place) -> Checked<Self> {
        let (file, inner) = match text.split_once('#') {
            Some((file, inner)) => (file, Some(inner)),
            None if is_scenario(text) => (text, None),
            None => ("", Some(text)),
        };
        let parts: Vec<String> = inner.into_iter().flat_map(|inner| inner.split('/')).map(decoded).collect();
        let is_valid = !parts.contains(&String::new()) && (file.is_empty() || is_scenario(file));
        let (table, cell) = match &parts[..] {
            [] if is_valid => (None, None),
            [table] if is_valid => (Some(table.clone()), None),
            [table, row, column] if is_valid => (Some(table.clone()), Some((row.clone(), column.clone()))),
            _ => {
                let help = "write `file.yaml#table`, or `file.yaml#table/row/column` for one figure";
                return place.fault(format!("`{text}` is not a reference")).refuse(help);
            }
        };
        Ok(Self { file: decoded(file), table, cell, place })
    }

    /// Returns the positions of the cell's row and column, and refuses a cell that is empty.
    pub fn cell_in(&self, table: &Table, remarks: &Remarks) -> Checked<(usize, usize)> {
        let (row, column) = self.cell.clone().unwrap_or_default();
        let find = |headings, key: &str, what: &str| {
            position(headings, key, || self.place.fault(format!("`{}` has no {what} `{key}`", table.id)))
        };
        let (row, column) = (find(&table.rows, &row, "row")?, find(&table.columns, &column, "column")?);
        for heading in [&table.rows[row], &table.columns[column]].into_iter().filter(|heading| heading.shifts) {
            let cause =
                format!("`{}` counts a place in a list, and will mean another once one is inserted", heading.key);
            remarks.note(self.place.fault(cause).help("give it a `key` in the scenario, and refer to that"));
        }
        if table.cells.get(row, column).is_none() {
            return self.place.fault("this cell is empty").refuse("the table's notes say why");
        }
        Ok((row, column))
    }

    /// Returns the cell's figure, as it stands in running text.
    pub fn figure_in(&self, table: &Table, is_exact: bool, remarks: &Remarks) -> Checked<Text> {
        let (row, column) = self.cell_in(table, remarks)?;
        let cell = table.cells.get(row, column).expect("an empty cell has been refused");
        let figure = Text::Figure(cell);
        Ok(match (table.cells.margin(row, column), table.cells.fraction(row, column)) {
            (Some(margin), _) => {
                let is_in_points = cell.signed && cell.percent;
                let margin = if is_in_points {
                    phrase("points", [Text::number(margin.text('.'))])
                } else {
                    Text::Figure(margin)
                };
                phrase("aside", [Text::joined([figure, margin], " ± "), word("site.sampled")])
            }
            (None, Some(fraction)) if is_exact => Text::plain(fraction),
            (None, _) => figure,
        })
    }
}

/// Returns the position of the row or column with this key. `1.50` finds `1.5`, and `Archer@100` finds `archer`.
/// Among numbers, `last` finds the last one.
pub(crate) fn position(headings: &[Heading], key: &str, missing: impl FnOnce() -> Fault) -> Checked<usize> {
    let is_alike = |known: &str| match (known.parse::<f64>(), key.trim_end_matches('%').parse::<f64>()) {
        (Ok(known), Ok(key)) => known == key,
        _ => fold(known) == fold(key.trim_end_matches("@100")),
    };
    let keys = || headings.iter().map(|heading| heading.key.as_str());
    let last = headings.iter().rposition(|heading| heading.position.is_some()).filter(|_| key == "last");
    let found = keys().position(|known| known == key).or_else(|| keys().position(is_alike)).or(last);
    Ok(found.ok_or_else(|| missing().suggest(key, keys()))?)
}
