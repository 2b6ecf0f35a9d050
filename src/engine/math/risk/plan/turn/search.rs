//! Searches for the best play of several forces, once all armies are placed.

use rustc_hash::FxHashMap;

use super::strategy::{BattleId, ColumnAttack, ColumnBattle, LOST, Move, Play, Strategy, WON};
use crate::engine::limits::FORCES;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork};
use crate::engine::math::risk::dice::WeightedStep;
use crate::engine::math::risk::plan::borders::{Sharing, TerritorySet, members, only};
use crate::engine::math::risk::plan::garrisons::Targets;
use crate::engine::math::risk::plan::input::{PlanInput, Take};
use crate::engine::math::risk::plan::rough_chance::RoughChance;
use crate::engine::math::risk::plan::search::{self, Search, Start};

/// The estimated nanoseconds for looking a position up, and for one result of a column's roll.
const POSITION_COST: f64 = 150.0;
const STEP_COST: f64 = 4.0;
/// The memory that one position takes in a hash map and in the strategy.
const POSITION_BYTES: usize = 150;
/// The shares that a narrow search tries for each force.
const NARROW_SHARES: usize = 3;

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

/// A point of a turn at which the next force is to act.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The fighters of each force. One that has acted has none.
    pub fighters: [u16; FORCES],
    pub targets: Targets,
}

impl Position {
    fn waiting_forces(self) -> impl Iterator<Item = usize> {
        (0..FORCES).filter(move |force| self.fighters[*force] > 0)
    }

    fn without_force(mut self, force: usize) -> Self {
        self.fighters[force] = 0;
        self
    }
}

/// A force that has set out as a column.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Column {
    force: usize,
    /// The other forces, and the targets that are left.
    others: Position,
}

