//! This module finds the title of a booklet's part in what the part shows.

use crate::engine::render::language::Language;
use crate::print::headings::TITLE;
use crate::print::sheet::text::{Passage, plain_text};
use crate::print::sheet::{Content, Item};

/// Takes the heading that is a page's title out of its `items`, and returns its words.
pub(super) fn take_title(items: &mut [Item<'_>]) -> Option<String> {
    let is_title = |passage: &Passage| matches!(passage, Passage::Heading { rank: TITLE, .. });
    let title = items.iter_mut().find_map(|item| match &mut item.content {
        Content::Text(passages) => Some(passages.remove(passages.iter().position(is_title)?)),
        _ => None,
    });
    let Some(Passage::Heading { spans, .. }) = title else { return None };
    Some(plain_text(&spans))
}

/// Makes a title of the heading that a page starts with, if no other is as high. That suits a page without a title.
pub(super) fn promote_first_heading(items: &mut [Item<'_>]) {
    let passages = items.iter_mut().flat_map(|item| match &mut item.content {
        Content::Text(passages) => &mut passages[..],
        _ => &mut [],
    });
    let mut ranks = passages.map(|passage| if let Passage::Heading { rank, .. } = passage { Some(rank) } else { None });
    if let Some(Some(first)) = ranks.next()
        && ranks.flatten().all(|other| other > first)
    {
        *first = TITLE;
    }
}

/// Takes a title from the `items` of a part that has none: that of its only table, or the heading that it starts with.
pub(super) fn take_first_title(items: &mut [Item<'_>], language: &Language) -> Option<String> {
    if let [Item { content: Content::Table(table, _) | Content::Chart(table), .. }] = items {
        return Some(language.say(&std::mem::take(&mut table.to_mut().title)));
    }
    promote_first_heading(items);
    take_title(items)
}
