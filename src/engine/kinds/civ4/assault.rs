//! `assault`: n attackers of one sort against m defenders of another.

use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use strum::{IntoStaticStr, VariantArray};

use super::garrison::{aircraft_note, belong, blitz_note, counted_names, free_wins_note, have_costs, sampling_note};
use super::headings::full_name;
use super::idle::check_idle_settings;
use super::notes::notes;
use super::{ATTACKER, DEFENDER};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::civ4::units::{Combatant, MANY, Role};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, UnitReader};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Axis, Choice, InContext, whole};
use crate::engine::kinds::options::show;
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{STACK_UNITS, TRIALS, WORK};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::{Inexact, Stack};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::mutex::locked;
use crate::engine::parallel;
use crate::engine::question::civ4::{sampled_amount, sampled_chance};
use crate::engine::table::{Heading, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "assault",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "How many of one unit do I need?",
    about: "The chance to kill all defenders, for each number of attackers and defenders",
    keys: &[&ATTACKER, &DEFENDER, &ATTACKERS, &DEFENDERS, &SUPPORT, &SHOW, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const COUNTS: Axis<usize> = Axis(whole(0..=STACK_UNITS, "units in a stack"));
const ATTACKERS: Key<Axis<usize>> = Key::required("attackers", COUNTS, "The numbers of attackers, one for each row");
const DEFENDERS: Key<Axis<usize>> = Key::required("defenders", COUNTS, "The numbers of defenders, one for each column");
const SUPPORT: Key<InContext> =
    Key::optional("support", MANY, "Units that attack first, and are not counted in the rows");
const SHOW: Key<Choice<Show>> = show("cleared");

/// The values of an `assault` table's `show`, which chooses the figure in its cells.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Cleared,
    AttackerCost,
    DefenderCost,
}

/// The checked keys of an `assault` table: one sort of attacker, one of defender, and the numbers of each to try.
struct CheckedAssault {
    show: Show,
    setup: Setup,
    support: Vec<Combatant>,
    attacker: Combatant,
    defender: Combatant,
    attackers: Vec<usize>,
    defenders: Vec<usize>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (table, setup) = (request.table, Setup::read(request)?);
    let units = UnitReader { request, ruleset: &setup.ruleset };
    let (support, attacker, defender, attackers, defenders) = (
        SUPPORT.node(table).map_or(Ok(Vec::new()), |support| units.any(support, Role::StackAttacker)),
        units.one(&ATTACKER, Role::UncountedAttacker),
        units.one(&DEFENDER, Role::Defender),
        ATTACKERS.value(table),
        DEFENDERS.value(table),
    )
        .together()?;
    let checked = CheckedAssault { show: SHOW.value(table)?, setup, support, attacker, defender, attackers, defenders };
    let (attacking, defending) = (checked.attacking(), slice::from_ref(&checked.defender));
    belong(&attacking, defending)?;
    match checked.show {
        Show::Cleared => {}
        Show::AttackerCost => have_costs(&attacking)?,
        Show::DefenderCost => have_costs(defending)?,
    }
    check_idle_settings(request, &checked.setup, &attacking, defending)?;
    if checked.most_turns(0..checked.attackers.len()) > STACK_UNITS {
        let cause = format!("with its support this stack is past the limit of {STACK_UNITS} units");
        return ATTACKERS.needed_node(table)?.fault(cause).refuse("use fewer attackers");
    }
    Ok(Box::new(checked))
}

impl CheckedAssault {
    /// The support, and one attacker.
    fn attacking(&self) -> Vec<Combatant> {
        [&self.support[..], slice::from_ref(&self.attacker)].concat()
    }

    fn turns(&self, row: usize) -> usize {
        self.support.len() + self.attackers[row]
    }

    fn most_turns(&self, rows: impl IntoIterator<Item = usize>) -> usize {
        rows.into_iter().map(|row| self.turns(row)).max().unwrap_or(0)
    }

    fn lineup(&self, turns: usize) -> Vec<Unit> {
        let support = self.support.iter().map(|combatant| &combatant.unit);
        // The free wins are the player's, also in a row that ends with the support.
        let free_wins = support.clone().map(|unit| unit.free_wins).fold(self.attacker.unit.free_wins, u8::max);
        let units = support.chain(std::iter::repeat(&self.attacker.unit));
        units.take(turns).map(|unit| Unit { free_wins, ..unit.clone() }).collect()
    }

    /// Returns the stack of a `lineup` against a single defender, which tells what its attackers do to any number.
    fn against_one<'a>(&'a self, lineup: &'a [Unit]) -> Stack<'a> {
        Stack::new(self.setup.combat(), lineup, slice::from_ref(&self.defender.unit), &self.defender.tile)
    }

    fn detail(&self) -> Detail {
        if self.show == Show::Cleared { Detail::Cleared } else { Detail::Totals }
    }

    /// Returns whether a column has to be computed. A tile with more `defenders` than can be killed is never cleared.
    fn needs_battle(&self, most_kills: usize, defenders: usize) -> bool {
        self.show != Show::Cleared || (1..=most_kills).contains(&defenders)
    }

    /// A large garrison may be walked up to the cap on states, about a second, and then sampled.
    fn afford(&self, turns: usize, columns: &[usize]) -> Result<(), TooMuchWork> {
        const LARGE: usize = 6;
        let lineup = self.lineup(turns);
        let against_one = self.against_one(&lineup);
        let order = against_one.given_order();
        let most_kills = against_one.most_kills(&order);
        let garrisons = columns.iter().map(|&column| self.defenders[column]);
        // Hammers are lost even where the tile cannot fall, and each row has a sample of its own.
        let (largest, samples) =
            if self.show == Show::Cleared { (most_kills, 1) } else { (STACK_UNITS, self.attackers.len()) };
        if self.show == Show::Cleared && against_one.one_by_one_from(&order) == 0 {
            return Ok(());
        }
        let large = garrisons.filter(|defenders| (LARGE..=largest).contains(defenders));
        let trial_cost = |defenders: usize| match self.show {
            Show::Cleared => against_one.trial_cost_by_first(&order, defenders),
            _ => Stack::trial_cost(turns, defenders),
        };
        let cost: f64 = large.map(|defenders| 1e9 + (samples as u64 * TRIALS) as f64 * trial_cost(defenders)).sum();
        if cost > 2.0 * WORK { Err(TooMuchWork) } else { Ok(()) }
    }

    fn support_note(&self) -> Option<Text> {
        counted_names(&self.support).map(|batches| phrase("note.support", [batches]).premise())
    }
}

impl TableBuilder for CheckedAssault {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(ATTACKERS.name), Some(DEFENDERS.name)]
    }

    fn size(&self) -> (usize, usize) {
        (self.attackers.len(), self.defenders.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        let lineup = self.lineup(self.most_turns(0..self.attackers.len()));
        let against_one = self.against_one(&lineup);
        let order = against_one.given_order();
        let most_kills = against_one.most_kills(&order);
        let garrisons = self.defenders.iter().filter(|&&defenders| self.needs_battle(most_kills, defenders));
        garrisons.map(|&defenders| against_one.cost_of_order(&order, defenders, self.detail(), exact)).sum()
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, attacker, defender, attackers, defenders, .. } = self;
        let columns = AssaultCells { checked: self, options, inexact: Mutex::new(None) };
        let cells = settle(&columns, attackers.len(), defenders.len(), options.style)?;
        let (attacking, defending) = (self.attacking(), slice::from_ref(defender));
        let own_notes = [
            columns
                .inexact
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
                .filter(|_| cells.is_sampled())
                .map(sampling_note),
            Some(phrase("note.assault", [full_name(attacker), full_name(defender)]).premise()),
            free_wins_note(setup, &attacking, defending),
            self.support_note(),
            blitz_note(setup, &attacking, defending),
            aircraft_note(&attacking),
        ];
        Ok(Table {
            title: phrase("title.assault", [attacker.label.clone(), defender.label.clone()]),
            general_title: Some(word("title.general.assault")),
            is_title_idle: true,
            measure: word(format!("measure.{}", <&str>::from(self.show))),
            row_axis: word("axis.attackers"),
            column_axis: word("axis.defenders"),
            rows: attackers.iter().map(Heading::number).collect(),
            columns: defenders.iter().map(Heading::number).collect(),
            cells,
            notes: notes(own_notes, setup, &attacking, defending),
            conventions: vec![word("note.stack")],
            shaded: self.show == Show::Cleared,
            ..Table::default()
        })
    }
}

