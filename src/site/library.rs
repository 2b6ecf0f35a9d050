//! The scenarios of one run with their tables, each computed once however often it is shown.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::paths::composed;
use crate::fault::{Checked, Fault, Remarks, all};
use crate::kinds::{Job, Planned};
use crate::read::fold;
use crate::scenario::Scenario;
use crate::scenario::reference::{Reference, resolve};
use crate::scenario::ruleset::Rulesets;
use crate::table::{Heading, Style, Table};

/// Is told which table is being worked on, and the share of it that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

#[derive(Clone, Copy)]
pub(crate) struct Effort<'a> {
    /// Fractions for every table, whatever it says itself.
    pub exact: bool,
    pub details: bool,
    pub progress: Progress<'a>,
}

impl Effort<'_> {
    pub const PLAIN: Self = Self { exact: false, details: false, progress: &|_, _| () };

    pub fn compute_all(self, tables: &[Planned]) -> Checked<Vec<Table>> {
        match tables {
            // Starting threads would take longer than most single tables do.
            [only] => self.compute(only).map(|table| vec![table]),
            _ => all(tables.par_iter().with_max_len(1).map(|planned| self.compute(planned)).collect::<Vec<_>>()),
        }
    }

    fn compute(self, planned: &Planned) -> Checked<Table> {
        let style = Style { exact: self.exact || planned.style.exact, ..planned.style };
        planned.compute(&Job { style, details: self.details, progress: &|share| (self.progress)(&planned.id, share) })
    }
}

pub(crate) struct Computed {
    pub scenario: Scenario,
    pub tables: Vec<Table>,
    /// The same tables with fractions, for pages that ask for one.
    exact: Vec<OnceLock<Checked<Table>>>,
}

/// Files go by names with `/` between their parts, below one root. A faulty one keeps its faults for whoever asks.
pub(crate) struct Library {
    files: BTreeMap<String, Checked<Computed>>,
    /// Every scenario that there is, for suggestions.
    known: Vec<String>,
}

impl Library {
    /// Loads `wanted` and whatever their sheets refer to, as far as `locate` finds it.
    pub fn load(
        mut wanted: Vec<String>,
        known: Vec<String>,
        locate: impl Fn(&str) -> Option<PathBuf> + Sync,
        effort: Effort<'_>,
        remarks: &Remarks,
    ) -> Self {
        let rulesets = Rulesets::default();
        let mut checked: BTreeMap<String, Checked<Scenario>> = BTreeMap::new();
        while !wanted.is_empty() {
            wanted = wanted.iter().map(|name| composed(name)).collect();
            wanted.sort();
            wanted.dedup();
            let read: Vec<_> = wanted
                .into_par_iter()
                .filter_map(|name| Some((Scenario::open(&locate(&name)?, &rulesets, remarks), name)))
                .collect();
            let sheets =
                read.iter().filter_map(|(scenario, name)| Some((scenario.as_ref().ok()?.sheet.as_ref()?, name)));
            wanted = sheets
                .flat_map(|(sheet, name)| sheet.references().filter_map(|reference| resolve(name, &reference.file)))
                .collect();
            checked.extend(read.into_iter().map(|(scenario, name)| (name, scenario)));
            wanted.retain(|name| !checked.contains_key(&composed(name)));
        }
        let compute = |scenario: Scenario| {
            let tables = effort.compute_all(&scenario.tables)?;
            Ok(Computed { exact: tables.iter().map(|_| OnceLock::new()).collect(), scenario, tables })
        };
        let checked: Vec<_> = checked.into_iter().collect();
        Self {
            files: checked
                .into_par_iter()
                .with_max_len(1)
                .map(|(name, scenario)| (name, scenario.and_then(compute)))
                .collect(),
            known,
        }
    }

    /// The faults of all files.
    pub fn check(&self) -> Checked<()> {
        all(self.files.values().map(|file| file.as_ref().map_err(Clone::clone))).map(drop)
    }

    pub fn get(&self, name: &str) -> Option<&Computed> {
        self.files.get(&composed(name))?.as_ref().ok()
    }

    /// The file that a reference in the file `from` means, with its name.
    pub fn file(&self, from: &str, reference: &Reference) -> Checked<(&str, &Computed)> {
        let name = resolve(from, &reference.file).ok_or_else(|| {
            reference
                .place
                .fault(format!("`{}` lies outside the content", reference.file))
                .help("move it into `content/`")
        })?;
        let missing = || {
            reference
                .place
                .fault(format!("there is no scenario `{}`", reference.file))
                .suggest(&reference.file, self.known.iter().map(|known| super::paths::relative(from, known)))
        };
        let (name, file) = self.files.get_key_value(&composed(&name)).ok_or_else(missing)?;
        Ok((name, file.as_ref().map_err(Clone::clone)?))
    }

    fn find(&self, from: &str, reference: &Reference) -> Checked<(&Computed, usize)> {
        let (name, file) = self.file(from, reference)?;
        let ids = || file.tables.iter().map(|table| table.id.as_str());
        let index = match &reference.table {
            Some(id) => ids()
                .position(|known| known.to_lowercase() == id.to_lowercase())
                .ok_or_else(|| reference.place.fault(format!("`{name}` has no table `{id}`")).suggest(id, ids()))?,
            None if file.tables.len() == 1 => 0,
            None => {
                return Err(reference
                    .place
                    .fault(format!("say which table of `{name}` is meant, after a `#`"))
                    .suggest("", ids())
                    .into());
            }
        };
        Ok((file, index))
    }

    pub fn table(&self, from: &str, reference: &Reference) -> Checked<&Table> {
        self.find(from, reference).map(|(file, index)| &file.tables[index])
    }

    pub fn exact_table(&self, from: &str, reference: &Reference) -> Checked<&Table> {
        let (file, index) = self.find(from, reference)?;
        // Not `get_or_init`: computing hands this thread other work, which may ask for the same table.
        if file.exact[index].get().is_none() {
            let _ =
                file.exact[index].set(Effort { exact: true, ..Effort::PLAIN }.compute(&file.scenario.tables[index]));
        }
        file.exact[index].wait().as_ref().map_err(Clone::clone)
    }
}

/// The position of the row or column with this key. `1.50` finds `1.5`, and `Archer@100` finds `archer`.
pub(crate) fn position(headings: &[Heading], key: &str, missing: impl FnOnce() -> Fault) -> Checked<usize> {
    let alike = |known: &str| match (known.parse::<f64>(), key.trim_end_matches('%').parse::<f64>()) {
        (Ok(known), Ok(key)) => known == key,
        _ => fold(known) == fold(key.trim_end_matches("@100")),
    };
    let found = headings
        .iter()
        .position(|heading| heading.key == key)
        .or_else(|| headings.iter().position(|heading| alike(&heading.key)));
    Ok(found.ok_or_else(|| missing().suggest(key, headings.iter().map(|heading| &heading.key)))?)
}
