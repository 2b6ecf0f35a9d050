//! Stack assaults played round by round. It shares no code and no data with oddsbook; the benchmarks use it too.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Class {
    Melee,
    Archer,
    Mounted,
    Siege,
}

/// A unit with its promotions added in.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub shorthand: &'static str,
    pub hp: i64,
    /// The turns that it has stood still, which only count when it defends.
    pub fortified: i64,
    pub class: Class,
    strength: i64,
    combat: i64,
    city_attack: i64,
    city_defence: i64,
    versus: Option<(Class, i64)>,
    first_strikes: (i64, i64),
    withdrawal: i64,
    /// The Horse Archer: immune to first strikes, better against Catapults, and it flanks them.
    flanker: bool,
    pub attacks: usize,
}

/// The defenders' tile, with the percentage that it gives those that can use it.
#[derive(Clone, Copy)]
pub struct Ground {
    pub city: bool,
    pub defence: i64,
}

const fn unit(shorthand: &'static str, class: Class, strength: i64) -> Unit {
    Unit {
        shorthand,
        hp: 100,
        fortified: 5,
        class,
        strength,
        combat: 0,
        city_attack: 0,
        city_defence: 0,
        versus: None,
        first_strikes: (0, 0),
        withdrawal: 0,
        flanker: false,
        attacks: 1,
    }
}

pub const CATAPULT: Unit = Unit { city_attack: 20, ..unit("catapult+city_raider1", Class::Siege, 5) };
pub const SWORDSMAN: Unit = Unit { city_attack: 30, ..unit("swordsman+city_raider1", Class::Melee, 6) };
pub const RAIDER: Unit =
    Unit { city_attack: 20, versus: Some((Class::Melee, 50)), ..unit("axeman+city_raider1", Class::Melee, 5) };
pub const AXEMAN: Unit =
    Unit { combat: 10, versus: Some((Class::Melee, 50)), ..unit("axeman+combat1", Class::Melee, 5) };
pub const SPEARMAN: Unit = Unit { versus: Some((Class::Mounted, 100)), ..unit("spearman", Class::Melee, 4) };
pub const ARCHER: Unit =
    Unit { city_defence: 70, first_strikes: (1, 1), ..unit("archer+city_garrison1", Class::Archer, 3) };
pub const LONGBOWMAN: Unit =
    Unit { city_defence: 25, first_strikes: (1, 2), ..unit("longbowman+drill1", Class::Archer, 6) };
pub const HORSE_ARCHER: Unit =
    Unit { withdrawal: 30, flanker: true, ..unit("horse_archer+flanking1", Class::Mounted, 6) };

pub const MEDIC: Unit = Unit { combat: 10, shorthand: "spearman+combat1+medic1", ..SPEARMAN };
pub const MARCHING_MEDIC: Unit = Unit { shorthand: "axeman+combat1+medic1+march", ..AXEMAN };

pub const ALL: [Unit; 8] = [CATAPULT, SWORDSMAN, RAIDER, AXEMAN, SPEARMAN, ARCHER, LONGBOWMAN, HORSE_ARCHER];
const MOST_VICTIMS: usize = 6;

impl Unit {
    pub fn wounded(self, hp: i64) -> Self {
        Self { hp, ..self }
    }

    pub fn attacking(self, attacks: usize) -> Self {
        Self { attacks, ..self }
    }
}

