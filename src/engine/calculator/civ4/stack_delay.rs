//! Compares a stack's attack now with the same attack after some turns of bombardment.

use super::city_fields::{HAS_WALLS, NO_WALLS};
use super::reinforcements::{self, LONGEST_DELAY, Reinforcement};
use crate::engine::calculator::answer::{Finding, with_margin};
use crate::engine::calculator::case::{AnswerContext, Failure, check_advice_work};
use crate::engine::calculator::prompt::Button;
use crate::engine::figure::{Cell, Cells};
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::math::civ4::bombardment::bombards_in_a_siege;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::question::civ4::{AttackOrder, DelayQuestion, DelayedAttack};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

/// The key of the words above the comparison.
pub(super) const TITLE: &str = "calculator.delay";
/// The gain in the chance to clear the tile that is not worth another turn.
const NEGLIGIBLE_GAIN: f64 = 0.005;

/// What a comparison of delays takes for granted: the order of the attack, and the defenders that arrive.
pub(super) struct DelayPlan<'a> {
    pub order: &'a AttackOrder,
    /// Whether that order is a better one than the reader's.
    pub is_reordered: bool,
    pub reinforcements: &'a [Reinforcement],
}

/// Tells whether the stack faces a city with some defence, and has a unit that can shoot at it.
pub(super) fn applies_to(stack: &CheckedStack) -> bool {
    let tile = &stack.defenders[0].tile;
    let has_defence = tile.city && !tile.revolt && tile.shown_defence(&stack.setup.ruleset) > 0;
    has_defence && stack.attackers.iter().any(|attacker| bombards_in_a_siege(&attacker.unit, tile))
}

/// Says which of the `attacks`, by their turns of delay, is the earliest that no later one clearly beats.
fn advice(attacks: &[DelayedAttack]) -> Text {
    let chance = |attack: &DelayedAttack| attack.odds.cleared.figure.value;
    let highest = attacks.iter().map(chance).fold(0.0, f64::max);
    let turns = attacks.iter().position(|attack| chance(attack) >= highest - NEGLIGIBLE_GAIN).unwrap_or(0);
    let [now, then] = [0, turns].map(|turns| with_margin(&attacks[turns].odds.cleared));
    match turns {
        0 => word("calculator.delay.none"),
        1 => phrase("calculator.delay.one", [now, then]),
        _ => phrase("calculator.delay.several", [now, then, Text::number(turns)]),
    }
}

fn table(attacks: &[DelayedAttack], reinforcements: &[Reinforcement], context: &AnswerContext<'_>) -> Table {
    const COLUMNS: [&str; 3] = ["defence", "cleared", "attacker_losses"];
    let row = |DelayedAttack { defence, odds }: &DelayedAttack| {
        [Cell::count(*defence, context.advice_style()), odds.cleared.clone(), odds.attacker_losses.clone()]
    };
    let cells: Vec<Cell> = attacks.iter().flat_map(row).collect();
    let heading =
        |turns: usize| if turns == 0 { Heading::new("0", word("delay.none")) } else { Heading::number(turns) };
    let is_sampled = attacks.iter().any(|attack| attack.odds.inexact.is_some());
    let notes = [reinforcements::note(reinforcements), word("calculator.delay.rules"), word("note.siege_leaves_out")];
    Table {
        title: word("calculator.delay.table"),
        row_axis: word("axis.turns"),
        rows: (0..attacks.len()).map(heading).collect(),
        columns: COLUMNS.map(|key| Heading::worded("delay", key)).into(),
        cells: Cells::from_rows(COLUMNS.len(), cells.iter().map(Some)),
        notes: notes.into_iter().chain(is_sampled.then(|| word("calculator.delay.sampled"))).collect(),
        plot: Plot::None,
        ..Table::default()
    }
}

/// Asks whether the city has Walls, which the `figure` on the game's screen does not tell.
fn question_about_walls(figure: i64, ruleset: &Ruleset) -> Finding {
    // A figure above every culture comes from further buildings, which only the reader can name.
    if ruleset.culture_levels.all().iter().all(|level| level.data.defence < figure) {
        return Finding::advice(word(TITLE), word("calculator.delay.parts"));
    }
    let button = |label: &'static str, action: &str| Button { label: word(label), action: action.to_owned() };
    let buttons = vec![button("calculator.delay.has_walls", HAS_WALLS), button("calculator.delay.no_walls", NO_WALLS)];
    Finding::Advice { title: word(TITLE), text: word("calculator.delay.walls"), buttons }
}

/// Returns the advice and the table of the comparison.
pub(super) fn findings(
    stack: &CheckedStack,
    &DelayPlan { order, is_reordered, reinforcements }: &DelayPlan<'_>,
    context: &AnswerContext<'_>,
) -> Result<Vec<Finding>, Failure> {
    let (tile, ruleset) = (&stack.defenders[0].tile, &stack.setup.ruleset);
    if tile.city_defence.is_some() {
        return Ok(vec![question_about_walls(tile.shown_defence(ruleset), ruleset)]);
    }
    let arriving = reinforcements.iter().map(|own| (own.after, own.defender.unit.clone()));
    let question = DelayQuestion { stack: stack.question(), reinforcements: arriving.collect() };
    check_advice_work(question.cost())?;
    let answer = |turns: usize| {
        let progress = |share: f64| (context.page.progress)((turns as f64 + share) / (LONGEST_DELAY + 1) as f64);
        question.answer(turns, &order.positions, context.advice_style(), &progress)
    };
    let attacks: Vec<DelayedAttack> = (0..=LONGEST_DELAY).map(answer).collect::<Result<_, _>>()?;
    let table = context.page.table(&table(&attacks, reinforcements, context), "delay")?;
    let sentences = [
        Some(advice(&attacks)),
        is_reordered.then(|| word("calculator.delay.reordered")),
        attacks.iter().any(|attack| attack.odds.is_hopeless()).then(|| word("calculator.delay.too_many")),
    ];
    Ok(vec![Finding::advice(word(TITLE), Text::joined(sentences.into_iter().flatten(), " ")), Finding::Html(table)])
}
