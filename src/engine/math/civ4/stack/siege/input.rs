//! What a siege is given, and the same prepared for playing it.

use std::ops::Range;

use strum::{IntoStaticStr, VariantArray};

use super::state::{Player, SiegeState, UnitState};
use crate::engine::math::civ4::fight::Combat;
use crate::engine::math::civ4::ruleset::Constant;
use crate::engine::math::civ4::stack::matchup::Stack;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;

/// What the besiegers do in one turn of a siege.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Action {
    Bombard,
    Attack,
    Rest,
}

/// The units, the two tiles and the turns of a siege.
#[derive(Clone)]
pub(crate) struct SiegeInput {
    /// The besiegers, in the order in which they act.
    pub besiegers: Vec<Unit>,
    /// All defenders, those that arrive later included.
    pub defenders: Vec<Unit>,
    /// For each defender the turn from which it is there, counted from 1. It is `None` for one that is there already.
    pub arrivals: Vec<Option<usize>>,
    pub tile: Tile,
    /// The tile of the besiegers, as a sortie meets it.
    pub camp: Tile,
    pub turns: Vec<Action>,
    /// A unit with fewer hit points than this does not attack.
    pub rest_below: u8,
}

impl SiegeInput {
    pub fn has_sorties(&self) -> bool {
        self.defenders.iter().any(|defender| defender.makes_sorties)
    }
}

/// A siege that is ready to be computed exactly or sampled.
pub(crate) struct Siege<'a> {
    pub(super) combat: Combat<'a>,
    pub(super) input: &'a SiegeInput,
    /// The besiegers against the defenders, and then the defenders against the besiegers.
    stacks: [Stack<'a>; 2],
    /// The runs of equal defenders, as positions in a state. It does not matter which of a run has which wounds.
    interchangeable: Vec<Range<usize>>,
}

/// Returns the runs of neighbouring defenders that differ in nothing but their wounds throughout a siege. Those that
/// make sorties are in none, since they attack in their order.
fn runs_of_equal_defenders(combat: Combat<'_>, input: &SiegeInput) -> Vec<Range<usize>> {
    // A stack keeps equal defenders apart if two wounds can tie, which is likeliest when they are weakest.
    let unprotected = input.tile.with_damage(combat.ruleset[Constant::MaxCityDefenceDamage]);
    let group_of = Stack::new(combat, &input.besiegers, &input.defenders, &unprotected).group_of_defender;
    let are_equal = |&one: &usize, &other: &usize| {
        let is_same_group = group_of[one] == group_of[other];
        is_same_group && input.arrivals[one] == input.arrivals[other] && !input.defenders[one].makes_sorties
    };
    let positions = Vec::from_iter(0..input.defenders.len());
    let in_a_state = |run: &[usize]| {
        let start = input.besiegers.len() + run[0];
        start..start + run.len()
    };
    positions.chunk_by(are_equal).map(in_a_state).collect()
}

impl<'a> Siege<'a> {
    pub fn new(combat: Combat<'a>, input: &'a SiegeInput) -> Self {
        let assault = Stack::new(combat, &input.besiegers, &input.defenders, &input.tile);
        let may_leave_the_tile = if input.has_sorties() { &input.defenders[..] } else { &[] };
        let sortie = Stack::new(combat, may_leave_the_tile, &input.besiegers, &input.camp);
        Self { combat, input, stacks: [assault, sortie], interchangeable: runs_of_equal_defenders(combat, input) }
    }

    /// Returns the stack in which this player's units are the attackers.
    pub(super) fn stack_of(&self, player: Player) -> &Stack<'a> {
        &self.stacks[player as usize]
    }

    pub(super) fn units_of(&self, player: Player) -> &'a [Unit] {
        if player == Player::Besieger { &self.input.besiegers } else { &self.input.defenders }
    }

    /// Returns where a state has this player's units.
    pub(super) fn positions_of(&self, player: Player) -> Range<usize> {
        let start = if player == Player::Besieger { 0 } else { self.input.besiegers.len() };
        start..start + self.units_of(player).len()
    }

    pub(super) fn starting_state(&self) -> SiegeState {
        let SiegeInput { besiegers, defenders, arrivals, tile, .. } = self.input;
        let defender = |(unit, arrival): (&Unit, &Option<usize>)| match arrival {
            Some(_) => UnitState::default(),
            None => UnitState::of(unit),
        };
        SiegeState {
            units: besiegers.iter().map(UnitState::of).chain(defenders.iter().zip(arrivals).map(defender)).collect(),
            damage: tile.damage() as u8,
            free_wins: self.stack_of(Player::Besieger).free_wins.unwrap_or_default(),
        }
    }

    /// Returns whether none of a player's units is left.
    pub(super) fn is_beaten(&self, player: Player, state: &SiegeState) -> bool {
        !state.units[self.positions_of(player)].iter().any(|unit| unit.is_present())
    }

    /// Sorts the wounds of equal defenders, so that states which differ only in their order become equal.
    pub(super) fn sort_equal_defenders(&self, state: &mut SiegeState) {
        self.interchangeable.iter().for_each(|run| state.units[run.clone()].sort_unstable());
    }

    /// Returns whether the defenders can all be dead after so many `turns`, by a bound that needs no dice.
    pub fn may_be_cleared_after(&self, turns: usize) -> bool {
        let SiegeInput { defenders, arrivals, .. } = self.input;
        let assault = self.stack_of(Player::Besieger);
        let assaults = self.input.turns[..turns].iter().filter(|action| **action == Action::Attack).count();
        let stays_from_the_start = |(unit, arrival): &(&Unit, &Option<usize>)| arrival.is_none() && !unit.makes_sorties;
        let to_kill = defenders.iter().zip(arrivals).filter(stays_from_the_start).count();
        assaults * assault.most_kills(&assault.given_order()) >= to_kill
    }
}
