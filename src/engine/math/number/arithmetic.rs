//! The operations that every kind of number offers.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// A non-negative number that odds are computed in. Each algorithm is generic over it, so that it can run in a fast
/// kind of number first, and again in a more precise one if a digit is in doubt.
pub(crate) trait Number: Clone + Send + Sync + 'static {
    /// Whether this is the kind that does nearly all the work, and so is worth more code to make it quicker.
    const IS_USUAL: bool = false;

    fn whole(value: u64) -> Self;
    fn ratio(part: u64, total: u64) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// Returns true only for the impossible: no kind of number underflows to zero.
    fn is_zero(&self) -> bool;
    /// Returns whether the value is above 0, but too small for this kind of number to tell from other such values.
    fn is_negligible(&self) -> bool {
        false
    }

    /// Returns the order of the true values, or `None` if the error bounds overlap.
    fn compare(&self, other: &Self) -> Option<Ordering>;
    /// Returns `self / divisor` to within 1e-10, or `None` if that cannot be promised.
    fn quotient(&self, divisor: &Self) -> Option<f64>;
    /// Returns `self / divisor` as a reduced fraction, if this kind of number knows it.
    fn fraction(&self, _divisor: &Self) -> Option<String> {
        None
    }
    /// Returns `self / divisor` as a fraction that is right to within 1e-25 of its size, or of 1 if it is smaller.
    fn close_fraction(&self, divisor: &Self) -> Option<String> {
        self.fraction(divisor)
    }
    /// Returns the value to within 1e-15 of its size as `mantissa · 2^exponent`, if that is quick to tell.
    fn scaled(&self) -> Option<(f64, i32)> {
        None
    }

    /// Estimates the nanoseconds for one `add_product` on fractions of this many bits.
    fn cost(bits: f64) -> f64;

    fn zero() -> Self {
        Self::whole(0)
    }

    fn one() -> Self {
        Self::whole(1)
    }

    fn add(&mut self, other: &Self) {
        *self = self.plus(other);
    }

    #[inline]
    fn add_product(&mut self, a: &Self, b: &Self) {
        self.add(&a.times(b));
    }

    /// Returns `self / divisor` in units of `1 / scale`, rounded half up, or `None` if the error bound leaves that
    /// open.
    fn round(&self, divisor: &Self, scale: u64) -> Option<u64> {
        let quotient = self.quotient(divisor)?;
        let lifted = quotient * scale as f64 + 0.5;
        let guess = lifted as u64;
        // This is ten times the quotient's error, and nearly all values lie further than that from a tie.
        let doubt = 1e-9 * scale as f64 * (1.0 + quotient);
        if (doubt..1.0 - doubt).contains(&(lifted - guess as f64)) {
            return Some(guess);
        }
        let doubled = self.times(&Self::whole(2 * scale));
        let reaches = |digits: u64| match digits {
            0 => Some(true),
            _ => doubled.compare(&divisor.times(&Self::whole(2 * digits - 1))).map(Ordering::is_ge),
        };
        let mut digits = guess;
        while !reaches(digits)? {
            digits -= 1;
        }
        while reaches(digits + 1)? {
            digits += 1;
        }
        Some(digits)
    }
}

/// Adds in a balanced tree, which keeps the count of roundings small.
pub(crate) fn sum<N: Number>(terms: impl IntoIterator<Item = N>) -> N {
    let mut partial: SmallVec<[N; 4]> = SmallVec::new();
    for (index, mut term) in terms.into_iter().enumerate() {
        for _ in 0..index.trailing_ones() {
            term.add(&partial.pop().unwrap_or_else(N::zero));
        }
        partial.push(term);
    }
    partial.iter().rev().fold(N::zero(), |total, term| total.plus(term))
}
