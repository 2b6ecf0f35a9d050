//! The scenarios of `docs/examples/`, whose results the manual shows.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::input::settings::{Files, Sources};
use crate::engine::scenario::compute::{self, Options};
use crate::engine::scenario::reference::Reference;
use crate::engine::scenario::{Scenario, loader};
use crate::engine::table::Table;

static EXAMPLES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/docs/examples");

/// Reads the examples, and the maps and rulesets that they name, from the program itself.
struct BuiltInFiles;

impl Sources for BuiltInFiles {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        EXAMPLES.contains(path).then(|| path.to_owned())
    }

    fn read(&self, path: &Path, _limit: usize) -> Checked<Arc<Source>> {
        let text = text_of(path).ok_or_else(|| Place::file(path).fault("there is no such example"))?;
        Ok(Source::new(path.display().to_string(), text))
    }
}

fn text_of(path: &Path) -> Option<&'static str> {
    EXAMPLES.get_file(path)?.contents_utf8()
}

/// Returns the example of a kind or of another topic. An example that has a topic's name needs no other file.
pub(crate) fn of_topic(name: &str) -> Option<&'static str> {
    text_of(Path::new(&format!("{name}.yaml")))
}

/// Computes the tables that a page of the manual embeds with an `address` such as `examples/plan.yaml#plan`.
pub(crate) fn tables(address: &str) -> Checked<Vec<Table>> {
    let reference = Reference::parse(address.trim_start_matches("examples/"), Place::Nowhere)?;
    let pages = loader::open(Path::new(&reference.file), &Files::new(&BuiltInFiles), &Remarks::default())?;
    let mut tables = Scenario::joined(pages)?.tables;
    if let Some(id) = &reference.table {
        tables.retain(|table| table.id == *id);
    }
    compute::tables(&tables, Options::PLAIN)
}
