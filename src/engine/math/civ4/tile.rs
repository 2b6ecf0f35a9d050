//! The tile that is fought for, and how the attacker gets there.

use super::abilities::Flag;
use super::ruleset::{Building, Constant, Domain, Ground, Handicap, Named, Names, Ruleset};
use super::unit::Unit;

/// The place of a fight, with all that changes its odds: the ground, any city or fort, whether the attacker crosses a
/// river or lands, and the difficulty level.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Tile {
    /// The terrain. Without one, the tile has the usual terrain for the defender's domain.
    pub terrain: Option<Named<Ground>>,
    pub feature: Option<Named<Ground>>,
    pub hills: bool,
    pub fort: bool,
    /// The land is not friendly to the defender, so a fort does nothing.
    pub foreign_land: bool,
    pub city: bool,
    pub culture: i64,
    pub buildings: Vec<Named<Building>>,
    pub bombarded: i64,
    /// The units whose shots are part of `bombarded`, with their numbers.
    pub shots: Vec<(Names, usize)>,
    pub defence_after_shots: i64,
    pub revolt: bool,
    /// A defence that is given directly, in place of culture, buildings and bombardment.
    pub city_defence: Option<ShownDefence>,
    pub river: bool,
    pub amphibious: bool,
    pub handicap: Named<Handicap>,
}

/// A city's defence as the percentage on the game's screen, for users who give that and not its causes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ShownDefence {
    pub percent: i64,
    /// The share of that which is shot away afterwards.
    pub bombarded: i64,
}

impl Tile {
    pub fn terrain<'a>(&'a self, domain: Domain, ruleset: &'a Ruleset) -> Option<&'a Named<Ground>> {
        let water = domain == Domain::Sea;
        let usual = || ruleset.terrains.get(if water { "ocean" } else { "grass" });
        self.terrain
            .as_ref()
            .or_else(usual)
            .or_else(|| ruleset.terrains.all().iter().find(|terrain| terrain.data.is_water() == water))
    }

    /// Returns the tile as a defender of this domain has it. The sea has no hills, and only features of its own.
    pub fn for_domain(&self, domain: Domain) -> Self {
        if domain != Domain::Sea {
            return self.clone();
        }
        Self { hills: false, feature: self.feature.clone().filter(|feature| feature.data.is_water()), ..self.clone() }
    }

    /// Returns the tile as an aircraft from a distant base meets it, which neither crosses a river nor lands.
    pub fn for_distant_aircraft(&self) -> Self {
        Self { river: false, amphibious: false, ..self.clone() }
    }

    /// Returns whether units of this domain can fight here. Ships in port never defend.
    pub fn suits(&self, domain: Domain) -> bool {
        let water = domain == Domain::Sea;
        self.terrain.as_ref().is_none_or(|terrain| terrain.data.is_water() == water)
            && !(water && (self.city || self.fort))
    }

    pub fn has_working_fort(&self) -> bool {
        self.fort && !self.foreign_land
    }

    /// Returns whether the tile has any defensive bonus of the sort that some defenders cannot use.
    pub fn has_defensive_bonus(&self, domain: Domain, ruleset: &Ruleset) -> bool {
        let ground = self.feature.as_ref().or(self.terrain(domain, ruleset));
        let is_defended_city = self.city && (self.city_defence.is_some() || self.intact_defence(true) > 0);
        self.hills
            || self.has_working_fort()
            || is_defended_city
            || ground.is_some_and(|ground| ground.data.defence > 0)
    }

    pub fn acts_as_city(&self) -> bool {
        self.city || self.has_working_fort()
    }

    pub fn buildings_give(&self, what: impl Fn(&Building) -> i64) -> i64 {
        self.buildings.iter().map(|building| what(&building.data)).sum()
    }

    /// Returns the percentage of an aircraft's damage that gets through.
    pub fn air_exposure(&self) -> i64 {
        if self.city { (100 + self.buildings_give(|building| building.air_modifier)).max(0) } else { 100 }
    }

    /// Returns the city's defence before bombardment. Walls and culture do not add.
    pub fn intact_defence(&self, with_walls: bool) -> i64 {
        let walls = if with_walls { self.buildings_give(|building| building.defence) } else { 0 };
        walls.max(self.culture) + self.buildings_give(|building| building.all_city_defence)
    }

    /// Returns the share of the city's defence that is shot away.
    pub fn damage(&self) -> i64 {
        self.city_defence.map_or(self.bombarded, |shown| shown.bombarded)
    }

    /// Returns the same tile with another share of its defence shot away.
    pub fn with_damage(&self, bombarded: i64) -> Self {
        let city_defence = self.city_defence.map(|shown| ShownDefence { bombarded, ..shown });
        Self { bombarded, city_defence, ..self.clone() }
    }

    fn defence_left(&self, with_walls: bool, ruleset: &Ruleset) -> i64 {
        let most = ruleset[Constant::MaxCityDefenceDamage];
        let defence = self.city_defence.map_or_else(|| self.intact_defence(with_walls), |shown| shown.percent);
        defence * (most - self.damage()).max(0) / most
    }

    /// Returns the defence that the game's screen shows over the city.
    pub fn shown_defence(&self, ruleset: &Ruleset) -> i64 {
        self.defence_left(true, ruleset)
    }

    /// Returns the percentage that the city adds to a defender against this attacker.
    pub fn city_value(&self, attacker: &Unit, ruleset: &Ruleset) -> i64 {
        if !self.city || self.revolt {
            return 0;
        }
        self.defence_left(!attacker.has(Flag::IgnoreBuildingDefence), ruleset)
    }
}
