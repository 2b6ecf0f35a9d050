//! The points of a turn that a search tells apart.

use crate::engine::limits::FORCES;
use crate::engine::math::risk::plan::garrisons::Targets;

/// A point of a turn at which the next force is to act.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    /// The fighters of each force. One that has acted has none.
    pub fighters: [u16; FORCES],
    pub targets: Targets,
}

impl Position {
    pub fn waiting_forces(self) -> impl Iterator<Item = usize> {
        (0..FORCES).filter(move |force| self.fighters[*force] > 0)
    }

    pub fn without_force(mut self, force: usize) -> Self {
        self.fighters[force] = 0;
        self
    }
}

/// A force that has set out as a column.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Column {
    pub force: usize,
    /// The other forces, and the targets that are left.
    pub others: Position,
}
