//! `conquest`: every number of attackers against every number of defenders.

use std::ops::ControlFlow;

use strum::{IntoStaticStr, VariantArray};

use super::{ATTACKERS, DEFENDERS, check_fractions, headings, most, notes, terms};
use crate::fault::{Checked, Together};
use crate::kinds::{GIVEN, Kind, Plan, endings_note, given_success, word};
use crate::number::{Number, TooMuchWork};
use crate::risk::Battle;
use crate::scenario::keys::{Shape, key, variants};
use crate::scenario::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, Setup, armies_axis};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Question, Table, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "conquest",
    game: Game::Risk,
    about: "The chance to conquer, or the expected losses, by attackers and defenders",
    keys: &[
        ATTACKERS,
        DEFENDERS,
        key("show", Shape::Choice(variants::<Show>), "What the cells hold"),
        GIVEN,
        RULES,
        COUNT,
        STOP_AT,
        RESERVE,
        GOAL,
    ],
    check,
};

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    #[default]
    Win,
    AttackerLosses,
    DefenderLosses,
    Survivors,
}

struct Conquest<'a> {
    setup: &'a Setup,
    battle: Battle,
    attackers: &'a [u32],
    defenders: &'a [u32],
    show: Show,
    given_success: bool,
}

impl Question for Conquest<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let (mut rows, columns) = (answers.rows(), answers.columns());
        let size = (self.setup.fighters(most(self.attackers, &rows)), most(self.defenders, &columns));
        rows.sort_by_key(|&row| self.attackers[row]);
        let mut rows = rows.into_iter().peekable();
        let fill = |fighters: u32, values: &[[N; 2]]| {
            while let Some(row) = rows.next_if(|&row| self.setup.fighters(self.attackers[row]) == fighters) {
                let idle = self.attackers[row] - fighters;
                answers
                    .put_row(row, &columns, |column| self.cell(values[self.defenders[column] as usize].clone(), idle));
            }
            ControlFlow::Continue(())
        };
        let counts = |success: bool| N::whole((success || !self.given_success).into());
        let no_more = |_, _, success| [N::zero(), counts(success)];
        match self.show {
            Show::Win => self.battle.chances(size, fill),
            Show::Survivors => self.battle.sweep(
                size,
                |left, _, success| [counts(success).times(&N::whole(left.into())), counts(success)],
                fill,
            ),
            // Losses are added up roll by roll: taking survivors from the start would cancel digits.
            Show::AttackerLosses => self.battle.sweep_losses(size, |lost, _| lost, no_more, fill),
            Show::DefenderLosses => self.battle.sweep_losses(size, |_, killed| killed, no_more, fill),
        }
    }
}

impl Conquest<'_> {
    /// `idle` are the attackers that the table counts and that never fight.
    #[inline]
    fn cell<N: Number>(&self, values: [N; 2], idle: u32) -> Answer<N> {
        if self.show == Show::Win {
            return Answer::Chance(values.into());
        }
        let [mut sum, chance] = values;
        if self.show == Show::Survivors {
            sum.add_product(&N::whole(idle.into()), &chance);
        }
        if self.given_success { Answer::Mean(sum, chance) } else { Answer::Amount(sum) }
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let show = request.table.read("show", |node| node.choice::<Show>("thing to show")).map(Option::unwrap_or_default);
    let given = given_success(request, !matches!(show, Ok(Show::Win)));
    let (setup, attackers, defenders, show, given_success) =
        (Setup::read(request), armies_axis(request, "attackers"), armies_axis(request, "defenders"), show, given)
            .together()?;
    request.check_size(attackers.len(), defenders.len())?;
    Ok(Box::new(move |job| {
        check_fractions(job, attackers.iter().chain(&defenders).copied())?;
        let largest = |armies: &[u32]| armies.iter().copied().max().unwrap_or(0);
        let battle = Battle::new(
            &terms(&setup, &setup.edition.rules)?,
            setup.fighters(largest(&attackers)),
            largest(&defenders),
        )?;
        let conquest =
            Conquest { setup: &setup, battle, attackers: &attackers, defenders: &defenders, show, given_success };
        let cells = settle(&conquest, attackers.len(), defenders.len(), job.style)?;
        let endings = (show != Show::Win).then(|| endings_note(given_success));
        Ok(Table {
            title: phrase(format!("title.conquest.{}", <&str>::from(show)), []),
            measure: word(if show == Show::Win { "measure.chance" } else { "measure.armies" }),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.defenders"),
            rows: headings(&attackers),
            columns: headings(&defenders),
            notes: endings
                .into_iter()
                .chain(cells.has_gaps().then(|| word("note.never_succeeds")))
                .chain(notes(&setup))
                .collect(),
            cells,
            shaded: show == Show::Win,
            ..Table::default()
        })
    }))
}
