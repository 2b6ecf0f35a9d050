//! Spreads work over all cores. Results keep the order of their inputs, so they do not depend on the number of threads.
//!
//! Rayon's iterators compile to much code for each use, so all uses share one. The browser has one thread, and gets none.

use std::sync::Mutex;

use rayon::prelude::*;

use super::mutex::locked;

const HAS_THREADS: bool = !cfg!(target_family = "wasm");

fn repeat_on_all_cores(times: usize, task: &(dyn Fn() + Sync)) {
    (0..times).into_par_iter().with_max_len(1).for_each(|_| task());
}

/// Returns the result of `work` for each item. The items are started in their order, so the longest should come first.
pub(crate) fn map<I, U: Send>(items: I, work: impl Fn(I::Item) -> U + Sync) -> Vec<U>
where
    I: IntoIterator<IntoIter: ExactSizeIterator + Send>,
{
    let items = items.into_iter();
    if !HAS_THREADS {
        return items.map(work).collect();
    }
    let results: Vec<Mutex<Option<U>>> = (0..items.len()).map(|_| Mutex::new(None)).collect();
    let waiting = Mutex::new(items.zip(&results));
    let do_next = || {
        let next = locked(&waiting).next();
        if let Some((item, result)) = next {
            *locked(result) = Some(work(item));
        }
    };
    match results.len() {
        // Starting the threads takes longer than most tables do.
        0 | 1 => do_next(),
        count => repeat_on_all_cores(count, &do_next),
    }
    results.iter().filter_map(|result| locked(result).take()).collect()
}

/// Does the same as [`map`], and lends `work` a cache that no other thread is using. No result may depend on that.
pub(crate) fn map_with_cache<I, C: Send, U: Send>(
    items: I,
    new_cache: impl Fn() -> C + Sync,
    work: impl Fn(&mut C, I::Item) -> U + Sync,
) -> Vec<U>
where
    I: IntoIterator<IntoIter: ExactSizeIterator + Send>,
{
    let idle_caches = Mutex::new(Vec::new());
    map(items, |item| {
        let idle = locked(&idle_caches).pop();
        let mut cache = idle.unwrap_or_else(&new_cache);
        let result = work(&mut cache, item);
        locked(&idle_caches).push(cache);
        result
    })
}

/// Returns the results of two pieces of work.
pub(crate) fn join<A: Send, B: Send>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B + Send) -> (A, B) {
    if HAS_THREADS { rayon::join(one, other) } else { (one(), other()) }
}
