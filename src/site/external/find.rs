//! This module finds the embeds in a page of somebody else's docs. All else in that page is left to its own generator.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::engine::fault::{Checked, Place, Remarks, all_or_first_faults};
use crate::site::prose::mistypes::{unread_embed, unread_embeds};
use crate::site::prose::{Anchors, Attributes, Embed, HtmlPiece, RawHtml, has_room_for_a_block, is_embed, slug};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS)
    .union(Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS);

/// What opens an admonition or a tab in MkDocs.
const BOXES: [&str; 5] = ["!!! ", "??? ", "???+", "=== ", "===+"];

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
    anchors: Anchors,
    /// Where embeds start that are mistyped, or inside raw HTML.
    unread: Vec<Range<usize>>,
}

/// Returns a text of the same length in which MkDocs's boxes are list items, since their indented content is no code.
fn with_boxes_as_items(text: &str) -> String {
    let mut listed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        match BOXES.iter().find_map(|sign| rest.strip_prefix(sign)).filter(|title| !title.trim().is_empty()) {
            Some(title) => listed.extend([indent, "-   ", &title.replacen(' ', "x", 1)]),
            None => listed.push_str(line),
        }
    }
    listed
}

impl Scan {
    pub fn of(text: &str) -> Self {
        let text = &with_boxes_as_items(text);
        let mut scan = Self::default();
        let mut open: Vec<TagEnd> = Vec::new();
        let (mut heading, mut html) = (String::new(), RawHtml::default());
        for (event, span) in Parser::new_ext(text, OPTIONS).into_offset_iter() {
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
                Event::End(TagEnd::Heading(_)) => drop(scan.anchors.add_fresh(&slug(&heading))),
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
        self,
        place_of: impl Fn(&Range<usize>) -> Place,
        remarks: &Remarks,
    ) -> Checked<Vec<(Range<usize>, Embed)>> {
        let Self { mentions, mut anchors, unread } = self;
        unread.iter().for_each(|start| remarks.warn(unread_embed(&place_of(start))));
        all_or_first_faults(mentions.into_iter().map(|mention| {
            let Mention { mut span, address, title, caption, has_room, attributes } = mention;
            let mut embed = Embed::read(&address, &title, caption, &place_of(&span), remarks)?;
            embed.take_attributes(attributes, &mut span);
            if embed.is_block() {
                has_room.then_some(()).ok_or_else(|| embed.has_no_room())?;
                embed.anchor = anchors.add_fresh(&embed.anchor);
            }
            Ok((span, embed))
        }))
    }
}
