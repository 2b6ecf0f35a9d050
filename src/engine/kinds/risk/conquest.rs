//! `conquest`: every number of attackers against every number of defenders.

use std::ops::ControlFlow;

use strum::{IntoStaticStr, VariantArray};

use super::notes::notes;
use super::{ATTACKERS, DEFENDERS, ONE_ATTACKER, headings, largest, largest_at};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::address::query_of;
use crate::engine::input::settings::risk::{COUNT, GOAL, PATH, RESERVE, RULES, STOP_AT, path, read_setup, write_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::{GIVEN, endings_note, given_success, never_given_success, show};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::math::risk::Battle;
use crate::engine::question::risk::{Setup, check_fractions};
use crate::engine::table::{Cases, Details, Table, word};

pub(crate) static KIND: Kind = Kind {
    name: "conquest",
    game: Game::Risk,
    audience: Audience::Everyone,
    question: "How likely is my attack to succeed?",
    about: "The chance to take a territory, for each number of attackers and defenders",
    keys: &[&ATTACKERS, &DEFENDERS, &SHOW, &GIVEN, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

const SHOW: Key<Choice<Show>> = show("win");

/// The values of a `conquest` table's `show`, which chooses the figure in its cells.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Win,
    AttackerLosses,
    DefenderLosses,
    Survivors,
}

/// The checked keys of a `conquest` table: the numbers of Risk attackers and defenders, and the figure to show.
struct CheckedConquest {
    setup: Setup,
    attackers: Vec<u32>,
    defenders: Vec<u32>,
    show: Show,
    given_success: bool,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let show = SHOW.value(request.table);
    let given = if matches!(show, Ok(Show::Win)) { never_given_success(request) } else { given_success(request) };
    let (setup, attackers, defenders, show, given_success) =
        (read_setup(request), ATTACKERS.value(request.table), DEFENDERS.value(request.table), show, given)
            .together()?;
    Ok(Box::new(CheckedConquest { setup, attackers, defenders, show, given_success }))
}

impl TableBuilder for CheckedConquest {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(ATTACKERS.name), Some(DEFENDERS.name)]
    }

    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.defenders.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.setup.named.rules.cost(largest(&self.attackers), largest(&self.defenders), exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, defenders, show, given_success } = self;
        check_fractions(options.style, largest(attackers).max(largest(defenders)))?;
        let terms = setup.terms(&setup.named.rules)?;
        let battle = Battle::new(&terms, setup.fighters(largest(attackers)), largest(defenders))?;
        let cells = settle(&ConquestCells { checked: self, battle }, attackers.len(), defenders.len(), options.style)?;
        let own_notes = [
            (*show != Show::Win).then(|| endings_note(*given_success)),
            cells.has_gaps().then(|| word("note.never_succeeds").of_gaps()),
        ];
        Ok(Table {
            title: word(format!("title.conquest.{}", <&str>::from(show))),
            measure: word(if *show == Show::Win { "measure.chance" } else { "measure.armies" }),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.defenders"),
            rows: headings(attackers),
            columns: headings(defenders),
            notes: notes(own_notes, setup),
            cells,
            details: Details { cases: options.details.cases.then(|| self.cases()), ..Details::default() },
            shaded: *show == Show::Win,
            ..Table::default()
        })
    }
}

impl CheckedConquest {
    /// Returns the addresses that open each cell in the calculator for one attack.
    fn cases(&self) -> Cases {
        let row = |attackers: &u32| {
            let mut keys = WrittenKeys::default();
            keys.set(&ONE_ATTACKER, attackers);
            query_of(keys)
        };
        let column = |defenders: &u32| {
            let (mut territory, mut keys) = (WrittenKeys::default(), WrittenKeys::default());
            territory.set(&path::DEFENDERS, defenders);
            keys.set_mappings(&PATH, [territory]);
            query_of(keys)
        };
        Cases {
            kind: super::attack::KIND.name,
            shared: query_of(write_setup(&self.setup)),
            rows: self.attackers.iter().map(row).collect(),
            columns: self.defenders.iter().map(column).collect(),
            cells: Vec::new(),
        }
    }

    /// Returns the value of one cell. `idle` are the attackers that the table counts and that never fight.
    #[inline]
    fn cell<N: Number>(&self, values: [N; 2], idle: u32) -> Unrounded<N> {
        if self.show == Show::Win {
            return Unrounded::Chance(values.into());
        }
        let [mut sum, chance] = values;
        if self.show == Show::Survivors {
            sum.add_product(&N::whole(idle.into()), &chance);
        }
        if self.given_success { Unrounded::Mean(sum, chance) } else { Unrounded::Amount(sum) }
    }
}

/// Computes all cells of a `conquest` table in one pass over the states of a Risk battle.
struct ConquestCells<'a> {
    checked: &'a CheckedConquest,
    battle: Battle,
}

impl Computation for ConquestCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let CheckedConquest { setup, attackers, defenders, show, given_success } = self.checked;
        let (mut rows, columns) = (writer.rows(), writer.columns());
        let size = (setup.fighters(largest_at(attackers, &rows)), largest_at(defenders, &columns));
        rows.sort_by_key(|&row| attackers[row]);
        let mut rows = rows.into_iter().peekable();
        let fill = |fighters: u32, by_defenders: &[[N; 2]]| {
            while let Some(row) = rows.next_if(|&row| setup.fighters(attackers[row]) == fighters) {
                let idle = attackers[row] - fighters;
                let cell = |column: usize| self.checked.cell(by_defenders[defenders[column] as usize].clone(), idle);
                writer.put_row(row, &columns, cell);
            }
            ControlFlow::Continue(())
        };
        let counts = |success: bool| N::whole((success || !given_success).into());
        let survivors = |left: u32, _, success| [counts(success).times(&N::whole(left.into())), counts(success)];
        let no_more = |_, _, success| [N::zero(), counts(success)];
        match show {
            Show::Win => self.battle.chances(size, fill),
            Show::Survivors => self.battle.sweep(size, survivors, fill),
            // Losses are added up roll by roll: taking survivors from the start would cancel digits.
            Show::AttackerLosses => self.battle.sweep_losses(size, |lost, _| lost, no_more, fill),
            Show::DefenderLosses => self.battle.sweep_losses(size, |_, killed| killed, no_more, fill),
        }
    }
}
