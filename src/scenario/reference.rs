//! References from a page or a sheet to a table or a figure: `old-rules.yaml#conquest/9/4`.

use percent_encoding::percent_decode_str;

use crate::fault::{Checked, Place};

#[derive(Debug, Clone)]
pub(crate) struct Reference {
    /// From the referring file's folder. Empty for that file itself.
    pub file: String,
    pub table: Option<String>,
    /// The keys of a row and a column.
    pub cell: Option<(String, String)>,
    pub place: Place,
}

pub(crate) fn is_scenario(name: &str) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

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
        let (table, cell) = match &parts[..] {
            _ if parts.contains(&String::new()) || !(file.is_empty() || is_scenario(file)) => None,
            [] => Some((None, None)),
            [table] => Some((Some(table.clone()), None)),
            [table, row, column] => Some((Some(table.clone()), Some((row.clone(), column.clone())))),
            _ => None,
        }
        .ok_or_else(|| {
            place
                .fault(format!("`{text}` is not a reference"))
                .help("write `file.yaml#table`, or `file.yaml#table/row/column` for one figure")
        })?;
        Ok(Self { file: decoded(file), table, cell, place })
    }
}

/// `target` as seen from the file `from`, both as names below one root. `None` if it leaves that root.
pub(crate) fn resolve(from: &str, target: &str) -> Option<String> {
    if target.is_empty() {
        return Some(from.to_owned());
    }
    let mut parts: Vec<&str> = if target.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    parts.pop();
    for part in target.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}
