//! Checks one piece of a scenario for many values of its variables, within the limits for all of them together.

use std::iter::Sum;

use rayon::prelude::*;

use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::input::expand::{Scope, axis_title};
use crate::engine::input::syntax::Node;
use crate::engine::limits::{CELLS, EXPANSIONS, WORK};
use crate::engine::table::{Text, phrase};

/// What it takes to compute something.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Load {
    pub tables: f64,
    pub cells: f64,
    /// Rough nanoseconds on one core.
    pub cost: f64,
}

impl Sum for Load {
    fn sum<I: Iterator<Item = Self>>(loads: I) -> Self {
        let add =
            |a: Self, b: Self| Self { tables: a.tables + b.tables, cells: a.cells + b.cells, cost: a.cost + b.cost };
        loads.fold(Self::default(), add)
    }
}

impl Load {
    /// Refuses if this many `times` the load are past a limit, by more than the factor `doubt`.
    fn afford(self, times: f64, doubt: f64, place: &Place) -> Checked<()> {
        let [tables, cells, cost] = [self.tables, self.cells, self.cost].map(|amount| amount * times);
        let cause = if tables > EXPANSIONS as f64 * doubt {
            format!("this gives about {tables:.0} tables, which is past the limit of {EXPANSIONS}")
        } else if cells > CELLS as f64 * doubt {
            format!("this gives about {cells:.0} cells in all, which is past the limit of {CELLS}")
        } else if cost > WORK * doubt {
            "working out all the tables that this gives would take minutes, which is past the limit".to_owned()
        } else {
            return Ok(());
        };
        place.fault(cause).refuse("use fewer values, or make each table smaller")
    }
}

/// A few spread over all go first, so that what is far too large is refused before it is made.
/// Each batch comes with how far its estimate of the whole may be off.
fn batches(count: usize) -> Vec<(Vec<usize>, Option<f64>)> {
    const SAMPLES: usize = 8;
    let spread = |sample: usize| (2 * sample + 1) * count / (2 * SAMPLES);
    let samples: Vec<usize> =
        if count > 2 * SAMPLES { [3, 4, 0, 7, 1, 6, 2, 5].map(spread).into() } else { Vec::new() };
    let doubt = |taken: usize| if taken + 1 == SAMPLES { 1.25 } else { 4.0 };
    let mut batches: Vec<_> = samples.iter().enumerate().map(|(taken, at)| (vec![*at], Some(doubt(taken)))).collect();
    let rest: Vec<usize> = (0..count).filter(|at| !samples.contains(at)).collect();
    batches.extend(rest.chunks((count / 16).max(1)).map(|batch| (batch.to_vec(), None)));
    batches
}

/// `place` is where the variables are declared.
pub(super) fn expand<T: Send>(
    scopes: &[Scope],
    place: &Place,
    remarks: &Remarks,
    check: impl Fn(&Scope, &Remarks) -> Checked<T> + Sync,
    load: impl Fn(&T) -> Load,
) -> Checked<Vec<T>> {
    let one = |&at: &usize| {
        let own = Remarks::default();
        let checked = check(&scopes[at], &own).map_err(|error| error.under(&scopes[at].values()))?;
        Ok((at, checked, own))
    };
    let (mut done, mut so_far) = (Vec::new(), Load::default());
    for (batch, doubt) in batches(scopes.len()) {
        let checked: Vec<_> = if batch.len() > 1 { batch.par_iter().map(one).collect() } else { vec![one(&batch[0])] };
        // Of a fault that all values have, the first of them tells best.
        let checked = all(checked).or_else(|error| one(&0).and(Err(error)))?;
        so_far = checked.iter().map(|(_, item, _)| load(item)).chain([so_far]).sum();
        done.extend(checked);
        match doubt {
            Some(doubt) => so_far.afford(scopes.len() as f64 / done.len() as f64, doubt, place)?,
            None if scopes.len() > 1 => so_far.afford(1.0, 1.0, place)?,
            None => {}
        }
    }
    done.sort_by_key(|(at, ..)| *at);
    let (items, own_remarks) = done.into_iter().map(|(at, item, own)| (item, (own, scopes[at].values()))).unzip();
    remarks.merge(own_remarks);
    Ok(items)
}

/// Whether a variable has a bearing on `piece` in any of the `scopes`.
pub(super) fn is_used(name: &str, piece: &Node, scopes: &[Scope]) -> bool {
    scopes.iter().any(|scope| scope.fill_known(piece).map_or(true, |(_, met)| met.iter().any(|own| own == name)))
}

pub(super) fn refuse_unused(name: &str, place: &Place) -> Checked<()> {
    let fault =
        place.fault(format!("`{name}` is never used, so the same figures would stand under each of its values"));
    fault.refuse(format!("write `${name}` where its value belongs, or remove it"))
}

/// What tells one of several tables or pages from the others, where its own `title` does not.
pub(super) fn marks(scope: &Scope, outer: &Scope, title: Option<&Node>) -> Checked<Vec<Text>> {
    let named = title.map(|title| scope.fill_known(&Node::map([("title", title.clone())]))).transpose()?;
    let named = named.map(|(_, met)| met).unwrap_or_default();
    let unnamed = scope.beyond(outer).iter().filter(|(name, _)| !named.contains(name));
    all(unnamed.map(|(name, value)| {
        let heading = scope.heading(value)?;
        let is_bare = heading.label == Text::number(&value.key) || ["true", "false"].contains(&value.key.as_str());
        let label = value.in_a_title(heading);
        Ok(if is_bare { phrase("labelled", [axis_title(name), label]) } else { label })
    }))
}

pub(super) fn marked(title: Text, marks: Vec<Text>) -> Text {
    match Text::listed(marks) {
        Some(marks) => phrase("aside", [title, marks]),
        None => title,
    }
}
