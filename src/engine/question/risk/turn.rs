//! A whole turn on a map: where to place armies, and how several forces attack. It is asked for either player.

use super::{PathBattles, PlanCases, PlanFinish, PlanQuestion, Routes, Setup, Territory};
use super::{all_defenders, check_fractions, path_cost};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::limits::{PLAN_WORK, WORK};
use crate::engine::math::number::{Number, TooMuchWork, cost};
use crate::engine::math::risk::campaign::March;
use crate::engine::math::risk::plan::turn::{Course, Force, Reinforcements, Sides, SolvedTurns};
use crate::engine::math::risk::plan::{Borders, Conquest, PlanInput, Take, TerritorySet, only};

/// One of the two players of a turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Player {
    Attacker,
    Defender,
}

/// Asks for the best placings and the best attack in a turn, and for the chance that one player gets its way.
///
/// Places are numbered: first the targets, and then the territories of the forces.
pub(crate) struct TurnQuestion<'a> {
    pub setup: &'a Setup,
    pub targets: Vec<Territory>,
    /// Their armies are as the setup counts them.
    pub forces: &'a [Force],
    pub borders: &'a Borders,
    pub take: Take,
    /// With several forces, the one that provides for it takes a share, and does not advance as a column.
    pub finish: Option<&'a PlanFinish>,
    pub cases: &'a [Reinforcements],
    pub asker: Player,
}

/// What a turn comes to in one case of reinforcements.
pub(crate) struct TurnOutcome {
    /// The chance that the asker gets its way: that the attack reaches its aim, or that it does not.
    pub chance: Cell,
    /// The armies that are placed on each force.
    pub on_forces: Vec<u32>,
    /// The armies that are placed on each target.
    pub on_targets: Vec<u32>,
    pub course: Course,
}

/// The outcomes of all cases of a [`TurnQuestion`]. If not everything was tried, its figures are exact for the placings
/// and the attacks that were found.
pub(crate) struct TurnAnswer {
    pub outcomes: Vec<TurnOutcome>,
    pub tried_all_attacks: bool,
    pub tried_all_placings: bool,
}

