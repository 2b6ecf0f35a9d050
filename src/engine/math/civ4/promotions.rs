//! Which promotions a unit may hold and take. Every technology counts as known.

use std::collections::BTreeSet;

use super::abilities::{Flag, Stat};
use super::ruleset::{Constant, Named, Promotion, Ruleset, UnitType};
use super::unit::Unit;

/// The abilities that no promotion may take past a constant.
const CAPS: [(Stat, Constant); 3] = [
    (Stat::Withdrawal, Constant::MaxWithdrawalProbability),
    (Stat::Intercept, Constant::MaxInterceptionProbability),
    (Stat::Evasion, Constant::MaxEvasionProbability),
];

/// Returns whether a promotion keeps a unit within the [`CAPS`], where `has` gives the unit's abilities without it.
pub(crate) fn fits_the_caps(promotion: &Promotion, ruleset: &Ruleset, has: impl Fn(Stat) -> i64) -> bool {
    let gives = &promotion.abilities;
    CAPS.iter().all(|&(stat, cap)| gives[stat] <= 0 || has(stat) + gives[stat] <= ruleset[cap])
}

/// Returns the tiers below a promotion, from the nearest: Combat II and I for Combat III. A tier's id ends with its
/// number, and it needs the one before.
pub(crate) fn lower_tiers(promotion: usize, ruleset: &Ruleset) -> impl Iterator<Item = usize> {
    let tier_below = |&at: &usize| {
        let Named { id, data, .. } = &ruleset.promotions.all()[at];
        let stem = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let below = format!("{stem}{}", id[stem.len()..].parse::<u32>().ok()?.checked_sub(1)?);
        let is_needed = data.requires.contains(&below) || data.requires_one_of.contains(&below);
        ruleset.promotions.position(&below).filter(|_| is_needed)
    };
    std::iter::successors(Some(promotion), tier_below).skip(1)
}

/// Returns for each promotion whether this type of unit could ever hold it.
pub(crate) fn open_to(kind: &UnitType, ruleset: &Ruleset) -> Vec<bool> {
    let all = ruleset.promotions.all();
    let mut open: Vec<bool> = all.iter().map(|promotion| kind.free_promotions.contains(&promotion.id)).collect();
    // Growing the set until it stands still also ends when a mod's prerequisites form a circle.
    loop {
        let before = open.clone();
        for (open, promotion) in open.iter_mut().zip(all).filter(|(open, _)| !**open) {
            *open = suits(&promotion.data, kind)
                && fits_the_caps(&promotion.data, ruleset, |stat| kind.abilities[stat])
                && has_prerequisites(&promotion.data, ruleset, |at| before[at]);
        }
        if open == before {
            return open;
        }
    }
}

fn suits(promotion: &Promotion, kind: &UnitType) -> bool {
    let (gives, own) = (&promotion.abilities, &kind.abilities);
    let for_attack = [Stat::CityAttack, Stat::HillsAttack, Stat::Withdrawal, Stat::CollateralExtra]
        .iter()
        .any(|&stat| gives[stat] != 0)
        || [Flag::Blitz, Flag::Amphibious, Flag::River].iter().any(|&flag| gives.has(flag));
    let no_collateral =
        [Stat::Collateral, Stat::CollateralLimit, Stat::CollateralMaxUnits].iter().any(|&stat| own[stat] == 0);
    let useless = [
        own.has(Flag::OnlyDefensive) && for_attack,
        gives.has(Flag::Blitz) && own[Stat::Moves] == 1,
        gives[Stat::MoveDiscount] != 0 && own.has(Flag::IgnoreTerrainCost),
        gives[Stat::CollateralExtra] != 0 && no_collateral,
        gives[Stat::Intercept] != 0 && own[Stat::Intercept] == 0,
    ];
    promotion.combat_classes.contains(&kind.combat_class) && !useless.contains(&true)
}

pub(crate) fn has_prerequisites(promotion: &Promotion, ruleset: &Ruleset, holds: impl Fn(usize) -> bool) -> bool {
    let holds = |id: &String| ruleset.promotions.position(id).is_some_and(&holds);
    promotion.requires.iter().all(holds)
        && (promotion.requires_one_of.is_empty() || promotion.requires_one_of.iter().any(holds))
}

/// Returns those of the `open` promotions that `unit` could take once it has the `further` ones too.
fn choices_after<'a>(
    unit: &'a Unit,
    further: &'a [usize],
    open: &'a [bool],
    ruleset: &'a Ruleset,
) -> impl Iterator<Item = usize> {
    let all = ruleset.promotions.all();
    let holds = |at: usize| further.contains(&at) || unit.holds(at);
    let has = |stat: Stat| unit.stat(stat) + further.iter().map(|&at| all[at].data.abilities[stat]).sum::<i64>();
    (0..all.len()).filter(move |&at| {
        open[at]
            && !holds(at)
            && fits_the_caps(&all[at].data, ruleset, has)
            && has_prerequisites(&all[at].data, ruleset, holds)
    })
}

/// Returns the promotions that `unit` could get next, a Great General's included.
pub(crate) fn next_choices(unit: &Unit, ruleset: &Ruleset) -> Vec<usize> {
    choices_after(unit, &[], &open_to(unit.data(), ruleset), ruleset).collect()
}

/// Returns every set of `picks` promotions that `unit` can go on to take, each ascending, or `None` if there are more
/// than `limit` sets.
pub(crate) fn legal_sets(unit: &Unit, picks: usize, ruleset: &Ruleset, limit: usize) -> Option<Vec<Vec<usize>>> {
    let mut open = open_to(unit.data(), ruleset);
    // The warlord's promotion comes only with a Great General.
    for (is_open, promotion) in open.iter_mut().zip(ruleset.promotions.all()) {
        *is_open &= !promotion.data.abilities.has(Flag::Leader);
    }
    let mut sets = BTreeSet::from([Vec::new()]);
    for _ in 0..picks {
        for set in std::mem::take(&mut sets) {
            for next in choices_after(unit, &set, &open, ruleset) {
                let mut larger = set.clone();
                larger.insert(set.partition_point(|&held| held < next), next);
                sets.insert(larger);
            }
            if sets.len() > limit {
                return None;
            }
        }
    }
    Some(sets.into_iter().collect())
}

/// Returns the fewest promotions that end with the one at position `at`, if `ways` has those for its prerequisites.
fn shortest_way_to(at: usize, ways: &[Option<BTreeSet<usize>>], ruleset: &Ruleset) -> Option<BTreeSet<usize>> {
    let Promotion { requires, requires_one_of, .. } = &ruleset.promotions.all()[at].data;
    let known_way = |id: &String| ways[ruleset.promotions.position(id)?].as_ref();
    let mut way = BTreeSet::from([at]);
    for id in requires {
        way.extend(known_way(id)?);
    }
    if requires_one_of.is_empty() {
        return Some(way);
    }
    requires_one_of.iter().filter_map(known_way).map(|more| &way | more).min_by_key(BTreeSet::len)
}

/// Returns for each promotion the fewest promotions that end with it, or `None` if its prerequisites form a circle.
pub(crate) fn shortest_ways(ruleset: &Ruleset) -> Vec<Option<BTreeSet<usize>>> {
    let mut ways = vec![None; ruleset.promotions.all().len()];
    loop {
        let way_to = |at: usize| ways[at].clone().or_else(|| shortest_way_to(at, &ways, ruleset));
        let next: Vec<_> = (0..ways.len()).map(way_to).collect();
        if next == ways {
            return ways;
        }
        ways = next;
    }
}
