//! What the questions about a Civ4 army and a Civ4 garrison share: the units of both sides, and the search.

use std::sync::Arc;

use super::{Ruleset, Tile, Unit};
use crate::engine::fault::{Checked, Remark};
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::civ4::army::{ATTACKERS, BUDGET, BUY, CheckedArmy, DEFENDERS, MOST, PRESENT};
use crate::engine::math::civ4::stack::army::Buy;
use crate::library::figures::{Solved, confidence};
use crate::library::{Chance, Mean};

/// The kinds of unit that one side may build, and what they are to fight.
#[derive(Debug, Clone)]
pub(super) struct Purchase {
    ruleset: Ruleset,
    buy: Buy,
    keys: WrittenKeys,
    kinds: Vec<WrittenKeys>,
    opponents: Vec<WrittenKeys>,
    present: Vec<WrittenKeys>,
}

/// The mix of units that was found for a [`Purchase`] of either side.
pub(super) struct FoundMix {
    pub units: Vec<(String, u32)>,
    pub cost: i64,
    pub success: Chance,
    pub lost: Mean,
    pub is_exhaustive: bool,
    pub remarks: Vec<Remark>,
}

impl Purchase {
    pub fn new(ruleset: &Ruleset, buy: Buy) -> Self {
        Self {
            ruleset: ruleset.clone(),
            buy,
            keys: WrittenKeys::default(),
            kinds: Vec::new(),
            opponents: Vec::new(),
            present: Vec::new(),
        }
    }

    pub fn add_kind(&mut self, unit: Unit) {
        self.kinds.push(unit.write(&self.ruleset));
    }

    pub fn add_opponents(&mut self, count: usize, unit: Unit) {
        self.opponents.push(unit.write_counted(count, &self.ruleset));
    }

    pub fn add_present(&mut self, count: usize, unit: Unit) {
        self.present.push(unit.write_counted(count, &self.ruleset));
    }

    pub fn set_tile(&mut self, tile: &Tile) {
        self.keys.set_node(&TILE, tile.0.clone().into_node());
    }

    pub fn set_most(&mut self, units: usize) {
        self.keys.set(&MOST, &units);
    }

    pub fn cheapest(&self, percent: f64) -> Checked<Option<FoundMix>> {
        let mut keys = self.keys.clone();
        keys.set_node(&CONFIDENCE, confidence(percent)?);
        self.search(keys)
    }

    pub fn best_for(&self, hammers: u64) -> Checked<Option<FoundMix>> {
        let mut keys = self.keys.clone();
        keys.set_node(&BUDGET, Node::word(hammers));
        let has_units = |mix: &FoundMix| !self.present.is_empty() || mix.units.iter().any(|(_, count)| *count > 0);
        Ok(self.search(keys)?.filter(has_units))
    }

    /// Finds the mix for the one aim that is among the `keys`.
    fn search(&self, mut keys: WrittenKeys) -> Checked<Option<FoundMix>> {
        let (own_side, other_side) =
            if self.buy == Buy::Attackers { (&ATTACKERS, &DEFENDERS) } else { (&DEFENDERS, &ATTACKERS) };
        keys.set(&BUY, &self.buy);
        keys.set_mappings(own_side, self.kinds.iter().cloned());
        keys.set_mappings(other_side, self.opponents.iter().cloned());
        if !self.present.is_empty() {
            keys.set_mappings(&PRESENT, self.present.iter().cloned());
        }
        let (checked, remarks) = self.ruleset.check(keys, CheckedArmy::read)?;
        let to_solve = Arc::clone(&checked);
        let solved = Solved::new(move |style| to_solve.question().answer(style))?;
        let (Some(army), Some(success), Some(lost)) = (
            &solved.answer.armies[0],
            solved.optional_chance(|answer| Some(&answer.armies[0].as_ref()?.success)),
            solved.optional_mean(|answer| Some(&answer.armies[0].as_ref()?.lost)),
        ) else {
            return Ok(None);
        };
        let units = checked.kinds().iter().map(|kind| kind.key.clone()).zip(army.counts.iter().copied()).collect();
        let is_exhaustive = solved.answer.is_exhaustive;
        Ok(Some(FoundMix { units, cost: army.cost, success, lost, is_exhaustive, remarks }))
    }
}
