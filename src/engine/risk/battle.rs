//! A battle for one territory: a walk over the armies left on both sides.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::defence::Strategy;
use super::dice::{Dice, Step, Throw};
use crate::engine::number::{Chance, Number, TooMuchWork, Wide, afford};

/// Two expectations for each number of defenders.
type Row<N> = [[N; 2]];

/// The dice, and when the fighting ends.
#[derive(Debug, Clone)]
pub(crate) struct Terms {
    pub dice: Arc<Dice>,
    /// The attacker gives up with this many fighters or fewer.
    pub floor: u32,
    /// The attacker has succeeded with this many defenders or fewer.
    pub goal: u32,
}

impl Terms {
    /// Whether the attack has succeeded, if it is over.
    #[inline]
    pub fn ending(&self, attackers: u32, defenders: u32) -> Option<bool> {
        let outnumbered = || {
            let (n, m) = self.dice.thrown(attackers, defenders);
            n < m
        };
        if defenders <= self.goal {
            Some(true)
        } else {
            (attackers <= self.floor || (self.dice.rules.match_dice && outnumbered())).then_some(false)
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Ending<N> {
    pub attackers: u32,
    pub defenders: u32,
    pub success: bool,
    pub chance: N,
}

/// Terms, with the defender's best play worked out up to some size.
#[derive(Debug)]
pub(crate) struct Battle {
    pub terms: Terms,
    strategy: Option<Strategy>,
}

impl Battle {
    pub fn new(terms: &Terms, attackers: u32, defenders: u32) -> Result<Self, TooMuchWork> {
        let strategy = terms.dice.rules.defender_chooses.then(|| Strategy::solve(terms, attackers, defenders));
        Ok(Self { terms: terms.clone(), strategy: strategy.transpose()? })
    }

    /// Checks beforehand that a choosing defender's best play is affordable at this size.
    pub fn afford_choosing(terms: &Terms, attackers: u32, defenders: u32) -> Result<(), TooMuchWork> {
        Strategy::afford::<Wide>(terms, (attackers, defenders))
    }

    /// How many dice the defender takes against each throw. Empty if the battle is over or there is no choosing.
    pub fn defence(&self, attackers: u32, defenders: u32) -> Vec<(Throw, u8)> {
        let Some(strategy) = self.strategy.as_ref().filter(|_| self.terms.ending(attackers, defenders).is_none())
        else {
            return Vec::new();
        };
        let throws = self.terms.dice.seen(attackers).iter().map(|seen| seen.throw);
        throws.zip(strategy.choices(attackers, defenders).iter().copied()).collect()
    }

    fn moves<N: Number>(&self) -> Vec<Vec<(u32, u32, N)>> {
        let weigh = |steps: &[Step], total| steps.iter().map(|&(a, d, ways)| (a, d, N::ratio(ways, total))).collect();
        match &self.strategy {
            Some(strategy) => strategy.rolls(&self.terms.dice).map(|(steps, total)| weigh(&steps, total)).collect(),
            None => self
                .terms
                .dice
                .rolls()
                .iter()
                .map(|roll| weigh(&roll.steps().collect::<Vec<_>>(), roll.total))
                .collect(),
        }
    }

    #[inline]
    fn move_index(&self, attackers: u32, defenders: u32) -> usize {
        match &self.strategy {
            Some(strategy) => strategy.index(attackers, defenders),
            None => self.terms.dice.roll_index(attackers, defenders),
        }
    }

    /// The most defenders, up to `most`, against which the same roll is made as against `first`.
    fn end_of_run(&self, attackers: u32, first: u32, most: u32) -> u32 {
        if first < self.terms.dice.rules.defender.dice {
            return first;
        }
        self.strategy.as_ref().map_or(most, |strategy| strategy.end_of_run(attackers, first, most))
    }

    /// The products that a sweep of one value needs, and the bits that its fractions reach.
    pub fn work(&self, attackers: u32, defenders: u32) -> (f64, f64) {
        self.terms.dice.rules.work(attackers, defenders)
    }

    /// The expectation of `worth` over all endings, from every start up to the given size.
    /// `visit` gets each number of attackers in turn, with the expectations by defenders.
    pub fn sweep<N: Number>(
        &self,
        size: (u32, u32),
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        self.walk(size, worth, |_, _, _| None, visit)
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
        self.walk(size, worth, charged, visit)
    }

    /// `on_the_way` may change what a position is worth to the roll that leads there.
    fn walk<N: Number>(
        &self,
        (attackers, defenders): (u32, u32),
        worth: impl Fn(u32, u32, bool) -> [N; 2],
        on_the_way: impl Fn(u32, u32, &[N; 2]) -> Option<[N; 2]>,
        mut visit: impl FnMut(u32, &Row<N>) -> ControlFlow<()>,
    ) -> Result<(), TooMuchWork> {
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps * 2.0, bits)?;
        let moves = self.moves::<N>();
        // `rows[l]` is for `l` attackers fewer. No roll reaches further back than it has pairs.
        let mut rows: Vec<Vec<[N; 2]>> = vec![Vec::new(); self.terms.dice.rules.pairs() as usize + 1];
        for a in 0..=attackers {
            rows.rotate_right(1);
            rows[0].clear();
            let (row, earlier) = rows.split_first_mut().expect("there is a row for no loss");
            while let first = row.len() as u32
                && first <= defenders
            {
                if let Some(success) = self.terms.ending(a, first) {
                    row.push(worth(a, first, success));
                    continue;
                }
                // Cells with the same roll go together, one step of it at a time, in loops that do nothing else.
                let run = first as usize..self.end_of_run(a, first, defenders) as usize + 1;
                row.resize(run.end, [N::zero(), N::zero()]);
                // The step within this same row comes last, since it needs finished cells.
                for &(lost, killed, ref chance) in moves[self.move_index(a, first)].iter().rev() {
                    let add = |sums: &mut [N; 2], next: &[N; 2]| {
                        let changed = on_the_way(lost, killed, next);
                        let values = changed.as_ref().unwrap_or(next);
                        sums.iter_mut().zip(values).for_each(|(sum, value)| sum.add_product(chance, value));
                    };
                    if lost > 0 {
                        let next = &earlier[lost as usize - 1][run.start - killed as usize..];
                        row[run.clone()].iter_mut().zip(next).for_each(|(sums, next)| add(sums, next));
                        continue;
                    }
                    for d in run.clone() {
                        let (done, rest) = row.split_at_mut(d);
                        add(&mut rest[0], &done[d - killed as usize]);
                    }
                }
            }
            if visit(a, &rows[0]).is_break() {
                break;
            }
        }
        Ok(())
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
        self.sweep(size, worth, visit)
    }

    /// Every ending that can be reached, by fewest defenders and then most attackers.
    pub fn endings<N: Number>(&self, attackers: u32, defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let mut starts = vec![N::zero(); attackers as usize];
        starts.push(N::one());
        self.endings_from(&starts, defenders)
    }

    /// The same where `starts` has a chance for each number of attackers.
    pub fn endings_from<N: Number>(&self, starts: &[N], defenders: u32) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let attackers = starts.len() as u32 - 1;
        let (steps, bits) = self.work(attackers, defenders);
        afford::<N>(steps, bits)?;
        let moves = self.moves::<N>();
        let mut rows = vec![vec![N::zero(); defenders as usize + 1]; self.terms.dice.rules.pairs() as usize + 1];
        let mut endings = Vec::new();
        for a in (0..=attackers).rev() {
            rows[0][defenders as usize].add(&starts[a as usize]);
            for d in (0..=defenders).rev() {
                let chance = std::mem::replace(&mut rows[0][d as usize], N::zero());
                if chance.is_zero() {
                    continue;
                }
                if let Some(success) = self.terms.ending(a, d) {
                    endings.push(Ending { attackers: a, defenders: d, success, chance });
                    continue;
                }
                for (lost, killed, step) in &moves[self.move_index(a, d)] {
                    rows[*lost as usize][(d - killed) as usize].add_product(&chance, step);
                }
            }
            rows.rotate_left(1);
        }
        endings.sort_by_key(|ending| ending.defenders);
        Ok(endings)
    }
}
