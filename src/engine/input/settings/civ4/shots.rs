//! A tile's `shots`: the bombardment of a city, by the units that fire it.

use super::units::{Combatant, Role, read_list};
use crate::engine::fault::{Checked, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::bombardment::bombard;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;

fn check_gunner(Combatant { unit, place, .. }: &Combatant) -> Checked<()> {
    if unit.can_bombard() {
        return Ok(());
    }
    place.fault(format!("`{}` cannot bombard", unit.kind.id)).refuse("name siege, ships or aircraft that can")
}

pub(super) fn fire(units: &Node, tile: &mut Tile, request: &Request<'_>, ruleset: &Ruleset) -> Checked<()> {
    if units.as_word().is_some_and(|word| word.parse::<u32>().is_ok()) {
        return units
            .fault("what a shot does depends on who fires it")
            .refuse("write it as in `{unit: catapult, count: 2}`, or on the command line as `2xcatapult`");
    }
    let gunners = read_list(units, Role::Gunner, request, ruleset, &|_| Ok(Tile::default()))?;
    all(gunners.iter().map(check_gunner))?;
    if tile.city_defence.is_some() {
        let fault = units.fault("what a shot does depends on the city's culture and buildings");
        return fault.refuse("give `culture` and `buildings` in place of `city_defence`");
    }
    gunners.iter().for_each(|gunner| bombard(&gunner.unit, tile, ruleset));
    let volleys = gunners.chunk_by(|a, b| a.unit.kind.id == b.unit.kind.id);
    tile.shots = volleys.map(|volley| (volley[0].unit.kind.names.clone(), volley.len())).collect();
    tile.defence_after_shots = tile.shown_defence(ruleset);
    Ok(())
}
