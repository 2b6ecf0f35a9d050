//! Gives a unit the promotions that a scenario names.

use strum::VariantArray;

use crate::engine::civ4::abilities::Stat;
use crate::engine::civ4::promotions::{has_prerequisites, open_to};
use crate::engine::civ4::ruleset::Ruleset;
use crate::engine::civ4::unit::Unit;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::{FIRST_STRIKES, PERCENT};

/// Lists those that the unit then holds. With `only_legal` it passes over the others; otherwise they warn and count.
pub(super) fn promote(
    unit: &mut Unit,
    named: &[(usize, Place)],
    only_legal: bool,
    ruleset: &Ruleset,
    remarks: &Remarks,
) -> Vec<usize> {
    if named.is_empty() {
        return Vec::new();
    }
    let (promotions, is_open) = (ruleset.promotions.all(), open_to(unit.data(), ruleset));
    let is_ready = |unit: &Unit, at: usize| has_prerequisites(&promotions[at].data, ruleset, |other| unit.holds(other));
    let may_take = |unit: &Unit, at: usize| !unit.holds(at) && (!only_legal || (is_open[at] && is_ready(unit, at)));
    let for_free = unit.promotions.clone();
    // They may be listed in any order, so one pass is not enough.
    while let Some((next, _)) = named.iter().find(|(at, _)| may_take(unit, *at)) {
        unit.promote(*next, ruleset);
    }

    let mut held = Vec::new();
    for &(at, ref place) in named.iter().filter(|(at, _)| unit.holds(*at)) {
        let promotion = &promotions[at];
        let oddity = if for_free.contains(&at) {
            None
        } else if !is_open[at] {
            Some(format!("`{}` can never hold `{}`", unit.kind.id, promotion.id))
        } else {
            (!is_ready(unit, at))
                .then(|| format!("`{}` needs `{}` first", promotion.id, promotion.data.prerequisites()))
        };
        if let Some(cause) = oddity {
            remarks.warn(place.fault(cause).help("it counts all the same"));
        }
        if !held.contains(&at) {
            held.push(at);
        }
    }
    held
}

pub(crate) fn within_limits(unit: &Unit, place: &Place) -> Checked<()> {
    let stats = Stat::VARIANTS.iter().map(|&stat| unit.stat(stat));
    let bonuses = unit.abilities.bonuses.iter().flat_map(|percents| percents.values().copied());
    let strikes = unit.stat(Stat::FirstStrikes).max(0) + unit.stat(Stat::ChanceFirstStrikes).max(0);
    if strikes > FIRST_STRIKES || stats.chain(bonuses).any(|percent| percent.abs() > PERCENT) {
        let limits = format!("{FIRST_STRIKES} first strikes and {PERCENT} % for any one bonus");
        let fault = place.fault(format!("`{}` is past the limits of {limits}", unit.kind.id));
        return fault.refuse("give it fewer promotions, or change the ruleset");
    }
    Ok(())
}
