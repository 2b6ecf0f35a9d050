//! The answers of the calculator for a turn on the map.

use super::{board, next_step};
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, check_advice_work, or_left_out};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::calculator::risk::needed::armies_needed;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::kinds::risk::turn::CheckedTurn;
use crate::engine::question::risk::{PlanCases, PlanOutcome, PlanQuestion, Player, Routes, TurnOutcome};
use crate::engine::table::{Text, phrase, word};

/// Returns the armies that the best plan from the first start needs for the usual confidences.
fn needed(plan: &CheckedPlan, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let confidences = CONFIDENCE.default()?;
    let question = PlanQuestion { cases: &PlanCases::ArmiesFor(confidences.clone()), ..plan.question() };
    check_advice_work(question.cost(Routes::None, false))?;
    let answer = question.answer(Routes::None, context.advice_style())?;
    let armies = |by_start: &Vec<Option<PlanOutcome>>| by_start[0].as_ref().map(|outcome| outcome.attackers);
    Ok(armies_needed(&confidences, &Vec::from_iter(answer.outcomes.iter().map(armies)), &plan.setup))
}

impl Case for CheckedPlan {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        // The form has one number of attackers and one start.
        let plans = self.best_plans(context.style)?;
        let meaning = self.aim().worded("calculator.take_targets");
        let Some(outcome) = &plans.outcomes[0][0] else { return Ok(Answer::without_figure(meaning)) };
        let mut answer = Answer::of_chance(&outcome.cell, meaning);
        if !plans.is_exhaustive {
            answer.reading = word("calculator.plan_searched");
        }
        answer.prompts = match outcome.route.iter().flatten().next() {
            Some(first) => next_step::attack(first, outcome.attackers, &self.setup, &self.objective),
            None => next_step::no_plan(),
        };
        let table = self.table(&plans);
        if let Some(advance) = self.advance(&plans, 0, 0) {
            answer.findings = board::route(advance, &table, context)?;
        }
        let before_the_table = answer.findings.len();
        answer.findings.push(context.main_table(table)?);
        (context.show_early)(&answer);
        answer.findings.splice(before_the_table..before_the_table, or_left_out("title.needed", needed(self, context))?);
        Ok(answer)
    }
}

/// Returns what to do next in a turn: to place the reinforcements, and then to attack or to expect an attack.
fn prompts(turn: &CheckedTurn, outcome: &TurnOutcome) -> Vec<Prompt> {
    let first = outcome.course.attacks.first();
    if first.is_none() && turn.asker == Player::Attacker {
        return next_step::no_plan();
    }
    if let Some(placing) = next_step::placing(&turn.objective, turn.own_placing(outcome)) {
        return vec![placing];
    }
    let Some(first) = first else { return vec![Prompt::advice(word("next.no_threat"))] };
    if turn.asker == Player::Defender {
        return vec![Prompt::advice(phrase(
            "next.expect",
            [first.from, first.target].map(|place| turn.objective.name(place)),
        ))];
    }
    let force = turn.forces.iter().find(|force| force.home == first.from);
    next_step::attack(first, force.map_or(0, |force| force.armies), &turn.setup, &turn.objective)
}

impl Case for CheckedTurn {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        // The form has one number of reinforcements.
        let turns = self.question().answer(context.style)?;
        let outcome = &turns.outcomes[0];
        let meaning = match self.asker {
            Player::Attacker => self.aim().worded("calculator.take_targets"),
            Player::Defender if self.objective.targets.len() == 1 => {
                phrase("calculator.hold_one", [self.objective.name(0)])
            }
            Player::Defender => self.aim().worded("calculator.hold"),
        };
        let mut answer = Answer::of_chance(&outcome.chance, meaning);
        answer.reading = match (turns.tried_all_attacks, self.asker) {
            (false, Player::Defender) => word("calculator.enemy_searched"),
            (true, _) if turns.tried_all_placings => Text::Empty,
            _ => word("calculator.plan_searched"),
        };
        answer.prompts = prompts(self, outcome);
        let table = self.table(&turns, context.style);
        answer.findings = board::route(self.advance(&turns, 0), &table, context)?;
        answer.findings.push(context.main_table(table)?);
        Ok(answer)
    }
}
