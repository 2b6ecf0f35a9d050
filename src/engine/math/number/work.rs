//! Estimates how long a computation takes, and refuses those that would take too long.

use super::{Exact, Fast, Number};
use crate::engine::limits::WORK;

/// The error that a computation returns, before it starts, when its estimated time is past the limit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TooMuchWork;

/// Estimates the nanoseconds for `steps` products: in floating point, or in `exact` fractions that grow to `bits`.
pub(crate) fn cost(steps: f64, bits: f64, exact: bool) -> f64 {
    steps * if exact { Exact::cost(bits) } else { Fast::cost(bits) }
}

/// Checks beforehand that `steps` products, on fractions that grow to `bits`, take seconds and not minutes.
pub(crate) fn afford<N: Number>(steps: f64, bits: f64) -> Result<(), TooMuchWork> {
    if steps * N::cost(bits) <= WORK { Ok(()) } else { Err(TooMuchWork) }
}
