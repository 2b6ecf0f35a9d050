//! `army`: the mix of units to build, in order to clear a tile or to hold it.

use super::garrison::{
    aircraft_note, blitz_note, counted_names, free_wins_note, have_costs, on_the_tile, sampling_note, units,
};
use super::headings::UnitHeadings;
use super::notes::notes;
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cell, Cells, Refusal, Style};
use crate::engine::input::settings::civ4::units::{Combatant, MANY, Role, write_counted, write_unit};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, UnitReader, tile};
use crate::engine::input::settings::{CONFIDENCE, Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Axis, Choice, InContext, Whole, choice, whole};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::options::confidence_heading;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{self, ARMY_KINDS, STACK_UNITS};
use crate::engine::math::civ4::stack::army::Buy;
use crate::engine::question::civ4::{ArmyAims, ArmyAnswer, ArmyQuestion, ChosenArmy};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "army",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "What should I build to take or to hold a city?",
    about: "The cheapest mix of units that takes a tile or holds it, or the best mix for a budget",
    keys: &[
        &ATTACKERS,
        &DEFENDERS,
        &BUY,
        &PRESENT,
        &CONFIDENCE,
        &BUDGET,
        &MOST,
        &TILE,
        &MODEL,
        &FIRST_STRIKE_ODDS,
        &RULESET,
    ],
    check: |request| Ok(Box::new(CheckedArmy::read(request)?)),
};

pub(crate) const ATTACKERS: Key<InContext> = Key::required(
    "attackers",
    MANY,
    "Up to four kinds of unit that you can build. With `buy: defenders`, the enemy's stack",
);
pub(crate) const DEFENDERS: Key<InContext> = Key::required(
    "defenders",
    MANY,
    "The enemy's units. With `buy: defenders`, up to four kinds of unit that you can build",
);
pub(crate) const BUY: Key<Choice<Buy>> =
    Key::with_default("buy", choice("side"), "attackers", "The side that you build units for");
pub(crate) const PRESENT: Key<InContext> =
    Key::optional("present", MANY, "With `buy: defenders`, the units that you have there already");
pub(crate) const BUDGET: Key<Axis<u64>> = Key::optional(
    "budget",
    Axis(whole(0..=limits::BUDGET, "a budget")),
    "The hammers that you can spend, in place of `confidence`",
);
pub(crate) const MOST: Key<Whole<usize>> =
    Key::with_default("most", whole(1..=STACK_UNITS, "units in a stack"), "20", "The most units to build");

/// Returns the keys of the columns after those of the kinds.
fn totals(buy: Buy) -> [&'static str; 3] {
    match buy {
        Buy::Attackers => ["cost", "cleared", "attacker_cost"],
        Buy::Defenders => ["cost", "held", "defender_cost"],
    }
}

/// The checked keys of an `army` table: the kinds of unit to choose from, their opponents, and the aims.
pub(crate) struct CheckedArmy {
    setup: Setup,
    pub buy: Buy,
    /// In the order in which they attack.
    attackers: Vec<Combatant>,
    defenders: Vec<Combatant>,
    pub present: Vec<Combatant>,
    pub aims: ArmyAims,
    most: usize,
}

/// Reads the kinds of unit that may be built. Attackers are put into the order in which they attack.
fn read_kinds(reader: &UnitReader<'_>, buy: Buy) -> Checked<Vec<Combatant>> {
    let (key, role) = match buy {
        Buy::Attackers => (&ATTACKERS, Role::UncountedAttacker),
        Buy::Defenders => (&DEFENDERS, Role::UncountedDefender),
    };
    let mut kinds = reader.many(key, role)?;
    if kinds.len() > ARMY_KINDS {
        let cause = format!("an army is mixed from up to {ARMY_KINDS} kinds of unit, but these are {}", kinds.len());
        return key
            .needed_node(reader.request.table)?
            .fault(cause)
            .worded("fault.too_many_kinds", &[&ARMY_KINDS])
            .refuse("keep the likeliest, or compare tables in a `grid`");
    }
    if let Some(Combatant { key, place, .. }) = kinds.iter().find(|kind| totals(buy).contains(&kind.key.as_str())) {
        return place.fault(format!("`{key}` is the key of another column")).refuse("give this unit another `key`");
    }
    if buy == Buy::Attackers {
        // What cannot kill is of no use at the end, and what cannot take the tile must leave that to another.
        kinds.sort_by_key(|kind| (kind.unit.can_kill(), kind.unit.can_take_a_tile()));
    }
    have_costs(&kinds).map(|()| kinds)
}

