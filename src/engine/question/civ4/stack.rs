//! Several attackers, one after the other, against all defenders of a tile.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle_list};
use crate::engine::limits::TRIALS;
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::stack::exact::{Detail, Fate, Fates};
use crate::engine::math::civ4::stack::next_attack::NextAttack;
use crate::engine::math::civ4::stack::sample::Estimate;
use crate::engine::math::civ4::stack::{Inexact, Stack, order};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::question::Progress;

/// Asks whether a stack of Civ4 units clears a tile of its defenders, and at what loss.
pub(crate) struct StackQuestion<'a> {
    pub combat: Combat<'a>,
    pub attackers: Vec<Unit>,
    pub defenders: Vec<Unit>,
    pub tile: &'a Tile,
}

/// The order in which the units of a Civ4 stack attack.
#[derive(Clone)]
pub(crate) struct AttackOrder {
    /// The attackers' positions in their list, from the first to attack.
    pub positions: Vec<usize>,
    pub origin: OrderOrigin,
}

/// How a stack's order of attack came about, which tells whether a better one may exist.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OrderOrigin {
    Given,
    /// No other order is better.
    Best,
    /// A search found none better, but could not try them all.
    BestFound,
}

/// What a stack's answer is to say of each single unit: its chance of dying, or its mean hit points afterwards.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnitFigure {
    Death,
    Hp,
}

/// The figures that a stack's answer is to have, beyond the chance and the units lost.
#[derive(Clone, Copy, Default)]
pub(crate) struct StackFigures {
    /// Whether it has the hammers that each side loses.
    pub costs: bool,
    pub of_each_unit: Option<UnitFigure>,
}

/// The chance that a Civ4 stack clears its tile, the mean losses of both sides, and the fate of each unit.
pub(crate) struct StackAnswer {
    pub cleared: Cell,
    pub attacker_losses: Cell,
    pub defender_losses: Cell,
    /// The hammers lost, if they were asked for and every unit of the side has a cost.
    pub attacker_cost: Option<Cell>,
    pub defender_cost: Option<Cell>,
    /// A figure for each attacker in the order of attack, if one was asked for.
    pub attackers: Vec<Cell>,
    pub defenders: Vec<Cell>,
    /// Why figures had to be sampled, if any had to be.
    pub inexact: Option<Inexact>,
}

impl StackAnswer {
    /// Returns whether the tile cannot be cleared at all, as opposed to a chance that only rounds to 0.
    pub fn is_hopeless(&self) -> bool {
        self.cleared.figure.value == 0.0 && !self.cleared.figure.marked
    }
}

