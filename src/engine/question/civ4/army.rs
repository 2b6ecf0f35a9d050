//! The mix of units to build, in order to clear a tile or to hold it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::OnceLock;

use super::{sampled_amount, sampled_chance};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::limits::{ARMY_WORK, TRIALS};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::stack::army::{Aim, BestMixes, Buy, Choice, Purchase};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::{Inexact, Stack};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::question::Confidence;

/// What an [`ArmyQuestion`] asks of its armies. There is one army for each value.
pub(crate) enum ArmyAims {
    /// Each is the cheapest that succeeds so often.
    Confidences(Vec<Confidence>),
    /// Each is the likeliest to succeed for at most so many hammers.
    Budgets(Vec<u64>),
}

impl ArmyAims {
    fn each(&self) -> Vec<Aim> {
        match self {
            Self::Confidences(levels) => levels.iter().map(|level| Aim::Confidence(level.share())).collect(),
            Self::Budgets(budgets) => budgets.iter().copied().map(Aim::Budget).collect(),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Confidences(levels) => levels.len(),
            Self::Budgets(budgets) => budgets.len(),
        }
    }
}

/// Asks which mix of some kinds of Civ4 unit to build, in order to clear a tile or to hold it.
pub(crate) struct ArmyQuestion<'a> {
    pub combat: Combat<'a>,
    pub buy: Buy,
    /// One unit of each kind, each with a cost. Attackers are in the order in which the kinds attack.
    pub kinds: Vec<Unit>,
    /// The units of the other side. Attackers are in their order.
    pub opponents: Vec<Unit>,
    /// The defenders that are there already, if defenders are bought.
    pub present: Vec<Unit>,
    pub tile: &'a Tile,
    pub aims: &'a ArmyAims,
    /// The most units to build.
    pub most: usize,
}

/// The Civ4 army for one confidence or one budget: its units, its price and how it fares.
pub(crate) struct ChosenArmy {
    /// How many it has of each kind.
    pub counts: Vec<u32>,
    /// The hammers that it takes to build.
    pub cost: i64,
    /// The chance that it clears the tile, or that it holds it.
    pub success: Cell,
    /// The hammers that it loses on average.
    pub lost: Cell,
}

/// The armies for all aims of an [`ArmyQuestion`].
pub(crate) struct ArmyAnswer {
    /// One for each aim. `None` where no army of so few units meets it.
    pub armies: Vec<Option<ChosenArmy>>,
    /// Whether every mix was considered. If not, a better one may exist.
    pub is_exhaustive: bool,
    /// Whether any mix of the kinds can succeed at all.
    pub can_succeed: bool,
    /// Why figures had to be sampled, if any had to be.
    pub inexact: Option<Inexact>,
}

impl ArmyQuestion<'_> {
    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        let opponents = self.opponents.len();
        let (attackers, defenders, mixes) = match self.buy {
            Buy::Attackers => {
                let likely_units = (2 * opponents + 1).min(self.most);
                (likely_units, opponents, likely_units.pow(self.kinds.len() as u32 - 1))
            }
            Buy::Defenders => {
                let likely_units = (opponents / 2 + 1).min(self.most);
                (opponents, likely_units, likely_units.pow(self.kinds.len() as u32))
            }
        };
        let one_mix = |exact| Stack::cost(attackers, defenders, exact);
        (mixes as f64 * one_mix(false)).min(ARMY_WORK) + self.aims.count() as f64 * one_mix(exact)
    }

    pub fn answer(&self, style: Style) -> Result<ArmyAnswer, Refusal> {
        let purchase = Purchase::new(self.combat, self.buy, &self.kinds, &self.opponents, self.tile, self.most)
            .with_present(&self.present);
        let BestMixes { choices, is_exhaustive } = purchase.best_mixes(&self.aims.each())?;
        let prospects = Prospects { question: self, purchase: &purchase, choices: &choices, inexact: OnceLock::new() };
        let cells = settle(&prospects, choices.len(), 2, style)?;
        let army = |(row, choice): (usize, &Option<Choice>)| {
            let mix = &choice.as_ref()?.mix;
            let count = |kind: usize| mix.iter().filter(|own| **own == kind).count() as u32;
            Some(ChosenArmy {
                counts: (0..self.kinds.len()).map(count).collect(),
                cost: purchase.price(mix) as i64,
                success: cells.cell(row, 0)?,
                lost: cells.cell(row, 1)?,
            })
        };
        Ok(ArmyAnswer {
            armies: choices.iter().enumerate().map(army).collect(),
            is_exhaustive,
            can_succeed: purchase.can_succeed(),
            inexact: prospects.inexact.into_inner(),
        })
    }
}

