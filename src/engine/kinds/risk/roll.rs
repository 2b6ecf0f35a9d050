//! `roll`: what a single throw of the dice does.

use super::notes::notes;
use super::{to_the_end, without_choosing};
use crate::engine::fault::Checked;
use crate::engine::kinds::{Job, Kind, Plan};
use crate::engine::number::{Chance, Number, TooMuchWork};
use crate::engine::risk::Dice;
use crate::engine::settings::risk::{COUNT, RULES, Setup};
use crate::engine::settings::{Game, Request};
use crate::engine::table::{Answer, Answers, Heading, Plot, Question, Refusal, Table, Text, phrase, settle, word};

pub(crate) static KIND: Kind =
    Kind { name: "roll", game: Game::Risk, about: "The chances of a single roll", keys: &[&RULES, &COUNT], check };

struct Roll {
    setup: Setup,
    /// The attacker's dice and the defender's, for each row.
    pairings: Vec<(u32, u32)>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn Plan>> {
    let setup = to_the_end(Setup::read(request)?);
    let rules = &setup.named.rules;
    without_choosing(request, rules, &KIND)?;
    let pairings = (1..=rules.defender.dice).flat_map(|m| (1..=rules.attacker.dice).map(move |n| (n, m))).collect();
    Ok(Box::new(Roll { setup, pairings }))
}

impl Plan for Roll {
    fn size(&self) -> (usize, usize) {
        (self.pairings.len(), self.setup.named.rules.pairs() as usize + 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(0, 0, exact)
    }

    fn compute(&self, job: &Job<'_>) -> Result<Table, Refusal> {
        let (rows, columns) = self.size();
        let question = Chances { dice: Dice::count(&self.setup.named.rules)?, pairings: &self.pairings };
        let cells = settle(&question, rows, columns, job.style)?;
        let heading = |&(n, m): &(u32, u32)| {
            Heading::new(format!("{n}v{m}"), phrase("roll.dice", [Text::number(n), Text::number(m)]))
        };
        Ok(Table {
            title: word("title.roll"),
            measure: word("measure.chance"),
            row_axis: word("axis.dice"),
            column_axis: word("axis.attacker_loses"),
            rows: self.pairings.iter().map(heading).collect(),
            columns: (0..columns).map(Heading::number).collect(),
            notes: notes([cells.has_gaps().then(|| word("note.roll_gaps"))], &self.setup),
            cells,
            plot: Plot::None,
            ..Table::default()
        })
    }
}

struct Chances<'a> {
    dice: Dice,
    pairings: &'a [(u32, u32)],
}

impl Question for Chances<'_> {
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
