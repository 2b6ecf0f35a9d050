//! Finds and checks the scenarios of one run. A file `x.yaml` with `each` stands for the scenarios `x/KEY.yaml`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file::Scenario;
use super::names::stem;
use super::preview_cache::{FileKey, PreviewCache};
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::input::settings::Files;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::Node;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::parallel;
use crate::engine::unicode::composed;

/// This function returns the path of the scenario file with a given name, if there is one.
pub(crate) type Locate<'a> = &'a (dyn Fn(&str) -> Option<PathBuf> + Sync);

/// Returns the name of the scenario that a `file` with `each` gives for this `key`.
pub(crate) fn member_name(file: &str, key: &str) -> String {
    format!("{}/{key}.yaml", stem(file))
}

/// Returns the names of the files whose `each` could give a page of this name.
pub(super) fn files_with_page(name: &str) -> Vec<String> {
    let folder = name.rsplit_once('/').map(|(folder, _)| folder);
    folder.into_iter().flat_map(|folder| ["yaml", "yml"].map(|ending| format!("{folder}.{ending}"))).collect()
}

fn parse(source: &Arc<Source>, path: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    Scenario::parse_pages(source, path.parent().unwrap_or(Path::new("")), files, remarks)
}

/// Reads and checks one file, and returns its pages.
pub(crate) fn open(path: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    parse(&files.sources.read(path, SCENARIO_BYTES)?, path, files, remarks)
}

/// The loader reads and checks the scenario files that a run needs, each once. Files go by names with `/` between their
/// parts, below one root. A faulty one keeps its faults for whoever asks for it.
pub(crate) struct ScenarioLoader<'a> {
    files: &'a Files<'a>,
    locate: Locate<'a>,
    cache: Option<&'a PreviewCache>,
    /// This has the pages of each file that was added so far.
    pub(super) checked: BTreeMap<String, Checked<Vec<Arc<Scenario>>>>,
    /// These are the rulesets whose changes are shown.
    pub(super) rulesets: BTreeMap<String, Checked<Arc<Ruleset>>>,
}

impl<'a> ScenarioLoader<'a> {
    pub fn new(files: &'a Files<'a>, locate: Locate<'a>, cache: Option<&'a PreviewCache>) -> Self {
        Self { files, locate, cache, checked: BTreeMap::new(), rulesets: BTreeMap::new() }
    }

    /// Checks a file, unless the cache has it. Only a file without remarks is cached, so that remarks are made in every
    /// run.
    fn check(&self, path: &Path, remarks: &Remarks) -> Checked<Vec<Arc<Scenario>>> {
        let shared = |pages: Vec<Scenario>| pages.into_iter().map(Arc::new).collect();
        let Some(cache) = self.cache else { return open(path, self.files, remarks).map(shared) };
        let source = self.files.sources.read(path, SCENARIO_BYTES)?;
        let key = FileKey { name: source.name.clone(), text: source.text.clone() };
        let own_remarks = Remarks::default();
        let pages = match cache.scenarios.get(&key) {
            Some(cached) => Ok(cached),
            None => parse(&source, path, self.files, &own_remarks).map(shared),
        };
        let has_remarks = remarks.take_over(own_remarks);
        if !has_remarks && let Ok(pages) = &pages {
            cache.scenarios.insert(key, pages);
        }
        pages
    }

    /// Checks the file of this `name`, and refuses it if one of its pages has the name of another file.
    fn open(&self, name: &str, remarks: &Remarks) -> Checked<Vec<Arc<Scenario>>> {
        let pages = self.check(&(self.locate)(name).unwrap_or_default(), remarks)?;
        let mut members = pages.iter().filter_map(|page| page.member.as_ref());
        match members.find_map(|member| (self.locate)(&member_name(name, &member.key))) {
            Some(path) => {
                Place::file(&path).fault(format!("`{name}` gives a page of this name too")).refuse("rename one of them")
            }
            None => Ok(pages),
        }
    }

    /// Returns the name of the file that is, or that gives, the scenario of this `name`.
    pub fn file_of(&self, name: &str) -> Option<String> {
        let name = composed(name);
        [name.clone()].into_iter().chain(files_with_page(&name)).find(|file| (self.locate)(file).is_some())
    }

    /// Checks the `wanted` scenarios that have not been checked yet.
    pub fn add(&mut self, wanted: Vec<String>, remarks: &Remarks) {
        let names = BTreeSet::from_iter(wanted);
        let files = names.iter().filter_map(|name| self.file_of(name));
        let new_files: BTreeSet<String> = files.filter(|file| !self.checked.contains_key(file)).collect();
        let opened = parallel::map(new_files, |file| (self.open(&file, remarks), file));
        self.checked.extend(opened.into_iter().map(|(pages, file)| (file, pages)));
    }

    /// Reads the ruleset of this `name`, if there is such a file, so that its changes can be shown.
    pub fn add_ruleset(&mut self, name: &str, remarks: &Remarks) {
        let name = composed(name);
        let Some(path) = (self.locate)(&name) else { return };
        let file_name = Node::word(path.file_name().unwrap_or_default().to_string_lossy());
        let ruleset = ruleset::open(&file_name, path.parent().unwrap_or(Path::new("")), self.files, remarks);
        self.rulesets.insert(name, ruleset);
    }

    /// Returns the pages of a file that has been added, or `None` if it is faulty.
    pub fn pages(&self, file: &str) -> Option<&[Arc<Scenario>]> {
        self.checked.get(&composed(file))?.as_deref().ok()
    }
}
