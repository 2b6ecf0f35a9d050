//! `battle`: all the ways that one battle can end.

use super::notes::notes;
use super::{ONE_ATTACKER, ONE_DEFENDER};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, read_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::options::{GIVEN, endings_note, given_success};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::question::risk::{BattleEnding, BattleQuestion};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "battle",
    game: Game::Risk,
    about: "The distribution of one battle's endings",
    keys: &[&ONE_ATTACKER, &ONE_DEFENDER, &GIVEN, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

const COLUMNS: [&str; 2] = ["chance", "or_better"];

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let table = request.table;
    let (setup, attackers, defenders, given_success) =
        (read_setup(request), ONE_ATTACKER.value(table), ONE_DEFENDER.value(table), given_success(request))
            .together()?;
    Ok(Box::new(BattleQuestion { setup, attackers, defenders, given_success }))
}

fn heading(ending: &BattleEnding) -> Heading {
    let (attackers, defenders) = (ending.attackers_left, ending.defenders_left);
    let label = phrase("battle.left", [attackers, defenders].map(Text::number));
    Heading { setback: !ending.is_success, ..Heading::new(format!("{attackers}:{defenders}"), label) }
}

/// Lays out some or all of the `endings` of a battle, with a row for each.
pub(crate) fn table(question: &BattleQuestion, endings: &[BattleEnding]) -> Table {
    let BattleQuestion { ref setup, attackers, defenders, given_success } = *question;
    let (rows, cells) = if endings.is_empty() {
        (vec![Heading::worded("ending", "none")], vec![None; COLUMNS.len()])
    } else {
        let cells = endings.iter().flat_map(|ending| [Some(&ending.chance), Some(&ending.or_better)]);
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
        columns: COLUMNS.map(|key| Heading::worded("column", key)).into(),
        cells: Cells::from_rows(COLUMNS.len(), cells),
        notes: notes(own_notes, setup),
        plot: Plot::Bars,
        ..Table::default()
    }
}

impl TableBuilder for BattleQuestion {
    fn size(&self) -> (usize, usize) {
        // The last roll may overshoot an early end by all its pairs.
        let endings = (self.attackers + self.defenders + 1) * self.setup.named.rules.attacker.dice;
        (endings as usize, COLUMNS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(self.attackers, self.defenders, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        Ok(table(self, &self.endings(options.style)?))
    }
}
