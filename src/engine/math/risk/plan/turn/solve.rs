//! Solves turns from their start: the defender places its armies, the attacker places its own, and then it attacks.

use super::course::{self, Course};
use super::evaluator::TurnEvaluator;
use super::placing::{Placing, PlacingTask, Placings};
use super::position::Position;
use super::search::{Breadth, TurnSearch};
use super::strategy::Play;
use crate::engine::limits::{FORCES, PLAN_WORK, TURN_BATTLE_POSITIONS, TURN_FIRST_WORK, TURN_NARROWEST_WORK};
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::math::risk::Rules;
use crate::engine::math::risk::plan::borders::{TerritorySet, only};
use crate::engine::math::risk::plan::garrisons::Targets;
use crate::engine::math::risk::plan::input::{PlanInput, Take};
use crate::engine::math::risk::plan::rough_chance::RoughChance;

/// One of the attacker's armies.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Force {
    pub home: usize,
    pub armies: u32,
}

/// The armies that both sides have to place in one case of a turn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Reinforcements {
    pub attacker: u32,
    pub defender: u32,
}

/// Both sides of a turn before anything is placed, and each case of what they have to place.
pub(crate) struct Sides<'a> {
    pub forces: &'a [Force],
    /// The armies of each force that do not fight.
    pub non_fighters: u32,
    /// The defenders of each target.
    pub defenders: Vec<u32>,
    pub cases: &'a [Reinforcements],
}

impl Sides<'_> {
    fn fighters(&self, force: &Force, placed: u32) -> u32 {
        (force.armies + placed).saturating_sub(self.non_fighters)
    }

    /// Returns the territory of each force, and the most fighters that it has in any case.
    fn largest_forces(&self) -> Vec<(usize, u32)> {
        let most_placed = self.cases.iter().map(|case| case.attacker).max().unwrap_or(0);
        self.forces.iter().map(|force| (force.home, self.fighters(force, most_placed))).collect()
    }

    /// Returns the most fighters that any force has in any case.
    pub fn most_fighters(&self) -> u32 {
        self.largest_forces().into_iter().map(|(_, fighters)| fighters).max().unwrap_or(0)
    }
}

/// The best placings of both sides in one case, and the attacker's best play after them.
pub(crate) struct SolvedTurn {
    /// The armies that are placed on each force.
    pub on_forces: Vec<u32>,
    /// The armies that are placed on each target.
    pub on_targets: Vec<u32>,
    play: Play,
}

/// Looks for the best placings of both sides with one [`TurnSearch`].
struct Solver<'a> {
    input: &'a PlanInput<'a>,
    sides: &'a Sides<'a>,
    search: TurnSearch<'a>,
}

impl<'a> Solver<'a> {
    fn new(input: &'a PlanInput<'a>, sides: &'a Sides<'a>, breadth: Breadth) -> Result<Self, TooMuchWork> {
        Ok(Self { input, sides, search: TurnSearch::new(input, sides.largest_forces(), breadth)? })
    }

    /// Returns the targets on which the defender's armies can be of use. If one conquest is enough for the attacker, it
    /// never gets past the first.
    fn targets_to_reinforce(&self) -> Vec<usize> {
        let homes: TerritorySet = self.sides.forces.iter().map(|force| only(force.home)).sum();
        let is_of_use =
            |target: &usize| self.input.take == Take::All || self.input.borders.beside(homes) & only(*target) != 0;
        (0..self.sides.defenders.len()).filter(is_of_use).collect()
    }

    /// Returns all targets, with so many armies `placed` on each.
    fn reinforced_targets(&mut self, placed: &[u32]) -> Targets {
        let mut targets = Targets::untouched(0);
        for (target, (defenders, placed)) in self.sides.defenders.iter().zip(placed).enumerate() {
            targets = self.search.plans.garrisons.with(targets, target, defenders + placed);
        }
        targets
    }

    fn best_play(&mut self, targets: Targets, on_forces: &[u32]) -> Result<Play, TooMuchWork> {
        let mut fighters = [0; FORCES];
        for (own, (force, placed)) in fighters.iter_mut().zip(self.sides.forces.iter().zip(on_forces)) {
            *own = self.sides.fighters(force, *placed) as u16;
        }
        match self.input.finish {
            Some(finish) => self.search.best_with_finish(Position { fighters, targets }, finish.territory),
            None => self.search.best_play(Position { fighters, targets }),
        }
    }

    fn attackers_placing(&mut self, targets: Targets, task: PlacingTask) -> Result<Placing, TooMuchWork> {
        task.best(|on_forces, _| self.best_play(targets, on_forces).map(|play| self.search.strategy.odds(play)))
    }

