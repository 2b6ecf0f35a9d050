//! `assault`: n attackers of one sort against m defenders of another.

use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::stack::{belong, free_wins_note, sampled_chance, sampling_note, units};
use super::{ATTACKER, DEFENDER, full_name, note_idle_settings, notes};
use crate::civ4::fight::Combat;
use crate::civ4::stack::Stack;
use crate::civ4::stack::exact::Inexact;
use crate::civ4::stack::sample::TRIALS;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together};
use crate::kinds::{Job, Kind, Plan, word};
use crate::limits::{STACK_UNITS, WORK};
use crate::number::{Chance, Number, TooMuchWork};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE};
use crate::scenario::keys::{Shape, key};
use crate::scenario::units::{Entrant, MANY, Muster, Role};
use crate::scenario::values::axis;
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "assault",
    game: Game::Civ4,
    about: "The chance to clear a tile, by the number of attackers and of defenders",
    keys: &[
        ATTACKER,
        DEFENDER,
        key("attackers", Shape::Axis, "How many attack"),
        key("defenders", Shape::Axis, "How many defend"),
        key("support", MANY, "Units that attack first, and are not counted in the rows"),
        TILE,
        MODEL,
        FIRST_STRIKE_ODDS,
        RULESET,
    ],
    check,
};

struct Assault<'a> {
    combat: Combat<'a>,
    support: Vec<Unit>,
    attacker: &'a Unit,
    defender: &'a Entrant,
    attackers: &'a [usize],
    defenders: &'a [usize],
    job: &'a Job<'a>,
    inexact: Mutex<Option<Inexact>>,
}

impl Assault<'_> {
    fn lineup(&self, turns: usize) -> Vec<Unit> {
        // The free wins are the player's, also in a row that ends with the support.
        let units = self.support.iter().chain(std::iter::repeat(self.attacker));
        let free_wins = self.support.iter().map(|unit| unit.free_wins).fold(self.attacker.free_wins, u8::max);
        units.take(turns).map(|unit| Unit { free_wins, ..unit.clone() }).collect()
    }

    /// One walk gives a whole column, since each row's assault is the start of the next one's.
    fn column<N: Number>(
        &self,
        defenders: usize,
        rows: &[usize],
        progress: &dyn Fn(),
    ) -> Result<Vec<Answer<N>>, TooMuchWork> {
        let turns = |row: usize| self.support.len() + self.attackers[row];
        let attackers = self.lineup(rows.iter().map(|&row| turns(row)).max().unwrap_or(0));
        let garrison = vec![self.defender.unit.clone(); defenders];
        let stack = Stack::new(self.combat, &attackers, &garrison, &self.defender.tile);
        let order = stack.given_order();
        if defenders == 0 || stack.too_few(&order) {
            return Ok(rows.iter().map(|_| Answer::Chance(Chance::certain(defenders == 0))).collect());
        }
        let report = stack.exactly::<N>(&order, progress)?;
        let sample = report.fates.err().map(|reason| {
            let mut inexact = self.inexact.lock().unwrap_or_else(PoisonError::into_inner);
            *inexact = Some(inexact.map_or(reason, |other| other.min(reason)));
            drop(inexact);
            stack.sample(&order, TRIALS)
        });
        let answer = |&row: &usize| match (report.cleared.get(turns(row)), &sample) {
            (None, Some(sample)) if !stack.too_few(&order[..turns(row)]) => {
                sampled_chance(sample.cleared_by(turns(row)))
            }
            (exact, _) => Answer::Chance(exact.cloned().unwrap_or_else(|| Chance::certain(false))),
        };
        Ok(rows.iter().map(answer).collect())
    }
}

