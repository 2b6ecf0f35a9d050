//! The answer of the calculator for a plan on the map.

use super::needed::armies_needed;
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, check_advice_work, or_left_out};
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::question::risk::{PlanCases, PlanOutcome, PlanQuestion, Routes};
use crate::engine::table::{Table, Text, word};

/// Returns the armies that the best plan from the first start needs for the usual confidences.
fn needed(plan: &CheckedPlan, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let confidences = CONFIDENCE.default()?;
    let question = PlanQuestion { cases: &PlanCases::ArmiesFor(confidences.clone()), ..plan.question() };
    check_advice_work(question.cost(false))?;
    let answer = question.answer(Routes::None, context.advice_style())?;
    let armies = |by_start: &Vec<Option<PlanOutcome>>| by_start[0].as_ref().map(|outcome| outcome.attackers);
    Ok(armies_needed(&confidences, &Vec::from_iter(answer.outcomes.iter().map(armies))))
}

impl Case for CheckedPlan {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        // The form has one number of attackers and one start.
        let plans = self.best_plans(context.style)?;
        let meaning = word("calculator.take_targets");
        let mut answer = match &plans.outcomes[0][0] {
            Some(outcome) => Answer::of_chance(&outcome.cell, meaning),
            None => Answer::without_figure(meaning),
        };
        if !plans.is_exhaustive {
            answer.reading = word("calculator.plan_searched");
        }
        let table = self.table(&plans);
        if let Some(advance) = self.advance(&plans, 0, 0).filter(|advance| !advance.orders.is_empty()) {
            let map = Table {
                title: word("calculator.route"),
                measure: Text::Empty,
                notes: Vec::new(),
                conventions: Vec::new(),
                ..table.clone()
            };
            answer.findings = vec![context.chart(&map, "map")?, Finding::Steps(advance.orders)];
        }
        let before_the_table = answer.findings.len();
        answer.findings.push(context.main_table(table)?);
        (context.show_early)(&answer);
        answer.findings.splice(before_the_table..before_the_table, or_left_out("title.needed", needed(self, context))?);
        Ok(answer)
    }
}
