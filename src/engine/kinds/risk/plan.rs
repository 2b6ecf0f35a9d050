//! `plan`: the best legal way to take a set of territories.

use std::sync::Arc;

use super::notes::stop_notes;
use super::orders::{advance, defenders_note, fewer_dice_note, route_name};
use super::route::{Route, all_defenders, path_cost};
use super::{ATTACKERS, check_fractions, headings, largest, needed, without_goal};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Cells, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::settings::risk::objective::{FROM, Objective, TARGETS};
use crate::engine::input::settings::risk::{COUNT, LEAVE, RESERVE, RULES, STOP_AT, Setup, inputs};
use crate::engine::input::settings::{CONFIDENCE, Confidence, Game, Request};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::math::risk::campaign::March;
use crate::engine::math::risk::plan::{BUDGET, Front, Search, members};
use crate::engine::math::risk::thresholds;
use crate::engine::table::{Heading, Inputs, Plot, ROUTE_TOPIC, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "plan",
    game: Game::Risk,
    about: "The best way to take territories or a continent on the map",
    keys: &[&FROM, &TARGETS, &ATTACKERS.or_absent(), &CONFIDENCE, &MAP, &LEAVE, &RULES, &COUNT, &STOP_AT, &RESERVE],
    check,
};

enum Asked {
    ChanceOf(Vec<u32>),
    ArmiesFor(Vec<Confidence>),
}

struct Conquest {
    setup: Setup,
    objective: Objective,
    asked: Asked,
}

fn asked(request: &Request<'_>) -> Checked<Asked> {
    match (ATTACKERS.given(request.table)?, CONFIDENCE.node(request.table)) {
        (Some(_), Some(both)) => both
            .fault("a plan gives the chance of `attackers`, or the attackers for a `confidence`")
            .refuse("keep one of the two"),
        (Some(attackers), None) => Ok(Asked::ChanceOf(attackers)),
        (None, _) => {
            request.note_whole_numbers();
            CONFIDENCE.value(request.table).map(Asked::ArmiesFor)
        }
    }
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = without_goal(request);
    let (objective, setup, asked) = (Objective::read(request, &setup), setup, asked(request)).together()?;
    Ok(Box::new(Conquest { setup, objective, asked }))
}

impl Conquest {
    /// The numbers of attackers, or the confidences.
    fn cases(&self) -> Vec<Heading> {
        match &self.asked {
            Asked::ChanceOf(attackers) => headings(attackers),
            Asked::ArmiesFor(levels) => {
                let heading = |percent: String| Heading::new(&percent, phrase("percent", [Text::number(&percent)]));
                levels.iter().map(|level| heading(level.percent())).collect()
            }
        }
    }

    /// Whether a search up to so many fighters has found all that can be found. Certainty seldom can.
    fn is_enough(&self, search: &Search<'_>, fighters: u32) -> bool {
        let Asked::ArmiesFor(levels) = &self.asked else { return true };
        let wanted = levels.iter().map(|level| level.chance::<Fast>().yes.roughly()).filter(|level| *level < 1.0);
        let highest = wanted.fold(0.0, f64::max);
        let reaches = |start: &_| search.odds(search.tactic(*start), fighters).yes > highest + 1e-9;
        fighters >= self.setup.fighters(ARMIES) || self.objective.starts.iter().all(reaches)
    }