/// The keys of a `stack` table for the same assault. Defenders are fortified, and a city has 20 % culture.
pub fn scenario(attackers: &[Unit], defenders: &[Unit], city: bool) -> String {
    let list = |units: &[Unit], more: &str| {
        units
            .iter()
            .map(|unit| (unit, if unit.attacks > 1 { format!(", attacks: {}", unit.attacks) } else { String::new() }))
            .map(|(unit, attacks)| format!("{{unit: {}@{}{attacks}{more}}}", unit.shorthand, unit.hp))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let tile = if city { "{city: true, culture: fledgling}" } else { "{}" };
    format!(
        "kind: stack, tile: {tile}, attackers: [{}], defenders: [{}]",
        list(attackers, ""),
        list(defenders, ", fortify: 5")
    )
}

fn scale(amount: i64, own: i64, other: i64) -> i64 {
    let mean = (own + other + 1) / 2;
    amount * (own + mean) / (other + mean)
}

fn full_defence(attacker: &Unit, defender: &Unit, ground: Ground) -> i64 {
    let versus =
        |own: &Unit, other: &Unit| own.versus.filter(|versus| versus.0 == other.class).map_or(0, |versus| versus.1);
    let mut percent = defender.combat + versus(defender, attacker) - versus(attacker, defender);
    if matches!(defender.class, Class::Melee | Class::Archer) {
        percent += ground.defence + 5 * defender.fortified;
    }
    if ground.city {
        percent += defender.city_defence - attacker.city_attack;
    }
    if attacker.flanker && defender.class == Class::Siege {
        percent -= 50;
    }
    if percent > 0 { defender.strength * (100 + percent) } else { 10_000 * defender.strength / (100 - percent) }
}

/// Gives the attacker's hit points afterwards.
pub fn attack(attacker: &Unit, garrison: &mut [Unit], ground: Ground, dice: &mut Rng) -> i64 {
    let floor = if attacker.class == Class::Siege { 25 } else { 0 };
    let rank = |&at: &usize| {
        let (unit, strikes) = (&garrison[at], |unit: &Unit| 100 + 8 * (unit.first_strikes.0 + unit.first_strikes.1));
        let score = full_defence(attacker, unit, ground) * unit.hp / 100
            * if attacker.flanker { 100 } else { strikes(unit) }
            / 100;
        (
            unit.hp > floor,
            score * if unit.flanker { strikes(attacker) } else { 100 } / 100,
            unit.strength,
            unit.class as u8,
            usize::MAX - at,
        )
    };
    let Some(chosen) =
        (0..garrison.len()).filter(|&at| garrison[at].hp > 0).max_by_key(rank).filter(|&at| garrison[at].hp > floor)
    else {
        return attacker.hp;
    };
    let others =
        |garrison: &[Unit]| (0..garrison.len()).filter(|&at| at != chosen && garrison[at].hp > 0).collect::<Vec<_>>();
    if attacker.class == Class::Siege {
        let mut victims = others(garrison);
        if victims.len() > MOST_VICTIMS {
            victims.sort_by_cached_key(|&at| -dice.i64(1..=10_000) * garrison[at].hp);
        }
        for at in victims.into_iter().take(MOST_VICTIMS) {
            let victim = &mut garrison[at];
            if victim.class != Class::Siege {
                victim.hp = victim
                    .hp
                    .min((victim.hp - scale(10, 5, victim.strength)).max(100 - scale(50, 5, victim.strength).min(50)));
            }
        }
    }
    let defender = &mut garrison[chosen];
    let full = [attacker.strength * (100 + attacker.combat), full_defence(attacker, defender, ground)];
    let now = [full[0] * attacker.hp / 100, full[1] * defender.hp / 100];
    let power = [(full[0] + now[0] + 1) / 2, (full[1] + now[1] + 1) / 2];
    let (faces, dealt, taken) =
        (1000 * now[1] / (now[0] + now[1]), scale(20, power[0], power[1]), scale(20, power[1], power[0]));
    let mut strikes =
        |own: &Unit, other: &Unit| if other.flanker { 0 } else { dice.i64(own.first_strikes.0..=own.first_strikes.1) };
    let (mut own_strikes, mut other_strikes, mut hp) =
        (strikes(attacker, defender), strikes(defender, attacker), attacker.hp);
    loop {
        if dice.i64(0..1000) < faces {
            if own_strikes <= 0 {
                if hp <= taken && dice.i64(0..100) < attacker.withdrawal {
                    break;
                }
                hp -= taken;
                if hp <= 0 {
                    return 0;
                }
            }
        } else if other_strikes <= 0 {
            defender.hp -= dealt;
            if defender.hp < floor.max(1) {
                defender.hp = floor;
                break;
            }
        }
        (own_strikes, other_strikes) = (own_strikes - 1, other_strikes - 1);
    }
    if attacker.flanker && !ground.city {
        let mut victims = others(garrison);
        victims.retain(|&at| {
            garrison[at].class == Class::Siege && dice.i64(0..1000) >= faces * (100 - attacker.withdrawal) / 100
        });
        dice.shuffle(&mut victims);
        victims.into_iter().take(MOST_VICTIMS).for_each(|at| garrison[at].hp = (garrison[at].hp - dealt).max(0));
    }
    hp
}

/// The means of a `stack` table's first rows: cleared, both sides' losses, and each attacker's death.
pub fn assaults(attackers: &[Unit], defenders: &[Unit], city: bool, trials: u32) -> Vec<f64> {
    let (mut dice, mut sums, mut garrison) = (Rng::with_seed(7), vec![0_u32; 3 + attackers.len()], defenders.to_vec());
    let (mut stack, rounds) = (attackers.to_vec(), attackers.iter().map(|unit| unit.attacks).max().unwrap_or(0));
    let ground = Ground { city, defence: if city { 20 } else { 0 } };
    for _ in 0..trials {
        garrison.copy_from_slice(defenders);
        stack.copy_from_slice(attackers);
        for round in 1..=rounds {
            for (turn, attacker) in
                stack.iter_mut().enumerate().filter(|(_, unit)| unit.hp > 0 && unit.attacks >= round)
            {
                attacker.hp = attack(attacker, &mut garrison, ground, &mut dice);
                let died = u32::from(attacker.hp == 0);
                (sums[1], sums[3 + turn]) = (sums[1] + died, sums[3 + turn] + died);
            }
        }
        let dead = garrison.iter().filter(|unit| unit.hp == 0).count();
        (sums[0], sums[2]) = (sums[0] + u32::from(dead == garrison.len()), sums[2] + dead as u32);
    }
    sums.into_iter().map(|sum| f64::from(sum) / f64::from(trials)).collect()
}
