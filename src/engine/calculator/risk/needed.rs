//! The armies needed, as both of Risk's calculators show them.

use crate::engine::calculator::answer::Finding;
use crate::engine::figure::Figure;
use crate::engine::question::Confidence;
use crate::engine::table::{Text, phrase, word};

/// Returns a heading, and the `armies` for each of the `confidences`.
pub(super) fn armies_needed(confidences: &[Confidence], armies: &[Option<u32>]) -> Vec<Finding> {
    let fact = |(level, armies): (&Confidence, &Option<u32>)| {
        let label = phrase("calculator.for_percent", [Text::number(level.percent())]);
        (label, armies.map_or_else(|| Text::plain("–"), |armies| Text::Figure(Figure::fixed(armies.into(), 0))))
    };
    let facts = confidences.iter().zip(armies).map(fact).collect();
    vec![Finding::advice(word("title.needed"), Text::Empty), Finding::Facts(facts)]
}
