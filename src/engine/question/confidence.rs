//! How sure a player wants to be.

use crate::engine::figure::trimmed;
use crate::engine::math::number::{Chance, Number};

/// A chance that a player wants to reach, such as 90 %, in steps of 0.0001 %.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Confidence(pub i64);

impl Confidence {
    /// The decimals that its percentage may have.
    pub const DECIMALS: u8 = 4;
    pub const ONE_PERCENT: i64 = 10_i64.pow(Self::DECIMALS as u32);
    pub const CERTAIN: i64 = 100 * Self::ONE_PERCENT;

    pub fn chance<N: Number>(self) -> Chance<N> {
        Chance::ratio(self.0 as u64, Self::CERTAIN as u64)
    }

    /// Returns it as so many in a total that is the same for all confidences.
    pub fn share(self) -> (u64, u64) {
        (self.0 as u64, Self::CERTAIN as u64)
    }

    /// Returns its percentage without a sign, such as `97.5`.
    pub fn percent(self) -> String {
        trimmed(self.0, Self::DECIMALS)
    }
}
