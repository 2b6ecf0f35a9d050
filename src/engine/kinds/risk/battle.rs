//! `battle`: all the ways that one battle can end.

use super::notes::notes;
use super::{ONE_ATTACKER, ONE_DEFENDER, check_fractions, terms};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, settle};
use crate::engine::input::settings::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, Setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::options::{GIVEN, endings_note, given_success};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::math::risk::{Battle, Ending};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "battle",
    game: Game::Risk,
    about: "The distribution of one battle's endings",
    keys: &[&ONE_ATTACKER, &ONE_DEFENDER, &GIVEN, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

const COLUMNS: [&str; 2] = ["chance", "or_better"];

struct OneBattle {
    setup: Setup,
    attackers: u32,
    defenders: u32,
    given_success: bool,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let table = request.table;
    let (setup, attackers, defenders, given_success) =
        (Setup::read(request), ONE_ATTACKER.value(table), ONE_DEFENDER.value(table), given_success(request))
            .together()?;
    Ok(Box::new(OneBattle { setup, attackers, defenders, given_success }))
}

impl TableBuilder for OneBattle {
    fn size(&self) -> (usize, usize) {
        // The last roll may overshoot an early end by all its pairs.
        let endings = (self.attackers + self.defenders + 1) * self.setup.named.rules.attacker.dice;
        (endings as usize, COLUMNS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(self.attackers, self.defenders, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { ref setup, attackers, defenders, given_success } = *self;
        check_fractions(options, attackers.max(defenders))?;
        let fighters = setup.fighters(attackers);
        let battle = Battle::new(&terms(setup, &setup.named.rules)?, fighters, defenders)?;
        let endings = Endings { battle, fighters, defenders, given_success };
        let heading = |ending: Ending<Fast>| {
            let left = ending.attackers + attackers - fighters;
            let label = phrase("battle.left", [Text::number(left), Text::number(ending.defenders)]);
            Heading { setback: !ending.success, ..Heading::new(format!("{left}:{}", ending.defenders), label) }
        };
        let mut rows: Vec<Heading> = endings.all()?.into_iter().map(heading).collect();
        let own_notes =
            [given_success.then(|| endings_note(true)), rows.is_empty().then(|| word("note.never_succeeds").of_gaps())];
        if rows.is_empty() {
            rows.push(Heading::worded("ending", "none"));
        }
        Ok(Table {
            title: phrase("title.battle", [Text::number(attackers), Text::number(defenders)]),
            general_title: Some(word("title.general.battle")),
            facts: vec![
                phrase("fact.attackers", [Text::number(attackers)]),
                phrase("fact.defenders", [Text::number(defenders)]),
            ],
            measure: word("measure.chance"),
            row_axis: word("axis.armies_left"),
            cells: settle(&endings, rows.len(), COLUMNS.len(), options.style)?,
            rows,
            columns: COLUMNS.map(|key| Heading::worded("column", key)).into(),
            notes: notes(own_notes, setup),
            plot: Plot::Bars,
            ..Table::default()
        })
    }
}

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

impl Computation for Endings {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let chances: Vec<N> = self.all()?.into_iter().map(|ending| ending.chance).collect();
        writer.put_distribution(&chances, self.given_success);
        Ok(())
    }
}
