//! Notes on settings that do nothing, or something else than it seems, once both sides are known.

use crate::civ4::fight::Model;
use crate::civ4::ruleset::Domain;
use crate::scenario::Request;
use crate::scenario::civ4::Setup;
use crate::scenario::units::Entrant;

pub(super) fn note_idle_settings(request: &Request<'_>, setup: &Setup, attackers: &[Entrant], defenders: &[Entrant]) {
    let note = |entrant: &Entrant, cause: &str, help: &str| request.remarks.note(entrant.node.fault(cause).help(help));
    for (side, opponents) in [(attackers, defenders), (defenders, attackers)] {
        let meets_barbarians = opponents.iter().any(|opponent| opponent.unit.barbarian);
        for entrant in side.iter().filter(|entrant| entrant.unit.free_wins > 0) {
            if entrant.unit.barbarian {
                note(entrant, "barbarians have no free wins", "give the free win to their opponent");
            } else if !meets_barbarians {
                note(entrant, "a free win only counts against barbarians", "give the opponent `barbarian: true`");
            } else if setup.model == Model::Formula {
                note(entrant, "the formula model knows no free wins", "use `model: game`");
            }
        }
    }

    let is_ship = |entrant: &&Entrant| entrant.unit.data().domain == Domain::Sea;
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
