//! `needed` and `garrison`: the fewest armies that win, or hold, with a given confidence.

use super::notes::notes;
use super::{ATTACKERS, DEFENDERS, ONE_ATTACKER, attack, headings, largest};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Cells, Computation, Refusal, Style, known, settle};
use crate::engine::input::address::query_of;
use crate::engine::input::settings::risk::{COUNT, GOAL, PATH, RESERVE, RULES, STOP_AT, path, read_setup, write_setup};
use crate::engine::input::settings::{CONFIDENCE, Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::options::confidence_heading;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::ARMIES;
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::BattleRules;
use crate::engine::math::risk::thresholds::{self};
use crate::engine::question::Confidence;
use crate::engine::question::risk::{Setup, fewest};
use crate::engine::table::{Cases, Details, Table, Text, phrase, word};

pub(crate) static NEEDED: Kind = Kind {
    name: "needed",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "How many armies do I need to attack?",
    about: "The fewest attackers that win as often as you ask",
    keys: &[&DEFENDERS, &CONFIDENCE, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check: |request| check(request, Sought::Attackers),
};

pub(crate) static GARRISON: Kind = Kind {
    name: "garrison",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "How many armies do I need to defend?",
    about: "The fewest defenders that hold a territory as often as you ask",
    keys: &[&ATTACKERS, &CONFIDENCE, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check: |request| check(request, Sought::Defenders),
};

/// The side whose fewest armies a table looks for: the attackers in `needed`, the defenders in `garrison`.
#[derive(Clone, Copy, PartialEq)]
enum Sought {
    Attackers,
    Defenders,
}

/// The checked keys of a `needed` or a `garrison` table: the opposing Risk armies, and the confidences.
struct CheckedNeeded {
    setup: Setup,
    sought: Sought,
    opposing: Vec<u32>,
    confidences: Vec<Confidence>,
}

fn check(request: &Request<'_>, sought: Sought) -> Checked<Box<dyn TableBuilder>> {
    let opponents = if sought == Sought::Attackers { DEFENDERS } else { ATTACKERS };
    let (setup, opposing, confidences) =
        (read_setup(request), opponents.value(request.table), CONFIDENCE.value(request.table)).together()?;
    request.note_whole_numbers();
    Ok(Box::new(CheckedNeeded { setup, sought, opposing, confidences }))
}

impl CheckedNeeded {
    /// Returns the links that open each cell's battle in the calculator, with the armies that were `found`.
    fn cases(&self, found: &Cells) -> Cases {
        let query = |row: usize, column: usize| {
            let Some(figure) = found.get(row, column) else { return String::new() };
            let (attackers, defenders) = match self.sought {
                Sought::Attackers => (figure.digits as u32, self.opposing[row]),
                Sought::Defenders => (self.opposing[row], figure.digits as u32),
            };
            let (mut territory, mut keys) = (WrittenKeys::default(), write_setup(&self.setup));
            territory.set(&path::DEFENDERS, &defenders);
            keys.set(&ONE_ATTACKER, &attackers);
            keys.set_mappings(&PATH, [territory]);
            query_of(keys)
        };
        let (rows, columns) = self.size();
        let of_row = |row: usize| (0..columns).map(|column| query(row, column)).collect();
        Cases::of_cells(attack::KIND.name, &Vec::from_iter((0..rows).map(of_row)))
    }
}

impl TableBuilder for CheckedNeeded {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(if self.sought == Sought::Attackers { DEFENDERS.name } else { ATTACKERS.name }), Some(CONFIDENCE.name)]
    }

    fn size(&self) -> (usize, usize) {
        (self.opposing.len(), self.confidences.len())
    }

    fn cost(&self, _: bool) -> f64 {
        let opposing = largest(&self.opposing);
        self.setup.named.rules.cost(fewest::likely_bound(opposing), opposing, false)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (rows, columns) = self.size();
        let computation = NeededCells { checked: self, terms: self.setup.terms(&self.setup.named.rules)? };
        // The answers are whole numbers, so finding them needs no fractions even when fractions are asked for.
        let found = settle(&computation, rows, columns, Style::default())?;
        let gaps = found.has_gaps().then(|| phrase("note.unreachable", [Text::number(ARMIES)]).of_gaps());
        let (title, measure, row_axis) = match self.sought {
            Sought::Attackers => ("title.needed", "measure.needed", "axis.defenders"),
            Sought::Defenders => ("title.garrison", "measure.garrison", "axis.attackers"),
        };
        Ok(Table {
            title: word(title),
            is_title_idle: true,
            measure: word(measure),
            row_axis: word(row_axis),
            column_axis: word("axis.confidence"),
            rows: headings(&self.opposing),
            columns: self.confidences.iter().map(confidence_heading).collect(),
            cells: known(rows, columns, options.style, |row, column| found.get(row, column)),
            details: Details {
                cases: options.wants_cases(self.size()).then(|| self.cases(&found)),
                ..Details::default()
            },
            notes: notes([gaps], &self.setup),
            ..Table::default()
        })
    }
}

/// Computes the fewest armies for each cell of a `needed` or a `garrison` table.
struct NeededCells<'a> {
    checked: &'a CheckedNeeded,
    terms: BattleRules,
}

impl Computation for NeededCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let CheckedNeeded { setup, sought, opposing, confidences } = self.checked;
        let cells = writer.cells();
        let aim = |&(row, column): &(usize, usize)| {
            let armies = if *sought == Sought::Attackers { opposing[row] } else { setup.fighters(opposing[row]) };
            (armies, confidences[column].chance::<N>())
        };
        let aims: Vec<_> = cells.iter().map(aim).collect();
        let found = match sought {
            Sought::Attackers => thresholds::attackers(&self.terms, &aims, setup.fighters(ARMIES))?,
            Sought::Defenders => thresholds::defenders(&self.terms, &aims, ARMIES)?,
        };
        let as_counted = |armies: u32| if *sought == Sought::Attackers { setup.counted(armies) } else { armies };
        for ((row, column), fewest) in cells.into_iter().zip(found) {
            writer.put(row, column, fewest::unrounded::<N>(fewest, as_counted));
        }
        Ok(())
    }
}
