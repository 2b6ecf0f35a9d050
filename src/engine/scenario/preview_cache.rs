//! Caches what the last run made of its scenarios, so that a preview checks and computes only what an edit has changed.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::sync::{Arc, Mutex};

use super::file::Scenario;
use crate::engine::figure::{Refusal, Style};
use crate::engine::input::settings::{Files, NamedFiles};
use crate::engine::mutex::locked;
use crate::engine::table::{Table, WantedDetails};

/// This map hands the entries that one run inserts on to the next run. An entry that a run does not insert again is
/// dropped.
pub(super) struct RunCache<K, V> {
    this_run: Mutex<HashMap<K, V>>,
    last_run: Mutex<HashMap<K, V>>,
}

impl<K, V> Default for RunCache<K, V> {
    fn default() -> Self {
        Self { this_run: Mutex::default(), last_run: Mutex::default() }
    }
}

impl<K: Eq + Hash, V: Clone> RunCache<K, V> {
    fn start_run(&self, is_still_valid: bool) {
        let used = mem::take(&mut *locked(&self.this_run));
        *locked(&self.last_run) = if is_still_valid { used } else { HashMap::new() };
    }

    /// Returns what the last run stored under this key.
    pub fn get(&self, key: &K) -> Option<V> {
        locked(&self.last_run).get(key).cloned()
    }

    /// Stores a value for the next run.
    pub fn insert(&self, key: K, value: &V) {
        locked(&self.this_run).insert(key, value.clone());
    }
}

/// A checked file is cached under its name and its whole text, so that any edit makes it a different entry.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct FileKey {
    pub name: String,
    pub text: String,
}

/// A computed table is cached under all that decides its content.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct TableKey {
    pub fingerprint: Arc<str>,
    pub style: Style,
    pub details: WantedDetails,
}

/// `serve` keeps this cache between its builds. It holds the checked files and the computed tables of the last one.
#[derive(Default)]
pub(crate) struct PreviewCache {
    /// These are the rulesets and maps, of which scenarios have only the names.
    named_files: Mutex<NamedFiles>,
    /// Their names of units were read in this language.
    language: Mutex<String>,
    pub(super) scenarios: RunCache<FileKey, Vec<Arc<Scenario>>>,
    pub(super) tables: RunCache<TableKey, Result<Arc<Table>, Refusal>>,
}

impl PreviewCache {
    /// Starts a run. Empties the cache if the language, or a file that scenarios name, has changed.
    pub fn start_run(&self, files: &Files<'_>) {
        let is_still_valid = files.read_again(&locked(&self.named_files)) && *locked(&self.language) == files.language;
        self.scenarios.start_run(is_still_valid);
        self.tables.start_run(is_still_valid);
    }

    /// Records the files and the language that the cached entries depend on.
    pub fn end_run(&self, files: &Files<'_>) {
        *locked(&self.named_files) = files.named();
        locked(&self.language).clone_from(&files.language);
    }
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::engine::fault::{Checked, Source};
    use crate::engine::input::settings::Sources;

    /// A disk with one file, whose text can be changed.
    struct OneFile(Mutex<&'static str>);

    impl Sources for OneFile {
        fn identify(&self, path: &Path) -> Option<PathBuf> {
            Some(path.to_owned())
        }

        fn read(&self, _: &Path, _: usize) -> Checked<Arc<Source>> {
            Ok(Source::new("mod.yaml", *locked(&self.0)))
        }
    }

    #[test]
    fn a_file_that_is_saved_during_a_run_makes_the_next_one_forget() {
        let (disk, cache) = (OneFile(Mutex::new("old")), PreviewCache::default());
        let key = FileKey::default();
        let remembers_and_saves = |text| {
            let files = Files::new(&disk);
            cache.start_run(&files);
            *locked(&disk.0) = text;
            files.read(Path::new("mod.yaml"), 100).unwrap();
            cache.scenarios.insert(key.clone(), &Vec::new());
            cache.end_run(&files);
            cache.scenarios.get(&key).is_some()
        };
        assert_eq!(["old", "new", "new", "new"].map(remembers_and_saves), [false, true, false, true]);
    }
}
