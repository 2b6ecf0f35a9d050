//! Three kinds of number behind one trait, so that each algorithm is written once.
//!
//! All of the mathematics is sums and products of non-negative numbers. Nothing cancels, so the
//! relative error of a result is bounded by the number of roundings behind it, which [`Fast`] and
//! [`Wide`] count as they go. When that bound cannot settle a comparison, the caller repeats the
//! work with the next kind, ending with [`Exact`].

mod arithmetic;
mod chance;
mod exact;
mod fast;
mod wide;
mod work;

pub(crate) use arithmetic::{Number, sum};
pub(crate) use chance::Chance;
pub(crate) use exact::Exact;
pub(crate) use fast::Fast;
pub(crate) use wide::Wide;
pub(crate) use work::{TooMuchWork, afford, cost};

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
