//! Gives a unit the promotions that a scenario names.

use crate::engine::fault::{Checked, Fault, Place, Remarks};
use crate::engine::limits::{FIRST_STRIKES, PERCENT};
use crate::engine::math::civ4::promotions::{fits_the_caps, has_prerequisites, lower_tiers, open_to};
use crate::engine::math::civ4::ruleset::{Named, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::question::civ4::is_within_limits;

/// The promotions that one entry of a list of units names.
pub(super) struct NamedPromotions {
    /// Positions in the ruleset, with where each is named.
    pub named: Vec<(usize, Place)>,
    /// Whether a tier comes without those below it.
    pub as_written: bool,
}

/// The promotions that a scenario has given one unit, by their positions in the ruleset.
#[derive(Debug, Clone, Default)]
pub(crate) struct Earned {
    /// Those that it names and the unit holds, in its order.
    pub named: Vec<usize>,
    /// The lower tiers that came with them.
    pub implied: Vec<usize>,
    /// Whether `as_written` has kept a lower tier from it.
    pub lacks_tiers: bool,
}

impl NamedPromotions {
    /// A unit from a selector goes without those that it can never hold. Any other gets them all, with a warning.
    pub fn give_to(&self, unit: &mut Unit, is_by_selector: bool, ruleset: &Ruleset, remarks: &Remarks) -> Earned {
        let mut earned = Earned::default();
        if self.named.is_empty() {
            return earned;
        }
        let (fresh, is_open) = (unit.clone(), open_to(unit.data(), ruleset));
        let taken = || self.named.iter().filter(|(at, _)| !is_by_selector || is_open[*at] || fresh.holds(*at));
        for &(at, _) in taken() {
            unit.promote(at, ruleset);
            if !earned.named.contains(&at) {
                earned.named.push(at);
            }
        }
        let new = || taken().filter(|(at, _)| !fresh.holds(*at));
        for lower in new().flat_map(|(at, _)| lower_tiers(*at, ruleset)) {
            if self.as_written {
                earned.lacks_tiers |= !unit.holds(lower);
            } else if !unit.holds(lower) {
                unit.promote(lower, ruleset);
                earned.implied.push(lower);
            }
        }
        for (at, place) in new().filter(|_| !is_by_selector) {
            if let Some(warning) = self.oddity(*at, is_open[*at], unit, place, ruleset) {
                remarks.warn(warning);
            }
        }
        earned
    }

    /// The warning for a promotion that `unit` holds, but that a player could not have chosen for it.
    fn oddity(&self, at: usize, is_open: bool, unit: &Unit, place: &Place, ruleset: &Ruleset) -> Option<Fault> {
        let all = ruleset.promotions.all();
        let Named { id, data, .. } = &all[at];
        if !is_open || !fits_the_caps(data, ruleset, |stat| unit.stat(stat) - data.abilities[stat]) {
            let beside = if is_open { " beside its other promotions" } else { "" };
            let warning = place.fault(format!("`{}` can never hold `{id}`{beside}", unit.kind.id));
            return Some(warning.worded("fault.never_holds", &[&unit.kind.id, id]).help("it counts all the same"));
        }
        let mut tiers = [at].into_iter().chain(lower_tiers(at, ruleset)).map(|tier| &all[tier]);
        let unready = tiers.find(|tier| !has_prerequisites(&tier.data, ruleset, |other| unit.holds(other)))?;
        let warning = place.fault(format!("`{}` needs `{}` first", unready.id, unready.data.prerequisites()));
        let warning = warning.worded("fault.needs_promotion", &[&unready.id, &unready.data.prerequisites()]);
        let help = "it counts without that; name that too, or add `as_written: true` if an event gave it";
        (!self.as_written).then(|| warning.help(help))
    }
}

/// Refuses a unit, written at `place`, whose first strikes or bonuses are past their limits.
pub(crate) fn within_limits(unit: &Unit, place: &Place) -> Checked<()> {
    if is_within_limits(unit) {
        return Ok(());
    }
    let limits = format!("{FIRST_STRIKES} first strikes and {PERCENT} % for any one bonus");
    let fault = place.fault(format!("`{}` is past the limits of {limits}", unit.kind.id));
    let fault = fault.worded("fault.unit_past_limits", &[&FIRST_STRIKES, &PERCENT]);
    fault.refuse("give it fewer promotions, or change the ruleset")
}