impl StackQuestion<'_> {
    pub(super) fn stack(&self) -> Stack<'_> {
        Stack::new(self.combat, &self.attackers, &self.defenders, self.tile)
    }

    /// Returns rough nanoseconds for an answer for so many units, with or without `exact` fractions.
    pub fn cost(attackers: usize, defenders: usize, exact: bool) -> f64 {
        Stack::cost(attackers, defenders, exact)
    }

    /// Returns rough nanoseconds for its own answer. Only where that may be long is it worth looking at the units.
    pub fn cost_in_given_order(&self, exact: bool) -> f64 {
        const LONG: f64 = 2e7;
        let by_numbers = Self::cost(self.attackers.len(), self.defenders.len(), exact);
        if by_numbers < LONG {
            return by_numbers;
        }
        self.stack().cost_of_order(&self.given_order().positions, self.defenders.len(), Detail::Totals, exact)
    }

    /// Returns rough nanoseconds for [`Self::best_order`] of so many units.
    pub fn search_cost(attackers: usize, defenders: usize) -> f64 {
        let orders = (1..=attackers).map(|turn| turn as f64).product();
        order::cost(orders, Stack::cost(attackers, defenders, false))
    }

    /// Returns the order in which the attackers are listed.
    pub fn given_order(&self) -> AttackOrder {
        AttackOrder { positions: (0..self.attackers.len()).collect(), origin: OrderOrigin::Given }
    }

    /// Searches for the order of attack that most often clears the tile.
    pub fn best_order(&self, progress: Progress<'_>) -> AttackOrder {
        let best = self.stack().best_order(progress);
        let origin = if best.exhaustive { OrderOrigin::Best } else { OrderOrigin::BestFound };
        AttackOrder { positions: best.order, origin }
    }

    /// Returns the attack of the first unit in this `order` of their positions that may attack, if any may.
    pub fn next_attack(&self, order: &[usize]) -> Option<NextAttack> {
        self.stack().next_attack(order)
    }

    /// Answers for the attackers in this `order` of their positions.
    pub fn answer(
        &self,
        order: &[usize],
        wanted: StackFigures,
        style: Style,
        progress: Progress<'_>,
    ) -> Result<StackAnswer, Refusal> {
        let battle =
            StackBattle { question: self, stack: self.stack(), order, wanted, progress, inexact: OnceLock::new() };
        let [attackers, defenders] =
            if wanted.of_each_unit.is_some() { [order.len(), self.defenders.len()] } else { [0, 0] };
        let mut cells = settle_list(&battle, TOTALS + attackers + defenders, style)?.into_iter();
        let mut certain = || cells.next().flatten().expect("every stack has a chance and losses");
        Ok(StackAnswer {
            cleared: certain(),
            attacker_losses: certain(),
            defender_losses: certain(),
            attacker_cost: cells.next().flatten(),
            defender_cost: cells.next().flatten(),
            attackers: cells.by_ref().take(attackers).flatten().collect(),
            defenders: cells.flatten().collect(),
            inexact: battle.inexact.into_inner(),
        })
    }
}

pub(crate) fn sampled_amount<N>(Estimate { value, margin }: Estimate) -> Unrounded<N> {
    Unrounded::Sampled { value, margin, percent: false }
}

pub(crate) fn sampled_chance<N>(Estimate { value, margin }: Estimate) -> Unrounded<N> {
    Unrounded::Sampled { value, margin, percent: true }
}

/// The values of a [`StackAnswer`] before they are rounded. Each pair is the attacker's value and the defender's.
struct Rows<N> {
    cleared: Unrounded<N>,
    losses: [Unrounded<N>; 2],
    costs: Option<[Unrounded<N>; 2]>,
    attackers: Vec<Unrounded<N>>,
    defenders: Vec<Unrounded<N>>,
}

/// The rows that are computed before those of single units: the chance, two losses and two costs.
const TOTALS: usize = 5;

/// Computes the figures of a stack's attack in one order: exactly if that can be done, and else from a sample.
struct StackBattle<'a> {
    question: &'a StackQuestion<'a>,
    stack: Stack<'a>,
    order: &'a [usize],
    wanted: StackFigures,
    progress: Progress<'a>,
    /// Why the first figure that was sampled had to be.
    inexact: OnceLock<Inexact>,
}

