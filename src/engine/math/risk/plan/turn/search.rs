//! Searches for the best play of several forces, once all armies are placed.

use rustc_hash::FxHashMap;

use super::position::{Column, Position};
use super::strategy::{BattleId, LOST, Move, Play, Strategy, WON};
use crate::engine::limits::FORCES;
use crate::engine::math::number::{Fast, TooMuchWork};
use crate::engine::math::risk::dice::WeightedStep;
use crate::engine::math::risk::plan::borders::{TerritorySet, members, only};
use crate::engine::math::risk::plan::input::{PlanInput, Take};
use crate::engine::math::risk::plan::search::{self, Search};

/// The estimated nanoseconds for looking a position up.
pub(super) const POSITION_COST: f64 = 150.0;
/// The memory that one position takes in a hash map and in the strategy.
pub(super) const POSITION_BYTES: usize = 150;

/// How many of the legal moves a [`TurnSearch`] looks at.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breadth {
    Everything,
    /// The forces act from the weakest to the strongest. A column goes on in one direction only, and the shares that are
    /// tried are about as large as their forces.
    Narrow,
    /// Besides that, a column stops after its first battle. Where all targets are wanted, the others then take shares.
    Narrowest,
}

/// The search for the best play in each position of a turn. What it has found stays valid when it runs out of budget,
/// so it can go on with a larger one.
pub(super) struct TurnSearch<'a> {
    /// The search for the plans of single forces, which also keeps the budget.
    pub plans: Search<'a>,
    pub strategy: Strategy,
    pub input: &'a PlanInput<'a>,
    pub breadth: Breadth,
    /// The territory of each force, and the most fighters that it can have.
    pub forces: Vec<(usize, u32)>,
    /// The results of each roll of the battle for each target.
    pub rolls: Vec<Vec<Vec<WeightedStep<Fast>>>>,
    best: FxHashMap<Position, Play>,
    pub best_shares: FxHashMap<Position, Play>,
    /// The battles by their target, and by the column as it would be after the conquest.
    pub battles: FxHashMap<(usize, Column), BattleId>,
}

impl<'a> TurnSearch<'a> {
    pub fn new(input: &'a PlanInput<'a>, forces: Vec<(usize, u32)>, breadth: Breadth) -> Result<Self, TooMuchWork> {
        let breadth_of_plans = match breadth {
            Breadth::Everything => search::Breadth::Everything,
            Breadth::Narrow => search::Breadth::Narrow(2),
            Breadth::Narrowest => search::Breadth::Narrow(1),
        };
        Ok(Self {
            plans: Search::new(input, breadth_of_plans, 0.0)?,
            strategy: Strategy::new(),
            input,
            breadth,
            forces,
            rolls: input.stops.iter().map(|stop| stop.battle.rolls()).collect(),
            best: FxHashMap::default(),
            best_shares: FxHashMap::default(),
            battles: FxHashMap::default(),
        })
    }

    pub fn home(&self, force: usize) -> usize {
        self.forces[force].0
    }

    pub fn homes(&self, position: Position) -> TerritorySet {
        position.waiting_forces().map(|force| only(self.home(force))).sum()
    }

    /// Returns a position without what can no longer matter, so that more positions are equal.
    pub fn simplified(&mut self, mut position: Position) -> Position {
        let borders = self.input.borders;
        for force in position.waiting_forces() {
            if borders.0[self.home(force)] & position.targets.set == 0 {
                position = position.without_force(force);
            }
        }
        if self.input.take == Take::Any {
            position.targets = self.plans.garrisons.within(position.targets, borders.beside(self.homes(position)));
        }
        position
    }

    /// Returns how the turn ends, if that is settled in a simplified position.
    pub fn ending(&self, position: Position) -> Option<Play> {
        let targets = position.targets.set;
        match self.input.take {
            Take::All if targets == 0 => Some(WON),
            Take::All => (self.input.borders.reach(self.homes(position), targets) != targets).then_some(LOST),
            Take::Any => (targets == 0).then_some(LOST),
        }
    }

    /// Returns the best play from a position.
    pub fn best_play(&mut self, position: Position) -> Result<Play, TooMuchWork> {
        self.plans.spend(POSITION_COST)?;
        let position = self.simplified(position);
        // A lone force can do by its plan all that it could as a column.
        if position.waiting_forces().count() < 2 {
            return self.best_by_shares(position);
        }
        if let Some(known) = self.best.get(&position).copied().or_else(|| self.ending(position)) {
            return Ok(known);
        }
        let best = match self.independent_groups(position) {
            Some(groups) => self.best_of_groups(groups)?,
            None => self.best_first_move(position)?,
        };
        self.best.insert(position, best);
        self.plans.further_bytes += POSITION_BYTES;
        Ok(best)
    }

    /// Where one conquest is enough, returns the forces as two groups that have no target in common, if there are such.
    /// To solve those apart takes far fewer positions.
    fn independent_groups(&self, position: Position) -> Option<[Position; 2]> {
        if self.input.take == Take::All {
            return None;
        }
        let targets_of = |force: usize| self.input.borders.0[self.home(force)] & position.targets.set;
        let (mut group, mut others) = (Position { fighters: [0; FORCES], ..position }, position);
        let mut targets = targets_of(position.waiting_forces().next()?);
        while let Some(force) = others.waiting_forces().find(|force| targets_of(*force) & targets != 0) {
            group.fighters[force] = position.fighters[force];
            others = others.without_force(force);
            targets |= targets_of(force);
        }
        others.waiting_forces().next().map(|_| [group, others])
    }

    /// Returns the play in which both independent `groups` try their best, the likelier one first.
    fn best_of_groups(&mut self, groups: [Position; 2]) -> Result<Play, TooMuchWork> {
        let mut plays = [self.best_play(groups[0])?, self.best_play(groups[1])?];
        let [one, other] = plays.map(|play| self.strategy.odds(play));
        if other.beats(one) {
            plays.reverse();
        }
        Ok(self.strategy.add_play(Move::Either(plays), one.opposite().and(other.opposite()).opposite()))
    }

    /// Returns the best play of all that start with a column, or that give each force a share.
    fn best_first_move(&mut self, position: Position) -> Result<Play, TooMuchWork> {
        let by_shares = if self.input.take == Take::All { self.best_by_shares(position)? } else { LOST };
        let (mut best_move, mut best_odds) = (None, self.strategy.odds(by_shares));
        for force in self.next_forces(position) {
            let (home, fighters) = (self.home(force), u32::from(position.fighters[force]));
            let column = Column { force, others: position.without_force(force) };
            for target in members(self.input.borders.0[home] & position.targets.set) {
                let attack = self.column_attack(column, target)?;
                let odds = self.strategy.odds_of_attack(attack, fighters);
                if odds.beats(best_odds) {
                    (best_move, best_odds) = (Some(Move::Column { home, fighters, attack }), odds);
                }
            }
        }
        Ok(best_move.map_or(by_shares, |first| self.strategy.add_play(first, best_odds)))
    }

    /// Returns the forces that are tried as the next column.
    fn next_forces(&self, position: Position) -> Vec<usize> {
        match self.breadth {
            Breadth::Everything => position.waiting_forces().collect(),
            _ => Vec::from_iter(position.waiting_forces().min_by_key(|force| position.fighters[*force])),
        }
    }
}
