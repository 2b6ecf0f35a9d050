//! `attack`: one army against one path, in brief. It is what `oddsbook risk` prints.

use super::needed::{self, CONFIDENCE, levels};
use super::{ONE_ATTACKER, PATH_HAS_NO_GOAL, Route, check_fractions, notes, path_notes, territory_name};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, Plan, word};
use crate::limits::ARMIES;
use crate::number::{Chance, Number, TooMuchWork};
use crate::risk::campaign::March;
use crate::risk::thresholds;
use crate::scenario::risk::{COUNT, GOAL, LEAVE, PATH, RESERVE, RULES, STOP_AT, Setup, armies, path};
use crate::scenario::values::{CERTAIN, CONFIDENCE_DECIMALS, trimmed};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "attack",
    game: Game::Risk,
    about: "One attack on a territory or a path: its chance, its losses, and the armies needed",
    keys: &[ONE_ATTACKER, PATH, CONFIDENCE, LEAVE, RULES, COUNT, STOP_AT, RESERVE, GOAL],
    check,
};

const ROWS: [&str; 4] = ["win", "attacker_losses", "success_losses", "defender_losses"];

struct Attack<'a> {
    setup: &'a Setup,
    route: Route,
    fighters: u32,
    confidences: &'a [i64],
}

impl Question for Attack<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let march = |attackers: u32| March { attackers, leave: self.setup.leave };
        let (own, stops) = (march(self.fighters), self.route.stops());
        let (summary, needs): (Vec<usize>, Vec<usize>) = answers.rows().into_iter().partition(|&row| row < ROWS.len());
        own.afford::<N>(&stops, 2.0 * summary.len() as f64)?;
        for row in summary {
            let losses = |loss, failures_count| own.losses::<N>(&stops, loss, failures_count);
            let answer = match ROWS[row] {
                "win" => own.through(&stops)?.pop().map_or(Answer::Empty, Answer::Chance),
                "attacker_losses" => losses(|lost, _| lost, true).map(|[sum, _]| Answer::Amount(sum))?,
                "success_losses" => losses(|lost, _| lost, false).map(|[sum, chance]| Answer::Mean(sum, chance))?,
                _ => losses(|_, killed| killed, true).map(|[sum, _]| Answer::Amount(sum))?,
            };
            answers.put(row, 0, answer);
        }
        let defenders = stops.iter().map(|stop| stop.defenders).sum();
        let aims: Vec<_> = needs
            .iter()
            .map(|row| (defenders, Chance::<N>::ratio(self.confidences[row - ROWS.len()] as u64, CERTAIN as u64)))
            .collect();
        let chances = |bound: u32| {
            let route = self.route.for_fighters(bound)?;
            march(bound).afford::<N>(&route.stops(), 1.0)?;
            march(bound).through(&route.stops())
        };
        for (row, fewest) in
            needs.into_iter().zip(thresholds::along(&stops, &aims, self.setup.fighters(ARMIES), chances)?)
        {
            answers.put(row, 0, needed::answer::<N>(fewest, |fighters| self.setup.counted(fighters)));
        }
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request);
    let (path, setup, attackers, confidences) =
        (path(request, &setup), setup, request.table.need("attackers").and_then(armies), levels(request)).together()?;
    if let Some(goal) = request.layers("goal").last().filter(|_| setup.goal > 0 && path.len() > 1) {
        return Err(goal.fault(PATH_HAS_NO_GOAL).help("use `goal` against a single territory").into());
    }
    Ok(Box::new(move |job| {
        check_fractions(job, [attackers, path.iter().map(|stop| stop.defenders).sum()])?;
        let need = |&level: &i64| {
            let percent = trimmed(level, CONFIDENCE_DECIMALS);
            Heading::new(&percent, phrase("attack.needed", [Text::number(&percent)]))
        };
        let rows: Vec<Heading> =
            ROWS.iter().map(|key| Heading::worded("attack", key)).chain(confidences.iter().map(need)).collect();
        let fighters = setup.fighters(attackers);
        // The search for the armies needed comes last and is the larger work, so it must be refused first.
        let route = Route::new(&setup, &path, 0)?;
        route.afford(thresholds::first_bound(&route.stops()).min(setup.fighters(ARMIES)))?;
        let attack =
            Attack { setup: &setup, route: route.for_fighters(fighters)?, fighters, confidences: &confidences };
        let cells = settle(&attack, rows.len(), 1, job.style)?;
        let gaps = cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]));
        let plain = matches!(&path[..], [only] if only.edition == setup.edition);
        Ok(Table {
            title: phrase(
                "title.attack",
                [Text::number(attackers), Text::joined(path.iter().map(territory_name), ", ")],
            ),
            row_axis: word("axis.result"),
            rows,
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: gaps.into_iter().chain(if plain { notes(&setup) } else { path_notes(&setup, &path) }).collect(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
