//! The cheapest mix of units that clears a tile.

use std::sync::OnceLock;

use super::{sampled_amount, sampled_chance};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::limits::{ARMY_WORK, TRIALS};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::stack::army::{Cheapest, Choice};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::{Inexact, Stack};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::question::Confidence;

/// Asks which mix of some kinds of Civ4 unit clears a tile for the fewest hammers, with each of some confidences.
pub(crate) struct ArmyQuestion<'a> {
    pub combat: Combat<'a>,
    /// One unit of each kind, in the order in which the kinds attack. Each has a cost.
    pub kinds: Vec<Unit>,
    pub defenders: Vec<Unit>,
    pub tile: &'a Tile,
    pub confidences: &'a [Confidence],
    /// The most units in all.
    pub most: usize,
}

/// The cheapest Civ4 army for one confidence: its units, its price and how it fares.
pub(crate) struct CheapestArmy {
    /// How many it has of each kind.
    pub counts: Vec<u32>,
    /// The hammers that it takes to build.
    pub cost: i64,
    pub cleared: Cell,
    /// The hammers that it loses on average.
    pub attacker_cost: Cell,
}

/// The cheapest armies for all confidences of an [`ArmyQuestion`].
pub(crate) struct ArmyAnswer {
    /// One for each confidence. `None` where no army of so few units reaches it.
    pub armies: Vec<Option<CheapestArmy>>,
    /// Whether every mix was considered. If not, a cheaper one may exist.
    pub is_exhaustive: bool,
    /// Whether any of the kinds can take the tile at all.
    pub can_take_the_tile: bool,
    /// Why figures had to be sampled, if any had to be.
    pub inexact: Option<Inexact>,
}

impl ArmyQuestion<'_> {
    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        let likely_units = (2 * self.defenders.len() + 1).min(self.most);
        let one_mix = |exact| Stack::cost(likely_units, self.defenders.len(), exact);
        let mixes = likely_units.pow(self.kinds.len() as u32 - 1) as f64;
        (mixes * one_mix(false)).min(ARMY_WORK) + self.confidences.len() as f64 * one_mix(exact)
    }

    pub fn answer(&self, style: Style) -> Result<ArmyAnswer, Refusal> {
        let stack = Stack::new(self.combat, &self.kinds, &self.defenders, self.tile);
        let aims: Vec<_> = self.confidences.iter().map(|level| level.share()).collect();
        let Cheapest { choices, is_exhaustive } = stack.cheapest(&aims, self.most)?;
        let prospects = Prospects { stack: &stack, choices: &choices, inexact: OnceLock::new() };
        let cells = settle(&prospects, choices.len(), 2, style)?;
        let army = |(row, choice): (usize, &Option<Choice>)| {
            let mix = &choice.as_ref()?.mix;
            let count = |kind: usize| mix.iter().filter(|own| **own == kind).count() as u32;
            Some(CheapestArmy {
                counts: (0..self.kinds.len()).map(count).collect(),
                cost: stack.price(mix) as i64,
                cleared: cells.cell(row, 0)?,
                attacker_cost: cells.cell(row, 1)?,
            })
        };
        Ok(ArmyAnswer {
            armies: choices.iter().enumerate().map(army).collect(),
            is_exhaustive,
            can_take_the_tile: stack.is_an_army(&stack.given_order()),
            inexact: prospects.inexact.into_inner(),
        })
    }
}

/// Computes a row for each chosen army, with its chance to clear the tile and the hammers that it loses.
struct Prospects<'a> {
    stack: &'a Stack<'a>,
    choices: &'a [Option<Choice>],
    /// Why the first figure that was sampled had to be.
    inexact: OnceLock<Inexact>,
}

impl Prospects<'_> {
    fn row<N: Number>(&self, Choice { mix, inexact, .. }: &Choice) -> Result<[Unrounded<N>; 2], TooMuchWork> {
        let standing = |detail: Detail| -> Result<_, TooMuchWork> {
            let mut report = self.stack.exactly::<N>(mix, detail, &|| ())?;
            Ok(report.fates.map(|_| report.standings.remove(0)))
        };
        let totals = match inexact {
            Some(reason) => Err(*reason),
            None => standing(Detail::Totals)?,
        };
        let reason = match totals {
            Ok(totals) => return Ok([Unrounded::Chance(totals.cleared), Unrounded::Amount(totals.attacker_cost)]),
            Err(reason) => reason,
        };
        self.inexact.get_or_init(|| reason);
        let sample = self.stack.sample(mix, TRIALS);
        // The chance alone takes fewer states than the losses, so it may be exact all the same.
        let cleared = match inexact.is_none().then(|| standing(Detail::Cleared)).transpose()? {
            Some(Ok(standing)) => Unrounded::Chance(standing.cleared),
            _ => sampled_chance(sample.cleared()),
        };
        let [attacker_cost, _] = sample.costs();
        Ok([cleared, sampled_amount(attacker_cost)])
    }
}

impl Computation for Prospects<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for row in writer.rows() {
            let Some(choice) = &self.choices[row] else { continue };
            let [cleared, attacker_cost] = self.row::<N>(choice)?;
            writer.put(row, 0, cleared);
            writer.put(row, 1, attacker_cost);
        }
        Ok(())
    }
}
