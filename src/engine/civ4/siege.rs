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
pub(crate) fn collateral(attacker: &Unit, victim: &Unit, ruleset: &Ruleset) -> Splash {
    let power = attacker.data().strength / 100 * attacker.stat(Stat::Collateral) / 100;
    let immune = victim.abilities.names(Special::CollateralImmuneTo, &attacker.data().combat_class);
    if power <= 0 || immune || attacker.stat(Stat::CollateralMaxUnits) <= 0 {
        return Splash::default();
    }
    let strength = victim.data().strength_in_defence() / 100;
    let limit = attacker.stat(Stat::CollateralLimit).clamp(0, FULL_HEALTH);
    let percent =
        (100 + attacker.stat(Stat::CollateralExtra)).max(0) * (100 - victim.stat(Stat::CollateralProtection)).max(0);
    Splash {
        damage: scale(ruleset[Constant::CollateralCombatDamage], power, strength) * percent / 10_000,
        floor: FULL_HEALTH - limit.min(scale(limit, power, strength)),
    }
}

/// The shots, all in one turn, until the city has no defence left. `None` if this unit never gets there.
pub(crate) fn shots(attacker: &Unit, tile: &Tile, ruleset: &Ruleset) -> Option<i64> {
    let most = ruleset[Constant::MaxCityDefenceDamage];
    let defence = tile.intact_defence(true);
    if defence <= 0 || tile.revolt {
        return Some(0);
    }
    // The defence is rounded down, so it is gone before the damage is complete.
    let enough = most - (most - 1) / defence;
    let left = enough - tile.bombarded;
    if left <= 0 {
        return Some(0);
    }
    let shield = if attacker.has(Flag::IgnoreBuildingDefence) {
        0
    } else {
        tile.buildings_give(|building| building.bombard_defence)
    };
    let shot = most * (attacker.stat(Stat::BombardRate) * (100 - shield).max(0) / 100) / defence;
    (shot > 0).then(|| (left + shot - 1) / shot)
}
