//! Sieges played turn by turn with the fights of `simulation`. It shares no code and no data with oddsbook.

use fastrand::Rng;

use crate::simulation::{Class, Ground, MARCHING_MEDIC, MEDIC, Unit, attack};

#[derive(Clone, Copy)]
pub struct Defender {
    pub unit: Unit,
    /// The turn for which it arrives, or 0 if it is there already.
    pub arrives: usize,
    pub sorties: bool,
}

pub struct Siege {
    pub besiegers: Vec<Unit>,
    /// Those that arrive come last, by their turn.
    pub defenders: Vec<Defender>,
    /// The culture of the city, or `None` for open ground.
    pub culture: Option<i64>,
    pub camp_in_forest: bool,
    pub turns: Vec<&'static str>,
    pub rest_below: i64,
}

/// The units of one player while a siege is played. One that has yet to arrive has no hit points.
struct Side {
    units: Vec<Unit>,
    has_acted: Vec<bool>,
}

impl Side {
    fn new(units: Vec<Unit>) -> Self {
        Self { has_acted: vec![false; units.len()], units }
    }

    fn alive(&self) -> usize {
        self.units.iter().filter(|unit| unit.hp > 0).count()
    }

    fn attack(&mut self, who: &[bool], rest_below: i64, enemy: &mut Self, ground: Ground, dice: &mut Rng) {
        let is_fit: Vec<bool> = self.units.iter().zip(who).map(|(unit, may)| *may && unit.hp >= rest_below).collect();
        for round in 1..=2 {
            for (at, unit) in self.units.iter_mut().enumerate() {
                let floor = if unit.class == Class::Siege { 25 } else { 0 };
                let has_target = enemy.units.iter().any(|target| target.hp > floor);
                if is_fit[at] && unit.hp > 0 && unit.attacks >= round && has_target {
                    unit.hp = attack(unit, &mut enemy.units, ground, dice);
                    self.has_acted[at] = true;
                }
            }
        }
    }

    fn heal(&mut self, rate: i64) {
        let is_medic = |unit: &Unit| [MEDIC.shorthand, MARCHING_MEDIC.shorthand].contains(&unit.shorthand);
        let help = if self.units.iter().any(|unit| unit.hp > 0 && is_medic(unit)) { 10 } else { 0 };
        for (unit, has_acted) in self.units.iter_mut().zip(&mut self.has_acted).filter(|(unit, _)| unit.hp > 0) {
            if !*has_acted || unit.shorthand == MARCHING_MEDIC.shorthand {
                unit.hp = (unit.hp + rate + help).min(100);
            }
            if !*has_acted {
                unit.fortified = (unit.fortified + 1).min(5);
            }
            *has_acted = false;
        }
    }
}

impl Siege {
    /// The keys of a `siege` table for the same siege.
    pub fn scenario(&self) -> String {
        let keys = |unit: &Unit, attacks: bool| {
            let attacks =
                if attacks && unit.attacks > 1 { format!(", attacks: {}", unit.attacks) } else { String::new() };
            format!("unit: {}@{}, fortify: {}{attacks}", unit.shorthand, unit.hp, unit.fortified)
        };
        let besiegers =
            Vec::from_iter(self.besiegers.iter().map(|unit| format!("{{{}}}", keys(unit, true)))).join(", ");
        let arriving = |turn: usize| {
            let of_the_turn = self.defenders.iter().filter(|own| own.arrives == turn);
            Vec::from_iter(
                of_the_turn.map(|own| format!("{{{}, sortie: {}}}", keys(&own.unit, own.sorties), own.sorties)),
            )
            .join(", ")
        };
        let arrivals =
            Vec::from_iter((1..=self.turns.len()).map(|turn| format!("{turn}: [{}]", arriving(turn)))).join(", ");
        let tile = self.culture.map(|culture| format!("city: true, culture: {culture}")).unwrap_or_default();
        let camp = if self.camp_in_forest { "feature: forest" } else { "" };
        format!(
            "kind: siege, attackers: [{besiegers}], defenders: [{}], arrivals: {{{arrivals}}}, tile: {{{tile}}}, camp: {{{camp}}}, turns: {:?}, rest_below: {}",
            arriving(0),
            self.turns,
            self.rest_below
        )
    }

    /// Plays the siege once, and gives for each turn whether the tile is cleared, and the dead of both sides.
    fn play(&self, dice: &mut Rng) -> Vec<[usize; 3]> {
        let mut besiegers = Side::new(self.besiegers.clone());
        let at_the_start = |own: &Defender| if own.arrives == 0 { own.unit } else { own.unit.wounded(0) };
        let mut defenders = Side::new(self.defenders.iter().map(at_the_start).collect());
        let (culture, sorties) =
            (self.culture.unwrap_or(0), Vec::from_iter(self.defenders.iter().map(|own| own.sorties)));
        let camp = Ground { city: false, defence: if self.camp_in_forest { 50 } else { 0 } };
        let (mut damage, mut arrived, mut standings) = (0, defenders.alive(), Vec::new());
        for (turn, action) in (1..).zip(&self.turns) {
            if besiegers.alive() > 0 && defenders.alive() > 0 {
                for (at, own) in self.defenders.iter().enumerate().filter(|(_, own)| own.arrives == turn) {
                    (defenders.units[at], defenders.has_acted[at]) = (own.unit, true);
                    arrived += 1;
                }
                let (damage_before, defence) = (damage, |damage: i64| culture * (100 - damage) / 100);
                if *action == "attack" {
                    let ground = Ground { city: self.culture.is_some(), defence: defence(damage) };
                    besiegers.attack(&vec![true; self.besiegers.len()], self.rest_below, &mut defenders, ground, dice);
                }
                for (unit, has_acted) in besiegers.units.iter().zip(&mut besiegers.has_acted) {
                    if *action == "bombard" && unit.class == Class::Siege && unit.hp > 0 && defence(damage) > 0 {
                        (damage, *has_acted) = ((damage + 800 / culture).min(100), true);
                    }
                }
                defenders.heal(if self.culture.is_some() { 20 } else { 15 });
                defenders.attack(&sorties, self.rest_below, &mut besiegers, camp, dice);
                if damage == damage_before {
                    damage = (damage - 5).max(0);
                }
                besiegers.heal(5);
            }
            let lost = self.besiegers.len() - besiegers.alive();
            standings.push([usize::from(defenders.alive() == 0), lost, arrived - defenders.alive()]);
        }
        standings
    }

    /// The means of the first three columns of a `siege` table.
    pub fn means(&self, trials: u32) -> Vec<[f64; 3]> {
        let (mut dice, mut means) = (Rng::with_seed(11), vec![[0.0; 3]; self.turns.len()]);
        for _ in 0..trials {
            for (row, standing) in means.iter_mut().zip(self.play(&mut dice)) {
                row.iter_mut().zip(standing).for_each(|(mean, count)| *mean += count as f64 / f64::from(trials));
            }
        }
        means
    }
}