impl StackBattle<'_> {
    fn exact_rows<N: Number>(&self, cleared: Chance<N>, Fates { attackers, defenders }: Fates<N>) -> Rows<N> {
        let losses = |side: &[Fate<N>], worth: &dyn Fn(usize) -> u64| {
            let each = side.iter().enumerate().map(|(at, fate)| fate.dies.yes.times(&N::whole(worth(at))));
            Unrounded::Amount(sum(each))
        };
        let costs = || {
            [
                losses(&attackers, &|turn| self.question.attackers[self.order[turn]].worth()),
                losses(&defenders, &|defender| self.question.defenders[defender].worth()),
            ]
        };
        let of_unit = |fate: Fate<N>| match self.wanted.of_each_unit? {
            UnitFigure::Death => Some(Unrounded::Chance(fate.dies)),
            UnitFigure::Hp => Some(Unrounded::Amount(fate.hp)),
        };
        Rows {
            cleared: Unrounded::Chance(cleared),
            losses: [losses(&attackers, &|_| 1), losses(&defenders, &|_| 1)],
            costs: self.wanted.costs.then(costs),
            attackers: attackers.into_iter().filter_map(of_unit).collect(),
            defenders: defenders.into_iter().filter_map(of_unit).collect(),
        }
    }

    /// Samples all rows, but for what cannot happen: that is known without sampling, and gets no margin.
    fn sampled_rows<N: Number>(&self) -> Rows<N> {
        let Self { stack, order, .. } = self;
        let sample = stack.sample(order, TRIALS);
        let chance = |is_possible: bool, estimate: Estimate| match is_possible {
            true => sampled_chance(estimate),
            false => Unrounded::Chance(Chance::certain(false)),
        };
        let can_kill = stack.most_kills(order) > 0;
        let amounts = |[lost, killed]: [Estimate; 2]| {
            [sampled_amount(lost), if can_kill { sampled_amount(killed) } else { Unrounded::Amount(N::zero()) }]
        };
        let of_attacker = |turn: usize| match self.wanted.of_each_unit? {
            UnitFigure::Death => Some(sampled_chance(sample.attacker_dies(turn))),
            UnitFigure::Hp => Some(sampled_amount(sample.attacker_hp(turn))),
        };
        let of_defender = |defender: usize| match self.wanted.of_each_unit? {
            UnitFigure::Death => Some(chance(can_kill, sample.defender_dies(stack, defender))),
            UnitFigure::Hp => Some(sampled_amount(sample.defender_hp(stack, defender))),
        };
        Rows {
            cleared: chance(!stack.too_few(order), sample.cleared()),
            losses: amounts(sample.losses()),
            costs: self.wanted.costs.then(|| amounts(sample.costs())),
            attackers: (0..order.len()).filter_map(of_attacker).collect(),
            defenders: (0..self.question.defenders.len()).filter_map(of_defender).collect(),
        }
    }

    /// Returns all rows, and whether they are exact.
    fn rows<N: Number>(&self, detail: Detail, progress: &dyn Fn()) -> Result<(Rows<N>, bool), TooMuchWork> {
        let mut report = self.stack.exactly::<N>(self.order, detail, progress)?;
        Ok(match report.fates {
            Ok(fates) => (self.exact_rows(report.standings.remove(0).cleared, fates), true),
            Err(reason) => {
                self.inexact.get_or_init(|| reason);
                (self.sampled_rows(), false)
            }
        })
    }

    /// Returns each side's hammers, which are only known if all of its units have a cost.
    fn known_costs<N>(&self, costs: Option<[Unrounded<N>; 2]>) -> [Unrounded<N>; 2] {
        let Some([of_attackers, of_defenders]) = costs else { return [Unrounded::Empty, Unrounded::Empty] };
        let if_known = |side: &[Unit], hammers: Unrounded<N>| {
            if side.iter().all(|unit| unit.data().cost.is_some()) { hammers } else { Unrounded::Empty }
        };
        [if_known(&self.question.attackers, of_attackers), if_known(&self.question.defenders, of_defenders)]
    }
}

impl Computation for StackBattle<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let done = AtomicUsize::new(0);
        let progress = || {
            let turns = done.fetch_add(1, Ordering::Relaxed) + 1;
            (self.progress)(turns as f64 / (self.order.len() + 1) as f64);
        };
        let (mut rows, is_exact) = self.rows::<N>(Detail::Totals, &progress)?;
        if is_exact && self.wanted.of_each_unit.is_some() && self.stack.has_blitz(self.order) {
            // Telling equal attackers apart takes more states. If they are too many, only those rows are sampled.
            let (apart, _) = self.rows::<N>(Detail::Units, &|| ())?;
            rows.attackers = apart.attackers;
        }
        let totals = [rows.cleared].into_iter().chain(rows.losses).chain(self.known_costs(rows.costs));
        for (row, value) in totals.chain(rows.attackers).chain(rows.defenders).enumerate() {
            writer.put(row, 0, value);
        }
        Ok(())
    }
}
