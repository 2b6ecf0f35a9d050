//! Notes on settings that do nothing, or something else than it seems, once both sides are known.

use crate::engine::civ4::fight::Model;
use crate::engine::civ4::ruleset::Domain;
use crate::engine::settings::Request;
use crate::engine::settings::civ4::Setup;
use crate::engine::settings::civ4::units::Combatant;

pub(super) fn note_idle_settings(
    request: &Request<'_>,
    setup: &Setup,
    attackers: &[Combatant],
    defenders: &[Combatant],
) {
    let note =
        |combatant: &Combatant, cause: &str, help: &str| request.remarks.note(combatant.place.fault(cause).help(help));
    for (side, opponents) in [(attackers, defenders), (defenders, attackers)] {
        let meets_barbarians = opponents.iter().any(|opponent| opponent.unit.barbarian);
        for combatant in side.iter().filter(|combatant| combatant.unit.free_wins > 0) {
            if combatant.unit.barbarian {
                note(combatant, "barbarians have no free wins", "give the free win to their opponent");
            } else if !meets_barbarians {
                note(combatant, "a free win only counts against barbarians", "give the opponent `barbarian: true`");
            } else if setup.model == Model::Formula {
                note(combatant, "the formula model knows no free wins", "use `model: game`");
            }
        }
    }

    let is_ship = |combatant: &&Combatant| combatant.unit.data().domain == Domain::Sea;
    let only_ships = defenders.iter().all(|defender| is_ship(&defender));
    for ship in defenders.iter().filter(is_ship) {
        if ship.tile.feature.as_ref().is_some_and(|feature| feature.data.defence != 0) {
            let help = "it counts all the same; `feature: none` takes it away";
            note(ship, "a ship defends on a tile with a feature of the land", help);
        }
        if only_ships && (ship.tile.river || ship.tile.amphibious) {
            note(ship, "`river` and `amphibious` have no effect between ships", "remove them from the tile");
        }
        if only_ships && ship.unit.fortify > 0 {
            note(ship, "ships get nothing for standing still", "remove `fortify`");
        }
    }
}
