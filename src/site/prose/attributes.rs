//! This module reads the `{ .wide }` that MkDocs, Pandoc and kramdown allow after an image.

use pulldown_cmark::TagEnd;

/// Attributes are a list such as `{ #id .wide }` after an embed. They are meant for a picture, so only an id can be
/// used.
pub(crate) struct Attributes {
    /// Where it ends in the page's text.
    pub end: usize,
    pub id: Option<String>,
    /// Whether it follows without a space or a line break.
    pub is_attached: bool,
}

impl Attributes {
    /// Reads the list that follows position `at` of a `text`. `open` are the elements around that place.
    pub(crate) fn after(text: &str, at: usize, open: &[TagEnd]) -> Option<Self> {
        const LONGEST: usize = 300;
        // In a heading, the list is the heading's own.
        if open.iter().any(|element| matches!(element, TagEnd::Heading(_))) {
            return None;
        }
        let rest = &text[at..text.floor_char_boundary(at + LONGEST)];
        let space = &rest[..rest.len() - rest.trim_start().len()];
        let (inside, _) = rest[space.len()..].strip_prefix('{')?.split_once('}')?;
        let list = inside.strip_prefix(':').unwrap_or(inside);
        let first = list.split_whitespace().next()?;
        let is_name = |text: &str| text.starts_with(|c: char| c.is_alphabetic());
        let is_attribute =
            first.strip_prefix(['.', '#']).is_some_and(is_name) || (is_name(first) && first.contains('='));
        if !is_attribute || space.matches('\n').count() > 1 || inside.contains(['\n', '[', '<', '`', '$', '|']) {
            return None;
        }
        let is_id = |id: &&str| !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let id = list.split_whitespace().filter_map(|word| word.strip_prefix('#')).find(is_id).map(str::to_owned);
        Some(Self { end: at + space.len() + inside.len() + "{}".len(), id, is_attached: space.is_empty() })
    }
}
