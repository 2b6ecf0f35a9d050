//! Computes an expectation for every position of a battle, backwards from its endings and row by row. One such pass is
//! called a sweep.

use std::ops::{ControlFlow, Range};

use super::Battle;
use super::dice::WeightedStep;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford};

/// The results of a sweep for one number of attackers: two expectations for each number of defenders.
type Row<N> = [[N; 2]];

/// The cells of a row that are skipped together. No roll reaches back further than that.
const BLOCK: usize = 64;

/// A [`Row`] that a sweep keeps for the rows after it, with the blocks in which the battle is all but decided.
#[derive(Clone)]
struct SweptRow<N> {
    values: Vec<[N; 2]>,
    /// For each block, the result that is all but certain throughout it, if one is.
    near_certain: Vec<Option<bool>>,
}

/// Works out the `run` of cells at the end of `row`, which all make the same roll.
#[inline]
fn add_run<N: Number>(
    row: &mut Vec<[N; 2]>,
    earlier: &[SweptRow<N>],
    run: Range<usize>,
    roll: &[WeightedStep<N>],
    adjust: impl Fn(u32, u32, &[N; 2]) -> Option<[N; 2]>,
) {
    let add = |sums: &mut [N; 2], WeightedStep { lost, killed, chance }: &WeightedStep<N>, next: &[N; 2]| {
        let changed = adjust(*lost, *killed, next);
        sums.iter_mut().zip(changed.as_ref().unwrap_or(next)).for_each(|(sum, value)| sum.add_product(chance, value));
    };
    row.resize(run.end, [N::zero(), N::zero()]);
    let (without_loss, with_loss) = roll.split_at(roll.partition_point(|step| step.lost == 0));
    for step in with_loss.iter().rev() {
        let next = &earlier[step.lost as usize - 1].values[run.start - step.killed as usize..];
        row[run.clone()].iter_mut().zip(next).for_each(|(sums, next)| add(sums, step, next));
    }
    // These lead to cells of the same row, which must be finished first.
    for defenders in run {
        let (done, rest) = row.split_at_mut(defenders);
        for step in without_loss.iter().rev() {
            add(&mut rest[0], step, &done[defenders - step.killed as usize]);
        }
    }
}

/// Returns the result that is all but certain in all that the next block of `row` can lead to, and so in that block.
fn near_certain_next<N>(row: &SweptRow<N>, earlier: &[SweptRow<N>]) -> Option<bool> {
    let (block, result) = (row.near_certain.len(), (*row.near_certain.last()?)?);
    let agrees = |cells: &SweptRow<N>| cells.near_certain.get(block - 1..=block) == Some(&[Some(result); 2]);
    earlier.iter().all(agrees).then_some(result)
}

impl Battle {
    /// Computes the expectation of `value` over all endings, from every start up to the given size. `visit` gets each
    /// number of attackers in turn, with the expectations by defenders.
    pub fn sweep<N: Number>(
        &self,
        size: (u32, u32),
        value: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        self.sweep_rows(size, value, |_, _, _| None, |_| None, visit)
    }

    /// Sweeps the sum of `loss` over all rolls, and the chance of an ending that counts. `value` gives the same two for
    /// what follows an ending.
    pub fn sweep_losses<N: Number>(
        &self,
        size: (u32, u32),
        loss: impl Fn(u32, u32) -> u32,
        value: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let with_loss_added = |lost, killed, [later, chance]: &[N; 2]| {
            Some([later.plus(&chance.times(&N::whole(loss(lost, killed).into()))), chance.clone()])
        };
        self.sweep_rows(size, value, with_loss_added, |_| None, visit)
    }

    /// Sweeps a `value` that is a chance and its opposite. Far from an even battle one of them is negligible, and an
    /// average of such cells is within the error bound of any of them, so they are copied.
    pub fn sweep_chances<N: Number>(
        &self,
        size: (u32, u32),
        value: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let near_certain = |[yes, no]: &[N; 2]| (yes.is_negligible() || no.is_negligible()).then(|| no.is_negligible());
        self.sweep_rows(size, value, |_, _, _| None, near_certain, visit)
    }

    /// Sweeps the chances of success and of failure.
    pub fn chances<N: Number>(
        &self,
        size: (u32, u32),
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let value = |_, _, success| {
            let Chance { yes, no } = Chance::certain(success);
            [yes, no]
        };
        self.sweep_chances(size, value, visit)
    }

    /// Returns where the cells that make the same roll as `first` end, at `end` at the latest.
    fn end_of_run(&self, attackers: u32, first: u32, end: u32) -> u32 {
        if first < self.terms.dice.rules.defender.dice {
            return first + 1;
        }
        let policy = self.roll_index(attackers, first);
        let mut with_policies = (first..end).take_while(|_| self.strategy.is_some());
        with_policies.find(|&defenders| self.roll_index(attackers, defenders) != policy).unwrap_or(end)
    }

    /// Runs any sweep. `adjust` may change a position's value for the roll that leads there, and `near_certain` tells
    /// which cells may be copied.
    fn sweep_rows<N: Number>(
        &self,
        (attackers, defenders): (u32, u32),
        value: impl Fn(u32, u32, bool) -> [N; 2],
        adjust: impl Fn(u32, u32, &[N; 2]) -> Option<[N; 2]>,
        near_certain: impl Fn(&[N; 2]) -> Option<bool>,
        mut visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps * 2.0, bits)?;
        let rolls = self.rolls::<N>();

        // `rows[l]` is for `l` attackers fewer. No roll reaches further back than it has pairs.
        let mut rows =
            vec![SweptRow { values: Vec::new(), near_certain: Vec::new() }; self.terms.dice.rules.pairs() as usize + 1];
        for a in 0..=attackers {
            rows.rotate_right(1);
            let (row, earlier) = rows.split_first_mut().expect("there is a row for no loss");
            row.values.clear();
            row.near_certain.clear();
            for start in (0..=defenders).step_by(BLOCK) {
                let end = (start + BLOCK as u32).min(defenders + 1);
                if let Some(result) = near_certain_next(row, earlier).filter(|_| self.terms.ending(a, start).is_none())
                {
                    row.values.resize(end as usize, row.values[start as usize - 1].clone());
                    row.near_certain.push(Some(result));
                    continue;
                }
                while let d = row.values.len() as u32
                    && d < end
                {
                    if let Some(success) = self.terms.ending(a, d) {
                        row.values.push(value(a, d, success));
                        continue;
                    }
                    let run = d as usize..self.end_of_run(a, d, end) as usize;
                    add_run(&mut row.values, earlier, run, &rolls[self.roll_index(a, d)], &adjust);
                }
                let mut results = row.values[start as usize..].iter().map(&near_certain);
                let first = results.next().flatten();
                row.near_certain.push(first.filter(|_| results.all(|result| result == first)));
            }
            if visit(a, &row.values).is_break() {
                break;
            }
        }
        Ok(())
    }
}
