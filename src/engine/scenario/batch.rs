//! Computes the tables of single kinds on all cores, and each once, however many tables are made from it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::kind_table::{KindTable, Requirements};
use super::preview_cache::{PreviewCache, TableKey};
use super::spec::Dependency;
use crate::engine::fault::Checked;
use crate::engine::figure::{Refusal, Style};
use crate::engine::kinds::BuildOptions;
use crate::engine::mutex::locked;
use crate::engine::parallel;
use crate::engine::table::{Table, WantedDetails};

/// This callback is told the id of the table that is being computed, and the share of it that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

/// A command sets these options for all the tables that it computes.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    /// Every table gets fractions, whatever it says itself.
    pub exact: bool,
    pub details: WantedDetails,
    pub progress: Progress<'a>,
    pub cache: Option<&'a PreviewCache>,
}

impl Options<'_> {
    pub const PLAIN: Self = Self { exact: false, details: WantedDetails::NONE, progress: &|_, _| (), cache: None };
}

/// This asks a [`Batch`] to compute one dependency of a table.
pub(super) struct BatchRequest<'a> {
    pub dependency: Dependency<'a>,
    /// Progress is reported under this id.
    pub table_id: &'a str,
}

/// Requests with the same key get the same table, so a batch computes it once for all of them.
#[derive(PartialEq, Eq, Hash)]
struct TaskKey {
    fingerprint: Arc<str>,
    style: Style,
}

/// A task is one table to compute, for all the requests that have its key.
struct Task<'a> {
    table: &'a KindTable,
    style: Style,
    details: WantedDetails,
    /// This is the id in the first request.
    table_id: &'a str,
    requests: usize,
}

/// This is the result of a task while it waits to be taken. The last to take it need not copy it.
struct TaskResult {
    table: Result<Arc<Table>, Refusal>,
    requests_left: usize,
}

/// A batch computes many tables of single kinds at once, and holds them until each request has taken its own.
pub(super) struct Batch<'a> {
    results: Mutex<HashMap<TaskKey, TaskResult>>,
    pub options: Options<'a>,
}

impl TaskKey {
    fn new(table: &KindTable, requirements: Requirements) -> Self {
        Self { fingerprint: table.fingerprint.clone(), style: table.style_for(requirements) }
    }
}

impl Task<'_> {
    fn build(&self, progress: Progress<'_>) -> Result<Arc<Table>, Refusal> {
        let progress = &|share| progress(self.table_id, share);
        let table = self.table.builder.build(&BuildOptions { style: self.style, details: self.details, progress })?;
        Ok(Arc::new(Table { kind: self.table.kind.name, ..table }))
    }

    /// Builds the table, unless the preview's cache has it.
    fn run(&self, options: Options<'_>) -> Result<Arc<Table>, Refusal> {
        let Some(cache) = options.cache else { return self.build(options.progress) };
        let key = TableKey { fingerprint: self.table.fingerprint.clone(), style: self.style, details: self.details };
        let table = cache.tables.get(&key).unwrap_or_else(|| self.build(options.progress));
        cache.tables.insert(key, &table);
        table
    }
}

impl<'a> Batch<'a> {
    /// Computes the tables that the `requests` ask for.
    pub fn run<'r>(requests: impl Iterator<Item = BatchRequest<'r>>, options: Options<'a>) -> Self {
        let mut tasks: HashMap<TaskKey, Task<'_>> = HashMap::new();
        for BatchRequest { dependency: Dependency { table, requirements }, table_id } in requests {
            let key = TaskKey::new(table, requirements);
            let new_task = Task { table, style: key.style, details: WantedDetails::NONE, table_id, requests: 0 };
            let task = tasks.entry(key).or_insert(new_task);
            task.details = task.details.union(requirements.details);
            task.requests += 1;
        }
        let mut tasks = Vec::from_iter(tasks);
        // With the longest work first, no core is left alone with it at the end.
        tasks.sort_by_cached_key(|(_, task)| Reverse(task.table.builder.cost(task.style.exact) as u64));
        let results = parallel::map(tasks, |(key, task)| {
            (key, TaskResult { table: task.run(options), requests_left: task.requests })
        });
        Self { results: Mutex::new(results.into_iter().collect()), options }
    }

    /// Returns a computed table. It can be taken once for each request that asked for it.
    pub fn take(&self, table: &KindTable, requirements: Requirements) -> Checked<Table> {
        let key = TaskKey::new(table, requirements);
        let mut results = locked(&self.results);
        let result = results.remove(&key).expect("a table takes only what it has asked for");
        if result.requests_left > 1 {
            results.insert(key, TaskResult { table: result.table.clone(), requests_left: result.requests_left - 1 });
        }
        drop(results);
        let computed = result.table.map_err(|refusal| table.explain(refusal))?;
        Ok(Arc::unwrap_or_clone(computed))
    }
}