/// The search for the best play in each position of a turn. What it has found stays valid when it runs out of budget,
/// so it can go on with a larger one.
pub(super) struct TurnSearch<'a> {
    /// The search for the plans of single forces, which also keeps the budget.
    pub plans: Search<'a>,
    pub strategy: Strategy,
    input: &'a PlanInput<'a>,
    breadth: Breadth,
    /// The territory of each force, and the most fighters that it can have.
    forces: Vec<(usize, u32)>,
    /// The results of each roll of the battle for each target.
    rolls: Vec<Vec<Vec<WeightedStep<Fast>>>>,
    best: FxHashMap<Position, Play>,
    best_shares: FxHashMap<Position, Play>,
    /// The battles by their target, and by the column as it would be after the conquest.
    battles: FxHashMap<(usize, Column), BattleId>,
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

    fn home(&self, force: usize) -> usize {
        self.forces[force].0
    }

    fn homes(&self, position: Position) -> TerritorySet {
        position.waiting_forces().map(|force| only(self.home(force))).sum()
    }

    /// Returns a position without what can no longer matter, so that more positions are equal.
    fn simplified(&mut self, mut position: Position) -> Position {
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
    fn ending(&self, position: Position) -> Option<Play> {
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

    /// Returns the best play in which every force takes a share. No column needs to follow a share, since it could have
    /// gone first, and then the share could still be chosen after seeing its dice. The order of shares is all the same.
    fn best_by_shares(&mut self, position: Position) -> Result<Play, TooMuchWork> {
        self.plans.spend(POSITION_COST)?;
        let position = self.simplified(position);
        if let Some(known) = self.best_shares.get(&position).copied().or_else(|| self.ending(position)) {
            return Ok(known);
        }
        let Some(force) = position.waiting_forces().next() else { return Ok(LOST) };
        let (home, fighters) = (self.home(force), u32::from(position.fighters[force]));
        let (mut best_move, mut best_odds) = (None, RoughChance::LOST);
        for share in self.shares(position, force)? {
            let start = Start { home, targets: self.plans.garrisons.within(position.targets, share) };
            let rest = Position { targets: self.plans.garrisons.within(position.targets, !share), ..position };
            let then = if rest.targets.set == 0 { WON } else { self.best_by_shares(rest.without_force(force))? };
            let tactic = self.plans.best_from(start)?;
            let odds = self.plans.odds(tactic, fighters).and(self.strategy.odds(then));
            if odds.beats(best_odds) {
                (best_move, best_odds) = (Some(Move::Share { start, fighters, tactic, then }), odds);
            }
        }
        let best = best_move.map_or(LOST, |first| self.strategy.add_play(first, best_odds));
        self.best_shares.insert(position, best);
        self.plans.further_bytes += POSITION_BYTES;
        Ok(best)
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
        let fair_cost = cost(targets) * u64::from(position.fighters[force]) / all_fighters;
        let mut shares = sharing.growing_shares();
        shares.sort_by_cached_key(|share| cost(*share).abs_diff(fair_cost));
        self.plans.spend(POSITION_COST * shares.len() as f64)?;
        shares.truncate(NARROW_SHARES);
        Ok(shares)
    }

    /// Returns the best play of the `others` once a column has stopped.
    fn after_stop(&mut self, others: Position) -> Result<Play, TooMuchWork> {
        match (self.breadth, self.input.take) {
            (Breadth::Narrowest, Take::All) => self.best_by_shares(others),
            _ => self.best_play(others),
        }
    }

    /// Returns a column's attack on one of its targets, with the best play for any number of fighters.
    fn column_attack(&mut self, Column { force, others }: Column, target: usize) -> Result<ColumnAttack, TooMuchWork> {
        self.plans.spend(POSITION_COST)?;
        let defenders = self.plans.garrisons.defenders(others.targets, target);
        let still_of_use = match self.input.take {
            Take::All => !only(target),
            Take::Any => !only(target) & self.input.borders.beside(self.homes(others)),
        };
        let rest = Position { targets: self.plans.garrisons.within(others.targets, still_of_use), ..others };
        let key = (target, Column { force, others: rest });
        let battle = match self.battles.get(&key) {
            Some(known) => *known,
            None => {
                let battle = self.after_conquest(key.1, target)?;
                let battle = self.strategy.add_battle(battle);
                self.battles.insert(key, battle);
                battle
            }
        };
        for left in self.strategy[battle].odds.len() as u32..=defenders {
            let weakened = Position { targets: self.plans.garrisons.with(rest.targets, target, left), ..rest };
            let after_stop = self.after_stop(weakened)?;
            let odds = self.odds_against_one_more(battle, self.strategy.odds(after_stop));
            self.spend_on_odds(odds.len())?;
            self.strategy.add_defender(battle, after_stop, odds);
        }
        Ok(ColumnAttack { battle, defenders })
    }

    fn spend_on_odds(&mut self, count: usize) -> Result<(), TooMuchWork> {
        self.plans.further_bytes += 50 + size_of::<RoughChance>() * count;
        self.plans.spend(POSITION_COST + 3.0 * STEP_COST * count as f64)
    }

    /// Returns a battle with only its end worked out: the `column` has taken `target`, and goes on or stops.
    fn after_conquest(&mut self, column: Column, target: usize) -> Result<ColumnBattle, TooMuchWork> {
        let (most, leave) = (self.forces[column.force].1, self.input.march.leave);
        let after_stop = if self.input.take == Take::Any { WON } else { self.after_stop(column.others)? };
        let mut odds = vec![self.strategy.odds(after_stop); most as usize + 1];
        let mut next_attack = vec![None; odds.len()];
        for next_target in self.next_targets(column, target) {
            let attack = self.column_attack(column, next_target)?;
            for survivors in leave + 1..=most {
                let going_on = self.strategy.odds_of_attack(attack, survivors - leave);
                if going_on.beats(odds[survivors as usize]) {
                    (odds[survivors as usize], next_attack[survivors as usize]) = (going_on, Some(attack));
                }
            }
        }
        self.plans.further_bytes += 2 * POSITION_BYTES + size_of_val(&next_attack[..]);
        self.spend_on_odds(odds.len())?;
        Ok(ColumnBattle { target, after_stop: vec![after_stop], next_attack, odds: vec![odds.into()] })
    }

    /// Returns the targets that are tried for a column which has moved into `taken`.
    fn next_targets(&mut self, column: Column, taken: usize) -> Vec<usize> {
        let (borders, targets) = (self.input.borders, column.others.targets);
        let can_reach_all = borders.reach(self.homes(column.others) | only(taken), targets.set) == targets.set;
        let most = match self.breadth {
            _ if self.input.take == Take::Any || !can_reach_all => return Vec::new(),
            Breadth::Everything => usize::MAX,
            Breadth::Narrow => 1,
            Breadth::Narrowest => 0,
        };
        let options = self.plans.attack_options(Start { home: taken, targets });
        options.iter().take(most).map(|option| option.taken).collect()
    }

    /// Returns a battle's odds by fighters against one defender more than it has so far. `stopping` is the chance if the
    /// column stops there.
    fn odds_against_one_more(&self, battle: BattleId, stopping: RoughChance) -> Vec<RoughChance> {
        let ColumnBattle { target, odds: against_fewer, .. } = &self.strategy[battle];
        let (battle, defenders) = (self.input.stops[*target].battle, against_fewer.len() as u32);
        let mut odds: Vec<RoughChance> = Vec::with_capacity(against_fewer[0].len());
        for fighters in 0..against_fewer[0].len() as u32 {
            if battle.terms.ending(fighters, defenders).is_some() {
                odds.push(stopping);
                continue;
            }
            let mut mean = Chance { yes: Fast::zero(), no: Fast::zero() };
            for WeightedStep { lost, killed, chance } in &self.rolls[*target][battle.roll_index(fighters, defenders)] {
                let by_fighters = if *killed == 0 { &odds[..] } else { &against_fewer[(defenders - killed) as usize] };
                mean.add_weighted(chance, &by_fighters[(fighters - lost) as usize].chance());
            }
            let rolling = RoughChance::of(&mean);
            odds.push(if rolling.beats(stopping) { rolling } else { stopping });
        }
        odds
    }
}
