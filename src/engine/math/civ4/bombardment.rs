//! What shots do to a city's defence.

use super::abilities::{Flag, Stat};
use super::ruleset::{Constant, Ruleset};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};

/// Returns what one bombardment or bombing by a unit with so many `hp` adds to the damage of a city that has some
/// defence.
fn damage_per_shot(attacker: &Unit, hp: i64, tile: &Tile, ruleset: &Ruleset) -> i64 {
    let bombard_defence = match attacker.has(Flag::IgnoreBuildingDefence) {
        true => 0,
        false => tile.buildings_give(|building| building.bombard_defence),
    };
    let rate = match attacker.flies() {
        true => attacker.stat(Stat::BombRate) * hp / FULL_HEALTH,
        false => attacker.stat(Stat::BombardRate) * (100 - bombard_defence).max(0) / 100,
    };
    (ruleset[Constant::MaxCityDefenceDamage] * rate / tile.intact_defence(true)).max(0)
}

/// Returns the damage that a city with so much `damage` can still take before nothing is left to shoot at.
fn damage_left(tile: &Tile, damage: i64, ruleset: &Ruleset) -> i64 {
    let (most, defence) = (ruleset[Constant::MaxCityDefenceDamage], tile.intact_defence(true));
    if defence <= 0 || tile.revolt {
        return 0;
    }
    // The defence is rounded down, so it is gone before the damage is complete.
    let enough = most - (most - 1) / defence;
    (enough - damage).max(0)
}

/// Returns what a city's `damage` becomes by one shot of a unit with so many `hp`, or `None` if nothing is left to
/// shoot at.
pub(crate) fn damage_after_shot(attacker: &Unit, hp: i64, tile: &Tile, damage: i64, ruleset: &Ruleset) -> Option<i64> {
    if damage_left(tile, damage, ruleset) == 0 {
        return None;
    }
    let total = damage + damage_per_shot(attacker, hp, tile, ruleset);
    Some(total.min(ruleset[Constant::MaxCityDefenceDamage]))
}

/// Adds one shot of `attacker` to the damage of the city on `tile`.
pub(crate) fn bombard(attacker: &Unit, tile: &mut Tile, ruleset: &Ruleset) {
    if let Some(damage) = damage_after_shot(attacker, attacker.hp, tile, tile.bombarded, ruleset) {
        tile.bombarded = damage;
    }
}

/// Returns the shots, all in one turn, until the city has no defence left, or `None` if this unit never gets there.
pub(crate) fn shots(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> Option<i64> {
    let left = damage_left(tile, tile.bombarded, ruleset);
    if left == 0 {
        return Some(0);
    }
    let damage_per_shot = damage_per_shot(attacker, attacker.hp, tile, ruleset);
    (damage_per_shot > 0).then(|| (left + damage_per_shot - 1) / damage_per_shot)
}

/// Returns whether a unit bombards in a siege of `tile`. A missile is kept for the attack, since bombing would use it
/// up, and a land unit cannot fire from a ship.
pub(crate) fn bombards_in_a_siege(unit: &Unit, tile: &Tile) -> bool {
    let is_missile = unit.flies() && unit.has(Flag::Suicide);
    let is_on_board = tile.amphibious && !unit.flies();
    unit.can_bombard() && !is_missile && !is_on_board
}