impl TurnQuestion<'_> {
    fn sides(&self) -> Sides<'_> {
        Sides {
            forces: self.forces,
            non_fighters: self.setup.home() + self.setup.reserve,
            defenders: self.targets.iter().map(|target| target.defenders).collect(),
            cases: self.cases,
        }
    }

    fn most_defenders_placed(&self) -> u32 {
        self.cases.iter().map(|case| case.defender).max().unwrap_or(0)
    }

    /// Returns the targets, each with the most defenders that it can get.
    fn strongest_targets(&self) -> Vec<Territory> {
        let placed = self.most_defenders_placed();
        self.targets.iter().map(|target| Territory { defenders: target.defenders + placed, ..target.clone() }).collect()
    }

    fn all_targets(&self) -> TerritorySet {
        (0..self.targets.len()).map(only).sum()
    }

    /// Returns rough nanoseconds for following the course of every case, which no search's budget covers.
    fn cost_of_courses(&self) -> f64 {
        let fighters = self.sides().most_fighters();
        let steps_in = |target: &Territory| target.rules.work(fighters, target.defenders).0;
        let steps: f64 = self.strongest_targets().iter().map(steps_in).sum();
        cost(4.0 * steps * self.cases.len() as f64, 0.0, false)
    }

    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        let one_path = |exact| path_cost(&self.strongest_targets(), self.sides().most_fighters(), exact);
        let choices = if self.take == Take::All { self.targets.len() } else { 0 } + self.forces.len();
        // Placings share most of their work, so each adds only a little.
        let cases: f64 = self.cases.iter().map(|case| 1.0 + f64::from(case.attacker + case.defender) / 2.0).sum();
        let search = one_path(false) * 2_u64.saturating_pow(choices as u32) as f64 * cases;
        search.min(PLAN_WORK) + self.cost_of_courses() + one_path(exact) * self.forces.len() as f64
    }

    /// Returns the question of one force alone, for its `start`.
    fn plan_of_one_force<'q>(&'q self, start: &'q [(usize, TerritorySet)], cases: &'q PlanCases) -> PlanQuestion<'q> {
        let Self { setup, borders, take, finish, .. } = *self;
        PlanQuestion { setup, targets: self.targets.clone(), starts: start, borders, take, finish, cases }
    }

    /// Answers for an attacker with a lone force, which gets all reinforcements and then follows its plan.
    fn answer_by_plan(&self, force: Force, style: Style) -> Result<TurnAnswer, Refusal> {
        let cases = PlanCases::ChanceOf(self.cases.iter().map(|case| force.armies + case.attacker).collect());
        let start = [(force.home, self.all_targets())];
        let plans = self.plan_of_one_force(&start, &cases).answer(Routes::OfEveryCase, style)?;
        let mut outcomes = Vec::new();
        for (plan, case) in plans.outcomes.into_iter().flatten().flatten().zip(self.cases) {
            let course = Course { attacks: plan.route.unwrap_or_default(), first_share: Some(self.all_targets()) };
            let on_targets = vec![0; self.targets.len()];
            outcomes.push(TurnOutcome { chance: plan.cell, on_forces: vec![case.attacker], on_targets, course });
        }
        Ok(TurnAnswer { outcomes, tried_all_attacks: plans.is_exhaustive, tried_all_placings: true })
    }

    pub fn answer(&self, style: Style) -> Result<TurnAnswer, Refusal> {
        if self.cost_of_courses() > WORK {
            return Err(Refusal::TooMuchWork);
        }
        if let (&[force], Player::Attacker) = (self.forces, self.asker) {
            return self.answer_by_plan(force, style);
        }
        let (sides, targets) = (self.sides(), self.strongest_targets());
        let fighters = sides.most_fighters();
        check_fractions(style, fighters.max(all_defenders(&self.targets) + self.most_defenders_placed()))?;
        targets.iter().try_for_each(|target| SolvedTurns::afford_battle(fighters, target.defenders, &target.rules))?;
        let battles = PathBattles::new(self.setup, &targets, fighters)?;
        let march = March { attackers: fighters, leave: self.setup.leave };
        let last_battle = self.finish.map(|finish| finish.battle(self.setup, fighters)).transpose()?.flatten();
        let finish = self.finish.map(|finish| finish.for_search(self.setup, last_battle.as_ref()));
        let input = PlanInput::new(self.borders, battles.stops(), march, self.take)?.with_finish(finish);
        let mut turns = SolvedTurns::new(&input, &sides)?;
        let chances = settle(&Chances { turns: &turns, asker: self.asker }, self.cases.len(), 1, style)?;

        let mut outcomes = Vec::new();
        for case in 0..self.cases.len() {
            let chance = chances.cell(case, 0).expect("a turn always has a chance");
            let (on_forces, on_targets) = (turns.cases[case].on_forces.clone(), turns.cases[case].on_targets.clone());
            outcomes.push(TurnOutcome { chance, on_forces, on_targets, course: turns.course(case)? });
        }
        let tried_all_attacks = turns.tried_all_attacks();
        Ok(TurnAnswer { outcomes, tried_all_attacks, tried_all_placings: turns.tried_all_placings })
    }

    /// Returns the targets that the force on `from` is to take on its own, if the first case opens with such an attack
    /// on `target`.
    fn share_of(&self, from: usize, target: usize) -> Result<Option<TerritorySet>, Refusal> {
        if self.forces.len() == 1 {
            return Ok(Some(self.all_targets()));
        }
        let course = self.answer(Style::default())?.outcomes.swap_remove(0).course;
        let opens_so = course.attacks.first().is_some_and(|first| (first.from, first.target) == (from, target));
        Ok(course.first_share.filter(|_| opens_so))
    }

    /// Returns how many armies move in once the force on `from` has opened the turn by taking the target `taken`.
    pub fn armies_to_move(&self, from: usize, taken: usize, conquest: Conquest) -> Result<u32, Refusal> {
        let leads_on = |place: usize| self.borders.0[place] & self.all_targets() & !only(taken) != 0;
        match self.share_of(from, taken)? {
            Some(share) => {
                let (start, no_cases) = ([(from, share)], PlanCases::ChanceOf(Vec::new()));
                Ok(self.plan_of_one_force(&start, &no_cases).move_in(taken, conquest)?.moved)
            }
            // A column moves in whole, but in a dead end its armies would be of no use to anyone.
            None if !leads_on(taken) && leads_on(from) => Ok(conquest.dice),
            None => Ok(conquest.survivors),
        }
    }
}

/// Computes the asker's chance in each case of a turn that has been solved.
struct Chances<'a> {
    turns: &'a SolvedTurns<'a>,
    asker: Player,
}

impl Computation for Chances<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let cases = writer.rows();
        for (case, of_attack) in cases.iter().zip(self.turns.chances::<N>(&cases)?) {
            let chance = if self.asker == Player::Attacker { of_attack } else { of_attack.opposite() };
            writer.put(*case, 0, Unrounded::Chance(chance));
        }
        Ok(())
    }
}
