//! This module reads a page's raw HTML, which passes through with its addresses turned and without its comments.

use std::ops::Range;

use super::state::Reader;
use crate::site::paths;
use crate::site::prose::{GapContent, HtmlPiece, RawHtml};

impl Reader<'_, '_> {
    /// Keeps the comment at `span` out of the Markdown edition.
    fn leave_out_comment(&mut self, html: &RawHtml, span: &Range<usize>) {
        let Some(in_source) = html.in_source(span) else { return };
        if !["-->", "--!>"].iter().any(|closing| html.text[span.clone()].ends_with(closing)) {
            let fault = self
                .prose
                .place(&(in_source.start..in_source.start + "<!--".len()))
                .fault("this comment is not closed where Markdown ends the HTML around it");
            self.faults
                .push(fault.help("close it with `-->`, and take out its blank lines or put one before it").into());
        }
        self.prose.unpublished.push(in_source);
    }

    pub(super) fn raw_html(&mut self, html: &RawHtml) {
        let may_hold_the_title =
            self.prose.sections.len() == 1 && self.prose.opening.is_none() && !self.has_introduction;
        let mut written = 0;
        for found in html.scan() {
            match found {
                HtmlPiece::Anchor(anchor) => self.prose.anchors.add(&anchor),
                HtmlPiece::Text { words, span, is_title } => {
                    html.in_source(&span).iter().for_each(|span| self.warn_of_mistyped_embeds(span));
                    if is_title && may_hold_the_title {
                        self.prose.opening.get_or_insert_default().push_str(&words);
                    }
                }
                HtmlPiece::Comment(span) => {
                    self.leave_out_comment(html, &span);
                    self.write_html(html.text[written..span.start].to_owned());
                    written = span.end;
                }
                HtmlPiece::Address { address, span, is_plain } => {
                    let Some(in_source) = html.in_source(&span).filter(|_| !paths::is_external(&address)) else {
                        continue;
                    };
                    self.write_html(html.text[written..span.start].to_owned());
                    let content = if is_plain { GapContent::Address } else { GapContent::PossibleAddress };
                    let address = self.address(&address, &in_source);
                    self.leave_gap(content(address), in_source);
                    written = span.end;
                }
            }
        }
        self.write_html(html.text[written..].to_owned());
    }
}
