//! The engine's only way to the files that a scenario names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use relative_path::RelativePath;
use serde::{Deserialize, Serialize};

use crate::engine::civ4::ruleset::Ruleset;
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::limits::RULESET_BYTES;

pub(crate) trait Sources: Sync {
    /// The same for all paths that lead to one file, and `None` if there is none.
    fn identify(&self, path: &Path) -> Option<PathBuf>;

    /// Refuses a file of more than `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>>;
}

/// Texts by name, for where there is no disk.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bundle(pub BTreeMap<String, String>);

impl Bundle {
    fn name(path: &Path) -> String {
        RelativePath::new(&path.to_string_lossy().replace('\\', "/")).normalize().into_string()
    }
}

impl Sources for Bundle {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.0.get_key_value(&Self::name(path)).map(|(name, _)| name.into())
    }

    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        let name = Self::name(path);
        match self.0.get(&name) {
            Some(text) if text.len() <= limit => Ok(Source::tidied(name, text.clone())),
            Some(_) => Place::File(name).too_large(limit),
            None => Err(Place::File(name).fault("there is no such file").into()),
        }
    }
}

/// The sources of one run, with what was made of them, so that each is read once.
pub(crate) struct Files<'a> {
    pub sources: &'a dyn Sources,
    /// The code of the language that their writer reads, in which a unit's name may mean another than in English.
    pub language: String,
    /// What names in a bundle start from.
    root: &'a Path,
    /// The files that scenarios have named.
    named: Mutex<Bundle>,
    pub(super) rulesets: Mutex<BTreeMap<PathBuf, Checked<Arc<Ruleset>>>>,
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self::below(Path::new(""), sources)
    }

    pub fn below(root: &'a Path, sources: &'a dyn Sources) -> Self {
        Self { sources, language: "en".to_owned(), root, named: Mutex::default(), rulesets: Mutex::default() }
    }

    pub fn in_language(self, code: &str) -> Self {
        Self { language: code.to_owned(), ..self }
    }

    /// The name that a path has in [`Self::bundle`].
    pub fn name_of(&self, path: &Path) -> String {
        Bundle::name(path.strip_prefix(self.root).unwrap_or(path))
    }

    /// Reads a file that a scenario names.
    pub fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        let source = self.sources.read(path, limit)?;
        self.named.lock().unwrap_or_else(PoisonError::into_inner).0.insert(self.name_of(path), source.text.clone());
        Ok(source)
    }

    /// Reads the files of an `earlier` run, and tells whether they are all as they were.
    pub fn read_again(&self, earlier: &Bundle) -> bool {
        let is_same = |(name, text): (&String, &String)| {
            self.read(&self.root.join(name), RULESET_BYTES).is_ok_and(|source| source.text == *text)
        };
        earlier.0.iter().all(is_same)
    }

    /// All that it takes to compute the same scenarios without a disk.
    pub fn bundle(&self) -> Bundle {
        self.named.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
