//! The part of a turn's search in which each force takes a share of the targets on its own.

use super::position::Position;
use super::search::{Breadth, POSITION_BYTES, POSITION_COST, TurnSearch};
use super::strategy::{LOST, Move, Play, WON};
use crate::engine::math::number::TooMuchWork;
use crate::engine::math::risk::plan::borders::{Sharing, TerritorySet, members, only};
use crate::engine::math::risk::plan::rough_chance::RoughChance;
use crate::engine::math::risk::plan::search::Start;

/// The shares that a narrow search tries for each force.
const NARROW_SHARES: usize = 3;

impl TurnSearch<'_> {
    /// Returns the best play in which every force takes a share. No column needs to follow a share, since it could have
    /// gone first, and then the share could still be chosen after seeing its dice. The order of shares is all the same.
    pub fn best_by_shares(&mut self, position: Position) -> Result<Play, TooMuchWork> {
        self.plans.spend(POSITION_COST)?;
        let position = self.simplified(position);
        if let Some(known) = self.best_shares.get(&position).copied().or_else(|| self.ending(position)) {
            return Ok(known);
        }
        let Some(force) = position.waiting_forces().next() else { return Ok(LOST) };
        let best = self.best_share(position, force, Self::best_by_shares)?;
        self.best_shares.insert(position, best);
        self.plans.further_bytes += POSITION_BYTES;
        Ok(best)
    }

    /// Returns the best play in which a `force` takes a share. `of_the_others` finds the play for the rest.
    fn best_share(
        &mut self,
        position: Position,
        force: usize,
        of_the_others: fn(&mut Self, Position) -> Result<Play, TooMuchWork>,
    ) -> Result<Play, TooMuchWork> {
        let (home, fighters) = (self.home(force), u32::from(position.fighters[force]));
        let (mut best_move, mut best_odds) = (None, RoughChance::LOST);
        for share in self.shares(position, force)? {
            let start = Start { home, targets: self.plans.garrisons.within(position.targets, share) };
            let rest = Position { targets: self.plans.garrisons.within(position.targets, !share), ..position };
            let then = if rest.targets.set == 0 { WON } else { of_the_others(self, rest.without_force(force))? };
            let tactic = self.plans.best_for_stayers(start)?;
            let odds = self.plans.odds(tactic, fighters).and(self.strategy.odds(then));
            if odds.beats(best_odds) {
                (best_move, best_odds) = (Some(Move::Share { start, fighters, tactic, then }), odds);
            }
        }
        Ok(best_move.map_or(LOST, |first| self.strategy.add_play(first, best_odds)))
    }

    /// Returns the best play towards a finish on `territory`, as when a plan has divided its force. A column takes no
    /// care of what it leaves behind, so there is none until that territory is provided for.
    pub fn best_with_finish(&mut self, position: Position, territory: usize) -> Result<Play, TooMuchWork> {
        let Some(force) = self.forces.iter().position(|(home, _)| *home == territory) else {
            return self.best_by_shares(position);
        };
        let targets = position.targets.set;
        if self.input.borders.reach(self.homes(position) | only(territory), targets) != targets {
            return Ok(LOST);
        }
        self.best_share(position, force, Self::best_play)
    }

    /// Returns the shares of the targets that are tried for a force.
    fn shares(&mut self, position: Position, force: usize) -> Result<Vec<TerritorySet>, TooMuchWork> {
        let (others, targets) = (self.homes(position.without_force(force)), position.targets.set);
        let sharing = Sharing { borders: self.input.borders, own: self.home(force), others, targets };
        if others == 0 {
            return Ok(vec![targets]);
        }
        if self.breadth == Breadth::Everything {
            return self.plans.all_shares(sharing);
        }
        // Each target costs about its defenders, and one army to hold it.
        let cost_of_target = |target: usize| u64::from(self.plans.garrisons.defenders(position.targets, target) + 1);
        let cost = |share: TerritorySet| members(share).map(cost_of_target).sum::<u64>();
        let all_fighters: u64 = position.fighters.into_iter().map(u64::from).sum();
        let fair_cost = cost(targets) * u64::from(position.fighters[force]) / all_fighters.max(1);
        let mut shares = sharing.growing_shares();
        shares.sort_by_cached_key(|share| cost(*share).abs_diff(fair_cost));
        self.plans.spend(POSITION_COST * shares.len() as f64)?;
        shares.truncate(NARROW_SHARES);
        Ok(shares)
    }
}
