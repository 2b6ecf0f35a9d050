//! `army`: the cheapest mix of units that clears a tile with a given confidence.

use std::sync::OnceLock;

use super::DEFENDERS;
use super::garrison::{
    against_garrison, aircraft_note, blitz_note, counted_names, free_wins_note, garrison_inputs, have_costs,
    sampled_amount, sampled_chance, sampling_note, units,
};
use super::headings::UnitHeadings;
use super::notes::notes;
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::civ4::units::{Combatant, MANY, Role, UnitReader};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, inputs};
use crate::engine::input::settings::{CONFIDENCE, Confidence, Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{InContext, Whole, whole};
use crate::engine::kinds::{BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{ARMY_KINDS, STACK_UNITS};
use crate::engine::math::civ4::stack::army::{BUDGET, Cheapest, Choice};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::sample::TRIALS;
use crate::engine::math::civ4::stack::{Inexact, Stack};
use crate::engine::math::number::{Number, TooMuchWork};
use crate::engine::table::{Heading, Inputs, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "army",
    game: Game::Civ4,
    about: "The cheapest mix of units that clears a tile with a given confidence",
    keys: &[&ATTACKERS, &DEFENDERS, &CONFIDENCE, &MOST, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const ATTACKERS: Key<InContext> =
    Key::required("attackers", MANY, "Up to four kinds of unit; those that cannot take the tile attack first");
pub(crate) const MOST: Key<Whole<usize>> =
    Key::with_default("most", whole(1..=STACK_UNITS, "units in a stack"), "20", "The most units in all");
/// The columns after those of the kinds.
const TOTALS: [&str; 3] = ["cost", "cleared", "attacker_cost"];

struct Army {
    setup: Setup,
    kinds: Vec<Combatant>,
    defenders: Vec<Combatant>,
    confidences: Vec<Confidence>,
    most: usize,
}

fn kinds(request: &Request<'_>, setup: &Setup) -> Checked<Vec<Combatant>> {
    let mut kinds = UnitReader { request, ruleset: &setup.ruleset }.many(&ATTACKERS, Role::UncountedAttacker)?;
    if kinds.len() > ARMY_KINDS {
        let cause = format!("an army is mixed from up to {ARMY_KINDS} kinds of unit, but these are {}", kinds.len());
        return ATTACKERS
            .needed_node(request.table)?
            .fault(cause)
            .refuse("keep the likeliest, or compare tables in a `grid`");
    }
    if let Some(Combatant { key, place, .. }) = kinds.iter().find(|kind| TOTALS.contains(&kind.key.as_str())) {
        return place.fault(format!("`{key}` is the key of another column")).refuse("give this unit another `key`");
    }
    // What cannot kill is of no use at the end, and what cannot take the tile must leave that to another.
    kinds.sort_by_key(|kind| (kind.unit.can_kill(), kind.unit.can_take_a_tile()));
    have_costs(&kinds).map(|()| kinds)
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let sides = against_garrison(request, &setup, kinds(request, &setup));
    let ([kinds, defenders], confidences, most) =
        (sides, CONFIDENCE.value(request.table), MOST.value(request.table)).together()?;
    Ok(Box::new(Army { setup, kinds, defenders, confidences, most }))
}

impl TableBuilder for Army {
    fn size(&self) -> (usize, usize) {
        (self.confidences.len(), self.kinds.len() + TOTALS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        let likely = (2 * self.defenders.len() + 1).min(self.most);
        let one_mix = |exact| Stack::cost(likely, self.defenders.len(), exact);
        let mixes = likely.pow(self.kinds.len() as u32 - 1) as f64;
        (mixes * one_mix(false)).min(BUDGET) + self.confidences.len() as f64 * one_mix(exact)
    }

    fn inputs(&self) -> Option<Inputs> {
        let kinds = self.kinds.iter().map(|kind| inputs::of_unit(kind, &self.setup.ruleset));
        let mut inputs = garrison_inputs(&self.setup, &self.defenders).with_rows("attackers", kinds);
        inputs.set_unless(MOST.name, self.most, MOST.default().ok()?);
        let percents: Vec<String> = self.confidences.iter().map(|level| level.percent() + "%").collect();
        Some(inputs.with(CONFIDENCE.name, percents.join(",")))
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, kinds, defenders, confidences, most } = self;
        let (attacking, defending) = (units(kinds), units(defenders));
        let stack = Stack::new(setup.combat(), &attacking, &defending, &defenders[0].tile);
        let aims: Vec<_> = confidences.iter().map(|level| level.share()).collect();
        let Cheapest { choices, is_exhaustive } = stack.cheapest(&aims, *most)?;
        let question = Mixes { stack: &stack, choices: &choices, kinds: kinds.len(), inexact: OnceLock::new() };
        let cells = settle(&question, self.size().0, self.size().1, options.style)?;

        let UnitHeadings { headings, shared } = UnitHeadings::of_attackers(kinds, &setup.ruleset);
        let row = |percent: String| Heading::new(&percent, phrase("percent", [Text::number(&percent)]));
        let gaps = if stack.is_an_army(&stack.given_order()) { "note.army_gaps" } else { "note.army_harmless" };
        let own_notes = [
            counted_names(defenders).map(|names| phrase("note.targets", [names]).premise()),
            shared,
            blitz_note(setup, kinds, defenders),
            (!is_exhaustive).then(|| word("note.army_searched").premise()),
            question.inexact.get().copied().map(sampling_note),
            choices.iter().any(Option::is_none).then(|| phrase(gaps, [Text::number(most)]).of_gaps()),
            aircraft_note(kinds),
            free_wins_note(setup, kinds, defenders),
        ];
        Ok(Table {
            title: word("title.army"),
            is_title_idle: true,
            row_axis: word("axis.confidence"),
            rows: confidences.iter().map(|level| row(level.percent())).collect(),
            columns: headings.into_iter().chain(TOTALS.map(|key| Heading::worded("army", key))).collect(),
            cells,
            notes: notes(own_notes, setup, kinds, defenders),
            conventions: vec![phrase("note.army", [Text::number(most)]), word("note.stack")],
            plot: Plot::None,
            ..Table::default()
        })
    }
}

struct Mixes<'a> {
    stack: &'a Stack<'a>,
    choices: &'a [Option<Choice>],
    kinds: usize,
    /// Why the first figure that was sampled had to be.
    inexact: OnceLock<Inexact>,
}

impl Mixes<'_> {
    /// The chance to clear the tile, and the hammers lost.
    fn outlook<N: Number>(&self, Choice { mix, inexact, .. }: &Choice) -> Result<[Unrounded<N>; 2], TooMuchWork> {
        let standing = |detail: Detail| -> Result<_, TooMuchWork> {
            let mut report = self.stack.exactly::<N>(mix, detail, &|| ())?;
            Ok(report.fates.map(|_| report.standings.remove(0)))
        };
        let totals = match inexact {
            Some(reason) => Err(*reason),
            None => standing(Detail::Totals)?,
        };
        let reason = match totals {
            Ok(totals) => return Ok([Unrounded::Chance(totals.cleared), Unrounded::Amount(totals.attacker_cost)]),
            Err(reason) => reason,
        };
        self.inexact.get_or_init(|| reason);
        let sample = self.stack.sample(mix, TRIALS);
        // The chance alone takes fewer states than the losses, so it may be exact all the same.
        let cleared = match inexact.is_none().then(|| standing(Detail::Cleared)).transpose()? {
            Some(Ok(standing)) => Unrounded::Chance(standing.cleared),
            _ => sampled_chance(sample.cleared()),
        };
        Ok([cleared, sampled_amount(sample.costs()[0])])
    }
}

impl Computation for Mixes<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for row in writer.rows() {
            let Some(choice @ Choice { mix, .. }) = &self.choices[row] else { continue };
            let counts = (0..self.kinds).map(|kind| mix.iter().filter(|own| **own == kind).count() as i64);
            let whole = counts.chain([self.stack.price(mix) as i64]).map(Unrounded::count);
            whole
                .chain(self.outlook::<N>(choice)?)
                .enumerate()
                .for_each(|(column, answer)| writer.put(row, column, answer));
        }
        Ok(())
    }
}