impl Question for Assault<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let (rows, columns) = (answers.rows(), answers.columns());
        let turns = self.support.len() + rows.iter().map(|&row| self.attackers[row]).max().unwrap_or(0);
        let lineup = self.lineup(turns);
        let kills = Stack::new(self.combat, &lineup, slice::from_ref(&self.defender.unit), &self.defender.tile)
            .most_kills(&Vec::from_iter(0..turns));
        // A large garrison may be walked up to the cap on states, about a second, and then sampled.
        let cost = |defenders: usize| {
            if (6..=kills).contains(&defenders) {
                1e9 + TRIALS as f64 * Stack::trial_cost(turns, defenders)
            } else {
                0.0
            }
        };
        if columns.iter().map(|&column| cost(self.defenders[column])).sum::<f64>() > 2.0 * WORK {
            return Err(TooMuchWork);
        }
        let done = AtomicUsize::new(0);
        let progress =
            || (self.job.progress)(done.fetch_add(1, Ordering::Relaxed) as f64 / (turns * columns.len()) as f64);
        let one = |&column: &usize| self.column::<N>(self.defenders[column], &rows, &progress);
        let results: Vec<Vec<Answer<N>>> = columns.par_iter().with_max_len(1).map(one).collect::<Result<_, _>>()?;
        for (&column, cells) in columns.iter().zip(results) {
            rows.iter().zip(cells).for_each(|(&row, answer)| answers.put(row, column, answer));
        }
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request)?;
    let muster = Muster { request, ruleset: &setup.ruleset };
    let counts = |name| {
        let counts = axis(request.table.need(name)?, 0, |node| node.whole(0..=STACK_UNITS as i64, "units in a stack"))?;
        Ok(counts.into_iter().map(|count| count as usize).collect::<Vec<_>>())
    };
    let supported = request.table.get("support").is_some_and(|support| !support.items().is_empty());
    let support = if supported { muster.many("support", Role::StackAttacker) } else { Ok(Vec::new()) };
    let (attacker, defender, attackers, defenders, support) = (
        muster.one("attacker", Role::Attacker),
        muster.one("defender", Role::Defender),
        counts("attackers"),
        counts("defenders"),
        support,
    )
        .together()?;
    let everyone = [&support[..], slice::from_ref(&attacker)].concat();
    belong(&everyone, slice::from_ref(&defender))?;
    note_idle_settings(request, &setup, &everyone, slice::from_ref(&defender));
    if attackers.iter().any(|count| count + support.len() > STACK_UNITS) {
        let fault = request
            .table
            .need("attackers")?
            .fault(format!("with its support this stack is past the limit of {STACK_UNITS} units"));
        return Err(fault.help("use fewer attackers").into());
    }
    Ok(Box::new(move |job| {
        let (combat, inexact) = (setup.combat(), Mutex::new(None));
        let assault = Assault {
            combat,
            support: units(&support),
            attacker: &attacker.unit,
            defender: &defender,
            attackers: &attackers,
            defenders: &defenders,
            job,
            inexact,
        };
        let cells = settle(&assault, attackers.len(), defenders.len(), job.style)?;
        let batch = |alike: &[Entrant]| phrase("times", [Text::number(alike.len()), full_name(&alike[0])]);
        let own_notes = [
            assault.inexact.into_inner().unwrap_or_else(PoisonError::into_inner).map(sampling_note),
            Some(phrase("note.assault", [full_name(&attacker), full_name(&defender)])),
            free_wins_note(&setup, &everyone, slice::from_ref(&defender)),
            supported.then(|| {
                phrase("note.support", [Text::joined(support.chunk_by(|a, b| a.unit == b.unit).map(batch), ", ")])
            }),
        ];
        Ok(Table {
            title: phrase("title.assault", [attacker.label.clone(), defender.label.clone()]),
            measure: word("measure.cleared"),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.defenders"),
            rows: attackers.iter().map(Heading::number).collect(),
            columns: defenders.iter().map(Heading::number).collect(),
            cells,
            notes: own_notes
                .into_iter()
                .flatten()
                .chain(notes(&setup, &everyone, slice::from_ref(&defender)))
                .collect(),
            conventions: vec![word("note.stack")],
            shaded: true,
            ..Table::default()
        })
    }))
}
