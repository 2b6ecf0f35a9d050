//! `attack`: one army against one path, in brief. It is what `oddsbook risk` prints.

use strum::{IntoStaticStr, VariantArray};

use super::notes::{notes, path_name, path_notes};
use super::route::{Route, all_defenders, path_cost};
use super::{ONE_ATTACKER, PATH_HAS_NO_GOAL, check_fractions, needed};
use crate::engine::fault::{Checked, Together};
use crate::engine::kinds::{Job, Kind, Plan};
use crate::engine::limits::ARMIES;
use crate::engine::number::{Number, TooMuchWork};
use crate::engine::risk::campaign::{March, Stop};
use crate::engine::risk::thresholds;
use crate::engine::settings::risk::{
    COUNT, GOAL, LEAVE, PATH, RESERVE, RULES, STOP_AT, Setup, Territory, inputs, path,
};
use crate::engine::settings::{CONFIDENCE, Confidence, Game, Request};
use crate::engine::table::{
    Answer, Answers, Heading, Inputs, Plot, Question, Refusal, Table, Text, phrase, settle, word,
};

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
    fn answer<N: Number>(self, march: March, stops: &[Stop<'_>]) -> Result<Answer<N>, TooMuchWork> {
        let in_all_endings = |loss| march.losses::<N>(stops, loss, true).map(|[sum, _]| Answer::Amount(sum));
        match self {
            Self::Win => Ok(march.through(stops)?.pop().map_or(Answer::Empty, Answer::Chance)),
            Self::AttackerLosses => in_all_endings(|lost, _| lost),
            Self::SuccessLosses => {
                march.losses(stops, |lost, _| lost, false).map(|[sum, chance]| Answer::Mean(sum, chance))
            }
            Self::DefenderLosses => in_all_endings(|_, killed| killed),
        }
    }
}

struct Attack {
    setup: Setup,
    attackers: u32,
    path: Vec<Territory>,
    confidences: Vec<Confidence>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn Plan>> {
    let setup = Setup::read(request);
    let (path, setup, attackers, confidences) =
        (path(request, &setup), setup, ONE_ATTACKER.value(request.table), CONFIDENCE.value(request.table))
            .together()?;
    if let Some(goal) = request.layers(&GOAL).last().filter(|_| setup.goal > 0 && path.len() > 1) {
        return goal.fault(PATH_HAS_NO_GOAL).refuse("use `goal` against a single territory");
    }
    Ok(Box::new(Attack { setup, attackers, path, confidences }))
}

impl Plan for Attack {
    fn size(&self) -> (usize, usize) {
        (Summary::VARIANTS.len() + self.confidences.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        let summary = Summary::VARIANTS.len() as f64 * path_cost(&self.path, self.attackers, exact);
        summary + path_cost(&self.path, needed::likely_bound(all_defenders(&self.path)), exact)
    }

    fn inputs(&self) -> Option<Inputs> {
        let mut inputs = inputs::of_setup(&self.setup).with("attackers", self.attackers);
        let percents =
            |levels: &[Confidence]| levels.iter().map(|level| level.percent() + "%").collect::<Vec<_>>().join(",");
        inputs.set_unless("confidence", percents(&self.confidences), percents(&CONFIDENCE.default().ok()?));
        Some(inputs.with_rows("path", self.path.iter().map(|stop| inputs::of_territory(stop, &self.setup))))
    }

    fn compute(&self, job: &Job<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, path, confidences } = self;
        check_fractions(job, all_defenders(path).max(*attackers))?;
        // The search for the armies needed comes last and is the larger work, so it must be refused first.
        let route = Route::new(setup, path, 0)?;
        route.afford(thresholds::first_bound(&route.stops()).min(setup.fighters(ARMIES)))?;
        let question = Marches { plan: self, route: route.for_fighters(setup.fighters(*attackers))? };
        let cells = settle(&question, self.size().0, 1, job.style)?;

        let summary = Summary::VARIANTS.iter().map(|row| Heading::worded("attack", row.into()));
        let needed = confidences.iter().map(|level| level.percent());
        let needed = needed.map(|percent| Heading::new(&percent, phrase("attack.needed", [Text::number(&percent)])));
        let gaps = [cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]))];
        let is_one_battle = matches!(&path[..], [only] if only.named == setup.named);
        Ok(Table {
            title: phrase("title.attack", [Text::number(attackers), path_name(path)]),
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

struct Marches<'a> {
    plan: &'a Attack,
    route: Route,
}

impl Question for Marches<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let Attack { setup, attackers, path, confidences } = self.plan;
        let march = |attackers: u32| March { attackers, leave: setup.leave };
        let (own, stops) = (march(setup.fighters(*attackers)), self.route.stops());
        let first_need = Summary::VARIANTS.len();
        let (summary, needs): (Vec<usize>, Vec<usize>) = answers.rows().into_iter().partition(|&row| row < first_need);
        own.afford::<N>(&stops, 2.0 * summary.len() as f64)?;
        for row in summary {
            answers.put(row, 0, Summary::VARIANTS[row].answer::<N>(own, &stops)?);
        }

        let aim = |row: &usize| (all_defenders(path), confidences[row - first_need].chance::<N>());
        let aims: Vec<_> = needs.iter().map(aim).collect();
        let chances = |bound: u32| {
            let route = self.route.for_fighters(bound)?;
            march(bound).afford::<N>(&route.stops(), 1.0)?;
            march(bound).through(&route.stops())
        };
        let found = thresholds::along(&stops, &aims, setup.fighters(ARMIES), chances)?;
        for (row, fewest) in needs.into_iter().zip(found) {
            answers.put(row, 0, needed::answer::<N>(fewest, |fighters| setup.counted(fighters)));
        }
        Ok(())
    }
}