fn read_present(reader: &UnitReader<'_>, buy: Buy) -> Checked<Vec<Combatant>> {
    let Some(node) = PRESENT.node(reader.request.table) else { return Ok(Vec::new()) };
    if buy == Buy::Attackers {
        let fault = node.fault("`present` is for the defenders that you have already");
        return fault.refuse("add `buy: defenders`, or list the enemy's units under `defenders`");
    }
    let present = reader.any(node, Role::StackDefender)?;
    have_costs(&present).map(|()| present)
}

fn read_aims(request: &Request<'_>) -> Checked<ArmyAims> {
    let Some(budget) = BUDGET.node(request.table) else {
        return CONFIDENCE.value(request.table).map(ArmyAims::Confidences);
    };
    if CONFIDENCE.node(request.table).is_some() {
        return budget
            .fault("`budget` and `confidence` ask different questions")
            .worded("fault.budget_and_confidence", &[])
            .refuse(
                "keep `budget` for the likeliest army within it, or `confidence` for the cheapest that is so sure",
            );
    }
    BUDGET.value(request.table).map(ArmyAims::Budgets)
}

impl CheckedArmy {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let (setup, buy) = (Setup::read(request), BUY.value(request.table)).together()?;
        let reader = UnitReader { request, ruleset: &setup.ruleset };
        let (attackers, defenders) = match buy {
            Buy::Attackers => (read_kinds(&reader, buy), reader.many(&DEFENDERS, Role::StackDefender)),
            Buy::Defenders => (reader.many(&ATTACKERS, Role::StackAttacker), read_kinds(&reader, buy)),
        };
        let listed = defenders.as_ref().map_or(0, Vec::len);
        let with_present = (defenders, read_present(&reader, buy)).together().map(|(own, more)| [own, more].concat());
        let sides = on_the_tile(request, &setup, attackers, with_present);
        let ([attackers, mut defenders], aims, most) =
            (sides, read_aims(request), MOST.value(request.table)).together()?;
        let present = defenders.split_off(listed);
        let most = most.min(STACK_UNITS - present.len());
        Ok(Self { setup, buy, attackers, defenders, present, aims, most })
    }

    /// Returns the kinds of unit that may be built.
    pub fn kinds(&self) -> &[Combatant] {
        if self.buy == Buy::Attackers { &self.attackers } else { &self.defenders }
    }

    fn opponents(&self) -> &[Combatant] {
        if self.buy == Buy::Attackers { &self.defenders } else { &self.attackers }
    }

    /// Returns the defenders or their kinds, followed by those that are there already.
    fn defenders_and_present(&self) -> Vec<Combatant> {
        [&self.defenders[..], &self.present].concat()
    }

    pub fn question(&self) -> ArmyQuestion<'_> {
        ArmyQuestion {
            combat: self.setup.combat(),
            buy: self.buy,
            kinds: units(self.kinds()),
            opponents: units(self.opponents()),
            present: units(&self.present),
            tile: &self.defenders[0].tile,
            aims: &self.aims,
            most: self.most,
        }
    }

    /// Returns what its armies are called in the keys of the word files, by the side and the aim.
    fn name_in_words(&self) -> &'static str {
        match (self.buy, &self.aims) {
            (Buy::Attackers, ArmyAims::Confidences(_)) => "army",
            (Buy::Attackers, ArmyAims::Budgets(_)) => "best_army",
            (Buy::Defenders, ArmyAims::Confidences(_)) => "cheapest_garrison",
            (Buy::Defenders, ArmyAims::Budgets(_)) => "best_garrison",
        }
    }

    /// Returns the cells of one army's row.
    fn row(&self, army: Option<&ChosenArmy>, style: Style) -> Vec<Option<Cell>> {
        let Some(ChosenArmy { counts, cost, success, lost }) = army else { return vec![None; self.size().1] };
        let counts = counts.iter().map(|&count| Cell::count(count, style));
        counts.chain([Cell::count(*cost, style), success.clone(), lost.clone()]).map(Some).collect()
    }

    /// Returns the notes that are particular to this table. `shared` says what all kinds have in common.
    fn own_notes(&self, answer: &ArmyAnswer, shared: Option<Text>) -> [Option<Text>; 9] {
        let Self { setup, attackers, defenders, present, .. } = self;
        let opponents = if self.buy == Buy::Attackers { "note.targets" } else { "note.enemy_stack" };
        let searched =
            if matches!(self.aims, ArmyAims::Budgets(_)) { "note.budget_searched" } else { "note.army_searched" };
        let gaps = if answer.can_succeed { "note.army_gaps" } else { "note.army_harmless" };
        [
            counted_names(self.opponents()).map(|names| phrase(opponents, [names]).premise()),
            shared,
            counted_names(present).map(|names| phrase("note.present", [names]).premise()),
            blitz_note(setup, attackers, defenders),
            (!answer.is_exhaustive).then(|| word(searched).premise()),
            answer.inexact.map(sampling_note),
            answer.armies.iter().any(Option::is_none).then(|| phrase(gaps, [Text::number(self.most)]).of_gaps()),
            aircraft_note(attackers),
            free_wins_note(setup, attackers, &self.defenders_and_present()),
        ]
    }

    /// Lays out the answer to its question.
    pub fn table(&self, answer: &ArmyAnswer, style: Style) -> Table {
        let Self { setup, attackers, defenders, .. } = self;
        let cells: Vec<Option<Cell>> = answer.armies.iter().flat_map(|army| self.row(army.as_ref(), style)).collect();
        let UnitHeadings { headings, shared } = match self.buy {
            Buy::Attackers => UnitHeadings::of_attackers(attackers, &setup.ruleset),
            Buy::Defenders if self.present.is_empty() => UnitHeadings::of_defenders(defenders, &setup.ruleset),
            Buy::Defenders => UnitHeadings::of_new_defenders(defenders, &setup.ruleset),
        };
        let (row_axis, rows) = match &self.aims {
            ArmyAims::Confidences(levels) => ("axis.confidence", levels.iter().map(confidence_heading).collect()),
            ArmyAims::Budgets(budgets) => ("axis.budget", budgets.iter().map(Heading::number).collect()),
        };
        let name = self.name_in_words();
        Table {
            title: word(format!("title.{name}")),
            is_title_idle: true,
            row_axis: word(row_axis),
            rows,
            columns: headings.into_iter().chain(totals(self.buy).map(|key| Heading::worded("army", key))).collect(),
            cells: Cells::from_rows(self.size().1, cells.iter().map(Option::as_ref)),
            notes: notes(self.own_notes(answer, shared), setup, attackers, &self.defenders_and_present()),
            conventions: vec![phrase(format!("note.{name}"), [Text::number(self.most)]), word("note.stack")],
            plot: Plot::None,
            ..Table::default()
        }
    }
}

