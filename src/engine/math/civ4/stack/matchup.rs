//! The two sides of an assault, prepared so that it is quick to tell who fights whom.

use super::attacker::AttackerProfile;
use super::ranking::{DefenderGroup, HP_LEVELS, by_fixed_priority};
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::rounds::Ending;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;

/// The attackers and defenders of one assault on a tile. Its methods compute the assault exactly, sample it, and search
/// for the best order or the cheapest army.
pub(crate) struct Stack<'a> {
    pub(super) combat: Combat<'a>,
    pub(super) tile: &'a Tile,
    /// One profile for each attacker that differs from the others.
    pub(super) profiles: Vec<AttackerProfile<'a>>,
    /// For each attacker, its index into `profiles`.
    pub(super) profile_of_attacker: Vec<usize>,
    pub(super) groups: Vec<DefenderGroup<'a>>,
    pub(super) group_of_slot: Vec<usize>,
    pub(super) group_of_defender: Vec<usize>,
    pub(super) defender_of_slot: Vec<usize>,
    /// The free wins of the attacking player, then of the defending one. It is `None` if there are none, which keeps
    /// states small.
    pub(super) free_wins: Option<[u8; 2]>,
}

/// The rule that picks which defender an attacker meets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Targeting {
    AsInTheGame,
    /// The weakest defender is met, which only [`Stack::one_by_one_from`] allows.
    WeakestFirst,
}

/// The defender that an attacker is about to fight, with all else in the state that the fight depends on.
#[derive(Clone, Copy)]
pub(super) struct Encounter {
    /// The defender's slot.
    pub(super) slot: usize,
    pub(super) group: usize,
    pub(super) hp: u8,
    /// The side that has a free win to help it.
    pub(super) free_win: Option<Side>,
}

/// One of the two players of an assault. It tells whose free win helps in a fight.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Attacker,
    Defender,
}

impl Encounter {
    /// Returns the side that loses a free win by this `ending`. A free win is used up by killing the barbarian.
    pub(super) fn spends_free_win(&self, ending: Ending) -> Option<Side> {
        let winner = match ending {
            Ending::Win => Side::Attacker,
            Ending::Loss => Side::Defender,
            Ending::Limit | Ending::Withdraw => return None,
        };
        self.free_win.filter(|side| *side == winner)
    }
}

