//! `attack`: one army against one path, in brief. It is what `oddsbook risk` prints.

use strum::{IntoStaticStr, VariantArray};

use super::notes::{notes, path_name, path_notes};
use super::route::{Route, all_defenders, path_cost};
use super::{ONE_ATTACKER, PATH_HAS_NO_GOAL, check_fractions, needed};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::input::settings::risk::{
    COUNT, GOAL, LEAVE, PATH, RESERVE, RULES, STOP_AT, Setup, Territory, inputs, path,
};
use crate::engine::input::settings::{CONFIDENCE, Confidence, Game, Request};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::math::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::math::risk::campaign::{End, March};
use crate::engine::math::risk::thresholds;
use crate::engine::table::{Heading, Inputs, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "attack",
    game: Game::Risk,
    about: "One attack on a territory or a path: its chance, its losses, and the armies needed",
    keys: &[&ONE_ATTACKER, &PATH, &CONFIDENCE, &LEAVE, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

/// The rows above the armies needed.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Summary {
    Win,
    AttackerLosses,
    SuccessLosses,
    DefenderLosses,
}

impl Summary {
    fn answer<N: Number>(self, ends: &[End<N>]) -> Unrounded<N> {
        let with_success = |success: bool| ends.iter().filter(move |end| end.success == success);
        let chance = |success: bool| sum(with_success(success).map(|end| end.chance.clone()));
        let weighed = |end: &End<N>, armies: u32| end.chance.times(&N::whole(armies.into()));
        match self {
            Self::Win => Unrounded::Chance(Chance { yes: chance(true), no: chance(false) }),
            Self::AttackerLosses => Unrounded::Amount(sum(ends.iter().map(|end| weighed(end, end.lost)))),
            Self::SuccessLosses => {
                Unrounded::Mean(sum(with_success(true).map(|end| weighed(end, end.lost))), chance(true))
            }
            Self::DefenderLosses => Unrounded::Amount(sum(ends.iter().map(|end| weighed(end, end.killed)))),
        }
    }
}

struct Attack {
    setup: Setup,
    attackers: u32,
    path: Vec<Territory>,
    confidences: Vec<Confidence>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request);
    let (path, setup, attackers, confidences) =
        (path(request, &setup), setup, ONE_ATTACKER.value(request.table), CONFIDENCE.value(request.table))
            .together()?;
    if let Some(goal) = request.layers(&GOAL).last().filter(|_| setup.goal > 0 && path.len() > 1) {
        return goal.fault(PATH_HAS_NO_GOAL).refuse("use `goal` against a single territory");
    }
    Ok(Box::new(Attack { setup, attackers, path, confidences }))
}

impl TableBuilder for Attack {
    fn size(&self) -> (usize, usize) {
        (Summary::VARIANTS.len() + self.confidences.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        let summary = path_cost(&self.path, self.attackers, exact);
        summary + path_cost(&self.path, needed::likely_bound(all_defenders(&self.path)), false)
    }

    fn inputs(&self) -> Option<Inputs> {
        let mut inputs = inputs::of_setup(&self.setup).with("attackers", self.attackers);
        let percents =
            |levels: &[Confidence]| levels.iter().map(|level| level.percent() + "%").collect::<Vec<_>>().join(",");
        inputs.set_unless("confidence", percents(&self.confidences), percents(&CONFIDENCE.default().ok()?));
        Some(inputs.with_rows("path", self.path.iter().map(|stop| inputs::of_territory(stop, &self.setup))))
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, path, confidences } = self;
        check_fractions(options, all_defenders(path).max(*attackers))?;
        // A choosing defender's play is worked out once, for the attack and for the search for the armies needed.
        let unsolved = Route::new(setup, path, 0)?;
        let solved_for =
            thresholds::first_bound(&unsolved.stops()).min(setup.fighters(ARMIES)).max(setup.fighters(*attackers));
        let route = &unsolved.for_fighters(solved_for)?;
        let cells = settle(&Marches(Needs { plan: self, route, solved_for }), self.size().0, 1, options.style)?;

        let summary = Summary::VARIANTS.iter().map(|row| Heading::worded("attack", row.into()));
        let needed = confidences.iter().map(|level| level.percent());
        let needed = needed.map(|percent| Heading::new(&percent, phrase("attack.needed", [Text::number(&percent)])));
        let gaps = [cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]).of_gaps())];
        let is_one_battle = matches!(&path[..], [only] if only.named == setup.named);
        Ok(Table {
            title: phrase("title.attack", [Text::number(attackers), path_name(path)]),
            general_title: Some(word("title.general.attack")),
            facts: vec![phrase("fact.attackers", [Text::number(attackers)])],
            row_axis: word("axis.result"),
            rows: summary.chain(needed).collect(),
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: if is_one_battle { notes(gaps, setup) } else { path_notes(gaps, setup, path) },
            plot: Plot::None,
            ..Table::default()
        })
    }
}

struct Needs<'a> {
    plan: &'a Attack,
    route: &'a Route,
    /// The most fighters that the route is ready for.
    solved_for: u32,
}

impl Computation for Needs<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let Attack { setup, path, confidences, .. } = self.plan;
        let rows = writer.rows();
        let aims: Vec<_> = rows.iter().map(|&row| (all_defenders(path), confidences[row].chance::<N>())).collect();
        let chances = |bound: u32| {
            let larger = (bound > self.solved_for).then(|| self.route.for_fighters(bound)).transpose()?;
            let (march, stops) =
                (March { attackers: bound, leave: setup.leave }, larger.as_ref().unwrap_or(self.route).stops());
            march.afford::<N>(&stops, 1.0)?;
            march.through(&stops)
        };
        let found = thresholds::along(&self.route.stops(), &aims, setup.fighters(ARMIES), chances)?;
        for (row, fewest) in rows.into_iter().zip(found) {
            writer.put(row, 0, needed::answer::<N>(fewest, |fighters| setup.counted(fighters)));
        }
        Ok(())
    }
}

struct Marches<'a>(Needs<'a>);

impl Computation for Marches<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let Needs { plan: Attack { setup, attackers, confidences, .. }, route, .. } = self.0;
        let (march, stops) = (March { attackers: setup.fighters(*attackers), leave: setup.leave }, route.stops());
        march.afford::<N>(&stops, 1.0)?;
        let first_need = Summary::VARIANTS.len();
        // The armies needed are whole numbers, so finding them takes no fractions even when fractions are asked for.
        let search = || settle(&self.0, confidences.len(), 1, Style::default());
        let wants_needs = writer.rows().iter().any(|&row| row >= first_need);
        let (ends, needed) = rayon::join(|| march.ends::<N>(&stops), || wants_needs.then(search).transpose());
        let (ends, needed) = (ends?, needed.map_err(|_| TooMuchWork)?);

        for row in writer.rows() {
            let armies = || needed.as_ref().and_then(|needed| needed.get(row - first_need, 0));
            let answer = match Summary::VARIANTS.get(row) {
                Some(summary) => summary.answer(&ends),
                None => armies().map_or(Unrounded::Empty, Unrounded::Given),
            };
            writer.put(row, 0, answer);
        }
        Ok(())
    }
}
