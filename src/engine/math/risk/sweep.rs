//! What every position of a battle is worth, worked out backwards from its endings, row by row.

use std::ops::{ControlFlow, Range};

use super::Battle;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford};

/// Two expectations for each number of defenders.
type Row<N> = [[N; 2]];

/// The cells of a row that are skipped together. No roll reaches back further than that.
const BLOCK: usize = 64;

#[derive(Clone)]
struct Cells<N> {
    values: Vec<[N; 2]>,
    /// For each block, the result that is all but certain throughout it, if one is.
    foregone: Vec<Option<bool>>,
}

/// Works out the `run` of cells at the end of `row`, which all make the same roll.
#[inline]
fn add_run<N: Number>(
    (row, earlier): (&mut Vec<[N; 2]>, &[Cells<N>]),
    run: Range<usize>,
    roll: &[(u32, u32, N)],
    on_the_way: impl Fn(u32, u32, &[N; 2]) -> Option<[N; 2]>,
) {
    let add = |sums: &mut [N; 2], (lost, killed, chance): &(u32, u32, N), next: &[N; 2]| {
        let changed = on_the_way(*lost, *killed, next);
        sums.iter_mut().zip(changed.as_ref().unwrap_or(next)).for_each(|(sum, value)| sum.add_product(chance, value));
    };
    row.resize(run.end, [N::zero(), N::zero()]);
    let (without_loss, with_loss) = roll.split_at(roll.partition_point(|(lost, ..)| *lost == 0));
    for step @ (lost, killed, _) in with_loss.iter().rev() {
        let next = &earlier[*lost as usize - 1].values[run.start - *killed as usize..];
        row[run.clone()].iter_mut().zip(next).for_each(|(sums, next)| add(sums, step, next));
    }
    // These lead to cells of the same row, which must be finished first.
    for defenders in run {
        let (done, rest) = row.split_at_mut(defenders);
        for step @ (_, killed, _) in without_loss.iter().rev() {
            add(&mut rest[0], step, &done[defenders - *killed as usize]);
        }
    }
}

/// The result that is foregone in all that the next block of `row` can lead to, and so in that block.
fn foregone_next<N>(row: &Cells<N>, earlier: &[Cells<N>]) -> Option<bool> {
    let (block, result) = (row.foregone.len(), (*row.foregone.last()?)?);
    let agrees = |cells: &Cells<N>| cells.foregone.get(block - 1..=block) == Some(&[Some(result); 2]);
    earlier.iter().all(agrees).then_some(result)
}

impl Battle {
    /// The expectation of `worth` over all endings, from every start up to the given size.
    /// `visit` gets each number of attackers in turn, with the expectations by defenders.
    pub fn sweep<N: Number>(
        &self,
        size: (u32, u32),
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        self.walk(size, worth, |_, _, _| None, |_| None, visit)
    }

    /// A sweep of the `loss` over all rolls, and of the chance of an ending that counts.
    /// `worth` gives the same two for what follows an ending.
    pub fn sweep_losses<N: Number>(
        &self,
        size: (u32, u32),
        loss: impl Fn(u32, u32) -> u32,
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let charged = |lost, killed, [later, chance]: &[N; 2]| {
            Some([later.plus(&chance.times(&N::whole(loss(lost, killed).into()))), chance.clone()])
        };
        self.walk(size, worth, charged, |_| None, visit)
    }

    /// A sweep in which `worth` is a chance and its opposite. Far from an even battle one of them is negligible,
    /// and an average of such cells is within the error bound of any of them, so they are copied.
    pub fn sweep_chances<N: Number>(
        &self,
        size: (u32, u32),
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let foregone = |[yes, no]: &[N; 2]| (yes.is_negligible() || no.is_negligible()).then(|| no.is_negligible());
        self.walk(size, worth, |_, _, _| None, foregone, visit)
    }

    /// A sweep of the chances of success and of failure.
    pub fn chances<N: Number>(
        &self,
        size: (u32, u32),
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let worth = |_, _, success| {
            let Chance { yes, no } = Chance::certain(success);
            [yes, no]
        };
        self.sweep_chances(size, worth, visit)
    }

    /// Where the cells that make the same roll as `first` end, at `end` at the latest.
    fn end_of_run(&self, attackers: u32, first: u32, end: u32) -> u32 {
        if first < self.terms.dice.rules.defender.dice {
            return first + 1;
        }
        let card = self.move_index(attackers, first);
        let mut with_cards = (first..end).take_while(|_| self.strategy.is_some());
        with_cards.find(|&defenders| self.move_index(attackers, defenders) != card).unwrap_or(end)
    }

    /// `on_the_way` may change what a position is worth to the roll that leads there.
    fn walk<N: Number>(
        &self,
        (attackers, defenders): (u32, u32),
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        on_the_way: impl Fn(u32, u32, &[N; 2]) -> Option<[N; 2]>,
        foregone: impl Fn(&[N; 2]) -> Option<bool>,
        mut visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps * 2.0, bits)?;
        let moves = self.moves::<N>();

        // `rows[l]` is for `l` attackers fewer. No roll reaches further back than it has pairs.
        let mut rows =
            vec![Cells { values: Vec::new(), foregone: Vec::new() }; self.terms.dice.rules.pairs() as usize + 1];
        for a in 0..=attackers {
            rows.rotate_right(1);
            let (row, earlier) = rows.split_first_mut().expect("there is a row for no loss");
            row.values.clear();
            row.foregone.clear();
            for start in (0..=defenders).step_by(BLOCK) {
                let end = (start + BLOCK as u32).min(defenders + 1);
                if let Some(result) = foregone_next(row, earlier).filter(|_| self.terms.ending(a, start).is_none()) {
                    row.values.resize(end as usize, row.values[start as usize - 1].clone());
                    row.foregone.push(Some(result));
                    continue;
                }
                while let d = row.values.len() as u32
                    && d < end
                {
                    if let Some(success) = self.terms.ending(a, d) {
                        row.values.push(worth(a, d, success));
                        continue;
                    }
                    let run = d as usize..self.end_of_run(a, d, end) as usize;
                    add_run((&mut row.values, earlier), run, &moves[self.move_index(a, d)], &on_the_way);
                }
                let mut results = row.values[start as usize..].iter().map(&foregone);
                let first = results.next().flatten();
                row.foregone.push(first.filter(|_| results.all(|result| result == first)));
            }
            if visit(a, &row.values).is_break() {
                break;
            }
        }
        Ok(())
    }
}
