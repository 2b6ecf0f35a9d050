//! What the tables about whole stacks share.

use super::idle::check_idle_settings;
use super::{ATTACKERS, DEFENDERS};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::units::{Combatant, Role, write_counted};
use crate::engine::input::settings::civ4::{Setup, TILE, UnitReader, tile};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::limits::{STACK_STATES, TRIALS};
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::fight::{Forbidden, Model, forbidden};
use crate::engine::math::civ4::moves;
use crate::engine::math::civ4::stack::Inexact;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::question::civ4::StackQuestion;
use crate::engine::table::{SAMPLING_TOPIC, Text, phrase, word};

/// Reads the attackers and the defenders of a stack.
pub(super) fn read_sides(request: &Request<'_>, setup: &Setup) -> Checked<[Vec<Combatant>; 2]> {
    let reader = UnitReader { request, ruleset: &setup.ruleset };
    let attackers = reader.many(&ATTACKERS, Role::StackAttacker);
    on_the_tile(request, setup, attackers, reader.many(&DEFENDERS, Role::StackDefender))
}

pub(super) fn stack_question<'a>(
    setup: &'a Setup,
    attackers: &[Combatant],
    defenders: &'a [Combatant],
) -> StackQuestion<'a> {
    let tile = &defenders[0].tile;
    StackQuestion { combat: setup.combat(), attackers: units(attackers), defenders: units(defenders), tile }
}

/// Puts the `defenders` on the table's tile, and checks that the `attackers` can get at them.
pub(super) fn on_the_tile(
    request: &Request<'_>,
    setup: &Setup,
    attackers: Checked<Vec<Combatant>>,
    defenders: Checked<Vec<Combatant>>,
) -> Checked<[Vec<Combatant>; 2]> {
    let tile = UnitReader { request, ruleset: &setup.ruleset }.tile(Tile::default(), None);
    let (attackers, mut defenders, tile) = (attackers, defenders, tile).together()?;
    defenders.iter_mut().for_each(|defender| defender.tile = tile.for_domain(defender.unit.data().domain));
    belong(&attackers, &defenders)?;
    check_idle_settings(request, setup, &attackers, &defenders)?;
    Ok([attackers, defenders])
}

/// Writes the keys with which the calculator for stacks starts.
pub(super) fn write_stack(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> WrittenKeys {
    let mut keys = setup.write();
    keys.set_mappings(&DEFENDERS, write_counted(defenders, &setup.ruleset));
    keys.set_mapping(&TILE, tile::write(&defenders[0].tile, &setup.ruleset));
    keys.set_mappings(&ATTACKERS, write_counted(attackers, &setup.ruleset));
    keys
}

pub(super) fn have_costs(units: &[Combatant]) -> Checked<()> {
    let Some(Combatant { key, place, .. }) = units.iter().find(|own| own.unit.data().cost.is_none()) else {
        return Ok(());
    };
    place
        .fault(format!("`{key}` has no `cost`"))
        .worded("fault.no_cost", &[])
        .refuse("use a unit that can be built, or give it a `cost` in a ruleset")
}

/// As in `2 × Archer, 1 × Axeman`.
pub(super) fn counted_names(units: &[Combatant]) -> Option<Text> {
    let batch =
        |alike: &[Combatant]| phrase("times", [Text::number(alike.len()), super::headings::full_name(&alike[0])]);
    Text::listed(units.chunk_by(|a, b| a.unit == b.unit).map(batch).collect())
}

/// How often the attackers with Blitz attack this tile, and in which order further attacks come. A unit with
/// `attacks` of its own has that beside its name.
pub(super) fn blitz_note(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> Option<Text> {
    let attacks = |attacker: &Combatant| moves::attacks(&attacker.unit, &defenders[0].tile, &setup.ruleset);
    let mut counts: Vec<Text> = Vec::new();
    for attacker in attackers.iter().filter(|own| own.unit.has(Flag::Blitz) && own.unit.attacks.is_none()) {
        let count = phrase("note.blitz_of", [attacker.label.clone(), Text::number(attacks(attacker))]);
        if !counts.contains(&count) {
            counts.push(count);
        }
    }
    let counts = Text::listed(counts).map(|counts| phrase("note.blitz", [counts]));
    let order = attackers.iter().any(|attacker| attacks(attacker) > 1).then(|| word("note.blitz_order"));
    let sentences: Vec<Text> = counts.into_iter().chain(order).collect();
    (!sentences.is_empty()).then(|| Text::joined(sentences, " "))
}

pub(super) fn aircraft_note(attackers: &[Combatant]) -> Option<Text> {
    attackers.iter().any(|attacker| attacker.unit.flies()).then(|| word("note.stack_aircraft"))
}

pub(super) fn sampling_note(reason: Inexact) -> Text {
    phrase(format!("note.sampled.{}", <&str>::from(reason)), [Text::number(TRIALS), Text::number(STACK_STATES)])
        .about(SAMPLING_TOPIC)
}

/// Free wins are the player's, so they hold for a whole side, whichever of its units names them.
pub(super) fn free_wins_note(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> Option<Text> {
    let sides = [(attackers, defenders), (defenders, attackers)];
    let against_barbarians = sides.into_iter().filter(|(_, others)| others.iter().any(|other| other.unit.barbarian));
    let left = against_barbarians.flat_map(|(side, _)| side).map(|combatant| combatant.unit.free_wins).max()?;
    (left > 0 && setup.model == Model::Game).then(|| phrase("note.free_wins", [Text::number(left)]))
}

/// Refuses units that could never be part of this battle.
pub(super) fn belong(attackers: &[Combatant], defenders: &[Combatant]) -> Checked<()> {
    let belongs =
        |Combatant { unit, place, .. }: &Combatant| match forbidden(unit, &defenders[0].unit, &defenders[0].tile) {
            Some(Forbidden::Domains) => place
                .fault("ships and land units never fight each other")
                .worded("calculator.one_domain", &[])
                .refuse("keep a stack battle to one of the two"),
            Some(Forbidden::WrongTile) => {
                let help = "land units fight on land, and ships on water outside cities";
                place.fault("this unit cannot fight on this tile").worded("fault.wrong_tile", &[]).refuse(help)
            }
            _ => Ok(()),
        };
    all(attackers.iter().chain(defenders).map(belongs)).map(drop)
}

pub(super) fn units(combatants: &[Combatant]) -> Vec<Unit> {
    combatants.iter().map(|combatant| combatant.unit.clone()).collect()
}
