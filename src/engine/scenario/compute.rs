//! Computes planned tables on all cores, and each calculation once, however many tables ask for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::CheckedTable;
use super::memory::PreviewCache;
use super::recipe::Calculation;
use crate::engine::fault::{Checked, all};
use crate::engine::figure::{Refusal, Style};
use crate::engine::kinds::BuildOptions;
use crate::engine::table::Table;

/// Is told which table is being worked on, and the share of it that is done.
pub(crate) type Progress<'a> = &'a (dyn Fn(&str, f64) + Sync);

#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    /// Fractions for every table, whatever it says itself.
    pub exact: bool,
    /// The figures behind each cell too.
    pub details: bool,
    pub progress: Progress<'a>,
    pub memory: Option<&'a PreviewCache>,
}

impl Options<'_> {
    pub const PLAIN: Self = Self { exact: false, details: false, progress: &|_, _| (), memory: None };
}

/// What a table asks of a calculation, beyond that one's own style.
#[derive(Clone, Copy, Default)]
pub(super) struct Demand {
    pub exact: bool,
    pub fine: bool,
    pub details: bool,
}

impl Demand {
    pub fn without_details(self) -> Self {
        Self { details: false, ..self }
    }

    pub fn style(self, Calculation { style, .. }: &Calculation) -> Style {
        Style { exact: self.exact || style.exact, fine: self.fine, ..*style }
    }
}

struct Task<'a> {
    calculation: &'a Calculation,
    style: Style,
    details: bool,
    /// Of the first table that asks for it.
    id: &'a str,
    askers: usize,
}

/// A result, and how many have yet to take it. The last one need not copy it.
type Waiting = (Result<Arc<Table>, Refusal>, usize);

pub(super) struct Batch<'a> {
    results: Mutex<HashMap<(Arc<str>, Style), Waiting>>,
    options: Options<'a>,
}

/// Starting threads would take longer than most single tables do.
fn on_all_cores<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
    if items.len() == 1 {
        items.into_iter().map(work).collect()
    } else {
        items.into_iter().par_bridge().map(work).collect()
    }
}

impl<'a> Batch<'a> {
    fn run<'c>(asked: impl Iterator<Item = (&'c Calculation, Demand, &'c str)>, options: Options<'a>) -> Self {
        let mut tasks: HashMap<_, Task<'_>> = HashMap::new();
        for (calculation, demand, id) in asked {
            let style = demand.style(calculation);
            let task = Task { calculation, style, details: false, id, askers: 0 };
            let task = tasks.entry((calculation.fingerprint.clone(), style)).or_insert(task);
            task.details |= demand.details;
            task.askers += 1;
        }
        let mut tasks = Vec::from_iter(tasks);
        // With the longest work first, no core is left alone with it at the end.
        tasks.sort_by_cached_key(|(_, task)| std::cmp::Reverse(task.calculation.plan.cost(task.style.exact) as u64));
        let compute = |(key, Task { calculation, style, details, id, askers })| {
            let afresh = || {
                let job = BuildOptions { style, details, progress: &|share| (options.progress)(id, share) };
                calculation.plan.build(&job).map(|table| Arc::new(Table { kind: calculation.kind.name, ..table }))
            };
            let calculated = (calculation.fingerprint.clone(), style, details);
            let table = options.memory.and_then(|memory| memory.tables.recall(&calculated)).unwrap_or_else(afresh);
            options.memory.inspect(|memory| memory.tables.keep(calculated, &table));
            (key, (table, askers))
        };
        Self { results: Mutex::new(on_all_cores(tasks, compute).into_iter().collect()), options }
    }

    /// For what turns out to be needed more closely.
    pub fn again(&self, calculations: Vec<(&Calculation, Demand)>) -> Self {
        Self::run(calculations.into_iter().map(|(calculation, demand)| (calculation, demand, "minus")), self.options)
    }

    pub fn take(&self, calculation: &Calculation, demand: Demand) -> Checked<Table> {
        let key = (calculation.fingerprint.clone(), demand.style(calculation));
        let mut results = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let (result, askers) = results.remove(&key).expect("a recipe takes only what it has asked for");
        if askers > 1 {
            results.insert(key, (result.clone(), askers - 1));
        }
        drop(results);
        Ok(Arc::unwrap_or_clone(result.map_err(|refusal| calculation.explain(refusal))?))
    }
}

/// A result for each.
pub(crate) fn each(planned: &[&CheckedTable], options: Options<'_>) -> Vec<Checked<Table>> {
    let demand = Demand { exact: options.exact, fine: false, details: options.details };
    let asked = planned.iter().flat_map(|table| {
        let mut found = Vec::new();
        table.recipe.calculations(demand, &mut found);
        found.into_iter().map(|(calculation, demand)| (calculation, demand, table.id.as_str()))
    });
    let batch = Batch::run(asked, options);
    let finish = |table: &&CheckedTable| Ok(table.finish(table.recipe.assemble(&batch, demand)?));
    if planned.len() > 16 { planned.par_iter().map(finish).collect() } else { planned.iter().map(finish).collect() }
}

pub(crate) fn table(planned: &CheckedTable, options: Options<'_>) -> Checked<Table> {
    each(&[planned], options).remove(0)
}

pub(crate) fn tables(planned: &[CheckedTable], options: Options<'_>) -> Checked<Vec<Table>> {
    all(each(&Vec::from_iter(planned), options))
}