    fn solve_case(&mut self, case: Reinforcements, tried: Placings) -> Result<SolvedTurn, TooMuchWork> {
        let (reinforced, target_count) = (self.targets_to_reinforce(), self.sides.defenders.len());
        let on_all_targets = |placed: &[u32]| {
            let mut on_targets = vec![0; target_count];
            reinforced.iter().zip(placed).for_each(|(target, armies)| on_targets[*target] = *armies);
            on_targets
        };
        let attacker = PlacingTask { armies: case.attacker, territories: self.sides.forces.len(), tried, enough: None };
        let defender = PlacingTask { armies: case.defender, territories: reinforced.len(), ..attacker };
        let defenders_placing = defender.best(|placed, to_beat| {
            let targets = self.reinforced_targets(&on_all_targets(placed));
            let enough = to_beat.map(RoughChance::opposite);
            Ok(self.attackers_placing(targets, PlacingTask { enough, ..attacker })?.odds.opposite())
        })?;
        let on_targets = on_all_targets(&defenders_placing.armies);
        let targets = self.reinforced_targets(&on_targets);
        let on_forces = self.attackers_placing(targets, attacker)?.armies;
        Ok(SolvedTurn { play: self.best_play(targets, &on_forces)?, on_forces, on_targets })
    }

    /// Solves all cases, unless the work of this solver then comes to more than `budget` in all.
    fn solve(&mut self, tried: Placings, budget: f64) -> Result<Vec<SolvedTurn>, TooMuchWork> {
        self.search.plans.budget = budget;
        self.sides.cases.iter().map(|case| self.solve_case(*case, tried)).collect()
    }

    fn finish(mut self, cases: Vec<SolvedTurn>, tried: Placings) -> SolvedTurns<'a> {
        // Following a course only goes over the same ground again.
        self.search.plans.budget = f64::INFINITY;
        let has_one_placing = |case: &Reinforcements| {
            (case.attacker == 0 || self.sides.forces.len() == 1)
                && (case.defender == 0 || self.targets_to_reinforce().len() == 1)
        };
        let tried_all_placings = tried == Placings::All || self.sides.cases.iter().all(has_one_placing);
        SolvedTurns { search: self.search, cases, tried_all_placings }
    }
}

/// The solutions of all cases of a turn.
pub(crate) struct SolvedTurns<'a> {
    search: TurnSearch<'a>,
    pub cases: Vec<SolvedTurn>,
    pub tried_all_placings: bool,
}

impl<'a> SolvedTurns<'a> {
    /// Checks beforehand that a single battle of so many `fighters` and `defenders` is not too large for a turn, which
    /// keeps the chances of all its positions.
    pub fn afford_battle(fighters: u32, defenders: u32, rules: &Rules) -> Result<(), TooMuchWork> {
        // The best play of a defender who chooses has to be found first, which takes about so many times as long.
        let weight = if rules.defender_chooses { 10 } else { 1 };
        if u64::from(fighters) * u64::from(defenders) * weight <= TURN_BATTLE_POSITIONS {
            Ok(())
        } else {
            Err(TooMuchWork)
        }
    }

    /// Runs the widest search that is affordable.
    ///
    /// Most turns are solved completely at once. For the others the narrowest search goes first, so that one which is too
    /// large even for that is refused without a long wait.
    pub fn new(input: &'a PlanInput<'a>, sides: &'a Sides<'a>) -> Result<Self, TooMuchWork> {
        let mut complete = Solver::new(input, sides, Breadth::Everything)?;
        if let Ok(cases) = complete.solve(Placings::All, TURN_FIRST_WORK) {
            return Ok(complete.finish(cases, Placings::All));
        }
        let mut narrowest = Solver::new(input, sides, Breadth::Narrowest)?;
        // Its answer is kept while the others run, so together they have to stay within the memory.
        narrowest.search.plans.most_bytes /= 3;
        let last_resort = narrowest.solve(Placings::Nearby, TURN_NARROWEST_WORK)?;

        if let Ok(nearby) = complete.solve(Placings::Nearby, PLAN_WORK) {
            return Ok(match complete.solve(Placings::All, PLAN_WORK) {
                Ok(cases) => complete.finish(cases, Placings::All),
                Err(TooMuchWork) => complete.finish(nearby, Placings::Nearby),
            });
        }
        drop(complete);
        let mut narrow = Solver::new(input, sides, Breadth::Narrow)?;
        Ok(match narrow.solve(Placings::Nearby, PLAN_WORK / 3.0) {
            Ok(cases) => narrow.finish(cases, Placings::Nearby),
            Err(TooMuchWork) => narrowest.finish(last_resort, Placings::Nearby),
        })
    }

    /// Tells whether every way to attack was tried, after each of the placings that were.
    pub fn tried_all_attacks(&self) -> bool {
        self.search.plans.is_exhaustive()
    }

    /// Returns the chance that the attacker reaches its aim, for each of these `cases`.
    pub fn chances<N: Number>(&self, cases: &[usize]) -> Result<Vec<Chance<N>>, TooMuchWork> {
        let mut evaluator = TurnEvaluator::new(&self.search);
        cases.iter().map(|case| evaluator.chance(self.cases[*case].play)).collect()
    }

    /// Returns the attacks of a case if each battle ends in a typical way.
    pub fn course(&mut self, case: usize) -> Result<Course, TooMuchWork> {
        let mut course = Course::default();
        course::follow(&mut self.search, self.cases[case].play, &mut course)?;
        Ok(course)
    }
}
