//! `units`: the ruleset's figures for its units, so that no page has to type them in.

use super::CELL_COST;
use super::abilities::describe_unit;
use super::headings::UnitHeadings;
use super::notes::data_note;
use crate::engine::civ4::abilities::Stat;
use crate::engine::civ4::unit::FULL_HEALTH;
use crate::engine::fault::Checked;
use crate::engine::kinds::{Job, Kind, Plan};
use crate::engine::settings::civ4::units::{Combatant, MANY, Role, UnitReader};
use crate::engine::settings::civ4::{RULESET, Setup};
use crate::engine::settings::{Game, Request};
use crate::engine::syntax::keys::Key;
use crate::engine::syntax::readers::InContext;
use crate::engine::table::{Figure, Heading, Plot, Refusal, Table, Text, known, word};

pub(crate) static KIND: Kind = Kind {
    name: "units",
    game: Game::Civ4,
    about: "The strength and the abilities of units",
    keys: &[&UNITS, &RULESET],
    check,
};

const UNITS: Key<InContext> = Key::required("units", MANY, "The units");
/// The columns after the strength.
const STATS: [Stat; 1] = [Stat::FirstStrikes];

struct Units {
    setup: Setup,
    units: Vec<Combatant>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn Plan>> {
    let setup = Setup::read(request)?;
    let units = UnitReader { request, ruleset: &setup.ruleset }.many(&UNITS, Role::Attacker)?;
    request.note_whole_numbers();
    for wounded in units.iter().filter(|combatant| combatant.unit.hp < FULL_HEALTH) {
        let note = wounded.place.fault("`units` shows a unit's strength at full health");
        request.remarks.note(note.help("a `duel` shows what wounds leave of it"));
    }
    Ok(Box::new(Units { setup, units }))
}

impl Plan for Units {
    fn size(&self) -> (usize, usize) {
        (self.units.len(), 1 + STATS.len())
    }

    fn cost(&self, _: bool) -> f64 {
        self.units.len() as f64 * CELL_COST
    }

    fn compute(&self, job: &Job<'_>) -> Result<Table, Refusal> {
        let Self { setup, units } = self;
        let mut rows = UnitHeadings::of_attackers(units, &setup.ruleset).headings;
        for (row, combatant) in rows.iter_mut().zip(units) {
            row.aside = Text::listed(describe_unit(&combatant.unit, &STATS, &setup.ruleset));
        }
        let column_keys = ["strength"].into_iter().chain(STATS.map(Into::into));
        let are_whole = units.iter().all(|combatant| combatant.unit.data().strength % 100 == 0);
        let figure = |row: usize, column: usize| {
            let unit = &units[row].unit;
            Some(match column {
                0 if are_whole => Figure::fixed(unit.data().strength / 100, 0),
                0 => Figure::fixed(unit.data().strength, 2),
                _ => Figure::fixed(unit.stat(STATS[column - 1]), 0),
            })
        };
        Ok(Table {
            title: word("title.units"),
            is_title_idle: true,
            row_axis: word("axis.unit"),
            cells: known(rows.len(), self.size().1, job.style, figure),
            rows,
            columns: column_keys.map(|key| Heading::worded("units", key)).collect(),
            notes: vec![word("note.units"), data_note(setup)],
            plot: Plot::None,
            ..Table::default()
        })
    }
}
