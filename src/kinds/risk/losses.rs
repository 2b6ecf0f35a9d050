//! `losses`: what a garrison costs an attacker who has armies to spare.

use std::sync::Arc;

use num_rational::Ratio;

use super::{DEFENDERS, check_fractions, headings, most, needed, note_early_end, notes, to_the_end, without_choosing};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, Plan, word};
use crate::limits::LOSSES;
use crate::number::{Chance, Number, TooMuchWork};
use crate::risk::{Dice, Terms, losses, thresholds};
use crate::scenario::risk::{COUNT, RULES, Setup, armies_axis};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Question, Table, Text, phrase, settle, settle_one};

pub(crate) static KIND: Kind = Kind {
    name: "losses",
    game: Game::Risk,
    about: "The losses of an attacker who never runs short of dice",
    keys: &[DEFENDERS, RULES, COUNT],
    check,
};

const COLUMNS: [&str; 4] = ["expected", "estimate", "p50", "p90"];
const PERCENTILES: [(usize, u64); 2] = [(2, 50), (3, 90)];

struct Losses<'a> {
    dice: &'a Arc<Dice>,
    defenders: &'a [u32],
}

impl Question for Losses<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let rows = answers.rows();
        let expected = losses::expected::<N>(self.dice, most(self.defenders, &rows));
        let (mut cells, mut aims) = (Vec::new(), Vec::new());
        for row in rows {
            let defenders = self.defenders[row];
            let Some(loss) = &expected[defenders as usize] else { continue };
            answers.put(row, 0, Answer::Amount(loss.clone()));
            if let Some((lost, killed)) = losses::ratio(self.dice) {
                answers.put(row, 1, Answer::Amount(N::ratio(lost, killed).times(&N::whole(defenders.into()))));
            }
            for (column, percent) in PERCENTILES.into_iter().filter(|(column, _)| answers.wants(row, *column)) {
                cells.push((row, column));
                aims.push((defenders, Chance::<N>::ratio(percent, 100)));
            }
        }
        // To lose at most x armies is to win with x more than the dice need, giving up rather than rolling fewer.
        let dice = self.dice.rules.attacker.dice;
        let terms = Terms { dice: self.dice.clone(), floor: dice - 1, goal: 0 };
        for ((row, column), fewest) in cells.into_iter().zip(thresholds::attackers(&terms, &aims, LOSSES + dice)?) {
            answers.put(row, column, needed::answer::<N>(fewest, |armies| armies.saturating_sub(dice)));
        }
        Ok(())
    }
}

struct AsymptoticRatio(u64, u64);

impl Question for AsymptoticRatio {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        answers.put(0, 0, Answer::Amount(N::ratio(self.0, self.1)));
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let (setup, defenders) = (Setup::read(request).map(to_the_end), armies_axis(request, "defenders")).together()?;
    without_choosing(request, &setup.edition, KIND.name)?;
    note_early_end(request, KIND.name);
    Ok(Box::new(move |job| {
        check_fractions(job, defenders.iter().copied())?;
        let dice = Arc::new(Dice::count(&setup.edition.rules)?);
        let cells = settle(&Losses { dice: &dice, defenders: &defenders }, defenders.len(), COLUMNS.len(), job.style)?;
        let mut own_notes = vec![word("note.losses")];
        if let Some((lost, killed)) = losses::ratio(&dice) {
            let figure = settle_one(&AsymptoticRatio(lost, killed), 5)?.map_or(Text::Empty, Text::Figure);
            own_notes.push(phrase("note.ratio", [Text::plain(Ratio::new(lost, killed).to_string()), figure]));
        }
        own_notes.extend(cells.has_gaps().then(|| phrase("note.endless", [Text::number(LOSSES)])));
        Ok(Table {
            title: word("title.losses"),
            measure: word("measure.armies_lost"),
            row_axis: word("axis.defenders"),
            rows: headings(&defenders),
            columns: COLUMNS.map(|key| Heading::worded("losses", key)).into(),
            cells,
            notes: [own_notes, notes(&setup)].concat(),
            ..Table::default()
        })
    }))
}
