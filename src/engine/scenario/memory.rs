//! What the last run made of its scenarios, so that a preview checks and computes only what an edit has changed.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Scenario;
use crate::engine::figure::{Refusal, Style};
use crate::engine::input::settings::{Files, NamedFiles};
use crate::engine::table::Table;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What this run and the last have used. The rest is forgotten.
pub(super) struct Recent<K, V> {
    this_run: Mutex<HashMap<K, V>>,
    last_run: Mutex<HashMap<K, V>>,
}

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Self { this_run: Mutex::default(), last_run: Mutex::default() }
    }
}

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    fn start_run(&self, is_still_true: bool) {
        let used = mem::take(&mut *lock(&self.this_run));
        *lock(&self.last_run) = if is_still_true { used } else { HashMap::new() };
    }

    pub fn recall(&self, key: &K) -> Option<V> {
        lock(&self.last_run).get(key).cloned()
    }

    pub fn keep(&self, key: K, value: &V) {
        lock(&self.this_run).insert(key, value.clone());
    }
}

/// A calculation's fingerprint, its style, and whether it has cell details.
type Calculated = (Arc<str>, Style, bool);

#[derive(Default)]
pub(crate) struct PreviewCache {
    /// The rulesets and maps, of which scenarios have only the names.
    named_files: Mutex<NamedFiles>,
    /// The language in which their names of units were read.
    language: Mutex<String>,
    /// By a file's name and text.
    pub(super) scenarios: Recent<(String, String), Vec<Arc<Scenario>>>,
    pub(super) tables: Recent<Calculated, Result<Arc<Table>, Refusal>>,
}

impl PreviewCache {
    /// Forgets everything if a file that scenarios name has changed.
    pub fn start_run(&self, files: &Files<'_>) {
        let is_still_true = files.read_again(&lock(&self.named_files)) && *lock(&self.language) == files.language;
        self.scenarios.start_run(is_still_true);
        self.tables.start_run(is_still_true);
    }

    pub fn end_run(&self, files: &Files<'_>) {
        *lock(&self.named_files) = files.named();
        lock(&self.language).clone_from(&files.language);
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
            Ok(Source::new("mod.yaml", *lock(&self.0)))
        }
    }

    #[test]
    fn a_file_that_is_saved_during_a_run_makes_the_next_one_forget() {
        let (disk, memory) = (OneFile(Mutex::new("old")), PreviewCache::default());
        let key = (String::new(), String::new());
        let remembers_and_saves = |text| {
            let files = Files::new(&disk);
            memory.start_run(&files);
            *lock(&disk.0) = text;
            files.read(Path::new("mod.yaml"), 100).unwrap();
            memory.scenarios.keep(key.clone(), &Vec::new());
            memory.end_run(&files);
            memory.scenarios.recall(&key).is_some()
        };
        assert_eq!(["old", "new", "new", "new"].map(remembers_and_saves), [false, true, false, true]);
    }
}
