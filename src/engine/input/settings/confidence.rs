//! The key `confidence`: the chances that a player wants to reach.

use crate::engine::fault::Checked;
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{Key, Shape, Writer};
use crate::engine::input::syntax::readers::Custom;
use crate::engine::input::syntax::{Comma, Node, ranges};
use crate::engine::question::Confidence;

pub(crate) const CONFIDENCE: Key<Custom<Vec<Confidence>>> = Key::with_default(
    "confidence",
    Custom(|| Shape::Axis(None), confidences),
    "50, 75, 90, 95",
    "How sure you want to be, in percent",
);

/// Tells whether a comma is a decimal one. `97,5` and `99,95` read as decimals, but `50,90`, `80,99` and `95,90` as two levels.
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
    let level = item.without_percent().decimal(Confidence::DECIMALS.into())?;
    let text = item.text()?;
    let looks_like_a_share =
        (1..Confidence::ONE_PERCENT).contains(&level) || (level == Confidence::ONE_PERCENT && text.contains('.'));
    if looks_like_a_share && !text.ends_with('%') {
        let help = format!("write `{}%`, or `{text}%` if that is meant", trimmed(level * 100, Confidence::DECIMALS));
        return item
            .fault(format!("a confidence of `{text}` is ambiguous"))
            .worded("fault.ambiguous_confidence", &[])
            .refuse(help);
    }
    if !(0..=Confidence::CERTAIN).contains(&level) {
        return item
            .fault(format!("a confidence of `{text}` is impossible"))
            .worded("fault.impossible_confidence", &[])
            .refuse("give a percentage from 0 to 100");
    }
    Ok(level)
}

fn confidences(node: &Node) -> Checked<Vec<Confidence>> {
    Ok(ranges::axis(node, Confidence::DECIMALS.into(), level)?.into_iter().map(Confidence).collect())
}

impl Writer for Custom<Vec<Confidence>> {
    fn write(&self, levels: &Vec<Confidence>) -> Node {
        Node::list(levels.iter().map(|level| Node::word(level.percent() + "%")))
    }
}
