//! Lists orders of attack: all of them, or those near a given one. Equal attackers always keep their sequence, since
//! exchanging two of them makes no other order.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::engine::math::civ4::stack::matchup::Stack;

/// The attackers' positions in their list, from the first to attack.
pub(super) type Order = Vec<usize>;

/// Up to so many attackers, one may move to any place. In a longer order, the places lie further and further apart.
const SHORT_ORDER: usize = 12;
/// Several attackers of a run up to this length only move to where they split no other run.
const SHORT_RUN: usize = 5;

/// Returns the number of different orders.
pub(super) fn order_count(stack: &Stack<'_>) -> f64 {
    let mut count = 1.0;
    for (at, profile) in stack.profile_of_attacker.iter().enumerate() {
        let equals_so_far = stack.profile_of_attacker[..=at].iter().filter(|other| *other == profile).count();
        count *= (at + 1) as f64 / equals_so_far as f64;
    }
    count
}

/// Adds every order that starts with `start`.
fn add_orders(stack: &Stack<'_>, start: &mut Order, all: &mut Vec<Order>) {
    let attackers = stack.profile_of_attacker.len();
    if start.len() == attackers {
        all.push(start.clone());
    }
    for profile in 0..stack.profiles.len() {
        let is_next = |attacker: &usize| stack.profile_of_attacker[*attacker] == profile && !start.contains(attacker);
        if let Some(next) = (0..attackers).find(is_next) {
            start.push(next);
            add_orders(stack, start, all);
            start.pop();
        }
    }
}

/// Returns every order. Those that start alike stand together.
pub(super) fn all_orders(stack: &Stack<'_>) -> Vec<Order> {
    let mut all = Vec::new();
    add_orders(stack, &mut Vec::new(), &mut all);
    all
}

/// Returns the order in which attackers with these `profiles` follow each other.
fn order_of(stack: &Stack<'_>, profiles: &[usize]) -> Order {
    let mut first_unused = vec![0; stack.profiles.len()];
    let mut order = Vec::with_capacity(profiles.len());
    for &profile in profiles {
        let unused = &mut first_unused[profile];
        while stack.profile_of_attacker[*unused] != profile {
            *unused += 1;
        }
        order.push(*unused);
        *unused += 1;
    }
    order
}

/// Returns where equal attackers stand in a row.
fn runs(profiles: &[usize]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for run in profiles.chunk_by(PartialEq::eq) {
        let start = runs.last().map_or(0, |last| last.end);
        runs.push(start..start + run.len());
    }
    runs
}

/// Returns the orders that one move makes of `order`: of a single attacker, or of all or half of a run of equal ones.
/// Those that start alike stand together.
pub(super) fn neighbours(stack: &Stack<'_>, order: &[usize]) -> Vec<Order> {
    let profiles: Vec<usize> = order.iter().map(|&attacker| stack.profile_of_attacker[attacker]).collect();
    let mut found = BTreeSet::new();
    for run in runs(&profiles) {
        for count in BTreeSet::from([1, run.len().div_ceil(2), run.len()]) {
            let mut rest = profiles.clone();
            let moved: Vec<usize> = rest.drain(run.start..run.start + count).collect();
            for to in 0..=rest.len() {
                let distance = if to < run.start { run.start - to } else { to.saturating_sub(run.end - count) };
                let is_at_an_end = to == 0 || to == rest.len();
                let is_between_runs = is_at_an_end || rest[to - 1] != rest[to];
                let is_tried = if count == 1 && order.len() <= SHORT_ORDER {
                    true
                } else if count > 1 && run.len() <= SHORT_RUN {
                    is_between_runs
                } else {
                    is_at_an_end || distance.is_power_of_two() || (is_between_runs && distance < SHORT_ORDER)
                };
                if is_tried {
                    found.insert([&rest[..to], &moved, &rest[to..]].concat());
                }
            }
        }
    }
    found.remove(&profiles);
    found.iter().map(|profiles| order_of(stack, profiles)).collect()
}

/// Returns orders that are often good: the given one with siege first, and the rest by their strength either way.
pub(super) fn usual_orders(stack: &Stack<'_>) -> Vec<Order> {
    let strength = |attacker: usize| {
        let unit = stack.profile(attacker).unit;
        let odds_against = |defender| stack.combat.fight(unit, defender, stack.tile).ok().map(|fight| fight.round);
        let rounds = stack.groups.iter().filter_map(|group| odds_against(group.unit));
        rounds.map(|(won, total)| (1000 * u128::from(won) / u128::from(total)) as i64).min().unwrap_or(0)
    };
    let sorted = |direction: i64| {
        let mut order = stack.given_order();
        order.sort_by_cached_key(|&attacker| {
            let profile = stack.profile(attacker);
            (!profile.deals_collateral(), profile.unit.can_kill(), direction * strength(attacker))
        });
        order
    };
    [0, -1, 1].map(sorted).into()
}

/// Returns the number of attackers with which two orders start alike.
pub(super) fn common_start(one: &[usize], other: &[usize]) -> usize {
    one.iter().zip(other).take_while(|(own, theirs)| own == theirs).count()
}
