//! Collateral damage.

use super::abilities::{Special, Stat};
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
