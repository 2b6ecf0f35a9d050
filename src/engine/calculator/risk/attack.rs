//! The answer of Risk's calculator for one territory or a path.

use super::attack_edits::{FIRST_BATTLE, first_battle};
use super::needed::armies_needed;
use super::roll::dice_text;
use crate::engine::calculator::answer::{Answer, Finding};
use crate::engine::calculator::case::{AnswerContext, Case, Failure, check_advice_work, or_left_out};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::figure::Figure;
use crate::engine::kinds::risk::attack::CheckedAttack;
use crate::engine::kinds::risk::battle::{self, Total};
use crate::engine::kinds::risk::campaign::CheckedCampaign;
use crate::engine::kinds::risk::defence::CheckedDefence;
use crate::engine::question::risk::{AttackQuestion, BattleEnding, BattleQuestion, Setup};
use crate::engine::table::{Plot, Table, Text, phrase, word};

fn ending_label(ending: &BattleEnding, setup: &Setup) -> Text {
    // With an early end, both sides have armies left that could fight.
    let is_beaten = ending.attackers_left <= setup.home();
    let key = match ending.is_success {
        true if ending.defenders_left == 0 => "calculator.wins",
        true => "calculator.reaches_goal",
        false if is_beaten => "calculator.fails",
        false => "calculator.gives_up",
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
    let mut table = Table { notes: Vec::new(), ..battle::table(question, shown, Total::OrBetter) };
    if shown.len() <= MOST_LABELLED {
        for (row, ending) in table.rows.iter_mut().zip(shown) {
            row.label = ending_label(ending, &question.setup);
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

/// Returns the card of a defender who chooses dice after seeing the throw, below the words of `lead_in`.
fn defence_card(
    battle: BattleQuestion,
    lead_in: Finding,
    context: &AnswerContext<'_>,
) -> Result<Vec<Finding>, Failure> {
    let defence = CheckedDefence::new(battle.setup, battle.attackers, battle.defenders);
    if !defence.has_card() {
        return Ok(Vec::new());
    }
    let mut card = context.advice_table(&defence)?;
    card.notes.retain(|note| !note.is_premise());
    Ok(vec![lead_in, Finding::Html(context.page.table(&card, "defence")?)])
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
        defence_card(question.first_battle(), defence_advice(word("calculator.after_the_throw")), context)
    } else {
        let mut findings = dice_before_the_throw(question, most_dice, context)?;
        let lead_in = Finding::advice(word("calculator.card"), word("calculator.if_seen_first"));
        let card = defence_card(question.first_battle(), lead_in, context);
        findings.extend(or_left_out("calculator.card", card)?);
        Ok(findings)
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

/// Returns the next roll with the buttons that record it, or else why there is none.
fn next_roll(question: &AttackQuestion) -> Vec<Prompt> {
    let (battle, goal) = (first_battle(question), question.setup.goal);
    let can_move_on = question.path.len() > 1 && question.setup.fighters(question.attackers) > 0;
    let Some((attacking, defending)) = battle.next_dice() else {
        return match battle.defenders {
            0 if can_move_on => vec![battle.conquest_prompt(FIRST_BATTLE)],
            0 => vec![Prompt::advice(word("next.is_taken"))],
            defenders if defenders <= goal => vec![Prompt::advice(word("next.goal_is_reached"))],
            _ => vec![Prompt::advice(word("next.is_over"))],
        };
    };
    let advice = phrase("next.roll", [dice_text(attacking), Text::number(defending)]);
    let roll = Prompt { advice, ..battle.roll_prompt(FIRST_BATTLE, attacking) };
    let conquest = (goal == 0).then(|| battle.conquest_prompt(FIRST_BATTLE));
    [roll].into_iter().chain(conquest).chain(battle.defeat_prompt(FIRST_BATTLE)).collect()
}

impl Case for CheckedAttack {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let question = &self.question;
        let odds = question.answer(&self.confidences, context.style)?;
        let mut answer = Answer::of_chance(&odds.chance, aim(question));
        let fighters = question.setup.fighters(question.attackers);
        let at_home = question.attackers - fighters + 1 - question.setup.home();
        answer.prompts = next_roll(question);
        answer.reading = phrase("calculator.who_attacks", [fighters, at_home].map(Text::number));
        answer.findings.push(Finding::facts([
            ("calculator.fact.attacker_losses", Some(&odds.attacker_losses)),
            ("calculator.fact.success_losses", odds.success_losses.as_ref()),
            ("calculator.fact.defender_losses", Some(&odds.defender_losses)),
        ]));
        let chart =
            if self.path.len() == 1 { endings(&question.first_battle(), context) } else { advances(self, context) };
        answer.findings.extend(or_left_out("calculator.outcomes", chart)?);
        answer.findings.extend(armies_needed(&self.confidences, &odds.armies_needed, &question.setup));
        answer.findings.extend(or_left_out("calculator.defence", defence(question, context))?);
        answer.findings.push(context.main_table(self.table(&odds, context.style))?);
        Ok(answer)
    }
}
