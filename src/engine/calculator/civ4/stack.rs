//! The answer of the calculator for two stacks.

use super::reinforcements::{self, Reinforcement};
use super::stack_delay::DelayPlan;
use super::stack_edits::use_order;
use super::{stack_delay, stack_results};
use crate::engine::calculator::answer::{Answer, Finding, in_whole_hammers, with_margin};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, or_left_out};
use crate::engine::calculator::prompt::{Button, Prompt};
use crate::engine::fault::Checked;
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::UnitReader;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::kinds::civ4::full_name;
use crate::engine::kinds::civ4::stack::CheckedStack;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::question::civ4::{AttackOrder, Opening, OrderOrigin, StackAnswer, StackFigures, UnitFigure};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

/// The checked entries of the calculator for two stacks: the battle as it stands, and the defenders on their way.
pub(super) struct StackCase {
    stack: CheckedStack,
    reinforcements: Vec<Reinforcement>,
}

impl StackCase {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let stack = CheckedStack::read(request)?;
        let reader = UnitReader { request, ruleset: &stack.setup.ruleset };
        let reinforcements = reinforcements::read(&reader, stack.defenders.len())?;
        Ok(Self { stack, reinforcements })
    }
}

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

/// Returns the table of whom each sort of attacker would meet if it went first, and of its chance then.
fn openings(stack: &CheckedStack, context: &AnswerContext<'_>) -> Result<Table, Refusal> {
    let (mut rows, mut chances) = (Vec::new(), Vec::new());
    for (position, opening) in stack.question().openings(context.advice_style())?.into_iter().enumerate() {
        let attacker = &stack.attackers[position];
        let is_repeated = stack.attackers[..position].iter().any(|earlier| earlier.unit == attacker.unit);
        let Some(Opening { defender, success }) = opening.filter(|_| !is_repeated) else { continue };
        let names = [attacker, &stack.defenders[defender]].map(full_name);
        rows.push(Heading::new(&attacker.key, phrase("calculator.meets", names)));
        chances.push(success);
    }
    Ok(Table {
        title: word("title.opening"),
        measure: word("measure.success"),
        row_axis: word("axis.attacker"),
        rows,
        columns: vec![Heading::worded("column", "chance")],
        cells: Cells::from_rows(1, chances.iter().map(Some)),
        notes: vec![word("note.opening")],
        plot: Plot::None,
        ..Table::default()
    })
}

/// What the search for a stack's best order has to say: a line beside the chance, and a prompt.
struct OrderAdvice {
    reading: Text,
    prompt: Prompt,
    /// The order that it found, if that is better than the given one.
    better: Option<AttackOrder>,
}

impl OrderAdvice {
    fn of_words(key: &'static str) -> Self {
        Self { reading: Text::Empty, prompt: Prompt::with_buttons(word(key), Vec::new()), better: None }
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
        better: Some(best),
    })
}

/// Returns the answer for an attack in this `order`, without the advice that takes longer to work out.
fn first_answer(
    stack: &CheckedStack,
    order: &AttackOrder,
    odds: &StackAnswer,
    context: &AnswerContext<'_>,
) -> Result<Answer, Failure> {
    let mut answer = Answer::of_chance(&odds.cleared, word("calculator.clears"));
    let [lost, destroyed] = [&odds.attacker_cost, &odds.defender_cost].map(|cost| cost.as_ref().map(in_whole_hammers));
    answer.prompts = stack_results::prompts(stack, &order.positions);
    answer.findings.push(Finding::facts([
        ("calculator.fact.attacker_losses", Some(&odds.attacker_losses)),
        ("calculator.fact.defender_losses", Some(&odds.defender_losses)),
        ("calculator.fact.attacker_cost", lost.as_ref()),
        ("calculator.fact.defender_cost", destroyed.as_ref()),
    ]));
    let openings = openings(stack, context)?;
    if !openings.rows.is_empty() {
        answer.findings.push(Finding::Html(context.page.table(&openings, "openings")?));
    }
    answer.findings.push(context.chart(&deaths(stack, order, odds), "fates")?);
    answer.findings.push(context.main_table(stack.table(order, odds))?);
    Ok(answer)
}

impl Case for StackCase {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let Self { stack, reinforcements } = self;
        let order = stack.attack_order(context.page.progress);
        let figures = StackFigures { costs: true, of_each_unit: Some(UnitFigure::Death) };
        let odds = stack.question().answer(&order.positions, figures, context.style, context.page.progress)?;
        let mut answer = first_answer(stack, &order, &odds, context)?;
        if odds.is_hopeless() {
            answer.reading = word("calculator.too_few_killers");
            return Ok(answer);
        }
        let mut better_order = None;
        if order.origin == OrderOrigin::Given && stack.attackers.len() > 1 {
            answer.prompts.insert(0, OrderAdvice::of_words("calculator.searching").prompt);
            (context.show_early)(&answer);
            let advice = order_advice(stack, context).unwrap_or_else(|_| OrderAdvice::of_words("calculator.no_search"));
            (answer.reading, answer.prompts[0], better_order) = (advice.reading, advice.prompt, advice.better);
        }
        if stack_delay::applies_to(stack) {
            (context.show_early)(&answer);
            // Waiting is weighed against the best that can be done now, and not against a poor order.
            let plan = DelayPlan {
                order: better_order.as_ref().unwrap_or(&order),
                is_reordered: better_order.is_some(),
                reinforcements,
            };
            let comparison = stack_delay::findings(stack, &plan, context);
            // It goes right after the facts, since it may change what the reader does next.
            answer.findings.splice(1..1, or_left_out(stack_delay::TITLE, comparison)?);
        }
        Ok(answer)
    }
}
