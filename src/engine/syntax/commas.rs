//! A comma in a list ends an item, also where its writer meant decimals or thousands.

use std::sync::Arc;

use crate::engine::fault::{Fault, Place, Source};

/// A comma with digits on both sides.
struct TightComma<'a> {
    at: usize,
    before: &'a str,
    after: &'a str,
}

impl<'a> TightComma<'a> {
    fn before_item(text: &'a str, start: usize) -> Option<Self> {
        let (head, tail) = text.split_at_checked(start)?;
        let head = head.strip_suffix(',')?;
        let is_digit = |c: char| c.is_ascii_digit();
        let before = &head[head.trim_end_matches(is_digit).len()..];
        let after = &tail[..tail.len() - tail.trim_start_matches(is_digit).len()];
        (!before.is_empty() && !after.is_empty()).then_some(Self { at: head.len(), before, after })
    }

    /// No count in a scenario passes 10,000, so longer numbers are not meant.
    fn looks_like_thousands(&self) -> bool {
        self.before.len() == 1 && self.before != "0" && self.after.len() == 3
    }
}

/// A note on the first doubtful comma of a list. `starts` are those of its items after the first.
pub(super) fn within_a_number(source: &Arc<Source>, starts: &[usize]) -> Option<Fault> {
    let text = &source.text;
    let is_mixed = starts.iter().any(|&start| text.get(..start).is_some_and(|head| head.ends_with(", ")));
    let mut tight = starts.iter().filter_map(|&start| TightComma::before_item(text, start));
    let comma = tight.find(|comma| is_mixed || comma.looks_like_thousands())?;

    let TightComma { at, before, after } = comma;
    let meant = if comma.looks_like_thousands() { format!("{before}{after}") } else { format!("{before}.{after}") };
    let place = Place::Span(source.clone(), at..at + 1);
    let note = place.fault(format!("this comma makes two numbers of `{before},{after}`"));
    Some(note.help(format!("write `{meant}` for one number, or put a space after the comma")))
}
