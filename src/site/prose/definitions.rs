//! Link definitions, such as `[name]: address`, which show nothing by themselves.
//!
//! Authors also use them for comments, as in `[//]: # (check this)`, and those of embeds name private files.

use std::collections::BTreeMap;
use std::ops::Range;

use pulldown_cmark::{Event, RefDefs, Tag};

use crate::site::paths;

/// Learns from a page's events which of its definitions the Markdown edition still needs.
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
    pub fn idle(mut self, text: &str, listed: &RefDefs<'_>) -> Vec<Range<usize>> {
        self.between_blocks.push(self.end..text.len());
        let needed = self.needed_labels.iter().filter_map(|label| listed.get(label));
        let needed: BTreeMap<usize, usize> = needed.map(|own| (own.span.start, own.span.end)).collect();
        let mut idle = Vec::new();
        for stretch in &self.between_blocks {
            let mut start = stretch.start;
            for (&needed_start, &needed_end) in needed.range(stretch.clone()) {
                idle.extend(trimmed(text, start..needed_start));
                start = needed_end;
            }
            idle.extend(trimmed(text, start..stretch.end));
        }
        let is_inside_a_block = |span: &Range<usize>| {
            let next = self.between_blocks.partition_point(|stretch| stretch.end <= span.start);
            self.between_blocks.get(next).is_some_and(|stretch| stretch.start > span.start)
        };
        let spans = listed.iter().map(|(_, own)| own.span.clone());
        idle.extend(spans.filter(|span| is_inside_a_block(span) && !needed.contains_key(&span.start)));
        idle
    }
}
