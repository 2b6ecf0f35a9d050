//! `airstrike`: what an aircraft's strike takes from its target.

use super::notes::{data_note, forbidden_note, ground_notes};
use super::{ATTACKERS, CELL_COST, DEFENDERS, Sides};
use crate::engine::fault::Checked;
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::civ4::units::Role;
use crate::engine::input::settings::civ4::{MODEL, RULESET, TILE};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::air::strike;
use crate::engine::math::civ4::fight::Forbidden;
use crate::engine::table::{Table, word};

pub(crate) static KIND: Kind = Kind {
    name: "airstrike",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "How much damage does an air strike do?",
    about: "The hit points that each aircraft's strike takes from each target",
    keys: &[&ATTACKERS, &DEFENDERS, &TILE, &MODEL, &RULESET],
    check,
};

/// The checked keys of an `airstrike` table: the aircraft and their targets.
struct CheckedAirstrike(Sides);

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let sides = Sides::of_air_war(request, Role::Defender)?;
    request.note_whole_numbers();
    Ok(Box::new(CheckedAirstrike(sides)))
}

impl TableBuilder for CheckedAirstrike {
    fn size(&self) -> (usize, usize) {
        self.0.size()
    }

    fn cost(&self, _: bool) -> f64 {
        (self.size().0 * self.size().1) as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (Sides { setup, attackers, defenders }, (rows, columns)) = (&self.0, self.size());
        let damage = |row: usize, column: usize| {
            let target = &defenders[column];
            match strike(&attackers[row].unit, &target.unit, &target.tile, &setup.ruleset) {
                Err(Forbidden::AtLimit) => Ok(0),
                left => left.map(|left| target.unit.hp - left),
            }
        };
        let cells =
            known(rows, columns, options.style, |row, column| damage(row, column).ok().map(|hp| Figure::fixed(hp, 0)));
        let reasons = (0..rows * columns).filter_map(|cell| damage(cell / columns, cell % columns).err());
        let own_notes = [Some(word("note.airstrike")), forbidden_note(reasons)];
        let notes =
            own_notes.into_iter().chain(ground_notes(setup, attackers, defenders)).chain([Some(data_note(setup))]);
        Ok(Table {
            title: word("title.airstrike"),
            measure: word("measure.hp_lost"),
            row_axis: word("axis.aircraft"),
            column_axis: word("axis.target"),
            ..self.0.table(cells, notes)
        })
    }
}
