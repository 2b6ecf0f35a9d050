//! The steps of a siege, in the order in which the game takes them.

use super::input::{Action, Siege, SiegeInput};
use super::state::Player;
use crate::engine::math::civ4::moves;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;

/// One step of a siege. Only an attack depends on the dice.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Attack(AttackStep),
    Change(Change),
}

/// One unit's chance to attack, which it takes if it is alive and well enough.
#[derive(Clone, Copy)]
pub(super) struct AttackStep {
    pub player: Player,
    /// The unit's position in its player's list.
    pub unit: usize,
    /// Whether nothing depends on the unit afterwards. It then leaves the state, which lets many states become one.
    pub is_its_last: bool,
}

/// A step of a siege that involves no dice.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// The defender at this position in their list arrives.
    Arrive(usize),
    /// The besiegers bombard. If that does no damage, the city recovers.
    Bombard,
    /// The city gets some of its defence back.
    Recover,
    /// This player's units heal and fortify.
    Heal(Player),
}

/// Returns the attacks of a player's `units` in one turn. All attack once, and then those with moves left go again.
/// `is_final` says that the siege has no fight after these.
fn attacks(player: Player, units: &[Unit], tile: &Tile, ruleset: &Ruleset, is_final: bool) -> Vec<Step> {
    let takes_part = |unit: &Unit| player == Player::Besieger || unit.makes_sorties;
    let count = |unit: &Unit| if takes_part(unit) { moves::attacks(unit, tile, ruleset) } else { 0 };
    let counts: Vec<usize> = units.iter().map(count).collect();
    let mut steps = Vec::new();
    for round in 1..=counts.iter().copied().max().unwrap_or(0) {
        for (unit, &count) in counts.iter().enumerate().filter(|(_, count)| **count >= round) {
            steps.push(Step::Attack(AttackStep { player, unit, is_its_last: is_final && round == count }));
        }
    }
    steps
}

impl SiegeInput {
    /// Returns the steps of the turn with this `number`, counted from 1.
    fn steps_of_turn(&self, number: usize, ruleset: &Ruleset) -> Vec<Step> {
        let arriving = (0..self.defenders.len()).filter(|&defender| self.arrivals[defender] == Some(number));
        let mut steps: Vec<Step> = arriving.map(|defender| Step::Change(Change::Arrive(defender))).collect();

        let action = self.turns[number - 1];
        if action == Action::Attack {
            let is_final = !self.has_sorties() && !self.turns[number..].contains(&Action::Attack);
            steps.extend(attacks(Player::Besieger, &self.besiegers, &self.tile, ruleset, is_final));
        }
        // No sortie depends on the city's defence, so it may recover before them.
        steps.push(Step::Change(if action == Action::Bombard { Change::Bombard } else { Change::Recover }));
        steps.push(Step::Change(Change::Heal(Player::Defender)));
        steps.extend(attacks(Player::Defender, &self.defenders, &self.camp, ruleset, false));
        steps.push(Step::Change(Change::Heal(Player::Besieger)));
        steps
    }

    /// Returns the steps of each turn.
    fn schedule(&self, ruleset: &Ruleset) -> Vec<Vec<Step>> {
        (1..=self.turns.len()).map(|number| self.steps_of_turn(number, ruleset)).collect()
    }

    /// Returns the most attacks that there can be in the whole siege.
    pub fn most_attacks(&self, ruleset: &Ruleset) -> usize {
        self.schedule(ruleset).iter().flatten().filter(|step| matches!(step, Step::Attack(_))).count()
    }
}

impl Siege<'_> {
    /// Returns the steps of each turn.
    pub(super) fn schedule(&self) -> Vec<Vec<Step>> {
        self.input.schedule(self.combat.ruleset)
    }
}
