//! Checks one piece of a scenario for many values of its variables, within the limits for all of them together.

use super::workload::Workload;
use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::input::expand::{Binding, Scope, axis_title};
use crate::engine::input::syntax::Node;
use crate::engine::parallel;
use crate::engine::table::{Text, phrase};

/// A chunk is a group of scopes that are checked together, after which the workload is compared with the limits.
struct Chunk {
    positions: Vec<usize>,
    /// After a sample, the whole workload is estimated. This is the factor by which that estimate may be off.
    sample_tolerance: Option<f64>,
}

/// This is the result of checking the scope at one position, with the remarks that the check made.
struct Outcome<T> {
    position: usize,
    item: T,
    remarks: Remarks,
}

/// Splits `count` scopes into chunks. A few samples that are spread over all go first, so that what is far too large is
/// refused before it is made.
fn chunks(count: usize) -> Vec<Chunk> {
    const SAMPLES: usize = 8;
    let spread = |sample: usize| (2 * sample + 1) * count / (2 * SAMPLES);
    let samples: Vec<usize> =
        if count > 2 * SAMPLES { [3, 4, 0, 7, 1, 6, 2, 5].map(spread).into() } else { Vec::new() };
    let mut chunks = Vec::new();
    for (taken, &position) in samples.iter().enumerate() {
        let tolerance = if taken + 1 == SAMPLES { 1.25 } else { 4.0 };
        chunks.push(Chunk { positions: vec![position], sample_tolerance: Some(tolerance) });
    }
    let rest: Vec<usize> = (0..count).filter(|position| !samples.contains(position)).collect();
    for positions in rest.chunks((count / 16).max(1)) {
        chunks.push(Chunk { positions: positions.to_vec(), sample_tolerance: None });
    }
    chunks
}

/// Runs `check` in each of the `scopes`, and refuses once the results' workload is past a limit. `place` is where the
/// variables are declared.
pub(super) fn check_all<T: Send>(
    scopes: &[Scope],
    place: &Place,
    remarks: &Remarks,
    check: impl Fn(&Scope, &Remarks) -> Checked<T> + Sync,
    workload: impl Fn(&T) -> Workload,
) -> Checked<Vec<T>> {
    let check_one = |&position: &usize| {
        let scope = &scopes[position];
        let remarks = Remarks::default();
        let item = check(scope, &remarks).map_err(|error| error.under(&scope.values()))?;
        Ok(Outcome { position, item, remarks })
    };
    let mut done = Vec::new();
    let mut so_far = Workload::default();
    for Chunk { positions, sample_tolerance } in chunks(scopes.len()) {
        let results = parallel::map(&positions, check_one);
        // If all values have a fault, the first of them explains it best.
        let outcomes = all(results).or_else(|error| check_one(&0).and(Err(error)))?;
        so_far = outcomes.iter().map(|outcome| workload(&outcome.item)).chain([so_far]).sum();
        done.extend(outcomes);
        match sample_tolerance {
            Some(tolerance) => so_far.times(scopes.len() as f64 / done.len() as f64).check_limits(tolerance, place)?,
            None if scopes.len() > 1 => so_far.check_limits(1.0, place)?,
            None => {}
        }
    }
    done.sort_by_key(|outcome| outcome.position);
    let mut items = Vec::with_capacity(done.len());
    let mut remarks_with_values = Vec::with_capacity(done.len());
    for outcome in done {
        items.push(outcome.item);
        remarks_with_values.push((outcome.remarks, scopes[outcome.position].values()));
    }
    remarks.merge(remarks_with_values);
    Ok(items)
}

/// Returns whether a variable has a bearing on `node` in any of the `scopes`.
pub(super) fn is_used(name: &str, node: &Node, scopes: &[Scope]) -> bool {
    scopes.iter().any(|scope| match scope.fill_known(node) {
        Ok(filled) => filled.mentioned.iter().any(|mentioned| mentioned == name),
        Err(_) => true,
    })
}

pub(super) fn refuse_unused(name: &str, place: &Place) -> Checked<()> {
    let fault =
        place.fault(format!("`{name}` is never used, so the same figures would stand under each of its values"));
    fault.refuse(format!("write `${name}` where its value belongs, or remove it"))
}

/// Returns the labels of the values that tell one of several tables or pages from the others, but for those that its
/// `title` has.
pub(super) fn value_labels(scope: &Scope, outer: &Scope, title: Option<&Node>) -> Checked<Vec<Text>> {
    let in_title = match title {
        Some(title) => scope.fill_known(&Node::map([("title", title.clone())]))?.mentioned,
        None => Vec::new(),
    };
    let others = scope.bound_since(outer).iter().filter(|binding| !in_title.contains(&binding.name));
    all(others.map(|Binding { name, value }| {
        let heading = scope.heading(value)?;
        let is_bare = heading.label == Text::number(&value.key) || ["true", "false"].contains(&value.key.as_str());
        let label = value.label_in_title(heading);
        Ok(if is_bare { phrase("labelled", [axis_title(name), label]) } else { label })
    }))
}

/// Returns the `title` with the `labels` as its aside.
pub(super) fn with_labels(title: Text, labels: Vec<Text>) -> Text {
    match Text::listed(labels) {
        Some(labels) => phrase("aside", [title, labels]),
        None => title,
    }
}
