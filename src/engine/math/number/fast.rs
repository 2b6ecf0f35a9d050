//! `f64` with a running error bound.

use std::cmp::Ordering;

use super::Number;

/// Products are lifted by this floor, so that they neither vanish nor turn into slow subnormals.
const FLOOR: f64 = 1e-150;
/// An error that is larger than all that [`FLOOR`] can add up to in any computation within the work limit.
const ABSOLUTE_ERROR: f64 = 1e-100;

/// A [`Number`] that is an `f64` and counts the roundings behind it, which bound its error. Every figure is computed in
/// this kind first.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fast {
    value: f64,
    roundings: u32,
}

impl Fast {
    /// Returns the plain `f64`. It is meant for rankings and samples, where nothing printed depends on the last digits.
    pub fn to_f64(self) -> f64 {
        self.value
    }

    /// Wraps a plain `f64`, as the reverse of [`Self::roughly`]. The result's error bound means nothing.
    pub fn rough(value: f64) -> Self {
        Self { value, roundings: 0 }
    }

    /// Returns a bound on the absolute error. A rounding costs half an epsilon. Counting a whole one also covers the
    /// higher-order terms and the comparison itself.
    fn error(self) -> f64 {
        self.value * f64::from(self.roundings + 2) * f64::EPSILON + ABSOLUTE_ERROR
    }
}

impl Number for Fast {
    const IS_USUAL: bool = true;

    #[inline]
    fn whole(value: u64) -> Self {
        Self { value: value as f64, roundings: u32::from(value >> 53 > 0) }
    }

    #[inline]
    fn ratio(part: u64, total: u64) -> Self {
        Self { value: part as f64 / total as f64, roundings: if (part | total) >> 53 > 0 { 3 } else { 1 } }
    }

    #[inline]
    fn plus(&self, other: &Self) -> Self {
        Self { value: self.value + other.value, roundings: self.roundings.max(other.roundings) + 1 }
    }

    #[inline]
    fn times(&self, other: &Self) -> Self {
        // Nothing is added to a product with 0. `f64::min` would spend time on NaN.
        let least = |a: f64, b: f64| if a < b { a } else { b };
        let value = self.value * other.value + least(least(self.value, FLOOR), other.value);
        Self { value, roundings: self.roundings + other.roundings + 1 }
    }

    #[inline]
    fn is_zero(&self) -> bool {
        self.value == 0.0
    }

    #[inline]
    fn is_negligible(&self) -> bool {
        self.value > 0.0 && self.value < ABSOLUTE_ERROR * 1e-10
    }

    #[inline]
    fn compare(&self, other: &Self) -> Option<Ordering> {
        let apart = (self.value - other.value).abs() > self.error() + other.error();
        (apart || self.is_zero() || other.is_zero()).then(|| self.value.total_cmp(&other.value))
    }

    #[inline]
    fn quotient(&self, divisor: &Self) -> Option<f64> {
        let trusted = self.roundings + divisor.roundings < 400_000 && divisor.value > ABSOLUTE_ERROR * 1e20;
        trusted.then(|| if self.value < ABSOLUTE_ERROR { 0.0 } else { self.value / divisor.value })
    }

    fn cost(_: f64) -> f64 {
        2.5
    }
}
