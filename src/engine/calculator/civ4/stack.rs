//! The answer of the calculator for two stacks.

use super::stack_edits::use_order;
use super::stack_results;
use crate::engine::calculator::answer::{Answer, Finding, in_whole_hammers, with_margin};
use crate::engine::calculator::case::{AnswerContext, Case, Failure};
use crate::engine::calculator::prompt::{Button, Prompt};
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::kinds::civ4::full_name;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::question::civ4::{AttackOrder, OrderOrigin, StackAnswer, StackFigures, UnitFigure};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

fn in_order<'a>(stack: &'a CheckedStack, order: &AttackOrder) -> Vec<&'a Combatant> {
    order.positions.iter().map(|&position| &stack.attackers[position]).collect()
}

/// Returns the table behind the chart of each unit's chance of dying.
fn deaths(stack: &CheckedStack, order: &AttackOrder, odds: &StackAnswer) -> Table {
    let row = |label: &'static str, index: usize, unit: &Combatant| {
        Heading::new(&unit.key, phrase(label, [Text::number(index + 1), full_name(unit)]))
    };
    let (mut rows, mut chances) = (Vec::new(), Vec::new());
    for (index, attacker) in in_order(stack, order).into_iter().enumerate() {
        if !attacker.unit.has(Flag::OnlyDefensive) {
            rows.push(Heading { setback: true, ..row("calculator.attacker_no", index, attacker) });
            chances.push(&odds.attackers[index]);
        }
    }
    for (index, defender) in stack.defenders.iter().enumerate() {
        rows.push(row("calculator.defender_no", index, defender));
    }
    let cells = Cells::from_rows(1, chances.into_iter().chain(&odds.defenders).map(Some));
    Table {
        title: word("calculator.fates"),
        measure: word("measure.chance"),
        row_axis: word("axis.result"),
        rows,
        columns: vec![Heading::worded("column", "value")],
        notes: Vec::from_iter(cells.is_sampled().then(|| word("calculator.fates_sampled"))),
        cells,
        plot: Plot::Bars,
        ..Table::default()
    }
}

/// What the search for a stack's best order has to say: a line beside the chance, and a prompt.
struct OrderAdvice {
    reading: Text,
    prompt: Prompt,
}

impl OrderAdvice {
    fn of_words(key: &'static str) -> Self {
        Self { reading: Text::Empty, prompt: Prompt::with_buttons(word(key), Vec::new()) }
    }
}

/// Says that the given order is the best, or names a better one.
fn order_advice(stack: &CheckedStack, context: &AnswerContext<'_>) -> Result<OrderAdvice, Refusal> {
    let question = stack.question();
    let best = question.best_order(context.page.progress);
    let attackers = in_order(stack, &best);
    let is_only_searched = best.origin == OrderOrigin::BestFound;
    if attackers.iter().zip(&stack.attackers).all(|(best, given)| best.unit == given.unit) {
        return Ok(OrderAdvice::of_words(if is_only_searched {
            "calculator.none_better"
        } else {
            "calculator.order_is_best"
        }));
    }
    let odds =
        question.answer(&best.positions, StackFigures::default(), context.advice_style(), context.page.progress)?;
    let names: Vec<Text> = attackers.iter().copied().map(full_name).collect();
    let run = |alike: &[Text]| phrase("times", [Text::number(alike.len()), alike[0].clone()]);
    let listed = Text::joined(names.chunk_by(PartialEq::eq).map(run), ", ");
    let order = phrase("calculator.order_is_better", [listed, with_margin(&odds.attacker_losses)]);
    let caveat = is_only_searched.then(|| word("calculator.only_searched"));
    let button = Button { label: word("calculator.use_order"), action: use_order(&best) };
    Ok(OrderAdvice {
        reading: phrase("calculator.in_better_order", [with_margin(&odds.cleared)]),
        prompt: Prompt::with_buttons(Text::joined([order].into_iter().chain(caveat), " "), vec![button]),
    })
}

impl Case for CheckedStack {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let order = self.attack_order(context.page.progress);
        let figures = StackFigures { costs: true, of_each_unit: Some(UnitFigure::Death) };
        let odds = self.question().answer(&order.positions, figures, context.style, context.page.progress)?;
        let mut answer = Answer::of_chance(&odds.cleared, word("calculator.clears"));
        let [lost, destroyed] =
            [&odds.attacker_cost, &odds.defender_cost].map(|cost| cost.as_ref().map(in_whole_hammers));
        answer.prompts = stack_results::prompts(self, &order.positions);
        answer.findings = vec![
            Finding::facts([
                ("calculator.fact.attacker_losses", Some(&odds.attacker_losses)),
                ("calculator.fact.defender_losses", Some(&odds.defender_losses)),
                ("calculator.fact.attacker_cost", lost.as_ref()),
                ("calculator.fact.defender_cost", destroyed.as_ref()),
            ]),
            context.chart(&deaths(self, &order, &odds), "fates")?,
            context.main_table(self.table(&order, &odds))?,
        ];
        let cleared = odds.cleared.figure;
        if cleared.value == 0.0 && !cleared.marked {
            answer.reading = word("calculator.too_few_killers");
        } else if order.origin == OrderOrigin::Given && self.attackers.len() > 1 {
            answer.prompts.insert(0, OrderAdvice::of_words("calculator.searching").prompt);
            (context.show_early)(&answer);
            let advice = order_advice(self, context).unwrap_or_else(|_| OrderAdvice::of_words("calculator.no_search"));
            (answer.reading, answer.prompts[0]) = (advice.reading, advice.prompt);
        }
        Ok(answer)
    }
}
