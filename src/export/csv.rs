//! This module writes one table's grid, for programs and spreadsheets.

use super::{Format, Setting};
use crate::engine::render::csv;

pub(crate) const CSV: Format = Format {
    name: "csv",
    title: "CSV",
    endings: &["csv"],
    holds_one_table: true,
    is_binary: false,
    is_download: true,
    settings: &[Setting::Delimiter],
    write: |document| csv::table(&document.tables[0], document.language, document.options.delimiter),
};
