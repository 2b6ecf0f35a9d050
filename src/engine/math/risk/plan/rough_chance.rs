//! The chances by which a plan chooses its moves.

use crate::engine::math::number::{Chance, Fast};

/// Chances that differ by less than this share count as equal.
const TOLERANCE: f64 = 1e-13;

/// A chance and its complement in plain `f64`, which is good enough to choose moves by. The figures of what is chosen
/// are then computed with their error.
#[derive(Clone, Copy)]
pub(crate) struct RoughChance {
    pub yes: f64,
    no: f64,
}

impl RoughChance {
    pub(super) const LOST: Self = Self { yes: 0.0, no: 1.0 };
    pub(super) const WON: Self = Self { yes: 1.0, no: 0.0 };

    pub(super) fn of(chance: &Chance<Fast>) -> Self {
        Self { yes: chance.yes.to_f64(), no: chance.no.to_f64() }
    }

    pub(super) fn chance(self) -> Chance<Fast> {
        Chance { yes: Fast::rough(self.yes), no: Fast::rough(self.no) }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { yes: self.yes * other.yes, no: self.no + self.yes * other.no }
    }

    pub(super) fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    pub(super) fn beats(self, other: Self) -> bool {
        if self.yes < 0.5 { self.yes > other.yes * (1.0 + TOLERANCE) } else { self.no * (1.0 + TOLERANCE) < other.no }
    }
}
