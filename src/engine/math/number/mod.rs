//! Three kinds of number behind one trait, so that each algorithm is written once.
//!
//! All of the mathematics is sums and products of non-negative numbers. Nothing cancels, so the
//! relative error of a result is bounded by the number of roundings behind it, which [`Fast`] and
//! [`Wide`] count as they go. When that bound cannot settle a comparison, the caller repeats the
//! work with the next kind, ending with [`Exact`].

mod exact;
mod fast;
mod wide;

use std::cmp::Ordering;

pub(crate) use exact::Exact;
pub(crate) use fast::Fast;
pub(crate) use wide::Wide;

pub(crate) trait Number: Clone + Send + Sync + 'static {
    fn whole(value: u64) -> Self;
    fn ratio(part: u64, total: u64) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// True only for the impossible: no kind of number underflows to zero.
    fn is_zero(&self) -> bool;
    /// Whether it is possible, but too small for this kind of number to tell from other such values.
    fn is_negligible(&self) -> bool {
        false
    }

    /// The order of the true values, or `None` if the error bounds overlap.
    fn compare(&self, other: &Self) -> Option<Ordering>;
    /// `self / divisor` to within 1e-10, or `None` if that cannot be promised.
    fn quotient(&self, divisor: &Self) -> Option<f64>;
    /// `self / divisor` as a reduced fraction, if this kind of number knows it.
    fn fraction(&self, _divisor: &Self) -> Option<String> {
        None
    }
    /// The same to within 1e-25 of its size, or of 1 if it is smaller.
    fn close_fraction(&self, divisor: &Self) -> Option<String> {
        self.fraction(divisor)
    }
    /// The value to within 1e-15 of its size as `mantissa · 2^exponent`, if that is quick to tell.
    fn scaled(&self) -> Option<(f64, i32)> {
        None
    }

    /// Rough nanoseconds for one `add_product` on fractions of this many bits.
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

    /// `self / divisor` in units of `1 / scale`, rounded half up.
    fn round(&self, divisor: &Self, scale: u64) -> Option<u64> {
        let guess = (self.quotient(divisor)? * scale as f64 + 0.5) as u64;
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
    let mut partial: Vec<N> = Vec::new();
    for (index, mut term) in terms.into_iter().enumerate() {
        for _ in 0..index.trailing_ones() {
            term.add(&partial.pop().unwrap_or_else(N::zero));
        }
        partial.push(term);
    }
    partial.iter().rev().fold(N::zero(), |total, term| total.plus(term))
}

/// A chance together with its complement, so that "nearly certain" and "certain" stay apart.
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

    /// Near 1 only the complements can be told apart, so both sides are tried.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        self.yes.compare(&other.yes).or_else(|| other.no.compare(&self.no))
    }
}

impl<N> From<[N; 2]> for Chance<N> {
    fn from([yes, no]: [N; 2]) -> Self {
        Self { yes, no }
    }
}

/// The estimate of a piece of work is past the limit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TooMuchWork;

/// Rough nanoseconds for `steps` products: in floating point, or in `exact` fractions that grow to `bits`.
pub(crate) fn cost(steps: f64, bits: f64, exact: bool) -> f64 {
    steps * if exact { Exact::cost(bits) } else { Fast::cost(bits) }
}

/// Checks beforehand that `steps` products, on fractions that grow to `bits`, take seconds and not minutes.
pub(crate) fn afford<N: Number>(steps: f64, bits: f64) -> Result<(), TooMuchWork> {
    if steps * N::cost(bits) <= crate::engine::limits::WORK { Ok(()) } else { Err(TooMuchWork) }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_rational::BigRational;

    use super::*;

    fn chain<N: Number>(steps: &[(u64, u64, u64)]) -> N {
        let step =
            |value: N, &(a, b, total): &(u64, u64, u64)| value.times(&N::ratio(a, total)).plus(&N::ratio(b, total));
        steps.iter().fold(N::one(), step)
    }

    #[test]
    fn every_kind_of_number_rounds_as_plain_fractions_do_or_declines() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut declined = 0;
        for _ in 0..3000 {
            let totals = [2, 4, 5, 8, 10, 36, 9595, 4_294_967_311 * 3];
            let step = |_| {
                let total = totals[random.usize(..totals.len())];
                (random.u64(..=total), random.u64(..=total), total)
            };
            let steps: Vec<_> = (0..3).map(step).collect();
            let ratio = |a: u64, b: u64| BigRational::new(a.into(), b.into());
            let truth =
                steps.iter().fold(ratio(1, 1), |value, &(a, b, total)| value * ratio(a, total) + ratio(b, total));
            assert_eq!(chain::<Exact>(&steps).fraction(&Exact::one()).unwrap(), truth.to_string());
            for scale in [1, 10, 100, 1000, 100_000_000] {
                let digits = u64::try_from((&truth * BigInt::from(scale) + ratio(1, 2)).to_integer()).unwrap();
                assert_eq!(chain::<Exact>(&steps).round(&Exact::one(), scale), Some(digits));
                for answer in
                    [chain::<Fast>(&steps).round(&Fast::one(), scale), chain::<Wide>(&steps).round(&Wide::one(), scale)]
                {
                    assert!(answer.is_none_or(|answer| answer == digits), "{steps:?} at {scale}");
                    declined += usize::from(answer.is_none());
                }
            }
        }
        assert!((1..3000).contains(&declined), "only ties are declined, but {declined} were");
    }

    #[test]
    fn the_unlikely_never_underflows_to_the_impossible() {
        fn tiny<N: Number>() -> N {
            (0..5000).fold(N::one(), |value, _| value.times(&N::ratio(1, 6)))
        }
        assert!(!tiny::<Fast>().is_zero());
        assert_eq!(tiny::<Fast>().quotient(&tiny::<Fast>()), None);
        assert_eq!(tiny::<Wide>().times(&Wide::ratio(1, 3)).round(&tiny::<Wide>(), 1000), Some(333));
        assert_eq!(tiny::<Exact>().times(&Exact::ratio(2, 3)).round(&tiny::<Exact>(), 1000), Some(667));
    }
}
