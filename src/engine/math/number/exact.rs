//! Exact fractions that are only reduced when shown.
//!
//! The denominator is kept as powers of a few factors (2, 3 and 5 for most dice), so a common
//! denominator costs a multiplication and never a greatest common divisor.

use std::borrow::Cow;
use std::cmp::Ordering;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{One, ToPrimitive, Zero};
use smallvec::SmallVec;

use super::Number;

/// Trial division stops here. A larger factor is kept whole, prime or not.
const TRIAL_LIMIT: u64 = 1 << 16;

/// A denominator, given as its factors in ascending order, each with its power.
type Powers = SmallVec<[(u64, u32); 3]>;

/// A [`Number`] that is a fraction of any size, and so has no error. It is the slowest kind, which settles ties and
/// gives the fractions that users ask for.
#[derive(Debug, Clone)]
pub(crate) struct Exact {
    numerator: BigUint,
    denominator: Powers,
}

fn factorise(mut rest: u64) -> Powers {
    let mut powers = Powers::new();
    let mut factor = 2;
    while factor < TRIAL_LIMIT && factor * factor <= rest {
        let mut power = 0;
        while rest.is_multiple_of(factor) {
            (rest, power) = (rest / factor, power + 1);
        }
        powers.extend((power > 0).then_some((factor, power)));
        factor += 1;
    }
    powers.extend((rest > 1).then_some((rest, 1)));
    powers
}

fn merge(a: &Powers, b: &Powers, combine: impl Fn(u32, u32) -> u32) -> Powers {
    let mut merged = a.clone();
    for &(factor, power) in b {
        match merged.binary_search_by_key(&factor, |entry| entry.0) {
            Ok(at) => merged[at].1 = combine(merged[at].1, power),
            Err(at) => merged.insert(at, (factor, power)),
        }
    }
    merged
}

/// Returns the factors that `own` must be multiplied by to become `common`.
fn missing_factors(own: &Powers, common: &Powers) -> impl Iterator<Item = (u64, u32)> {
    let has = |factor: u64| own.iter().find(|entry| entry.0 == factor).map_or(0, |entry| entry.1);
    common.iter().map(move |&(factor, power)| (factor, power - has(factor))).filter(|lack| lack.1 > 0)
}

fn multiply(number: &mut BigUint, factor: u64, power: u32) {
    match factor.checked_pow(power) {
        _ if factor == 2 => *number <<= power,
        Some(small) => *number *= small,
        None => *number *= BigUint::from(factor).pow(power),
    }
}

fn product(powers: &Powers) -> BigUint {
    let mut product = BigUint::one();
    powers.iter().rev().for_each(|&(factor, power)| multiply(&mut product, factor, power));
    product
}

impl Exact {
    /// Returns the numerator over `common`, which is a multiple of the denominator.
    fn over(&self, common: &Powers) -> Cow<'_, BigUint> {
        let mut numerator = Cow::Borrowed(&self.numerator);
        missing_factors(&self.denominator, common)
            .for_each(|(factor, power)| multiply(numerator.to_mut(), factor, power));
        numerator
    }

    fn aligned<'a>(&'a self, other: &'a Self) -> (Cow<'a, BigUint>, Cow<'a, BigUint>, Powers) {
        let common = merge(&self.denominator, &other.denominator, u32::max);
        (self.over(&common), other.over(&common), common)
    }

    fn reduced(&self) -> Ratio<BigUint> {
        let (mut numerator, mut powers) = (self.numerator.clone(), self.denominator.clone());
        for (factor, power) in &mut powers {
            while *power > 0 && (&numerator % *factor).is_zero() {
                numerator /= *factor;
                *power -= 1;
            }
        }
        match powers.iter().all(|&(factor, _)| factor < TRIAL_LIMIT * TRIAL_LIMIT) {
            true => Ratio::new_raw(numerator, product(&powers)),
            false => Ratio::new(numerator, product(&powers)),
        }
    }
}

impl Number for Exact {
    fn whole(value: u64) -> Self {
        Self { numerator: value.into(), denominator: Powers::new() }
    }

    fn ratio(part: u64, total: u64) -> Self {
        let shared = part.gcd(&total);
        Self { numerator: (part / shared).into(), denominator: factorise(total / shared) }
    }

    fn plus(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other.clone() } else { self.clone() };
        }
        let (a, b, denominator) = self.aligned(other);
        Self { numerator: a.into_owned() + &*b, denominator }
    }

    /// Adds in place, since this is what a sweep spends its time on.
    fn add_product(&mut self, a: &Self, b: &Self) {
        let mut term = a.times(b);
        if self.is_zero() {
            *self = term;
        } else if !term.is_zero() {
            let common = merge(&self.denominator, &term.denominator, u32::max);
            for number in [&mut *self, &mut term] {
                missing_factors(&number.denominator, &common)
                    .for_each(|(factor, power)| multiply(&mut number.numerator, factor, power));
            }
            self.numerator += term.numerator;
            self.denominator = common;
        }
    }

    fn times(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return Self::zero();
        }
        let denominator = merge(&self.denominator, &other.denominator, |a, b| a + b);
        Self { numerator: &self.numerator * &other.numerator, denominator }
    }

    fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    fn compare(&self, other: &Self) -> Option<Ordering> {
        let (a, b, _) = self.aligned(other);
        Some(a.cmp(&b))
    }

    fn quotient(&self, divisor: &Self) -> Option<f64> {
        let (a, b, _) = self.aligned(divisor);
        Ratio::new_raw(a.into_owned(), b.into_owned()).to_f64()
    }

    fn fraction(&self, divisor: &Self) -> Option<String> {
        if divisor.numerator.is_one() && divisor.denominator.is_empty() {
            return Some(self.reduced().to_string());
        }
        let (a, b, _) = self.aligned(divisor);
        Some(Ratio::new(a.into_owned(), b.into_owned()).to_string())
    }

    fn round(&self, divisor: &Self, scale: u64) -> Option<u64> {
        let (a, b, _) = self.aligned(divisor);
        ((&*a * (2 * scale) + &*b) / (&*b << 1u8)).to_u64()
    }

    fn cost(bits: f64) -> f64 {
        200.0 + bits / 16.0
    }
}
