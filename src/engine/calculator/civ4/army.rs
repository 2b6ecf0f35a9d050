//! The answer of the calculator for the cheapest army.

use crate::engine::calculator::answer::{Answer, Finding, in_whole_hammers};
use crate::engine::calculator::case::{AnswerContext, Case, Failure};
use crate::engine::calculator::prompt::Prompt;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::kinds::civ4::army::CheckedArmy;
use crate::engine::kinds::civ4::full_name;
use crate::engine::question::Confidence;
use crate::engine::question::civ4::CheapestArmy;
use crate::engine::table::{Text, phrase, word};

/// Returns the verdict on the cheapest `army` of these `kinds` for one confidence.
fn verdict(army: &CheapestArmy, kinds: &[Combatant], confidence: Confidence) -> Answer {
    let used = army.counts.iter().zip(kinds).filter(|(count, _)| **count > 0);
    let units = used.map(|(count, kind)| phrase("times", [Text::number(count), full_name(kind)]));
    let lost = in_whole_hammers(&army.attacker_cost);
    let facts = [("calculator.clears", Some(&army.cleared)), ("calculator.fact.attacker_cost", Some(&lost))];
    Answer {
        figure: Text::number(army.cost),
        rating: word("calculator.hammers"),
        prompts: vec![Prompt::advice(phrase("next.build", [Text::joined(units, ", ")]))],
        meaning: phrase("calculator.hammers_for", [phrase("percent", [Text::number(confidence.percent())])]),
        findings: vec![Finding::facts(facts)],
        ..Answer::default()
    }
}

impl Case for CheckedArmy {
    fn answer(&self, context: &AnswerContext<'_>) -> Result<Answer, Failure> {
        let cheapest = self.question().answer(context.style)?;
        let mut answer = match cheapest.armies.last().zip(self.confidences.last()) {
            Some((Some(army), confidence)) => verdict(army, &self.kinds, *confidence),
            _ => Answer::without_figure(word("calculator.no_army")),
        };
        answer.findings.push(context.main_table(self.table(&cheapest, context.style))?);
        Ok(answer)
    }
}
