//! One attack in a siege, by a besieger or in a sortie.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::input::Siege;
use super::schedule::AttackStep;
use super::state::{Casualties, Player, SiegeState, UnitState};
use crate::engine::limits::SIEGE_FIGHTS;
use crate::engine::math::civ4::stack::matchup::Side;
use crate::engine::math::civ4::stack::ranking::priority;
use crate::engine::math::civ4::stack::step::{Branching, FightResults, Garrison, Inexact, MAX_WIDTH};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::number::Number;

/// An attacker and a unit that might defend against it, with all that the game's choice of a defender depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pairing {
    /// The attacker's owner.
    player: Player,
    /// The attacker's profile and the defender's group, in the stack of that player.
    profile: u8,
    group: u8,
    defender: UnitState,
    /// The share of the defence of the defender's tile that is shot away.
    damage: u8,
}

/// All that the results of one fight in a siege depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct FightKey {
    pairing: Pairing,
    attacker_hp: u8,
    has_free_win: bool,
    /// After a unit's last attack, it only matters whether it lives.
    is_its_last: bool,
}

/// Plays the attacks of a siege, and keeps the rankings and the fights that it has computed for use in other states.
pub(super) struct AttackResolver<'a, N> {
    siege: &'a Siege<'a>,
    priorities: FxHashMap<Pairing, u64>,
    /// The results of a fight are `None` where the attacker is passed over.
    fights: FxHashMap<FightKey, Option<FightResults<N>>>,
}

impl Siege<'_> {
    /// Returns the tile on which the defender of a `pairing` stands.
    fn tile_of(&self, pairing: Pairing) -> Tile {
        match pairing.player {
            Player::Besieger => self.input.tile.with_damage(pairing.damage.into()),
            Player::Defender => self.input.camp.clone(),
        }
    }

    fn priority_of(&self, pairing: Pairing) -> u64 {
        let stack = self.stack_of(pairing.player);
        let attacker = stack.profiles[usize::from(pairing.profile)].unit;
        let defender = pairing.defender.applied_to(stack.groups[usize::from(pairing.group)].unit);
        let tile = self.tile_of(pairing);
        let tile = if attacker.flies() { tile.for_distant_aircraft() } else { tile };
        priority(&self.combat, attacker, &defender, &tile)
    }

    /// Returns the units that `player` attacks, in the form that its stack takes. Aircraft are far from the camp.
    fn garrison_against(&self, player: Player, state: &SiegeState) -> Garrison<MAX_WIDTH> {
        let (stack, targets) = (self.stack_of(player), &state.units[self.positions_of(player.opponent())]);
        let mut garrison = Garrison([0; MAX_WIDTH]);
        for (slot, &target) in stack.defender_of_slot.iter().enumerate() {
            if !stack.defender_in(slot).flies() {
                garrison.0[slot] = targets[target].hp;
            }
        }
        garrison.0[stack.free_wins_at(Side::Attacker)] = state.free_wins[player as usize];
        garrison.0[stack.free_wins_at(Side::Defender)] = state.free_wins[player.opponent() as usize];
        garrison
    }

    /// Writes into `state` what an attack by `player` has made of a garrison, and returns who has died in it.
    fn record_garrison(
        &self,
        player: Player,
        [before, after]: [&Garrison<MAX_WIDTH>; 2],
        state: &mut SiegeState,
    ) -> Casualties {
        let (stack, targets) = (self.stack_of(player), &mut state.units[self.positions_of(player.opponent())]);
        let mut casualties = Casualties::default();
        for (slot, &target) in stack.defender_of_slot.iter().enumerate() {
            if after.0[slot] == before.0[slot] {
                continue;
            }
            targets[target] = targets[target].with_hp(after.0[slot]);
            if after.0[slot] == 0 {
                casualties.add_unit(player.opponent(), stack.defender_in(slot));
            }
        }
        state.free_wins[player as usize] = after.0[stack.free_wins_at(Side::Attacker)];
        state.free_wins[player.opponent() as usize] = after.0[stack.free_wins_at(Side::Defender)];
        casualties
    }
}

