//! A Civ4 stack against a garrison, for a program.

use std::sync::Arc;

use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Error, Remark};
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::kinds::civ4::{ATTACKERS, DEFENDERS};
use crate::engine::kinds::options::{ORDER, Order};
use crate::engine::question::civ4::{AttackOrder, OrderOrigin, StackFigures, UnitFigure};
use crate::library::figures::Solved;
use crate::library::{Chance, Mean};

/// The question of whether several Civ4 units, attacking one after the other, clear a tile of its defenders.
///
/// ```
/// use oddsbook::civ4::{Ruleset, Stack, Tile};
///
/// let stack = Stack::new(&Ruleset::bts())
///     .attackers(3, "swordsman+city_raider1")
///     .attackers(2, "catapult")
///     .defenders(3, "archer+city_garrison1")
///     .on(&Tile::new().city());
/// let (as_listed, best) = (stack.odds()?, stack.in_best_order().odds()?);
/// assert!(best.cleared.value() > as_listed.cleared.value());
/// assert_eq!(best.order[..2], [3, 4], "the catapults go first");
/// # Ok::<(), oddsbook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Stack {
    ruleset: Ruleset,
    keys: WrittenKeys,
    attackers: Vec<WrittenKeys>,
    defenders: Vec<WrittenKeys>,
}

/// The chance that a Civ4 [`Stack`] clears its tile, and what that costs both sides.
///
/// The figures of a large stack are sampled, and then have a [`margin`](Chance::margin).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct StackOdds {
    /// The chance that all defenders die.
    pub cleared: Chance,
    /// The attackers that die on average.
    pub attacker_losses: Mean,
    /// The defenders that die on average.
    pub defender_losses: Mean,
    /// The hammers that the attacker loses on average. `None` unless each of its units has a cost.
    pub attacker_cost: Option<Mean>,
    /// The same for the defender.
    pub defender_cost: Option<Mean>,
    /// The order of attack. Single attackers are numbered from 0 as they were added.
    pub order: Vec<usize>,
    /// Whether it is certain that no order is better. That takes [`Stack::in_best_order`], and not too many orders.
    pub is_best_order: bool,
    /// Each attacker's chance of dying, in the order of attack.
    pub attacker_deaths: Vec<Chance>,
    /// Each defender's chance of dying, as they were added.
    pub defender_deaths: Vec<Chance>,
    /// Warnings and notes on the question, such as on a promotion that a unit could not have taken.
    pub remarks: Vec<Remark>,
}

/// The fight that one attacker of a Civ4 [`Stack`] would have if it went first.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Opening {
    /// The defender that it meets. Single defenders are numbered from 0 as they were added.
    pub defender: usize,
    /// The chance that it kills that defender, or brings it to the limit of its damage.
    pub success: Chance,
}

impl Stack {
    /// Starts a battle that has no units yet.
    pub fn new(ruleset: &Ruleset) -> Self {
        Self { ruleset: ruleset.clone(), keys: WrittenKeys::default(), attackers: Vec::new(), defenders: Vec::new() }
    }

    /// Adds so many attackers of one sort, which attack after those so far. One that may not attack is passed over.
    pub fn attackers(mut self, count: usize, unit: impl Into<Unit>) -> Self {
        self.attackers.push(unit.into().write_counted(count, &self.ruleset));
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

    /// Lets the attackers go in the order that most often clears the tile, as far as a search can tell.
    pub fn in_best_order(mut self) -> Self {
        self.keys.set(&ORDER, &Order::Best);
        self
    }

    fn check(&self) -> Result<(Arc<CheckedStack>, Vec<Remark>), Error> {
        let mut keys = self.keys.clone();
        keys.set_mappings(&ATTACKERS, self.attackers.iter().cloned());
        keys.set_mappings(&DEFENDERS, self.defenders.iter().cloned());
        self.ruleset.check(keys, CheckedStack::read)
    }

    /// Returns for each single attacker, as they were added, the fight that it would have if it went first. That is
    /// `None` for one that may not attack.
    ///
    /// # Errors
    ///
    /// The same as for [`Self::odds`].
    pub fn openings(&self) -> Result<Vec<Option<Opening>>, Error> {
        let (stack, _) = self.check()?;
        let solved = Solved::new(move |style| stack.question().openings(style))?;
        let opening = |attacker: usize| {
            let success = solved.optional_chance(move |openings| Some(&openings[attacker].as_ref()?.success))?;
            Some(Opening { defender: solved.answer[attacker].as_ref()?.defender, success })
        };
        Ok((0..solved.answer.len()).map(opening).collect())
    }

    /// Works out the battle.
    ///
    /// # Errors
    ///
    /// A name is unknown, a side is empty, ships meet land units, or a number or the work is past its limit.
    pub fn odds(&self) -> Result<StackOdds, Error> {
        let (stack, remarks) = self.check()?;
        let AttackOrder { positions: order, origin } = stack.attack_order(&|_| ());
        let (positions, figures) = (order.clone(), StackFigures { costs: true, of_each_unit: Some(UnitFigure::Death) });
        let solved = Solved::new(move |style| stack.question().answer(&positions, figures, style, &|_| ()))?;
        let attacker_death = |turn: usize| solved.chance(move |answer| &answer.attackers[turn]);
        let defender_death = |defender: usize| solved.chance(move |answer| &answer.defenders[defender]);
        Ok(StackOdds {
            cleared: solved.chance(|answer| &answer.cleared),
            attacker_losses: solved.mean(|answer| &answer.attacker_losses),
            defender_losses: solved.mean(|answer| &answer.defender_losses),
            attacker_cost: solved.optional_mean(|answer| answer.attacker_cost.as_ref()),
            defender_cost: solved.optional_mean(|answer| answer.defender_cost.as_ref()),
            order,
            is_best_order: origin == OrderOrigin::Best,
            attacker_deaths: (0..solved.answer.attackers.len()).map(attacker_death).collect(),
            defender_deaths: (0..solved.answer.defenders.len()).map(defender_death).collect(),
            remarks,
        })
    }
}
