//! The fast path prints the digits of the exact fraction, rounded half up.

use num_bigint::BigInt;
use num_rational::BigRational;

use crate::{figure, row, table};

/// Gives how many of the cells were exact ties.
fn assert_same_digits(keys: &str, decimals: u32, percent: bool) -> usize {
    let keys = format!("{keys}, decimals: {decimals}, extremes: rounded");
    let (fast, exact, mut ties) = (table(&keys), table(&format!("{keys}, exact: true")), 0);
    for (row, column) in exact.rows().flat_map(|row| exact.columns().map(move |column| (row, column))) {
        let Some(fraction) = exact.figure(row, column).and_then(|figure| figure.exact) else {
            assert_eq!(fast.figure(row, column), None);
            continue;
        };
        let (above, below) = fraction.split_once('/').unwrap_or((&fraction, "1"));
        let (above, below): (BigInt, BigInt) = (above.parse().unwrap(), below.parse().unwrap());
        let doubled = &above * 2 * BigInt::from(10).pow(decimals + if percent { 2 } else { 0 }) + &below;
        ties += usize::from(&doubled % (&below * 2) == BigInt::ZERO);
        let found = figure(&fast, row, column);
        assert_eq!(
            found.text.replace('.', "").parse::<BigInt>().unwrap(),
            doubled / (&below * 2),
            "{row}/{column} of {keys}"
        );
        let value = num_traits::ToPrimitive::to_f64(&BigRational::new_raw(above, below)).unwrap();
        assert!((found.value - value).abs() <= 1e-10 * value.max(1.0));
    }
    ties
}

#[test]
fn on_random_risk_rules() {
    let (mut random, mut ties) = (fastrand::Rng::with_seed(11), 0);
    for _ in 0..250 {
        let mut side = || {
            format!(
                "dice: {}, sides: {}, highest: {}",
                random.u32(1..=3),
                [2, 2, 4, 4, 5, 6, 8, 10][random.usize(..8)],
                random.i32(-3..=3) / 2
            )
        };
        let (attacker, defender) = (side(), side());
        let rules = format!(
            "{{attacker: {{{attacker}}}, defender: {{{defender}, chooses: {}}}, cap: {}}}",
            random.u32(..5) == 0,
            random.bool()
        );
        let show = ["win", "win", "survivors", "attacker_losses", "defender_losses, given: success"][random.usize(..5)];
        let keys = format!(
            "kind: conquest, attackers: 0..12, defenders: 0..9, stop_at: {}, rules: {rules}, show: {show}",
            random.u32(..3)
        );
        ties += assert_same_digits(&keys, random.u32(..=6), show == "win");
    }
    assert!(ties > 50, "only {ties} ties were met");
}

#[test]
fn on_civ4_matrices() {
    for (decimals, model) in [(0, "game"), (3, "formula"), (6, "game")] {
        assert_same_digits(
            &format!(
                "kind: matrix, model: {model}, attackers: {{era: [ancient, medieval]}}, defenders: {{era: classical, hp: [20, 100]}}"
            ),
            decimals,
            true,
        );
    }
    // Of two even rounds, one that hits is a quarter and three are an eighth.
    assert!(assert_same_digits("kind: outcomes, attacker: warrior@60, defender: warrior@60", 0, true) > 0);
}

#[test]
fn a_tie_in_a_large_table_rounds_up() {
    // One die against one with eight sides wins 5/16, which is 31.25 %.
    let large = table("kind: conquest, rules: space_station, attackers: 1..900, defenders: [1, 900]");
    assert_eq!(figure(&large, "1", "1").text, "31.3");
}

#[test]
fn a_confidence_that_is_met_exactly_is_met() {
    // Three sides against two is a fair coin, so equal armies win exactly half of the time.
    let coin = "rules: {attacker: {dice: 1, sides: 3}, defender: {dice: 1, sides: 2}}, confidence: 50";
    assert_eq!(row(&table(&format!("kind: needed, defenders: 200, {coin}")), "200"), ["200"]);
    assert_eq!(row(&table(&format!("kind: garrison, attackers: 200, {coin}")), "200"), ["200"]);
}
