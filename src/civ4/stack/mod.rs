//! Whole stacks: attackers strike once each, in order, at whichever defender the game puts forward.

pub(crate) mod exact;
pub(crate) mod order;
pub(crate) mod sample;

use std::cmp::Reverse;
use std::ops::Range;

use super::abilities::{Bonus, Flag, Special, Stat};
use super::fight::{Combat, Fight, Odds};
use super::rounds::Ending;
use super::ruleset::Constant;
use super::siege::{self, Splash};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};

/// The hit points a defender can have, 0 included.
const LEVELS: usize = FULL_HEALTH as usize + 1;

/// Defenders that are interchangeable, so that it does not matter which of them has which wounds.
struct Group<'a> {
    unit: &'a Unit,
    /// Their places in a garrison's list of hit points.
    slots: Range<usize>,
}

/// What one attacker does to each group.
struct Striker<'a> {
    unit: &'a Unit,
    /// By group and hit points; the highest defends, and 0 is dead.
    ranks: Vec<[u64; LEVELS]>,
    collateral: Vec<Splash>,
    /// The percentage of a hit that flanking deals.
    flanking: Vec<i64>,
    most_victims: usize,
}

pub(crate) struct Stack<'a> {
    combat: Combat<'a>,
    tile: &'a Tile,
    /// The attackers that differ.
    strikers: Vec<Striker<'a>>,
    /// For each attacker, its striker.
    lineup: Vec<usize>,
    groups: Vec<Group<'a>>,
    group_of_slot: Vec<usize>,
    group_of_defender: Vec<usize>,
    /// The attacking player's, then the defending player's. `None` if there are none, which keeps states small.
    free_wins: Option<[u8; 2]>,
}

/// A fight that is about to start.
#[derive(Clone, Copy)]
struct Encounter {
    /// The defender's.
    slot: usize,
    group: usize,
    hp: u8,
    /// The side that has a free win to help it.
    free_win: Option<Side>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Attacker,
    Defender,
}

impl Encounter {
    /// A free win is used up by killing the barbarian.
    fn spends_free_win(&self, ending: Ending) -> Option<Side> {
        let winner = match ending {
            Ending::Win => Side::Attacker,
            Ending::Loss => Side::Defender,
            Ending::Limit | Ending::Withdraw => return None,
        };
        self.free_win.filter(|side| *side == winner)
    }
}

/// The game's keys for choosing a defender, as far as they depend on the attacker and on wounds.
fn eagerness(combat: &Combat<'_>, attacker: &Unit, defender: &Unit, tile: &Tile) -> u64 {
    let (a, d) = (attacker.data(), defender.data());
    let hunted = attacker.abilities.names(Special::TargetsUnitClass, &d.unit_class)
        || attacker.abilities.names(Special::TargetsCombatClass, &d.combat_class);
    let steps_forward = defender.abilities.names(Special::DefendsFirstVsUnitClass, &a.unit_class)
        || defender.abilities.names(Special::DefendsFirstVsCombatClass, &a.combat_class);
    let target = (hunted && !tile.acts_as_city()) || steps_forward;
    let per_strike = 2 * combat.ruleset[Constant::CombatDamage] / 5;
    let strikes = |unit: &Unit| {
        100 + per_strike * (2 * unit.stat(Stat::FirstStrikes).max(0) + unit.stat(Stat::ChanceFirstStrikes).max(0))
    };
    let mut score = combat.defender(attacker, defender, tile).strength.to_integer();
    if defender.has(Flag::WorldUnit) {
        score /= 2;
    }
    if !attacker.has(Flag::FirstStrikeImmune) {
        score = score * strikes(defender) / 100;
    }
    if defender.has(Flag::FirstStrikeImmune) {
        score = score * strikes(attacker) / 100;
    }
    u64::from(target) << 52 | u64::from(defender.hp > attacker.limit_hp()) << 51 | score as u64
}

