//! One table's figures less another's, each rounded once. A half goes away from zero, so that swapping them only swaps the sign.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::settle::scale;
use super::{Cells, Figure};

/// How closely the figures of two tables are known, which decides whether their difference can be rounded yet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Precision {
    /// By their values, to ten digits.
    Usual,
    /// By fractions that are right to 25 digits.
    Fine,
    Exact,
}

/// Returns the digits, unless the error of the two values leaves them open.
fn digits_by_values(own: Figure, other: Figure, scale: f64) -> Option<i64> {
    // The error of a difference is that of the figures behind it, which are not at hand.
    if own.signed || other.signed {
        return None;
    }
    let error = 2e-10 * (own.value.abs() + other.value.abs()) + 1e-14;
    let [low, high] = [-error, error].map(|error| ((own.value - other.value + error) * scale).round());
    (low == high).then_some(low as i64)
}

/// Returns the digits, and whether an error of the fractions could change them.
fn digits_by_fractions(difference: &BigRational, scale: u64) -> Option<(i64, bool)> {
    let scaled = difference * BigInt::from(scale);
    let from_a_half = (scaled.fract().abs() - BigRational::new(1.into(), 2.into())).abs();
    let is_close = from_a_half < BigRational::new(scale.into(), 10_i128.pow(19).into());
    Some((scaled.round().to_integer().to_i64()?, is_close))
}

/// Returns `own` less `other`, and whether every digit is certain. If not, a greater precision is needed.
pub(crate) fn difference(own: &Cells, other: &Cells, precision: Precision, keeps_fractions: bool) -> (Cells, bool) {
    let mut grid = Cells { width: own.width, figures: vec![None; own.figures.len()], ..Cells::default() };
    let mut is_certain = true;
    for (cell, pair) in own.figures.iter().zip(&other.figures).enumerate() {
        if pair.0.is_some() != pair.1.is_some() {
            grid.one_sided.insert(cell);
        }
        let (&Some(first), &Some(second)) = pair else { continue };
        let decimals = first.decimals.max(second.decimals);
        let (value, scale) = (first.value - second.value, scale(decimals, first.percent));
        let digits = (value * scale as f64).round() as i64;
        let mut figure = Figure { value, digits, decimals, percent: first.percent, marked: false, signed: true };

        let margins = [own, other].map(|grid| grid.margins.get(&cell).map(|margin| margin.value));
        if let Some(value) = margins.into_iter().flatten().reduce(|sum, margin| sum + margin) {
            let digits = (value * scale as f64).ceil() as i64;
            grid.margins.insert(cell, Figure { value, digits, signed: false, ..figure });
        } else if keeps_fractions || digits_by_values(first, second, scale as f64).is_none() {
            let fraction = |grid: &Cells| grid.fractions.get(&cell)?.parse::<BigRational>().ok();
            let exactly = fraction(own).zip(fraction(other)).map(|(own, other)| own - other);
            let rounded = exactly.as_ref().and_then(|exactly| digits_by_fractions(exactly, scale));
            figure.digits = rounded.map_or(digits, |(digits, _)| digits);
            is_certain &= rounded.is_some_and(|(_, is_close)| precision == Precision::Exact || !is_close);
            grid.fractions.extend(exactly.filter(|_| keeps_fractions).map(|exactly| (cell, exactly.to_string())));
        }
        grid.figures[cell] = Some(figure);
    }
    (grid, is_certain)
}
