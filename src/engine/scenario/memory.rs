//! The results of the last run, so that a preview computes only what an edit has changed.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::engine::settings::Bundle;
use crate::engine::table::{Refusal, Style, Table};

/// A calculation's fingerprint, its style, and whether it has cell details.
type Key = (Arc<str>, Style, bool);
type Outcome = Result<Arc<Table>, Refusal>;

#[derive(Default)]
struct Runs {
    /// The rulesets and maps, of which a fingerprint has only the names.
    named_files: Bundle,
    this: HashMap<Key, Outcome>,
    last: HashMap<Key, Outcome>,
}

#[derive(Default)]
pub(crate) struct Memory(Mutex<Runs>);

impl Memory {
    fn runs(&self) -> MutexGuard<'_, Runs> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Forgets what the last run had no use for, and everything if a file that scenarios name has changed.
    pub fn start_run(&self, named_files: &Bundle) {
        let mut runs = self.runs();
        runs.last = mem::take(&mut runs.this);
        if runs.named_files != *named_files {
            runs.last.clear();
            runs.named_files = named_files.clone();
        }
    }

    pub(super) fn recall_or(&self, key: Key, compute: impl FnOnce() -> Outcome) -> Outcome {
        let known = self.runs().last.get(&key).cloned();
        let outcome = known.unwrap_or_else(compute);
        self.runs().this.insert(key, outcome.clone());
        outcome
    }
}