/// The values of a [`ChosenArmy`] before they are rounded.
#[derive(Clone)]
struct Prospect<N> {
    success: Unrounded<N>,
    lost: Unrounded<N>,
}

/// Computes a row for each chosen army, with its chance to succeed and the hammers that it loses.
struct Prospects<'a> {
    question: &'a ArmyQuestion<'a>,
    purchase: &'a Purchase<'a>,
    choices: &'a [Option<Choice>],
    /// Why the first figure that was sampled had to be.
    inexact: OnceLock<Inexact>,
}

impl Prospects<'_> {
    fn exact_prospect<N: Number>(&self, mix: &[usize]) -> Result<Result<Prospect<N>, Inexact>, TooMuchWork> {
        let mut report =
            self.purchase.with_battle(mix, |stack, order| stack.exactly::<N>(order, Detail::Totals, &|| ()))?;
        Ok(report.fates.map(|fates| {
            let standing = report.standings.remove(0);
            let deaths = fates.defenders.iter().map(|fate| &fate.dies.yes);
            let hammers = |(dies, unit): (&N, Unit)| dies.times(&N::whole(unit.worth()));
            let lost = match self.question.buy {
                Buy::Attackers => standing.attacker_cost,
                Buy::Defenders => sum(deaths.zip(self.purchase.garrison(mix)).map(hammers)),
            };
            Prospect {
                success: Unrounded::Chance(self.purchase.success(standing.cleared)),
                lost: Unrounded::Amount(lost),
            }
        }))
    }

    /// Returns the exact chance of a mix whose losses are out of reach. It takes fewer states, so it may be known.
    fn exact_success<N: Number>(&self, Choice { mix, inexact, .. }: &Choice) -> Result<Option<Chance<N>>, TooMuchWork> {
        if self.purchase.is_sure_to_hold(mix) {
            return Ok(Some(Chance::certain(true)));
        }
        if inexact.is_some() {
            return Ok(None);
        }
        self.purchase.exact_success(mix)
    }

    fn prospect<N: Number>(&self, choice: &Choice) -> Result<Prospect<N>, TooMuchWork> {
        let exact = match choice.inexact {
            Some(reason) => Err(reason),
            None => self.exact_prospect(&choice.mix)?,
        };
        let reason = match exact {
            Ok(prospect) => return Ok(prospect),
            Err(reason) => reason,
        };
        self.inexact.get_or_init(|| reason);
        let sample = self.purchase.with_battle(&choice.mix, |stack, order| stack.sample(order, TRIALS));
        let success = match self.exact_success(choice)? {
            Some(chance) => Unrounded::Chance(chance),
            None => sampled_chance(self.purchase.sampled_success(sample.cleared())),
        };
        let [of_attackers, of_defenders] = sample.costs();
        let lost = if self.question.buy == Buy::Attackers { of_attackers } else { of_defenders };
        Ok(Prospect { success, lost: sampled_amount(lost) })
    }
}

impl Computation for Prospects<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        // Many budgets or confidences may share one army.
        let mut known: BTreeMap<&[usize], Prospect<N>> = BTreeMap::new();
        for row in writer.rows() {
            let Some(choice) = &self.choices[row] else { continue };
            let prospect = match known.entry(&choice.mix) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => new.insert(self.prospect(choice)?).clone(),
            };
            writer.put(row, 0, prospect.success);
            writer.put(row, 1, prospect.lost);
        }
        Ok(())
    }
}
