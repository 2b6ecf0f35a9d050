//! A siege up to its first attack, which involves no dice and leaves a plain battle of two stacks.

use super::input::Siege;
use super::schedule::Step;
use super::state::Player;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;

/// Both sides of a siege and the besieged tile, as they are when its first attack begins.
pub(crate) struct FirstAttack {
    pub besiegers: Vec<Unit>,
    /// The defenders that are there by then.
    pub defenders: Vec<Unit>,
    pub tile: Tile,
}

impl Siege<'_> {
    /// Plays the siege until a unit of either side is about to attack.
    pub fn first_attack(&self) -> FirstAttack {
        let mut state = self.starting_state();
        for step in self.schedule().into_iter().flatten() {
            let Step::Change(change) = step else { break };
            self.apply_change(change, &mut state);
        }
        let units_of = |player: Player| {
            let with_states = self.units_of(player).iter().zip(&state.units[self.positions_of(player)]);
            with_states.filter(|(_, own)| own.is_present()).map(|(unit, own)| own.applied_to(unit)).collect()
        };
        FirstAttack {
            besiegers: units_of(Player::Besieger),
            defenders: units_of(Player::Defender),
            tile: self.input.tile.with_damage(state.damage.into()),
        }
    }
}
