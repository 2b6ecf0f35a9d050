//! The answer of Risk's calculator for one territory or a path.

use super::needed::armies_needed;
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, check_advice_work, or_left_out};
use crate::engine::figure::Figure;
use crate::engine::kinds::TableBuilder;
use crate::engine::kinds::risk::attack::CheckedAttack;
use crate::engine::kinds::risk::battle;
use crate::engine::kinds::risk::campaign::CheckedCampaign;
use crate::engine::kinds::risk::defence::CheckedDefence;
use crate::engine::question::risk::{AttackQuestion, BattleEnding, BattleQuestion};
use crate::engine::table::{Plot, Table, Text, phrase, word};

fn ending_label(ending: &BattleEnding) -> Text {
    // With an early end, both sides have armies left.
    let key = match (ending.is_success, ending.attackers_left, ending.defenders_left) {
        (true, _, 0) => "calculator.wins",
        (true, ..) => "calculator.reaches_goal",
        (false, 0, _) => "calculator.fails",
        (false, ..) => "calculator.gives_up",
    };
    phrase(key, [ending.attackers_left, ending.defenders_left].map(Text::number))
}

/// Returns the chart of how a single battle can end, without its rarest endings.
fn endings(question: &BattleQuestion, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    const RARE: f64 = 0.0005;
    const MOST_LABELLED: usize = 40;
    check_advice_work(question.cost(false))?;
    let all = question.endings(context.advice_style())?;
    let is_common = |ending: &BattleEnding| ending.chance.figure.value >= RARE;
    let (Some(first), Some(last)) = (all.iter().position(is_common), all.iter().rposition(is_common)) else {
        return Ok(Vec::new());
    };
    let shown = &all[first..=last];
    let mut table = Table { notes: Vec::new(), ..battle::table(question, shown) };
    if shown.len() <= MOST_LABELLED {
        for (row, ending) in table.rows.iter_mut().zip(shown) {
            row.label = ending_label(ending);
        }
    } else if all[first].is_success != all[last].is_success {
        table.notes.push(word("calculator.two_colours"));
    }
    if shown.len() < all.len() {
        table.notes.push(word("calculator.rare_endings"));
    }
    Ok(vec![context.chart(&table, "endings")?])
}

/// Returns the chart of the chance to get as far as each territory of a path.
fn advances(attack: &CheckedAttack, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let AttackQuestion { setup, attackers, .. } = &attack.question;
    let campaign = CheckedCampaign::of_one_army(setup.clone(), *attackers, attack.path.clone());
    let mut table = Table { notes: Vec::new(), plot: Plot::Bars, ..context.advice_table(&campaign)?.transposed() };
    for (index, row) in table.rows.iter_mut().enumerate() {
        row.label = phrase("field.territory", [Text::number(index + 1)]);
    }
    Ok(vec![context.chart(&table, "endings")?])
}

fn defence_advice(text: Text) -> Finding {
    Finding::advice(word("calculator.defence"), text)
}

/// Returns the card of a defender who chooses dice after seeing the throw.
fn defence_card(battle: BattleQuestion, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let defence = CheckedDefence::new(battle.setup, battle.attackers, battle.defenders);
    if !defence.has_card() {
        return Ok(Vec::new());
    }
    let mut card = context.advice_table(&defence)?;
    card.notes.retain(|note| !note.is_premise());
    Ok(vec![defence_advice(word("calculator.after_the_throw")), Finding::Html(context.page.table(&card, "defence")?)])
}

/// Compares the numbers of dice, up to `most`, of a defender who must say how many before the throw.
fn dice_before_the_throw(
    question: &AttackQuestion,
    most: u32,
    context: &AnswerContext<'_>,
) -> Result<Vec<Finding>, Failure> {
    check_advice_work(question.first_battle().cost(false))?;
    let mut chances: Vec<(u32, Figure)> = Vec::new();
    for dice in 1..=most {
        chances.push((dice, question.with_defending_dice(dice).chance(context.advice_style())?.figure));
    }
    // Of equally good numbers the larger one is advised.
    let least_chance = chances.iter().rev().min_by(|(_, one), (_, other)| one.value.total_cmp(&other.value));
    let best = least_chance.map_or(most, |&(dice, _)| dice);
    let verdict =
        phrase(if best == most { "calculator.all_dice" } else { "calculator.fewer_dice" }, [Text::number(best)]);
    let lead_in =
        word(if question.path.len() == 1 { "calculator.chance_of_one" } else { "calculator.chance_of_first" });
    let fact = |(dice, chance): (u32, Figure)| {
        let label =
            phrase(if dice == 1 { "calculator.one_die" } else { "calculator.up_to_dice" }, [Text::number(dice)]);
        (label, Text::Figure(chance))
    };
    let facts = chances.into_iter().map(fact).collect();
    Ok(vec![defence_advice(Text::joined([verdict, lead_in], " ")), Finding::Facts(facts)])
}

/// Returns what the defender of the first territory should throw.
fn defence(question: &AttackQuestion, context: &AnswerContext<'_>) -> Result<Vec<Finding>, Failure> {
    let first = &question.path[0];
    let most_dice = first.defenders.min(first.rules.defender.dice);
    if most_dice < 2 {
        Ok(vec![defence_advice(word("calculator.no_choice"))])
    } else if first.rules.defender_chooses {
        defence_card(question.first_battle(), context)
    } else {
        dice_before_the_throw(question, most_dice, context)
    }
}

/// Says what the headline figure is the chance of.
fn aim(AttackQuestion { setup, path, .. }: &AttackQuestion) -> Text {
    match path.len() {
        1 if setup.goal > 0 => phrase("calculator.reach_goal", [Text::number(setup.goal)]),
        1 => word("calculator.take_one"),
        2 => word("calculator.take_both"),
        stops => phrase("calculator.take_all", [Text::number(stops)]),
    }
}

impl Case for CheckedAttack {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let question = &self.question;
        let odds = question.answer(&self.confidences, context.style)?;
        let mut answer = Answer::of_chance(&odds.chance, aim(question));
        let (fighters, at_home) = (question.setup.fighters(question.attackers), question.setup.reserve + 1);
        answer.reading = phrase("calculator.who_attacks", [fighters, at_home].map(Text::number));
        answer.findings.push(Finding::facts([
            ("calculator.fact.attacker_losses", Some(&odds.attacker_losses)),
            ("calculator.fact.success_losses", odds.success_losses.as_ref()),
            ("calculator.fact.defender_losses", Some(&odds.defender_losses)),
        ]));
        let chart =
            if self.path.len() == 1 { endings(&question.first_battle(), context) } else { advances(self, context) };
        answer.findings.extend(or_left_out("calculator.outcomes", chart)?);
        answer.findings.extend(armies_needed(&self.confidences, &odds.armies_needed));
        answer.findings.extend(or_left_out("calculator.defence", defence(question, context))?);
        answer.findings.push(context.main_table(self.table(&odds, context.style))?);
        Ok(answer)
    }
}
