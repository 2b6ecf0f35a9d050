//! The best legal way to take a set of territories on a map.

use super::{PathBattles, PlanFinish, Setup, Territory, all_defenders, check_fractions, fewest, path_cost};
use crate::engine::figure::{Cell, CellWriter, Cells, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::limits::{ARMIES, PLAN_WORK, WORK};
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::math::risk::campaign::March;
use crate::engine::math::risk::plan::{
    Attack, Borders, Conquest, MoveIn, PlanInput, Search, Start, Take, TerritorySet,
};
use crate::engine::math::risk::thresholds;
use crate::engine::question::Confidence;

/// What a plan is to be worked out for: given armies, or the confidences that its armies must reach.
#[derive(Debug, Clone)]
pub(crate) enum PlanCases {
    ChanceOf(Vec<u32>),
    ArmiesFor(Vec<Confidence>),
}

impl PlanCases {
    pub fn count(&self) -> usize {
        match self {
            Self::ChanceOf(attackers) => attackers.len(),
            Self::ArmiesFor(confidences) => confidences.len(),
        }
    }
}

/// The cases of a plan whose routes are wanted. Finding a route is extra work.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Routes {
    OfEveryCase,
    OfLastCase,
    None,
}

/// Asks for the best way to take some territories of a Risk map, from each of one or more starts.
///
/// Places are numbered: first the targets, and then the starts that are no targets.
pub(crate) struct PlanQuestion<'a> {
    pub setup: &'a Setup,
    pub targets: Vec<Territory>,
    /// Each start, with the targets that it is to take.
    pub starts: &'a [(usize, TerritorySet)],
    pub borders: &'a Borders,
    pub take: Take,
    pub finish: Option<&'a PlanFinish>,
    pub cases: &'a PlanCases,
}

/// What the best plan comes to for one case and one start.
pub(crate) struct PlanOutcome {
    /// The chance of the given attackers, or else the attackers that are needed.
    pub cell: Cell,
    /// The attackers that were given or found, as the setup counts them.
    pub attackers: u32,
    /// The attacks of the likeliest course, if they were asked for.
    pub route: Option<Vec<Attack>>,
}

/// The outcomes of the best plans for all cases and starts of a [`PlanQuestion`].
pub(crate) struct PlanAnswer {
    /// By case, and then by start. `None` where no army within the limit reaches the confidence.
    pub outcomes: Vec<Vec<Option<PlanOutcome>>>,
    /// Whether every plan was tried. If not, the figures are exact for the best plan that was found.
    pub is_exhaustive: bool,
}

