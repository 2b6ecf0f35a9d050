//! This module finds the embeds in a page of somebody else's docs. All else in that page is left to its own generator.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::dialect;
use super::markers::Region;
use crate::engine::fault::{Checked, Place, Remarks, all_or_first_faults};
use crate::export::heading_anchor;
use crate::site::prose::mistypes::{unread_embed, unread_embeds};
use crate::site::prose::{Anchors, Attributes, Embed, HtmlPiece, RawHtml, has_room_for_a_block, is_embed};

/// A mention is an image in an external page that names a scenario. It becomes an [`Embed`] once it has been checked.
pub(super) struct Mention {
    pub span: Range<usize>,
    address: String,
    title: String,
    caption: String,
    has_room: bool,
    attributes: Option<Attributes>,
}

/// A scan is what one pass over an external page finds: its embeds, its anchors, and what looks like a mistyped embed.
#[derive(Default)]
pub(super) struct Scan {
    pub mentions: Vec<Mention>,
    /// The ids that the page has of its own.
    pub anchors: Anchors,
    /// Where embeds start that are mistyped, or inside raw HTML.
    unread: Vec<Range<usize>>,
}

impl Scan {
    /// Scans a page without what stands in its `regions`, since that is about to be replaced.
    pub fn of(text: &str, regions: &[Region]) -> Self {
        let text = &dialect::with_boxes_as_items(text);
        let is_replaced = |span: &Range<usize>| {
            let region = regions.get(regions.partition_point(|region| region.content.end <= span.start));
            region.is_some_and(|region| region.content.contains(&span.start))
        };
        let mut scan = Self::default();
        let mut open: Vec<TagEnd> = Vec::new();
        let (mut heading, mut html) = (String::new(), RawHtml::default());
        for (event, span) in dialect::events(text).filter(|(_, span)| !is_replaced(span)) {
            if matches!(event, Event::Text(_))
                && !matches!(open.last(), Some(TagEnd::CodeBlock | TagEnd::MetadataBlock(_)))
            {
                scan.unread.extend(unread_embeds(text, &span));
            }
            match &event {
                Event::Start(Tag::Image { dest_url, title, .. })
                    if is_embed(dest_url) && !open.contains(&TagEnd::Image) =>
                {
                    let (address, title) = (dest_url.to_string(), title.to_string());
                    let has_room = has_room_for_a_block(&open);
                    let attributes = Attributes::after(text, span.end, &open);
                    scan.mentions.push(Mention { span, address, title, caption: String::new(), has_room, attributes });
                }
                Event::Start(Tag::Heading { id, .. }) => {
                    heading.clear();
                    id.iter().for_each(|id| scan.anchors.add(id));
                }
                Event::End(TagEnd::Heading(_)) => drop(scan.anchors.add_fresh(&heading_anchor(&heading))),
                Event::Text(words) | Event::Code(words) => {
                    heading.push_str(words);
                    scan.caption(words, &span);
                }
                Event::SoftBreak => scan.caption(" ", &span),
                Event::Html(line) | Event::InlineHtml(line) => html.push(line, text, &span),
                _ => {}
            }
            match event {
                Event::Start(tag) => open.push(tag.to_end()),
                Event::End(_) => drop(open.pop()),
                _ => {}
            }
        }
        scan.read_html(&html);
        scan
    }

    fn caption(&mut self, words: &str, span: &Range<usize>) {
        if let Some(mention) = self.mentions.last_mut().filter(|mention| mention.span.contains(&span.start)) {
            mention.caption.push_str(words);
        }
    }

    fn read_html(&mut self, html: &RawHtml) {
        for found in html.scan() {
            match found {
                HtmlPiece::Anchor(anchor) => self.anchors.add(&anchor),
                HtmlPiece::Text { span, .. } => {
                    self.unread.extend(unread_embeds(&html.text, &span).filter_map(|start| html.in_source(&start)));
                }
                HtmlPiece::Address { .. } | HtmlPiece::Comment(_) => {}
            }
        }
    }

    /// Returns each embed with its span, under an id that nothing else on the page has.
    pub fn embeds(
        &mut self,
        place_of: impl Fn(&Range<usize>) -> Place,
        remarks: &Remarks,
    ) -> Checked<Vec<(Range<usize>, Embed)>> {
        self.unread.iter().for_each(|start| remarks.warn(unread_embed(&place_of(start))));
        all_or_first_faults(self.mentions.drain(..).map(|mention| {
            let Mention { mut span, address, title, caption, has_room, attributes } = mention;
            let mut embed = Embed::read(&address, &title, caption, &place_of(&span), remarks)?;
            embed.take_attributes(attributes, &mut span);
            if embed.is_block() {
                has_room.then_some(()).ok_or_else(|| embed.has_no_room())?;
                embed.anchor = self.anchors.add_fresh(&embed.anchor);
            }
            Ok((span, embed))
        }))
    }
}
