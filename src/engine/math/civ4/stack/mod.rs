//! Whole stacks: attackers strike in order, at whichever defender the game puts forward. Once all have attacked,
//! those with moves left go again, in the same order.

pub(crate) mod army;
mod army_check;
mod distribution;
mod draw;
pub(crate) mod exact;
pub(crate) mod order;
mod ranking;
pub(crate) mod sample;
mod step;

use self::ranking::{Group, by_seniority};
pub(crate) use self::step::Inexact;
use super::abilities::{Bonus, Flag, Stat};
use super::fight::Combat;
use super::moves;
use super::rounds::Ending;
use super::ruleset::Ruleset;
use super::siege::{self, Splash};
use super::tile::Tile;
use super::unit::{FULL_HEALTH, Unit};
use crate::engine::limits::STACK_STATES_IN_ALL;
use crate::engine::math::number::cost;

/// The hit points a defender can have, 0 included.
const LEVELS: usize = FULL_HEALTH as usize + 1;

/// Rough nanoseconds for one state of a garrison, and for the fights of one attacker.
const STATE_COST: f64 = 250.0;
const TURN_COST: f64 = 3e4;

/// What one attacker does to each group.
struct Striker<'a> {
    unit: &'a Unit,
    /// By group and hit points; the highest defends, and 0 is dead.
    ranks: Vec<[u64; LEVELS]>,
    collateral: Vec<Splash>,
    /// The percentage of a hit that flanking deals.
    flanking: Vec<i64>,
    most_victims: usize,
    /// How often it attacks while it lives.
    attacks: usize,
}

pub(crate) struct Stack<'a> {
    combat: Combat<'a>,
    tile: &'a Tile,
    /// The tile as the stack's aircraft meet it.
    tile_from_the_air: Tile,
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

/// Whom an attacker meets.
#[derive(Clone, Copy, PartialEq)]
enum Targeting {
    AsInTheGame,
    /// The weakest defender, which only [`Stack::one_by_one_from`] allows.
    WeakestFirst,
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

/// The units that differ, and for each unit its position among those.
fn distinct(units: &[Unit]) -> (Vec<&Unit>, Vec<usize>) {
    let (mut distinct, mut positions) = (Vec::new(), Vec::new());
    for unit in units {
        let known = distinct.iter().position(|known| *known == unit);
        positions.push(known.unwrap_or(distinct.len()));
        if known.is_none() {
            distinct.push(unit);
        }
    }
    (distinct, positions)
}

impl<'a> Stack<'a> {
    pub fn new(combat: Combat<'a>, attackers: &'a [Unit], defenders: &'a [Unit], tile: &'a Tile) -> Self {
        let (distinct, lineup) = distinct(attackers);
        let mut groups: Vec<Group<'a>> = Vec::new();
        let (mut group_of_slot, mut group_of_defender) = (Vec::new(), vec![0; defenders.len()]);
        for (slot, defender) in by_seniority(&combat, defenders).into_iter().enumerate() {
            let unit = &defenders[defender];
            match groups.last_mut() {
                Some(group) if group.takes(unit) => group.slots.end += 1,
                _ => groups.push(Group::new(&combat, &distinct, unit, tile, slot)),
            }
            group_of_slot.push(groups.len() - 1);
            group_of_defender[defender] = groups.len() - 1;
        }
        let striker = |(index, unit): (usize, &'a Unit)| Striker::new(unit, index, &groups, tile, combat.ruleset);
        let strikers = distinct.into_iter().enumerate().map(striker).collect();
        let free_wins = [attackers, defenders].map(|side| side.iter().map(|unit| unit.free_wins).max().unwrap_or(0));
        let free_wins = (free_wins != [0, 0]).then_some(free_wins);
        Self {
            combat,
            tile,
            tile_from_the_air: tile.for_distant_aircraft(),
            strikers,
            lineup,
            groups,
            group_of_slot,
            group_of_defender,
            free_wins,
        }
    }

    /// Rough nanoseconds for one order, before any unit is looked at.
    pub fn cost(attackers: usize, defenders: usize, exact: bool) -> f64 {
        // Each attack leaves about three different wounds, until every defender has had its share.
        let states = 3_usize.saturating_pow(attackers.min(2 * defenders) as u32).min(STACK_STATES_IN_ALL) as f64;
        let fractions = if exact { cost(states * 10.0, attackers as f64 * 200.0, true) } else { 0.0 };
        attackers as f64 * TURN_COST + states * STATE_COST + fractions
    }

    pub fn given_order(&self) -> Vec<usize> {
        (0..self.lineup.len()).collect()
    }

    /// A state is the hit points by slot, then any free wins that are left.
    fn starting_state(&self) -> impl Iterator<Item = u8> {
        let hit_points = self.group_of_slot.iter().map(|&group| self.groups[group].unit.hp as u8);
        hit_points.chain(self.free_wins.into_iter().flatten())
    }

    #[inline]
    fn hit_points<'s>(&self, state: &'s [u8]) -> &'s [u8] {
        &state[..self.group_of_slot.len()]
    }

    #[inline]
    fn is_cleared(&self, state: &[u8]) -> bool {
        // From the back, where a sample's defenders fall last.
        self.hit_points(state).iter().rev().all(|hp| *hp == 0)
    }

