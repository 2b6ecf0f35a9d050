//! A Civ4 tile, for a program.

use crate::engine::input::settings::civ4::tile::TileKey;
use crate::engine::input::settings::civ4::tile::keys::{
    AMPHIBIOUS, BOMBARDED, BUILDINGS, CITY, CITY_DEFENCE, CULTURE, FEATURE, FOREIGN_LAND, FORT, HANDICAP, HILLS,
    REVOLT, RIVER, TERRAIN,
};
use crate::engine::input::syntax::{Node, WrittenKeys};

/// Where the defenders of a Civ4 fight stand, and how the attack gets there. It is checked when a question is answered.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Tile(pub(super) WrittenKeys);

impl Tile {
    /// Returns flat and open ground, or the ocean for ships.
    pub fn new() -> Self {
        Self::default()
    }

    fn with(mut self, own: &TileKey, value: impl ToString) -> Self {
        self.0.set_node(&own.key, Node::word(value));
        self
    }

    /// Sets its terrain, such as `desert` or `coast`.
    pub fn terrain(self, name: &str) -> Self {
        self.with(&TERRAIN, name)
    }

    /// Sets its feature, such as `forest`.
    pub fn feature(self, name: &str) -> Self {
        self.with(&FEATURE, name)
    }

    /// Gives it hills.
    pub fn hills(self) -> Self {
        self.with(&HILLS, true)
    }

    /// Gives it a fort.
    pub fn fort(self) -> Self {
        self.with(&FORT, true)
    }

    /// Makes the land hostile to the defender, so that a fort does nothing.
    pub fn foreign_land(self) -> Self {
        self.with(&FOREIGN_LAND, true)
    }

    /// Gives it a city.
    pub fn city(self) -> Self {
        self.with(&CITY, true)
    }

    /// Makes it a city whose level of culture gives this percentage.
    pub fn culture(self, percent: u32) -> Self {
        self.with(&CULTURE, percent)
    }

    /// Sets the percentage of the city's defence that is shot away.
    pub fn bombarded(self, percent: u32) -> Self {
        self.with(&BOMBARDED, percent)
    }

    /// Makes it a city whose defence the game's screen shows so, in place of culture, buildings and bombardment.
    pub fn city_defence(self, percent: u32) -> Self {
        self.with(&CITY_DEFENCE, percent)
    }

    /// Makes it a city in revolt, which has no defence.
    pub fn revolt(self) -> Self {
        self.with(&REVOLT, true)
    }

    /// Lets the attack cross a river.
    pub fn river(self) -> Self {
        self.with(&RIVER, true)
    }

    /// Lets the attack come from a ship.
    pub fn amphibious(self) -> Self {
        self.with(&AMPHIBIOUS, true)
    }

    /// Sets the game's difficulty, such as `monarch`, which matters against barbarians.
    pub fn handicap(self, name: &str) -> Self {
        self.with(&HANDICAP, name)
    }

    /// Makes it a city, and adds buildings to it, such as `walls` and `castle`.
    pub fn buildings(mut self, names: impl IntoIterator<Item = impl ToString>) -> Self {
        self.0.add_names(&BUILDINGS.key, names);
        self
    }
}
