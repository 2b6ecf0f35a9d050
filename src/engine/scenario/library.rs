//! The scenarios of one run with their tables, each computed once however often it is shown.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::Scenario;
use super::compute::{self, Options};
use super::names::{composed, relative, resolve};
use super::reference::Reference;
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::settings::Files;
use crate::engine::table::Table;

pub(crate) struct Computed {
    pub scenario: Scenario,
    pub tables: Vec<Table>,
    /// The same tables with fractions, for pages that ask for one.
    exact: Vec<OnceLock<Checked<Table>>>,
}

impl Computed {
    fn new(scenario: Scenario, options: Options<'_>) -> Checked<Self> {
        let tables = compute::tables(&scenario.tables, options)?;
        Ok(Self { exact: tables.iter().map(|_| OnceLock::new()).collect(), scenario, tables })
    }
}

/// Where a library's scenarios are.
pub(crate) struct Shelf<'a> {
    pub files: &'a Files<'a>,
    /// The path of the scenario with this name, if there is one.
    pub locate: &'a (dyn Fn(&str) -> Option<PathBuf> + Sync),
    /// Every name that there is, for suggestions.
    pub known: Vec<String>,
}

impl Shelf<'_> {
    /// Checks `wanted` and whatever their sheets refer to.
    fn check(&self, wanted: Vec<String>, remarks: &Remarks) -> BTreeMap<String, Checked<Scenario>> {
        let mut checked = BTreeMap::new();
        let mut wanted: BTreeSet<String> = wanted.iter().map(|name| composed(name)).collect();
        while !wanted.is_empty() {
            let open = |name: String| Some((Scenario::open(&(self.locate)(&name)?, self.files, remarks), name));
            let opened: Vec<_> = std::mem::take(&mut wanted).into_par_iter().filter_map(open).collect();
            for (scenario, name) in opened {
                let references =
                    scenario.iter().flat_map(|scenario| &scenario.sheet).flat_map(|sheet| sheet.references());
                wanted.extend(references.filter_map(|reference| Some(composed(&resolve(&name, &reference.file)?))));
                checked.insert(name, scenario);
            }
            wanted.retain(|name| !checked.contains_key(name));
        }
        checked
    }
}

/// Files go by names with `/` between their parts, below one root. A faulty one keeps its faults for whoever asks.
pub(crate) struct Library {
    files: BTreeMap<String, Checked<Computed>>,
    known: Vec<String>,
}

impl Library {
    pub fn load(wanted: Vec<String>, shelf: Shelf<'_>, options: Options<'_>, remarks: &Remarks) -> Self {
        let mut checked = Vec::from_iter(shelf.check(wanted, remarks));
        // With the longest work first, no core is left alone with it at the end.
        let cost = |scenario: &Checked<Scenario>| {
            scenario.as_ref().map_or(0.0, |scenario| compute::cost(&scenario.tables, options))
        };
        checked.sort_by_cached_key(|(_, scenario)| std::cmp::Reverse(cost(scenario) as u64));
        let compute = |(name, scenario): (String, Checked<Scenario>)| {
            (name, scenario.and_then(|own| Computed::new(own, options)))
        };
        Self { files: checked.into_iter().par_bridge().map(compute).collect(), known: shelf.known }
    }

    /// The faults of all files.
    pub fn check(&self) -> Checked<()> {
        all(self.files.values().map(|file| file.as_ref().map_err(Clone::clone))).map(drop)
    }

    pub fn get(&self, name: &str) -> Option<&Computed> {
        self.files.get(&composed(name))?.as_ref().ok()
    }

    /// The file that a reference in the file `from` means, with its name.
    pub fn file(&self, from: &str, Reference { file, place, .. }: &Reference) -> Checked<(&str, &Computed)> {
        let Some(name) = resolve(from, file) else {
            return place.fault(format!("`{file}` lies outside the content")).refuse("move it into `content/`");
        };
        let Some((name, found)) = self.files.get_key_value(&composed(&name)) else {
            let known = self.known.iter().map(|known| relative(from, known));
            return Err(place.fault(format!("there is no scenario `{file}`")).suggest(file, known).into());
        };
        Ok((name, found.as_ref().map_err(Clone::clone)?))
    }

    /// The file, and the table's position in it.
    pub fn find(&self, from: &str, reference: &Reference) -> Checked<(&Computed, usize)> {
        let (name, file) = self.file(from, reference)?;
        let ids = || file.tables.iter().map(|table| table.id.as_str());
        let position = match &reference.table {
            Some(id) => {
                let unknown = || reference.place.fault(format!("`{name}` has no table `{id}`")).suggest(id, ids());
                ids().position(|known| known.to_lowercase() == id.to_lowercase()).ok_or_else(unknown)?
            }
            None if file.tables.len() == 1 => 0,
            None => {
                let fault = reference.place.fault(format!("say which table of `{name}` is meant, after a `#`"));
                return Err(fault.suggest("", ids()).into());
            }
        };
        Ok((file, position))
    }

    pub fn table(&self, from: &str, reference: &Reference) -> Checked<&Table> {
        self.find(from, reference).map(|(file, position)| &file.tables[position])
    }

    pub fn exact_table(&self, from: &str, reference: &Reference) -> Checked<&Table> {
        let (file, position) = self.find(from, reference)?;
        let exact = &file.exact[position];
        // Not `get_or_init`: computing hands this thread other work, which may ask for the same table.
        if exact.get().is_none() {
            let _ =
                exact.set(compute::table(&file.scenario.tables[position], Options { exact: true, ..Options::PLAIN }));
        }
        exact.wait().as_ref().map_err(Clone::clone)
    }
}
