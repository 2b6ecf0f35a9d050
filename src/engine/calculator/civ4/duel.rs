//! The answer of the calculator for one fight.

use super::duel_edits::promote;
use crate::engine::calculator::answer::{Answer, Finding, Meter, with_margin};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, or_left_out};
use crate::engine::calculator::prompt::Button;
use crate::engine::figure::{Cell, Refusal, Style};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::kinds::civ4::duel::Duel;
use crate::engine::kinds::civ4::outcomes::Outcomes;
use crate::engine::kinds::civ4::{CheckedFight, no_fight};
use crate::engine::kinds::{BuildOptions, TableBuilder};
use crate::engine::question::civ4::{
    FightAnswer, FightQuestion, HelpfulPromotion, Jump, Measure, Side, helpful_promotions, next_jump,
};
use crate::engine::table::{Table, Text, WantedDetails, phrase, word};

fn facts(odds: &FightAnswer) -> Finding {
    let strengths = [&odds.attacker_strength, &odds.defender_strength].map(with_margin);
    let mut facts = vec![
        (word("calculator.fact.strengths"), phrase("battle.left", strengths)),
        (word("calculator.fact.displayed"), with_margin(&odds.displayed)),
    ];
    for (label, chance) in [("calculator.fact.withdraw", &odds.withdraw), ("calculator.fact.loss", &odds.loss)] {
        if chance.figure.value > 0.0 {
            facts.push((word(label), with_margin(chance)));
        }
    }
    Finding::Facts(facts)
}

/// Returns a meter for each side that can survive.
fn meters(question: FightQuestion<'_>) -> Result<Finding, Refusal> {
    let whole = Style { decimals: Some(0), ..Style::default() };
    let sides = [
        ("calculator.attacker_hp", question.attacker, Measure::SurvivingAttackerHp),
        ("calculator.defender_hp", question.defender, Measure::SurvivingDefenderHp),
    ];
    let mut meters = Vec::new();
    for (label, unit, measure) in sides {
        if let Some(after) = question.cell(measure, whole)? {
            meters.push(Meter { label: word(label), before: unit.hp, after: after.figure });
        }
    }
    Ok(Finding::Meters(meters))
}

/// Returns the chart of the hit points that the fight can end with.
fn endings(fight: &CheckedFight, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let outcomes = context.advice_table(&Outcomes { fight: fight.clone(), given_success: false })?;
    let table = Table { title: word("calculator.outcomes"), notes: vec![word("note.outcomes")], ..outcomes };
    Ok(vec![context.chart(&table, "endings")?])
}

fn describe_jump(jump: Jump) -> Text {
    let change = match jump.side {
        Side::Attacker => "calculator.jump_needs",
        Side::Defender => "calculator.jump_endures",
    };
    let figure = |cell: Cell| Text::Figure(cell.figure);
    let is_noticeable = jump.chance_below.figure.text('.') != jump.chance.figure.text('.');
    let parts = [
        figure(jump.strength),
        figure(jump.present_strength),
        phrase(change, [jump.hits, jump.present_hits].map(Text::number)),
        figure(jump.chance_below),
        figure(jump.chance),
    ];
    phrase(if is_noticeable { "calculator.jump_text" } else { "calculator.jump_unnoticed" }, parts)
}

/// Names the promotions that would help one side most, unless its unit can take none.
fn promotion_advice(
    question: FightQuestion<'_>,
    side: Side,
    context: &AnswerContext<'_>,
) -> Result<Option<Finding>, Refusal> {
    const SHOWN: usize = 3;
    let Some(helpful) = helpful_promotions(question, side, SHOWN, context.advice_style())? else { return Ok(None) };
    let (title, sentence) = match side {
        Side::Attacker => (word("calculator.promote_attacker"), "calculator.promotions_attacker"),
        Side::Defender => (word("calculator.promote_defender"), "calculator.promotions_defender"),
    };
    let promotions = question.combat.ruleset.promotions.all();
    let Some(best) = helpful.first().map(|best| &promotions[best.promotion]) else {
        return Ok(Some(Finding::advice(title, word("calculator.no_promotion"))));
    };
    let entry =
        |own: &HelpfulPromotion| phrase("aside", [name_of(&promotions[own.promotion]), with_margin(&own.chance)]);
    let text = phrase(sentence, [Text::joined(helpful.iter().map(entry), ", ")]);
    let button = Button { label: phrase("calculator.take", [name_of(best)]), action: promote(side, &best.id) };
    Ok(Some(Finding::Advice { title, text, buttons: vec![button] }))
}

impl Case for CheckedFight {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let question = self.question();
        let odds = match question.answer(context.advice_style())? {
            Ok(odds) => odds,
            Err(reason) => return Ok(Answer::without_figure(no_fight(reason))),
        };
        let meaning = match odds.limit_hp {
            0 => word("calculator.kills"),
            limit => phrase("calculator.reaches_limit", [Text::number(limit)]),
        };
        let mut answer = Answer::of_chance(&odds.success, meaning);
        answer.findings.extend([facts(&odds), meters(question)?]);
        answer.findings.extend(or_left_out("calculator.outcomes", endings(self, context))?);
        let jump = next_jump(question, context.advice_style())?;
        let jump = jump.map_or_else(|| word("calculator.no_jump"), describe_jump);
        answer.findings.push(Finding::advice(word("calculator.jump"), jump));
        answer.findings.extend(promotion_advice(question, Side::Attacker, context)?);
        answer.findings.extend(promotion_advice(question, Side::Defender, context)?);
        let options =
            BuildOptions { style: context.style, details: WantedDetails::NONE, progress: context.page.progress };
        answer.findings.push(context.main_table(Duel(self.clone()).build(&options)?)?);
        Ok(answer)
    }
}
