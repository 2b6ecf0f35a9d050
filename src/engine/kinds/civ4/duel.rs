//! `duel`: one fight with its whole working.

use strum::VariantArray;

use super::headings::full_name;
use super::notes::forbidden_note;
use super::{ATTACKER, CheckedFight, DEFENDER, write_attacker, write_defender};
use crate::engine::figure::{Cell, Cells, Refusal};
use crate::engine::input::settings::Game;
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::modifiers::{self, Modifier};
use crate::engine::question::civ4::{FightQuestion, Measure};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "duel",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "Why does this fight have these odds?",
    about: "One fight step by step, from each bonus to the odds",
    keys: &[&ATTACKER, &DEFENDER, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check: |request| Ok(Box::new(Duel(CheckedFight::read(request)?))),
};

/// The rows below the percentages.
const WORKING: &[Measure] = {
    use Measure::*;
    &[
        AttackerFullStrength,
        AttackerStrength,
        AttackerFirepower,
        AttackerDamage,
        AttackerHitsNeeded,
        DefenderFullStrength,
        DefenderStrength,
        DefenderFirepower,
        DefenderDamage,
        DefenderHitsNeeded,
        Round,
        MaxRounds,
        Win,
        Limit,
        Withdraw,
        Loss,
        Displayed,
        XpWin,
        XpLimit,
        XpWithdraw,
        XpLoss,
    ]
};

/// Builds the `duel` table of one checked Civ4 fight, with its strengths, modifiers and odds.
pub(crate) struct Duel(pub CheckedFight);

/// The first rows: what raises and lowers the two strengths.
fn percentages(question: FightQuestion<'_>) -> Vec<(&'static str, i64)> {
    if question.forbidden().is_some() {
        return Vec::new();
    }
    let on_defender =
        modifiers::on_defender(question.attacker, question.defender, question.tile, question.combat.ruleset);
    let each = Modifier::VARIANTS.iter().map(Into::into).zip(on_defender);
    let mut rows = vec![("attacker_modifier", question.attacker.stat(Stat::StrengthPercent))];
    rows.extend(each.filter(|(_, percent)| *percent != 0));
    rows.push(("defender_modifier", on_defender.iter().sum()));
    rows
}

fn first_strikes_note(fight: Fight) -> Option<Text> {
    let strikes = [fight.attacker.first_strikes, fight.defender.first_strikes];
    let range = |(fewest, most): (i64, i64)| {
        Text::plain(if fewest == most { most.to_string() } else { format!("{fewest}–{most}") })
    };
    (strikes != [(0, 0); 2]).then(|| phrase("note.first_strikes", strikes.map(range)))
}

impl TableBuilder for Duel {
    fn size(&self) -> (usize, usize) {
        (percentages(self.0.question()).len() + WORKING.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.0.work().cost(WORKING.len(), exact)
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let CheckedFight { setup, attacker, defender } = &self.0;
        let mut keys = write_attacker(attacker, &setup.ruleset);
        keys.extend(write_defender(defender, &setup.ruleset));
        keys.extend(setup.write());
        Some(keys)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (checked, question) = (&self.0, self.0.question());
        let (fight, percentages) = (question.fight(), percentages(question));
        let keys = percentages.iter().map(|(key, _)| *key).chain(WORKING.iter().map(Into::into));
        let rows: Vec<Heading> = keys.map(|key| Heading::worded("duel", key)).collect();
        let modifiers = percentages.iter().map(|&(_, percent)| Some(Cell::count(percent, options.style)));
        let cells: Vec<Option<Cell>> = modifiers.chain(question.cells(WORKING, options.style)?).collect();
        let own_notes = [
            fight.is_ok().then(|| word("note.modifiers").about("modifiers")),
            fight.ok().and_then(first_strikes_note),
            forbidden_note(fight.err()),
        ];
        Ok(Table {
            title: phrase("title.duel", [full_name(&checked.attacker), full_name(&checked.defender)]),
            general_title: Some(word("title.general.duel")),
            facts: vec![
                phrase("fact.attacker", [full_name(&checked.attacker)]),
                phrase("fact.defender", [full_name(&checked.defender)]),
            ],
            row_axis: word("axis.step"),
            cells: Cells::from_rows(1, cells.iter().map(Option::as_ref)),
            rows,
            columns: vec![Heading::worded("column", "value")],
            notes: checked.notes(own_notes),
            plot: Plot::None,
            ..Table::default()
        })
    }
}
