//! Collateral damage and bombardment.

use super::abilities::{Flag, Special, Stat};
use super::fight::scale;
use super::ruleset::{Constant, Ruleset};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};

/// Damage that stops at a floor.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Splash {
    pub damage: i64,
    pub floor: i64,
}

impl Splash {
    /// The victim's hit points afterwards.
    pub fn on(self, hp: i64) -> i64 {
        hp.min((hp - self.damage).max(self.floor))
    }
}

/// What `attacker` does to a bystander that is picked. Only base strengths count, in whole numbers.
pub(crate) fn collateral(attacker: &Unit, victim: &Unit, tile: &Tile, ruleset: &Ruleset) -> Splash {
    let power = attacker.data().strength_in_attack() / 100 * attacker.stat(Stat::Collateral) / 100;
    let immune = victim.abilities.names(Special::CollateralImmuneTo, &attacker.data().combat_class);
    if power <= 0 || immune || attacker.stat(Stat::CollateralMaxUnits) <= 0 {
        return Splash::default();
    }
    let strength = victim.data().strength_in_defence() / 100;
    let limit = attacker.stat(Stat::CollateralLimit).clamp(0, FULL_HEALTH);
    let percent =
        (100 + attacker.stat(Stat::CollateralExtra)).max(0) * (100 - victim.stat(Stat::CollateralProtection)).max(0);
    let hundredths = scale(ruleset[Constant::CollateralCombatDamage], power, strength) * percent / 100;
    let exposure = if attacker.flies() { tile.air_exposure() } else { 100 };
    Splash { damage: hundredths * exposure / 100 / 100, floor: FULL_HEALTH - limit.min(scale(limit, power, strength)) }
}

/// What one bombardment or bombing adds to the damage of a city that has some defence.
fn shot(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> i64 {
    let shield = match attacker.has(Flag::IgnoreBuildingDefence) {
        true => 0,
        false => tile.buildings_give(|building| building.bombard_defence),
    };
    let rate = match attacker.flies() {
        true => attacker.stat(Stat::BombRate) * attacker.hp / FULL_HEALTH,
        false => attacker.stat(Stat::BombardRate) * (100 - shield).max(0) / 100,
    };
    (ruleset[Constant::MaxCityDefenceDamage] * rate / tile.intact_defence(true)).max(0)
}

/// The damage that a city can still take before nothing is left to shoot at.
fn damage_left(tile: &Tile, ruleset: &Ruleset) -> i64 {
    let (most, defence) = (ruleset[Constant::MaxCityDefenceDamage], tile.intact_defence(true));
    if defence <= 0 || tile.revolt {
        return 0;
    }
    // The defence is rounded down, so it is gone before the damage is complete.
    let enough = most - (most - 1) / defence;
    (enough - tile.bombarded).max(0)
}

pub(crate) fn bombard(attacker: &Unit, tile: &mut Tile, ruleset: &Ruleset) {
    if damage_left(tile, ruleset) > 0 {
        tile.bombarded = (tile.bombarded + shot(attacker, tile, ruleset)).min(ruleset[Constant::MaxCityDefenceDamage]);
    }
}

/// The shots, all in one turn, until the city has no defence left. `None` if this unit never gets there.
pub(crate) fn shots(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> Option<i64> {
    let left = damage_left(tile, ruleset);
    if left == 0 {
        return Some(0);
    }
    let shot = shot(attacker, tile, ruleset);
    (shot > 0).then(|| (left + shot - 1) / shot)
}
