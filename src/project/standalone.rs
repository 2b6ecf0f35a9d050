//! This module loads scenarios outside any project. Their names are whole paths, so that a reference can lead anywhere.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{Disk, content};
use crate::engine::input::settings::Files;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::loader::ScenarioLoader;
use crate::engine::scenario::names::{is_scenario, resolve};
use crate::engine::unicode::composed;

/// The top of a disk stands in for `content/` when there is no project. Scenarios are named by their paths from here,
/// and loaded through it.
pub(crate) struct FileSystemRoot<'a> {
    top: PathBuf,
    current_folder: PathBuf,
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
        let current_folder = env::current_dir().and_then(fs::canonicalize).unwrap_or_default();
        Self { top: whole(file).ancestors().last().unwrap_or(file).to_owned(), current_folder, disk }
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

    /// Returns the path of the file with this name, if there is one. Messages name it as briefly as the user would.
    fn locate(&self, name: &str) -> Option<PathBuf> {
        let whole = content::as_stored(&self.top.join(name));
        let brief = whole.strip_prefix(&self.current_folder).unwrap_or(&whole);
        (whole.is_file() || self.disk.standard_input_at(brief).is_some()).then(|| brief.to_owned())
    }

    /// Returns the path of a picture or a page that is about to be read, and lists it so that no output replaces it.
    pub fn input(&self, name: &str) -> Option<PathBuf> {
        self.locate(name).inspect(|path| self.disk.add_input(path))
    }

    /// Computes the scenarios that `load` adds, whose writer reads `language`. Suggestions come from the folders of the
    /// `wanted` ones.
    pub fn compute_scenarios(
        &self,
        wanted: &[String],
        language: &str,
        options: Options<'_>,
        load: impl FnOnce(&mut ScenarioLoader<'_>),
    ) -> ComputedScenarios {
        let files = Files::new(self.disk).in_language(language);
        let locate = |name: &str| self.locate(name);
        let mut loader = ScenarioLoader::new(&files, &locate, None);
        load(&mut loader);
        ComputedScenarios::new(loader, self.beside(wanted), options)
    }
}
