//! A probability that is kept together with its complement.

use std::cmp::Ordering;

use super::Number;

/// The probability of an event together with its complement, so that "nearly certain" and "certain" stay apart.
#[derive(Debug, Clone)]
pub(crate) struct Chance<N> {
    pub yes: N,
    pub no: N,
}

impl<N: Number> Chance<N> {
    pub fn ratio(part: u64, total: u64) -> Self {
        Self { yes: N::ratio(part, total), no: N::ratio(total - part, total) }
    }

    pub fn certain(yes: bool) -> Self {
        Self { yes: N::whole(yes.into()), no: N::whole((!yes).into()) }
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    /// Adds the chance of one of several cases, which itself has the chance `weight`.
    #[inline]
    pub fn add_weighted(&mut self, weight: &N, case: &Self) {
        self.yes.add_product(weight, &case.yes);
        self.no.add_product(weight, &case.no);
    }

    /// Returns the chance that this and an independent event both happen.
    pub fn and(&self, other: &Self) -> Self {
        Self { yes: self.yes.times(&other.yes), no: self.no.plus(&self.yes.times(&other.no)) }
    }

    /// Returns the order of two chances, or `None` if their error bounds overlap. Near 1 only the complements can be
    /// told apart, so both sides are tried.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        self.yes.compare(&other.yes).or_else(|| other.no.compare(&self.no))
    }
}

impl<N> From<[N; 2]> for Chance<N> {
    fn from([yes, no]: [N; 2]) -> Self {
        Self { yes, no }
    }
}
