//! Risk's boards: the classic one, a YAML file of one's own, or a map file of Domination or Conquest.

mod board;
mod layout;
mod reader;
mod sections;

use std::path::Path;
use std::sync::{Arc, OnceLock};

pub(crate) use self::board::{Land, Map};
use crate::engine::fault::{Checked, Source};
use crate::engine::input::settings::Files;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Node, fold, yaml};
use crate::engine::limits::SCENARIO_BYTES;

pub(crate) const CLASSIC: &str = "classic";
pub(crate) const MAP: Key<InContext> = Key::with_default(
    "map",
    InContext(|| Shape::Word),
    CLASSIC,
    "The board of a `plan` or a `hold`: `classic`, or a map file",
);

pub(crate) fn classic() -> Checked<Arc<Map>> {
    static MAP: OnceLock<Checked<Arc<Map>>> = OnceLock::new();
    MAP.get_or_init(|| {
        parse(&Source::new("classic-map.yaml", include_str!("../../../../../../rulesets/classic-map.yaml")))
    })
    .clone()
}

/// `name` is `classic` or a path from `folder`.
pub(crate) fn open(name: &Node, folder: &Path, files: &Files<'_>) -> Checked<Arc<Map>> {
    if fold(name.text()?) == CLASSIC {
        return classic();
    }
    let path = folder.join(name.text()?.replace('\\', "/"));
    if files.sources.identify(&path).is_none() {
        let fault = name.fault(format!("there is no map at {}", path.display()));
        return fault.refuse("write `classic`, or the path of a map file from this file's folder");
    }
    parse(&files.read(&path, SCENARIO_BYTES)?).map_err(|error| error.about(MAP.name))
}

/// Returns the data of a Domination or Conquest map as our own format has it, or `None` for any other file.
pub(crate) fn from_another_game(source: &Arc<Source>) -> Option<Checked<Node>> {
    sections::is_map(&source.text).then(|| sections::read(source))
}

pub(crate) fn parse(source: &Arc<Source>) -> Checked<Arc<Map>> {
    let root = from_another_game(source).unwrap_or_else(|| yaml::parse(source, SCENARIO_BYTES))?;
    let file_name = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
    reader::read(&root, &file_name).map(Arc::new)
}
