//! `stack`: attackers in order against a garrison.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::headings::full_name;
use super::idle::note_idle_settings;
use super::notes::notes;
use super::{ATTACKERS, DEFENDERS};
use crate::engine::civ4::fight::{Forbidden, Model, forbidden};
use crate::engine::civ4::stack::exact::{Fates, Inexact};
use crate::engine::civ4::stack::sample::{Estimate, TRIALS};
use crate::engine::civ4::stack::{Stack, order};
use crate::engine::civ4::tile::Tile;
use crate::engine::civ4::unit::Unit;
use crate::engine::fault::{Checked, Together, all};
use crate::engine::kinds::options::{ORDER, Order};
use crate::engine::kinds::{Job, Kind, Plan};
use crate::engine::limits::STACK_STATES;
use crate::engine::number::{Chance, Number, TooMuchWork, sum};
use crate::engine::settings::civ4::units::{Combatant, Role, UnitReader, number_repeats};
use crate::engine::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, inputs, tile};
use crate::engine::settings::{Game, Request};
use crate::engine::table::{
    Answer, Answers, Heading, Inputs, Plot, Question, Refusal, Table, Text, phrase, settle, word,
};

pub(crate) static KIND: Kind = Kind {
    name: "stack",
    game: Game::Civ4,
    about: "Whether a stack clears a tile, what it costs, and each unit's fate",
    keys: &[&ATTACKERS, &DEFENDERS, &ORDER, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const TOTALS: [&str; 3] = ["cleared", "attacker_losses", "defender_losses"];

pub(super) fn sampled_chance<N>(Estimate { value, margin }: Estimate) -> Answer<N> {
    Answer::Sampled { value, margin, percent: true }
}

pub(super) fn sampling_note(reason: Inexact) -> Text {
    phrase(format!("note.sampled.{}", <&str>::from(reason)), [Text::number(TRIALS), Text::number(STACK_STATES)])
        .about("sampling")
}

/// Free wins are the player's, so they hold for a whole side, whichever of its units names them.
pub(super) fn free_wins_note(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> Option<Text> {
    let sides = [(attackers, defenders), (defenders, attackers)];
    let against_barbarians = sides.into_iter().filter(|(_, others)| others.iter().any(|other| other.unit.barbarian));
    let left = against_barbarians.flat_map(|(side, _)| side).map(|combatant| combatant.unit.free_wins).max()?;
    (left > 0 && setup.model == Model::Game).then(|| phrase("note.free_wins", [Text::number(left)]))
}

/// Refuses units that could never be part of this battle.
pub(super) fn belong(attackers: &[Combatant], defenders: &[Combatant]) -> Checked<()> {
    let belongs =
        |Combatant { unit, place, .. }: &Combatant| match forbidden(unit, &defenders[0].unit, &defenders[0].tile) {
            Some(Forbidden::Domains) => place
                .fault("ships and land units never fight each other")
                .refuse("keep a stack battle to one of the two"),
            Some(Forbidden::WrongTile) => {
                let help = "land units fight on land, and ships on water outside cities";
                place.fault("this unit cannot fight on this tile").refuse(help)
            }
            _ => Ok(()),
        };
    all(attackers.iter().chain(defenders).map(belongs)).map(drop)
}

pub(super) fn units(combatants: &[Combatant]) -> Vec<Unit> {
    combatants.iter().map(|combatant| combatant.unit.clone()).collect()
}

struct StackAttack {
    setup: Setup,
    attackers: Vec<Combatant>,
    defenders: Vec<Combatant>,
    order: Order,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn Plan>> {
    let setup = Setup::read(request)?;
    let units = UnitReader { request, ruleset: &setup.ruleset };
    let (attackers, mut defenders, order, tile) = (
        units.many(&ATTACKERS, Role::StackAttacker),
        units.many(&DEFENDERS, Role::StackDefender),
        ORDER.value(request.table),
        tile::read(request, &setup.ruleset, Tile::default(), None),
    )
        .together()?;
    defenders.iter_mut().for_each(|defender| defender.tile = tile.clone());
    belong(&attackers, &defenders)?;
    note_idle_settings(request, &setup, &attackers, &defenders);
    // Both sides are rows of one table, so their keys must differ too.
    let mut everyone = [&attackers[..], &defenders].concat();
    number_repeats(&mut everyone)?;
    let defenders = everyone.split_off(attackers.len());
    Ok(Box::new(StackAttack { setup, attackers: everyone, defenders, order }))
}

/// The rows of one side's units, numbered from 1.
fn fates<'a>(side: impl Iterator<Item = &'a Combatant>, label: &'static str) -> impl Iterator<Item = Heading> {
    (1..).zip(side).map(move |(number, combatant): (usize, _)| Heading {
        aside: Some(full_name(combatant)),
        shifts: combatant.repeats.is_some(),
        ..Heading::new(&combatant.key, phrase(label, [Text::number(number)]))
    })
}

impl Plan for StackAttack {
    fn size(&self) -> (usize, usize) {
        (TOTALS.len() + self.attackers.len() + self.defenders.len(), 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        let (attackers, defenders) = (self.attackers.len(), self.defenders.len());
        let orders = if self.order == Order::Best { (1..=attackers).map(|turn| turn as f64).product() } else { 0.0 };
        Stack::cost(attackers, defenders, exact) + order::cost(orders, Stack::cost(attackers, defenders, false))
    }

    fn inputs(&self) -> Option<Inputs> {
        let ruleset = &self.setup.ruleset;
        let mut inputs = (inputs::of_setup(&self.setup))
            .with_rows("attackers", inputs::of_stack(&self.attackers, ruleset))
            .with_rows("defenders", inputs::of_stack(&self.defenders, ruleset));
        inputs.nest("tile", inputs::of_tile(&self.defenders[0].tile, ruleset));
        inputs.set_unless::<&str>("order", self.order.into(), Order::Given.into());
        Some(inputs)
    }

    fn compute(&self, job: &Job<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, defenders, .. } = self;
        let (attacking, defending) = (units(attackers), units(defenders));
        let stack = Stack::new(setup.combat(), &attacking, &defending, &defenders[0].tile);
        let (order, order_note) = match self.order {
            Order::Given => (stack.given_order(), "note.stack_given"),
            Order::Best => {
                let best = stack.best_order(job.progress);
                (best.order, if best.exhaustive { "note.stack_best" } else { "note.stack_searched" })
            }
        };
        let mut rows: Vec<Heading> = TOTALS.map(|key| Heading::worded("stack", key)).into();
        rows.extend(fates(order.iter().map(|&at| &attackers[at]), "stack.attacker_dies"));
        rows.extend(fates(defenders.iter(), "stack.defender_dies"));
        let assault = Assault { stack, order, defenders: defenders.len(), job, inexact: OnceLock::new() };
        let cells = settle(&assault, rows.len(), 1, job.style)?;
        let has_twins = (1..defending.len()).any(|at| defending[..at].contains(&defending[at]));
        let own_notes = [
            assault.inexact.get().copied().map(sampling_note),
            Some(word(order_note)),
            Some(word("note.stack")),
            has_twins.then(|| word("note.stack_twins")),
            free_wins_note(setup, attackers, defenders),
        ];
        Ok(Table {
            title: phrase("title.stack", [Text::number(attackers.len()), Text::number(defenders.len())]),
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
    stack: Stack<'a>,
    order: Vec<usize>,
    defenders: usize,
    job: &'a Job<'a>,
    inexact: OnceLock<Inexact>,
}

fn exact_rows<N: Number>(cleared: Option<Chance<N>>, fates: Fates<N>) -> Vec<Answer<N>> {
    let losses = |side: &[Chance<N>]| Answer::Amount(sum(side.iter().map(|dies| dies.yes.clone())));
    let mut rows =
        vec![cleared.map_or(Answer::Empty, Answer::Chance), losses(&fates.attackers), losses(&fates.defenders)];
    rows.extend(fates.attackers.into_iter().chain(fates.defenders).map(Answer::Chance));
    rows
}

impl Assault<'_> {
    /// What cannot happen is known without sampling, and gets no margin.
    fn sampled_rows<N: Number>(&self) -> Vec<Answer<N>> {
        let Self { stack, order, .. } = self;
        let sample = stack.sample(order, TRIALS);
        let chance = |is_possible: bool, estimate: Estimate| match is_possible {
            true => sampled_chance(estimate),
            false => Answer::Chance(Chance::certain(false)),
        };
        let can_kill = stack.most_kills(order) > 0;
        let [lost, killed] =
            sample.losses().map(|Estimate { value, margin }| Answer::Sampled { value, margin, percent: false });
        let mut rows = vec![
            chance(!stack.too_few(order), sample.cleared_by(order.len())),
            lost,
            if can_kill { killed } else { Answer::Amount(N::zero()) },
        ];
        rows.extend((0..order.len()).map(|turn| sampled_chance(sample.attacker_dies(turn))));
        rows.extend((0..self.defenders).map(|defender| chance(can_kill, sample.defender_dies(stack, defender))));
        rows
    }
}

impl Question for Assault<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let done = AtomicUsize::new(0);
        let progress = || {
            let turns = done.fetch_add(1, Ordering::Relaxed) + 1;
            (self.job.progress)(turns as f64 / (self.order.len() + 1) as f64);
        };
        let mut report = self.stack.exactly::<N>(&self.order, &progress)?;
        let rows = match report.fates {
            Ok(fates) => exact_rows(report.cleared.pop(), fates),
            Err(reason) => {
                self.inexact.get_or_init(|| reason);
                self.sampled_rows()
            }
        };
        rows.into_iter().enumerate().for_each(|(row, answer)| answers.put(row, 0, answer));
        Ok(())
    }
}
