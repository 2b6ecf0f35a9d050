//! What one attacker can do to the defenders of a stack, computed once before the assault.

use super::ranking::{DefenderGroup, HP_LEVELS};
use crate::engine::math::civ4::abilities::{Bonus, Stat};
use crate::engine::math::civ4::collateral::{CappedDamage, collateral};
use crate::engine::math::civ4::moves;
use crate::engine::math::civ4::rounds::Ending;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;

/// What one attacker does to each [`DefenderGroup`], and whom it meets first. It is computed once, and equal attackers
/// share it.
pub(super) struct AttackerProfile<'a> {
    pub unit: &'a Unit,
    /// The defenders' ranks against it, by group and hit points. The highest defends, and 0 is dead.
    pub ranks: Vec<[u64; HP_LEVELS]>,
    pub collateral: Vec<CappedDamage>,
    /// For each group, the percentage of a hit that flanking deals.
    pub flanking: Vec<i64>,
    pub most_victims: usize,
    /// How often it attacks while it lives.
    pub attacks: usize,
}

impl<'a> AttackerProfile<'a> {
    /// Makes the profile of `unit`. `index` is its position among the attackers that the groups were ranked against.
    pub fn new(unit: &'a Unit, index: usize, groups: &[DefenderGroup<'_>], tile: &Tile, ruleset: &Ruleset) -> Self {
        let flanking = |group: &DefenderGroup<'_>| match tile.acts_as_city() || unit.flies() {
            true => 0,
            false => unit.abilities.bonus(Bonus::Flanking, &group.unit.data().unit_class).max(0),
        };
        Self {
            unit,
            ranks: groups.iter().enumerate().map(|(number, group)| group.ranks(index, number)).collect(),
            collateral: groups.iter().map(|group| collateral(unit, group.unit, tile, ruleset)).collect(),
            flanking: groups.iter().map(flanking).collect(),
            most_victims: unit.stat(Stat::CollateralMaxUnits).max(0) as usize,
            attacks: moves::attacks(unit, tile, ruleset),
        }
    }

    pub fn flanks(&self) -> bool {
        self.most_victims > 0 && self.flanking.iter().any(|percent| *percent > 0)
    }

    pub fn flanks_after(&self, ending: Ending) -> bool {
        matches!(ending, Ending::Win | Ending::Withdraw) && self.flanks()
    }

    pub fn deals_collateral(&self) -> bool {
        self.collateral.iter().any(|collateral| collateral.damage > 0)
    }
}
