//! `ratio` and `jumps`: the odds by strength ratio, and the steps in that curve.

use std::sync::Arc;

use super::measure::{Matchup, Measure};
use super::{afford_fights, rules_note};
use crate::civ4::abilities::{Flag, Stat};
use crate::civ4::fight::Combat;
use crate::civ4::tile::Tile;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together, all};
use crate::kinds::{Kind, Plan, word};
use crate::limits::{FIRST_STRIKES, STRENGTH};
use crate::number::{Chance, Number, TooMuchWork};
use crate::read::Node;
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup};
use crate::scenario::keys::{Shape, key};
use crate::scenario::values::{axis, range, trimmed};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Figure, Heading, Plot, Question, Table, Text, phrase, settle};

pub(crate) static RATIO: Kind = Kind {
    name: "ratio",
    game: Game::Civ4,
    about: "The chance to win by strength ratio and net first strikes",
    keys: &[
        key("ratios", Shape::Axis, "Strength ratios; by default 0..3 step 0.1"),
        key("first_strikes", Shape::Axis, "The attacker's first strikes less the defender's; by default 0"),
        MODEL,
        FIRST_STRIKE_ODDS,
        RULESET,
    ],
    check: check_ratio,
};

pub(crate) static JUMPS: Kind = Kind {
    name: "jumps",
    game: Game::Civ4,
    about: "The strength ratios at which the odds jump",
    keys: &[key("ratios", Shape::Axis, "The range to look in; by default 1..3"), MODEL, FIRST_STRIKE_ODDS, RULESET],
    check: check_jumps,
};

/// Against strength 10, a ratio in thousandths is the attacker's strength in hundredths.
const DECIMALS: u8 = 3;
const EVEN: i64 = 1000;

fn ratio(node: &Node) -> Checked<i64> {
    let ratio = node.decimal(DECIMALS.into())?;
    let outside = || {
        node.fault("this is outside the limits for a ratio")
            .help(format!("use a number from 0 to {}", STRENGTH / 10))
            .into()
    };
    if (0..=STRENGTH * 100).contains(&ratio) { Ok(ratio) } else { Err(outside()) }
}

fn opponents(combat: Combat<'_>, ratio: i64, lead: i64) -> [Unit; 2] {
    [(ratio, lead), (EVEN, -lead)].map(|(strength, strikes)| {
        let mut unit = Unit::made_up(strength, &[(Stat::FirstStrikes, strikes.max(0))], combat.ruleset);
        // A ratio is after all modifiers, also under a ruleset whose plainest ground gives one.
        Arc::make_mut(&mut unit.abilities).set(Flag::NoDefensiveBonus, true);
        unit
    })
}

/// `cell` gives the ratio and the attacker's lead in first strikes.
struct Odds<'a, F> {
    combat: Combat<'a>,
    most_strikes: i64,
    cell: F,
}

impl<F: Fn(usize, usize) -> (i64, i64) + Sync> Question for Odds<'_, F> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        afford_fights::<N>(
            answers.wanted_count(),
            opponents(self.combat, EVEN, self.most_strikes).iter(),
            self.combat.ruleset,
        )?;
        let tile = Tile::default();
        answers.put_each(|row, column| match (self.cell)(row, column) {
            (0, _) => Answer::Chance(Chance::<N>::certain(false)),
            (ratio, lead) => {
                let [attacker, defender] = &opponents(self.combat, ratio, lead);
                Matchup { combat: self.combat, attacker, defender, tile: &tile }.answer(Measure::Win, false)
            }
        });
        Ok(())
    }
}

/// The labels all have as many decimals as the finest of them needs.
fn headings(ratios: &[i64]) -> Vec<Heading> {
    let spare = (0..=DECIMALS)
        .rev()
        .find(|&zeros| ratios.iter().all(|ratio| ratio % 10_i64.pow(zeros.into()) == 0))
        .unwrap_or(0);
    let label = |ratio: i64| Text::Figure(Figure::fixed(ratio / 10_i64.pow(spare.into()), DECIMALS - spare));
    ratios.iter().map(|&ratio| Heading::new(trimmed(ratio, DECIMALS), label(ratio))).collect()
}

