//! `losses`: what a garrison costs an attacker who has armies to spare.

use std::sync::Arc;

use num_rational::Ratio;
use strum::{IntoStaticStr, VariantArray};

use super::notes::notes;
use super::{DEFENDERS, headings, largest, largest_at, note_early_end, without_choosing};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle, settle_one};
use crate::engine::input::settings::risk::{COUNT, RULES, read_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::LOSSES;
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::math::risk::{BattleRules, Dice, losses, thresholds};
use crate::engine::question::risk::{Setup, check_fractions, fewest};
use crate::engine::table::{Heading, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "losses",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "How many armies does a large attack lose?",
    about: "The losses of an attacker who never runs short of dice",
    keys: &[&DEFENDERS, &RULES, &COUNT],
    check,
};

/// One column of a `losses` table: the mean, a rule of thumb, or a percentile of the attacker's losses.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Column {
    Expected,
    Estimate,
    P50,
    P90,
}

/// The checked keys of a `losses` table: the Risk garrisons whose cost to an attacker it lists.
struct CheckedLosses {
    setup: Setup,
    defenders: Vec<u32>,
    early_end_note: Option<Text>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (setup, defenders) =
        (read_setup(request).map(Setup::fought_to_the_end), DEFENDERS.value(request.table)).together()?;
    without_choosing(request, &setup.named.rules, &KIND)?;
    Ok(Box::new(CheckedLosses { setup, defenders, early_end_note: note_early_end(request, &KIND) }))
}

impl TableBuilder for CheckedLosses {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(DEFENDERS.name), None]
    }

    fn size(&self) -> (usize, usize) {
        (self.defenders.len(), Column::VARIANTS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        let defenders = largest(&self.defenders);
        self.setup.named.rules.cost(fewest::likely_bound(defenders), defenders, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        check_fractions(options.style, largest(&self.defenders))?;
        let dice = Dice::shared(&self.setup.named.rules)?;
        let (rows, columns) = self.size();
        let cells = settle(&LossCells { dice: &dice, defenders: &self.defenders }, rows, columns, options.style)?;
        let own_notes = [
            Some(word("note.losses")),
            losses::ratio(&dice)
                .map(|(lost, killed)| LongRun { lost, killed }.note())
                .transpose()?
                .map(|note| note.about("estimate")),
            self.early_end_note.clone(),
            cells.has_gaps().then(|| phrase("note.endless", [Text::number(LOSSES)]).of_gaps()),
        ];
        Ok(Table {
            title: word("title.losses"),
            measure: word("measure.armies_lost"),
            row_axis: word("axis.defenders"),
            rows: headings(&self.defenders),
            columns: Column::VARIANTS.iter().map(|column| Heading::worded("losses", column.into())).collect(),
            cells,
            notes: notes(own_notes, &self.setup),
            ..Table::default()
        })
    }
}

/// Computes the attacker's losses against each garrison of a `losses` table.
struct LossCells<'a> {
    dice: &'a Arc<Dice>,
    defenders: &'a [u32],
}

impl Computation for LossCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let rows = writer.rows();
        let expected = losses::expected::<N>(self.dice, largest_at(self.defenders, &rows));
        let ratio = losses::ratio(self.dice).map(|(lost, killed)| N::ratio(lost, killed));
        let mut percentiles = Vec::new();
        for row in rows {
            let defenders = self.defenders[row];
            let Some(loss) = &expected[defenders as usize] else { continue };
            let estimate = ratio.as_ref().map(|ratio| ratio.times(&N::whole(defenders.into())));
            for (column, holds) in Column::VARIANTS.iter().enumerate() {
                match holds {
                    _ if !writer.wants(row, column) => {}
                    Column::Expected => writer.put(row, column, Unrounded::Amount(loss.clone())),
                    Column::Estimate => {
                        writer.put(row, column, estimate.clone().map_or(Unrounded::Empty, Unrounded::Amount))
                    }
                    Column::P50 => percentiles.push((row, column, 50)),
                    Column::P90 => percentiles.push((row, column, 90)),
                }
            }
        }
        // To lose at most x armies is to win with x more than the dice need, giving up rather than rolling fewer.
        let dice = self.dice.rules.attacker.dice;
        let terms = BattleRules { dice: self.dice.clone(), floor: dice - 1, goal: 0 };
        let aim = |&(row, _, percent): &(usize, usize, u64)| (self.defenders[row], Chance::<N>::ratio(percent, 100));
        let aims: Vec<_> = percentiles.iter().map(aim).collect();
        for ((row, column, _), fewest) in
            percentiles.into_iter().zip(thresholds::attackers(&terms, &aims, LOSSES + dice)?)
        {
            writer.put(row, column, fewest::unrounded::<N>(fewest, |armies| armies.saturating_sub(dice)));
        }
        Ok(())
    }
}

/// The mean losses of each side in one Risk throw with all dice, from which a rule of thumb follows.
struct LongRun {
    lost: u64,
    killed: u64,
}

impl LongRun {
    fn note(&self) -> Result<Text, Refusal> {
        let fraction = Ratio::new(self.lost, self.killed).to_string();
        let figure = settle_one(self, 5)?.map_or(Text::Empty, Text::Figure);
        Ok(phrase("note.ratio", [Text::plain(fraction), figure]))
    }
}

impl Computation for LongRun {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        writer.put(0, 0, Unrounded::Amount(N::ratio(self.lost, self.killed)));
        Ok(())
    }
}
