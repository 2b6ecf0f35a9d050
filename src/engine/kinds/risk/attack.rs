//! `attack`: one army against one path, in brief. It is what `oddsbook risk` prints.

use super::notes::{notes, path_name, path_notes};
use super::{ONE_ATTACKER, PATH_HAS_NO_GOAL};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cell, Cells, Refusal, Style};
use crate::engine::input::settings::risk::{
    COUNT, GOAL, LEAVE, NamedTerritory, PATH, RESERVE, RULES, STOP_AT, read_path, read_setup, unnamed, write_setup,
};
use crate::engine::input::settings::{CONFIDENCE, Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::question::Confidence;
use crate::engine::question::risk::{AttackAnswer, AttackQuestion};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "attack",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "What should I expect from this one attack?",
    about: "The chance, the losses and the armies needed for one attack on a territory or on several in a row",
    keys: &[&ONE_ATTACKER, &PATH, &CONFIDENCE, &LEAVE, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check: |request| Ok(Box::new(CheckedAttack::read(request)?)),
};

/// The keys of the rows above the armies needed.
const TOTALS: [&str; 4] = ["win", "attacker_losses", "success_losses", "defender_losses"];

/// The checked keys of an `attack` table: its question, and the names of the path for its title and notes.
pub(crate) struct CheckedAttack {
    pub question: AttackQuestion,
    pub path: Vec<NamedTerritory>,
    pub confidences: Vec<Confidence>,
}

impl CheckedAttack {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = read_setup(request);
        let (path, setup, attackers, confidences) =
            (read_path(request, &setup), setup, ONE_ATTACKER.value(request.table), CONFIDENCE.value(request.table))
                .together()?;
        if let Some(goal) = request.layers(&GOAL).last().filter(|_| setup.goal > 0 && path.len() > 1) {
            return goal
                .fault(PATH_HAS_NO_GOAL)
                .worded("fault.goal_on_path", &[])
                .refuse("use `goal` against a single territory");
        }
        Ok(Self { question: AttackQuestion { setup, attackers, path: unnamed(&path) }, path, confidences })
    }

    /// Lays out the answer to its question.
    pub fn table(&self, answer: &AttackAnswer, style: Style) -> Table {
        let Self { question: AttackQuestion { setup, attackers, .. }, path, confidences } = self;
        let AttackAnswer { chance, attacker_losses, success_losses, defender_losses, armies_needed } = answer;
        let totals = [Some(chance), Some(attacker_losses), success_losses.as_ref(), Some(defender_losses)];
        let needed: Vec<Option<Cell>> =
            armies_needed.iter().map(|armies| armies.map(|armies| Cell::count(armies, style))).collect();
        let cells = Cells::from_rows(1, totals.into_iter().chain(needed.iter().map(Option::as_ref)));
        let needed_row = |level: &Confidence| {
            Heading::new(level.percent(), phrase("attack.needed", [Text::number(level.percent())]))
        };
        let total_rows = TOTALS.map(|key| Heading::worded("attack", key));
        let gaps = [cells.has_gaps().then(|| phrase("note.attack_gaps", [Text::number(ARMIES)]).of_gaps())];
        let is_one_battle = matches!(&path[..], [only] if only.named == setup.named);
        Table {
            title: phrase("title.attack", [Text::number(attackers), path_name(path)]),
            general_title: Some(word("title.general.attack")),
            facts: vec![phrase("fact.attackers", [Text::number(attackers)])],
            row_axis: word("axis.result"),
            rows: total_rows.into_iter().chain(confidences.iter().map(needed_row)).collect(),
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: if is_one_battle { notes(gaps, setup) } else { path_notes(gaps, setup, path) },
            plot: Plot::None,
            ..Table::default()
        }
    }
}

impl TableBuilder for CheckedAttack {
    fn size(&self) -> (usize, usize) {
        (TOTALS.len() + self.confidences.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question.cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let answer = self.question.answer(&self.confidences, options.style)?;
        Ok(self.table(&answer, options.style))
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let AttackQuestion { setup, attackers, .. } = &self.question;
        let mut keys = write_setup(setup);
        keys.set(&ONE_ATTACKER, attackers);
        keys.set_unless_default(&CONFIDENCE, &self.confidences);
        keys.set_mappings(&PATH, self.path.iter().map(|territory| territory.write(&setup.named)));
        Some(keys)
    }
}
