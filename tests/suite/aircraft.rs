//! Strikes and interception, against published values and a plain simulation.

use crate::{assert_near, column, figure, row, table};

#[test]
fn the_check_strikes_come_out() {
    let city = "unit: infantry, fortify: 5, tile: {city: true, culture: 60";
    let targets =
        format!("[infantry, infantry@60, {{{city}}}}}, {{{city}, buildings: bunker}}}}, destroyer, infantry@50]");
    let bomber = table(&format!("kind: airstrike, attackers: bomber, defenders: {targets}"));
    assert_eq!(row(&bomber, "bomber"), ["26", "10", "20", "10", "15", "0"]);
    for (aircraft, target, damage) in
        [("fighter+combat1", "tank", "21"), ("airship", "rifleman", "16"), ("guided_missile", "infantry", "42")]
    {
        let strike = table(&format!("kind: airstrike, attackers: {aircraft}, defenders: {target}"));
        assert_eq!(column(&strike, target), [damage]);
    }
}

#[test]
fn a_strike_meets_rivers_and_landings_but_a_stack_strikes_from_afar() {
    let aircraft = "attackers: [fighter, jet_fighter, guided_missile], defenders: infantry";
    assert_eq!(
        column(&table(&format!("kind: airstrike, {aircraft}, tile: {{amphibious: true}}")), "infantry"),
        ["19", "26", "34"]
    );
    assert_eq!(column(&table(&format!("kind: airstrike, {aircraft}, tile: {{river: true}}")), "infantry")[0], "21");
    for tile in ["river", "amphibious"] {
        let stack = table(&format!(
            "kind: stack, show: hp, attackers: guided_missile, defenders: infantry, tile: {{{tile}: true}}"
        ));
        assert_eq!(figure(&stack, "infantry", "value").value, 100.0 - 42.0);
    }
}

#[test]
fn no_promotion_takes_interception_past_its_cap() {
    let remarks = |unit: &str| {
        let table = table(&format!("kind: interception, attackers: bomber, defenders: {unit}"));
        table.remarks().iter().map(ToString::to_string).collect::<String>()
    };
    assert!(remarks("fighter+interception1").contains("`fighter` can never hold `interception1`"));
    assert_eq!(remarks("sam_infantry+interception2"), "");
}

fn mission(aircraft: &str, interceptor: &str) -> [f64; 3] {
    ["through", "shot_down", "interceptor_down"].map(|show| {
        let table = table(&format!("kind: interception, show: {show}, attackers: {{unit: {aircraft}, key: a}}, defenders: {{unit: {interceptor}, key: d}}"));
        figure(&table, "a", "d").value
    })
}

#[test]
fn the_check_interceptions_come_out() {
    for (aircraft, interceptor, chances) in [
        ("bomber", "fighter", [0.0, 0.7128767728, 0.0]),
        ("fighter", "fighter", [0.0, 0.5, 0.5]),
        ("stealth_bomber", "jet_fighter", [0.5, 0.43439, 0.0]),
        ("bomber", "sam_infantry", [0.6, 0.0167278197, 0.0]),
        ("bomber@70", "fighter@60", [0.4, 0.190464, 0.0]),
    ] {
        mission(aircraft, interceptor)
            .into_iter()
            .zip(chances)
            .for_each(|(found, chance)| assert_near(found, chance, 1e-10));
    }
}

#[test]
fn interception_agrees_with_missions_flown_one_by_one() {
    const FLIGHTS: usize = 40_000;
    // Each with its strength, its interception and its evasion.
    let aircraft =
        [("airship", 4, 0, 0), ("fighter", 12, 100, 0), ("jet_fighter", 24, 100, 0), ("stealth_bomber", 20, 0, 50)];
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..12 {
        let (own, other) = (aircraft[random.usize(..4)], aircraft[random.usize(1..3)]);
        let hp = [random.i64(20..=100), random.i64(20..=100)];
        let (strength, ready) = ([own.1 * hp[0], other.1 * hp[1]], [own.2 * hp[0] / 100, other.2 * hp[1] / 100]);
        let mut counts = [0; 3];
        for _ in 0..FLIGHTS {
            if random.i64(0..100) < own.3 || random.i64(0..100) >= ready[1] {
                counts[0] += 1;
                continue;
            }
            let mut left = hp;
            for _ in 0..5 {
                if random.i64(0..100) < 100 * strength[0] / (strength[0] + strength[1]) {
                    left[1] -= (ready[0] / 2).max(10);
                } else {
                    left[0] -= ready[1] / 2;
                }
                if let Some(dead) = left.iter().position(|hp| *hp <= 0) {
                    counts[1 + dead] += 1;
                    break;
                }
            }
        }
        let exact = mission(&format!("{}@{}", own.0, hp[0]), &format!("{}@{}", other.0, hp[1]));
        exact
            .into_iter()
            .zip(counts)
            .for_each(|(chance, count)| assert_near(chance, f64::from(count) / FLIGHTS as f64, 0.01));
    }
}

#[test]
fn bombers_in_a_stack_agree_with_strikes_played_one_by_one() {
    let scale =
        |amount: i64, own: i64, other: i64| amount * (own + (own + other + 1) / 2) / (other + (own + other + 1) / 2);
    let units = [("rifleman", 14), ("infantry", 20), ("marine", 24)];
    let mut random = fastrand::Rng::with_seed(14);
    for _ in 0..20 {
        let (bombers, exposure) = (random.usize(1..6), [100, 50][random.usize(..2)]);
        let mut hp = units.map(|_| random.i64(40..=100));
        let defenders: Vec<String> =
            units.iter().zip(hp).map(|((id, _), hp)| format!("{{unit: {id}@{hp}, key: {id}}}")).collect();
        for _ in 0..bombers {
            let Some(target) = (0..3).filter(|at| hp[*at] > 50).max_by_key(|at| units[*at].1 * hp[*at]) else { break };
            for (at, (_, strength)) in units.into_iter().enumerate() {
                let (damage, cap) = if at == target {
                    (scale(30, 1600, strength * 100), 50)
                } else {
                    (scale(10, 16, strength), scale(50, 16, strength).min(50))
                };
                hp[at] = hp[at].min((hp[at] - damage * exposure / 100).max(100 - cap));
            }
        }
        let tile = if exposure == 50 { "{city: true, buildings: bunker}" } else { "{}" };
        let stack = table(&format!(
            "kind: stack, show: hp, attackers: {{unit: bomber, count: {bombers}}}, defenders: [{}], tile: {tile}",
            defenders.join(", ")
        ));
        assert_eq!(units.map(|(id, _)| figure(&stack, id, "value").value), hp.map(|hp| hp as f64), "{defenders:?}");
    }
    let missiles = table("kind: stack, show: cost, attackers: {unit: guided_missile, count: 4}, defenders: infantry");
    assert_eq!(column(&missiles, "value"), ["100.0", "3.00", "1.00", "180.00", "140.00"]);
}
