//! `matrix`: every attacker against every defender.

use strum::{IntoStaticStr, VariantArray};

use super::measure::{Matchup, Measure};
use super::{ATTACKERS, DEFENDERS, afford_fights, forbidden_note, headings, notes, sides, success_note};
use crate::civ4::fight::{Combat, forbidden};
use crate::fault::{Checked, Together};
use crate::kinds::{GIVEN, Kind, Plan, endings_note, given_success, word};
use crate::number::{Number, TooMuchWork};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::scenario::keys::{Shape, key, variants};
use crate::scenario::units::Entrant;
use crate::scenario::{Game, Request};
use crate::table::{Answers, Question, Refusal, Style, Table, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "matrix",
    game: Game::Civ4,
    about: "The odds of each attacker against each defender",
    keys: &[
        ATTACKERS,
        DEFENDERS,
        key("show", Shape::Choice(variants::<Show>), "What the cells hold"),
        GIVEN,
        TILE,
        MODEL,
        FIRST_STRIKE_ODDS,
        RULESET,
    ],
    check,
};

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    #[default]
    Success,
    Win,
    Survive,
    Withdraw,
    Displayed,
    AttackerHp,
    DefenderHp,
    Xp,
}

impl Show {
    /// What is measured, and the unit if it is no chance.
    fn measure(self) -> (Measure, Option<&'static str>) {
        match self {
            Self::Success => (Measure::Success, None),
            Self::Win => (Measure::Win, None),
            Self::Survive => (Measure::Survive, None),
            Self::Withdraw => (Measure::Withdraw, None),
            Self::Displayed => (Measure::Displayed, None),
            Self::AttackerHp => (Measure::AttackerHp, Some("measure.hp")),
            Self::DefenderHp => (Measure::DefenderHp, Some("measure.hp")),
            Self::Xp => (Measure::Xp, Some("measure.xp")),
        }
    }
}

const DETAILS: [Measure; 10] = [
    Measure::AttackerStrength,
    Measure::DefenderStrength,
    Measure::AttackerDamage,
    Measure::DefenderDamage,
    Measure::AttackerHitsNeeded,
    Measure::DefenderHitsNeeded,
    Measure::Round,
    Measure::Success,
    Measure::Withdraw,
    Measure::Displayed,
];
/// Past this many cells the details would outweigh the page.
const MOST_DETAILED: usize = 40_000;

#[derive(Clone, Copy)]
struct Matrix<'a> {
    combat: Combat<'a>,
    attackers: &'a [Entrant],
    defenders: &'a [Entrant],
    measure: Measure,
    given_success: bool,
}

impl Question for Matrix<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        let units = self.attackers.iter().chain(self.defenders).map(|entrant| &entrant.unit);
        afford_fights::<N>(answers.wanted_count(), units, self.combat.ruleset)?;
        answers.put_each(|row, column| {
            let Entrant { unit: defender, tile, .. } = &self.defenders[column];
            Matchup { combat: self.combat, attacker: &self.attackers[row].unit, defender, tile }
                .answer::<N>(self.measure, self.given_success)
        });
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let show = request.table.read("show", |node| node.choice::<Show>("thing to show")).map(Option::unwrap_or_default);
    let given = given_success(request, show.as_ref().map_or(true, |show| show.measure().1.is_some()));
    let ((setup, attackers, defenders), show, given_success) = (sides(request), show, given).together()?;
    if show == Show::Displayed {
        for name in ["decimals", "extremes", "model", "first_strike_odds"] {
            request.note_idle(name, "the game's own figure is printed as the game prints it");
        }
    }
    Ok(Box::new(move |job| {
        let (measure, unit) = show.measure();
        let matrix =
            Matrix { combat: setup.combat(), attackers: &attackers, defenders: &defenders, measure, given_success };
        let detail = |&measure: &Measure| {
            let grid = settle(
                &Matrix { measure, given_success: false, ..matrix },
                attackers.len(),
                defenders.len(),
                Style::default(),
            )?;
            Ok((phrase(format!("duel.{}", <&str>::from(measure)), []), grid))
        };
        let detailed = job.details && attackers.len() * defenders.len() <= MOST_DETAILED;
        let reasons =
            attackers.iter().flat_map(|a| defenders.iter().filter_map(|d| forbidden(&a.unit, &d.unit, &d.tile)));
        let (rows, shared_by_attackers) = headings(&attackers, "attacker", &setup.ruleset);
        let (columns, shared_by_defenders) = headings(&defenders, "defender", &setup.ruleset);
        let own_notes = [shared_by_attackers, shared_by_defenders, unit.map(|_| endings_note(given_success))];
        let conventions = [
            success_note(attackers.iter().map(|attacker| &attacker.unit)).filter(|_| show == Show::Success),
            (show == Show::Displayed).then(|| word("note.displayed")),
            forbidden_note(reasons),
        ];
        Ok(Table {
            title: phrase(format!("title.matrix.{}", <&str>::from(show)), []),
            measure: word(unit.unwrap_or("measure.chance")),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.defender"),
            cells: settle(&matrix, rows.len(), columns.len(), job.style)?,
            details: DETAILS.iter().filter(|_| detailed).map(detail).collect::<Result<_, Refusal>>()?,
            rows,
            columns,
            notes: own_notes.into_iter().flatten().chain(notes(&setup, &attackers, &defenders)).collect(),
            conventions: conventions.into_iter().flatten().collect(),
            shaded: unit.is_none(),
            ..Table::default()
        })
    }))
}
