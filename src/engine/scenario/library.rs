//! The scenarios of one run with their tables, each computed once however often it is shown.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::Scenario;
use super::compute::{self, Options};
use super::names::{composed, relative, resolve};
use super::reference::Reference;
use super::sheet::{Block, Content, Sheet};
use super::shelf::{ScenarioLoader, files_with_page, member_name};
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::table::{Table, Text};

pub(crate) struct ComputedScenario {
    pub scenario: Arc<Scenario>,
    pub tables: Vec<Table>,
    /// The name of the file that it is written in, which its own references start from.
    pub file: String,
    /// The same tables with fractions, for pages that ask for one.
    exact: Vec<OnceLock<Checked<Table>>>,
}

/// By the names that references give them.
pub(crate) struct ComputedScenarios {
    files: BTreeMap<String, Checked<ComputedScenario>>,
    /// Every name that there is, for suggestions.
    known: Vec<String>,
}

impl ComputedScenarios {
    /// Computes all that is on the `shelf`. `known` are the names of all files, also of those that are not.
    pub fn new(shelf: ScenarioLoader<'_>, mut known: Vec<String>, options: Options<'_>) -> Self {
        let pages = shelf.checked.values().flatten().flatten();
        let mut tables = compute::each(&Vec::from_iter(pages.flat_map(|page| &page.tables)), options).into_iter();
        let mut files = BTreeMap::new();
        for (file, pages) in shelf.checked {
            let pages = pages.unwrap_or_else(|error| {
                files.insert(file.clone(), Err(error));
                Vec::new()
            });
            for scenario in pages {
                let name =
                    scenario.member.as_ref().map_or_else(|| file.clone(), |member| member_name(&file, &member.key));
                known.extend(scenario.member.is_some().then(|| name.clone()));
                let own = all(tables.by_ref().take(scenario.tables.len()));
                let exact = scenario.tables.iter().map(|_| OnceLock::new()).collect();
                files.insert(name, own.map(|tables| ComputedScenario { scenario, tables, file: file.clone(), exact }));
            }
        }
        Self { files, known }
    }

    /// The faults of all files.
    pub fn check(&self) -> Checked<()> {
        all(self.files.values().map(|file| file.as_ref().map_err(Clone::clone))).map(drop)
    }

    /// The names of the templates that tables ask for.
    pub fn templates(&self) -> Vec<&str> {
        let tables = self.files.values().flatten().flat_map(|file| &file.tables);
        tables.filter_map(|table| Some(table.template.as_ref()?.0.as_str())).collect()
    }

    pub fn get(&self, name: &str) -> Option<&ComputedScenario> {
        self.files.get(&composed(name))?.as_ref().ok()
    }

    /// The file that a reference in the file `from` means, with its name.
    pub fn file(&self, from: &str, Reference { file, place, .. }: &Reference) -> Checked<(&str, &ComputedScenario)> {
        // For one page of a file, that file means the page.
        let written_in = self.get(from).map_or(from, |own| &own.file);
        let Some(name) = resolve(written_in, file).map(|name| composed(if name == written_in { from } else { &name }))
        else {
            return place.fault(format!("`{file}` lies outside the content")).refuse("move it into `content/`");
        };
        let Some((name, found)) = self.files.get_key_value(&name) else {
            if let Some(Err(error)) = files_with_page(&name).iter().find_map(|whole| self.files.get(whole)) {
                return Err(error.clone());
            }
            if let Some((page, _)) = self.files.iter().find(|(_, own)| own.as_ref().is_ok_and(|own| own.file == name)) {
                let fault = place.fault(format!("`{file}` gives a page for each of its values"));
                return fault.refuse(format!("name one, as in `{}`", relative(written_in, page)));
            }
            let known = self.known.iter().map(|known| relative(written_in, known));
            return Err(place.fault(format!("there is no scenario `{file}`")).suggest(file, known).into());
        };
        Ok((name, found.as_ref().map_err(Clone::clone)?))
    }

    /// The file, and the table's position in it.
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

    /// The table of each block that has one, in order, as the block wants it.
    pub fn tables_of_sheet(&self, from: &str, sheet: &Sheet) -> Checked<Vec<Cow<'_, Table>>> {
        let table = |Block { title, keep, content }: &Block| {
            let (Content::Table { reference, .. } | Content::Chart(reference)) = content else { return None };
            let as_wanted = |table: &Table| {
                let mut table = keep.apply(table.clone())?;
                title.iter().for_each(|title| table.retitle(title.clone()));
                Ok(Cow::Owned(table))
            };
            let is_unchanged = title.is_none() && keep.is_idle();
            Some(
                self.table(from, reference)
                    .and_then(|own| if is_unchanged { Ok(Cow::Borrowed(own)) } else { as_wanted(own) }),
            )
        };
        all(sheet.rows.iter().flatten().flatten().filter_map(table))
    }

    /// A single figure, as it stands in running text.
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
