//! `interception`: whether an aircraft's mission gets past a fighter or a gun.

use strum::{IntoStaticStr, VariantArray};

use super::notes::data_note;
use super::{ATTACKERS, CELL_COST, DEFENDERS, Sides};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::civ4::units::Role;
use crate::engine::input::settings::civ4::{MODEL, RULESET};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::show;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::air::interception;
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::number::{Number, TooMuchWork, afford, cost};
use crate::engine::table::{Table, word};

pub(crate) static KIND: Kind = Kind {
    name: "interception",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "Will my aircraft get through?",
    about: "The chance that each aircraft gets past each interceptor, or that either is shot down",
    keys: &[&ATTACKERS, &DEFENDERS, &SHOW, &MODEL, &RULESET],
    check,
};

const SHOW: Key<Choice<Show>> = show("through");

/// The values of an `interception` table's `show`, which chooses the chance in its cells.
#[derive(Clone, Copy, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Through,
    ShotDown,
    InterceptorDown,
}

/// The checked keys of an `interception` table: the aircraft, the interceptors and the chance to show.
struct CheckedInterception {
    sides: Sides,
    show: Show,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (sides, show) = (Sides::of_air_war(request, Role::Interceptor), SHOW.value(request.table)).together()?;
    Ok(Box::new(CheckedInterception { sides, show }))
}

impl CheckedInterception {
    /// The products of one dogfight, and the bits that its fractions reach.
    fn work(&self) -> (f64, f64) {
        let rounds = self.sides.setup.ruleset[Constant::InterceptionMaxRounds] as f64;
        (rounds * rounds + 10.0, 7.0 * rounds + 14.0)
    }
}

impl TableBuilder for CheckedInterception {
    fn size(&self) -> (usize, usize) {
        self.sides.size()
    }

    fn cost(&self, exact: bool) -> f64 {
        let (steps, bits) = self.work();
        (self.size().0 * self.size().1) as f64 * (CELL_COST + cost(steps, bits, exact))
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let cells = settle(self, self.size().0, self.size().1, options.style)?;
        Ok(Table {
            title: word(format!("title.interception.{}", <&str>::from(self.show))),
            measure: word("measure.chance"),
            row_axis: word("axis.aircraft"),
            column_axis: word("axis.interceptor"),
            shaded: true,
            ..self.sides.table(cells, [word("note.interception"), data_note(&self.sides.setup)].map(Some))
        })
    }
}

impl Computation for CheckedInterception {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let (Sides { setup, attackers, defenders }, (steps, bits)) = (&self.sides, self.work());
        afford::<N>(steps * writer.wanted_count() as f64, bits)?;
        writer.put_each(|row, column| {
            let mission = interception::<N>(&attackers[row].unit, &defenders[column].unit, &setup.ruleset);
            Unrounded::Chance(match self.show {
                Show::Through => mission.through,
                Show::ShotDown => mission.shot_down,
                Show::InterceptorDown => mission.interceptor_down,
            })
        });
        Ok(())
    }
}