    fn within(&self, unsolved: &Route, fighters: u32, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, objective, .. } = self;
        let route = unsolved.for_fighters(fighters)?;
        let front = Front::new(&objective.borders, route.stops(), March { attackers: fighters, leave: setup.leave })?;
        let mut search = Search::run(&front, &objective.starts)?;
        if !self.is_enough(&search, fighters) {
            drop(search);
            return self.within(unsolved, (2 * fighters).min(setup.fighters(ARMIES)), options);
        }
        let cells = settle(
            &Outlook { plan: self, search: &search },
            self.cases().len(),
            objective.starts.len(),
            options.style,
        )?;
        self.table(cells, &mut search)
    }

    /// Adds the route of one case from one start to a heading.
    fn routed(
        &self,
        heading: Heading,
        (case, start): (usize, usize),
        cells: &Cells,
        search: &mut Search<'_>,
    ) -> Result<Heading, Refusal> {
        let (start, Some(figure)) = (self.objective.starts[start], cells.get(case, start)) else { return Ok(heading) };
        let (attackers, chance) = match &self.asked {
            Asked::ChanceOf(attackers) => (attackers[case], Text::Figure(figure)),
            Asked::ArmiesFor(_) => (figure.digits as u32, self.cases().swap_remove(case).label),
        };
        let route = search.route(start, self.setup.fighters(attackers))?;
        let caption = phrase("plan.case", [Text::number(attackers), self.objective.name(start.0), chance]);
        Ok(Heading {
            aside: (!route.is_empty()).then(|| route_name(&route, &self.objective)),
            advance: Some(Arc::new(advance(&route, start, caption, &self.objective, &self.setup))),
            ..heading
        })
    }

    /// Says which case the routes are for, where a row has several.
    fn route_note(&self) -> Text {
        let Some(last) = self.cases().pop().filter(|_| self.objective.compares_starts) else {
            return word("note.route");
        };
        let case = if matches!(self.asked, Asked::ChanceOf(_)) { "plan.for_attackers" } else { "plan.for_confidence" };
        phrase("note.route_of_last", [phrase(case, [last.label])])
    }

    /// `cells` has a row for each case, and a column for each start.
    fn table(&self, cells: Cells, search: &mut Search<'_>) -> Result<Table, Refusal> {
        let Self { setup, objective, asked } = self;
        let (measure, axis, column) = match asked {
            Asked::ChanceOf(_) => ("measure.chance", "axis.attackers", "win"),
            Asked::ArmiesFor(_) => ("measure.needed", "axis.confidence", "attackers"),
        };
        let starts_inside =
            objective.compares_starts && objective.starts.iter().any(|(start, _)| *start < objective.targets.len());
        let own_notes = [
            Some(defenders_note(objective).premise()),
            starts_inside.then(|| word("note.start_inside").premise()),
            objective.map_file.as_ref().map(|_| phrase("note.map", [objective.map.name.clone()]).premise()),
            (!search.is_exhaustive()).then(|| word("note.plan_searched").premise()),
            cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]).of_gaps()),
        ];
        let (targets, cases) = (Text::joined(objective.names.clone(), ", "), self.cases());
        let mut table = Table {
            general_title: Some(word("title.general.plan")),
            facts: vec![phrase("fact.targets", [targets.clone()])],
            measure: word(measure),
            row_axis: word(axis),
            notes: stop_notes(own_notes, setup, &objective.targets),
            conventions: vec![phrase("note.plan", [Text::number(setup.leave)]), self.route_note().about(ROUTE_TOPIC)],
            shaded: matches!(asked, Asked::ChanceOf(_)),
            ..Table::default()
        };
        if !objective.compares_starts {
            let routed = |(case, heading)| self.routed(heading, (case, 0), &cells, search);
            let rows: Vec<Heading> = cases.into_iter().enumerate().map(routed).collect::<Result<_, _>>()?;
            table.conventions.extend(fewer_dice_note(&rows));
            let start = objective.name(objective.starts[0].0);
            table.facts.push(phrase("fact.from", [start.clone()]));
            let title = phrase("title.plan", [targets, start]);
            let columns = vec![Heading::worded("plan", column)];
            return Ok(Table { title, rows, columns, cells, plot: Plot::Map, ..table });
        }
        let routed = |(at, &(start, _)): (usize, &_)| {
            let heading = Heading::new(objective.id(start), objective.name(start));
            self.routed(heading, (cases.len() - 1, at), &cells, search)
        };
        let columns: Vec<Heading> = objective.starts.iter().enumerate().map(routed).collect::<Result<_, _>>()?;
        table.conventions.extend(fewer_dice_note(&columns));
        let (title, column_axis) = (phrase("title.ways_in", [targets]), word("axis.from"));
        Ok(Table { plot: Plot::Map, ..Table { title, column_axis, rows: cases, columns, cells, ..table }.transposed() })
    }

    fn likely_fighters(&self) -> u32 {
        match &self.asked {
            Asked::ChanceOf(attackers) => self.setup.fighters(largest(attackers)),
            Asked::ArmiesFor(_) => needed::likely_bound(all_defenders(&self.objective.targets)),
        }
    }
}

impl TableBuilder for Conquest {
    fn size(&self) -> (usize, usize) {
        let (cases, starts) = (self.cases().len(), self.objective.starts.len());
        if self.objective.compares_starts { (starts, cases) } else { (cases, starts) }
    }

    fn cost(&self, exact: bool) -> f64 {
        let targets = &self.objective.targets;
        let one_path = |exact| path_cost(targets, self.likely_fighters(), exact);
        let search = one_path(false) * 2_u64.saturating_pow(targets.len() as u32) as f64;
        search.min(BUDGET) + one_path(exact) * (self.size().0 * self.size().1) as f64
    }

    fn inputs(&self) -> Option<Inputs> {
        let Self { setup, objective, asked } = self;
        let (start, targets) = objective.starts[0];
        let attackers = match asked {
            Asked::ChanceOf(attackers) => largest(attackers),
            Asked::ArmiesFor(_) => setup.counted(all_defenders(&objective.targets) + targets.count_ones()),
        };
        let mut inputs = inputs::of_setup(setup).with("from", objective.id(start)).with("attackers", attackers);
        inputs.set_list(MAP.name, objective.map_file.as_deref());
        for target in members(targets) {
            let territory = inputs::of_territory(&objective.targets[target], setup).without("name");
            inputs.nest(&format!("targets.{}", objective.id(target)), territory);
        }
        Some(inputs)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let targets = &self.objective.targets;
        let route = Route::new(&self.setup, targets, 0)?;
        let fighters = match &self.asked {
            Asked::ChanceOf(_) => self.likely_fighters(),
            Asked::ArmiesFor(_) => thresholds::first_bound(&route.stops()).min(self.setup.fighters(ARMIES)),
        };
        check_fractions(options, all_defenders(targets).max(fighters))?;
        self.within(&route, fighters, options)
    }
}

struct Outlook<'a> {
    plan: &'a Conquest,
    search: &'a Search<'a>,
}

impl Computation for Outlook<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let Conquest { setup, objective, asked } = self.plan;
        let mut reckoning = self.search.reckoning::<N>();
        for (case, start) in writer.cells() {
            let chances = reckoning.chances(self.search.tactic(objective.starts[start]))?;
            let answer = match asked {
                Asked::ChanceOf(attackers) => {
                    Unrounded::Chance(chances[setup.fighters(attackers[case]) as usize].clone())
                }
                Asked::ArmiesFor(levels) => {
                    let fewest = thresholds::first_to_reach(chances.iter().cloned(), &levels[case].chance());
                    needed::answer(fewest, |fighters| setup.counted(fighters))
                }
            };
            writer.put(case, start, answer);
        }
        Ok(())
    }
}
