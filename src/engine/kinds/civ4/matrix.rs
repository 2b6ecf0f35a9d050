//! `matrix`: every attacker against every defender.

use strum::{IntoStaticStr, VariantArray};

use super::headings::UnitHeadings;
use super::notes::{forbidden_note, no_cost_note, notes, success_note};
use super::{ATTACKERS, DEFENDERS, FightWork, Sides, details, fight_question};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Cells, Computation, Refusal, Style, settle};
use crate::engine::input::settings::civ4::units::Role;
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, TILE};
use crate::engine::input::settings::{DECIMALS, EXTREMES, Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::kinds::options::{GIVEN, endings_note, given_success, never_given_success, show};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::question::civ4::{FightQuestion, Measure};
use crate::engine::table::{Details, Table, word};

pub(crate) static KIND: Kind = Kind {
    name: "matrix",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "Which unit beats which?",
    about: "The odds of each attacker against each defender",
    keys: &[&ATTACKERS, &DEFENDERS, &SHOW, &GIVEN, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const SHOW: Key<Choice<Show>> = show("success");

/// The values of a `matrix` table's `show`, which chooses the figure in its cells.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Success,
    Win,
    Survive,
    Withdraw,
    Displayed,
    AttackerHp,
    DefenderHp,
    Xp,
    AttackerCost,
    DefenderCost,
}

impl Show {
    fn measure(self) -> Measure {
        match self {
            Self::Success => Measure::Success,
            Self::Win => Measure::Win,
            Self::Survive => Measure::Survive,
            Self::Withdraw => Measure::Withdraw,
            Self::Displayed => Measure::Displayed,
            Self::AttackerHp => Measure::AttackerHp,
            Self::DefenderHp => Measure::DefenderHp,
            Self::Xp => Measure::Xp,
            Self::AttackerCost => Measure::AttackerCost,
            Self::DefenderCost => Measure::DefenderCost,
        }
    }

    /// The word for what it counts in, unless it is a chance.
    fn unit(self) -> Option<&'static str> {
        match self {
            Self::AttackerHp | Self::DefenderHp => Some("measure.hp"),
            Self::Xp => Some("measure.xp"),
            Self::AttackerCost | Self::DefenderCost => Some("measure.hammers"),
            Self::Success | Self::Win | Self::Survive | Self::Withdraw | Self::Displayed => None,
        }
    }
}

/// The checked keys of a `matrix` table: its attackers, its defenders and the figure to show.
struct CheckedMatrix {
    sides: Sides,
    show: Show,
    given_success: bool,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let show = SHOW.value(request.table);
    let is_chance = show.as_ref().is_ok_and(|show| show.unit().is_none());
    let given = if is_chance { never_given_success(request) } else { given_success(request) };
    let (sides, show, given_success) =
        (Sides::read(request, [Role::Attacker, Role::Defender]), show, given).together()?;
    if show == Show::Displayed {
        let reason = "the game's own figure is printed as the game prints it";
        request.note_idle(&DECIMALS, reason);
        request.note_idle(&EXTREMES, reason);
        request.note_idle(&MODEL, reason);
        request.note_idle(&FIRST_STRIKE_ODDS, reason);
    }
    Ok(Box::new(CheckedMatrix { sides, show, given_success }))
}

impl CheckedMatrix {
    fn work(&self) -> FightWork {
        let Sides { setup, attackers, defenders } = &self.sides;
        FightWork::among(attackers.iter().chain(defenders).map(|combatant| &combatant.unit), &setup.ruleset)
    }

    fn question(&self, row: usize, column: usize) -> FightQuestion<'_> {
        fight_question(self.sides.setup.combat(), &self.sides.attackers[row].unit, &self.sides.defenders[column])
    }

    fn grid(&self, measure: Measure, given_success: bool, style: Style) -> Result<Cells, Refusal> {
        let (rows, columns) = self.size();
        settle(&MatrixCells { checked: self, measure, given_success }, rows, columns, style)
    }
}

impl TableBuilder for CheckedMatrix {
    fn size(&self) -> (usize, usize) {
        self.sides.size()
    }

    fn cost(&self, exact: bool) -> f64 {
        let (rows, columns) = self.size();
        self.work().cost(rows * columns, exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { sides: Sides { ref setup, ref attackers, ref defenders }, show, given_success } = *self;
        let cells = self.grid(show.measure(), given_success, options.style)?;
        let mut details = match options.wants_layers(self.size()) {
            true => details::layers(&self.sides, |measure| self.grid(measure, false, Style::default()))?,
            false => Details::default(),
        };
        details.cases = options.wants_cases(self.size()).then(|| details::cases(setup, attackers, defenders));
        let rows = UnitHeadings::of_attackers(attackers, &setup.ruleset);
        let columns = UnitHeadings::of_defenders(defenders, &setup.ruleset);
        let priceless = match show {
            Show::AttackerCost => no_cost_note(attackers),
            Show::DefenderCost => no_cost_note(defenders),
            _ => None,
        };
        let own_notes = [rows.shared, columns.shared, priceless, show.unit().map(|_| endings_note(given_success))];
        let questions =
            (0..attackers.len()).flat_map(|row| (0..defenders.len()).map(move |column| self.question(row, column)));
        let conventions = [
            success_note(attackers).filter(|_| show == Show::Success),
            (show == Show::Displayed).then(|| word("note.displayed")),
            forbidden_note(questions.filter_map(|question| question.forbidden())),
        ];
        Ok(Table {
            title: word(format!("title.matrix.{}", <&str>::from(show))),
            measure: word(show.unit().unwrap_or("measure.chance")),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.defender"),
            rows: rows.headings,
            columns: columns.headings,
            cells,
            details,
            notes: notes(own_notes, setup, attackers, defenders),
            conventions: conventions.into_iter().flatten().collect(),
            shaded: show.unit().is_none(),
            ..Table::default()
        })
    }
}

/// Computes one figure of the fight of each attacker with each defender of a `matrix` table.
struct MatrixCells<'a> {
    checked: &'a CheckedMatrix,
    measure: Measure,
    given_success: bool,
}

impl Computation for MatrixCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        self.checked.work().afford::<N>(writer.wanted_count())?;
        writer
            .put_each(|row, column| self.checked.question(row, column).measure::<N>(self.measure, self.given_success));
        Ok(())
    }
}
