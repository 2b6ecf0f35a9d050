//! Finds and checks the scenarios of one run. A file `x.yaml` with `each` stands for the scenarios `x/KEY.yaml`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::Scenario;
use super::memory::PreviewCache;
use super::names::{composed, resolve, stem};
use crate::engine::fault::{Checked, Place, Remarks, Source};
use crate::engine::input::settings::Files;
use crate::engine::limits::SCENARIO_BYTES;

/// The path of the scenario file with this name, if there is one.
pub(crate) type Locate<'a> = &'a (dyn Fn(&str) -> Option<PathBuf> + Sync);

pub(crate) fn member_name(file: &str, key: &str) -> String {
    format!("{}/{key}.yaml", stem(file))
}

/// The files that would have a page of this name.
pub(super) fn files_with_page(name: &str) -> Vec<String> {
    let folder = name.rsplit_once('/').map(|(folder, _)| folder);
    folder.into_iter().flat_map(|folder| ["yaml", "yml"].map(|ending| format!("{folder}.{ending}"))).collect()
}

fn parse(source: &Arc<Source>, path: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    Scenario::parse_pages(source, path.parent().unwrap_or(Path::new("")), files, remarks)
}

pub(crate) fn open(path: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    parse(&files.sources.read(path, SCENARIO_BYTES)?, path, files, remarks)
}

/// Files go by names with `/` between their parts, below one root. A faulty one keeps its faults for whoever asks.
pub(crate) struct ScenarioLoader<'a> {
    files: &'a Files<'a>,
    locate: Locate<'a>,
    memory: Option<&'a PreviewCache>,
    /// The pages of each file so far.
    pub(super) checked: BTreeMap<String, Checked<Vec<Arc<Scenario>>>>,
}

impl<'a> ScenarioLoader<'a> {
    pub fn new(files: &'a Files<'a>, locate: Locate<'a>, memory: Option<&'a PreviewCache>) -> Self {
        Self { files, locate, memory, checked: BTreeMap::new() }
    }

    /// Only a file that needs no remark is remembered, so that remarks are made in every run.
    fn check(&self, path: &Path, remarks: &Remarks) -> Checked<Vec<Arc<Scenario>>> {
        let shared = |pages: Vec<Scenario>| pages.into_iter().map(Arc::new).collect();
        let Some(memory) = self.memory else { return open(path, self.files, remarks).map(shared) };
        let source = self.files.sources.read(path, SCENARIO_BYTES)?;
        let (key, own_remarks) = ((source.name.clone(), source.text.clone()), Remarks::default());
        let afresh = || parse(&source, path, self.files, &own_remarks).map(shared);
        let pages = memory.scenarios.recall(&key).map_or_else(afresh, Ok);
        if let (Ok(pages), false) = (&pages, remarks.take_over(own_remarks)) {
            memory.scenarios.keep(key, pages);
        }
        pages
    }

    fn open(&self, name: &str, remarks: &Remarks) -> Checked<Vec<Arc<Scenario>>> {
        let pages = self.check(&(self.locate)(name).unwrap_or_default(), remarks)?;
        let members = pages.iter().filter_map(|page| page.member.as_ref());
        match members.into_iter().find_map(|member| (self.locate)(&member_name(name, &member.key))) {
            Some(path) => {
                Place::file(&path).fault(format!("`{name}` gives a page of this name too")).refuse("rename one of them")
            }
            None => Ok(pages),
        }
    }

    /// Checks the `wanted` scenarios, and whatever their sheets refer to.
    pub fn add(&mut self, mut wanted: Vec<String>, remarks: &Remarks) {
        while !wanted.is_empty() {
            let file_of = |name: String| {
                let name = composed(&name);
                [name.clone()].into_iter().chain(files_with_page(&name)).find(|file| (self.locate)(file).is_some())
            };
            let distinct = BTreeSet::from_iter(wanted.drain(..));
            let new: BTreeSet<String> =
                distinct.into_iter().filter_map(file_of).filter(|file| !self.checked.contains_key(file)).collect();
            let opened: Vec<_> = new.into_par_iter().map(|file| (self.open(&file, remarks), file)).collect();
            for (pages, file) in opened {
                let sheets = pages.iter().flatten().filter_map(|page| page.sheet.as_ref());
                wanted.extend(
                    sheets.flat_map(|sheet| sheet.references()).filter_map(|other| resolve(&file, &other.file)),
                );
                self.checked.insert(file, pages);
            }
        }
    }

    /// Those of a file that has been added. `None` if it is faulty.
    pub fn pages(&self, file: &str) -> Option<&[Arc<Scenario>]> {
        self.checked.get(&composed(file))?.as_deref().ok()
    }
}
