//! Battles one after the other, with the survivors moving on.

use std::ops::ControlFlow;

use super::Battle;
use crate::engine::number::{Chance, Number, TooMuchWork, afford};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Stop<'a> {
    pub defenders: u32,
    pub battle: &'a Battle,
}

impl PartialEq for Stop<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.defenders == other.defenders && std::ptr::eq(self.battle, other.battle)
    }
}

/// The chance of taking what is left of a path, by the fighters who start on it.
pub(super) type Onward<N> = Vec<Chance<N>>;

#[derive(Debug, Clone, Copy)]
pub(crate) struct March {
    /// The most fighters to work the chances out for.
    pub attackers: u32,
    /// What stays behind in each territory taken.
    pub leave: u32,
}

impl March {
    /// The chances for `stop` and then `onward`, for each garrison from `fewest` up to the stop's own.
    pub(super) fn before<N: Number>(
        self,
        stop: Stop<'_>,
        fewest: u32,
        onward: Option<&Onward<N>>,
    ) -> Result<Vec<Onward<N>>, TooMuchWork> {
        let worth = |fighters: u32, _, taken: bool| {
            let Chance { yes, no } = match onward {
                Some(onward) if taken && fighters > self.leave => onward[(fighters - self.leave) as usize].clone(),
                _ => Chance::certain(taken && onward.is_none()),
            };
            [yes, no]
        };
        let mut garrisons = vec![Vec::new(); (stop.defenders - fewest) as usize + 1];
        stop.battle.sweep((self.attackers, stop.defenders), worth, |_, row| {
            garrisons
                .iter_mut()
                .zip(&row[fewest as usize..])
                .for_each(|(chances, cell)| chances.push(cell.clone().into()));
            ControlFlow::Continue(())
        })?;
        Ok(garrisons)
    }

    /// The chance of taking all of `path`, by fighters.
    pub fn through<N: Number>(self, path: &[Stop<'_>]) -> Result<Onward<N>, TooMuchWork> {
        let mut onward = None;
        for stop in path.iter().rev() {
            onward = self.before(*stop, stop.defenders, onward.as_ref())?.pop();
        }
        Ok(onward.unwrap_or_default())
    }

    /// The expected `loss` along `path` in the endings that count, and their chance.
    pub fn losses<N: Number>(
        self,
        path: &[Stop<'_>],
        loss: fn(u32, u32) -> u32,
        failures_count: bool,
    ) -> Result<[N; 2], TooMuchWork> {
        let end = |counts: bool| [N::zero(), N::whole(counts.into())];
        let mut onward: Option<Vec<[N; 2]>> = None;
        for stop in path.iter().rev() {
            let worth = |fighters: u32, _, taken: bool| match &onward {
                Some(onward) if taken && fighters > self.leave => onward[(fighters - self.leave) as usize].clone(),
                _ => end(failures_count || (taken && onward.is_none())),
            };
            let mut here = Vec::new();
            stop.battle.sweep_losses((self.attackers, stop.defenders), loss, worth, |_, row| {
                here.push(row[stop.defenders as usize].clone());
                ControlFlow::Continue(())
            })?;
            onward = Some(here);
        }
        Ok(onward.and_then(|mut by_fighters| by_fighters.pop()).unwrap_or_else(|| end(true)))
    }

    /// The products that `through` needs.
    pub fn steps(self, path: &[Stop<'_>]) -> f64 {
        path.iter().map(|stop| 2.0 * stop.battle.work(self.attackers, stop.defenders).0).sum()
    }

    /// Checks beforehand that going through `path` this many times is affordable.
    pub fn afford<N: Number>(self, path: &[Stop<'_>], times: f64) -> Result<(), TooMuchWork> {
        let defenders = path.iter().map(|stop| stop.defenders).sum();
        let bits = path.iter().map(|stop| stop.battle.work(self.attackers, defenders).1).fold(0.0, f64::max);
        afford::<N>(self.steps(path) * times, bits)
    }
}
