//! The game's data: units, promotions, terrain and constants. Entries refer to each other by id.

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::abilities::Abilities;

/// The names of one entry for readers, as pairs of a language code and the name in that language.
pub(crate) type Names = Arc<[(String, String)]>;

/// One entry of a ruleset, such as a unit type: its data, the id that others refer to it by, and its names for readers.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Named<T> {
    pub id: String,
    pub names: Names,
    pub data: T,
}

/// All entries of one sort in a ruleset, such as its promotions. It keeps the game's order, and finds an entry by its
/// id.
#[derive(Debug, Clone, Default)]
pub(crate) struct Catalogue<T> {
    entries: Vec<Named<T>>,
    positions: BTreeMap<String, usize>,
}

impl<T: Default> Catalogue<T> {
    pub fn position(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub fn get(&self, id: &str) -> Option<&Named<T>> {
        self.position(id).map(|at| &self.entries[at])
    }

    pub fn all(&self) -> &[Named<T>] {
        &self.entries
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = (&str, &mut T)> {
        self.entries.iter_mut().map(|entry| (entry.id.as_str(), &mut entry.data))
    }

    /// Returns the entry with this id, which is added at the end if it is new.
    pub fn entry(&mut self, id: &str) -> &mut Named<T> {
        let at = *self.positions.entry(id.to_owned()).or_insert_with(|| {
            self.entries.push(Named { id: id.to_owned(), ..Named::default() });
            self.entries.len() - 1
        });
        &mut self.entries[at]
    }
}

/// Where a unit moves and fights. Only aircraft can attack units of another domain.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Domain {
    Sea,
    Air,
    #[default]
    Land,
}

/// What all units of one type, such as the Axeman, have in common before promotions and wounds.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct UnitType {
    /// The base strength in hundredths.
    pub strength: i64,
    /// Only mods give a unit another strength when it defends.
    pub defence_strength: Option<i64>,
    /// The strength in the air, in hundredths. Aircraft have no other.
    pub air_strength: i64,
    /// The cost in hammers, unless the unit cannot be built.
    pub cost: Option<i64>,
    pub domain: Domain,
    /// The class that a unit shares with its national replacements.
    pub unit_class: String,
    /// The class that bonuses and promotions go by, such as melee. It is empty for animals.
    pub combat_class: String,
    pub era: String,
    /// Whether it is a national replacement.
    pub unique: bool,
    pub free_promotions: Vec<String>,
    pub abilities: Abilities,
}

impl UnitType {
    pub fn strength_in_attack(&self) -> i64 {
        if self.domain == Domain::Air { self.air_strength } else { self.strength }
    }

    pub fn strength_in_defence(&self) -> i64 {
        self.defence_strength.unwrap_or(self.strength)
    }
}

impl Default for UnitType {
    fn default() -> Self {
        Self {
            strength: 0,
            defence_strength: None,
            air_strength: 0,
            cost: None,
            domain: Domain::Land,
            unit_class: String::new(),
            combat_class: String::new(),
            era: String::new(),
            unique: false,
            free_promotions: Vec::new(),
            abilities: Abilities::of_a_plain_unit(),
        }
    }
}

/// A promotion's rules: the promotions that it requires, the combat classes that may take it, and what it gives.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Promotion {
    pub requires: Vec<String>,
    pub requires_one_of: Vec<String>,
    pub combat_classes: Vec<String>,
    pub abilities: Abilities,
}

impl Promotion {
    /// Returns the ids of the prerequisites, as in `leader + combat5` or `combat1 | drill1`.
    pub fn prerequisites(&self) -> String {
        let one_of = Some(self.requires_one_of.join(" | ")).filter(|ids| !ids.is_empty());
        self.requires.iter().cloned().chain(one_of).collect::<Vec<_>>().join(" + ")
    }
}

/// What a terrain, a feature or a level of culture does to a fight on its tile.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Ground {
    pub defence: i64,
    /// A terrain is water, or a feature can lie on it. `None` if the ruleset does not say.
    pub water: Option<bool>,
    /// The moves that it takes to enter. `None` if the ruleset does not say.
    pub movement: Option<i64>,
}

impl Ground {
    pub fn is_water(&self) -> bool {
        self.water == Some(true)
    }
}

/// What a city's building, such as Walls, does for its defence. All figures but the last are percentages.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Building {
    pub defence: i64,
    pub bombard_defence: i64,
    pub all_city_defence: i64,
    pub air_modifier: i64,
    /// The hit points that it adds to the healing of a unit in its city.
    pub heal_rate: i64,
    /// The class that a building shares with its national replacements, of which a city has only one.
    pub building_class: Option<String>,
}

/// A difficulty level, as the percentages that it adds to the strength of animals and barbarians.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Handicap {
    pub animal_vs_human: i64,
    pub barbarian_vs_human: i64,
    pub animal_vs_ai: i64,
    pub barbarian_vs_ai: i64,
}

/// A leader's trait, such as Aggressive, as the promotions that it gives for free to some combat classes.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct LeaderTrait {
    pub free_promotions: Vec<String>,
    pub combat_classes: Vec<String>,
}

/// A global number of the game's rules, which indexes a [`Ruleset`]. The names are those in the game's
/// `GlobalDefines.xml`, but for its typo and for the fort, which is an improvement there.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Constant {
    CombatDamage,
    CollateralCombatDamage,
    CombatDieSides,
    HillsExtraDefence,
    FortDefence,
    RiverAttackModifier,
    AmphibAttackModifier,
    FortifyModifierPerTurn,
    MaxFortifyTurns,
    CityBarbarianDefenceModifier,
    MaxCityDefenceDamage,
    MaxWithdrawalProbability,
    MinExperiencePerCombat,
    MaxExperiencePerCombat,
    ExperienceFromWithdrawal,
    AnimalMaxXpValue,
    BarbarianMaxXpValue,
    AirCombatDamage,
    InterceptionMaxRounds,
    MinInterceptionDamage,
    MaxInterceptionDamage,
    MaxInterceptionProbability,
    MaxEvasionProbability,
    HillsExtraMovement,
    CityHealRate,
    FriendlyHealRate,
    NeutralHealRate,
    EnemyHealRate,
    CityDefenceDamageHealRate,
}

/// All data of the game or of a mod that bears on combat. Units and tiles are built from its entries.
#[derive(Debug, Clone, Default)]
pub(crate) struct Ruleset {
    pub names: Names,
    /// What its import could not take over, and may bear on combat.
    pub left_out: Vec<String>,
    /// Whether its figures are those of the first game or of Warlords, whose rules we do not have.
    pub before_bts: bool,
    pub constants: [i64; Constant::COUNT],
    pub eras: Catalogue<()>,
    pub combat_classes: Catalogue<()>,
    pub terrains: Catalogue<Ground>,
    pub features: Catalogue<Ground>,
    pub culture_levels: Catalogue<Ground>,
    pub buildings: Catalogue<Building>,
    pub handicaps: Catalogue<Handicap>,
    pub traits: Catalogue<LeaderTrait>,
    pub promotions: Catalogue<Promotion>,
    pub units: Catalogue<UnitType>,
}

impl Index<Constant> for Ruleset {
    type Output = i64;

    fn index(&self, constant: Constant) -> &i64 {
        &self.constants[constant as usize]
    }
}

impl Building {
    /// Tells whether it helps a city against any attack.
    pub fn defends(&self) -> bool {
        self.defence + self.all_city_defence != 0 || self.air_modifier != 0
    }
}
