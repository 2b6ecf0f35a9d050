//! `battle`: all the ways that one battle can end.

use strum::{IntoStaticStr, VariantArray};

use super::notes::notes;
use super::{ONE_ATTACKER, ONE_DEFENDER};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, read_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::{GIVEN, endings_note, given_success, show};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::question::risk::{BattleEnding, BattleQuestion};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "battle",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "How can this battle end, and was I unlucky?",
    about: "The chance of every ending of one battle",
    keys: &[&ONE_ATTACKER, &ONE_DEFENDER, &SHOW, &GIVEN, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

/// The endings whose chances a `battle` table adds up beside each ending's own.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Total {
    OrBetter,
    OrWorse,
}

const SHOW: Key<Choice<Total>> = show("or_better");
const COLUMNS: usize = 2;

/// The checked keys of a `battle` table.
struct CheckedBattle {
    question: BattleQuestion,
    total: Total,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let table = request.table;
    let (setup, attackers, defenders, given_success, total) = (
        read_setup(request),
        ONE_ATTACKER.value(table),
        ONE_DEFENDER.value(table),
        given_success(request),
        SHOW.value(table),
    )
        .together()?;
    Ok(Box::new(CheckedBattle { question: BattleQuestion { setup, attackers, defenders, given_success }, total }))
}

fn heading(ending: &BattleEnding) -> Heading {
    let (attackers, defenders) = (ending.attackers_left, ending.defenders_left);
    let label = phrase("battle.left", [attackers, defenders].map(Text::number));
    Heading { setback: !ending.is_success, ..Heading::new(format!("{attackers}:{defenders}"), label) }
}

/// Lays out some or all of the `endings` of a battle, with a row for each.
pub(crate) fn table(question: &BattleQuestion, endings: &[BattleEnding], total: Total) -> Table {
    let BattleQuestion { ref setup, attackers, defenders, given_success } = *question;
    let (rows, cells) = if endings.is_empty() {
        (vec![Heading::worded("ending", "none")], vec![None; COLUMNS])
    } else {
        let cells = endings.iter().flat_map(|ending| match total {
            Total::OrBetter => [Some(&ending.chance), Some(&ending.or_better)],
            Total::OrWorse => [Some(&ending.chance), Some(&ending.or_worse)],
        });
        (endings.iter().map(heading).collect(), cells.collect())
    };
    let own_notes =
        [given_success.then(|| endings_note(true)), endings.is_empty().then(|| word("note.never_succeeds").of_gaps())];
    Table {
        title: phrase("title.battle", [Text::number(attackers), Text::number(defenders)]),
        general_title: Some(word("title.general.battle")),
        facts: vec![
            phrase("fact.attackers", [Text::number(attackers)]),
            phrase("fact.defenders", [Text::number(defenders)]),
        ],
        measure: word("measure.chance"),
        row_axis: word("axis.armies_left"),
        rows,
        columns: ["chance", total.into()].map(|key| Heading::worded("column", key)).into(),
        cells: Cells::from_rows(COLUMNS, cells),
        notes: notes(own_notes, setup),
        plot: Plot::Bars,
        ..Table::default()
    }
}

impl TableBuilder for CheckedBattle {
    fn size(&self) -> (usize, usize) {
        let BattleQuestion { setup, attackers, defenders, .. } = &self.question;
        // The last roll may overshoot an early end by all its pairs.
        let endings = (attackers + defenders + 1) * setup.named.rules.attacker.dice;
        (endings as usize, COLUMNS)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question.cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        Ok(table(&self.question, &self.question.endings(options.style)?, self.total))
    }
}
