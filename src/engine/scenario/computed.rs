//! Holds the scenarios of one run with their tables, each computed once however often it is shown.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::compute::{self, Options};
use super::file::Scenario;
use super::loader::{ScenarioLoader, files_with_page, member_name};
use super::names::{relative, resolve};
use super::reference::Reference;
use crate::engine::changes::Changes;
use crate::engine::fault::{Checked, Error, Place, Remarks, all};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::table::{Table, Text};
use crate::engine::unicode::composed;

/// This is a scenario together with its computed tables, from which its page and downloads are rendered.
pub(crate) struct ComputedScenario {
    pub scenario: Arc<Scenario>,
    pub tables: Vec<Table>,
    /// This names the file that it is written in, which its own references start from.
    pub file: String,
    /// These are the same tables with fractions, each computed when a page first asks for one.
    exact: Vec<OnceLock<Checked<Table>>>,
}

/// This holds all computed scenarios of a run by name, and finds the tables and figures that references point to.
pub(crate) struct ComputedScenarios {
    files: BTreeMap<String, Checked<ComputedScenario>>,
    rulesets: BTreeMap<String, Checked<Arc<Ruleset>>>,
    /// This has every name that there is, for suggestions.
    known: Vec<String>,
}

impl ComputedScenarios {
    /// Computes all that the `loader` has checked. `known` are the names of all files, also of those that it has not.
    pub fn new(loader: ScenarioLoader<'_>, mut known: Vec<String>, options: Options<'_>) -> Self {
        let pages = loader.checked.values().flatten().flatten();
        let checked_tables: Vec<_> = pages.flat_map(|page| &page.tables).collect();
        let mut results = compute::each(&checked_tables, options).into_iter();
        let mut files = BTreeMap::new();
        for (file, pages) in loader.checked {
            let pages = match pages {
                Ok(pages) => pages,
                Err(error) => {
                    files.insert(file, Err(error));
                    continue;
                }
            };
            for scenario in pages {
                let page_name = scenario.member.as_ref().map(|member| member_name(&file, &member.key));
                known.extend(page_name.clone());
                let tables = all(results.by_ref().take(scenario.tables.len()));
                let exact = scenario.tables.iter().map(|_| OnceLock::new()).collect();
                let computed = tables.map(|tables| ComputedScenario { scenario, tables, file: file.clone(), exact });
                files.insert(page_name.unwrap_or_else(|| file.clone()), computed);
            }
        }
        Self { files, rulesets: loader.rulesets, known }
    }

    /// Returns the faults of all files.
    pub fn check(&self) -> Checked<()> {
        all(self.files.values().map(|file| file.as_ref().map_err(Clone::clone))).map(drop)
    }

    /// Returns the names of the templates that tables ask for.
    pub fn templates(&self) -> Vec<&str> {
        let tables = self.files.values().flatten().flat_map(|file| &file.tables);
        tables.filter_map(|table| Some(table.template.as_ref()?.0.as_str())).collect()
    }

    pub fn get(&self, name: &str) -> Option<&ComputedScenario> {
        self.files.get(&composed(name))?.as_ref().ok()
    }

    /// Returns the file that the scenario or the page `name` is written in, which its paths start from.
    fn written_in<'n>(&'n self, name: &'n str) -> &'n str {
        self.get(name).map_or(name, |own| &own.file)
    }

    /// Returns the name that a `path` means in the scenario or the page `from`.
    pub fn resolve_path(&self, from: &str, path: &str, place: &Place) -> Checked<String> {
        match resolve(self.written_in(from), path) {
            Some(name) => Ok(name),
            None => place.fault(format!("`{path}` lies outside the content")).refuse("move it into `content/`"),
        }
    }

    /// Returns the name and the scenario that a reference in the file `from` means.
    pub fn file(&self, from: &str, reference: &Reference) -> Checked<(&str, &ComputedScenario)> {
        let written_in = self.written_in(from);
        let name = self.resolve_path(from, &reference.file, &reference.place)?;
        // For one page of a file, that file means the page.
        let name = composed(if name == written_in { from } else { &name });
        match self.files.get_key_value(&name) {
            Some((name, found)) => Ok((name, found.as_ref().map_err(Clone::clone)?)),
            None => Err(self.explain_missing(&name, written_in, reference)),
        }
    }

    /// Returns why there is no scenario of this `name`, which a reference in the file `written_in` asks for.
    fn explain_missing(&self, name: &str, written_in: &str, Reference { file, place, .. }: &Reference) -> Error {
        if let Some(Err(error)) = files_with_page(name).iter().find_map(|whole| self.files.get(whole)) {
            return error.clone();
        }
        if let Some((page, _)) = self.files.iter().find(|(_, page)| page.as_ref().is_ok_and(|page| page.file == name)) {
            let fault = place.fault(format!("`{file}` gives a page for each of its values"));
            return fault.help(format!("name one, as in `{}`", relative(written_in, page))).into();
        }
        let known = self.known.iter().map(|known| relative(written_in, known));
        place.fault(format!("there is no scenario `{file}`")).suggest(file, known).into()
    }

    /// Returns the scenario that a reference means, and the table's position in it.
    pub fn find(&self, from: &str, reference: &Reference) -> Checked<(&ComputedScenario, usize)> {
        let (name, file) = self.file(from, reference)?;
        let name = relative(from, name);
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

    /// Returns the sound pages that a `file` gives, with their names and in their order.
    pub fn pages_of(&self, file: &str) -> Vec<(&str, &ComputedScenario)> {
        let sound_pages = self.files.iter().filter_map(|(name, page)| Some((name.as_str(), page.as_ref().ok()?)));
        let mut pages: Vec<_> = sound_pages.filter(|(_, page)| page.file == file).collect();
        pages.sort_by_key(|(_, page)| page.scenario.member.as_ref().map(|member| member.position));
        pages
    }

    /// Returns the name and the scenario that a reference means, or all pages of another file with `each`.
    pub fn pages(&self, from: &str, reference: &Reference) -> Checked<Vec<(&str, &ComputedScenario)>> {
        let written_in = self.written_in(from);
        let other_file = resolve(written_in, &reference.file).filter(|name| name != written_in);
        let pages = other_file.map(|name| self.pages_of(&composed(&name))).unwrap_or_default();
        if pages.is_empty() { Ok(vec![self.file(from, reference)?]) } else { Ok(pages) }
    }

    /// Returns what the ruleset changes that a reference in the file `from` names.
    pub fn changes(&self, from: &str, Reference { file, place, .. }: &Reference) -> Checked<Changes> {
        let name = self.resolve_path(from, file, place)?;
        if self.get(&name).is_some_and(|scenario| !scenario.tables.is_empty()) {
            let help = "name the ruleset itself, as in `![](_mod.yaml \"changes\")`";
            return place.fault(format!("`{file}` is a scenario, not a ruleset")).refuse(help);
        }
        let Some(ruleset) = self.rulesets.get(&composed(&name)) else {
            let known = self.known.iter().map(|known| relative(self.written_in(from), known));
            return Err(place.fault(format!("there is no ruleset `{file}`")).suggest(file, known).into());
        };
        Changes::of(&*ruleset.clone()?)
    }

    /// Returns a single figure, as it stands in running text.
    pub fn figure(&self, from: &str, reference: &Reference, is_exact: bool, remarks: &Remarks) -> Checked<Text> {
        let table = if is_exact { self.exact_table(from, reference) } else { self.table(from, reference) }?;
        reference.figure_in(table, is_exact, remarks)
    }

    fn exact_table(&self, from: &str, reference: &Reference) -> Checked<&Table> {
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