impl<'a> Stack<'a> {
    pub fn new(combat: Combat<'a>, attackers: &'a [Unit], defenders: &'a [Unit], tile: &'a Tile) -> Self {
        let mut distinct: Vec<&Unit> = Vec::new();
        let striker_of = |unit| {
            distinct.iter().position(|known| *known == unit).unwrap_or_else(|| {
                distinct.push(unit);
                distinct.len() - 1
            })
        };
        let lineup = attackers.iter().map(striker_of).collect();

        // The game's remaining keys are fixed for a unit, and end with its place in the list.
        let seniority = |unit: &Unit| {
            let position = combat.ruleset.units.position(&unit.kind.id);
            Reverse((!unit.has(Flag::Leader), unit.data().strength_in_defence(), position, unit.level, unit.xp))
        };
        let mut by_seniority: Vec<usize> = (0..defenders.len()).collect();
        by_seniority.sort_by_key(|&defender| seniority(&defenders[defender]));

        let mut groups: Vec<Group<'a>> = Vec::new();
        let mut keys: Vec<Vec<Vec<u64>>> = Vec::new();
        let (mut group_of_slot, mut group_of_defender) = (Vec::new(), vec![0; defenders.len()]);
        for (slot, &defender) in by_seniority.iter().enumerate() {
            let unit = &defenders[defender];
            // If two different wounds can tie, the place in the list decides, and the units must be kept apart.
            let wounds_decide = |keys: &Vec<Vec<u64>>| keys.iter().all(|by_hp| by_hp.is_sorted_by(|a, b| a < b));
            match groups.last_mut() {
                Some(group) if group.unit == unit && keys.last().is_some_and(wounds_decide) => group.slots.end += 1,
                _ => {
                    let by_hp = |attacker: &&Unit| {
                        (1..=FULL_HEALTH).map(|hp| eagerness(&combat, attacker, &unit.at(hp), tile)).collect()
                    };
                    keys.push(distinct.iter().map(by_hp).collect());
                    groups.push(Group { unit, slots: slot..slot + 1 });
                }
            }
            group_of_slot.push(groups.len() - 1);
            group_of_defender[defender] = groups.len() - 1;
        }

        let striker = |(index, unit): (usize, &'a Unit)| {
            let ranks = |(group, keys): (usize, &Vec<Vec<u64>>)| {
                std::array::from_fn(|hp| if hp == 0 { 0 } else { keys[index][hp - 1] << 8 | (255 - group as u64) })
            };
            let flanking = |group: &Group<'_>| {
                if tile.acts_as_city() {
                    0
                } else {
                    unit.abilities.bonus(Bonus::Flanking, &group.unit.data().unit_class).max(0)
                }
            };
            Striker {
                unit,
                ranks: keys.iter().enumerate().map(ranks).collect(),
                collateral: groups.iter().map(|group| siege::collateral(unit, group.unit, combat.ruleset)).collect(),
                flanking: groups.iter().map(flanking).collect(),
                most_victims: unit.stat(Stat::CollateralMaxUnits).max(0) as usize,
            }
        };
        let strikers = distinct.iter().copied().enumerate().map(striker).collect();
        let free_wins = [attackers, defenders].map(|side| side.iter().map(|unit| unit.free_wins).max().unwrap_or(0));
        let free_wins = (free_wins != [0, 0]).then_some(free_wins);
        Self { combat, tile, strikers, lineup, groups, group_of_slot, group_of_defender, free_wins }
    }

    pub fn given_order(&self) -> Vec<usize> {
        (0..self.lineup.len()).collect()
    }

    /// A state is the hit points by slot, then any free wins that are left.
    fn starting_state(&self) -> impl Iterator<Item = u8> {
        let hit_points = self.group_of_slot.iter().map(|&group| self.groups[group].unit.hp as u8);
        hit_points.chain(self.free_wins.into_iter().flatten())
    }

    fn is_cleared(&self, state: &[u8]) -> bool {
        state[..self.group_of_slot.len()].iter().all(|hp| *hp == 0)
    }

    /// Where a state holds a side's free wins.
    fn free_wins_at(&self, side: Side) -> usize {
        self.group_of_slot.len() + usize::from(side == Side::Defender)
    }

    /// Whom the attacker meets, unless the tile is cleared.
    #[inline]
    fn encounter(&self, striker: &Striker<'_>, state: &[u8]) -> Option<Encounter> {
        let slot = self.defender(striker, state)?;
        let group = self.group_of_slot[slot];
        let against_barbarian =
            self.free_wins.and_then(|_| match (striker.unit.barbarian, self.groups[group].unit.barbarian) {
                (false, true) => Some(Side::Attacker),
                (true, false) => Some(Side::Defender),
                _ => None,
            });
        let free_win = against_barbarian.filter(|&side| state[self.free_wins_at(side)] > 0);
        Some(Encounter { slot, group, hp: state[slot], free_win })
    }

    /// How many different encounters one attacker can have.
    fn encounter_count(&self) -> usize {
        self.groups.len() * LEVELS * if self.free_wins.is_some() { 2 } else { 1 }
    }

    #[inline]
    fn encounter_index(&self, encounter: Encounter) -> usize {
        let helped = usize::from(encounter.free_win.is_some());
        (helped * self.groups.len() + encounter.group) * LEVELS + usize::from(encounter.hp)
    }

    /// The slot that defends, unless the tile is cleared.
    #[inline]
    fn defender(&self, striker: &Striker<'_>, garrison: &[u8]) -> Option<usize> {
        let mut best = (0, 0);
        for (slot, (&group, &hp)) in self.group_of_slot.iter().zip(garrison).enumerate() {
            let rank = striker.ranks[group][usize::from(hp)];
            if rank > best.0 {
                best = (rank, slot);
            }
        }
        (best.0 > 0).then_some(best.1)
    }

    /// `None` if the attacker may not attack, and is passed over.
    fn fight(&self, striker: &Striker<'_>, encounter: Encounter) -> Option<Fight> {
        let free_wins = |side| u8::from(encounter.free_win == Some(side));
        let attacker = Unit { free_wins: free_wins(Side::Attacker), ..striker.unit.clone() };
        let wounded = self.groups[encounter.group].unit.at(encounter.hp.into());
        let defender = Unit { free_wins: free_wins(Side::Defender), ..wounded };
        self.combat.fight(&attacker, &defender, self.tile).ok()
    }

    /// The living slots other than `defender`.
    fn bystanders(&self, garrison: &[u8], defender: usize) -> impl Iterator<Item = usize> {
        (0..self.group_of_slot.len()).filter(move |&slot| slot != defender && garrison[slot] > 0)
    }

    fn after_collateral(&self, striker: &Striker<'_>, slot: usize, hp: u8) -> u8 {
        striker.collateral[self.group_of_slot[slot]].on(hp.into()) as u8
    }

    /// The bystanders that flanking would hurt, with the hit points it would leave them.
    fn flanked(&self, striker: &Striker<'_>, fight: &Fight, garrison: &[u8], defender: usize) -> Vec<(usize, u8)> {
        let floor = (FULL_HEALTH - striker.unit.stat(Stat::CollateralLimit)).max(0);
        let hit = |slot: usize| {
            let damage = striker.flanking[self.group_of_slot[slot]] * fight.attacker.damage / 100;
            (slot, Splash { damage, floor }.on(garrison[slot].into()) as u8)
        };
        self.bystanders(garrison, defender).map(hit).filter(|&(slot, hp)| hp < garrison[slot]).collect()
    }

    /// The chance that flanking gets to one bystander.
    fn flanking_odds(&self, fight: &Fight) -> Odds {
        let sides = self.combat.ruleset[Constant::CombatDieSides] as u64;
        let (won, total) = fight.round;
        let faces = (u128::from(total - won) * u128::from(sides) / u128::from(total)) as u64;
        (sides - faces * (100 - fight.withdrawal) / 100, sides)
    }

    /// The slots of all defenders that are equal to this one, which share their chance of dying.
    fn twins(&self, defender: usize) -> Vec<usize> {
        let unit = self.groups[self.group_of_defender[defender]].unit;
        self.groups.iter().filter(|group| group.unit == unit).flat_map(|group| group.slots.clone()).collect()
    }

    /// Whether these attackers are too few to clear the tile, whatever the dice do.
    pub fn too_few(&self, order: &[usize]) -> bool {
        self.most_kills(order) < self.group_of_slot.len()
    }

    pub fn most_kills(&self, order: &[usize]) -> usize {
        let kills = |&attacker: &usize| {
            let striker = &self.strikers[self.lineup[attacker]];
            let others =
                striker.flanks() || striker.collateral.iter().any(|splash| splash.damage > 0 && splash.floor == 0);
            usize::from(striker.unit.limit_hp() == 0) + if others { striker.most_victims } else { 0 }
        };
        order.iter().map(kills).sum()
    }
}

impl Striker<'_> {
    fn flanks(&self) -> bool {
        self.most_victims > 0 && self.flanking.iter().any(|percent| *percent > 0)
    }

    fn flanks_after(&self, ending: Ending) -> bool {
        matches!(ending, Ending::Win | Ending::Withdraw) && self.flanks()
    }

    fn splashes(&self) -> bool {
        self.collateral.iter().any(|splash| splash.damage > 0)
    }
}
