//! `jumps`: the steps in the curve of the odds by strength ratio.

use super::CELL_COST;
use super::notes::rules_note;
use super::ratio::{DECIMALS, Odds, headings, opponents, read_ratio, work};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Refusal, settle};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::ranges::{Range, range};
use crate::engine::input::syntax::readers::{Custom, List};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "jumps",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "Where does a little more strength help a lot?",
    about: "The ratios of strengths at which the odds jump",
    keys: &[&RATIOS, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const RATIOS: Key<List<Custom<Range>>> = Key::with_default(
    "ratios",
    List(Custom(|| Shape::Word, |item| range(item, DECIMALS.into(), &read_ratio))),
    "1..3",
    "The range of ratios to look in",
);
const COLUMNS: [&str; 2] = ["below", "above"];

/// The checked keys of a `jumps` table: the range of strength ratios in which it lists where the odds jump.
struct CheckedJumps {
    setup: Setup,
    low: i64,
    high: i64,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (setup, mut ranges) = (Setup::read(request), RATIOS.value(request.table)).together()?;
    if let Some(node) = RATIOS.node(request.table)
        && (ranges.len() > 1 || (!node.is_list() && ranges[0].step.is_some()))
    {
        let note = node.fault("`jumps` looks at every ratio from the least of these to the greatest");
        request.remarks.note(note.help("give one range, without a `step`"));
    }
    if ranges.is_empty() {
        ranges = RATIOS.default()?;
    }
    let low = ranges.iter().map(|range| range.first).fold(i64::MAX, i64::min).max(1);
    let high = ranges.iter().map(|range| range.last).fold(0, i64::max);
    Ok(Box::new(CheckedJumps { setup, low, high }))
}

impl CheckedJumps {
    /// The hits that each side needs.
    fn hits(&self, ratio: i64, tile: &Tile) -> Option<[usize; 2]> {
        let [attacker, defender] = opponents(self.setup.combat(), ratio, 0);
        let fight = self.setup.combat().fight(&attacker, &defender, tile).ok()?;
        Some([fight.attacker.hits_needed, fight.defender.hits_needed])
    }
}

impl TableBuilder for CheckedJumps {
    fn size(&self) -> (usize, usize) {
        (2 * FULL_HEALTH as usize, COLUMNS.len())
    }

    fn cost(&self, _: bool) -> f64 {
        (self.high - self.low).max(1) as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let (combat, tile) = (self.setup.combat(), Tile::default());
        let (mut jumps, mut below) = (Vec::new(), self.hits(self.low, &tile));
        for ratio in self.low + 1..=self.high {
            let here = self.hits(ratio, &tile);
            if here != below {
                jumps.push(ratio);
            }
            below = here;
        }
        let mut rows = headings(&jumps);
        for (row, &ratio) in rows.iter_mut().zip(&jumps) {
            row.aside = self.hits(ratio, &tile).map(|hits| phrase("jumps.hits", hits.map(Text::number)));
        }
        let cell = |row: usize, column: usize| (jumps[row] - 1 + column as i64, 0);
        let finding = word(if rows.is_empty() { "note.no_jumps" } else { "note.jumps" });
        Ok(Table {
            title: word("title.jumps"),
            measure: word("measure.chance"),
            row_axis: word("axis.ratio"),
            cells: settle(&Odds { combat, work: work(combat, 0), cell }, rows.len(), COLUMNS.len(), options.style)?,
            notes: vec![finding, word("note.strength_ratio").premise(), rules_note(&self.setup)],
            rows,
            columns: COLUMNS.map(|key| Heading::worded("column", key)).into(),
            plot: Plot::None,
            ..Table::default()
        })
    }
}
