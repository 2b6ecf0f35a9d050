//! `battle`: all the ways that one battle can end.

use super::{ONE_ATTACKER, ONE_DEFENDER, check_fractions, notes, terms};
use crate::fault::{Checked, Together};
use crate::kinds::{GIVEN, Kind, Plan, endings_note, given_success, word};
use crate::number::{Fast, Number, TooMuchWork};
use crate::risk::{Battle, Ending};
use crate::scenario::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, Setup, armies};
use crate::scenario::{Game, Request};
use crate::table::{Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "battle",
    game: Game::Risk,
    about: "The distribution of one battle's endings",
    keys: &[ONE_ATTACKER, ONE_DEFENDER, GIVEN, RULES, COUNT, STOP_AT, RESERVE, GOAL],
    check,
};

struct Endings {
    battle: Battle,
    fighters: u32,
    defenders: u32,
    given_success: bool,
}

impl Endings {
    fn all<N: Number>(&self) -> Result<Vec<Ending<N>>, TooMuchWork> {
        let mut endings = self.battle.endings(self.fighters, self.defenders)?;
        endings.retain(|ending| ending.success || !self.given_success);
        Ok(endings)
    }
}

impl Question for Endings {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let chances: Vec<N> = self.all()?.into_iter().map(|ending| ending.chance).collect();
        answers.put_distribution(&chances, self.given_success);
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let one = |name| request.table.need(name).and_then(armies);
    let (setup, attackers, defenders, given_success) =
        (Setup::read(request), one("attackers"), one("defenders"), given_success(request, true)).together()?;
    Ok(Box::new(move |job| {
        check_fractions(job, [attackers, defenders])?;
        let fighters = setup.fighters(attackers);
        let battle = Battle::new(&terms(&setup, &setup.edition.rules)?, fighters, defenders)?;
        let endings = Endings { battle, fighters, defenders, given_success };
        let heading = |ending: Ending<Fast>| {
            let left = ending.attackers + attackers - fighters;
            let label = phrase("battle.left", [Text::number(left), Text::number(ending.defenders)]);
            Heading { setback: !ending.success, ..Heading::new(format!("{left}:{}", ending.defenders), label) }
        };
        let mut rows: Vec<Heading> = endings.all()?.into_iter().map(heading).collect();
        let mut own_notes: Vec<Text> = given_success.then(|| endings_note(true)).into_iter().collect();
        if rows.is_empty() {
            rows.push(Heading::worded("ending", "none"));
            own_notes.push(word("note.never_succeeds"));
        }
        Ok(Table {
            title: phrase("title.battle", [Text::number(attackers), Text::number(defenders)]),
            measure: word("measure.chance"),
            row_axis: word("axis.armies_left"),
            cells: settle(&endings, rows.len(), 2, job.style)?,
            rows,
            columns: ["chance", "or_better"].map(|key| Heading::worded("column", key)).into(),
            notes: [own_notes, notes(&setup)].concat(),
            plot: Plot::Bars,
            ..Table::default()
        })
    }))
}
