//! The cheapest Civ4 army, for a program.

use std::sync::Arc;

use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Remark};
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::civ4::DEFENDERS;
use crate::engine::kinds::civ4::army::{ATTACKERS, CheckedArmy, MOST};
use crate::library::figures::{Solved, confidence};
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
pub struct Army {
    ruleset: Ruleset,
    keys: WrittenKeys,
    kinds: Vec<WrittenKeys>,
    defenders: Vec<WrittenKeys>,
}

/// The cheapest mix of units that was found for a Civ4 [`Army`], and how it fares.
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
    /// Whether every mix was considered. If not, a cheaper one may exist.
    pub is_exhaustive: bool,
    /// Warnings and notes on the question, such as on a promotion that a unit could not have taken.
    pub remarks: Vec<Remark>,
}

impl Army {
    /// Starts a question that has no units yet.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self { ruleset: ruleset.clone(), keys: WrittenKeys::default(), kinds: Vec::new(), defenders: Vec::new() }
    }

    /// Adds a kind of unit that the army may have. Those that cannot take the tile attack first.
    pub fn of(mut self, unit: impl Into<Unit>) -> Self {
        self.kinds.push(unit.into().write(&self.ruleset));
        self
    }

    /// Adds so many defenders of one sort.
    pub fn defenders(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.defenders.push(unit.into().write_counted(count, &self.ruleset));
        self
    }

    /// Puts the defenders on this tile, and not on open ground.
    pub fn on(mut self, tile: &Tile) -> Self {
        self.keys.set_node(&TILE, tile.0.clone().into_node());
        self
    }

    /// Allows so many units in all, in place of twenty.
    pub fn at_most(mut self, units: usize) -> Self {
        self.keys.set(&MOST, &units);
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
        let mut keys = self.keys.clone();
        keys.set_mappings(&ATTACKERS, self.kinds.iter().cloned());
        keys.set_mappings(&DEFENDERS, self.defenders.iter().cloned());
        keys.set_node(&CONFIDENCE, confidence(percent)?);
        let (checked, remarks) = self.ruleset.check(keys, CheckedArmy::read)?;
        let to_solve = Arc::clone(&checked);
        let solved = Solved::new(move |style| to_solve.question().answer(style))?;
        let (Some(army), Some(cleared), Some(attacker_cost)) = (
            &solved.answer.armies[0],
            solved.optional_chance(|answer| Some(&answer.armies[0].as_ref()?.cleared)),
            solved.optional_mean(|answer| Some(&answer.armies[0].as_ref()?.attacker_cost)),
        ) else {
            return Ok(None);
        };
        let units = checked.kinds.iter().map(|kind| kind.key.clone()).zip(army.counts.iter().copied()).collect();
        let is_exhaustive = solved.answer.is_exhaustive;
        Ok(Some(CheapestArmy { units, cost: army.cost, cleared, attacker_cost, is_exhaustive, remarks }))
    }
}
