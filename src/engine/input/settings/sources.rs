//! The engine's only way to the files that a scenario names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use relative_path::RelativePath;
use serde::{Deserialize, Serialize};

use crate::engine::fault::{Checked, Place, Source};
use crate::engine::limits::RULESET_BYTES;
use crate::engine::math::civ4::ruleset::{Named, Names, Ruleset, UnitType};
use crate::engine::mutex::locked;
use crate::engine::unicode::composed;

/// Reads the rulesets and maps that a scenario names, from a disk or from a [`Bundle`].
pub(crate) trait Sources: Sync {
    /// The same for all paths that lead to one file, and `None` if there is none.
    fn identify(&self, path: &Path) -> Option<PathBuf>;

    /// Refuses a file of more than `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>>;
}

/// Rulesets and maps held in memory by name, for the browser, which has no disk. The names are [`neutral_name`]s.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Bundle(pub BTreeMap<String, String>);

/// Returns a path with `/` between its parts, and without `.` and `..` where it can do without.
pub(crate) fn normal_name(path: &Path) -> String {
    composed(RelativePath::new(&path.to_string_lossy().replace('\\', "/")).normalize().as_str())
}

/// Returns what a site calls the file at `path`, from the project's folder: a name that tells nothing of that path.
///
/// It depends on the path alone, so a reader's link still means the same file after others have been added.
pub(crate) fn neutral_name(path: &Path) -> String {
    const DIGITS: usize = 12;
    let name = normal_name(path);
    let file_name = name.rsplit('/').next().unwrap_or(&name);
    let number = file_name.strip_prefix("file-").and_then(|rest| rest.strip_suffix(".yaml"));
    if number.is_some_and(|number| number.len() == DIGITS && number.bytes().all(|digit| digit.is_ascii_hexdigit())) {
        return file_name.to_owned();
    }
    // This is FNV-1a, which unlike the standard hasher is the same in every release and in the browser.
    let hash = name
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("file-{:0DIGITS$x}.yaml", hash % (1 << (4 * DIGITS)))
}

impl Sources for Bundle {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.0.get_key_value(&neutral_name(path)).map(|(name, _)| name.into())
    }

    /// The files of a bundle have kept to their limits when they were first read.
    fn read(&self, path: &Path, _limit: usize) -> Checked<Arc<Source>> {
        let name = neutral_name(path);
        match self.0.get(&name) {
            Some(text) => Ok(Source::new(name, text)),
            None => Err(Place::file(path).fault("there is no such file").into()),
        }
    }
}

/// The files that scenarios have named, by the path that they were read from.
pub(crate) type NamedFiles = BTreeMap<PathBuf, Arc<Source>>;

/// Loads the rulesets and maps of one run from its [`Sources`], and keeps them so that each is read once.
pub(crate) struct Files<'a> {
    pub sources: &'a dyn Sources,
    /// The code of the language that their writer reads, in which a unit's name may mean another than in English.
    pub language: String,
    /// The project's folder.
    root: &'a Path,
    named: Mutex<NamedFiles>,
    /// The names of the units that scenarios have named or selected, by id.
    used_units: Mutex<BTreeMap<String, Names>>,
    pub(super) rulesets: Mutex<BTreeMap<PathBuf, Checked<Arc<Ruleset>>>>,
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a dyn Sources) -> Self {
        Self::below(Path::new(""), sources)
    }

    pub fn below(root: &'a Path, sources: &'a dyn Sources) -> Self {
        Self {
            sources,
            language: "en".to_owned(),
            root,
            named: Mutex::default(),
            used_units: Mutex::default(),
            rulesets: Mutex::default(),
        }
    }

    pub fn in_language(self, code: &str) -> Self {
        Self { language: code.to_owned(), ..self }
    }

    /// Lets scenarios name a ruleset that has been read already.
    pub fn with_ruleset(self, path: &Path, ruleset: Arc<Ruleset>) -> Self {
        locked(&self.rulesets).insert(path.to_owned(), Ok(ruleset));
        self
    }

    /// Returns a path as seen from the project's folder.
    pub fn name_of(&self, path: &Path) -> String {
        normal_name(path.strip_prefix(self.root).unwrap_or(path))
    }

    /// Returns the name that a file has in a site's [`Bundle`].
    pub fn neutral_name_of(&self, path: &Path) -> String {
        neutral_name(path.strip_prefix(self.root).unwrap_or(path))
    }

    /// Reads a file that a scenario names. A run keeps to the text that it saw first, even if the file is saved meanwhile.
    pub fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        if let Some(source) = locked(&self.named).get(path) {
            return Ok(Arc::clone(source));
        }
        let source = self.sources.read(path, limit)?;
        Ok(Arc::clone(locked(&self.named).entry(path.to_owned()).or_insert(source)))
    }

    /// Reads the files of an `earlier` run, and tells whether they are all as they were.
    pub fn read_again(&self, earlier: &NamedFiles) -> bool {
        earlier.iter().all(|(path, old)| self.read(path, RULESET_BYTES).is_ok_and(|new| new.text == old.text))
    }

    pub fn named(&self) -> NamedFiles {
        locked(&self.named).clone()
    }

    pub(super) fn add_used_units<'u>(&self, units: impl Iterator<Item = &'u Named<UnitType>>) {
        locked(&self.used_units).extend(units.map(|unit| (unit.id.clone(), Arc::clone(&unit.names))));
    }

    /// Returns the units that were used since the last call.
    pub fn take_used_units(&self) -> BTreeMap<String, Names> {
        std::mem::take(&mut locked(&self.used_units))
    }
}
