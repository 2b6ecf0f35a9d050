//! `units`: the ruleset's figures for its units, so that no page has to type them in.

use strum::{IntoStaticStr, VariantArray};

use super::CELL_COST;
use super::abilities::describe_unit;
use super::headings::UnitHeadings;
use super::notes::{data_note, no_cost_note};
use crate::engine::fault::Checked;
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::civ4::units::{Combatant, MANY, Role};
use crate::engine::input::settings::civ4::{RULESET, Setup, UnitReader};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Choice, InContext};
use crate::engine::kinds::options::show;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "units",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "What can each unit do?",
    about: "The strength and the abilities of units",
    keys: &[&UNITS, &SHOW, &RULESET],
    check,
};

const UNITS: Key<InContext> = Key::required("units", MANY, "The units");
const SHOW: Key<Choice<Show>> = show("first_strikes");

/// The values of a `units` table's `show`, which chooses the column after the strength.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    FirstStrikes,
    Cost,
}

/// The checked keys of a `units` table: the Civ4 units whose figures it lists.
struct CheckedUnits {
    setup: Setup,
    units: Vec<Combatant>,
    show: Show,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let units = UnitReader { request, ruleset: &setup.ruleset }.many(&UNITS, Role::Any)?;
    request.note_whole_numbers();
    Ok(Box::new(CheckedUnits { setup, units, show: SHOW.value(request.table)? }))
}

impl TableBuilder for CheckedUnits {
    fn size(&self) -> (usize, usize) {
        (self.units.len(), 2)
    }

    fn cost(&self, _: bool) -> f64 {
        self.units.len() as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, units, show } = self;
        let in_a_column: &[Stat] = if *show == Show::FirstStrikes { &[Stat::FirstStrikes] } else { &[] };
        let mut rows = UnitHeadings::of_attackers(units, &setup.ruleset).headings;
        for (row, combatant) in rows.iter_mut().zip(units) {
            let unit = &combatant.unit;
            let wounds = (unit.hp < FULL_HEALTH).then(|| phrase("unit.hp", [Text::number(unit.hp)]));
            row.aside =
                Text::listed(wounds.into_iter().chain(describe_unit(unit, in_a_column, &setup.ruleset)).collect());
        }
        let column_keys = ["strength", show.into()];
        let strength_of = |unit: &Unit| unit.data().strength_in_attack() * unit.hp / FULL_HEALTH;
        let are_whole = units.iter().all(|combatant| strength_of(&combatant.unit) % 100 == 0);
        let figure = |row: usize, column: usize| {
            let unit = &units[row].unit;
            let strength = strength_of(unit);
            match (column, show) {
                (0, _) if are_whole => Some(Figure::fixed(strength / 100, 0)),
                (0, _) => Some(Figure::fixed(strength, 2)),
                (_, Show::FirstStrikes) => Some(Figure::fixed(unit.stat(Stat::FirstStrikes), 0)),
                (_, Show::Cost) => unit.data().cost.map(|cost| Figure::fixed(cost, 0)),
            }
        };
        Ok(Table {
            title: word("title.units"),
            is_title_idle: true,
            row_axis: word("axis.unit"),
            cells: known(rows.len(), self.size().1, options.style, figure),
            rows,
            columns: column_keys.map(|key| Heading::worded("units", key)).into(),
            notes: [word("note.units")]
                .into_iter()
                .chain(no_cost_note(units).filter(|_| *show == Show::Cost))
                .chain([data_note(setup)])
                .collect(),
            plot: Plot::None,
            ..Table::default()
        })
    }
}
