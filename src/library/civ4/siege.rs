//! A Civ4 siege, for a program.

use std::collections::BTreeMap;

use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Remark};
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::settings::civ4::siege::{ARRIVALS, CAMP, REST_BELOW, TURNS};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::civ4::siege::CheckedSiege;
use crate::engine::kinds::civ4::{ATTACKERS, DEFENDERS};
use crate::engine::math::civ4::stack::siege::Action;
use crate::library::figures::Solved;
use crate::library::{Chance, Mean};

/// The question of whether a Civ4 stack clears a tile over several turns, while the defenders heal and are reinforced.
///
/// ```
/// use oddsbook::civ4::{Ruleset, Siege, Tile, Unit};
///
/// let siege = Siege::new(&Ruleset::bts())
///     .attackers(2, "catapult+city_raider1")
///     .attackers(3, "swordsman+city_raider1")
///     .defenders(2, Unit::new("archer+city_garrison1").fortify(5))
///     .on(&Tile::new().culture(40))
///     .bombard(2)
///     .attack(1)
///     .arrivals(3, 1, "archer");
/// assert_eq!(siege.odds()?.turns[2].cleared.to_string(), "96.1%");
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Siege {
    ruleset: Ruleset,
    keys: WrittenKeys,
    attackers: Vec<WrittenKeys>,
    defenders: Vec<WrittenKeys>,
    turns: Vec<(Action, usize)>,
    arrivals: BTreeMap<usize, Vec<WrittenKeys>>,
}

/// How a Civ4 [`Siege`] stands at the end of each of its turns.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SiegeOdds {
    /// One for each turn, so that the first turn is at 0.
    pub turns: Vec<SiegeTurn>,
    /// Warnings and notes on the question, such as on a promotion that a unit could not have taken.
    pub remarks: Vec<Remark>,
}

/// The chance that a Civ4 [`Siege`] has cleared its tile by the end of one turn, and the losses until then.
///
/// The figures of a large siege are sampled, and then have a [`margin`](Chance::margin).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SiegeTurn {
    /// The chance that all defenders on the tile have died.
    pub cleared: Chance,
    /// The besiegers that have died on average.
    pub attacker_losses: Mean,
    /// The defenders that have died on average.
    pub defender_losses: Mean,
    /// The hammers that the besieger has lost on average. `None` unless each of its units has a cost.
    pub attacker_cost: Option<Mean>,
    /// The same for the defender.
    pub defender_cost: Option<Mean>,
}

impl Siege {
    /// Starts a siege that has neither units nor turns yet.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self {
            ruleset: ruleset.clone(),
            keys: WrittenKeys::default(),
            attackers: Vec::new(),
            defenders: Vec::new(),
            turns: Vec::new(),
            arrivals: BTreeMap::new(),
        }
    }

    /// Adds so many besiegers of one sort, which act after those so far.
    pub fn attackers(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.attackers.push(unit.into().write_counted(count, &self.ruleset));
        self
    }

    /// Adds so many defenders of one sort, which are there from the start.
    pub fn defenders(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.defenders.push(unit.into().write_counted(count, &self.ruleset));
        self
    }

    /// Adds so many defenders of one sort, which are there from this `turn` on. The first turn is 1.
    pub fn arrivals(mut self, turn: usize, count: usize, unit: impl Into<Unit>) -> Self {
        self.arrivals.entry(turn).or_default().push(unit.into().write_counted(count, &self.ruleset));
        self
    }

    /// Puts the defenders on this tile, and not on open ground.
    pub fn on(mut self, tile: &Tile) -> Self {
        self.keys.set_node(&TILE, tile.0.clone().into_node());
        self
    }

    /// Puts the besiegers on this tile, which only matters against sorties. It may have a terrain, a feature, hills
    /// and a river.
    pub fn camp(mut self, tile: &Tile) -> Self {
        self.keys.set_node(&CAMP, tile.0.clone().into_node());
        self
    }

    /// Lets a unit with fewer `hit_points` heal and not attack, in place of 50.
    pub fn rest_below(mut self, hit_points: u32) -> Self {
        self.keys.set_node(&REST_BELOW, Node::word(hit_points));
        self
    }

    /// Adds so many `turns` in which each besieger that can bombards the city.
    pub fn bombard(mut self, turns: usize) -> Self {
        self.turns.push((Action::Bombard, turns));
        self
    }

    /// Adds so many `turns` in which each besieger attacks that is well enough.
    pub fn attack(mut self, turns: usize) -> Self {
        self.turns.push((Action::Attack, turns));
        self
    }

    /// Adds so many `turns` in which the besiegers only heal.
    pub fn rest(mut self, turns: usize) -> Self {
        self.turns.push((Action::Rest, turns));
        self
    }

    fn write(&self) -> WrittenKeys {
        let mut keys = self.keys.clone();
        keys.set_mappings(&ATTACKERS, self.attackers.iter().cloned());
        keys.set_mappings(&DEFENDERS, self.defenders.iter().cloned());
        let counted = |&(action, turns): &(Action, usize)| Node::map([(action.into(), Node::word(turns))]);
        keys.set_node(&TURNS, Node::list(self.turns.iter().map(counted)));
        let numbers: Vec<String> = self.arrivals.keys().map(usize::to_string).collect();
        let units = self.arrivals.values().map(|units| Node::list(units.iter().cloned().map(WrittenKeys::into_node)));
        keys.set_node(&ARRIVALS, Node::map(numbers.iter().map(String::as_str).zip(units)));
        keys
    }

    /// Works out the siege.
    ///
    /// # Errors
    ///
    /// A name is unknown, a side is empty, there is no turn, defenders arrive after the last one, nobody can bombard
    /// in a turn of bombardment, a unit that only defends makes sorties, or a number or the work is past its limit.
    pub fn odds(&self) -> Result<SiegeOdds, Error> {
        let (siege, remarks) = self.ruleset.check(self.write(), CheckedSiege::read)?;
        let solved = Solved::new(move |style| siege.question().answer(style, &|_| ()))?;
        let turn = |at: usize| SiegeTurn {
            cleared: solved.chance(move |answer| &answer.turns[at].cleared),
            attacker_losses: solved.mean(move |answer| &answer.turns[at].attacker_losses),
            defender_losses: solved.mean(move |answer| &answer.turns[at].defender_losses),
            attacker_cost: solved.optional_mean(move |answer| answer.turns[at].attacker_cost.as_ref()),
            defender_cost: solved.optional_mean(move |answer| answer.turns[at].defender_cost.as_ref()),
        };
        Ok(SiegeOdds { turns: (0..solved.answer.turns.len()).map(turn).collect(), remarks })
    }
}
