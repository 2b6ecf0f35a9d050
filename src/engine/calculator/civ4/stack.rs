//! The answer of the calculator for two stacks.

use super::stack_fields::query_with_attackers;
use crate::engine::calculator::answer::{Answer, Finding, Link, with_margin};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, or_left_out};
use crate::engine::figure::Cells;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::kinds::civ4::full_name;
use crate::engine::kinds::civ4::stack::CheckedStack;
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
    let mut rows = Vec::new();
    for (index, attacker) in in_order(stack, order).into_iter().enumerate() {
        rows.push(Heading { setback: true, ..row("calculator.attacker_no", index, attacker) });
    }
    for (index, defender) in stack.defenders.iter().enumerate() {
        rows.push(row("calculator.defender_no", index, defender));
    }
    let cells = Cells::from_rows(1, odds.attackers.iter().chain(&odds.defenders).map(Some));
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

/// Says that the given order is the best, or names a better one.
fn order_advice(stack: &CheckedStack, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let (question, title) = (stack.question(), word("calculator.best_order"));
    let best = question.best_order(context.page.progress);
    let attackers = in_order(stack, &best);
    let is_only_searched = best.origin == OrderOrigin::BestFound;
    if attackers.iter().zip(&stack.attackers).all(|(best, given)| best.unit == given.unit) {
        let text = if is_only_searched { "calculator.none_better" } else { "calculator.order_is_best" };
        return Ok(vec![Finding::advice(title, word(text))]);
    }
    let odds =
        question.answer(&best.positions, StackFigures::default(), context.advice_style(), context.page.progress)?;
    let names: Vec<Text> = attackers.iter().copied().map(full_name).collect();
    let run = |alike: &[Text]| phrase("times", [Text::number(alike.len()), alike[0].clone()]);
    let listed = Text::joined(names.chunk_by(PartialEq::eq).map(run), ", ");
    let figures =
        phrase("calculator.better_order", [listed, with_margin(&odds.cleared), with_margin(&odds.attacker_losses)]);
    let caveat = is_only_searched.then(|| word("calculator.only_searched"));
    let link = Link { title: word("calculator.use_order"), query: query_with_attackers(context.entries, &attackers) };
    Ok(vec![Finding::Advice { title, text: Text::joined([figures].into_iter().chain(caveat), " "), link: Some(link) }])
}

impl Case for CheckedStack {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        // The advice on the order stands right below the facts.
        const ORDER_FINDING: usize = 1;
        let order = self.attack_order(context.page.progress);
        let figures = StackFigures { costs: true, of_each_unit: Some(UnitFigure::Death) };
        let odds = self.question().answer(&order.positions, figures, context.style, context.page.progress)?;
        let mut answer = Answer::of_chance(&odds.cleared, word("calculator.clears"));
        answer.findings = vec![
            Finding::facts([
                ("calculator.fact.attacker_losses", Some(&odds.attacker_losses)),
                ("calculator.fact.defender_losses", Some(&odds.defender_losses)),
                ("calculator.fact.attacker_cost", odds.attacker_cost.as_ref()),
                ("calculator.fact.defender_cost", odds.defender_cost.as_ref()),
            ]),
            context.chart(&deaths(self, &order, &odds), "fates")?,
            context.main_table(self.table(&order, &odds))?,
        ];
        let cleared = odds.cleared.figure;
        if cleared.value == 0.0 && !cleared.marked {
            answer.reading = word("calculator.too_few_killers");
        } else if order.origin == OrderOrigin::Given && self.attackers.len() > 1 {
            let searching = Finding::advice(word("calculator.best_order"), word("calculator.searching"));
            answer.findings.insert(ORDER_FINDING, searching);
            (context.show_early)(&answer);
            let advice = or_left_out("calculator.best_order", order_advice(self, context))?;
            answer.findings.splice(ORDER_FINDING..=ORDER_FINDING, advice);
        }
        Ok(answer)
    }
}