/// Returns the units that differ, and for each unit its position among those.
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
        let (distinct, profile_of_attacker) = distinct(attackers);
        let mut groups: Vec<DefenderGroup<'a>> = Vec::new();
        let (mut group_of_slot, mut group_of_defender) = (Vec::new(), vec![0; defenders.len()]);
        let defender_of_slot = by_fixed_priority(&combat, defenders);
        for (slot, &defender) in defender_of_slot.iter().enumerate() {
            let unit = &defenders[defender];
            match groups.last_mut() {
                Some(group) if group.takes(unit) => group.slots.end += 1,
                _ => groups.push(DefenderGroup::new(&combat, &distinct, unit, tile, slot)),
            }
            group_of_slot.push(groups.len() - 1);
            group_of_defender[defender] = groups.len() - 1;
        }
        let profile =
            |(index, unit): (usize, &'a Unit)| AttackerProfile::new(unit, index, &groups, tile, combat.ruleset);
        let profiles = distinct.into_iter().enumerate().map(profile).collect();
        let free_wins = [attackers, defenders].map(|side| side.iter().map(|unit| unit.free_wins).max().unwrap_or(0));
        let free_wins = (free_wins != [0, 0]).then_some(free_wins);
        Self {
            combat,
            tile,
            profiles,
            profile_of_attacker,
            groups,
            group_of_slot,
            group_of_defender,
            defender_of_slot,
            free_wins,
        }
    }

    pub fn given_order(&self) -> Vec<usize> {
        (0..self.profile_of_attacker.len()).collect()
    }

    /// Returns the state before the first attack: the hit points by slot, then any free wins.
    pub(super) fn starting_state(&self) -> impl Iterator<Item = u8> {
        let hit_points = self.group_of_slot.iter().map(|&group| self.groups[group].unit.hp as u8);
        hit_points.chain(self.free_wins.into_iter().flatten())
    }

    #[inline]
    pub(super) fn hit_points<'s>(&self, state: &'s [u8]) -> &'s [u8] {
        &state[..self.group_of_slot.len()]
    }

    #[inline]
    pub(super) fn is_cleared(&self, state: &[u8]) -> bool {
        // From the back, where a sample's defenders fall last.
        self.hit_points(state).iter().rev().all(|hp| *hp == 0)
    }

    /// Returns where a state holds a side's free wins.
    pub(super) fn free_wins_at(&self, side: Side) -> usize {
        self.group_of_slot.len() + usize::from(side == Side::Defender)
    }

    /// Returns whom the attacker meets, unless the tile is cleared.
    #[inline]
    pub(super) fn encounter(
        &self,
        profile: &AttackerProfile<'_>,
        state: &[u8],
        targeting: Targeting,
    ) -> Option<Encounter> {
        let slot = match targeting {
            Targeting::AsInTheGame => self.defender(profile, state)?,
            Targeting::WeakestFirst => self.weakest_defender(state)?,
        };
        Some(self.encounter_with(slot, profile, state))
    }

    /// Returns the attacker's encounter with the defender in `slot`.
    #[inline]
    pub(super) fn encounter_with(&self, slot: usize, profile: &AttackerProfile<'_>, state: &[u8]) -> Encounter {
        let group = self.group_of_slot[slot];
        let against_barbarian =
            self.free_wins.and_then(|_| match (profile.unit.barbarian, self.groups[group].unit.barbarian) {
                (false, true) => Some(Side::Attacker),
                (true, false) => Some(Side::Defender),
                _ => None,
            });
        let free_win = against_barbarian.filter(|&side| state[self.free_wins_at(side)] > 0 && !profile.unit.flies());
        Encounter { slot, group, hp: state[slot], free_win }
    }

    /// Returns how many different encounters one attacker can have.
    pub(super) fn encounter_count(&self) -> usize {
        self.groups.len() * HP_LEVELS * if self.free_wins.is_some() { 2 } else { 1 }
    }

    #[inline]
    pub(super) fn encounter_index(&self, encounter: Encounter) -> usize {
        let helped = usize::from(encounter.free_win.is_some());
        (helped * self.groups.len() + encounter.group) * HP_LEVELS + usize::from(encounter.hp)
    }

    /// Returns the slot that defends, unless the tile is cleared.
    #[inline]
    fn defender(&self, profile: &AttackerProfile<'_>, garrison: &[u8]) -> Option<usize> {
        let (mut best_rank, mut best_slot) = (0, 0);
        for (group, ranks) in self.groups.iter().zip(&profile.ranks) {
            let (slot, hp) = group.healthiest(garrison);
            if ranks[usize::from(hp)] > best_rank {
                (best_rank, best_slot) = (ranks[usize::from(hp)], slot);
            }
        }
        (best_rank > 0).then_some(best_slot)
    }

    fn weakest_defender(&self, garrison: &[u8]) -> Option<usize> {
        let living = self.hit_points(garrison).iter().enumerate().filter(|(_, hp)| **hp > 0);
        living.min_by_key(|(_, hp)| **hp).map(|(slot, _)| slot)
    }

    pub(super) fn defender_in(&self, slot: usize) -> &Unit {
        self.groups[self.group_of_slot[slot]].unit
    }

    pub(super) fn profile(&self, attacker: usize) -> &AttackerProfile<'a> {
        &self.profiles[self.profile_of_attacker[attacker]]
    }

    /// Returns the slots of all defenders that are equal to this one, which share their chance of dying.
    pub(super) fn equal_slots(&self, defender: usize) -> Vec<usize> {
        let unit = self.groups[self.group_of_defender[defender]].unit;
        self.groups.iter().filter(|group| group.unit == unit).flat_map(|group| group.slots.clone()).collect()
    }

    /// Returns whether any of these attackers may attack more than once.
    pub fn has_blitz(&self, order: &[usize]) -> bool {
        order.iter().any(|&attacker| self.profile(attacker).attacks > 1)
    }

    /// Returns the position in `order` from which the attackers may as well finish the defenders one by one. The tile
    /// is then cleared with the same chances at every turn, through far fewer states. It is the length of `order` if
    /// none may.
    ///
    /// Where equal attackers only hurt the unit that they fight, each defender lasts a number of attacks that has
    /// nothing to do with the others. The tile falls when the sum is reached, whoever is attacked first.
    pub fn one_by_one_from(&self, order: &[usize]) -> usize {
        let Some(&last) = order.last() else { return 0 };
        let profile = self.profile(last);
        let only_fights =
            !profile.deals_collateral() && !profile.flanks() && !profile.unit.flies() && profile.unit.limit_hp() == 0;
        let are_defenders_alike = self.groups.iter().all(|group| group.unit == self.groups[0].unit);
        if !only_fights || !are_defenders_alike || self.free_wins.is_some() || self.has_blitz(order) {
            return order.len();
        }
        self.start_of_run(order)
    }

    /// Returns the position in `order` from which all attackers are like the last.
    pub(super) fn start_of_run(&self, order: &[usize]) -> usize {
        let last = order.last().map(|&attacker| self.profile_of_attacker[attacker]);
        order
            .iter()
            .rposition(|&attacker| Some(self.profile_of_attacker[attacker]) != last)
            .map_or(0, |other| other + 1)
    }

    /// Returns whether these attackers are too few to clear the tile, whatever the dice do.
    pub fn too_few(&self, order: &[usize]) -> bool {
        self.most_kills(order) < self.group_of_slot.len()
    }

    /// Returns an upper bound on the defenders that these attackers can kill.
    pub fn most_kills(&self, order: &[usize]) -> usize {
        let kills = |&attacker: &usize| {
            let profile = self.profile(attacker);
            let others = profile.flanks()
                || profile.collateral.iter().any(|collateral| collateral.damage > 0 && collateral.floor == 0);
            let wins = if profile.unit.has(Flag::Suicide) { 1 } else { profile.attacks };
            let defenders = if profile.unit.can_kill() { wins } else { 0 };
            defenders + if others { profile.attacks * profile.most_victims } else { 0 }
        };
        order.iter().map(kills).sum()
    }
}
