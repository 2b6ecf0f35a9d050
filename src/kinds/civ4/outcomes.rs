//! `outcomes`: the hit points that one fight can end with.

use std::slice;

use super::{ATTACKER, DEFENDER, forbidden_note, full_name, notes, pair};
use crate::civ4::fight::Fight;
use crate::civ4::rounds::Outcome;
use crate::fault::{Checked, Together};
use crate::kinds::{GIVEN, Kind, Plan, endings_note, given_success, word};
use crate::number::{Fast, Number, TooMuchWork};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::scenario::{Game, Request};
use crate::table::{Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "outcomes",
    game: Game::Civ4,
    about: "The distribution of one fight's outcomes, by hit points",
    keys: &[ATTACKER, DEFENDER, GIVEN, TILE, MODEL, FIRST_STRIKE_ODDS, RULESET],
    check,
};

struct Outcomes {
    fight: Option<Fight>,
    given_success: bool,
}

impl Outcomes {
    fn all<N: Number>(&self) -> impl Iterator<Item = Outcome<N>> {
        self.fight.iter().flat_map(Fight::outcomes).filter(|outcome| outcome.ending.is_success() || !self.given_success)
    }
}

impl Question for Outcomes {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        answers
            .put_distribution(&self.all::<N>().map(|outcome| outcome.chance).collect::<Vec<_>>(), self.given_success);
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let ((setup, attacker, defender), given_success) = (pair(request), given_success(request, true)).together()?;
    Ok(Box::new(move |job| {
        let fight = setup.combat().fight(&attacker.unit, &defender.unit, &defender.tile);
        let outcomes = Outcomes { fight: fight.ok(), given_success };
        let heading = |outcome: Outcome<Fast>| {
            let ending: &str = outcome.ending.into();
            let hp = if outcome.ending.is_success() { outcome.attacker_hp } else { outcome.defender_hp };
            let label = phrase(format!("ending.{ending}"), [Text::number(hp)]);
            Heading { setback: !outcome.ending.is_success(), ..Heading::new(format!("{ending}:{hp}"), label) }
        };
        let mut rows: Vec<Heading> = outcomes.all().map(heading).collect();
        let never = (rows.is_empty() && fight.is_ok()).then(|| word("note.never_succeeds"));
        let own_notes = [
            Some(word("note.outcomes")),
            given_success.then(|| endings_note(true)),
            forbidden_note(fight.err()),
            never,
        ];
        if rows.is_empty() {
            rows.push(Heading::worded("ending", "none"));
        }
        Ok(Table {
            title: phrase("title.outcomes", [full_name(&attacker), full_name(&defender)]),
            measure: word("measure.chance"),
            row_axis: word("axis.outcome"),
            cells: settle(&outcomes, rows.len(), 1, job.style)?,
            rows,
            columns: vec![Heading::worded("column", "chance")],
            notes: own_notes
                .into_iter()
                .flatten()
                .chain(notes(&setup, slice::from_ref(&attacker), slice::from_ref(&defender)))
                .collect(),
            plot: Plot::Bars,
            ..Table::default()
        })
    }))
}
