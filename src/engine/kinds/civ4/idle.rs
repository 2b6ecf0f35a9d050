//! Checks of the settings whose effect depends on both sides of a fight.

use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::Setup;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::math::civ4::fight::Model;
use crate::engine::math::civ4::ruleset::Domain;

fn check_free_wins(side: &[Combatant], opponents: &[Combatant], setup: &Setup, remarks: &Remarks) -> Checked<()> {
    let with_free_wins = |side: &'_ [Combatant]| side.iter().any(|combatant| combatant.unit.free_wins > 0);
    let holders = || side.iter().filter(|combatant| combatant.unit.free_wins > 0);
    let Some(first) = holders().next() else { return Ok(()) };
    let Some(player) = holders().find(|combatant| !combatant.unit.barbarian) else {
        if !with_free_wins(opponents) && opponents.iter().any(|opponent| !opponent.unit.barbarian) {
            let fault = first
                .place
                .fault("barbarians have no free wins, so this may be meant for their opponent")
                .worded("fault.barbarian_free_win", &[]);
            return fault.refuse("move `free_win: true` to the opponent, or remove it");
        }
        return Ok(());
    };
    if !opponents.iter().any(|opponent| opponent.unit.barbarian) {
        let note = player.place.fault("a free win only counts against barbarians").worded("fault.idle_free_win", &[]);
        remarks.note(note.help("give the opponent `barbarian: true`"));
    } else if setup.model == Model::Formula {
        let fault = player.place.fault("this unit has a free win, but the formula model knows none");
        return fault
            .worded("fault.free_win_in_formulas", &[])
            .refuse("write `model: game` for the odds with it, or remove it for the formulas' odds");
    }
    Ok(())
}

/// Refuses what contradicts itself, and notes what changes no figure.
pub(super) fn check_idle_settings(
    request: &Request<'_>,
    setup: &Setup,
    attackers: &[Combatant],
    defenders: &[Combatant],
) -> Checked<()> {
    check_free_wins(attackers, defenders, setup, request.remarks)?;
    check_free_wins(defenders, attackers, setup, request.remarks)?;
    if !defenders.iter().all(|defender| defender.unit.data().domain == Domain::Sea) {
        return Ok(());
    }
    for ship in defenders {
        if ship.tile.river || ship.tile.amphibious {
            let note = ship.place.fault("`river` and `amphibious` have no effect between ships");
            request.remarks.note(note.worded("fault.crossing_at_sea", &[]).help("remove them from the tile"));
        }
        if ship.unit.fortify > 0 {
            let note = ship.place.fault("ships get nothing for standing still");
            request.remarks.note(note.worded("fault.fortified_ship", &[]).help("remove `fortify`"));
        }
    }
    Ok(())
}
