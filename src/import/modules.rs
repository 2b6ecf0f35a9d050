//! Which of a mod's modules the game loads, and in which order.

use std::path::{Path, PathBuf};

use super::layers::{Layer, entries};
use super::xml;
use crate::engine::fault::Checked;
use crate::engine::input::syntax::fold;
use crate::engine::limits::SCENARIO_BYTES;
use crate::project::text;

/// In lower case. Mods with their own code list their modules in files of this name.
pub(super) const CONTROLS: &str = "mlf_civ4modularloadingcontrols.xml";

/// One file of loading controls. Folders are in lower case, from `Modules/`, and end with `/`.
struct Controls {
    folder: String,
    /// The folders that it lists, in order, each with whether it is loaded.
    modules: Vec<(String, bool)>,
}

/// How one layer loads its modules.
pub(super) struct Loading {
    /// The settings file that says `ModularLoading = 0`. Then only what loading controls list is loaded.
    pub switched_off_by: Option<PathBuf>,
    controls: Vec<Controls>,
}

impl Loading {
    pub fn of(layer: &Layer) -> Checked<Self> {
        let is_settings = |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ini"));
        let mut switched_off_by = None;
        for path in entries(&layer.folder).into_iter().filter(is_settings) {
            if text::open(&path, SCENARIO_BYTES)?.text.lines().any(|line| fold(line) == "modularloading=0") {
                switched_off_by = Some(path);
            }
        }
        Ok(Self { switched_off_by, controls: Vec::new() })
    }

    /// Reads the loading controls at `path`, which lie in `folder`.
    pub fn add_controls(&mut self, folder: &str, path: &Path) -> Checked<()> {
        let root = xml::open(path)?;
        let chosen = root.child("DefaultConfiguration").map(|name| &name.text);
        let configurations = root.infos().filter(|info| info.child("Type").map(|name| &name.text) == chosen);
        let mut modules = Vec::new();
        for module in configurations.flat_map(|configuration| configuration.inside("Modules")) {
            let Some(name) = module.child("Directory") else { continue };
            let name = name.text.to_lowercase().replace('\\', "/");
            modules.push((format!("{folder}{}/", name.trim_matches('/')), module.number("bLoad")? != Some(0)));
        }
        self.controls.push(Controls { folder: folder.to_owned(), modules });
        self.controls.sort_by_key(|controls| controls.folder.len());
        Ok(())
    }

    pub fn has_controls(&self) -> bool {
        !self.controls.is_empty()
    }

    /// Returns a key that sorts the files of `folder` into the order of loading, or `None` if they are not loaded.
    pub fn order_of(&self, folder: &str) -> Option<Vec<usize>> {
        let is_listed_only = self.switched_off_by.is_some();
        let above: Vec<&Controls> =
            self.controls.iter().filter(|controls| folder.starts_with(&controls.folder)).collect();
        if is_listed_only && above.is_empty() {
            return None;
        }
        let position_in =
            |controls: &Controls| match controls.modules.iter().position(|(module, _)| folder.starts_with(module)) {
                Some(position) => controls.modules[position].1.then_some(position),
                None => (!is_listed_only).then_some(controls.modules.len()),
            };
        above.into_iter().filter(|controls| controls.folder != folder).map(position_in).collect()
    }
}
