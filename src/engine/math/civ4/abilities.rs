//! What unit types and promotions give. A unit has the sum of its type's and its promotions'.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use strum::{EnumCount, IntoStaticStr, VariantArray};

/// An ability that is a number, such as the first strikes or the chance to withdraw. It indexes [`Abilities`].
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Stat {
    StrengthPercent,
    FirstStrikes,
    ChanceFirstStrikes,
    Withdrawal,
    CombatLimit,
    CityAttack,
    CityDefence,
    HillsAttack,
    HillsDefence,
    VsAnimal,
    Kamikaze,
    Collateral,
    CollateralLimit,
    CollateralMaxUnits,
    CollateralExtra,
    CollateralProtection,
    BombardRate,
    XpValueAttack,
    XpValueDefence,
    XpPercent,
    Moves,
    MoveDiscount,
    Intercept,
    AirCombatLimit,
    BombRate,
    Evasion,
    /// What the unit adds to the healing of all on its tile, as a medic.
    SameTileHeal,
    FriendlyHeal,
    NeutralHeal,
    EnemyHeal,
}

/// An ability that a unit either has or lacks, such as Blitz.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Flag {
    FirstStrikeImmune,
    NoDefensiveBonus,
    OnlyDefensive,
    IgnoreBuildingDefence,
    IgnoreTerrainCost,
    Animal,
    Amphibious,
    River,
    Blitz,
    Leader,
    /// The unit is used up by its strike. On land or at sea it dies when it wins an attack.
    Suicide,
    /// The unit's class is limited per world, which makes it slower to defend a stack.
    WorldUnit,
    /// The unit heals even after it has moved or attacked, as with March.
    AlwaysHeal,
}

/// An ability that gives a percentage only against certain opponents or on certain tiles, such as +50 % against melee
/// units. [`Abilities::bonus`] looks it up by the id of the class or the ground.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Bonus {
    VsCombatClass,
    AttackVsUnitClass,
    DefenceVsUnitClass,
    VsDomain,
    TerrainAttack,
    TerrainDefence,
    FeatureAttack,
    FeatureDefence,
    Flanking,
}

/// An ability that is a list of classes which the unit treats specially, such as those whose collateral damage it is
/// immune to.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Special {
    CollateralImmuneTo,
    TargetsUnitClass,
    TargetsCombatClass,
    DefendsFirstVsUnitClass,
    DefendsFirstVsCombatClass,
}

impl Stat {
    /// Those that bear on healing, and so only on a siege.
    pub const OF_HEALING: [Self; 4] = [Self::SameTileHeal, Self::FriendlyHeal, Self::NeutralHeal, Self::EnemyHeal];

    /// The usual values that unit types have without saying so.
    pub const USUAL: [(Self, i64); 4] =
        [(Self::CombatLimit, 100), (Self::XpValueAttack, 4), (Self::XpValueDefence, 2), (Self::Moves, 1)];
}

/// All that a unit type or a promotion gives in combat: numbers, flags, bonuses and lists of classes. A unit adds up
/// those of its type and of its promotions.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Abilities {
    stats: [i64; Stat::COUNT],
    flags: [bool; Flag::COUNT],
    pub bonuses: [BTreeMap<String, i64>; Bonus::COUNT],
    pub specials: [Vec<String>; Special::COUNT],
}

impl Abilities {
    /// Returns the abilities of a unit type that states none, which are those in [`Stat::USUAL`].
    pub fn of_a_plain_unit() -> Self {
        let mut abilities = Self::default();
        Stat::USUAL.into_iter().for_each(|(stat, value)| abilities[stat] = value);
        abilities
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags[flag as usize]
    }

    pub fn bears_on_healing(&self) -> bool {
        self.has(Flag::AlwaysHeal) || Stat::OF_HEALING.iter().any(|&stat| self[stat] != 0)
    }

    pub fn set(&mut self, flag: Flag, value: bool) {
        self.flags[flag as usize] = value;
    }

    #[inline]
    pub fn bonus(&self, bonus: Bonus, against: &str) -> i64 {
        // There are hardly ever more than two, and most names already differ in length.
        let mut entries = self.bonuses[bonus as usize].iter();
        if entries.len() == 0 {
            0
        } else {
            entries.find(|(name, _)| *name == against).map_or(0, |(_, percent)| *percent)
        }
    }

    /// Returns whether `class` is on the list of this `special`.
    pub fn names(&self, special: Special, class: &str) -> bool {
        self.specials[special as usize].iter().any(|listed| listed == class)
    }

    pub fn add(&mut self, other: &Self) {
        self.stats.iter_mut().zip(other.stats).for_each(|(own, more)| *own += more);
        self.flags.iter_mut().zip(other.flags).for_each(|(own, more)| *own |= more);
        for (own, more) in self.bonuses.iter_mut().zip(&other.bonuses) {
            more.iter().for_each(|(against, percent)| *own.entry(against.clone()).or_default() += percent);
        }
        self.specials.iter_mut().zip(&other.specials).for_each(|(own, more)| own.extend_from_slice(more));
    }
}

impl Index<Stat> for Abilities {
    type Output = i64;

    fn index(&self, stat: Stat) -> &i64 {
        &self.stats[stat as usize]
    }
}

impl IndexMut<Stat> for Abilities {
    fn index_mut(&mut self, stat: Stat) -> &mut i64 {
        &mut self.stats[stat as usize]
    }
}
