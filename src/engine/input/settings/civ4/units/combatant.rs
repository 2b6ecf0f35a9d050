//! A unit as a table has it, and the part that it plays there.

use super::Earned;
use crate::engine::fault::Place;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::Text;

/// The part that a Civ4 unit plays in a table, which decides the keys that it may have.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Attacker,
    Defender,
    StackAttacker,
    StackDefender,
    /// Attacks in a stack, in numbers that the table chooses.
    UncountedAttacker,
    /// Defends in a stack, in numbers that the table chooses.
    UncountedDefender,
    /// Attacks in a siege, and has to defend against sorties.
    Besieger,
    /// Defends in a siege, and may make sorties.
    SiegeDefender,
    /// Fires `shots` at a city.
    Gunner,
    /// Stands for its own figures, or attacks other than in a fight. It may be an aircraft.
    Any,
    Interceptor,
    /// The value of a variable, which may come to have any role.
    Open,
}

impl Role {
    pub(super) fn is_in_stack(self) -> bool {
        matches!(self, Self::StackAttacker | Self::StackDefender | Self::Besieger | Self::SiegeDefender | Self::Gunner)
    }

    pub(super) fn attacks(self) -> bool {
        matches!(self, Self::Attacker | Self::StackAttacker | Self::UncountedAttacker | Self::Gunner | Self::Any)
    }

    pub(super) fn may_attack_again(self) -> bool {
        matches!(self, Self::StackAttacker | Self::UncountedAttacker | Self::Besieger) || self.may_make_sorties()
    }

    pub(super) fn may_make_sorties(self) -> bool {
        matches!(self, Self::SiegeDefender | Self::Open)
    }

    pub(super) fn has_a_tile(self) -> bool {
        matches!(self, Self::Defender | Self::Open)
    }

    pub(super) fn may_fly(self) -> bool {
        !matches!(
            self,
            Self::Attacker | Self::Defender | Self::StackDefender | Self::UncountedDefender | Self::SiegeDefender
        )
    }
}

/// One Civ4 unit of a scenario: its state, the tile that it stands on, and what a table calls it.
#[derive(Debug, Clone)]
pub(crate) struct Combatant {
    pub unit: Unit,
    /// Only a defender's means anything.
    pub tile: Tile,
    pub key: String,
    pub label: Text,
    /// What sets it apart from a fresh unit of its type.
    pub marks: Vec<Text>,
    pub earned: Earned,
    /// The position of the entry that gave it, in the scenario's list of units.
    pub entry: usize,
    /// The ids of its leader's traits.
    pub traits: Vec<String>,
    pub place: Place,
    pub has_own_label: bool,
    pub has_own_key: bool,
    /// Its key before it was numbered, if an earlier unit has the same.
    pub repeats: Option<String>,
}
