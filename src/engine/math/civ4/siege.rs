//! Collateral damage and bombardment.

use super::abilities::{Flag, Special, Stat};
use super::fight::scale;
use super::ruleset::{Constant, Ruleset};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};

/// Damage that cannot bring its victim below a `floor` of hit points, as from collateral damage, flanking or an air
/// strike.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct CappedDamage {
    pub damage: i64,
    pub floor: i64,
}

impl CappedDamage {
    /// Returns the hit points that a victim with `hp` has afterwards.
    pub fn on(self, hp: i64) -> i64 {
        hp.min((hp - self.damage).max(self.floor))
    }
}

/// Returns what `attacker` does to a bystander that is picked. Only base strengths count, in whole numbers.
pub(crate) fn collateral(attacker: &Unit, victim: &Unit, tile: &Tile, ruleset: &Ruleset) -> CappedDamage {
    let power = attacker.data().strength_in_attack() / 100 * attacker.stat(Stat::Collateral) / 100;
    let immune = victim.abilities.names(Special::CollateralImmuneTo, &attacker.data().combat_class);
    if power <= 0 || immune || attacker.stat(Stat::CollateralMaxUnits) <= 0 {
        return CappedDamage::default();
    }
    let strength = victim.data().strength_in_defence() / 100;
    let limit = attacker.stat(Stat::CollateralLimit).clamp(0, FULL_HEALTH);
    let percent =
        (100 + attacker.stat(Stat::CollateralExtra)).max(0) * (100 - victim.stat(Stat::CollateralProtection)).max(0);
    let hundredths = scale(ruleset[Constant::CollateralCombatDamage], power, strength) * percent / 100;
    let exposure = if attacker.flies() { tile.air_exposure() } else { 100 };
    CappedDamage {
        damage: hundredths * exposure / 100 / 100,
        floor: FULL_HEALTH - limit.min(scale(limit, power, strength)),
    }
}

/// Returns what one bombardment or bombing adds to the damage of a city that has some defence.
fn damage_per_shot(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> i64 {
    let bombard_defence = match attacker.has(Flag::IgnoreBuildingDefence) {
        true => 0,
        false => tile.buildings_give(|building| building.bombard_defence),
    };
    let rate = match attacker.flies() {
        true => attacker.stat(Stat::BombRate) * attacker.hp / FULL_HEALTH,
        false => attacker.stat(Stat::BombardRate) * (100 - bombard_defence).max(0) / 100,
    };
    (ruleset[Constant::MaxCityDefenceDamage] * rate / tile.intact_defence(true)).max(0)
}

/// Returns the damage that a city can still take before nothing is left to shoot at.
fn damage_left(tile: &Tile, ruleset: &Ruleset) -> i64 {
    let (most, defence) = (ruleset[Constant::MaxCityDefenceDamage], tile.intact_defence(true));
    if defence <= 0 || tile.revolt {
        return 0;
    }
    // The defence is rounded down, so it is gone before the damage is complete.
    let enough = most - (most - 1) / defence;
    (enough - tile.bombarded).max(0)
}

/// Adds one shot of `attacker` to the damage of the city on `tile`.
pub(crate) fn bombard(attacker: &Unit, tile: &mut Tile, ruleset: &Ruleset) {
    if damage_left(tile, ruleset) > 0 {
        tile.bombarded =
            (tile.bombarded + damage_per_shot(attacker, tile, ruleset)).min(ruleset[Constant::MaxCityDefenceDamage]);
    }
}

/// Returns the shots, all in one turn, until the city has no defence left, or `None` if this unit never gets there.
pub(crate) fn shots(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> Option<i64> {
    let left = damage_left(tile, ruleset);
    if left == 0 {
        return Some(0);
    }
    let damage_per_shot = damage_per_shot(attacker, tile, ruleset);
    (damage_per_shot > 0).then(|| (left + damage_per_shot - 1) / damage_per_shot)
}
