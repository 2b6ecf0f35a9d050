//! This module works out which of a mod's modules the game loads, and in which order.

use std::path::{Path, PathBuf};

use super::layers::{Layer, entries};
use super::xml;
use crate::engine::fault::Checked;
use crate::engine::input::syntax::fold;
use crate::engine::limits::SCENARIO_BYTES;
use crate::project::text;

/// Mods with their own code list their modules in files of this name, which is given in lower case.
pub(super) const CONTROLS: &str = "mlf_civ4modularloadingcontrols.xml";

/// Loading controls are a file in which a mod lists the modules below one folder. Folders are in lower case, from
/// `Modules/`, and end with `/`.
struct Controls {
    folder: String,
    /// The modules that it lists, in order.
    modules: Vec<Module>,
}

/// A module is a folder of a mod's XML files, which loading controls can switch on or off.
struct Module {
    folder: String,
    is_loaded: bool,
}

/// This holds a layer's settings and loading controls, which decide which modules it loads and in which order.
pub(super) struct ModuleLoading {
    /// The settings file that says `ModularLoading = 0`. Then only what loading controls list is loaded.
    pub switched_off_by: Option<PathBuf>,
    controls: Vec<Controls>,
}

impl ModuleLoading {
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
            let is_loaded = module.number("bLoad")? != Some(0);
            modules.push(Module { folder: format!("{folder}{}/", name.trim_matches('/')), is_loaded });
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
        let mut order = Vec::new();
        for Controls { modules, .. } in above.into_iter().filter(|controls| controls.folder != folder) {
            match modules.iter().position(|module| folder.starts_with(&module.folder)) {
                Some(position) if modules[position].is_loaded => order.push(position),
                None if !is_listed_only => order.push(modules.len()),
                _ => return None,
            }
        }
        Some(order)
    }
}
