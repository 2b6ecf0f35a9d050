//! The engine against a brute-force twin, on random rules.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::sync::Arc;

use num_rational::BigRational;
use num_traits::{One, Zero};

use super::campaign::{March, Stop};
use super::{Battle, BattleRules, Dice, Rules, Side, search};
use crate::engine::math::number::{Exact, Number, sum};

fn random_terms(random: &mut fastrand::Rng) -> BattleRules {
    let mut side = || {
        let (dice, extra) = (random.u32(1..=3), random.u32(..5) / 4);
        let sides = (0..if random.bool() { 1 } else { dice + extra }).map(|_| random.u32(1..=4)).collect();
        let [each, highest, lowest] = [2, 3, 3].map(|most| random.i16(-most..=most) / 2);
        let reroll = if dice + extra < 4 { random.u32(..8).saturating_sub(5) } else { 0 };
        Side { dice, extra, sides, reroll, each, highest, lowest }
    };
    let (attacker, defender) = (side(), side());
    let mut rarely = || random.u32(..3) == 0;
    let rules = Rules {
        attacker,
        defender,
        defender_chooses: rarely(),
        attacker_wins_ties: rarely(),
        cap: rarely(),
        match_dice: rarely(),
    };
    BattleRules { dice: Arc::new(Dice::count(&rules).unwrap()), floor: random.u32(..4) / 2, goal: random.u32(..4) / 3 }
}

/// Every throw, one by one.
fn throws(side: &Side, dice: u32, cap: bool) -> Vec<Vec<i32>> {
    let sides: Vec<i32> =
        (0..(dice + side.extra) as usize).map(|die| *side.sides.get(die).unwrap_or(&side.sides[0]) as i32).collect();
    let mut all = vec![vec![]];
    for &die in &sides {
        // With a reroll, each die is thrown twice, and its second throw counts if the first was low.
        let second_throws = if side.reroll > 0 { 1..=die } else { 1..=1 };
        let counting = |first: i32| {
            second_throws.clone().map(move |second| if first > side.reroll as i32 { first } else { second })
        };
        let faces: Vec<i32> = (1..=die).flat_map(counting).collect();
        all = all
            .iter()
            .flat_map(|throw: &Vec<i32>| faces.iter().map(move |&pips| [throw.clone(), vec![pips]].concat()))
            .collect();
    }
    for throw in &mut all {
        throw.sort_by_key(|pips| -pips);
        throw.truncate(dice as usize);
        throw.iter_mut().for_each(|pips| *pips += i32::from(side.each));
        throw[0] += i32::from(side.highest);
        throw[dice as usize - 1] += i32::from(side.lowest);
        if cap {
            throw.iter_mut().for_each(|pips| *pips = (*pips).clamp(1, *sides.iter().max().unwrap()));
        }
        throw.sort_by_key(|pips| -pips);
    }
    all
}

type Endings = BTreeMap<(u32, u32), BigRational>;

fn success(terms: &BattleRules, endings: &Endings) -> BigRational {
    endings.iter().filter(|((_, d), _)| *d <= terms.goal).map(|(_, chance)| chance).sum()
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, BigRational)> {
    let (mut counts, mut total) = (BTreeMap::new(), 0);
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
        total += 1;
    }
    counts.into_iter().map(|(item, count)| (item, BigRational::new(count.into(), total.into()))).collect()
}

fn brute(terms: &BattleRules, a: u32, d: u32, cache: &mut HashMap<(u32, u32), Endings>) -> Endings {
    let rules = &terms.dice.rules;
    let (n, m) = (a.min(rules.attacker.dice), d.min(rules.defender.dice));
    if d <= terms.goal || a <= terms.floor || (rules.match_dice && n < m) {
        return Endings::from([((a, d), BigRational::one())]);
    }
    if let Some(known) = cache.get(&(a, d)) {
        return known.clone();
    }
    let mut endings = Endings::new();
    for (throw, chance) in tally(throws(&rules.attacker, n, rules.cap).into_iter()) {
        let option = |taken: u32| {
            let lost = |reply: Vec<i32>| {
                throw.iter().zip(&reply).filter(|(a, d)| a < d || (a == d && !rules.attacker_wins_ties)).count() as u32
            };
            let mut endings = Endings::new();
            for (lost, step) in tally(throws(&rules.defender, taken, rules.cap).into_iter().map(lost)) {
                for (ending, chance) in brute(terms, a - lost, d + lost - n.min(taken), cache) {
                    *endings.entry(ending).or_insert_with(Zero::zero) += chance * &step;
                }
            }
            endings
        };
        let options = (if rules.defender_chooses { 1 } else { m }..=m).rev().map(option);
        for (ending, later) in options.min_by_key(|endings| success(terms, endings)).unwrap() {
            *endings.entry(ending).or_insert_with(Zero::zero) += later * &chance;
        }
    }
    cache.insert((a, d), endings.clone());
    endings
}

