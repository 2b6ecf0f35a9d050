//! `stack`: attackers in order against a garrison.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use strum::{IntoStaticStr, VariantArray};

use super::garrison::{
    against_garrison, aircraft_note, blitz_note, counted_names, free_wins_note, garrison_inputs, sampled_amount,
    sampled_chance, sampling_note, units,
};
use super::headings::{full_name, identities};
use super::notes::{no_cost_note, notes};
use super::{ATTACKERS, DEFENDERS};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::civ4::units::{Combatant, Role, UnitReader, number_repeats};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, inputs};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::{ORDER, Order, show};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::stack::exact::{Detail, Fate, Fates};
use crate::engine::math::civ4::stack::sample::{Estimate, TRIALS};
use crate::engine::math::civ4::stack::{Inexact, Stack, order};
use crate::engine::math::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::table::{Heading, Identity, Inputs, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "stack",
    game: Game::Civ4,
    about: "Whether a stack clears a tile, what it costs, and each unit's fate",
    keys: &[&ATTACKERS, &DEFENDERS, &ORDER, &SHOW, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const TOTALS: [&str; 3] = ["cleared", "attacker_losses", "defender_losses"];
const COSTS: [&str; 2] = ["attacker_cost", "defender_cost"];
const SHOW: Key<Choice<Show>> = show("deaths");

/// What follows the totals.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Deaths,
    Hp,
    Cost,
}

struct StackAttack {
    setup: Setup,
    attackers: Vec<Combatant>,
    defenders: Vec<Combatant>,
    order: Order,
    show: Show,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let attackers = UnitReader { request, ruleset: &setup.ruleset }.many(&ATTACKERS, Role::StackAttacker);
    let ([attackers, defenders], order, show) =
        (against_garrison(request, &setup, attackers), ORDER.value(request.table), SHOW.value(request.table))
            .together()?;
    // Both sides are rows of one table, so their keys must differ too.
    let mut everyone = [&attackers[..], &defenders].concat();
    number_repeats(&mut everyone)?;
    let defenders = everyone.split_off(attackers.len());
    Ok(Box::new(StackAttack { setup, attackers: everyone, defenders, order, show }))
}

/// The rows of one `side`'s units in this `order`, numbered from 1.
fn fates(side: &[Combatant], order: impl Iterator<Item = usize>, label: &'static str, setup: &Setup) -> Vec<Heading> {
    let identities: Vec<Arc<Identity>> = identities(side, label, &setup.ruleset).into_iter().map(Arc::new).collect();
    let row = |(number, at): (usize, usize)| Heading {
        aside: Some(full_name(&side[at])),
        shifts: side[at].repeats.is_some(),
        identity: Some(identities[at].clone()),
        ..Heading::new(&side[at].key, phrase(label, [Text::number(number)]))
    };
    (1..).zip(order).map(row).collect()
}

impl TableBuilder for StackAttack {
    fn size(&self) -> (usize, usize) {
        let units = self.attackers.len() + self.defenders.len();
        (TOTALS.len() + if self.show == Show::Cost { COSTS.len() } else { units }, 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        let (attackers, defenders) = (self.attackers.len(), self.defenders.len());
        let orders = if self.order == Order::Best { (1..=attackers).map(|turn| turn as f64).product() } else { 0.0 };
        Stack::cost(attackers, defenders, exact) + order::cost(orders, Stack::cost(attackers, defenders, false))
    }

    fn inputs(&self) -> Option<Inputs> {
        let attackers = inputs::of_stack(&self.attackers, &self.setup.ruleset);
        let mut inputs = garrison_inputs(&self.setup, &self.defenders).with_rows("attackers", attackers);
        inputs.set_unless::<&str>("order", self.order.into(), Order::Given.into());
        Some(inputs)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, defenders, .. } = self;
        let (attacking, defending) = (units(attackers), units(defenders));
        let stack = Stack::new(setup.combat(), &attacking, &defending, &defenders[0].tile);
        let (order, order_note) = match self.order {
            Order::Given => (stack.given_order(), "note.stack_given"),
            Order::Best => {
                let best = stack.best_order(options.progress);
                (best.order, if best.exhaustive { "note.stack_best" } else { "note.stack_searched" })
            }
        };
        let mut rows: Vec<Heading> = TOTALS.map(|key| Heading::worded("stack", key)).into();

        let mut unit_rows = |labels: [&'static str; 2]| {
            rows.extend(fates(attackers, order.iter().copied(), labels[0], setup));
            rows.extend(fates(defenders, 0..defenders.len(), labels[1], setup));
        };
        match self.show {
            Show::Deaths => unit_rows(["stack.attacker_dies", "stack.defender_dies"]),
            Show::Hp => unit_rows(["stack.attacker_hp", "stack.defender_hp"]),
            Show::Cost => rows.extend(COSTS.map(|key| Heading::worded("stack", key))),
        }
        let assault = Assault { plan: self, stack, order, options, inexact: OnceLock::new() };
        let cells = settle(&assault, rows.len(), 1, options.style)?;
        let has_twins = (1..defending.len()).any(|at| defending[..at].contains(&defending[at]));
        let own_notes = [
            assault.inexact.get().copied().filter(|_| cells.is_sampled()).map(sampling_note),
            Some(word(order_note)),
            Some(word("note.stack")),
            blitz_note(setup, attackers, defenders),
            aircraft_note(attackers),
            match self.show {
                Show::Deaths => has_twins.then(|| word("note.stack_twins")),
                Show::Hp => Some(word("note.stack_hp")),
                Show::Cost => no_cost_note(&[&attackers[..], defenders].concat()),
            },
            free_wins_note(setup, attackers, defenders),
        ];
        Ok(Table {
            title: phrase("title.stack", [Text::number(attackers.len()), Text::number(defenders.len())]),
            general_title: Some(word("title.general.stack")),
            facts: vec![
                phrase("fact.attackers", [counted_names(attackers).unwrap_or_default()]),
                phrase("fact.defenders", [counted_names(defenders).unwrap_or_default()]),
            ],
            row_axis: word("axis.result"),
            rows,
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: notes(own_notes, setup, attackers, defenders),
            plot: Plot::None,
            ..Table::default()
        })
    }
}

struct Assault<'a> {
    plan: &'a StackAttack,
    stack: Stack<'a>,
    order: Vec<usize>,
    options: &'a BuildOptions<'a>,
    inexact: OnceLock<Inexact>,
}

