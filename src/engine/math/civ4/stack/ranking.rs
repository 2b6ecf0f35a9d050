//! Ranks the defenders as the game does when it picks one to fight, once for every attacker, defender and wound.

use std::cmp::Reverse;
use std::ops::Range;

use memchr::memchr;

use crate::engine::math::civ4::abilities::{Flag, Special, Stat};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};

/// The number of different hit points that a unit can have, 0 included.
pub(super) const HP_LEVELS: usize = FULL_HEALTH as usize + 1;

/// Up to so many equal defenders, looking at each is quicker than a call of `memchr`.
const SMALL_GROUP: usize = 12;

/// Returns the game's keys for choosing a defender as one number, as far as they depend on the attacker and on wounds.
/// The highest defends.
pub(super) fn priority(combat: &Combat<'_>, attacker: &Unit, defender: &Unit, tile: &Tile) -> u64 {
    let (a, d) = (attacker.data(), defender.data());
    let is_targeted = attacker.abilities.names(Special::TargetsUnitClass, &d.unit_class)
        || attacker.abilities.names(Special::TargetsCombatClass, &d.combat_class);
    let defends_first = defender.abilities.names(Special::DefendsFirstVsUnitClass, &a.unit_class)
        || defender.abilities.names(Special::DefendsFirstVsCombatClass, &a.combat_class);
    let target = (is_targeted && !tile.acts_as_city()) || defends_first;
    let per_strike = 2 * combat.ruleset[Constant::CombatDamage] / 5;
    let strikes = |unit: &Unit| {
        100 + per_strike * (2 * unit.stat(Stat::FirstStrikes).max(0) + unit.stat(Stat::ChanceFirstStrikes).max(0))
    };
    let mut score = combat.defender(attacker, defender, tile).strength.to_integer();
    if defender.has(Flag::WorldUnit) {
        score /= 2;
    }
    if !attacker.has(Flag::FirstStrikeImmune) {
        score = score * strikes(defender) / 100;
    }
    if defender.has(Flag::FirstStrikeImmune) {
        score = score * strikes(attacker) / 100;
    }
    let is_open = defender.hp > attacker.limit_hp();
    // An aircraft chooses only among the units that are open to it.
    let comes_first = target && (is_open || !attacker.flies());
    u64::from(comes_first) << 52 | u64::from(is_open) << 51 | score as u64
}

/// Returns the defenders' positions, sorted by the game's remaining keys. Those are fixed for a unit, and end with its
/// place in the list.
pub(super) fn by_fixed_priority(combat: &Combat<'_>, defenders: &[Unit]) -> Vec<usize> {
    let fixed_priority = |unit: &Unit| {
        let position = combat.ruleset.units.position(&unit.kind.id);
        (!unit.has(Flag::Leader), unit.data().strength_in_defence(), position, unit.level, unit.xp)
    };
    let mut positions: Vec<usize> = (0..defenders.len()).collect();
    positions.sort_by_key(|&defender| Reverse(fixed_priority(&defenders[defender])));
    positions
}

/// Equal defenders in neighbouring slots. It does not matter which of them has which wounds, so states that differ only
/// in that count as one.
pub(super) struct DefenderGroup<'a> {
    pub unit: &'a Unit,
    /// Their places in a garrison's list of hit points.
    pub slots: Range<usize>,
    /// The [`priority`] of these defenders, by attacker and then by hit points from 1.
    priority: Vec<Vec<u64>>,
}

impl<'a> DefenderGroup<'a> {
    pub fn new(combat: &Combat<'_>, attackers: &[&Unit], unit: &'a Unit, tile: &Tile, slot: usize) -> Self {
        let by_hp = |attacker: &&Unit| {
            let tile = if attacker.flies() { &tile.for_distant_aircraft() } else { tile };
            (1..=FULL_HEALTH).map(|hp| priority(combat, attacker, &unit.at(hp), tile)).collect()
        };
        Self { unit, slots: slot..slot + 1, priority: attackers.iter().map(by_hp).collect() }
    }

    /// Returns whether `unit` may join this group. If two different wounds can tie, the place in the list decides, and
    /// even equal units must be kept apart.
    pub fn takes(&self, unit: &Unit) -> bool {
        self.unit == unit && self.priority.iter().all(|by_hp| by_hp.is_sorted_by(|a, b| a < b))
    }

    /// Returns the first of its slots with the most hit points, which is the one that would defend, and those hit
    /// points.
    #[inline]
    pub fn healthiest(&self, garrison: &[u8]) -> (usize, u8) {
        let members = &garrison[self.slots.clone()];
        if members.len() <= SMALL_GROUP {
            // The hit points and the place are compared as one number, since a branch on wounds cannot be predicted.
            let ranks = members.iter().zip((0..=u8::MAX).rev()).map(|(&hp, place)| u16::from_be_bytes([hp, place]));
            let [most, place] = ranks.max().unwrap_or(0).to_be_bytes();
            return (self.slots.start + usize::from(u8::MAX - place), most);
        }
        let most = members.iter().copied().max().unwrap_or(0);
        (self.slots.start + memchr(most, members).unwrap_or(0), most)
    }

    /// Returns the group's rank against one attacker, by hit points. The highest defends, and 0 is dead. Of two groups
    /// that tie, the one with the lower `number` does.
    pub fn ranks(&self, attacker: usize, number: usize) -> [u64; HP_LEVELS] {
        let tie_break = u64::from(u8::MAX) - number as u64;
        std::array::from_fn(|hp| if hp == 0 { 0 } else { self.priority[attacker][hp - 1] << 8 | tie_break })
    }
}