impl PlanQuestion<'_> {
    fn start(&self, position: usize) -> Start {
        let (home, targets) = self.starts[position];
        Start::new(home, targets)
    }

    fn all_starts(&self) -> Vec<Start> {
        (0..self.starts.len()).map(|position| self.start(position)).collect()
    }

    fn armies_of_finish(&self) -> u32 {
        self.finish.map_or(0, PlanFinish::armies)
    }

    /// Searches from all starts for up to so many `fighters`, and hands the search to `then`.
    fn with_search<T>(
        &self,
        unsolved: &PathBattles,
        fighters: u32,
        then: impl FnOnce(Search<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let battles = unsolved.for_fighters(fighters)?;
        let last_battle = self.finish.map(|finish| finish.battle(self.setup, fighters)).transpose()?.flatten();
        let finish = self.finish.map(|finish| finish.for_search(self.setup, last_battle.as_ref()));
        let march = March { attackers: fighters, leave: self.setup.leave };
        let input = PlanInput::new(self.borders, battles.stops(), march, self.take)?.with_finish(finish);
        then(Search::run(&input, &self.all_starts())?)
    }

    /// Returns about the most fighters that have to be looked at.
    fn likely_fighters(&self) -> u32 {
        match self.cases {
            PlanCases::ChanceOf(attackers) => self.setup.fighters(attackers.iter().copied().max().unwrap_or(0)),
            PlanCases::ArmiesFor(_) => fewest::likely_bound(all_defenders(&self.targets) + self.armies_of_finish()),
        }
    }

    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, routes: Routes, exact: bool) -> f64 {
        let one_path = |exact| path_cost(&self.targets, self.likely_fighters(), exact);
        let search = one_path(false) * 2_u64.saturating_pow(self.targets.len() as u32) as f64;
        search.min(PLAN_WORK) + one_path(exact) * self.starts.len() as f64 + self.cost_of_routes(routes)
    }

    /// Returns rough nanoseconds for following the `routes`. One search serves all cases, but each has its own route,
    /// along which half of its armies are left on average.
    fn cost_of_routes(&self, routes: Routes) -> f64 {
        let of_case = |case: usize| {
            let fighters = match self.cases {
                PlanCases::ChanceOf(attackers) => self.setup.fighters(attackers[case]),
                PlanCases::ArmiesFor(_) => self.likely_fighters(),
            };
            path_cost(&self.targets, fighters / 2, false)
        };
        let cases = (0..self.cases.count()).filter(|case| self.wants_route(routes, *case));
        cases.map(of_case).sum::<f64>() * self.starts.len() as f64
    }

    fn wants_route(&self, routes: Routes, case: usize) -> bool {
        routes == Routes::OfEveryCase || (routes == Routes::OfLastCase && case + 1 == self.cases.count())
    }

    /// Tells whether a search up to so many fighters has found all that can be found. Certainty seldom can.
    fn is_enough(&self, search: &Search<'_>, fighters: u32) -> bool {
        let PlanCases::ArmiesFor(levels) = self.cases else { return true };
        let wanted = levels.iter().map(|level| level.chance::<Fast>().yes.to_f64());
        let highest = wanted.filter(|level| *level < 1.0).fold(0.0, f64::max);
        let reaches = |start: Start| search.odds(search.tactic(start), fighters).yes > highest + 1e-9;
        fighters >= self.setup.fighters(ARMIES) || self.all_starts().into_iter().all(reaches)
    }

    pub fn answer(&self, routes: Routes, style: Style) -> Result<PlanAnswer, Refusal> {
        if self.cost_of_routes(routes) > WORK {
            return Err(TooMuchWork.into());
        }
        let unsolved = PathBattles::new(self.setup, &self.targets, 0)?;
        let most_fighters = self.setup.fighters(ARMIES);
        let mut fighters = match self.cases {
            PlanCases::ChanceOf(_) => self.likely_fighters(),
            PlanCases::ArmiesFor(_) => {
                (thresholds::first_bound(&unsolved.stops()) + self.armies_of_finish()).min(most_fighters)
            }
        };
        check_fractions(style, all_defenders(&self.targets).max(fighters).max(self.armies_of_finish()))?;
        loop {
            let answer_if_enough = |mut search: Search<'_>| {
                if !self.is_enough(&search, fighters) {
                    return Ok(None);
                }
                let best_plans = BestPlans { question: self, search: &search };
                let cells = settle(&best_plans, self.cases.count(), self.starts.len(), style)?;
                self.with_routes(&cells, routes, &mut search).map(Some)
            };
            if let Some(answer) = self.with_search(&unsolved, fighters, answer_if_enough)? {
                return Ok(answer);
            }
            fighters = (2 * fighters).min(most_fighters);
        }
    }

    /// Returns the best move from the first start, once the target `taken` has fallen.
    pub fn move_in(&self, taken: usize, conquest: Conquest) -> Result<MoveIn, Refusal> {
        let unsolved = PathBattles::new(self.setup, &self.targets, 0)?;
        self.with_search(&unsolved, conquest.survivors, |mut search| {
            Ok(search.move_in(self.start(0), taken, conquest)?)
        })
    }

    /// Makes the answer of `cells`, which have a row for each case and a column for each start.
    fn with_routes(&self, cells: &Cells, routes: Routes, search: &mut Search<'_>) -> Result<PlanAnswer, Refusal> {
        let is_exhaustive = search.is_exhaustive();
        let mut outcomes = Vec::new();
        for case in 0..self.cases.count() {
            let wants_route = self.wants_route(routes, case);
            let mut by_start = Vec::new();
            for (column, start) in self.all_starts().into_iter().enumerate() {
                let Some(cell) = cells.cell(case, column) else {
                    by_start.push(None);
                    continue;
                };
                let attackers = match self.cases {
                    PlanCases::ChanceOf(attackers) => attackers[case],
                    PlanCases::ArmiesFor(_) => cell.figure.digits as u32,
                };
                let route = wants_route.then(|| search.route(start, self.setup.fighters(attackers))).transpose()?;
                by_start.push(Some(PlanOutcome { cell, attackers, route }));
            }
            outcomes.push(by_start);
        }
        Ok(PlanAnswer { outcomes, is_exhaustive })
    }
}

/// Computes the figure of the plan that a search has found, for each case and each start.
struct BestPlans<'a> {
    question: &'a PlanQuestion<'a>,
    search: &'a Search<'a>,
}

impl Computation for BestPlans<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let PlanQuestion { setup, cases, .. } = self.question;
        let mut evaluator = self.search.evaluator::<N>();
        for (case, start) in writer.cells() {
            let chances = evaluator.chances(self.search.tactic(self.question.start(start)))?;
            let value = match cases {
                PlanCases::ChanceOf(attackers) => {
                    Unrounded::Chance(chances[setup.fighters(attackers[case]) as usize].clone())
                }
                PlanCases::ArmiesFor(levels) => {
                    let fighters = thresholds::first_to_reach(chances.iter().cloned(), &levels[case].chance());
                    fewest::unrounded(fighters, |fighters| setup.counted(fighters))
                }
            };
            writer.put(case, start, value);
        }
        Ok(())
    }
}