fn plain(number: &Exact) -> BigRational {
    number.fraction(&Exact::one()).unwrap().parse().unwrap()
}

#[test]
fn endings_and_chances_match_brute_force_and_sum_to_one() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..150 {
        let (terms, a, d) = (random_terms(&mut random), random.u32(..=6), random.u32(..=5));
        let battle = Battle::new(&terms, a, d).unwrap();
        let endings = battle.endings::<Exact>(a, d).unwrap();
        let expected = brute(&terms, a, d, &mut HashMap::new());
        let found: Endings = endings.iter().map(|end| ((end.attackers, end.defenders), plain(&end.chance))).collect();
        assert_eq!(found, expected, "{a} against {d} under {:?}", terms.dice.rules);
        assert!(plain(&sum(endings.into_iter().map(|ending| ending.chance))).is_one());

        let mut last = None;
        let keep = |_, row: &[[Exact; 2]]| {
            last = Some(row[d as usize].clone());
            ControlFlow::Continue(())
        };
        battle.chances((a, d), keep).unwrap();
        let [yes, no] = last.unwrap();
        assert_eq!(plain(&yes), success(&terms, &expected));
        assert!(plain(&yes.plus(&no)).is_one());
    }
}

fn brute_path(
    terms: &BattleRules,
    fighters: u32,
    path: &[u32],
    leave: u32,
    cache: &mut HashMap<(u32, u32), Endings>,
) -> BigRational {
    let won = brute(terms, fighters, path[0], cache).into_iter().filter(|((_, d), _)| *d == 0);
    let onward = |((left, _), chance): ((u32, u32), BigRational)| match path.len() {
        1 => chance,
        _ if left <= leave => BigRational::zero(),
        _ => chance * brute_path(terms, left - leave, &path[1..], leave, cache),
    };
    won.map(onward).sum()
}

#[test]
fn campaigns_and_their_searches_match_brute_force() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..20 {
        let terms = BattleRules { goal: 0, ..random_terms(&mut random) };
        let march = March { attackers: random.u32(5..=8), leave: random.u32(1..=2) };
        let battle = Battle::new(&terms, march.attackers, 4).unwrap();
        let mut cache = HashMap::new();
        let mut truth = |path: &[u32]| brute_path(&terms, march.attackers, path, march.leave, &mut cache);

        let path = [random.u32(1..=3), random.u32(1..=3), 1];
        let stops = path.map(|defenders| Stop { defenders, battle: &battle });
        assert_eq!(plain(&march.through::<Exact>(&stops).unwrap()[march.attackers as usize].yes), truth(&path));

        let ends = march.ends::<Exact>(&stops).unwrap();
        assert!(plain(&sum(ends.iter().map(|end| end.chance.clone()))).is_one());
        assert_eq!(plain(&sum(ends.into_iter().filter(|end| end.success).map(|end| end.chance))), truth(&path));

        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let best = orders.iter().map(|order| truth(&order.map(|stop| path[stop]))).max().unwrap();
        let found = search::best_order(march, &stops, &[march.attackers]).unwrap();
        assert_eq!(truth(&found.plans[0].iter().map(|&stop| path[stop as usize]).collect::<Vec<_>>()), best);

        let splits = (1..=4).flat_map(|first| (1..6 - first).map(move |second| [first, second, 6 - first - second]));
        let least = splits.map(|split| truth(&split)).min().unwrap();
        assert_eq!(truth(&search::best_split(march, &battle, 6, 3).unwrap().plans[0]), least);
    }
}
