//! `needed` and `garrison`: the fewest armies that win, or hold, with a given confidence.

use super::{ATTACKERS, DEFENDERS, headings, notes, terms};
use crate::fault::{Checked, Together};
use crate::kinds::{Kind, Plan, word};
use crate::limits::ARMIES;
use crate::number::{Chance, Number, TooMuchWork};
use crate::risk::Terms;
use crate::risk::thresholds::{self, Fewest};
use crate::scenario::keys::{Key, Shape, key};
use crate::scenario::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, Setup, armies_axis};
use crate::scenario::values::{CERTAIN, CONFIDENCE_DECIMALS, confidences, trimmed};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Question, Style, Table, Text, known, phrase, settle};

pub(super) const CONFIDENCE: Key = key("confidence", Shape::Axis, "Percentages; by default 50, 75, 90 and 95");

pub(crate) static NEEDED: Kind = Kind {
    name: "needed",
    game: Game::Risk,
    about: "The fewest attackers who win with a given confidence",
    keys: &[DEFENDERS, CONFIDENCE, RULES, COUNT, STOP_AT, RESERVE, GOAL],
    check: |request| check(request, Sought::Attackers),
};

pub(crate) static GARRISON: Kind = Kind {
    name: "garrison",
    game: Game::Risk,
    about: "The fewest defenders who hold with a given confidence",
    keys: &[ATTACKERS, CONFIDENCE, RULES, COUNT, STOP_AT, RESERVE, GOAL],
    check: |request| check(request, Sought::Defenders),
};

#[derive(Clone, Copy, PartialEq)]
enum Sought {
    Attackers,
    Defenders,
}

pub(super) fn answer<N>(fewest: Fewest, as_counted: impl Fn(u32) -> u32) -> Answer<N> {
    match fewest {
        Fewest::Armies(armies) => Answer::count(as_counted(armies)),
        Fewest::Never => Answer::Empty,
        Fewest::Undecided => Answer::Open,
    }
}

struct Thresholds<'a> {
    setup: &'a Setup,
    terms: Terms,
    sought: Sought,
    opposing: &'a [u32],
    confidences: &'a [i64],
}

impl Question for Thresholds<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let (setup, columns) = (self.setup, answers.columns());
        let cells = answers.rows().into_iter().flat_map(|row| columns.iter().map(move |&column| (row, column)));
        let cells: Vec<(usize, usize)> = cells.filter(|&(row, column)| answers.wants(row, column)).collect();
        let aim = |&(row, column): &(usize, usize)| {
            let armies =
                if self.sought == Sought::Attackers { self.opposing[row] } else { setup.fighters(self.opposing[row]) };
            (armies, Chance::<N>::ratio(self.confidences[column] as u64, CERTAIN as u64))
        };
        let aims: Vec<_> = cells.iter().map(aim).collect();
        let found = match self.sought {
            Sought::Attackers => thresholds::attackers(&self.terms, &aims, setup.fighters(ARMIES))?,
            Sought::Defenders => thresholds::defenders(&self.terms, &aims, ARMIES)?,
        };
        let as_counted = |armies: u32| match self.sought {
            Sought::Attackers => setup.counted(armies),
            Sought::Defenders => armies,
        };
        cells
            .into_iter()
            .zip(found)
            .for_each(|((row, column), fewest)| answers.put(row, column, answer::<N>(fewest, as_counted)));
        Ok(())
    }
}

pub(super) fn levels(request: &Request<'_>) -> Checked<Vec<i64>> {
    Ok(request
        .table
        .read("confidence", confidences)?
        .unwrap_or_else(|| [50, 75, 90, 95].map(|percent| percent * CERTAIN / 100).into()))
}

fn check(request: &Request<'_>, sought: Sought) -> Checked<Plan> {
    let (kind, opponents) =
        if sought == Sought::Attackers { ("needed", "defenders") } else { ("garrison", "attackers") };
    let (setup, opposing, confidences) =
        (Setup::read(request), armies_axis(request, opponents), levels(request)).together()?;
    request.check_size(opposing.len(), confidences.len())?;
    request.note_whole_numbers();
    Ok(Box::new(move |job| {
        let question = Thresholds {
            setup: &setup,
            terms: terms(&setup, &setup.edition.rules)?,
            sought,
            opposing: &opposing,
            confidences: &confidences,
        };
        // The answers are whole numbers, so finding them needs no fractions even when fractions are asked for.
        let found = settle(&question, opposing.len(), confidences.len(), Style::default())?;
        let heading = |&level: &i64| {
            let percent = trimmed(level, CONFIDENCE_DECIMALS);
            Heading::new(&percent, phrase("percent", [Text::number(&percent)]))
        };
        let gaps = found.has_gaps().then(|| phrase("note.unreachable", [Text::number(ARMIES)]));
        Ok(Table {
            title: phrase(format!("title.{kind}"), []),
            measure: phrase(format!("measure.{kind}"), []),
            row_axis: phrase(format!("axis.{opponents}"), []),
            column_axis: word("axis.confidence"),
            rows: headings(&opposing),
            columns: confidences.iter().map(heading).collect(),
            cells: known(opposing.len(), confidences.len(), job.style, |row, column| found.get(row, column)),
            notes: gaps.into_iter().chain(notes(&setup)).collect(),
            ..Table::default()
        })
    }))
}