fn check_ratio(request: &Request<'_>) -> Checked<Plan> {
    let ratios = request.table.read("ratios", |node| axis(node, DECIMALS.into(), ratio));
    let leads = request.table.read("first_strikes", |node| {
        axis(node, 0, |lead| lead.whole(-FIRST_STRIKES..=FIRST_STRIKES, "first strikes"))
    });
    let (setup, ratios, leads) = (Setup::read(request), ratios, leads).together()?;
    let (ratios, leads) = (ratios.unwrap_or_else(|| (0..=3 * EVEN).step_by(100).collect()), leads.unwrap_or(vec![0]));
    request.check_size(ratios.len(), leads.len())?;
    Ok(Box::new(move |job| {
        let most_strikes = leads.iter().map(|lead| lead.abs()).max().unwrap_or(0);
        let odds = Odds {
            combat: setup.combat(),
            most_strikes,
            cell: |row: usize, column: usize| (ratios[row], leads[column]),
        };
        let heading = |&lead: &i64| {
            Heading::new(lead.to_string(), Text::number(if lead > 0 { format!("+{lead}") } else { lead.to_string() }))
        };
        Ok(Table {
            title: word("title.ratio"),
            measure: word("measure.chance"),
            row_axis: word("axis.ratio"),
            column_axis: word("axis.first_strikes"),
            rows: headings(&ratios),
            columns: leads.iter().map(heading).collect(),
            cells: settle(&odds, ratios.len(), leads.len(), job.style)?,
            notes: vec![word("note.strength_ratio"), rules_note(&setup)],
            shaded: true,
            ..Table::default()
        })
    }))
}

fn check_jumps(request: &Request<'_>) -> Checked<Plan> {
    let ranges =
        request.table.read("ratios", |node| all(node.items().iter().map(|item| range(item, DECIMALS.into(), &ratio))));
    let (setup, ranges) = (Setup::read(request), ranges).together()?;
    let ends = || ranges.iter().flatten().flat_map(|range| [range.0, range.1]);
    let (low, high) = (ends().min().unwrap_or(EVEN).max(1), ends().max().unwrap_or(3 * EVEN));
    if let Some(node) = request.table.get("ratios") {
        let has_step = node.text().is_ok_and(|range| range.to_lowercase().contains("step"));
        if has_step || node.items().len() > 1 {
            let note = node.fault("`jumps` looks at every ratio from the least of these to the greatest");
            request.remarks.note(note.help("give one range, without a `step`"));
        }
    }
    Ok(Box::new(move |job| {
        let (combat, tile) = (setup.combat(), Tile::default());
        let hits = |ratio: i64| {
            let [attacker, defender] = opponents(combat, ratio, 0);
            combat
                .fight(&attacker, &defender, &tile)
                .ok()
                .map(|fight| [fight.attacker.hits_needed, fight.defender.hits_needed])
        };
        let mut before = hits(low);
        let jumps: Vec<i64> =
            (low + 1..=high).filter(|&ratio| std::mem::replace(&mut before, hits(ratio)) != before).collect();
        let mut rows = headings(&jumps);
        for (row, &ratio) in rows.iter_mut().zip(&jumps) {
            row.aside = hits(ratio).map(|hits| phrase("jumps.hits", hits.map(Text::number)));
        }
        let odds =
            Odds { combat, most_strikes: 0, cell: |row: usize, column: usize| (jumps[row] - 1 + column as i64, 0) };
        Ok(Table {
            title: word("title.jumps"),
            measure: word("measure.chance"),
            row_axis: word("axis.ratio"),
            cells: settle(&odds, rows.len(), 2, job.style)?,
            notes: vec![
                word(if rows.is_empty() { "note.no_jumps" } else { "note.jumps" }),
                word("note.strength_ratio"),
                rules_note(&setup),
            ],
            rows,
            columns: ["below", "above"].map(|key| Heading::worded("column", key)).into(),
            plot: Plot::None,
            ..Table::default()
        })
    }))
}
