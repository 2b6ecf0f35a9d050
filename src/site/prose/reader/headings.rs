//! This module reads a page's headings: their anchors, and the one that is its title.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::state::{Buffered, Reader};
use crate::export::heading_anchor;

impl Reader<'_, '_> {
    /// Returns the heading that is the page's title. The first heading is the title if it is of the top level, and
    /// either comes first or is all that could be.
    pub(super) fn title_heading(&self) -> Option<String> {
        let (first, others) = self.prose.sections[1..].split_first()?;
        let is_the_only_title = self.prose.settings.title.is_none() && others.iter().all(|section| section.level > 1);
        (first.level == 1 && (!self.has_introduction || is_the_only_title)).then(|| first.heading.clone())
    }

    /// Returns where the `{…}` of the heading at `span` stands, or else the empty span at the end of its text.
    fn place_of_attributes(&self, span: &Range<usize>) -> Range<usize> {
        let text_end = self.read_to.unwrap_or(0).clamp(span.start, span.end);
        let rest = &self.prose.source.text[text_end..span.end];
        match rest.find('{').zip(rest.rfind('}')) {
            Some((opening, closing)) => text_end + opening..text_end + closing + 1,
            None => text_end..text_end,
        }
    }

    pub(super) fn close_heading(&mut self) {
        let Some(Buffered { mut events, text, span, has_more_than_text, .. }) = self.heading.take() else { return };
        let Some(Event::Start(Tag::Heading { id, .. })) = events.first_mut() else { return };
        let usual_anchor = heading_anchor(&text);
        let anchor = self.prose.anchors.add_fresh(id.as_deref().unwrap_or(&usual_anchor));
        let attributes = self.place_of_attributes(&span);
        // Other renderers number repeated headings too, but not those that they read otherwise.
        let may_be_numbered_otherwise =
            anchor != usual_anchor && !text.is_empty() && !self.prose.explicit_anchors.is_empty();
        if !attributes.is_empty() || has_more_than_text || may_be_numbered_otherwise {
            self.prose.explicit_anchors.push((attributes, anchor.clone()));
        }
        *id = Some(anchor.clone().into());
        if let Some(section) = self.prose.sections.last_mut() {
            section.anchor = anchor;
        }
        self.ready.extend(events);
    }
}