/// Computes the cells of an `assault` table, one number of defenders at a time.
struct AssaultCells<'a> {
    checked: &'a CheckedAssault,
    options: &'a BuildOptions<'a>,
    inexact: Mutex<Option<Inexact>>,
}

impl AssaultCells<'_> {
    /// Columns finish in any order, so of two reasons the same one must always stay.
    fn record(&self, reason: Inexact) {
        let mut known = locked(&self.inexact);
        if *known != Some(Inexact::VictimsDrawn) {
            *known = Some(reason);
        }
    }

    /// One walk gives a whole column, since the first attacks of each row are the start of the next one's.
    fn column<N: Number>(
        &self,
        defenders: usize,
        rows: &[usize],
        progress: &dyn Fn(),
    ) -> Result<Vec<Unrounded<N>>, TooMuchWork> {
        let checked = self.checked;
        let attackers = checked.lineup(checked.most_turns(rows.iter().copied()));
        let garrison = vec![checked.defender.unit.clone(); defenders];
        let stack = Stack::new(checked.setup.combat(), &attackers, &garrison, &checked.defender.tile);
        let order = stack.given_order();
        if !checked.needs_battle(stack.most_kills(&order), defenders) {
            return Ok(rows.iter().map(|_| Unrounded::Chance(Chance::certain(defenders == 0))).collect());
        }
        let mut counts: Vec<usize> = rows.iter().map(|&row| checked.turns(row)).collect();
        counts.sort_unstable();
        // Too few attackers have no chance, whatever their further attacks do.
        counts.retain(|&count| checked.show != Show::Cleared || !stack.too_few(&order[..count]));
        let report = stack.exactly_by_first::<N>(&counts, &order, checked.detail(), progress)?;
        let standing = |turns: usize| report.standings.get(counts.binary_search(&turns).ok()?);
        let inexact = report.fates.as_ref().err().copied().inspect(|reason| self.record(*reason));
        let sample = inexact.filter(|_| checked.show == Show::Cleared).map(|_| stack.sample_by_first(&order, TRIALS));
        let hammers = |side: usize, turns: usize| sampled_amount(stack.sample(&order[..turns], TRIALS).costs()[side]);
        let cell = |turns: usize| match (checked.show, standing(turns), &sample) {
            (Show::Cleared, Some(exact), _) => Unrounded::Chance(exact.cleared.clone()),
            (Show::Cleared, None, Some(sample)) if !stack.too_few(&order[..turns]) => sampled_chance(sample[turns]),
            (Show::Cleared, None, _) => Unrounded::Chance(Chance::certain(false)),
            (Show::AttackerCost, Some(exact), _) => Unrounded::Amount(exact.attacker_cost.clone()),
            (Show::AttackerCost, None, _) => hammers(0, turns),
            (Show::DefenderCost, Some(exact), _) => {
                Unrounded::Amount(exact.defenders_dead.times(&N::whole(checked.defender.unit.worth())))
            }
            (Show::DefenderCost, None, _) => hammers(1, turns),
        };
        Ok(rows.iter().map(|&row| cell(checked.turns(row))).collect())
    }
}

impl Computation for AssaultCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let (rows, columns) = (writer.rows(), writer.columns());
        let turns = self.checked.most_turns(rows.iter().copied());
        self.checked.afford(turns, &columns)?;
        let done = AtomicUsize::new(0);
        let progress =
            || (self.options.progress)(done.fetch_add(1, Ordering::Relaxed) as f64 / (turns * columns.len()) as f64);
        let one = |&column: &usize| self.column::<N>(self.checked.defenders[column], &rows, &progress);
        let results: Vec<Vec<Unrounded<N>>> = parallel::map(&columns, one).into_iter().collect::<Result<_, _>>()?;
        for (&column, cells) in columns.iter().zip(results) {
            rows.iter().zip(cells).for_each(|(&row, answer)| writer.put(row, column, answer));
        }
        Ok(())
    }
}
