//! This module says which Markdown a page is written in, for the screen and for paper alike.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{BlockQuoteKind, Event, Options, Parser};

use super::{formula, unpublished};

pub(super) const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_GFM);

/// Returns the page's text with another sign in place of each `$` of a price, so that the parser sees no formula there.
pub(super) fn without_prices(text: &str) -> Cow<'_, str> {
    let mut masked = Cow::Borrowed(text);
    if text.contains('$') {
        for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
            if matches!(&event, Event::InlineMath(inside) if formula::is_between_prices(text, &span, inside)) {
                masked.to_mut().replace_range(span.start..span.start + 1, "%");
                masked.to_mut().replace_range(span.end - 1..span.end, "%");
            }
        }
    }
    masked
}

/// Puts the signs of prices back into an `event` that was read from the `masked` text.
pub(super) fn with_prices<'a>(event: Event<'a>, span: &Range<usize>, masked: &str, original: &'a str) -> Event<'a> {
    match event {
        Event::Text(text) if *text == masked[span.clone()] => Event::Text(original[span.clone()].into()),
        other => other,
    }
}

/// Returns whether a `span` starts in one of these `footnotes`, which are in order.
pub(super) fn is_in_footnote(span: &Range<usize>, footnotes: &[Range<usize>]) -> bool {
    let next = footnotes.partition_point(|footnote| footnote.end <= span.start);
    footnotes.get(next).is_some_and(|footnote| footnote.start <= span.start)
}

/// Returns the events of a `text` with their spans, but for those of footnotes that nothing refers to.
pub(crate) fn events(text: &str) -> Vec<(Event<'static>, Range<usize>)> {
    let masked = without_prices(text);
    let unused_footnotes = unpublished::unused_footnotes(&masked, OPTIONS);
    let events = Parser::new_ext(&masked, OPTIONS).into_offset_iter();
    let published = events.filter(|(_, span)| !is_in_footnote(span, &unused_footnotes));
    published.map(|(event, span)| (with_prices(event, &span, &masked, text).into_static(), span)).collect()
}

/// Returns the key of the word that heads an alert.
pub(crate) fn alert_word(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "site.alert_note",
        BlockQuoteKind::Tip => "site.alert_tip",
        BlockQuoteKind::Important => "site.alert_important",
        BlockQuoteKind::Warning => "site.alert_warning",
        BlockQuoteKind::Caution => "site.alert_caution",
    }
}
