//! This module walks a page's Markdown once. Events pass straight on to the HTML, so that a large page never exists as
//! a list of them.

mod headings;
mod html;
mod images;
mod state;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd};
use smallvec::SmallVec;

use self::state::Reader;
use super::anchors::footnote_id;
use super::dialect::{OPTIONS, alert_word, is_in_footnote, with_prices, without_prices};
use super::embed::is_embed;
use super::generated::Generated;
use super::mistypes;
use super::parsed::{Gap, GapContent, Link, Prose, Section};
use super::raw_html::RawHtml;
use super::unpublished::{self, Definitions};
use crate::engine::fault::{Checked, Error, Remarks, all};
use crate::site::paths;

pub(super) fn read(blank: Prose, generated: Option<Generated<'_>>, remarks: &Remarks) -> (Prose, Checked<()>) {
    let (source, start) = (blank.source.clone(), blank.start);
    let (original, masked) = (&source.text[start..], without_prices(&source.text[start..]));
    let mut reader = Reader::new(blank, generated, remarks);
    let mut parser = Parser::new_ext(&masked, OPTIONS).into_offset_iter();
    let mut definitions = Definitions::default();
    let unused_footnotes = unpublished::unused_footnotes(&masked, OPTIONS);
    let events = parser.by_ref().flat_map(|(event, span)| {
        definitions.read(&event, &span);
        if is_in_footnote(&span, &unused_footnotes) {
            return SmallVec::new();
        }
        let event = with_prices(event, &span, &masked, original);
        reader.read(event, span.start + start..span.end + start)
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    let mut unused = definitions.unused(&masked, parser.reference_definitions());
    unused.extend(unused_footnotes);
    reader.prose.unpublished.extend(unused.into_iter().map(|span| span.start + start..span.end + start));
    reader.finish(&html)
}

fn plain_text<'e>(event: &'e Event<'_>) -> &'e str {
    match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    }
}

impl<'a> Reader<'a, '_> {
    fn finish(mut self, html: &str) -> (Prose, Checked<()>) {
        self.prose.opening = self.prose.opening.take().or_else(|| self.title_heading());
        // A table closes its paragraph and opens another, which is mostly left empty.
        let html = html.replace("<p></p>", "").replace("<p>\n</p>", "");
        self.prose.html = html.replace("<pre>", "<pre tabindex=\"0\">");
        // Headings chose their anchors first, since other renderers will name them too.
        for gap in &mut self.prose.gaps {
            if let GapContent::Embed(embed) = &mut gap.content
                && embed.is_block()
            {
                embed.anchor = self.prose.anchors.add_fresh(&embed.anchor);
            }
        }
        (self.prose, all(self.faults.into_iter().map(Err::<(), _>)).map(drop))
    }

    fn read(&mut self, event: Event<'a>, span: Range<usize>) -> SmallVec<[Event<'a>; 2]> {
        let opened = match &event {
            Event::Start(tag) => Some(tag.to_end()),
            _ => None,
        };
        if let Event::End(_) = event {
            self.open.pop();
        }
        if let Some(heading) = &mut self.heading {
            heading.text.push_str(plain_text(&event));
        }
        // A tag's span covers all that it holds, so only its start has been read.
        let read_to = if opened.is_some() { span.start } else { span.end };
        match self.leaf.take() {
            Some(leaf) if leaf.depth == self.open.len() => self.close_leaf(leaf, event),
            Some(mut leaf) => {
                let is_picture =
                    matches!(&leaf.events[0], Event::Start(Tag::Image { dest_url, .. }) if !is_embed(dest_url));
                if is_picture && matches!(&event, Event::InlineHtml(tag) if tag.starts_with("<!--")) {
                    self.prose.unpublished.push(span);
                }
                leaf.text.push_str(plain_text(&event));
                leaf.events.push(event);
                self.leaf = Some(leaf);
            }
            None => self.read_event(event, span),
        }
        self.open.extend(opened);
        self.read_to = Some(read_to);
        std::mem::take(&mut self.ready)
    }

    fn warn_of_bare_variables(&self, event: &Event<'_>, span: &Range<usize>) {
        let written = &self.prose.source.text[span.clone()];
        let is_prose = match event {
            Event::Text(_) => {
                self.open.last() != Some(&TagEnd::CodeBlock) && !self.prose.source.text[..span.start].ends_with('\\')
            }
            Event::InlineMath(latex) => latex.ends_with("]("),
            _ => false,
        };
        let Some(page) = self.generated.filter(|_| is_prose && written.contains('$')) else { return };
        // The parser ends a piece of text after each `$`.
        let rest = self.prose.source.text[span.end..].split([' ', '\n', '$']).next().unwrap_or("");
        page.bare_variable(&format!("{written}{rest}"), &self.prose.place(span))
            .into_iter()
            .for_each(|fault| self.remarks.warn(fault));
    }

    fn read_event(&mut self, event: Event<'a>, span: Range<usize>) {
        self.warn_of_bare_variables(&event, &span);
        let is_running_text = self.html_block.is_none() && self.open.last() != Some(&TagEnd::CodeBlock);
        if is_running_text && matches!(event, Event::Text(_) | Event::Start(Tag::Link { .. })) {
            self.faults.extend(self.printed_comments.fault_at(span.start).map(Error::from));
        }
        match event {
            Event::Text(_) | Event::SoftBreak if span.start < self.embed_end => {
                let after_attributes = self.prose.source.text.get(self.embed_end..span.end).unwrap_or("").to_owned();
                self.read_event(Event::Text(after_attributes.into()), self.embed_end..span.end.max(self.embed_end));
            }
            Event::FootnoteReference(label) => self.write(Event::FootnoteReference(footnote_id(&label).into())),
            Event::InlineHtml(tag) if tag.starts_with("<!--") => self.prose.unpublished.push(span),
            Event::Start(tag) => self.open_tag(tag, span),
            Event::End(tag) => self.close_tag(tag),
            Event::InlineMath(latex) => self.formula(&latex, false, span),
            Event::DisplayMath(latex) => self.formula(&latex, true, span),
            Event::Html(line) | Event::Text(line) if self.html_block.is_some() => {
                self.html_block.get_or_insert_default().push(&line, &self.prose.source.text, &span);
            }
            Event::Html(tag) | Event::InlineHtml(tag) => {
                let mut html = RawHtml::default();
                html.push(&tag, &self.prose.source.text, &span);
                self.raw_html(&html);
            }
            Event::TaskListMarker(is_done) => {
                let (state, word) = if is_done { (" checked", "site.done") } else { ("", "site.not_done") };
                self.write_html(format!("<input type=\"checkbox\" disabled{state} aria-label=\""));
                self.leave_gap(GapContent::Word(word), span);
                self.write_html("\"> ");
            }
            other => {
                if matches!(other, Event::Text(_)) && self.open.last() != Some(&TagEnd::CodeBlock) {
                    self.warn_of_mistyped_embeds(&span);
                    self.faults.extend(mistypes::formula(&self.prose.source, &span).map(Error::from));
                }
                self.has_introduction |= self.prose.sections.len() == 1 && !plain_text(&other).trim().is_empty();
                self.add_to_search(plain_text(&other));
                self.write(other);
            }
        }
    }

    fn open_tag(&mut self, tag: Tag<'a>, span: Range<usize>) {
        match tag {
            Tag::Heading { level, .. } => {
                self.prose.sections.push(Section { level: level as usize, ..Section::default() });
                self.heading = self.start_buffer(Event::Start(tag), span);
            }
            Tag::Image { .. } => self.leaf = self.start_buffer(Event::Start(tag), span),
            Tag::CodeBlock(CodeBlockKind::Fenced(ref language)) if &**language == "math" => {
                self.leaf = self.start_buffer(Event::Start(tag), span);
            }
            Tag::Link { link_type, dest_url, title, .. }
                if link_type != LinkType::Email && !paths::is_external(&dest_url) =>
            {
                let tail = span.end..self.end_of_link(link_type, &span);
                let link = Link { address: self.address(&dest_url, &span), title: (*title).into(), tail };
                self.link = Some(self.prose.gaps.len());
                self.leave_gap(GapContent::LinkStart(Box::new(link)), span);
            }
            Tag::HtmlBlock => self.html_block = Some(RawHtml::default()),
            Tag::Table(_) => {
                self.write_html("<div class=\"scroll\" tabindex=\"0\">");
                self.write(Event::Start(tag));
            }
            Tag::BlockQuote(Some(kind)) => {
                self.write(Event::Start(tag));
                self.write_html("<p class=\"alert\">");
                self.leave_gap(GapContent::Word(alert_word(kind)), span);
                self.write_html("</p>");
            }
            Tag::FootnoteDefinition(label) => {
                let id = footnote_id(&label);
                self.prose.anchors.add(&id);
                self.write(Event::Start(Tag::FootnoteDefinition(id.into())));
            }
            _ => self.write(Event::Start(tag)),
        }
    }

    fn close_tag(&mut self, tag: TagEnd) {
        if tag == TagEnd::Link
            && let Some(gap) = self.link.take()
        {
            let Gap { content, span } = &mut self.prose.gaps[gap];
            if let GapContent::LinkStart(link) = content {
                link.tail.start = self.read_to.unwrap_or(0).max(span.start + "[".len());
            }
            return self.leave_gap(GapContent::LinkEnd, 0..0);
        }
        self.write(Event::End(tag));
        match tag {
            TagEnd::Heading(_) => self.close_heading(),
            TagEnd::Table => self.write_html("</div>"),
            TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell => self.add_to_search(" "),
            TagEnd::HtmlBlock => {
                let html = self.html_block.take().unwrap_or_default();
                self.raw_html(&html);
            }
            _ => {}
        }
    }
}
