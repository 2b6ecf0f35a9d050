//! A `stack` with `show: opening`: whom each attacker would meet if it went first, and its chance.

use super::FightWork;
use super::garrison::{counted_names, free_wins_note, read_sides, stack_question, write_stack};
use super::headings::UnitHeadings;
use super::notes::{notes, success_note};
use crate::engine::fault::Checked;
use crate::engine::figure::{Cell, Cells, Refusal};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::Setup;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::options::ORDER;
use crate::engine::kinds::{BuildOptions, TableBuilder};
use crate::engine::question::civ4::Opening;
use crate::engine::table::{Plot, Table, phrase, word};

/// The checked keys of a `stack` table that shows the openings.
struct CheckedOpenings {
    setup: Setup,
    attackers: Vec<Combatant>,
    defenders: Vec<Combatant>,
}

pub(super) fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let [attackers, defenders] = read_sides(request, &setup)?;
    request.note_idle(&ORDER, "each attacker is taken as the first");
    Ok(Box::new(CheckedOpenings { setup, attackers, defenders }))
}

/// Returns the cells of one attacker's row, of which only that of the defender that it meets is filled.
fn row(opening: Option<&Opening>, defenders: usize) -> impl Iterator<Item = Option<&Cell>> {
    (0..defenders).map(move |column| opening.filter(|own| own.defender == column).map(|own| &own.success))
}

impl TableBuilder for CheckedOpenings {
    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.defenders.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        let units = self.attackers.iter().chain(&self.defenders).map(|own| &own.unit);
        FightWork::among(units, &self.setup.ruleset).cost(self.attackers.len(), exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attackers, defenders } = self;
        let openings = stack_question(setup, attackers, defenders).openings(options.style)?;
        let rows = UnitHeadings::of_attackers(attackers, &setup.ruleset);
        let columns = UnitHeadings::of_defenders(defenders, &setup.ruleset);
        let cells = openings.iter().flat_map(|opening| row(opening.as_ref(), defenders.len()));
        let own_notes = [
            Some(word("note.opening").premise()),
            rows.shared,
            columns.shared,
            success_note(attackers),
            attackers.iter().any(|attacker| attacker.unit.flies()).then(|| word("note.opening_aircraft")),
            openings.iter().any(Option::is_none).then(|| word("note.opening_none")),
            free_wins_note(setup, attackers, defenders),
        ];
        Ok(Table {
            title: word("title.opening"),
            is_title_idle: true,
            facts: Vec::from_iter(counted_names(defenders).map(|names| phrase("fact.defenders", [names]))),
            measure: word("measure.success"),
            row_axis: word("axis.attacker"),
            column_axis: word("axis.defender"),
            rows: rows.headings,
            columns: columns.headings,
            cells: Cells::from_rows(defenders.len(), cells),
            notes: notes(own_notes, setup, attackers, defenders),
            shaded: true,
            plot: Plot::None,
            ..Table::default()
        })
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        Some(write_stack(&self.setup, &self.attackers, &self.defenders))
    }
}
