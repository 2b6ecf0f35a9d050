//! A float with 128 bits of mantissa and an exponent that cannot underflow.
//!
//! Double-double crates keep `f64`'s range, which a long lost battle leaves far behind.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::Number;

/// A [`Number`] with 128 bits of precision, for the figures that [`super::Fast`] leaves in doubt.
///
/// Its value is `mantissa · 2^exponent`, with the mantissa's top bit set unless it is zero. Each rounding cuts off less
/// than 2^-124 of the value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wide {
    mantissa: u128,
    exponent: i32,
    roundings: u32,
}

impl Wide {
    fn new(mantissa: u128, exponent: i32, roundings: u32) -> Self {
        let shift = mantissa.leading_zeros() % 128;
        Self { mantissa: mantissa << shift, exponent: exponent - shift as i32, roundings }
    }

    /// Returns both mantissas at one exponent, with a bit to spare for a carry, and that exponent.
    fn aligned(&self, other: &Self) -> (u128, u128, i32) {
        let exponent = self.exponent.max(other.exponent) + 1;
        let shifted = |number: &Self| number.mantissa.unbounded_shr((exponent - number.exponent) as u32);
        (shifted(self), shifted(other), exponent)
    }
}

impl Number for Wide {
    fn whole(value: u64) -> Self {
        Self::new(value.into(), 0, 0)
    }

    fn ratio(part: u64, total: u64) -> Self {
        if part == 0 {
            return Self::zero();
        }
        // Long division of two numbers in [2^63, 2^64), to 127 binary places.
        let (up, down) = (part.leading_zeros(), total.leading_zeros());
        let (part, total) = (u128::from(part << up) << 63, u128::from(total << down));
        let mantissa = ((part / total) << 64) | (((part % total) << 64) / total);
        Self::new(mantissa, down as i32 - up as i32 - 127, 1)
    }

    #[inline]
    fn plus(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { *other } else { *self };
        }
        let (a, b, exponent) = self.aligned(other);
        Self::new(a + b, exponent, self.roundings.max(other.roundings) + 1)
    }

    #[inline]
    fn times(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return Self::zero();
        }
        let halves = |mantissa: u128| (mantissa >> 64, mantissa & u128::from(u64::MAX));
        let ((a, b), (c, d)) = (halves(self.mantissa), halves(other.mantissa));
        let top = a * c + ((a * d) >> 64) + ((b * c) >> 64);
        Self::new(top, self.exponent + other.exponent + 128, self.roundings + other.roundings + 1)
    }

    fn is_zero(&self) -> bool {
        self.mantissa == 0
    }

    fn compare(&self, other: &Self) -> Option<Ordering> {
        if self.is_zero() || other.is_zero() {
            return Some(self.mantissa.cmp(&other.mantissa));
        }
        let (a, b, _) = self.aligned(other);
        (a.abs_diff(b) > 16 * u128::from(self.roundings + other.roundings + 1)).then(|| a.cmp(&b))
    }

    fn quotient(&self, divisor: &Self) -> Option<f64> {
        let exponent = self.exponent - divisor.exponent;
        if self.is_zero() || exponent < -1000 {
            return Some(0.0);
        }
        let power = f64::from_bits(((exponent.min(1000) + 1023) as u64) << 52);
        Some(self.mantissa as f64 / divisor.mantissa as f64 * power)
    }

    fn close_fraction(&self, divisor: &Self) -> Option<String> {
        const BINARY_PLACES: i32 = 100;
        let shift = (self.exponent - divisor.exponent + BINARY_PLACES).min(2000);
        let mantissa = BigUint::from(self.mantissa);
        let scaled = if shift < 0 { mantissa >> -shift } else { mantissa << shift };
        Some(format!("{}/{}", scaled / divisor.mantissa, 1_u128 << BINARY_PLACES))
    }

    #[inline]
    fn scaled(&self) -> Option<(f64, i32)> {
        const DROPPED_BITS: i32 = 65;
        Some(((self.mantissa >> DROPPED_BITS) as i64 as f64, self.exponent + DROPPED_BITS))
    }

    fn cost(_: f64) -> f64 {
        12.0
    }
}
