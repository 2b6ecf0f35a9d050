//! `stack`: attackers in order against a garrison.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use super::garrison::{
    aircraft_note, blitz_note, counted_names, free_wins_note, read_sides, sampling_note, stack_question, write_stack,
};
use super::headings::{full_name, identities};
use super::notes::{no_cost_note, notes};
use super::{ATTACKERS, DEFENDERS, opening};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::civ4::units::{Combatant, number_repeats};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::{ORDER, Order, show};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::question::Progress;
use crate::engine::question::civ4::{AttackOrder, OrderOrigin, StackAnswer, StackFigures, StackQuestion, UnitFigure};
use crate::engine::table::{Heading, Identity, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "stack",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "Will my stack take the city?",
    about: "The chance that a stack kills all defenders in one turn, and what becomes of each unit",
    keys: &[&ATTACKERS, &DEFENDERS, &ORDER, &SHOW, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const TOTALS: [&str; 3] = ["cleared", "attacker_losses", "defender_losses"];
const COSTS: [&str; 2] = ["attacker_cost", "defender_cost"];
const SHOW: Key<Choice<Show>> = show("deaths");

/// The values of a `stack` table's `show`, which chooses the rows that follow the totals, or the table of openings.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Deaths,
    Hp,
    Cost,
    Opening,
}

/// The rows that follow the totals of a `stack` table.
#[derive(Clone, Copy, PartialEq)]
enum FurtherRows {
    Deaths,
    Hp,
    Cost,
}

/// The checked keys of a `stack` table: the units of both sides, the order of attack, and the rows to show.
pub(crate) struct CheckedStack {
    pub setup: Setup,
    pub attackers: Vec<Combatant>,
    pub defenders: Vec<Combatant>,
    pub order: Order,
    further_rows: FurtherRows,
}

/// Returns the rows of one `side`'s units in this `order`, numbered from 1.
fn unit_rows(
    side: &[Combatant],
    order: impl Iterator<Item = usize>,
    label: &'static str,
    setup: &Setup,
) -> Vec<Heading> {
    let identities: Vec<Arc<Identity>> = identities(side, label, &setup.ruleset).into_iter().map(Arc::new).collect();
    let row = |(number, at): (usize, usize)| Heading {
        aside: Some(full_name(&side[at])),
        shifts: side[at].repeats.is_some(),
        identity: Some(identities[at].clone()),
        ..Heading::new(&side[at].key, phrase(label, [Text::number(number)]))
    };
    (1..).zip(order).map(row).collect()
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let further_rows = match SHOW.value(request.table) {
        Ok(Show::Opening) => return opening::check(request),
        Ok(Show::Deaths) => Ok(FurtherRows::Deaths),
        Ok(Show::Hp) => Ok(FurtherRows::Hp),
        Ok(Show::Cost) => Ok(FurtherRows::Cost),
        Err(error) => Err(error),
    };
    let (stack, further_rows) = (CheckedStack::read(request), further_rows).together()?;
    Ok(Box::new(CheckedStack { further_rows, ..stack }))
}

impl CheckedStack {
    /// Reads a stack whose table has each unit's chance of dying.
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = Setup::read(request)?;
        let ([attackers, defenders], order) = (read_sides(request, &setup), ORDER.value(request.table)).together()?;
        // Both sides are rows of one table, so their keys must differ too.
        let mut everyone = [&attackers[..], &defenders].concat();
        number_repeats(&mut everyone)?;
        let defenders = everyone.split_off(attackers.len());
        Ok(Self { setup, attackers: everyone, defenders, order, further_rows: FurtherRows::Deaths })
    }

    pub fn question(&self) -> StackQuestion<'_> {
        stack_question(&self.setup, &self.attackers, &self.defenders)
    }

    /// Returns the order that `order` asks for, which may take a search.
    pub fn attack_order(&self, progress: Progress<'_>) -> AttackOrder {
        match self.order {
            Order::Given => self.question().given_order(),
            Order::Best => self.question().best_order(progress),
        }
    }

    /// Returns the figures that its table shows.
    fn figures(&self) -> StackFigures {
        match self.further_rows {
            FurtherRows::Deaths => StackFigures { costs: false, of_each_unit: Some(UnitFigure::Death) },
            FurtherRows::Hp => StackFigures { costs: false, of_each_unit: Some(UnitFigure::Hp) },
            FurtherRows::Cost => StackFigures { costs: true, of_each_unit: None },
        }
    }

    fn rows(&self, order: &AttackOrder) -> Vec<Heading> {
        let Self { setup, attackers, defenders, .. } = self;
        let mut rows: Vec<Heading> = TOTALS.map(|key| Heading::worded("stack", key)).into();
        let mut add_units = |attacker_label: &'static str, defender_label: &'static str| {
            rows.extend(unit_rows(attackers, order.positions.iter().copied(), attacker_label, setup));
            rows.extend(unit_rows(defenders, 0..defenders.len(), defender_label, setup));
        };
        match self.further_rows {
            FurtherRows::Deaths => add_units("stack.attacker_dies", "stack.defender_dies"),
            FurtherRows::Hp => add_units("stack.attacker_hp", "stack.defender_hp"),
            FurtherRows::Cost => rows.extend(COSTS.map(|key| Heading::worded("stack", key))),
        }
        rows
    }

    fn cells(&self, answer: &StackAnswer) -> Cells {
        let mut cells = vec![Some(&answer.cleared), Some(&answer.attacker_losses), Some(&answer.defender_losses)];
        match self.further_rows {
            FurtherRows::Deaths | FurtherRows::Hp => {
                cells.extend(answer.attackers.iter().chain(&answer.defenders).map(Some))
            }
            FurtherRows::Cost => cells.extend([answer.attacker_cost.as_ref(), answer.defender_cost.as_ref()]),
        }
        Cells::from_rows(1, cells)
    }

    /// Lays out the answer for an attack in this `order`, which has at least the figures that `show` asks for.
    pub fn table(&self, order: &AttackOrder, answer: &StackAnswer) -> Table {
        let Self { setup, attackers, defenders, .. } = self;
        let cells = self.cells(answer);
        let has_twins = (1..defenders.len()).any(|at| defenders[..at].iter().any(|own| own.unit == defenders[at].unit));
        let own_notes = [
            answer.inexact.filter(|_| cells.is_sampled()).map(sampling_note),
            Some(word(match order.origin {
                OrderOrigin::Given => "note.stack_given",
                OrderOrigin::Best => "note.stack_best",
                OrderOrigin::BestFound => "note.stack_searched",
            })),
            Some(word("note.stack")),
            blitz_note(setup, attackers, defenders),
            aircraft_note(attackers),
            match self.further_rows {
                FurtherRows::Deaths => has_twins.then(|| word("note.stack_twins")),
                FurtherRows::Hp => Some(word("note.stack_hp")),
                FurtherRows::Cost => no_cost_note(&[&attackers[..], defenders].concat()),
            },
            free_wins_note(setup, attackers, defenders),
        ];
        Table {
            title: phrase("title.stack", [Text::number(attackers.len()), Text::number(defenders.len())]),
            general_title: Some(word("title.general.stack")),
            facts: vec![
                phrase("fact.attackers", [counted_names(attackers).unwrap_or_default()]),
                phrase("fact.defenders", [counted_names(defenders).unwrap_or_default()]),
            ],
            row_axis: word("axis.result"),
            rows: self.rows(order),
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: notes(own_notes, setup, attackers, defenders),
            plot: Plot::None,
            ..Table::default()
        }
    }
}

impl TableBuilder for CheckedStack {
    fn size(&self) -> (usize, usize) {
        let units = self.attackers.len() + self.defenders.len();
        (TOTALS.len() + if self.further_rows == FurtherRows::Cost { COSTS.len() } else { units }, 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        let search = StackQuestion::search_cost(self.attackers.len(), self.defenders.len());
        self.question().cost_in_given_order(exact) + if self.order == Order::Best { search } else { 0.0 }
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let order = self.attack_order(options.progress);
        let answer = self.question().answer(&order.positions, self.figures(), options.style, options.progress)?;
        Ok(self.table(&order, &answer))
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let mut keys = write_stack(&self.setup, &self.attackers, &self.defenders);
        keys.set_unless_default(&ORDER, &self.order);
        Some(keys)
    }
}
