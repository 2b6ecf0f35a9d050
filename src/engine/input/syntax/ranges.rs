//! `7`, `1..22`, `10..100 step 10`, and lists of these.

use super::Node;
use crate::engine::fault::{Checked, all};
use crate::engine::figure::trimmed;
use crate::engine::limits::CELLS;

/// A range of numbers such as `1..20`, with both ends in. It counts in units of the last allowed decimal.
#[derive(Debug, PartialEq)]
pub(crate) struct Range {
    pub first: i64,
    pub last: i64,
    /// `None` if it is not written, and so 1.
    pub step: Option<i64>,
}

/// The two ends of `1..22`, `1-22`, `1–22` or `1 to 22`.
pub(crate) fn ends(text: &str) -> Option<(&str, &str)> {
    const MARKS: [&str; 7] = ["...", "..=", "..", "…", "–", "—", " to "];
    // A hyphen at the start is a sign.
    let hyphen = || text.char_indices().skip(1).find(|(_, c)| *c == '-').map(|(at, _)| (&text[..at], &text[at + 1..]));
    MARKS.iter().find_map(|mark| text.split_once(mark)).or_else(hyphen)
}

/// `read_end` checks both ends, before anything is spelt out.
pub(crate) fn range(item: &Node, decimals: usize, read_end: &impl Fn(&Node) -> Checked<i64>) -> Checked<Range> {
    let text = item.text()?.to_lowercase();
    let (span, step) = text.split_once("step").map_or((text.as_str(), None), |(span, step)| (span, Some(step)));
    let Some((from, to)) = ends(span).map(|(from, to)| (from.trim(), to.trim())) else {
        return read_end(item).map(|number| Range { first: number, last: number, step: None });
    };
    if from.is_empty() || to.is_empty() {
        let fault = item.fault(format!("the range `{text}` lacks an end")).worded("fault.open_range", &[&text]);
        return fault.refuse("write both ends, as in `1..22`");
    }
    let (first, last) = (read_end(&item.part(from))?, read_end(&item.part(to))?);
    if first > last {
        let fault = item.fault(format!("the range `{text}` runs backwards")).worded("fault.backward_range", &[&text]);
        return Err(fault.did_you_mean(&format!("{to}..{from}")).into());
    }
    match step.map(|step| item.part(step).decimal(decimals)).transpose()? {
        Some(..=0) => item.fault("a step must be more than 0").refuse("write it as in `10..100 step 10`"),
        step => Ok(Range { first, last, step }),
    }
}

/// All the numbers of a list of ranges, in units of the last allowed decimal.
pub(crate) fn axis(node: &Node, decimals: usize, read_end: impl Fn(&Node) -> Checked<i64>) -> Checked<Vec<i64>> {
    let ranges = all(node.items().iter().map(|item| range(item, decimals, &read_end)))?;
    let step = |range: &Range| range.step.unwrap_or(10_i64.pow(decimals as u32));
    let count = ranges.iter().map(|range| (range.last - range.first) / step(range) + 1).fold(0, i64::saturating_add);
    if count == 0 {
        return node.fault("this list is empty").refuse("give at least one number");
    }
    if count > CELLS as i64 {
        return node.fault(format!("{count} numbers are past the limit of {CELLS} cells")).refuse("use a larger step");
    }
    let numbers: Vec<i64> = ranges
        .iter()
        .flat_map(|range| (range.first..=range.last).step_by(usize::try_from(step(range)).unwrap_or(usize::MAX)))
        .collect();
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        let number = trimmed(pair[0], decimals as u8);
        let fault = node.fault(format!("{number} is listed twice")).worded("fault.listed_twice", &[&number]);
        return fault.refuse("each row and column needs a key of its own, so drop the repeat");
    }
    Ok(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(items: &[&str], decimals: usize) -> Option<Vec<i64>> {
        axis(&Node::list(items.iter().map(Node::word)), decimals, |end| end.decimal(decimals)).ok()
    }

    #[test]
    fn every_way_to_write_a_range() {
        for range in ["2..4", "2...4", "2..=4", "2…4", "2–4", "2 — 4", "2 TO 4", "2-4", "2 .. 4 step 1"] {
            assert_eq!(numbers(&[range], 0), Some(vec![2, 3, 4]), "{range}");
        }
    }

    #[test]
    fn signs_steps_and_decimals() {
        assert_eq!(numbers(&["-3--1", "7"], 0), Some(vec![-3, -2, -1, 7]));
        assert_eq!(numbers(&["1..8 step 3"], 0), Some(vec![1, 4, 7]));
        assert_eq!(numbers(&["0.5..2.5", "0..0.2 step 0.1"], 2), Some(vec![50, 150, 250, 0, 10, 20]));
    }

    #[test]
    fn what_is_no_axis() {
        for items in [&[][..], &["3..1"], &["..3"], &["1..3 step 0"], &["1..3", "3"], &["0..1000000"], &["1..2.5"]] {
            assert_eq!(numbers(items, 0), None, "{items:?}");
        }
    }
}
