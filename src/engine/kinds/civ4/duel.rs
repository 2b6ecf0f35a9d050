//! `duel`: one fight with its whole working.

use strum::VariantArray;

use super::headings::full_name;
use super::measure::{Matchup, Measure};
use super::notes::forbidden_note;
use super::{ATTACKER, DEFENDER, Pair};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::Game;
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE, inputs};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::modifiers::{self, Modifier};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::table::{Heading, Inputs, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "duel",
    game: Game::Civ4,
    about: "One fight, from each modifier to the odds",
    keys: &[&ATTACKER, &DEFENDER, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check: |request| Ok(Box::new(Duel(Pair::read(request)?))),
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

struct Duel(Pair);

/// The first rows: what raises and lowers the two strengths.
fn percentages(matchup: Matchup<'_>) -> Vec<(&'static str, i64)> {
    if matchup.forbidden().is_some() {
        return Vec::new();
    }
    let on_defender = modifiers::on_defender(matchup.attacker, matchup.defender, matchup.tile, matchup.combat.ruleset);
    let each = Modifier::VARIANTS.iter().map(Into::into).zip(on_defender);
    let mut rows = vec![("attacker_modifier", matchup.attacker.stat(Stat::StrengthPercent))];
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
        (percentages(self.0.matchup()).len() + WORKING.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.0.work().cost(WORKING.len(), exact)
    }

    fn inputs(&self) -> Option<Inputs> {
        let Pair { setup, attacker, defender } = &self.0;
        let parts = [
            inputs::of_attacker(attacker, &setup.ruleset),
            inputs::of_defender(defender, &setup.ruleset),
            inputs::of_setup(setup),
        ];
        Some(Inputs(parts.into_iter().flat_map(|part| part.0).collect()))
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (pair, matchup) = (&self.0, self.0.matchup());
        let (fight, percentages) = (matchup.fight(), percentages(matchup));
        let keys = percentages.iter().map(|(key, _)| *key).chain(WORKING.iter().map(Into::into));
        let rows: Vec<Heading> = keys.map(|key| Heading::worded("duel", key)).collect();
        let own_notes = [
            fight.is_ok().then(|| word("note.modifiers").about("modifiers")),
            fight.ok().and_then(first_strikes_note),
            forbidden_note(fight.err()),
        ];
        Ok(Table {
            title: phrase("title.duel", [full_name(&pair.attacker), full_name(&pair.defender)]),
            general_title: Some(word("title.general.duel")),
            facts: vec![
                phrase("fact.attacker", [full_name(&pair.attacker)]),
                phrase("fact.defender", [full_name(&pair.defender)]),
            ],
            row_axis: word("axis.step"),
            cells: settle(&Working { matchup, percentages }, rows.len(), 1, options.style)?,
            rows,
            columns: vec![Heading::worded("column", "value")],
            notes: pair.notes(own_notes),
            plot: Plot::None,
            ..Table::default()
        })
    }
}

struct Working<'a> {
    matchup: Matchup<'a>,
    percentages: Vec<(&'static str, i64)>,
}

impl Computation for Working<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        writer.put_each(|row, _| match self.percentages.get(row) {
            Some(&(_, percent)) => Unrounded::count(percent),
            None => self.matchup.answer::<N>(WORKING[row - self.percentages.len()], false),
        });
        Ok(())
    }
}
