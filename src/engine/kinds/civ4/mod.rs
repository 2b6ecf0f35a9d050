//! Civ4's tables, and what they share.

mod abilities;
pub(super) mod airstrike;
pub(crate) mod army;
pub(super) mod assault;
pub(super) mod bombard;
pub(super) mod collateral;
mod details;
pub(crate) mod duel;
mod garrison;
mod headings;
mod idle;
pub(super) mod interception;
pub(super) mod jumps;
pub(super) mod matrix;
pub(super) mod modifiers;
mod notes;
mod opening;
pub(crate) mod outcomes;
pub(super) mod promotions;
pub(super) mod ratio;
pub(crate) mod siege;
pub(crate) mod stack;
pub(super) mod units;

use std::slice;

pub(crate) use self::abilities::{describe_abilities, describe_healing, describe_moves, describe_unit, target_name};
use self::headings::UnitHeadings;
pub(crate) use self::headings::{full_name, unit_heading};
use self::idle::check_idle_settings;
pub(crate) use self::notes::{no_fight, reservations};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::Cells;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::units::keys::FORTIFY;
use crate::engine::input::settings::civ4::units::{Combatant, MANY, ONE, Role, write_unit};
use crate::engine::input::settings::civ4::{MODEL, Setup, TILE, UnitReader, tile};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::InContext;
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::ruleset::{Constant, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Number, TooMuchWork, afford, cost};
use crate::engine::question::civ4::FightQuestion;
use crate::engine::table::{Table, Text};

pub(crate) const ATTACKER: Key<InContext> = Key::required("attacker", ONE, "The attacking unit");
pub(crate) const DEFENDER: Key<InContext> = Key::required("defender", ONE, "The defending unit");
pub(crate) const ATTACKERS: Key<InContext> = Key::required("attackers", MANY, "The attacking units");
pub(crate) const DEFENDERS: Key<InContext> = Key::required("defenders", MANY, "The defending units");

/// The checked keys of one Civ4 fight: the ruleset, the two units, and the defender's tile.
#[derive(Clone)]
pub(crate) struct CheckedFight {
    pub setup: Setup,
    pub attacker: Combatant,
    pub defender: Combatant,
}

impl CheckedFight {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = Setup::read(request)?;
        let units = UnitReader { request, ruleset: &setup.ruleset };
        let (attacker, defender) =
            (units.one(&ATTACKER, Role::Attacker), units.one(&DEFENDER, Role::Defender)).together()?;
        check_idle_settings(request, &setup, slice::from_ref(&attacker), slice::from_ref(&defender))?;
        Ok(Self { setup, attacker, defender })
    }

    pub fn question(&self) -> FightQuestion<'_> {
        fight_question(self.setup.combat(), &self.attacker.unit, &self.defender)
    }

    fn work(&self) -> FightWork {
        FightWork::among([&self.attacker.unit, &self.defender.unit], &self.setup.ruleset)
    }

    fn notes(&self, own: impl IntoIterator<Item = Option<Text>>) -> Vec<Text> {
        notes::notes(own, &self.setup, slice::from_ref(&self.attacker), slice::from_ref(&self.defender))
    }
}

/// Returns the question of an attack on a defender that stands on its own tile.
fn fight_question<'a>(combat: Combat<'a>, attacker: &'a Unit, defender: &'a Combatant) -> FightQuestion<'a> {
    FightQuestion { combat, attacker, defender: &defender.unit, tile: &defender.tile }
}

/// Writes the attacker of a fight as the calculator takes it, which has no field for an attacker that is fortified.
fn write_attacker(attacker: &Combatant, ruleset: &Ruleset) -> WrittenKeys {
    let (mut unit, mut keys) = (write_unit(attacker, ruleset), WrittenKeys::default());
    unit.remove(&FORTIFY);
    keys.set_mapping(&ATTACKER, unit);
    keys
}

/// Writes the defender of a fight, and its tile.
fn write_defender(defender: &Combatant, ruleset: &Ruleset) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    keys.set_mapping(&DEFENDER, write_unit(defender, ruleset));
    keys.set_mapping(&TILE, tile::write(&defender.tile, ruleset));
    keys
}

/// The checked attackers and defenders of a table that has a row for each attacker and a column for each defender.
struct Sides {
    setup: Setup,
    attackers: Vec<Combatant>,
    defenders: Vec<Combatant>,
}

impl Sides {
    fn read(request: &Request<'_>, [attacking, defending]: [Role; 2]) -> Checked<Self> {
        let setup = Setup::read(request)?;
        let units = UnitReader { request, ruleset: &setup.ruleset };
        let (attackers, defenders) =
            (units.many(&ATTACKERS, attacking), units.many(&DEFENDERS, defending)).together()?;
        check_idle_settings(request, &setup, &attackers, &defenders)?;
        Ok(Self { setup, attackers, defenders })
    }

    /// Reads them where all attackers have to be aircraft.
    fn of_air_war(request: &Request<'_>, defending: Role) -> Checked<Self> {
        let sides = Self::read(request, [Role::Any, defending])?;
        request.note_idle(&MODEL, "aircraft are always worked out as in the game");
        match sides.attackers.iter().find(|attacker| !attacker.unit.flies()) {
            Some(Combatant { key, place, .. }) => {
                place.fault(format!("`{key}` is no aircraft")).refuse("`{domain: air}` selects all that are")
            }
            None => Ok(sides),
        }
    }

    /// Returns a table with their headings. `own` notes come first.
    fn table(&self, cells: Cells, own: impl IntoIterator<Item = Option<Text>>) -> Table {
        let rows = UnitHeadings::of_attackers(&self.attackers, &self.setup.ruleset);
        let columns = UnitHeadings::of_defenders(&self.defenders, &self.setup.ruleset);
        let notes = [rows.shared, columns.shared].into_iter().chain(own).flatten().collect();
        Table { rows: rows.headings, columns: columns.headings, cells, notes, ..Table::default() }
    }

    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.defenders.len())
    }
}

/// Rough nanoseconds for a figure that takes no fight, or for setting a fight up.
const CELL_COST: f64 = 200.0;

/// Estimates the work of computing the longest Civ4 fight among some units. Only odd rulesets make one costly.
#[derive(Clone, Copy)]
struct FightWork {
    steps: f64,
    bits: f64,
}

impl FightWork {
    fn among<'a>(units: impl IntoIterator<Item = &'a Unit>, ruleset: &Ruleset) -> Self {
        let strikes = |unit: &Unit| unit.stat(Stat::FirstStrikes) + unit.stat(Stat::ChanceFirstStrikes);
        let strikes = units.into_iter().map(strikes).fold(0, i64::max) as f64;
        let hits = 100.0 / ruleset[Constant::CombatDamage] as f64 + 3.0;
        Self { steps: 3.0 * hits * hits + strikes * strikes * strikes / 4.0, bits: 10.0 * (2.0 * hits + strikes) }
    }

    fn afford<N: Number>(self, fights: usize) -> Result<(), TooMuchWork> {
        afford::<N>(fights as f64 * self.steps, self.bits)
    }

    fn cost(self, fights: usize, exact: bool) -> f64 {
        fights as f64 * (CELL_COST + cost(self.steps, self.bits, exact))
    }
}
