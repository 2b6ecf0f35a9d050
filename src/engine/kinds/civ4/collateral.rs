//! `collateral`: what siege does to those who do not defend.

use super::headings::UnitHeadings;
use super::notes::{data_note, forbidden_note};
use super::{ATTACKERS, CELL_COST, DEFENDERS, Sides};
use crate::engine::fault::Checked;
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::civ4::units::{Combatant, Role};
use crate::engine::input::settings::civ4::{MODEL, RULESET, TILE};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::abilities::{Bonus, Stat};
use crate::engine::math::civ4::collateral::collateral;
use crate::engine::math::civ4::fight::{Forbidden, forbidden};
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::table::{Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "collateral",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "How much collateral damage does a unit do?",
    about: "The hit points that an attack takes from another unit on the defender's tile",
    keys: &[&ATTACKERS, &DEFENDERS, &TILE, &MODEL, &RULESET],
    check,
};

/// The checked keys of a `collateral` table: the attackers, and the bystanders that they damage.
struct CheckedCollateral {
    sides: Sides,
    has_flanking: bool,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let sides = Sides::read(request, [Role::Any, Role::Defender])?;
    request.note_whole_numbers();
    request.note_idle(&MODEL, "collateral damage is always worked out as in the game");
    let flanks = |attacker: &&Combatant| {
        let abilities = &attacker.unit.abilities;
        sides.defenders.iter().any(|victim| abilities.bonus(Bonus::Flanking, &victim.unit.data().unit_class) > 0)
    };
    let flanker = sides.attackers.iter().find(flanks);
    if let Some(flanker) = flanker {
        let note = flanker.place.fault(format!("`{}` flanks these units, which this table does not show", flanker.key));
        request.remarks.note(note.help("flanking depends on the fight, so a `stack` shows it"));
    }
    Ok(Box::new(CheckedCollateral { has_flanking: flanker.is_some(), sides }))
}

/// A bystander past the siege limit is simply not hurt: some other unit defends.
fn refused(attacker: &Combatant, victim: &Combatant) -> Option<Forbidden> {
    forbidden(&attacker.unit, &victim.unit, &victim.tile).filter(|reason| *reason != Forbidden::AtLimit)
}

impl TableBuilder for CheckedCollateral {
    fn size(&self) -> (usize, usize) {
        self.sides.size()
    }

    fn cost(&self, _: bool) -> f64 {
        (self.sides.attackers.len() * self.sides.defenders.len()) as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Sides { setup, attackers, defenders: victims } = &self.sides;
        let damage = |row: usize, column: usize| {
            let (attacker, victim) = (&attackers[row], &victims[column]);
            let left = || collateral(&attacker.unit, &victim.unit, &victim.tile, &setup.ruleset).on(victim.unit.hp);
            refused(attacker, victim).is_none().then(|| Figure::fixed(victim.unit.hp - left(), 0))
        };
        let mut rows = UnitHeadings::of_attackers(attackers, &setup.ruleset);
        let columns = UnitHeadings::of_defenders(victims, &setup.ruleset);
        for (row, Combatant { unit, .. }) in rows.headings.iter_mut().zip(attackers) {
            if unit.stat(Stat::Collateral) > 0 {
                let floor = FULL_HEALTH - unit.stat(Stat::CollateralLimit).clamp(0, FULL_HEALTH);
                let most = unit.stat(Stat::CollateralMaxUnits);
                let reach = if most == 1 { "collateral.reach_one" } else { "collateral.reach" };
                let reach = phrase(reach, [most, floor].map(Text::number));
                row.aside = Some(Text::joined(row.aside.take().into_iter().chain([reach]), ", "));
            }
        }
        let reasons =
            attackers.iter().flat_map(|attacker| victims.iter().filter_map(|victim| refused(attacker, victim)));
        let notes = [
            Some(word("note.collateral")),
            self.has_flanking.then(|| word("note.flanking")),
            rows.shared,
            columns.shared,
            forbidden_note(reasons),
            Some(data_note(setup)),
        ];
        Ok(Table {
            title: word("title.collateral"),
            measure: word("measure.hp_lost"),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.victim"),
            rows: rows.headings,
            columns: columns.headings,
            cells: known(attackers.len(), victims.len(), options.style, damage),
            notes: notes.into_iter().flatten().collect(),
            ..Table::default()
        })
    }
}
