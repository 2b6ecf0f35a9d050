//! `stack`: attackers in order against a garrison.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{ATTACKERS, DEFENDERS, full_name, note_idle_settings, notes};
use crate::civ4::fight::{Forbidden, Model, forbidden};
use crate::civ4::stack::Stack;
use crate::civ4::stack::exact::Inexact;
use crate::civ4::stack::sample::{Estimate, TRIALS};
use crate::civ4::tile::Tile;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together, all};
use crate::kinds::{Job, Kind, ORDER, Order, Plan, order, word};
use crate::limits::STACK_STATES;
use crate::number::{Chance, Number, TooMuchWork, sum};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE};
use crate::scenario::units::{Entrant, Muster, Role, number_repeats};
use crate::scenario::{Game, Request, tile};
use crate::table::{Answer, Answers, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "stack",
    game: Game::Civ4,
    about: "Whether a stack clears a tile, what it costs, and each unit's fate",
    keys: &[ATTACKERS, DEFENDERS, ORDER, TILE, MODEL, FIRST_STRIKE_ODDS, RULESET],
    check,
};

const TOTALS: [&str; 3] = ["cleared", "attacker_losses", "defender_losses"];

pub(super) fn sampled_chance<N>(Estimate { value, margin }: Estimate) -> Answer<N> {
    Answer::Sampled { value, margin, percent: true }
}

pub(super) fn sampling_note(reason: Inexact) -> Text {
    phrase(format!("note.sampled.{}", <&str>::from(reason)), [Text::number(TRIALS), Text::number(STACK_STATES)])
}

/// Free wins are the player's, so they hold for a whole side, whichever of its units names them.
pub(super) fn free_wins_note(setup: &Setup, attackers: &[Entrant], defenders: &[Entrant]) -> Option<Text> {
    let sides = [(attackers, defenders), (defenders, attackers)];
    let against_barbarians = sides.into_iter().filter(|(_, others)| others.iter().any(|other| other.unit.barbarian));
    let left = against_barbarians.flat_map(|(side, _)| side).map(|entrant| entrant.unit.free_wins).max()?;
    (left > 0 && setup.model == Model::Game).then(|| phrase("note.free_wins", [Text::number(left)]))
}

/// Refuses units that could never be part of this battle.
pub(super) fn belong(attackers: &[Entrant], defenders: &[Entrant]) -> Checked<()> {
    let belongs = |entrant: &Entrant| match forbidden(&entrant.unit, &defenders[0].unit, &defenders[0].tile) {
        Some(Forbidden::Domains) => Err(entrant
            .node
            .fault("ships and land units never fight each other")
            .help("keep a stack battle to one of the two")
            .into()),
        Some(Forbidden::WrongTile) => Err(entrant
            .node
            .fault("this unit cannot fight on this tile")
            .help("land units fight on land, and ships on water outside cities")
            .into()),
        _ => Ok(()),
    };
    all(attackers.iter().chain(defenders).map(belongs)).map(drop)
}

pub(super) fn units(entrants: &[Entrant]) -> Vec<Unit> {
    entrants.iter().map(|entrant| entrant.unit.clone()).collect()
}

struct Assault<'a> {
    stack: Stack<'a>,
    order: Vec<usize>,
    defenders: usize,
    job: &'a Job<'a>,
    inexact: OnceLock<Inexact>,
}

