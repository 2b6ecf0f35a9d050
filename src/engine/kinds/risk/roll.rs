//! `roll`: what a single throw of the dice does.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::notes::notes;
use super::without_choosing;
use crate::engine::fault::Checked;
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::risk::{COUNT, RULES, read_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::show;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::math::risk::Dice;
use crate::engine::question::risk::Setup;
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "roll",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "What happens in one roll of the dice?",
    about: "The chance of each result of a single roll",
    keys: &[&SHOW, &RULES, &COUNT],
    check,
};

const SHOW: Key<Choice<Show>> = show("chances");
const LOSSES: [&str; 3] = ["attacker_losses", "defender_losses", "ratio"];

/// The values of a `roll` table's `show`: the chance of each outcome of a throw, or the mean losses.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Chances,
    Losses,
}

/// The checked keys of a `roll` table: the Risk rules, and the numbers of dice that meet in each row.
struct CheckedRoll {
    setup: Setup,
    show: Show,
    /// The attacker's dice and the defender's, for each row.
    pairings: Vec<(u32, u32)>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = read_setup(request)?.fought_to_the_end();
    let rules = &setup.named.rules;
    without_choosing(request, rules, &KIND)?;
    let pairings = (1..=rules.defender.dice).flat_map(|m| (1..=rules.attacker.dice).map(move |n| (n, m))).collect();
    Ok(Box::new(CheckedRoll { setup, show: SHOW.value(request.table)?, pairings }))
}

impl TableBuilder for CheckedRoll {
    fn size(&self) -> (usize, usize) {
        let outcomes = self.setup.named.rules.pairs() as usize + 1;
        (self.pairings.len(), if self.show == Show::Losses { LOSSES.len() } else { outcomes })
    }

    fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(0, 0, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (rows, columns) = self.size();
        let computation = RollCells { dice: Dice::shared(&self.setup.named.rules)?, checked: self };
        let cells = settle(&computation, rows, columns, options.style)?;
        let heading = |&(n, m): &(u32, u32)| {
            Heading::new(format!("{n}v{m}"), phrase("roll.dice", [Text::number(n), Text::number(m)]))
        };
        let table = Table {
            title: word("title.roll"),
            measure: word("measure.chance"),
            row_axis: word("axis.dice"),
            column_axis: word("axis.attacker_loses"),
            rows: self.pairings.iter().map(heading).collect(),
            columns: (0..columns).map(Heading::number).collect(),
            notes: notes([cells.has_gaps().then(|| word("note.roll_gaps").of_gaps())], &self.setup),
            cells,
            plot: Plot::None,
            ..Table::default()
        };
        Ok(match self.show {
            Show::Chances => table,
            Show::Losses => Table {
                title: word("title.roll_losses"),
                measure: word("measure.armies"),
                column_axis: Text::Empty,
                columns: LOSSES.map(|key| Heading::worded("roll", key)).into(),
                notes: notes([Some(word("note.roll_losses"))], &self.setup),
                ..table
            },
        })
    }
}

/// Computes the cells of a `roll` table, with a row for each pairing of the attacker's and the defender's dice.
struct RollCells<'a> {
    dice: Arc<Dice>,
    checked: &'a CheckedRoll,
}

impl Computation for RollCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for (row, &(n, m)) in self.checked.pairings.iter().enumerate() {
            let roll = self.dice.roll(n, m);
            if self.checked.show == Show::Chances {
                for (lost, &ways) in roll.ways.iter().enumerate() {
                    writer.put(row, lost, Unrounded::Chance(Chance::<N>::ratio(ways, roll.total)));
                }
                continue;
            }
            let pairs = roll.ways.len() as u64 - 1;
            let mean = |loss: fn(u64, u64) -> u64| {
                sum((0..)
                    .zip(&roll.ways)
                    .map(|(lost, &ways)| N::ratio(ways, roll.total).times(&N::whole(loss(lost, pairs)))))
            };
            let (lost, killed) = (mean(|lost, _| lost), mean(|lost, pairs| pairs - lost));
            writer.put(row, 0, Unrounded::Amount(lost.clone()));
            writer.put(row, 1, Unrounded::Amount(killed.clone()));
            writer.put(row, 2, Unrounded::Mean(lost, killed));
        }
        Ok(())
    }
}
