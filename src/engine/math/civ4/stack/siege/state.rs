//! All that can change in a siege.

use std::hash::{Hash, Hasher};

use crate::engine::math::civ4::unit::Unit;

/// One of the two players of a siege. Either may be the one that attacks in a fight.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Player {
    Besieger,
    Defender,
}

impl Player {
    pub fn opponent(self) -> Self {
        if self == Self::Besieger { Self::Defender } else { Self::Besieger }
    }
}

/// What can change about one unit in a siege. The default stands for a unit that is dead, or has not arrived yet.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct UnitState {
    pub hp: u8,
    /// The turns for which it has stood still.
    pub fortified: u8,
    /// Whether it has moved, attacked or bombarded since its owner's turn began.
    pub has_acted: bool,
}

impl UnitState {
    pub fn of(unit: &Unit) -> Self {
        Self { hp: unit.hp as u8, fortified: unit.fortify as u8, has_acted: false }
    }

    /// Returns the `unit` with these hit points and this fortification.
    pub fn applied_to(self, unit: &Unit) -> Unit {
        Unit { fortify: self.fortified.into(), ..unit.at(self.hp.into()) }
    }

    pub fn is_present(self) -> bool {
        self.hp > 0
    }

    /// Returns it with other hit points. All dead units are alike, so that states which differ only in them are equal.
    pub fn with_hp(self, hp: u8) -> Self {
        if hp == 0 { Self::default() } else { Self { hp, ..self } }
    }
}

impl Hash for UnitState {
    /// Hashes one word in place of three, since hashing is much of an exact computation's time.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u32(u32::from_le_bytes([self.hp, self.fortified, self.has_acted.into(), 0]));
    }
}

/// The state of a siege between two steps.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct SiegeState {
    /// The besiegers and then the defenders, each as they are listed.
    pub units: Box<[UnitState]>,
    /// The share of the city's defence that is shot away.
    pub damage: u8,
    /// The free wins that each [`Player`] has left.
    pub free_wins: [u8; 2],
}

impl SiegeState {
    /// Becomes equal to another state of the same siege, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.units.copy_from_slice(&other.units);
        (self.damage, self.free_wins) = (other.damage, other.free_wins);
    }
}

/// The units that have died in some part of a siege, and their cost in hammers. Both are by [`Player`].
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Casualties {
    pub units: [u64; 2],
    pub hammers: [u64; 2],
}

impl Casualties {
    pub fn add_unit(&mut self, owner: Player, unit: &Unit) {
        self.units[owner as usize] += 1;
        self.hammers[owner as usize] += unit.worth();
    }

    pub fn add(&mut self, other: &Self) {
        for player in 0..2 {
            self.units[player] += other.units[player];
            self.hammers[player] += other.hammers[player];
        }
    }
}
