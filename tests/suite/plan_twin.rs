//! A twin of the plan of one force, which tries everything with dice that are rolled out, and random maps for it.

use std::collections::HashMap;

/// Where a force stands in its turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    Choosing,
    Fighting { target: usize, defenders: usize },
    Moving { target: usize, last_dice: usize },
}

/// Every attack, every number of dice at every roll, every share of the targets and every number to move, with dice
/// that are rolled out.
pub struct Twin<'a> {
    pub borders: Vec<Vec<usize>>,
    pub defenders: Vec<usize>,
    pub dice: &'a mut Dice,
    pub leave: usize,
    /// The territory to end on, and what each number of armies there is worth. The start is territory 0.
    pub finish: Option<(usize, Vec<f64>)>,
    pub known: HashMap<(usize, u32, usize, Phase), f64>,
}

/// What a roll can do: the attacker's loss, the defender's, and the chance.
pub type Steps = Vec<(usize, usize, f64)>;

/// Every throw of so many dice, highest first.
fn throws(dice: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..6_usize.pow(dice as u32)).map(move |throw| {
        let mut pips: Vec<usize> = (0..dice).map(|die| throw / 6_usize.pow(die as u32) % 6).collect();
        pips.sort_by(|a, b| b.cmp(a));
        pips
    })
}

fn reply(throw: &[usize], dice: usize) -> Steps {
    let (pairs, chance) = (throw.len().min(dice), 1.0 / 6_usize.pow(dice as u32) as f64);
    let mut steps: Steps = (0..=pairs).map(|lost| (lost, pairs - lost, 0.0)).collect();
    throws(dice)
        .for_each(|other| steps[throw.iter().zip(&other).filter(|(own, other)| own <= other).count()].2 += chance);
    steps
}

/// The dice of one preset. A defender who `chooses` plays as it would in a battle for that territory alone.
#[derive(Default)]
pub struct Dice {
    pub defending: usize,
    pub must_match: bool,
    chooses: bool,
    rolls: HashMap<(usize, usize, usize), Steps>,
    conquests: HashMap<(usize, usize), f64>,
}

impl Dice {
    fn conquest_after(&mut self, steps: &Steps, attackers: usize, defenders: usize) -> f64 {
        steps.iter().map(|(lost, killed, chance)| chance * self.conquest(attackers - lost, defenders - killed)).sum()
    }

    pub fn conquest(&mut self, attackers: usize, defenders: usize) -> f64 {
        if attackers == 0 || defenders == 0 || (self.must_match && attackers.min(3) < defenders.min(self.defending)) {
            return f64::from(defenders == 0);
        }
        if let Some(known) = self.conquests.get(&(attackers, defenders)) {
            return *known;
        }
        let steps = self.roll(attackers.min(3), attackers, defenders);
        let chance = self.conquest_after(&steps, attackers, defenders);
        *self.conquests.entry((attackers, defenders)).or_insert(chance)
    }

    pub fn roll(&mut self, dice: usize, attackers: usize, defenders: usize) -> Steps {
        let most = defenders.min(self.defending);
        let case = if self.chooses { (dice, attackers, defenders) } else { (dice, 0, most) };
        if let Some(known) = self.rolls.get(&case) {
            return known.clone();
        }
        let mut all = Steps::new();
        for throw in throws(dice) {
            let mut best = reply(&throw, most);
            if self.chooses && most == 2 {
                let one_die = reply(&throw, 1);
                let [with_one, with_two] =
                    [&one_die, &best].map(|steps| self.conquest_after(steps, attackers, defenders));
                if with_one < with_two - 1e-15 {
                    best = one_die;
                }
            }
            for (lost, killed, chance) in best {
                let chance = chance / 6_usize.pow(dice as u32) as f64;
                match all.iter_mut().find(|step| (step.0, step.1) == (lost, killed)) {
                    Some(step) => step.2 += chance,
                    None => all.push((lost, killed, chance)),
                }
            }
        }
        self.rolls.entry(case).or_insert(all).clone()
    }
}

