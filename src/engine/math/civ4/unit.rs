//! One unit on the map.

use std::sync::Arc;

use super::abilities::{Abilities, Flag, Stat};
use super::ruleset::{Domain, LeaderTrait, Named, Ruleset, UnitType};

pub(crate) const FULL_HEALTH: i64 = 100;

/// One unit as it enters a fight: its type, promotions, wounds and owner.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Unit {
    pub kind: Arc<Named<UnitType>>,
    /// All its promotions, free ones included, as ascending positions in the ruleset.
    pub promotions: Vec<usize>,
    /// The sum of its type's abilities and its promotions'.
    pub abilities: Arc<Abilities>,
    /// The number of promotions that it earned, rather than got for free.
    pub level: usize,
    pub hp: i64,
    /// The turns for which it has stood still.
    pub fortify: i64,
    pub barbarian: bool,
    pub human: bool,
    /// The free wins that its owner has left against barbarians.
    pub free_wins: u8,
    pub xp: i64,
    /// How often it attacks in a stack, in place of what Blitz and the tile allow.
    pub attacks: Option<usize>,
    /// Whether it attacks the besiegers of the tile that it defends.
    pub makes_sorties: bool,
}

impl Unit {
    pub fn new(kind: Named<UnitType>, ruleset: &Ruleset) -> Self {
        let free: Vec<usize> =
            kind.data.free_promotions.iter().filter_map(|id| ruleset.promotions.position(id)).collect();
        let mut unit = Self {
            abilities: Arc::new(kind.data.abilities.clone()),
            barbarian: kind.data.abilities.has(Flag::Animal),
            kind: Arc::new(kind),
            promotions: Vec::new(),
            level: 0,
            hp: FULL_HEALTH,
            fortify: 0,
            human: true,
            free_wins: 0,
            xp: 0,
            attacks: None,
            makes_sorties: false,
        };
        for promotion in free {
            unit.give(promotion, ruleset);
        }
        unit
    }

    /// Returns a classless land unit of this strength, in hundredths.
    pub fn made_up(strength: i64, stats: &[(Stat, i64)], ruleset: &Ruleset) -> Self {
        let mut data = UnitType { strength, ..UnitType::default() };
        stats.iter().for_each(|&(stat, value)| data.abilities[stat] = value);
        Self::new(Named { data, ..Named::default() }, ruleset)
    }

    /// Adds a promotion for free, and tells whether it was new. None counts twice.
    pub fn give(&mut self, promotion: usize, ruleset: &Ruleset) -> bool {
        let Err(at) = self.promotions.binary_search(&promotion) else { return false };
        self.promotions.insert(at, promotion);
        Arc::make_mut(&mut self.abilities).add(&ruleset.promotions.all()[promotion].data.abilities);
        true
    }

    /// Adds what a leader's trait gives to units of its class.
    pub fn give_for(&mut self, leader: &LeaderTrait, ruleset: &Ruleset) {
        if leader.combat_classes.contains(&self.data().combat_class) {
            for promotion in leader.free_promotions.iter().filter_map(|id| ruleset.promotions.position(id)) {
                self.give(promotion, ruleset);
            }
        }
    }

    pub fn promote(&mut self, promotion: usize, ruleset: &Ruleset) {
        self.level += usize::from(self.give(promotion, ruleset));
    }

    pub fn holds(&self, promotion: usize) -> bool {
        self.promotions.contains(&promotion)
    }

    /// Returns a copy of the unit with so many hit points.
    pub fn at(&self, hp: i64) -> Self {
        Self { hp, ..self.clone() }
    }

    pub fn stat(&self, stat: Stat) -> i64 {
        self.abilities[stat]
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.abilities.has(flag)
    }

    pub fn data(&self) -> &UnitType {
        &self.kind.data
    }

    pub fn flies(&self) -> bool {
        self.data().domain == Domain::Air
    }

    /// Returns the unit's cost in hammers. A unit that cannot be built counts as free.
    pub fn worth(&self) -> u64 {
        self.data().cost.unwrap_or(0) as u64
    }

    pub fn can_attack(&self) -> bool {
        self.data().strength_in_attack() > 0 && !self.has(Flag::OnlyDefensive)
    }

    pub fn can_bombard(&self) -> bool {
        self.stat(if self.flies() { Stat::BombRate } else { Stat::BombardRate }) > 0
    }

    /// Returns whether an attack of its own can leave the defender dead.
    pub fn can_kill(&self) -> bool {
        self.limit_hp() == 0 && self.can_attack()
    }

    /// Returns whether it can kill the last defender and then stand on the tile.
    pub fn can_take_a_tile(&self) -> bool {
        self.can_kill() && !self.flies() && !self.has(Flag::Suicide)
    }

    /// Returns the hit points below which this attacker cannot bring a defender.
    pub fn limit_hp(&self) -> i64 {
        let limit = if self.flies() { Stat::AirCombatLimit } else { Stat::CombatLimit };
        FULL_HEALTH - self.stat(limit).clamp(0, FULL_HEALTH)
    }
}
