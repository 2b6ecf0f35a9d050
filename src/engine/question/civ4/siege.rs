//! A stack that bombards, attacks and rests over several turns, while the defenders heal and are reinforced.

use std::sync::OnceLock;

use super::{sampled_amount, sampled_chance};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle};
use crate::engine::limits::{STACK_STATES_IN_ALL, TRIALS, WORK};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::stack::Inexact;
use crate::engine::math::civ4::stack::siege::{ExactTurn, SampledTurn, Siege, SiegeInput};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork, cost};
use crate::engine::question::Progress;

/// The estimated nanoseconds for one state of a siege in one attack.
const STATE_COST: f64 = 1000.0;

/// Asks how a Civ4 siege stands at the end of each of its turns.
pub(crate) struct SiegeQuestion<'a> {
    pub combat: Combat<'a>,
    pub input: SiegeInput,
}

/// The chance that a besieged tile is cleared by the end of one turn, and the mean losses of both sides until then.
pub(crate) struct SiegeTurn {
    pub cleared: Cell,
    pub attacker_losses: Cell,
    pub defender_losses: Cell,
    /// The hammers lost, if every unit of the side has a cost.
    pub attacker_cost: Option<Cell>,
    pub defender_cost: Option<Cell>,
}

/// The figures for every turn of a [`SiegeQuestion`].
pub(crate) struct SiegeAnswer {
    pub turns: Vec<SiegeTurn>,
    /// Why the figures from some turn on had to be sampled, if any had to be.
    pub inexact: Option<Inexact>,
}

impl SiegeQuestion<'_> {
    /// Returns rough nanoseconds for sampling the siege.
    fn sampling_cost(&self) -> f64 {
        let SiegeInput { besiegers, defenders, turns, .. } = &self.input;
        let units = (besiegers.len() + defenders.len()) as f64;
        // Once the attacks outnumber the units several times over, hardly any siege still goes on.
        let attacks = self.input.most_attacks(self.combat.ruleset) as f64;
        let one_trial = attacks.min(3.0 * units) * (100.0 + 5.0 * units) + turns.len() as f64 * units * 15.0;
        TRIALS as f64 * one_trial
    }

    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        let attacks = self.input.most_attacks(self.combat.ruleset);
        // Each attack leaves about three different wounds.
        let states = 3_usize.saturating_pow(attacks as u32);
        let visited = states.min(STACK_STATES_IN_ALL / 5) as f64;
        let sampling = if states > STACK_STATES_IN_ALL { self.sampling_cost() } else { 0.0 };
        let fractions = if exact { cost(visited * 30.0, attacks as f64 * 200.0, true) } else { 0.0 };
        visited * STATE_COST + sampling + fractions
    }

    pub fn answer(&self, style: Style, progress: Progress<'_>) -> Result<SiegeAnswer, Refusal> {
        if self.sampling_cost() > WORK {
            return Err(Refusal::TooMuchWork);
        }
        let siege = Siege::new(self.combat, &self.input);
        let figures = SiegeFigures { input: &self.input, siege, progress, inexact: OnceLock::new() };
        let cells = settle(&figures, self.input.turns.len(), COLUMNS, style)?;
        let turn = |row: usize| {
            let certain = |column: usize| cells.cell(row, column).expect("every turn has a chance and losses");
            SiegeTurn {
                cleared: certain(0),
                attacker_losses: certain(1),
                defender_losses: certain(2),
                attacker_cost: cells.cell(row, 3),
                defender_cost: cells.cell(row, 4),
            }
        };
        Ok(SiegeAnswer {
            turns: (0..self.input.turns.len()).map(turn).collect(),
            inexact: figures.inexact.into_inner(),
        })
    }
}

/// The figures of one turn: the chance, two losses and two costs.
const COLUMNS: usize = 5;

/// The values of a [`SiegeTurn`] before they are rounded. Each pair is the besieger's value and the defender's.
struct TurnValues<N> {
    cleared: Unrounded<N>,
    losses: [Unrounded<N>; 2],
    costs: [Unrounded<N>; 2],
}

/// Computes a row for each turn of a siege: exactly as far as that can be done, and from there on from a sample.
struct SiegeFigures<'a> {
    input: &'a SiegeInput,
    siege: Siege<'a>,
    progress: Progress<'a>,
    /// Why the first turn that was sampled had to be.
    inexact: OnceLock<Inexact>,
}

fn exact_values<N>(ExactTurn { cleared, losses, costs }: ExactTurn<N>) -> TurnValues<N> {
    TurnValues {
        cleared: Unrounded::Chance(cleared),
        losses: losses.map(Unrounded::Amount),
        costs: costs.map(Unrounded::Amount),
    }
}

impl SiegeFigures<'_> {
    /// Returns the sampled values after so many `turns`. What cannot happen is known without sampling, and gets no
    /// margin.
    fn sampled_values<N: Number>(&self, turns: usize, sample: SampledTurn) -> TurnValues<N> {
        let cleared = match self.siege.may_be_cleared_after(turns) {
            true => sampled_chance(sample.cleared),
            false => Unrounded::Chance(Chance::certain(false)),
        };
        TurnValues { cleared, losses: sample.losses.map(sampled_amount), costs: sample.costs.map(sampled_amount) }
    }

    fn write_row<N: Number>(&self, row: usize, values: TurnValues<N>, writer: &mut CellWriter) {
        let if_known = |side: &[Unit], hammers: Unrounded<N>| {
            if side.iter().all(|unit| unit.data().cost.is_some()) { hammers } else { Unrounded::Empty }
        };
        let [of_besiegers, of_defenders] = values.costs;
        let costs = [if_known(&self.input.besiegers, of_besiegers), if_known(&self.input.defenders, of_defenders)];
        for (column, value) in [values.cleared].into_iter().chain(values.losses).chain(costs).enumerate() {
            writer.put(row, column, value);
        }
    }
}

impl Computation for SiegeFigures<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        // A pass in more precise numbers is only about exact turns, and need not go past the last of those.
        let wanted_turns = writer.rows().last().map_or(0, |last| last + 1);
        let progress = |turns: usize| (self.progress)(turns as f64 / (wanted_turns + 1) as f64);
        let exact = self.siege.exactly::<N>(wanted_turns, &progress)?;
        let mut turns: Vec<TurnValues<N>> = exact.turns.into_iter().map(exact_values).collect();
        if let Some(reason) = exact.inexact {
            self.inexact.get_or_init(|| reason);
            let sampled = (1..).zip(self.siege.sample(TRIALS)).skip(turns.len());
            turns.extend(sampled.map(|(number, sample)| self.sampled_values(number, sample)));
        }
        for (row, values) in turns.into_iter().enumerate() {
            self.write_row(row, values, writer);
        }
        Ok(())
    }
}
