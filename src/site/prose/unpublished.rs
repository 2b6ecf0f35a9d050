//! This module finds the parts of a page that are not for readers, other than HTML comments.
//!
//! Authors use link definitions for comments, as in `[//]: # (check this)`, and those of embeds name private files.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, Options, Parser, RefDefs, Tag};

use super::anchors::footnote_id;
use crate::engine::fault::{Fault, Place, Source};
use crate::site::paths;

/// Returns where the footnotes stand that nothing refers to, in order. GitHub leaves them out too.
pub(super) fn unused_footnotes(text: &str, options: Options) -> Vec<Range<usize>> {
    if !text.contains("[^") {
        return Vec::new();
    }
    let mut referred_to = BTreeSet::new();
    let mut footnotes = Vec::new();
    for (event, span) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::FootnoteReference(label) => _ = referred_to.insert(footnote_id(&label)),
            Event::Start(Tag::FootnoteDefinition(label)) => footnotes.push((footnote_id(&label), span)),
            _ => {}
        }
    }
    let unused = footnotes.into_iter().filter(|(id, _)| !referred_to.contains(id));
    unused.filter_map(|(_, span)| trimmed(text, span)).collect()
}

/// This finds the comments in a page that Markdown would print, since they start inside running text.
pub(super) struct PrintedComments {
    source: Arc<Source>,
    /// Where the page's last `-->` stands. Looking for one after each `<!--` would take quadratic time.
    last_closing: Option<usize>,
}

impl PrintedComments {
    pub fn new(source: &Arc<Source>) -> Self {
        Self { source: Arc::clone(source), last_closing: memchr::memmem::rfind(source.text.as_bytes(), b"-->") }
    }

    /// Returns the fault of a comment that starts at position `at` of running text.
    pub fn fault_at(&self, at: usize) -> Option<Fault> {
        let (before, rest) = self.source.text.split_at(at);
        let place = |length: usize| Place::Span(Arc::clone(&self.source), at..at + length);
        if rest.starts_with("<!--") && !before.ends_with('\\') && self.last_closing >= Some(at) {
            let fault = place("<!--".len()).fault("this comment would be printed, since it runs past its paragraph");
            return Some(fault.help("start it on a line of its own, or write `\\<!--` to print it"));
        }
        if !rest.starts_with('[') || !before.ends_with('\n') {
            return None;
        }
        let line = rest.lines().next()?;
        let (_, address) = line.split_once("]: ")?;
        let is_comment = ["# (", "# \"", "<> (", "<> \""].iter().any(|start| address.starts_with(start));
        let fault = place(line.len()).fault("this comment would be printed, since it goes on from a paragraph");
        is_comment.then(|| fault.help("put a blank line before it"))
    }
}

/// This learns from a page's events which of its link definitions the Markdown edition still needs, so that the rest
/// can be left out.
#[derive(Default)]
pub(super) struct Definitions {
    /// The labels of the links to other sites. All other links are written out with their address.
    needed_labels: Vec<String>,
    /// The stretches between the page's blocks. They hold repeated labels too, which the parser does not list.
    between_blocks: Vec<Range<usize>>,
    /// Where the last block ends.
    end: usize,
}

/// Returns the `span` of a `text` without the white space around it, unless that is all that it has.
fn trimmed(text: &str, span: Range<usize>) -> Option<Range<usize>> {
    let written = text.get(span.clone())?;
    let start = span.end - written.trim_start().len();
    Some(start..span.start + written.trim_end().len()).filter(|span| span.start < span.end)
}

impl Definitions {
    pub fn read(&mut self, event: &Event<'_>, span: &Range<usize>) {
        if span.start > self.end {
            self.between_blocks.push(self.end..span.start);
        }
        self.end = self.end.max(span.end);
        if let Event::Start(Tag::Link { dest_url, id, .. } | Tag::Image { dest_url, id, .. }) = event
            && paths::is_external(dest_url)
            && !id.is_empty()
        {
            self.needed_labels.push(id.to_string());
        }
    }

    /// Returns where the definitions stand that are not needed.
    pub fn unused(mut self, text: &str, listed: &RefDefs<'_>) -> Vec<Range<usize>> {
        self.between_blocks.push(self.end..text.len());
        let needed = self.needed_labels.iter().filter_map(|label| listed.get(label));
        let needed: BTreeMap<usize, usize> = needed.map(|own| (own.span.start, own.span.end)).collect();
        let mut unused = Vec::new();
        for stretch in &self.between_blocks {
            let mut start = stretch.start;
            for (&needed_start, &needed_end) in needed.range(stretch.clone()) {
                unused.extend(trimmed(text, start..needed_start));
                start = needed_end;
            }
            unused.extend(trimmed(text, start..stretch.end));
        }
        let is_inside_a_block = |span: &Range<usize>| {
            let next = self.between_blocks.partition_point(|stretch| stretch.end <= span.start);
            self.between_blocks.get(next).is_some_and(|stretch| stretch.start > span.start)
        };
        let spans = listed.iter().map(|(_, own)| own.span.clone());
        unused.extend(spans.filter(|span| is_inside_a_block(span) && !needed.contains_key(&span.start)));
        unused
    }
}