impl<'a, N: Number> AttackResolver<'a, N> {
    pub fn new(siege: &'a Siege<'a>) -> Self {
        Self { siege, priorities: FxHashMap::default(), fights: FxHashMap::default() }
    }

    /// Returns the slot that defends against an attack, with its pairing, unless nobody is there to defend.
    fn choose_defender(
        &mut self,
        AttackStep { player, unit, .. }: AttackStep,
        garrison: &Garrison<MAX_WIDTH>,
        state: &SiegeState,
    ) -> Option<(usize, Pairing)> {
        let (siege, stack) = (self.siege, self.siege.stack_of(player));
        let targets = &state.units[siege.positions_of(player.opponent())];
        let pairing_with = |slot: usize| Pairing {
            player,
            profile: stack.profile_of_attacker[unit] as u8,
            group: stack.group_of_slot[slot] as u8,
            defender: UnitState { has_acted: false, ..targets[stack.defender_of_slot[slot]] },
            damage: if player == Player::Besieger { state.damage } else { 0 },
        };
        let rank = |&slot: &usize| {
            let pairing = pairing_with(slot);
            let priority = *self.priorities.entry(pairing).or_insert_with(|| siege.priority_of(pairing));
            (priority, Reverse(slot))
        };
        let slot = (0..targets.len()).filter(|&slot| garrison.0[slot] > 0).max_by_key(rank)?;
        Some((slot, pairing_with(slot)))
    }

    /// Plays one attack from `state`, and returns whether the unit did attack. If so, `after` turns into each state
    /// that `branching` leads to, and `reached` is called with it, its casualties and its chance.
    pub fn play(
        &mut self,
        step: AttackStep,
        state: &SiegeState,
        after: &mut SiegeState,
        branching: &mut impl Branching<N>,
        mut reached: impl FnMut(&mut SiegeState, &Casualties, &N),
    ) -> Result<bool, Inexact> {
        let (siege, player) = (self.siege, step.player);
        let position = siege.positions_of(player).start + step.unit;
        let attacker = state.units[position];
        // A unit with Blitz that has begun to attack goes on, as it does in a stack.
        let is_fit = attacker.hp >= siege.input.rest_below || attacker.has_acted;
        if !attacker.is_present() || !is_fit {
            return Ok(false);
        }
        if self.fights.len() > SIEGE_FIGHTS || self.priorities.len() > SIEGE_FIGHTS {
            *self = Self::new(siege);
        }

        let before = siege.garrison_against(player, state);
        let Some((slot, pairing)) = self.choose_defender(step, &before, state) else { return Ok(false) };
        let stack = siege.stack_of(player);
        let profile = stack.profile(step.unit);
        let encounter = stack.encounter_with(slot, profile, &before.0);
        let has_free_win = encounter.free_win.is_some();
        let key = FightKey { pairing, attacker_hp: attacker.hp, has_free_win, is_its_last: step.is_its_last };
        let compute = || {
            let fortified = pairing.defender.fortified.into();
            let mut results =
                stack.fight_results_on(&siege.tile_of(pairing), fortified, profile, attacker.hp, encounter)?;
            if step.is_its_last {
                results.join_equal_effects(1);
            }
            Some(results)
        };
        let Some(results) = self.fights.entry(key).or_insert_with(compute) else { return Ok(false) };

        let mut garrison = before;
        stack.step(profile, results, &mut garrison, slot, branching, |garrison, attacker_hp, chance| {
            after.copy_from(state);
            let mut casualties = siege.record_garrison(player, [&before, garrison], after);
            after.units[position] = UnitState { has_acted: true, ..attacker }.with_hp(attacker_hp);
            if attacker_hp == 0 {
                casualties.add_unit(player, profile.unit);
            }
            reached(after, &casualties, chance);
        })?;
        Ok(true)
    }
}
