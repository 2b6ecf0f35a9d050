//! Battles one after the other, with the survivors moving on.

use std::ops::ControlFlow;

use super::Battle;
use super::battle::Ending;
use crate::engine::math::number::{Chance, Number, TooMuchWork, afford};

/// One territory on an attacker's path: its defenders, and the battle under its rules.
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

/// The chance of taking what is left of a path, for each number of fighters who start on it.
pub(super) type ChancesByFighters<N> = Vec<Chance<N>>;

/// One way in which the attack along a whole path ends, with the armies that the dice have cost both sides.
pub(crate) struct CampaignEnding<N> {
    pub success: bool,
    pub lost: u32,
    pub killed: u32,
    pub chance: N,
}

/// The attacker's side of a series of battles: how many set out, and how many stay in each territory taken. Its methods
/// compute the chances along a path.
#[derive(Debug, Clone, Copy)]
pub(crate) struct March {
    /// The most fighters to work the chances out for.
    pub attackers: u32,
    /// What stays behind in each territory taken.
    pub leave: u32,
}

impl March {
    /// Returns the chances of taking `stop` and then `onward`, for each garrison from `fewest` up to the stop's own.
    pub(super) fn before<N: Number>(
        self,
        stop: Stop<'_>,
        fewest: u32,
        onward: Option<&ChancesByFighters<N>>,
    ) -> Result<Vec<ChancesByFighters<N>>, TooMuchWork> {
        let value = |fighters: u32, _, taken: bool| {
            let Chance { yes, no } = match onward {
                Some(onward) if taken && fighters > self.leave => onward[(fighters - self.leave) as usize].clone(),
                _ => Chance::certain(taken && onward.is_none()),
            };
            [yes, no]
        };
        let mut garrisons = vec![Vec::new(); (stop.defenders - fewest) as usize + 1];
        stop.battle.sweep_chances((self.attackers, stop.defenders), value, |_, row| {
            garrisons
                .iter_mut()
                .zip(&row[fewest as usize..])
                .for_each(|(chances, cell)| chances.push(cell.clone().into()));
            ControlFlow::Continue(())
        })?;
        Ok(garrisons)
    }

    /// Returns the chance of taking all of `path`, by fighters.
    pub fn through<N: Number>(self, path: &[Stop<'_>]) -> Result<ChancesByFighters<N>, TooMuchWork> {
        let mut onward = None;
        for stop in path.iter().rev() {
            onward = self.before(*stop, stop.defenders, onward.as_ref())?.pop();
        }
        Ok(onward.unwrap_or_default())
    }

    /// Returns every way in which the march along `path` can end, from one pass over each battle.
    pub fn ends<N: Number>(self, path: &[Stop<'_>]) -> Result<Vec<CampaignEnding<N>>, TooMuchWork> {
        let mut starts = vec![N::zero(); self.attackers as usize];
        starts.push(N::one());
        let (mut ends, mut left_behind, mut defenders_met) = (Vec::new(), 0, 0);
        for (position, stop) in path.iter().enumerate() {
            let is_last = position + 1 == path.len();
            let mut onward = vec![N::zero(); starts.len()];
            defenders_met += stop.defenders;
            for Ending { attackers, defenders, success, chance } in stop.battle.endings_from(&starts, stop.defenders)? {
                if success && !is_last && attackers > self.leave {
                    onward[(attackers - self.leave) as usize].add(&chance);
                    continue;
                }
                let (lost, killed) = (self.attackers - left_behind - attackers, defenders_met - defenders);
                ends.push(CampaignEnding { success: success && is_last, lost, killed, chance });
            }
            starts = onward;
            left_behind += self.leave;
        }
        Ok(ends)
    }

    /// Returns the products that [`Self::through`] needs.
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
