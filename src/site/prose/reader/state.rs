//! This module holds what the reader of a page remembers between events, and the ways in which it adds to the page.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, TagEnd};
use smallvec::SmallVec;

use crate::engine::fault::{Error, Remarks};
use crate::site::prose::generated::Generated;
use crate::site::prose::mistypes;
use crate::site::prose::parsed::{GAP, Gap, GapContent, Prose};
use crate::site::prose::raw_html::RawHtml;
use crate::site::prose::unpublished::PrintedComments;

/// This buffers the events of a heading, an image or a fenced formula, which can only be written once it is complete.
pub(super) struct Buffered<'a> {
    pub events: Vec<Event<'a>>,
    pub text: String,
    pub span: Range<usize>,
    /// How many tags were open around it.
    pub depth: usize,
    /// Whether it has a figure, a formula or a picture, which other renderers would read otherwise.
    pub has_more_than_text: bool,
}

/// The reader takes the Markdown parser's events for one page, fills in its [`Prose`], and passes on the events that
/// become HTML.
pub(super) struct Reader<'a, 'r> {
    pub prose: Prose,
    pub generated: Option<Generated<'r>>,
    pub remarks: &'r Remarks,
    pub faults: Vec<Error>,
    pub printed_comments: PrintedComments,
    pub open: Vec<TagEnd>,
    /// Where the last event ended.
    pub read_to: Option<usize>,
    /// Where the last embed ends, with its attributes.
    pub embed_end: usize,
    /// Whether there is anything to read before the first heading.
    pub has_introduction: bool,
    pub heading: Option<Buffered<'a>>,
    /// An image, or a fenced formula.
    pub leaf: Option<Buffered<'a>>,
    pub html_block: Option<RawHtml>,
    /// The gap of the open link, if that leads into the book.
    pub link: Option<usize>,
    pub ready: SmallVec<[Event<'a>; 2]>,
}

impl<'a, 'r> Reader<'a, 'r> {
    pub fn new(prose: Prose, generated: Option<Generated<'r>>, remarks: &'r Remarks) -> Self {
        Self {
            printed_comments: PrintedComments::new(&prose.source),
            prose,
            generated,
            remarks,
            faults: Vec::new(),
            open: Vec::new(),
            read_to: None,
            embed_end: 0,
            has_introduction: false,
            heading: None,
            leaf: None,
            html_block: None,
            link: None,
            ready: SmallVec::new(),
        }
    }

    pub fn write(&mut self, event: Event<'a>) {
        match &mut self.heading {
            Some(heading) => heading.events.push(event),
            None => self.ready.push(event),
        }
    }

    pub fn write_html(&mut self, html: impl Into<pulldown_cmark::CowStr<'a>>) {
        self.write(Event::InlineHtml(html.into()));
    }

    pub fn leave_gap(&mut self, content: GapContent, span: Range<usize>) {
        self.prose.gaps.push(Gap { content, span });
        self.write_html(GAP);
    }

    /// Returns an address with the variables of a generated page filled in.
    pub fn address(&mut self, written: &str, span: &Range<usize>) -> Box<str> {
        let Some(page) = self.generated else { return written.into() };
        let filled = page.address(written, &self.prose.name, &self.prose.place(span));
        filled.map_err(|error| self.faults.push(error)).unwrap_or_default().into()
    }

    /// Adds to what search can find.
    pub fn add_to_search(&mut self, text: &str) {
        let Some(section) = self.prose.sections.last_mut() else { return };
        if self.heading.is_some() { &mut section.heading } else { &mut section.text }.push_str(text);
    }

    pub fn start_buffer(&self, event: Event<'a>, span: Range<usize>) -> Option<Buffered<'a>> {
        Some(Buffered {
            events: vec![event],
            text: String::new(),
            span,
            depth: self.open.len(),
            has_more_than_text: false,
        })
    }

    pub fn warn_of_mistyped_embeds(&self, span: &Range<usize>) {
        for start in mistypes::unread_embeds(&self.prose.source.text, span) {
            self.remarks.warn(mistypes::unread_embed(&self.prose.place(&start)));
        }
    }

    /// Returns where a link ends. The parser leaves the `[]` of `[name][]` out of the link's span.
    pub fn end_of_link(&self, link_type: LinkType, span: &Range<usize>) -> usize {
        let is_collapsed = link_type == LinkType::Collapsed && self.prose.source.text[span.end..].starts_with("[]");
        span.end + if is_collapsed { "[]".len() } else { 0 }
    }
}
