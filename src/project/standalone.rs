//! This module loads scenarios outside any project. Their names are whole paths, so that a reference can lead anywhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Disk, content};
use crate::engine::fault::Remarks;
use crate::engine::input::settings::Files;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::loader::ScenarioLoader;
use crate::engine::scenario::names::{composed, is_scenario, resolve};

/// The top of a disk stands in for `content/` when there is no project. Scenarios are named by their paths from here,
/// and loaded through it.
pub(crate) struct FileSystemRoot<'a> {
    top: PathBuf,
    disk: &'a Disk,
}

/// Returns the absolute path of a file. A linked file keeps its own name and folder, since its references start from
/// there.
fn whole(path: &Path) -> PathBuf {
    let folder = path.parent().unwrap_or(path).join(".");
    folder.canonicalize().unwrap_or(folder).join(path.file_name().unwrap_or_default())
}

impl<'a> FileSystemRoot<'a> {
    pub fn of(file: &Path, disk: &'a Disk) -> Self {
        Self { top: whole(file).ancestors().last().unwrap_or(file).to_owned(), disk }
    }

    pub fn name(&self, file: &Path) -> String {
        let whole = whole(file);
        composed(&whole.strip_prefix(&self.top).unwrap_or(&whole).to_string_lossy().replace('\\', "/"))
    }

    /// Returns the scenarios in the folders of these names and just above, for suggestions.
    fn beside(&self, names: &[String]) -> Vec<String> {
        let folders: BTreeSet<String> =
            names.iter().flat_map(|name| [resolve(name, "."), resolve(name, "..")]).flatten().collect();
        let entries = folders.iter().flat_map(|folder| fs::read_dir(self.top.join(folder))).flatten().flatten();
        let found: BTreeSet<String> = entries.map(|entry| self.name(&entry.path())).collect();
        found.into_iter().filter(|name| is_scenario(name)).collect()
    }

    /// Computes the `wanted` scenarios, with all that their sheets refer to. Their writer reads `language`.
    pub fn compute_scenarios(
        &self,
        wanted: Vec<String>,
        language: &str,
        options: Options<'_>,
        remarks: &Remarks,
    ) -> ComputedScenarios {
        let here = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
        let locate = |name: &str| {
            let path = Some(content::as_stored(&self.top.join(name))).filter(|path| path.is_file())?;
            // Messages name it as briefly as the user would.
            Some(path.strip_prefix(&here).unwrap_or(&path).to_owned())
        };
        let (files, known) = (Files::new(self.disk).in_language(language), self.beside(&wanted));
        let mut loader = ScenarioLoader::new(&files, &locate, None);
        loader.add(wanted, remarks);
        ComputedScenarios::new(loader, known, options)
    }
}
