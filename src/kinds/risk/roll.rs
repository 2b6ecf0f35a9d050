//! `roll`: what a single throw of the dice does.

use super::{notes, to_the_end, without_choosing};
use crate::fault::Checked;
use crate::kinds::{Kind, Plan, word};
use crate::number::{Chance, Number, TooMuchWork};
use crate::risk::Dice;
use crate::scenario::risk::{COUNT, RULES, Setup};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind =
    Kind { name: "roll", game: Game::Risk, about: "The chances of a single roll", keys: &[RULES, COUNT], check };

struct Rolls {
    dice: Dice,
    pairings: Vec<(u32, u32)>,
}

impl Question for Rolls {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        for (row, &(n, m)) in self.pairings.iter().enumerate() {
            let roll = self.dice.roll(n, m);
            for (lost, &ways) in roll.ways.iter().enumerate() {
                answers.put(row, lost, Answer::Chance(Chance::<N>::ratio(ways, roll.total)));
            }
        }
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = to_the_end(Setup::read(request)?);
    without_choosing(request, &setup.edition, KIND.name)?;
    Ok(Box::new(move |job| {
        let rules = &setup.edition.rules;
        let pairings = (1..=rules.defender.dice).flat_map(|m| (1..=rules.attacker.dice).map(move |n| (n, m))).collect();
        let rolls = Rolls { dice: Dice::count(rules)?, pairings };
        let heading = |&(n, m): &(u32, u32)| {
            Heading::new(format!("{n}v{m}"), phrase("roll.dice", [Text::number(n), Text::number(m)]))
        };
        let columns: Vec<Heading> = (0..=rules.attacker.dice.min(rules.defender.dice)).map(Heading::number).collect();
        let cells = settle(&rolls, rolls.pairings.len(), columns.len(), job.style)?;
        Ok(Table {
            title: word("title.roll"),
            measure: word("measure.chance"),
            row_axis: word("axis.dice"),
            column_axis: word("axis.attacker_loses"),
            rows: rolls.pairings.iter().map(heading).collect(),
            columns,
            notes: cells.has_gaps().then(|| word("note.roll_gaps")).into_iter().chain(notes(&setup)).collect(),
            cells,
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
