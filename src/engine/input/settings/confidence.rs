//! How sure a player wants to be.

use crate::engine::fault::Checked;
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::Custom;
use crate::engine::input::syntax::{Comma, Node, ranges};
use crate::engine::math::number::{Chance, Number};

const DECIMALS: u8 = 4;
const ONE_PERCENT: i64 = 10_i64.pow(DECIMALS as u32);
const CERTAIN: i64 = 100 * ONE_PERCENT;

pub(crate) const CONFIDENCE: Key<Custom<Vec<Confidence>>> = Key::with_default(
    "confidence",
    Custom(|| Shape::Axis(None), confidences),
    "50, 75, 90, 95",
    "The chances to reach, in percent",
);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Confidence(i64);

impl Confidence {
    pub fn chance<N: Number>(self) -> Chance<N> {
        Chance::ratio(self.0 as u64, CERTAIN as u64)
    }

    /// As so many in a total that is the same for all.
    pub fn share(self) -> (u64, u64) {
        (self.0 as u64, CERTAIN as u64)
    }

    pub fn percent(self) -> String {
        trimmed(self.0, DECIMALS)
    }
}

/// `97,5` and `99,95` read as decimals, but `50,90`, `80,99` and `95,90` as two levels.
fn reads_as_decimals(comma: &Comma) -> bool {
    let [before, after] = [&comma.before, &comma.after].map(|digits| digits.parse::<u32>().unwrap_or(u32::MAX));
    if comma.after.ends_with('0') {
        return false;
    }
    let is_no_level = after > 100 || comma.after.starts_with('0');
    let falls_to_one_digit = after < 10 && before >= 10;
    let is_odd_pair = before == 0 || before == 99 || (after < before && after < 50);
    is_no_level || falls_to_one_digit || (is_odd_pair && comma.stands_alone())
}

fn level(item: &Node) -> Checked<i64> {
    item.refuse_decimal_comma(reads_as_decimals)?;
    let level = item.without_percent().decimal(DECIMALS.into())?;
    let text = item.text()?;
    let looks_like_a_share = (1..ONE_PERCENT).contains(&level) || (level == ONE_PERCENT && text.contains('.'));
    if looks_like_a_share && !text.ends_with('%') {
        let help = format!("write `{}%`, or `{text}%` if that is meant", trimmed(level * 100, DECIMALS));
        return item.fault(format!("a confidence of `{text}` is ambiguous")).refuse(help);
    }
    if !(0..=CERTAIN).contains(&level) {
        return item.fault(format!("a confidence of `{text}` is impossible")).refuse("give a percentage from 0 to 100");
    }
    Ok(level)
}

fn confidences(node: &Node) -> Checked<Vec<Confidence>> {
    Ok(ranges::axis(node, DECIMALS.into(), level)?.into_iter().map(Confidence).collect())
}
