//! This module writes tables with their keys and unrounded values, for programs.

use super::{Format, Setting};
use crate::engine::render::json;

pub(crate) const JSON: Format = Format {
    name: "json",
    title: "JSON",
    endings: &["json"],
    holds_one_table: false,
    is_binary: false,
    is_download: true,
    settings: &[Setting::Fractions],
    write: |document| json::document(document.title, document.tables, document.language),
};
