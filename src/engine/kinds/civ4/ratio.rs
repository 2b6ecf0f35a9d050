//! `ratio`: the odds by strength ratio.

use std::sync::Arc;

use super::FightWork;
use super::notes::rules_note;
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Figure, Refusal, Unrounded, settle, trimmed};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::{Axis, Custom, whole};
use crate::engine::input::syntax::{Comma, Node, ranges};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{FIRST_STRIKES, STRENGTH};
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Number, TooMuchWork};
use crate::engine::question::civ4::{FightQuestion, Measure};
use crate::engine::table::{Heading, Table, Text, word};

pub(crate) static KIND: Kind = Kind {
    name: "ratio",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "What are the odds at a given ratio of strengths?",
    about: "The chance to win for each ratio of strengths and each lead in first strikes",
    keys: &[&RATIOS, &LEADS, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const RATIOS: Key<Custom<Vec<i64>>> = Key::with_default(
    "ratios",
    Custom(|| Shape::Axis(None), |node| ranges::axis(node, DECIMALS.into(), read_ratio)),
    "0..3 step 0.1",
    "The attacker's strength divided by the defender's, one for each row",
);
const LEADS: Key<Axis<i64>> = Key::with_default(
    "first_strikes",
    Axis(whole(-FIRST_STRIKES..=FIRST_STRIKES, "first strikes")),
    "0",
    "The attacker's first strikes less the defender's, one for each column",
);

/// Against strength 10, a ratio in thousandths is the attacker's strength in hundredths.
pub(super) const DECIMALS: u8 = 3;
pub(super) const EVEN: i64 = 1000;

pub(super) fn read_ratio(node: &Node) -> Checked<i64> {
    node.refuse_decimal_comma(Comma::stands_alone)?;
    let ratio = node.decimal(DECIMALS.into())?;
    if !(0..=STRENGTH * 100).contains(&ratio) {
        let help = format!("use a number from 0 to {}", STRENGTH / 10);
        return node.fault("this is outside the limits for a ratio").refuse(help);
    }
    Ok(ratio)
}

/// An attacker and a defender in this `ratio`, where the attacker has a `lead` in first strikes.
pub(super) fn opponents(combat: Combat<'_>, ratio: i64, lead: i64) -> [Unit; 2] {
    [(ratio, lead), (EVEN, -lead)].map(|(strength, strikes)| {
        let mut unit = Unit::made_up(strength, &[(Stat::FirstStrikes, strikes.max(0))], combat.ruleset);
        // A ratio is after all modifiers, also under a ruleset whose plainest ground gives one.
        Arc::make_mut(&mut unit.abilities).set(Flag::NoDefensiveBonus, true);
        unit
    })
}

pub(super) fn work(combat: Combat<'_>, largest_lead: i64) -> FightWork {
    FightWork::among(&opponents(combat, EVEN, largest_lead), combat.ruleset)
}

/// The labels all have as many decimals as the finest of them needs.
pub(super) fn headings(ratios: &[i64]) -> Vec<Heading> {
    let all_end_in = |zeros: &u8| ratios.iter().all(|ratio| ratio % 10_i64.pow((*zeros).into()) == 0);
    let spare = (0..=DECIMALS).rev().find(all_end_in).unwrap_or(0);
    let label = |ratio: i64| Text::Figure(Figure::fixed(ratio / 10_i64.pow(spare.into()), DECIMALS - spare));
    ratios.iter().map(|&ratio| Heading::new(trimmed(ratio, DECIMALS), label(ratio))).collect()
}

/// The checked keys of a `ratio` table: the strength ratios, and the attacker's leads in first strikes.
struct CheckedRatio {
    setup: Setup,
    ratios: Vec<i64>,
    leads: Vec<i64>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (setup, ratios, leads) =
        (Setup::read(request), RATIOS.value(request.table), LEADS.value(request.table)).together()?;
    Ok(Box::new(CheckedRatio { setup, ratios, leads }))
}

impl CheckedRatio {
    fn work(&self) -> FightWork {
        work(self.setup.combat(), self.leads.iter().map(|lead| lead.abs()).max().unwrap_or(0))
    }
}

impl TableBuilder for CheckedRatio {
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [Some(RATIOS.name), Some(LEADS.name)]
    }

    fn size(&self) -> (usize, usize) {
        (self.ratios.len(), self.leads.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.work().cost(self.ratios.len() * self.leads.len(), exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { setup, ratios, leads } = self;
        let cell = |row: usize, column: usize| (ratios[row], leads[column]);
        let odds = Odds { combat: setup.combat(), work: self.work(), cell };
        let heading =
            |&lead: &i64| Heading::new(lead.to_string(), if lead == 0 { Text::number(0) } else { Text::signed(lead) });
        Ok(Table {
            title: word("title.ratio"),
            measure: word("measure.chance"),
            row_axis: word("axis.ratio"),
            column_axis: word("axis.first_strikes"),
            rows: headings(ratios),
            columns: leads.iter().map(heading).collect(),
            cells: settle(&odds, ratios.len(), leads.len(), options.style)?,
            notes: vec![word("note.strength_ratio").premise(), rules_note(setup)],
            shaded: true,
            ..Table::default()
        })
    }
}

/// Computes Civ4 odds from a strength ratio and a lead in first strikes, which its function `cell` gives for each cell.
pub(super) struct Odds<'a, F> {
    pub combat: Combat<'a>,
    pub work: FightWork,
    pub cell: F,
}

impl<F: Fn(usize, usize) -> (i64, i64) + Sync> Computation for Odds<'_, F> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        self.work.afford::<N>(writer.wanted_count())?;
        let tile = Tile::default();
        writer.put_each(|row, column| match (self.cell)(row, column) {
            (0, _) => Unrounded::Chance(Chance::<N>::certain(false)),
            (ratio, lead) => {
                let [attacker, defender] = &opponents(self.combat, ratio, lead);
                FightQuestion { combat: self.combat, attacker, defender, tile: &tile }.measure(Measure::Win, false)
            }
        });
        Ok(())
    }
}
