//! This module finds the anchors, addresses, comments and text in a page's own HTML.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// This is a piece of a page's raw HTML that matters to the site. Spans are positions in [`RawHtml::text`].
pub(crate) enum HtmlPiece {
    Anchor(String),
    /// `is_plain` tells that it is surely meant as an address, so that it is a fault if it leads nowhere.
    Address {
        address: String,
        span: Range<usize>,
        is_plain: bool,
    },
    /// `is_title` tells that it stands in an `<h1>`.
    Text {
        words: String,
        span: Range<usize>,
        is_title: bool,
    },
    Comment(Range<usize>),
}

/// Returns where the addresses stand in a value such as `a.png 1x, b.png 2x`. An address may itself hold commas.
fn addresses_in_srcset(value: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut rest = value;
    loop {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_ascii_whitespace());
        let Some(word) = rest.split_ascii_whitespace().next() else { return spans };
        let start = value.len() - rest.len();
        let address = word.trim_end_matches(',');
        spans.push(start..start + address.len());
        rest = rest[address.len()..].split_once(',').map_or("", |(_size, rest)| rest);
    }
}

/// Returns where the address of each `url(…)` stands in some CSS.
fn addresses_in_css(css: &str) -> Vec<Range<usize>> {
    let span_after = |(at, opening): (usize, &str)| {
        let start = at + opening.len();
        let inside = css[start..].split([')', '(']).next()?;
        let is_padding = |c: char| c.is_ascii_whitespace() || "\"'".contains(c);
        let address = inside.trim_matches(is_padding);
        let start = start + inside.len() - inside.trim_start_matches(is_padding).len();
        // One that starts with `#` names a part of a drawing, and one with `&` is not written letter for letter.
        (!address.is_empty() && !address.starts_with('#') && !address.contains('&'))
            .then(|| start..start + address.len())
    };
    css.match_indices("url(").filter_map(span_after).collect()
}

/// The scanner collects the pieces that matter from the tokenizer's events. It keeps track of the element and the
/// attribute that the tokenizer is in.
struct Scanner<'a> {
    html: &'a str,
    element: String,
    attribute: String,
    is_in_title: bool,
    found: Vec<HtmlPiece>,
}

impl Scanner<'_> {
    /// Adds the addresses that `find` sees in a `span` which may hold several.
    fn add_addresses(&mut self, span: &Range<usize>, find: fn(&str) -> Vec<Range<usize>>, is_plain: bool) {
        let written = self.html.get(span.clone()).unwrap_or("");
        for inner in find(written) {
            let address = written[inner.clone()].replace("&amp;", "&");
            self.found.push(HtmlPiece::Address {
                address,
                span: span.start + inner.start..span.start + inner.end,
                is_plain,
            });
        }
    }

    fn read_value(&mut self, value: String, span: Range<usize>) {
        let before = self.html.get(..span.start).and_then(|before| before.strip_suffix(['"', '\'']));
        let is_plain = before.is_some_and(|before| before.ends_with(&format!("{}=", self.attribute)));
        match (self.element.as_str(), self.attribute.as_str()) {
            (_, "id" | "name") => self.found.push(HtmlPiece::Anchor(value)),
            (_, "href" | "src" | "poster" | "xlink:href") | ("object", "data") => {
                self.found.push(HtmlPiece::Address { address: value, span, is_plain });
            }
            (_, "srcset" | "imagesrcset") => self.add_addresses(&span, addresses_in_srcset, is_plain),
            (_, "style") => self.add_addresses(&span, addresses_in_css, false),
            _ => {}
        }
    }

    fn read(&mut self, event: CallbackEvent<'_>, span: Range<usize>) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        match event {
            CallbackEvent::OpenStartTag { name } => {
                self.element = text(name);
                self.is_in_title |= name == b"h1";
            }
            CallbackEvent::EndTag { name } => {
                self.element.clear();
                self.is_in_title &= name != b"h1";
            }
            CallbackEvent::AttributeName { name } => self.attribute = text(name),
            CallbackEvent::AttributeValue { value } => self.read_value(text(value), span),
            CallbackEvent::String { .. } if self.element == "style" => {
                self.add_addresses(&span, addresses_in_css, false)
            }
            CallbackEvent::String { value } => {
                self.found.push(HtmlPiece::Text { words: text(value), span, is_title: self.is_in_title });
            }
            // The tokenizer also takes `<?php … ?>` and its like for comments.
            CallbackEvent::Comment { .. }
                if self.html.get(span.clone()).is_some_and(|written| written.starts_with("<!--")) =>
            {
                self.found.push(HtmlPiece::Comment(span));
            }
            _ => {}
        }
    }
}

/// This joins lines of raw HTML, without the signs of any list or quotation around them, so that they can be scanned as
/// one text.
#[derive(Default)]
pub(crate) struct RawHtml {
    pub text: String,
    /// Where each line starts in `text`, and in the source if it stands there letter for letter.
    lines: Vec<(usize, Option<usize>)>,
}

impl RawHtml {
    pub fn push(&mut self, line: &str, source: &str, span: &Range<usize>) {
        let start = source[span.clone()].find(line).map(|at| span.start + at);
        self.lines.push((self.text.len(), start));
        self.text.push_str(line);
    }

    pub fn in_source(&self, span: &Range<usize>) -> Option<Range<usize>> {
        let locate = |at: usize| {
            let (own_start, source_start) = self.lines[self.lines.partition_point(|line| line.0 <= at) - 1];
            Some(source_start? + at - own_start)
        };
        Some(locate(span.start)?..locate(span.end.max(span.start + 1) - 1)? + usize::from(!span.is_empty()))
    }

    /// Returns the anchors, addresses, comments and text, in the order in which they stand.
    pub fn scan(&self) -> Vec<HtmlPiece> {
        let mut scanner = Scanner {
            html: &self.text,
            element: String::new(),
            attribute: String::new(),
            is_in_title: false,
            found: Vec::new(),
        };
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
            scanner.read(event, span.start..span.end);
            None::<()>
        });
        // What a script or a stylesheet holds is no markup.
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(&self.text, emitter).for_each(drop);
        scanner.found
    }
}
