//! `plan`: the best legal way to take a set of territories.

use std::sync::Arc;

use super::aims::{Aim, defenders_note, map_note};
use super::notes::stop_notes;
use super::orders::{Route, fewer_dice_note, route_name};
use super::turn::CheckedTurn;
use super::{ATTACKERS, ONE_ATTACKER, headings, largest, without_goal};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cells, Refusal, Style};
use crate::engine::input::address::query_of;
use crate::engine::input::settings::risk::finish::{FINISH, read_finish, write_finish};
use crate::engine::input::settings::risk::forces::{FORCES, REINFORCE};
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::settings::risk::objective::{FROM, Objective, TAKE, TARGETS};
use crate::engine::input::settings::risk::{COUNT, LEAVE, RESERVE, RULES, STOP_AT, unnamed, write_setup};
use crate::engine::input::settings::{CONFIDENCE, Game, Request};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::options::confidence_heading;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::math::risk::plan::Take;
use crate::engine::question::risk::{
    PlanAnswer, PlanCases, PlanFinish, PlanOutcome, PlanQuestion, Routes, Setup, all_defenders,
};
use crate::engine::table::{Advance, Armies, Cases, Details, Heading, Plot, ROUTE_TOPIC, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "plan",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "What is the best way to take a continent?",
    about: "The best route to take territories on the map, from one territory or several",
    keys: &[
        &FROM.or_absent(),
        &FORCES,
        &TARGETS,
        &ATTACKERS.or_absent(),
        &CONFIDENCE,
        &REINFORCE,
        &TAKE,
        &FINISH,
        &MAP,
        &LEAVE,
        &RULES,
        &COUNT,
        &STOP_AT,
        &RESERVE,
    ],
    check,
};

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    match FORCES.node(request.table) {
        Some(_) => Ok(Box::new(CheckedTurn::read_attack(request)?)),
        None => Ok(Box::new(CheckedPlan::read(request)?)),
    }
}

/// The checked keys of a `plan` with `from`: what is to be taken from where on the map, and with which armies or confidences.
pub(crate) struct CheckedPlan {
    pub setup: Setup,
    pub objective: Objective,
    take: Take,
    finish: Option<PlanFinish>,
    pub cases: PlanCases,
}

fn read_cases(request: &Request<'_>) -> Checked<PlanCases> {
    if let Some(reinforce) = REINFORCE.node(request.table) {
        let fault = reinforce.fault("armies are placed on `forces`, and this plan has none");
        return fault.refuse("write `forces: {brazil: 12}` in place of `from` and `attackers`");
    }
    match (ATTACKERS.given(request.table)?, CONFIDENCE.node(request.table)) {
        (Some(_), Some(both)) => both
            .fault("a plan gives the chance of `attackers`, or the attackers for a `confidence`")
            .refuse("keep one of the two"),
        (Some(attackers), None) => Ok(PlanCases::ChanceOf(attackers)),
        (None, _) => {
            request.note_whole_numbers();
            CONFIDENCE.value(request.table).map(PlanCases::ArmiesFor)
        }
    }
}

