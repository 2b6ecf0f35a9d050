//! The hit points that a unit gets back in one turn, without the help of a medic.

use super::abilities::Stat;
use super::ruleset::{Constant, Ruleset};
use super::tile::Tile;
use super::unit::Unit;

/// Returns the rate of a unit that defends `tile`. Land that is not friendly to it counts as neutral.
pub(super) fn of_defender(unit: &Unit, tile: &Tile, ruleset: &Ruleset) -> i64 {
    let (of_land, of_promotions) = match tile.foreign_land {
        true => (Constant::NeutralHealRate, Stat::NeutralHeal),
        false => (Constant::FriendlyHealRate, Stat::FriendlyHeal),
    };
    let of_place = if tile.acts_as_city() { Constant::CityHealRate } else { of_land };
    let of_buildings = if tile.revolt { 0 } else { tile.buildings_give(|building| building.heal_rate) };
    ruleset[of_place] + of_buildings + unit.stat(of_promotions)
}

/// Returns the rate of a besieger, which stands in enemy land. An aircraft stays in a city of its own.
pub(super) fn of_besieger(unit: &Unit, ruleset: &Ruleset) -> i64 {
    match unit.flies() {
        true => ruleset[Constant::CityHealRate] + unit.stat(Stat::FriendlyHeal),
        false => ruleset[Constant::EnemyHealRate] + unit.stat(Stat::EnemyHeal),
    }
}
