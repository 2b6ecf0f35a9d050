//! `duel`: one fight with its whole working.

use std::slice;

use strum::VariantArray;

use super::measure::{Matchup, Measure};
use super::{ATTACKER, DEFENDER, forbidden_note, full_name, notes, pair};
use crate::civ4::abilities::Stat;
use crate::civ4::modifiers::{self, Modifier};
use crate::fault::Checked;
use crate::kinds::{Kind, Plan, word};
use crate::number::{Number, TooMuchWork};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "duel",
    game: Game::Civ4,
    about: "One fight, from each modifier to the odds",
    keys: &[ATTACKER, DEFENDER, TILE, MODEL, FIRST_STRIKE_ODDS, RULESET],
    check,
};

/// The measures after these are for matrices.
const WORKING: &[Measure] = Measure::VARIANTS.split_at(Measure::XpLoss as usize + 1).0;

struct Duel<'a> {
    matchup: Matchup<'a>,
    percentages: Vec<(&'static str, i64)>,
}

impl Question for Duel<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        answers.put_each(|row, _| match self.percentages.get(row) {
            Some(&(_, percent)) => Answer::count(percent),
            None => self.matchup.answer::<N>(WORKING[row - self.percentages.len()], false),
        });
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let (setup, attacker, defender) = pair(request)?;
    Ok(Box::new(move |job| {
        let matchup = Matchup {
            combat: setup.combat(),
            attacker: &attacker.unit,
            defender: &defender.unit,
            tile: &defender.tile,
        };
        let fight = matchup.combat.fight(matchup.attacker, matchup.defender, matchup.tile);
        let mut percentages = Vec::new();
        if fight.is_ok() {
            let each = modifiers::on_defender(matchup.attacker, matchup.defender, matchup.tile, &setup.ruleset);
            percentages.push(("attacker_modifier", attacker.unit.stat(Stat::StrengthPercent)));
            percentages.extend(Modifier::VARIANTS.iter().map(Into::into).zip(each).filter(|modifier| modifier.1 != 0));
            percentages.push(("defender_modifier", each.iter().sum()));
        }
        let keys = percentages.iter().map(|modifier| modifier.0).chain(WORKING.iter().map(Into::into));
        let rows: Vec<Heading> = keys.map(|key| Heading::worded("duel", key)).collect();
        let range = |(fewest, most): (i64, i64)| {
            Text::plain(if fewest == most { most.to_string() } else { format!("{fewest}–{most}") })
        };
        let strikes = fight
            .ok()
            .map(|fight| [fight.attacker.first_strikes, fight.defender.first_strikes])
            .filter(|strikes| *strikes != [(0, 0); 2]);
        let own_notes = [
            fight.is_ok().then(|| word("note.modifiers")),
            strikes.map(|strikes| phrase("note.first_strikes", strikes.map(range))),
            forbidden_note(fight.err()),
        ];
        Ok(Table {
            title: phrase("title.duel", [full_name(&attacker), full_name(&defender)]),
            row_axis: word("axis.step"),
            cells: settle(&Duel { matchup, percentages }, rows.len(), 1, job.style)?,
            rows,
            columns: vec![Heading::worded("column", "value")],
            notes: own_notes
                .into_iter()
                .flatten()
                .chain(notes(&setup, slice::from_ref(&attacker), slice::from_ref(&defender)))
                .collect(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