impl Twin<'_> {
    /// What it is worth that a force ends on a territory with so many armies.
    fn ending(&self, territory: usize, armies: usize) -> f64 {
        self.finish.as_ref().filter(|(finish, _)| *finish == territory).map_or(1.0, |(_, worth)| worth[armies])
    }

    pub fn value(&mut self, home: usize, targets: u32, fighters: usize, phase: Phase) -> f64 {
        if let Some(known) = self.known.get(&(home, targets, fighters, phase)) {
            return *known;
        }
        let mut value = 0.0_f64;
        match phase {
            Phase::Choosing if targets == 0 => {
                value = self.ending(home, fighters + if home == 0 { 1 } else { self.leave })
            }
            _ if fighters == 0 => {}
            Phase::Choosing => {
                for target in self.borders[home].clone().into_iter().filter(|next| targets >> next & 1 == 1) {
                    let battle = Phase::Fighting { target, defenders: self.defenders[target] };
                    value = value.max(self.value(home, targets ^ 1 << target, fighters, battle));
                }
            }
            Phase::Moving { target, last_dice } => {
                for share in (0..=targets).filter(|share| share & !targets == 0) {
                    for moved in last_dice..=fighters {
                        let movers = match share {
                            0 => self.ending(target, moved),
                            _ => self.value(target, share, moved.saturating_sub(self.leave), Phase::Choosing),
                        };
                        value =
                            value.max(movers * self.value(home, targets ^ share, fighters - moved, Phase::Choosing));
                    }
                }
            }
            Phase::Fighting { target, defenders } => {
                let fewest = if self.dice.must_match { defenders.min(self.dice.defending) } else { 1 };
                for dice in fewest..=fighters.min(3) {
                    let mut mean = 0.0;
                    for (lost, killed, chance) in self.dice.roll(dice, fighters, defenders) {
                        let next = match defenders - killed {
                            0 => Phase::Moving { target, last_dice: dice },
                            defenders => Phase::Fighting { target, defenders },
                        };
                        mean += chance * self.value(home, targets, fighters - lost, next);
                    }
                    value = value.max(mean);
                }
            }
        }
        self.known.insert((home, targets, fighters, phase), value);
        value
    }
}

/// Four presets that differ in their dice.
pub fn presets() -> [(&'static str, Dice); 4] {
    [
        ("classic", Dice { defending: 2, ..Dice::default() }),
        ("old", Dice { defending: 3, ..Dice::default() }),
        ("italian_tournament", Dice { defending: 3, must_match: true, ..Dice::default() }),
        ("dutch", Dice { defending: 2, chooses: true, ..Dice::default() }),
    ]
}

/// What each of so many territories can attack. Each can be reached from an earlier one, and some borders are one-way.
pub fn random_borders(random: &mut fastrand::Rng, count: usize) -> Vec<Vec<usize>> {
    let mut borders = vec![Vec::new(); count];
    for own in 1..count {
        let parent = random.usize(..own);
        for other in 0..own {
            if other != parent && random.u8(..4) > 0 {
                continue;
            }
            let sort = random.u8(..8);
            if sort != 0 {
                borders[own].push(other);
            }
            if sort != 1 || other == parent {
                borders[other].push(own);
            }
        }
    }
    borders
}

/// The map file of such `borders`, whose territories are `t0`, `t1` and so on.
pub fn map_file(borders: &[Vec<usize>]) -> String {
    let mut text = "territories:\n".to_owned();
    for (own, others) in borders.iter().enumerate() {
        let listed = |is_two_way: bool| -> Vec<String> {
            others
                .iter()
                .filter(|other| borders[**other].contains(&own) == is_two_way)
                .map(|at| format!("t{at}"))
                .collect()
        };
        text += &format!("  t{own}: {{borders: {:?}, one_way: {:?}}}\n", listed(true), listed(false));
    }
    text
}
