//! The answer of the calculator for a plan on the map.

use super::needed::armies_needed;
use super::plan_edits::{BATTLE, battle_for};
use super::plan_fields::BOARD_ROOM;
use super::roll::dice_text;
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, check_advice_work, or_left_out};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::math::risk::plan::Attack;
use crate::engine::question::risk::{PlanCases, PlanOutcome, PlanQuestion, Routes};
use crate::engine::render::chart::map as board;
use crate::engine::render::svg;
use crate::engine::table::{Table, Text, phrase, word};

/// Returns the armies that the best plan from the first start needs for the usual confidences.
fn needed(plan: &CheckedPlan, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let confidences = CONFIDENCE.default()?;
    let question = PlanQuestion { cases: &PlanCases::ArmiesFor(confidences.clone()), ..plan.question() };
    check_advice_work(question.cost(false))?;
    let answer = question.answer(Routes::None, context.advice_style())?;
    let armies = |by_start: &Vec<Option<PlanOutcome>>| by_start[0].as_ref().map(|outcome| outcome.attackers);
    Ok(armies_needed(&confidences, &Vec::from_iter(answer.outcomes.iter().map(armies)), &plan.setup))
}

/// Returns the first `attack` of the route, with the buttons that record how it goes.
fn next_attack(plan: &CheckedPlan, attack: &Attack) -> Vec<Prompt> {
    let Some(battle) = battle_for(plan, attack.target) else { return Vec::new() };
    let verb = &format!("{BATTLE}.{}", plan.objective.id(attack.target));
    let [from, target] = [attack.from, attack.target].map(|place| plan.objective.name(place));
    let Some((most_dice, _)) = battle.next_dice() else {
        return vec![Prompt { advice: phrase("next.walk_in", [from, target]), ..battle.conquest_prompt(verb) }];
    };
    let (key, conquest) = match attack.dice < most_dice {
        true => ("next.attack_with_fewer", battle.conquest_prompt_with(verb, attack.dice)),
        false => ("next.attack", battle.conquest_prompt(verb)),
    };
    let advice = phrase(key, [from, target, dice_text(attack.dice)]);
    vec![Prompt { advice, ..battle.roll_prompt(verb, attack.dice) }, conquest]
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
        let first_attack = plans.outcomes[0][0].as_ref().and_then(|outcome| outcome.route.as_ref()?.first());
        answer.prompts = match first_attack {
            Some(attack) => next_attack(self, attack),
            None => vec![Prompt::advice(word("next.no_plan"))],
        };
        let table = self.table(&plans);
        if let Some(advance) = self.advance(&plans, 0, 0).filter(|advance| !advance.orders.is_empty()) {
            let map = Table {
                title: word("calculator.route"),
                measure: Text::Empty,
                notes: Vec::new(),
                conventions: Vec::new(),
                ..table.clone()
            };
            let arrows = svg::inline(&board::arrows(&advance, BOARD_ROOM), &context.page.language.say(&map.title));
            answer.findings = vec![
                // The page lays these arrows over the form's board.
                Finding::Html(format!("<div data-route hidden>{arrows}</div>")),
                context.chart(&map, "map")?,
                Finding::advice(word("calculator.steps"), Text::Empty),
                Finding::Steps(advance.orders),
            ];
        }
        let before_the_table = answer.findings.len();
        answer.findings.push(context.main_table(table)?);
        (context.show_early)(&answer);
        answer.findings.splice(before_the_table..before_the_table, or_left_out("title.needed", needed(self, context))?);
        Ok(answer)
    }
}
