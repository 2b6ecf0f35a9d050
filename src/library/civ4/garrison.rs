//! The cheapest Civ4 garrison, for a program.

use super::purchase::{FoundMix, Purchase};
use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Remark};
use crate::engine::math::civ4::stack::army::Buy;
use crate::library::{Chance, Mean};

/// The question of which mix of up to four kinds of Civ4 unit holds a tile against a stack for the fewest hammers.
///
/// ```
/// use oddsbook::civ4::{Garrison, Ruleset, Tile, Unit};
///
/// let garrison = Garrison::new(&Ruleset::bts())
///     .of(Unit::new("archer").fortify(5))
///     .of(Unit::new("axeman").fortify(5))
///     .attackers(4, "swordsman+city_raider1")
///     .on(&Tile::new().culture(20));
/// let cheapest = garrison.cheapest(90.0)?.expect("twenty units are enough");
/// assert!(cheapest.held.value() >= 0.9);
/// println!("{:?} for {} hammers", cheapest.units, cheapest.cost);
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Garrison(Purchase);

/// The mix of units that was found for a Civ4 [`Garrison`], and how it fares.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CheapestGarrison {
    /// The key of each kind of unit as they were added, with how many there are. A kind that is not needed has 0.
    pub units: Vec<(String, u32)>,
    /// The hammers that it takes to build.
    pub cost: i64,
    /// The chance that at least one of its units outlives the attack.
    pub held: Chance,
    /// The hammers that it loses on average.
    pub defender_cost: Mean,
    /// Whether every mix was considered. If not, a better one may exist.
    pub is_exhaustive: bool,
    /// Warnings and notes on the question, such as on a promotion that a unit could not have taken.
    pub remarks: Vec<Remark>,
}

impl Garrison {
    /// Starts a question that has no units yet.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self(Purchase::new(ruleset, Buy::Defenders))
    }

    /// Adds a kind of unit that the garrison may have.
    pub fn of(mut self, unit: impl Into<Unit>) -> Self {
        self.0.add_kind(unit.into());
        self
    }

    /// Adds so many defenders that are there already. They cost nothing, and count among the losses.
    pub fn present(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.0.add_present(count, unit.into());
        self
    }

    /// Adds so many of the enemy's attackers, which attack after those so far.
    pub fn attackers(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.0.add_opponents(count, unit.into());
        self
    }

    /// Puts the garrison on this tile, and not on open ground.
    pub fn on(mut self, tile: &Tile) -> Self {
        self.0.set_tile(tile);
        self
    }

    /// Allows so many units to be built, in place of twenty.
    pub fn at_most(mut self, units: usize) -> Self {
        self.0.set_most(units);
        self
    }

    /// Returns the cheapest garrison that holds the tile at least `percent` times in a hundred, or `None` if no
    /// garrison of so few units does.
    ///
    /// # Errors
    ///
    /// A name is unknown, a side is empty, a kind has no cost or cannot fight here, or a number or the work is past
    /// its limit.
    pub fn cheapest(&self, percent: f64) -> Result<Option<CheapestGarrison>, Error> {
        Ok(self.0.cheapest(percent)?.map(CheapestGarrison::of))
    }

    /// Returns the garrison for at most so many `hammers` that most often holds the tile, and of equally likely ones
    /// the cheapest. It is `None` if nobody is present, and they buy no garrison that has a chance.
    ///
    /// # Errors
    ///
    /// The same as for [`Self::cheapest`].
    pub fn best_for(&self, hammers: u64) -> Result<Option<CheapestGarrison>, Error> {
        Ok(self.0.best_for(hammers)?.map(CheapestGarrison::of))
    }
}

impl CheapestGarrison {
    fn of(FoundMix { units, cost, success, lost, is_exhaustive, remarks }: FoundMix) -> Self {
        Self { units, cost, held: success, defender_cost: lost, is_exhaustive, remarks }
    }
}
