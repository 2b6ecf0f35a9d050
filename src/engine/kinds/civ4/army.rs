//! `army`: the cheapest mix of units that clears a tile with a given confidence.

use super::DEFENDERS;
use super::garrison::{
    against_garrison, aircraft_note, blitz_note, counted_names, free_wins_note, have_costs, sampling_note, units,
    write_garrison,
};
use super::headings::UnitHeadings;
use super::notes::notes;
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cell, Cells, Refusal, Style};
use crate::engine::input::settings::civ4::units::{Combatant, MANY, Role, write_unit};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, UnitReader};
use crate::engine::input::settings::{CONFIDENCE, Game, Request};
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{InContext, Whole, whole};
use crate::engine::kinds::options::confidence_heading;
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};
use crate::engine::question::Confidence;
use crate::engine::question::civ4::{ArmyAnswer, ArmyQuestion, CheapestArmy};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "army",
    game: Game::Civ4,
    about: "The cheapest mix of units that clears a tile with a given confidence",
    keys: &[&ATTACKERS, &DEFENDERS, &CONFIDENCE, &MOST, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check: |request| Ok(Box::new(CheckedArmy::read(request)?)),
};

pub(crate) const ATTACKERS: Key<InContext> =
    Key::required("attackers", MANY, "Up to four kinds of unit; those that cannot take the tile attack first");
pub(crate) const MOST: Key<Whole<usize>> =
    Key::with_default("most", whole(1..=STACK_UNITS, "units in a stack"), "20", "The most units in all");
/// The columns after those of the kinds.
const TOTALS: [&str; 3] = ["cost", "cleared", "attacker_cost"];

/// The checked keys of an `army` table: the kinds of unit to choose from, the defenders, and the confidences.
pub(crate) struct CheckedArmy {
    setup: Setup,
    /// In the order in which they attack.
    pub kinds: Vec<Combatant>,
    defenders: Vec<Combatant>,
    pub confidences: Vec<Confidence>,
    most: usize,
}

/// Reads the kinds of unit, and puts them into the order in which they attack.
fn read_kinds(request: &Request<'_>, setup: &Setup) -> Checked<Vec<Combatant>> {
    let mut kinds = UnitReader { request, ruleset: &setup.ruleset }.many(&ATTACKERS, Role::UncountedAttacker)?;
    if kinds.len() > ARMY_KINDS {
        let cause = format!("an army is mixed from up to {ARMY_KINDS} kinds of unit, but these are {}", kinds.len());
        return ATTACKERS
            .needed_node(request.table)?
            .fault(cause)
            .worded("fault.too_many_kinds", &[&ARMY_KINDS])
            .refuse("keep the likeliest, or compare tables in a `grid`");
    }
    if let Some(Combatant { key, place, .. }) = kinds.iter().find(|kind| TOTALS.contains(&kind.key.as_str())) {
        return place.fault(format!("`{key}` is the key of another column")).refuse("give this unit another `key`");
    }
    // What cannot kill is of no use at the end, and what cannot take the tile must leave that to another.
    kinds.sort_by_key(|kind| (kind.unit.can_kill(), kind.unit.can_take_a_tile()));
    have_costs(&kinds).map(|()| kinds)
}

impl CheckedArmy {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = Setup::read(request)?;
        let sides = against_garrison(request, &setup, read_kinds(request, &setup));
        let ([kinds, defenders], confidences, most) =
            (sides, CONFIDENCE.value(request.table), MOST.value(request.table)).together()?;
        Ok(Self { setup, kinds, defenders, confidences, most })
    }

    pub fn question(&self) -> ArmyQuestion<'_> {
        ArmyQuestion {
            combat: self.setup.combat(),
            kinds: units(&self.kinds),
            defenders: units(&self.defenders),
            tile: &self.defenders[0].tile,
            confidences: &self.confidences,
            most: self.most,
        }
    }

    /// Returns the cells of one army's row.
    fn row(&self, army: Option<&CheapestArmy>, style: Style) -> Vec<Option<Cell>> {
        let Some(CheapestArmy { counts, cost, cleared, attacker_cost }) = army else {
            return vec![None; self.kinds.len() + TOTALS.len()];
        };
        let counts = counts.iter().map(|&count| Cell::count(count, style));
        counts.chain([Cell::count(*cost, style), cleared.clone(), attacker_cost.clone()]).map(Some).collect()
    }

    /// Lays out the answer to its question.
    pub fn table(&self, answer: &ArmyAnswer, style: Style) -> Table {
        let Self { setup, kinds, defenders, confidences, most } = self;
        let cells: Vec<Option<Cell>> = answer.armies.iter().flat_map(|army| self.row(army.as_ref(), style)).collect();
        let UnitHeadings { headings, shared } = UnitHeadings::of_attackers(kinds, &setup.ruleset);
        let gaps = if answer.can_take_the_tile { "note.army_gaps" } else { "note.army_harmless" };
        let own_notes = [
            counted_names(defenders).map(|names| phrase("note.targets", [names]).premise()),
            shared,
            blitz_note(setup, kinds, defenders),
            (!answer.is_exhaustive).then(|| word("note.army_searched").premise()),
            answer.inexact.map(sampling_note),
            answer.armies.iter().any(Option::is_none).then(|| phrase(gaps, [Text::number(most)]).of_gaps()),
            aircraft_note(kinds),
            free_wins_note(setup, kinds, defenders),
        ];
        Table {
            title: word("title.army"),
            is_title_idle: true,
            row_axis: word("axis.confidence"),
            rows: confidences.iter().map(confidence_heading).collect(),
            columns: headings.into_iter().chain(TOTALS.map(|key| Heading::worded("army", key))).collect(),
            cells: Cells::from_rows(kinds.len() + TOTALS.len(), cells.iter().map(Option::as_ref)),
            notes: notes(own_notes, setup, kinds, defenders),
            conventions: vec![phrase("note.army", [Text::number(most)]), word("note.stack")],
            plot: Plot::None,
            ..Table::default()
        }
    }
}

impl TableBuilder for CheckedArmy {
    fn size(&self) -> (usize, usize) {
        (self.confidences.len(), self.kinds.len() + TOTALS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question().cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        Ok(self.table(&self.question().answer(options.style)?, options.style))
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let mut keys = write_garrison(&self.setup, &self.defenders);
        keys.set_mappings(&ATTACKERS, self.kinds.iter().map(|kind| write_unit(kind, &self.setup.ruleset)));
        keys.set_unless_default(&MOST, &self.most);
        keys.set(&CONFIDENCE, &self.confidences);
        Some(keys)
    }
}