impl CheckedPlan {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = without_goal(request);
        let (objective, setup, take, cases) =
            (Objective::read(request, &setup), setup, TAKE.value(request.table), read_cases(request)).together()?;
        let finish = read_finish(request, &objective, &setup, take)?;
        Ok(Self { setup, objective, take, finish, cases })
    }

    /// Returns the plan that a `turn` comes to, which has a lone force and nothing to place.
    pub fn of_lone_force(turn: CheckedTurn) -> Self {
        let CheckedTurn { setup, objective, forces, take, finish, .. } = turn;
        Self { setup, objective, take, finish, cases: PlanCases::ChanceOf(vec![forces[0].armies]) }
    }

    pub fn aim(&self) -> Aim<'_> {
        Aim { objective: &self.objective, take: self.take, finish: self.finish.as_ref() }
    }

    pub fn question(&self) -> PlanQuestion<'_> {
        let Self { setup, objective: Objective { targets, starts, borders, .. }, take, finish, cases } = self;
        PlanQuestion { setup, targets: unnamed(targets), starts, borders, take: *take, finish: finish.as_ref(), cases }
    }

    /// Answers its question, with the routes that its table shows.
    pub fn best_plans(&self, style: Style) -> Result<PlanAnswer, Refusal> {
        self.question().answer(self.routes(), style)
    }

    fn routes(&self) -> Routes {
        if self.objective.compares_starts { Routes::OfLastCase } else { Routes::OfEveryCase }
    }

    /// Returns the headings of the numbers of attackers, or of the confidences.
    fn case_headings(&self) -> Vec<Heading> {
        match &self.cases {
            PlanCases::ChanceOf(attackers) => headings(attackers),
            PlanCases::ArmiesFor(levels) => levels.iter().map(confidence_heading).collect(),
        }
    }

    /// Returns the route of one case from one start for the map and in words, if the answer has that route.
    pub fn advance(&self, answer: &PlanAnswer, case: usize, start: usize) -> Option<Advance> {
        let PlanOutcome { cell, attackers, route } = answer.outcomes[case][start].as_ref()?;
        let Self { setup, objective, take, finish, .. } = self;
        let route = Route { attacks: route.as_ref()?, objective, setup, take: *take, finish: finish.as_ref() };
        let (start, targets) = objective.starts[start];
        let chance = match &self.cases {
            PlanCases::ChanceOf(_) => Text::Figure(cell.figure),
            PlanCases::ArmiesFor(levels) => confidence_heading(&levels[case]).label,
        };
        let caption = phrase("plan.case", [Text::number(attackers), objective.name(start), chance]);
        let forces = vec![Armies { region: objective.places[start], count: None, placed: 0 }];
        Some(Advance { forces, ..route.advance(targets, caption) })
    }

    /// Adds the route of one case from one start to a heading.
    fn with_route(&self, heading: Heading, answer: &PlanAnswer, case: usize, start: usize) -> Heading {
        let route = answer.outcomes[case][start].as_ref().and_then(|outcome| outcome.route.as_ref());
        Heading {
            aside: route.filter(|route| !route.is_empty()).map(|route| route_name(route, &self.objective)),
            advance: self.advance(answer, case, start).map(Arc::new),
            ..heading
        }
    }

    /// Says which case the routes are for, where a row has several.
    fn route_note(&self) -> Text {
        let Some(last) = self.case_headings().pop().filter(|_| self.objective.compares_starts) else {
            return word("note.route");
        };
        let case = match self.cases {
            PlanCases::ChanceOf(_) => "plan.for_attackers",
            PlanCases::ArmiesFor(_) => "plan.for_confidence",
        };
        phrase("note.route_of_last", [phrase(case, [last.label])])
    }

    /// Returns a table with a row for each case and a column for each start, but without its title and headings.
    fn bare_table(&self, answer: &PlanAnswer) -> Table {
        let Self { setup, objective, cases, .. } = self;
        let outcomes = answer.outcomes.iter().flatten();
        let cells = Cells::from_rows(objective.starts.len(), outcomes.map(|own| own.as_ref().map(|own| &own.cell)));
        let (measure, axis) = match cases {
            PlanCases::ChanceOf(_) => ("measure.chance", "axis.attackers"),
            PlanCases::ArmiesFor(_) => ("measure.needed", "axis.confidence"),
        };
        let starts_inside =
            objective.compares_starts && objective.starts.iter().any(|(start, _)| *start < objective.targets.len());
        let own_notes = [
            self.aim().note(),
            Some(defenders_note(objective).premise()),
            starts_inside.then(|| word("note.start_inside").premise()),
            map_note(objective),
            (!answer.is_exhaustive).then(|| word("note.plan_searched").premise()),
            cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]).of_gaps()),
        ];
        let mut conventions = vec![phrase("note.plan", [Text::number(setup.leave)])];
        conventions.extend(self.aim().note().map(|_| word("note.turn_leaves_out")));
        conventions.push(self.route_note().about(ROUTE_TOPIC));
        Table {
            general_title: Some(word("title.general.plan")),
            facts: vec![phrase("fact.targets", [self.aim().targets()])],
            measure: word(measure),
            row_axis: word(axis),
            cells,
            notes: stop_notes(own_notes, setup, &objective.targets),
            conventions,
            shaded: matches!(cases, PlanCases::ChanceOf(_)),
            ..Table::default()
        }
    }

    /// Lays out a row for each case, with its route.
    fn table_of_one_start(&self, answer: &PlanAnswer) -> Table {
        let mut table = self.bare_table(answer);
        let row = |(case, heading)| self.with_route(heading, answer, case, 0);
        table.rows = self.case_headings().into_iter().enumerate().map(row).collect();
        table.conventions.extend(fewer_dice_note(&table.rows));
        table.columns = match self.cases {
            PlanCases::ChanceOf(_) => vec![self.aim().heading()],
            PlanCases::ArmiesFor(_) => vec![Heading::worded("plan", "attackers")],
        };
        let start = self.objective.name(self.objective.starts[0].0);
        table.facts.push(phrase("fact.from", [start.clone()]));
        table.title = phrase("title.plan", [self.aim().targets(), start]);
        table
    }

    /// Lays out a row for each start, with the route of the last case.
    fn table_of_ways_in(&self, answer: &PlanAnswer) -> Table {
        let mut table = self.bare_table(answer);
        table.rows = self.case_headings();
        for (start, &(place, _)) in self.objective.starts.iter().enumerate() {
            let heading = Heading::new(self.objective.id(place), self.objective.name(place));
            table.columns.push(self.with_route(heading, answer, self.cases.count() - 1, start));
        }
        table.conventions.extend(fewer_dice_note(&table.columns));
        table.title = phrase("title.ways_in", [self.aim().targets()]);
        table.column_axis = word("axis.from");
        table.transposed()
    }

    /// Writes the calculator's keys for so many `attackers` on one of the starts.
    fn write_case(&self, start: usize, attackers: u32) -> WrittenKeys {
        let Self { setup, objective, .. } = self;
        let (start, targets) = objective.starts[start];
        let mut keys = write_setup(setup);
        keys.set_node(&FROM, Node::word(objective.id(start)));
        keys.set(&ONE_ATTACKER, &attackers);
        keys.extend(objective.write_targets(&TARGETS, targets, &setup.named));
        keys.set_unless_default(&TAKE, &self.take);
        keys.extend(write_finish(self.finish.as_ref(), objective));
        keys
    }

    /// Returns the links from the cells of [`Self::table`] to the calculator.
    fn links(&self, answer: &PlanAnswer) -> Cases {
        let query = |(start, outcome): (usize, &Option<PlanOutcome>)| {
            outcome.as_ref().map(|outcome| query_of(self.write_case(start, outcome.attackers))).unwrap_or_default()
        };
        let by_case = answer.outcomes.iter().map(|by_start| by_start.iter().enumerate().map(query).collect());
        let links = Cases::of_cells(KIND.name, &Vec::from_iter(by_case));
        if self.objective.compares_starts { links.transposed() } else { links }
    }

    /// Lays out what [`Self::best_plans`] gives.
    pub fn table(&self, answer: &PlanAnswer) -> Table {
        let table = match self.objective.compares_starts {
            true => self.table_of_ways_in(answer),
            false => self.table_of_one_start(answer),
        };
        Table { plot: Plot::Map, ..table }
    }
}

impl TableBuilder for CheckedPlan {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        let key = matches!(self.cases, PlanCases::ChanceOf(_)).then_some(ATTACKERS.name);
        if self.objective.compares_starts { [None, key] } else { [key, None] }
    }

    fn size(&self) -> (usize, usize) {
        let (cases, starts) = (self.cases.count(), self.objective.starts.len());
        if self.objective.compares_starts { (starts, cases) } else { (cases, starts) }
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question().cost(self.routes(), exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let answer = self.best_plans(options.style)?;
        let cases = options.wants_cases(self.size()).then(|| self.links(&answer));
        Ok(Table { details: Details { cases, ..Details::default() }, ..self.table(&answer) })
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let attackers = match &self.cases {
            PlanCases::ChanceOf(attackers) => largest(attackers),
            PlanCases::ArmiesFor(_) => {
                let (_, targets) = self.objective.starts[0];
                self.setup.counted(all_defenders(&unnamed(&self.objective.targets)) + targets.count_ones())
            }
        };
        Some(self.write_case(0, attackers))
    }
}
