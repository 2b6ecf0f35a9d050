//! The cheapest Civ4 army, for a program.

use super::purchase::{FoundMix, Purchase};
use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Remark};
use crate::engine::math::civ4::stack::army::Buy;
use crate::library::{Chance, Mean};

/// The question of which mix of up to four kinds of Civ4 unit clears a tile for the fewest hammers.
///
/// ```
/// use oddsbook::civ4::{Army, Ruleset, Tile};
///
/// let army = Army::new(&Ruleset::bts()).of("swordsman").of("catapult").defenders(2, "archer").on(&Tile::new().city());
/// let cheapest = army.cheapest(90.0)?.expect("twenty units are enough");
/// assert!(cheapest.cleared.value() >= 0.9);
/// println!("{:?} for {} hammers", cheapest.units, cheapest.cost);
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Army(Purchase);

/// The mix of units that was found for a Civ4 [`Army`], and how it fares.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CheapestArmy {
    /// The key of each kind of unit, which is usually its shorthand, with how many there are. They come in the order
    /// of attack, and a kind that is not needed has 0.
    pub units: Vec<(String, u32)>,
    /// The hammers that it takes to build.
    pub cost: i64,
    /// The chance that it clears the tile.
    pub cleared: Chance,
    /// The hammers that it loses on average.
    pub attacker_cost: Mean,
    /// Whether every mix was considered. If not, a better one may exist.
    pub is_exhaustive: bool,
    /// Warnings and notes on the question, such as on a promotion that a unit could not have taken.
    pub remarks: Vec<Remark>,
}

impl Army {
    /// Starts a question that has no units yet.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self(Purchase::new(ruleset, Buy::Attackers))
    }

    /// Adds a kind of unit that the army may have. Those that cannot take the tile attack first.
    pub fn of(mut self, unit: impl Into<Unit>) -> Self {
        self.0.add_kind(unit.into());
        self
    }

    /// Adds so many defenders of one sort.
    pub fn defenders(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.0.add_opponents(count, unit.into());
        self
    }

    /// Puts the defenders on this tile, and not on open ground.
    pub fn on(mut self, tile: &Tile) -> Self {
        self.0.set_tile(tile);
        self
    }

    /// Allows so many units in all, in place of twenty.
    pub fn at_most(mut self, units: usize) -> Self {
        self.0.set_most(units);
        self
    }

    /// Returns the cheapest army that clears the tile at least `percent` times in a hundred, or `None` if no army of
    /// so few units does. That is always so if none of the kinds can kill a defender and take the tile.
    ///
    /// # Errors
    ///
    /// A name is unknown, a side is empty, a unit has no cost or cannot fight here, or a number or the work is past
    /// its limit.
    pub fn cheapest(&self, percent: f64) -> Result<Option<CheapestArmy>, Error> {
        Ok(self.0.cheapest(percent)?.map(CheapestArmy::of))
    }

    /// Returns the army for at most so many `hammers` that most often clears the tile, and of equally likely ones the
    /// cheapest. It is `None` if they buy no army that has a chance.
    ///
    /// # Errors
    ///
    /// The same as for [`Self::cheapest`].
    pub fn best_for(&self, hammers: u64) -> Result<Option<CheapestArmy>, Error> {
        Ok(self.0.best_for(hammers)?.map(CheapestArmy::of))
    }
}

impl CheapestArmy {
    fn of(FoundMix { units, cost, success, lost, is_exhaustive, remarks }: FoundMix) -> Self {
        Self { units, cost, cleared: success, attacker_cost: lost, is_exhaustive, remarks }
    }
}
