//! The answer of the calculator for what to build, in order to take a tile or to hold it.

use crate::engine::calculator::answer::{Answer, Finding, in_whole_hammers};
use crate::engine::calculator::case::{AnswerContext, Case, Failure};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::figure::{Cell, Style};
use crate::engine::kinds::civ4::army::CheckedArmy;
use crate::engine::kinds::civ4::full_name;
use crate::engine::math::civ4::stack::army::Buy;
use crate::engine::question::civ4::{ArmyAims, ChosenArmy};
use crate::engine::table::{Text, phrase, word};

/// The keys of the words of a verdict, which depend on the side that is built and on the aim.
struct VerdictWords {
    /// What the figure means.
    meaning: &'static str,
    /// What stands in its place if no mix meets the aim.
    none_found: &'static str,
}

fn verdict_words(checked: &CheckedArmy) -> VerdictWords {
    let (meaning, none_found) = match (checked.buy, &checked.aims) {
        (Buy::Attackers, ArmyAims::Confidences(_)) => ("calculator.hammers_for", "calculator.no_army"),
        (Buy::Attackers, ArmyAims::Budgets(_)) => ("calculator.best_army", "calculator.no_army_for_budget"),
        (Buy::Defenders, ArmyAims::Confidences(_)) => ("calculator.cheapest_garrison", "calculator.no_garrison"),
        (Buy::Defenders, ArmyAims::Budgets(_)) => ("calculator.best_garrison", "calculator.no_garrison_for_budget"),
    };
    VerdictWords { meaning, none_found }
}

/// Returns the verdict on the `army` that was chosen for the last aim. It leads with the figure that was not given.
fn verdict(army: &ChosenArmy, checked: &CheckedArmy) -> Option<Answer> {
    let used = army.counts.iter().zip(checked.kinds()).filter(|(count, _)| **count > 0);
    let units: Vec<Text> = used.map(|(count, kind)| phrase("times", [Text::number(count), full_name(kind)])).collect();
    if units.is_empty() && checked.present.is_empty() && matches!(checked.aims, ArmyAims::Budgets(_)) {
        return None;
    }
    let success = if checked.buy == Buy::Attackers { "calculator.fact.cleared" } else { "calculator.fact.held" };
    let (cost, lost) = (Cell::count(army.cost, Style::default()), in_whole_hammers(&army.lost));
    let meaning = |aim: Text| phrase(verdict_words(checked).meaning, [aim]);
    let (answer, other_figure) = match &checked.aims {
        ArmyAims::Confidences(levels) => {
            let meaning = meaning(phrase("percent", [Text::number(levels.last()?.percent())]));
            let (figure, rating) = (Text::number(army.cost), word("calculator.hammers"));
            (Answer { figure, rating, meaning, ..Answer::default() }, (success, Some(&army.success)))
        }
        ArmyAims::Budgets(budgets) => {
            let meaning = meaning(Text::number(budgets.last()?));
            (Answer::of_chance(&army.success, meaning), ("calculator.fact.price", Some(&cost)))
        }
    };
    let advice = Text::listed(units).map_or_else(|| word("next.build_nothing"), |units| phrase("next.build", [units]));
    Some(Answer {
        prompts: vec![Prompt::advice(advice)],
        findings: vec![Finding::facts([other_figure, ("calculator.fact.attacker_cost", Some(&lost))])],
        ..answer
    })
}

impl Case for CheckedArmy {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let chosen = self.question().answer(context.style)?;
        let found = chosen.armies.last().and_then(|army| verdict(army.as_ref()?, self));
        let none_found = || Answer::without_figure(word(verdict_words(self).none_found));
        let mut answer = found.unwrap_or_else(none_found);
        answer.findings.push(context.main_table(self.table(&chosen, context.style))?);
        Ok(answer)
    }
}