impl TableBuilder for CheckedArmy {
    fn size(&self) -> (usize, usize) {
        (self.aims.count(), self.kinds().len() + totals(self.buy).len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question().cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        Ok(self.table(&self.question().answer(options.style)?, options.style))
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let (mut keys, ruleset) = (self.setup.write(), &self.setup.ruleset);
        let kinds: Vec<WrittenKeys> = self.kinds().iter().map(|kind| write_unit(kind, ruleset)).collect();
        let opponents = write_counted(self.opponents(), ruleset);
        let (attackers, defenders) = if self.buy == Buy::Attackers { (kinds, opponents) } else { (opponents, kinds) };
        keys.set_unless_default(&BUY, &self.buy);
        keys.set_mappings(&DEFENDERS, defenders);
        if !self.present.is_empty() {
            keys.set_mappings(&PRESENT, write_counted(&self.present, ruleset));
        }
        keys.set_mapping(&TILE, tile::write(&self.defenders[0].tile, ruleset));
        keys.set_mappings(&ATTACKERS, attackers);
        keys.set_unless_default(&MOST, &self.most);
        match &self.aims {
            ArmyAims::Confidences(levels) => keys.set(&CONFIDENCE, levels),
            // The calculator takes one budget.
            ArmyAims::Budgets(budgets) => keys.set_node(&BUDGET, Node::word(budgets.last()?)),
        }
        Some(keys)
    }
}