impl Question for Assault<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let done = AtomicUsize::new(0);
        let progress =
            || (self.job.progress)((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / (self.order.len() + 1) as f64);
        let mut report = self.stack.exactly::<N>(&self.order, &progress)?;
        let rows: Vec<Answer<N>> = match report.fates {
            Ok(fates) => {
                let losses = [&fates.attackers, &fates.defenders]
                    .map(|side| Answer::Amount(sum(side.iter().map(|dies| dies.yes.clone()))));
                let each = fates.attackers.into_iter().chain(fates.defenders).map(Answer::Chance);
                report.cleared.pop().map(Answer::Chance).into_iter().chain(losses).chain(each).collect()
            }
            Err(reason) => {
                self.inexact.get_or_init(|| reason);
                let sample = self.stack.sample(&self.order, TRIALS);
                let cleared = match self.stack.too_few(&self.order) {
                    true => Answer::Chance(Chance::certain(false)),
                    false => sampled_chance(sample.cleared_by(self.order.len())),
                };
                let [own_losses, kills] =
                    sample.losses().map(|Estimate { value, margin }| Answer::Sampled { value, margin, percent: false });
                let harmless = self.stack.most_kills(&self.order) == 0;
                let attackers = (0..self.order.len()).map(|turn| sampled_chance(sample.attacker_dies(turn)));
                let defenders = (0..self.defenders).map(|defender| match harmless {
                    true => Answer::Chance(Chance::certain(false)),
                    false => sampled_chance(sample.defender_dies(&self.stack, defender)),
                });
                [cleared, own_losses, if harmless { Answer::Amount(N::zero()) } else { kills }]
                    .into_iter()
                    .chain(attackers)
                    .chain(defenders)
                    .collect()
            }
        };
        rows.into_iter().enumerate().for_each(|(row, answer)| answers.put(row, 0, answer));
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request)?;
    let muster = Muster { request, ruleset: &setup.ruleset };
    let tile = tile::read(request, &setup.ruleset, Tile::default(), None);
    let (attackers, mut defenders, order, tile) = (
        muster.many("attackers", Role::StackAttacker),
        muster.many("defenders", Role::StackDefender),
        order(request),
        tile,
    )
        .together()?;
    defenders.iter_mut().for_each(|defender| defender.tile = tile.clone());
    belong(&attackers, &defenders)?;
    note_idle_settings(request, &setup, &attackers, &defenders);
    let attacking = attackers.len();
    let mut everyone = [attackers, defenders].concat();
    number_repeats(&mut everyone)?;
    Ok(Box::new(move |job| {
        let (attackers, defenders) = everyone.split_at(attacking);
        let (attacking, defending) = (units(attackers), units(defenders));
        let stack = Stack::new(setup.combat(), &attacking, &defending, &defenders[0].tile);
        let (order, order_note) = match order {
            Order::Given => (stack.given_order(), "note.stack_given"),
            Order::Best => {
                let best = stack.best_order(job.progress);
                (best.order, if best.exhaustive { "note.stack_best" } else { "note.stack_searched" })
            }
        };
        let fate = |entrant: &Entrant, label: Text| Heading {
            aside: Some(full_name(entrant)),
            shifts: entrant.repeated,
            ..Heading::new(&entrant.key, label)
        };
        let mut rows: Vec<Heading> = TOTALS.map(|key| Heading::worded("stack", key)).into();
        rows.extend(
            (1..)
                .zip(&order)
                .map(|(turn, &at)| fate(&attackers[at], phrase("stack.attacker_dies", [Text::number(turn)]))),
        );
        rows.extend(
            (1..)
                .zip(defenders)
                .map(|(number, defender)| fate(defender, phrase("stack.defender_dies", [Text::number(number)]))),
        );
        let assault = Assault { stack, order, defenders: defenders.len(), job, inexact: OnceLock::new() };
        let cells = settle(&assault, rows.len(), 1, job.style)?;
        let twins =
            (1..defending.len()).any(|at| defending[..at].contains(&defending[at])).then(|| word("note.stack_twins"));
        let own_notes = [
            assault.inexact.get().copied().map(sampling_note),
            Some(word(order_note)),
            Some(word("note.stack")),
            twins,
            free_wins_note(&setup, attackers, defenders),
        ];
        Ok(Table {
            title: phrase("title.stack", [Text::number(attackers.len()), Text::number(defenders.len())]),
            row_axis: word("axis.result"),
            rows,
            columns: vec![Heading::worded("column", "value")],
            cells,
            notes: own_notes.into_iter().flatten().chain(notes(&setup, attackers, defenders)).collect(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
