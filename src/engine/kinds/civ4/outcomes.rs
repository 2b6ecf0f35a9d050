//! `outcomes`: the hit points that one fight can end with.

use super::headings::full_name;
use super::notes::forbidden_note;
use super::{ATTACKER, CheckedFight, DEFENDER};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, settle};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::options::{GIVEN, endings_note, given_success};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::rounds::Outcome;
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "outcomes",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "How badly will the winner be hurt?",
    about: "The chance of every ending of one fight, by the hit points that are left",
    keys: &[&ATTACKER, &DEFENDER, &GIVEN, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

/// Builds the `outcomes` table of one checked Civ4 fight, which lists the hit points that it can end with.
pub(crate) struct Outcomes {
    pub fight: CheckedFight,
    pub given_success: bool,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (fight, given_success) = (CheckedFight::read(request), given_success(request)).together()?;
    Ok(Box::new(Outcomes { fight, given_success }))
}

impl Outcomes {
    fn all<N: Number>(&self) -> Vec<Outcome<N>> {
        let fight = self.fight.question().fight();
        let outcomes = fight.iter().flat_map(Fight::outcomes);
        outcomes.filter(|outcome| outcome.ending.is_success() || !self.given_success).collect()
    }
}

fn heading(outcome: &Outcome<Fast>) -> Heading {
    let ending: &str = outcome.ending.into();
    let hp = if outcome.ending.is_success() { outcome.attacker_hp } else { outcome.defender_hp };
    let dies_winning = outcome.ending.is_success() && hp == 0;
    let label =
        if dies_winning { word("ending.suicide") } else { phrase(format!("ending.{ending}"), [Text::number(hp)]) };
    Heading { setback: !outcome.ending.is_success(), ..Heading::new(format!("{ending}:{hp}"), label) }
}

impl TableBuilder for Outcomes {
    fn size(&self) -> (usize, usize) {
        // Each side can win with any number of hits taken, and the attacker can withdraw instead of losing.
        let endings = |fight: Fight| 2 * fight.attacker.hits_needed + fight.defender.hits_needed;
        (self.fight.question().fight().map_or(1, endings), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.fight.work().cost(2, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let forbidden = self.fight.question().forbidden();
        let mut rows: Vec<Heading> = self.all().iter().map(heading).collect();
        let own_notes = [
            Some(word("note.outcomes")),
            self.given_success.then(|| endings_note(true)),
            forbidden_note(forbidden),
            (rows.is_empty() && forbidden.is_none()).then(|| word("note.never_succeeds").of_gaps()),
        ];
        if rows.is_empty() {
            rows.push(Heading::worded("ending", "none"));
        }
        Ok(Table {
            title: phrase("title.outcomes", [full_name(&self.fight.attacker), full_name(&self.fight.defender)]),
            general_title: Some(word("title.general.outcomes")),
            facts: vec![
                phrase("fact.attacker", [full_name(&self.fight.attacker)]),
                phrase("fact.defender", [full_name(&self.fight.defender)]),
            ],
            measure: word("measure.chance"),
            row_axis: word("axis.outcome"),
            cells: settle(self, rows.len(), 1, options.style)?,
            rows,
            columns: vec![Heading::worded("column", "chance")],
            notes: self.fight.notes(own_notes),
            plot: Plot::Bars,
            ..Table::default()
        })
    }
}

impl Computation for Outcomes {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let chances: Vec<N> = self.all().into_iter().map(|outcome| outcome.chance).collect();
        writer.put_distribution(&chances, self.given_success);
        Ok(())
    }
}