impl Assault<'_> {
    /// A side's hammers are only known if all of its units have a cost.
    fn priced<N>(&self, hammers: [Unrounded<N>; 2]) -> impl Iterator<Item = Unrounded<N>> {
        let sides = [&self.plan.attackers, &self.plan.defenders];
        let are_known = sides.map(|side| side.iter().all(|own| own.unit.data().cost.is_some()));
        hammers.into_iter().zip(are_known).map(|(answer, is_known)| if is_known { answer } else { Unrounded::Empty })
    }

    fn exact_rows<N: Number>(
        &self,
        cleared: Unrounded<N>,
        Fates { attackers, defenders }: Fates<N>,
    ) -> Vec<Unrounded<N>> {
        let losses = |side: &[Fate<N>], worth: &dyn Fn(usize) -> u64| {
            Unrounded::Amount(sum(side.iter().enumerate().map(|(at, fate)| fate.dies.yes.times(&N::whole(worth(at))))))
        };
        let mut rows = vec![cleared, losses(&attackers, &|_| 1), losses(&defenders, &|_| 1)];
        match self.plan.show {
            Show::Deaths => {
                rows.extend(attackers.into_iter().chain(defenders).map(|fate| Unrounded::Chance(fate.dies)))
            }
            Show::Hp => rows.extend(attackers.into_iter().chain(defenders).map(|fate| Unrounded::Amount(fate.hp))),
            Show::Cost => rows.extend(self.priced([
                losses(&attackers, &|turn| self.plan.attackers[self.order[turn]].unit.worth()),
                losses(&defenders, &|defender| self.plan.defenders[defender].unit.worth()),
            ])),
        }
        rows
    }

    /// All rows, exactly if that can be done.
    fn rows<N: Number>(&self, detail: Detail, progress: &dyn Fn()) -> Result<Vec<Unrounded<N>>, TooMuchWork> {
        let mut report = self.stack.exactly::<N>(&self.order, detail, progress)?;
        Ok(match report.fates {
            Ok(fates) => self.exact_rows(Unrounded::Chance(report.standings.remove(0).cleared), fates),
            Err(reason) => {
                self.inexact.get_or_init(|| reason);
                self.sampled_rows()
            }
        })
    }

    /// What cannot happen is known without sampling, and gets no margin.
    fn sampled_rows<N: Number>(&self) -> Vec<Unrounded<N>> {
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
        let mut rows = vec![chance(!stack.too_few(order), sample.cleared())];
        rows.extend(amounts(sample.losses()));
        let (turns, defenders) = (0..order.len(), 0..self.plan.defenders.len());
        match self.plan.show {
            Show::Deaths => {
                rows.extend(turns.map(|turn| sampled_chance(sample.attacker_dies(turn))));
                rows.extend(defenders.map(|defender| chance(can_kill, sample.defender_dies(stack, defender))));
            }
            Show::Hp => {
                rows.extend(turns.map(|turn| sampled_amount(sample.attacker_hp(turn))));
                rows.extend(defenders.map(|defender| sampled_amount(sample.defender_hp(stack, defender))));
            }
            Show::Cost => rows.extend(self.priced(amounts(sample.costs()))),
        }
        rows
    }
}

impl Computation for Assault<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let done = AtomicUsize::new(0);
        let progress = || {
            let turns = done.fetch_add(1, Ordering::Relaxed) + 1;
            (self.options.progress)(turns as f64 / (self.order.len() + 1) as f64);
        };
        let mut rows = self.rows::<N>(Detail::Totals, &progress)?;
        let is_exact = !rows.iter().any(|answer| matches!(answer, Unrounded::Sampled { .. }));
        if is_exact && self.plan.show != Show::Cost && self.stack.has_blitz(&self.order) {
            // Telling equal attackers apart takes more states. If they are too many, only those rows are sampled.
            let attackers = TOTALS.len()..TOTALS.len() + self.order.len();
            let mut apart = self.rows::<N>(Detail::Units, &|| ())?;
            rows[attackers.clone()].swap_with_slice(&mut apart[attackers]);
        }
        rows.into_iter().enumerate().for_each(|(row, answer)| writer.put(row, 0, answer));
        Ok(())
    }
}