    /// Where a state holds a side's free wins.
    fn free_wins_at(&self, side: Side) -> usize {
        self.group_of_slot.len() + usize::from(side == Side::Defender)
    }

    /// Whom the attacker meets, unless the tile is cleared.
    #[inline]
    fn encounter(&self, striker: &Striker<'_>, state: &[u8], targeting: Targeting) -> Option<Encounter> {
        let slot = match targeting {
            Targeting::AsInTheGame => self.defender(striker, state)?,
            Targeting::WeakestFirst => self.weakest_defender(state)?,
        };
        let group = self.group_of_slot[slot];
        let against_barbarian =
            self.free_wins.and_then(|_| match (striker.unit.barbarian, self.groups[group].unit.barbarian) {
                (false, true) => Some(Side::Attacker),
                (true, false) => Some(Side::Defender),
                _ => None,
            });
        let free_win = against_barbarian.filter(|&side| state[self.free_wins_at(side)] > 0 && !striker.unit.flies());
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
        for (group, ranks) in self.groups.iter().zip(&striker.ranks) {
            let (slot, hp) = group.healthiest(garrison);
            if ranks[usize::from(hp)] > best.0 {
                best = (ranks[usize::from(hp)], slot);
            }
        }
        (best.0 > 0).then_some(best.1)
    }

    fn weakest_defender(&self, garrison: &[u8]) -> Option<usize> {
        let living = self.hit_points(garrison).iter().enumerate().filter(|(_, hp)| **hp > 0);
        living.min_by_key(|(_, hp)| **hp).map(|(slot, _)| slot)
    }

    fn defender_in(&self, slot: usize) -> &Unit {
        self.groups[self.group_of_slot[slot]].unit
    }

    fn striker(&self, attacker: usize) -> &Striker<'a> {
        &self.strikers[self.lineup[attacker]]
    }

    /// The slots of all defenders that are equal to this one, which share their chance of dying.
    fn twins(&self, defender: usize) -> Vec<usize> {
        let unit = self.groups[self.group_of_defender[defender]].unit;
        self.groups.iter().filter(|group| group.unit == unit).flat_map(|group| group.slots.clone()).collect()
    }

    /// Whether any of these attackers may attack more than once.
    pub fn has_blitz(&self, order: &[usize]) -> bool {
        order.iter().any(|&attacker| self.striker(attacker).attacks > 1)
    }

    /// The position in `order` from which the attackers may as well finish the defenders one by one. The tile is then
    /// cleared with the same chances at every turn, through far fewer states. It is the length of `order` if none may.
    ///
    /// Where equal attackers only hurt the unit that they fight, each defender lasts a number of attacks that
    /// has nothing to do with the others. The tile falls when the sum is reached, whoever is attacked first.
    pub fn one_by_one_from(&self, order: &[usize]) -> usize {
        let Some(&last) = order.last() else { return 0 };
        let striker = self.striker(last);
        let only_fights =
            !striker.splashes() && !striker.flanks() && !striker.unit.flies() && striker.unit.limit_hp() == 0;
        let are_defenders_alike = self.groups.iter().all(|group| group.unit == self.groups[0].unit);
        if !only_fights || !are_defenders_alike || self.free_wins.is_some() || self.has_blitz(order) {
            return order.len();
        }
        self.start_of_run(order)
    }

    /// The position in `order` from which all attackers are like the last.
    fn start_of_run(&self, order: &[usize]) -> usize {
        let last = order.last().map(|&attacker| self.lineup[attacker]);
        order.iter().rposition(|&attacker| Some(self.lineup[attacker]) != last).map_or(0, |other| other + 1)
    }

    /// Whether these attackers are too few to clear the tile, whatever the dice do.
    pub fn too_few(&self, order: &[usize]) -> bool {
        self.most_kills(order) < self.group_of_slot.len()
    }

    pub fn most_kills(&self, order: &[usize]) -> usize {
        let kills = |&attacker: &usize| {
            let striker = self.striker(attacker);
            let others =
                striker.flanks() || striker.collateral.iter().any(|splash| splash.damage > 0 && splash.floor == 0);
            let wins = if striker.unit.has(Flag::Suicide) { 1 } else { striker.attacks };
            let defenders = if striker.unit.can_kill() { wins } else { 0 };
            defenders + if others { striker.attacks * striker.most_victims } else { 0 }
        };
        order.iter().map(kills).sum()
    }
}

impl<'a> Striker<'a> {
    /// `index` is its position among the attackers that the groups were ranked against.
    fn new(unit: &'a Unit, index: usize, groups: &[Group<'_>], tile: &Tile, ruleset: &Ruleset) -> Self {
        let flanking = |group: &Group<'_>| match tile.acts_as_city() || unit.flies() {
            true => 0,
            false => unit.abilities.bonus(Bonus::Flanking, &group.unit.data().unit_class).max(0),
        };
        Self {
            unit,
            ranks: groups.iter().enumerate().map(|(number, group)| group.ranks(index, number)).collect(),
            collateral: groups.iter().map(|group| siege::collateral(unit, group.unit, tile, ruleset)).collect(),
            flanking: groups.iter().map(flanking).collect(),
            most_victims: unit.stat(Stat::CollateralMaxUnits).max(0) as usize,
            attacks: moves::attacks(unit, tile, ruleset),
        }
    }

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
