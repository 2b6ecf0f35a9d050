//! The anchors, addresses and text in a page's own HTML.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

pub(crate) enum Found {
    Anchor(String),
    Address { address: String, span: Range<usize>, is_plain: bool },
    Text(Range<usize>),
}

/// Lines of raw HTML, without the signs of any list or quotation around them.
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

    /// In the order of the text.
    pub fn scan(&self) -> Vec<Found> {
        let mut attribute = String::new();
        let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| match event {
            CallbackEvent::AttributeName { name } => {
                attribute = String::from_utf8_lossy(name).into_owned();
                None
            }
            CallbackEvent::AttributeValue { value } => {
                let value = String::from_utf8_lossy(value).into_owned();
                let before = self.text.get(..span.start)?.strip_suffix(['"', '\'']);
                let is_plain = before.is_some_and(|before| before.ends_with(&format!("{attribute}=")));
                match attribute.as_str() {
                    "id" | "name" => Some(Found::Anchor(value)),
                    "href" | "src" => Some(Found::Address { address: value, span: span.start..span.end, is_plain }),
                    _ => None,
                }
            }
            CallbackEvent::String { .. } => Some(Found::Text(span.start..span.end)),
            _ => None,
        });
        // What a script or a stylesheet holds is no markup.
        emitter.naively_switch_states(true);
        Tokenizer::new_with_emitter(&self.text, emitter).flatten().collect()
    }
}
