//! Checks scenario files, computes their tables, and resolves references to them.
//!
//! Checking goes from `file` through `checked_table` to `check_spec`, and gives a `TableSpec` for each table.
//! Computing goes from `compute` through `batch` to `assemble`, and only reads those specs.

mod assemble;
mod batch;
pub(crate) mod block;
pub(crate) mod booklet;
pub(crate) mod catalog;
mod check_spec;
mod checked_table;
pub(crate) mod compute;
pub(crate) mod computed;
mod expansion;
mod file;
pub(crate) mod file_keys;
mod generated_page;
mod grid;
mod kind_table;
pub(crate) mod loader;
mod minus;
pub(crate) mod names;
mod page_settings;
pub(crate) mod preview_cache;
pub(crate) mod reference;
pub(crate) mod schema;
pub(crate) mod shaping;
pub(crate) mod sheet;
mod spec;
pub(crate) mod table_keys;
mod used_settings;
mod variables;
mod workload;

pub(crate) use self::checked_table::CheckedTable;
pub(crate) use self::file::Scenario;
pub(crate) use self::generated_page::Member;
pub(crate) use self::page_settings::{PAGE_KEYS, PageSettings};
