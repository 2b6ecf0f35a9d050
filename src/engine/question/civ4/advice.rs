//! What would change one fight: more strength, or another promotion.

use std::sync::Arc;

use super::{FightQuestion, Measure, Side, is_within_limits};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle_list};
use crate::engine::limits::PROMOTION_SETS;
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::promotions::legal_sets;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Fast, Number, TooMuchWork};

/// The least strength of a Civ4 attacker at which a side needs another number of hits, so that the odds jump.
pub(crate) struct Jump {
    /// The attacker's strength there, and at present, with all modifiers.
    pub strength: Cell,
    pub present_strength: Cell,
    /// The side that needs another number of hits there.
    pub side: Side,
    pub hits: usize,
    pub present_hits: usize,
    /// The attacker's chance just below that strength, and with it.
    pub chance_below: Cell,
    pub chance: Cell,
}

/// Returns the hits that the attacker and the defender need.
fn hits_needed(fight: Fight) -> (usize, usize) {
    (fight.attacker.hits_needed, fight.defender.hits_needed)
}

/// Returns the next jump up to three times the attacker's present strength, if there is one.
pub(crate) fn next_jump(question: FightQuestion<'_>, style: Style) -> Result<Option<Jump>, Refusal> {
    let Ok(present_hits) = question.fight().map(hits_needed) else { return Ok(None) };
    let with_strength = |hundredths: i64| {
        let mut attacker = question.attacker.clone();
        Arc::make_mut(&mut attacker.kind).data.strength = hundredths;
        attacker
    };
    let other_hits = |strength: i64| {
        let fight = question.with_unit(Side::Attacker, &with_strength(strength)).fight().ok()?;
        Some(hits_needed(fight)).filter(|hits| *hits != present_hits)
    };
    let mut below = question.attacker.data().strength;
    let mut above = 3 * below;
    let Some(mut hits) = other_hits(above) else { return Ok(None) };
    // More strength never makes the attacker need more hits, nor the defender fewer.
    while above - below > 1 {
        let middle = below.midpoint(above);
        match other_hits(middle) {
            Some(other) => (above, hits) = (middle, other),
            None => below = middle,
        }
    }
    let (side, hits, present_hits) = match hits.0 == present_hits.0 {
        true => (Side::Defender, hits.1, present_hits.1),
        false => (Side::Attacker, hits.0, present_hits.0),
    };
    let cell_of = |attacker: &Unit, measure: Measure, style: Style| {
        let cell = question.with_unit(Side::Attacker, attacker).cell(measure, style)?;
        Ok::<_, Refusal>(cell.expect("strength does not decide whether there is a fight"))
    };
    let (weaker, stronger) = (with_strength(below), with_strength(above));
    Ok(Some(Jump {
        strength: cell_of(&stronger, Measure::AttackerStrength, Style::default())?,
        present_strength: cell_of(question.attacker, Measure::AttackerStrength, Style::default())?,
        side,
        hits,
        present_hits,
        chance_below: cell_of(&weaker, Measure::Success, style)?,
        chance: cell_of(&stronger, Measure::Success, style)?,
    }))
}

/// A promotion that a unit could take next, with the chance that its side would then have in a fight.
pub(crate) struct HelpfulPromotion {
    /// Its position in the ruleset.
    pub promotion: usize,
    pub chance: Cell,
}

/// A unit with one more promotion, and its side's rough chance of failing with it.
struct Candidate {
    promotion: usize,
    unit: Unit,
    failure: f64,
}

/// Returns the `most` promotions that would help `side` most, or `None` if its unit can take none at all.
pub(crate) fn helpful_promotions(
    question: FightQuestion<'_>,
    side: Side,
    most: usize,
    style: Style,
) -> Result<Option<Vec<HelpfulPromotion>>, Refusal> {
    // Equal chances may differ in their last bits.
    const LEAST_GAIN: f64 = 1e-9;
    let ruleset = question.combat.ruleset;
    let failure_of = |unit: &Unit| Some(question.with_unit(side, unit).success_of::<Fast>(side)?.no.to_f64());
    let present = question.unit(side);
    let picks = legal_sets(present, 1, ruleset, PROMOTION_SETS).unwrap_or_default();
    let Some(present_failure) = failure_of(present).filter(|_| !picks.is_empty()) else { return Ok(None) };
    let mut candidates = Vec::new();
    for promotion in picks.into_iter().flatten() {
        let mut unit = present.clone();
        unit.promote(promotion, ruleset);
        let failure = is_within_limits(&unit).then(|| failure_of(&unit)).flatten();
        if let Some(failure) = failure.filter(|failure| *failure < present_failure - LEAST_GAIN) {
            candidates.push(Candidate { promotion, unit, failure });
        }
    }
    candidates.sort_by(|one, other| one.failure.total_cmp(&other.failure));
    candidates.truncate(most);
    let chances = settle_list(&PromotedChances { question, side, candidates: &candidates }, candidates.len(), style)?;
    let helpful = |(candidate, chance): (&Candidate, Option<Cell>)| {
        Some(HelpfulPromotion { promotion: candidate.promotion, chance: chance? })
    };
    Ok(Some(candidates.iter().zip(chances).filter_map(helpful).collect()))
}

/// Computes a row for each candidate, with the chance that its side has with it.
struct PromotedChances<'a> {
    question: FightQuestion<'a>,
    side: Side,
    candidates: &'a [Candidate],
}

impl Computation for PromotedChances<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        for row in writer.rows() {
            let promoted = self.question.with_unit(self.side, &self.candidates[row].unit);
            writer.put(row, 0, promoted.success_of::<N>(self.side).map_or(Unrounded::Empty, Unrounded::Chance));
        }
        Ok(())
    }
}
