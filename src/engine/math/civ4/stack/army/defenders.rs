//! The search through the mixes of defenders. Each is a battle of its own, so they are tried from the cheapest up.

use super::purchase::{Aim, Candidates, FIRST_TRIALS, Mix, Purchase};
use crate::engine::limits::{ARMY_WORK, WORK};
use crate::engine::math::civ4::stack::cost::{STATE_COST, TURN_COST};
use crate::engine::math::civ4::stack::exact::Detail;
use crate::engine::math::civ4::stack::matchup::Stack;
use crate::engine::math::number::{Chance, Fast, TooMuchWork};

/// The trials that tell whether a mix is worth a first look.
const SCREENING_TRIALS: u64 = 200;

/// Returns the mixes that may be worth their price, the cheapest first. If trying them would take too long, it refuses.
fn affordable_mixes(purchase: &Purchase<'_>, aims: &[Aim]) -> Result<Vec<Mix>, TooMuchWork> {
    let (kinds, stack) = (0..purchase.kinds.len(), &purchase.one_of_each);
    // One defender more than the attackers can kill is sure to hold, so nothing dearer than that is needed.
    let missing = (stack.most_kills(&stack.given_order()) + 1).saturating_sub(purchase.present.len());
    let pure_mixes = kinds.clone().map(|kind| vec![kind; missing]);
    let sure_mixes = pure_mixes.filter(|mix| mix.len() <= purchase.most && purchase.is_sure_to_hold(mix));
    let price_limit = sure_mixes.map(|mix| purchase.price(&mix)).fold(Aim::price_limit(aims), u64::min);

    let attacks: usize = stack.given_order().into_iter().map(|attacker| stack.profile(attacker).attacks).sum();
    let (mut mixes, mut extended, mut work) = (vec![Mix::new()], 0, 0.0);
    while let Some(mix) = mixes.get(extended).cloned() {
        extended += 1;
        let defenders = purchase.present.len() + mix.len();
        work += attacks as f64 * TURN_COST + FIRST_TRIALS as f64 * Stack::trial_cost(attacks, defenders);
        if work > WORK {
            return Err(TooMuchWork);
        }
        let longer = kinds.clone().skip(mix.last().copied().unwrap_or(0)).map(|kind| [&mix[..], &[kind]].concat());
        mixes.extend(longer.filter(|mix| mix.len() <= purchase.most && purchase.price(mix) <= price_limit));
    }
    mixes.sort_by_key(|mix| purchase.price(mix));
    Ok(mixes)
}

/// The state of a search through the mixes of defenders.
struct GarrisonSearch<'a> {
    purchase: &'a Purchase<'a>,
    /// Whether all mixes so far were tried exactly. From the first that cannot be, all are sampled.
    is_exact: bool,
    /// The estimated nanoseconds spent on exact computations.
    work: f64,
    /// The highest chance that a mix so far surely has.
    best_so_far: f64,
}

impl GarrisonSearch<'_> {
    /// Returns a mix's exact chance to hold, unless that is out of reach.
    fn try_exactly(&mut self, mix: &Mix) -> Result<Option<Chance<Fast>>, TooMuchWork> {
        self.purchase.with_battle(mix, |stack, order| {
            if stack.too_few(order) {
                return Ok(Some(Chance::certain(true)));
            }
            if !self.is_exact {
                return Ok(None);
            }
            let mut report = stack.exactly::<Fast>(order, Detail::Cleared, &|| ())?;
            self.work += order.len() as f64 * TURN_COST + report.states as f64 * STATE_COST;
            Ok(report.standings.pop().map(|standing| standing.cleared.opposite()))
        })
    }

    /// Returns the most that a mix's chance to hold may be, unless it is hopeless or a cheaper mix is surely better.
    fn try_by_samples(&mut self, mix: &Mix) -> Option<Chance<Fast>> {
        let screening = self.purchase.sample(mix, SCREENING_TRIALS);
        if screening.value == 0.0 || screening.at_best().yes.to_f64() < self.best_so_far {
            return None;
        }
        let estimate = self.purchase.sample(mix, FIRST_TRIALS);
        self.best_so_far = self.best_so_far.max(estimate.at_worst());
        Some(estimate.at_best())
    }
}

/// Tries the mixes of defenders that can matter to the `aims`.
pub(super) fn search(purchase: &Purchase<'_>, aims: &[Aim]) -> Result<Candidates, TooMuchWork> {
    let mut search = GarrisonSearch { purchase, is_exact: true, work: 0.0, best_so_far: 0.0 };
    let (enough, mut price_limit, mut mixes) = (Aim::enough(aims), u64::MAX, Vec::new());
    for mix in affordable_mixes(purchase, aims)? {
        let price = purchase.price(&mix);
        if price > price_limit {
            break;
        }
        search.is_exact &= search.work <= ARMY_WORK;
        let is_enough = if let Some(held) = search.try_exactly(&mix)? {
            search.best_so_far = search.best_so_far.max(held.yes.to_f64());
            let is_enough = held.compare(&enough).is_some_and(|order| order.is_ge());
            mixes.push((mix, held));
            is_enough
        } else {
            search.is_exact = false;
            mixes.extend(search.try_by_samples(&mix).map(|at_best| (mix, at_best)));
            search.best_so_far > enough.yes.to_f64()
        };
        if is_enough {
            price_limit = price;
        }
    }
    Ok(Candidates { mixes, is_exhaustive: search.is_exact })
}
