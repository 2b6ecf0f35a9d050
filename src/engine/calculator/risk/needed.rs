//! The armies needed, as both of Risk's calculators show them.

use crate::engine::calculator::answer::Finding;
use crate::engine::figure::Figure;
use crate::engine::question::Confidence;
use crate::engine::question::risk::Setup;
use crate::engine::table::{Text, phrase, word};

/// Returns a heading, and the `armies` for each of the `confidences`. It says how they are counted, since the
/// tables of a book may count in the other way.
pub(super) fn armies_needed(confidences: &[Confidence], armies: &[Option<u32>], setup: &Setup) -> Vec<Finding> {
    let fact = |(level, armies): (&Confidence, &Option<u32>)| {
        let label = phrase("calculator.for_percent", [Text::number(level.percent())]);
        (label, armies.map_or_else(|| Text::plain("–"), |armies| Text::Figure(Figure::fixed(armies.into(), 0))))
    };
    let facts = confidences.iter().zip(armies).map(fact).collect();
    let counting = word(if setup.home() > 0 { "calculator.needed_in_territory" } else { "calculator.needed_fighting" });
    vec![Finding::advice(word("title.needed"), counting), Finding::Facts(facts)]
}
