//! The YAML parser takes quadratic time on deep brackets and much memory on `- - - …`, so both are counted first.

use std::sync::Arc;

use crate::engine::fault::{Checked, Fault, Place, Source};
use crate::engine::limits::NESTING;

pub(super) fn too_deep(place: &Place) -> Fault {
    place.fault(format!("nesting deeper than the limit of {NESTING} levels")).help("flatten it, or close the brackets")
}

/// Counts how deeply a YAML text nests, byte by byte, so that too deep a text is refused before it is parsed.
struct Scanner {
    brackets: usize,
    /// Signs that open a block, in a row.
    dashes: usize,
    /// What ends the quotation or comment that the scan is in.
    closer: Option<u8>,
    is_between_tokens: bool,
    previous: u8,
}

impl Scanner {
    fn read_quoted(&mut self, byte: u8, closer: u8) {
        let is_escaped = closer == b'"' && byte == b'"' && self.previous == b'\\';
        // Outside brackets a quote may belong to prose, so it reaches no further than its line.
        if (byte == closer && !is_escaped) || (byte == b'\n' && self.brackets == 0) {
            self.closer = None;
            self.is_between_tokens = byte == b'\n' || byte == b'\'';
        }
    }

    fn read_plain(&mut self, byte: u8) {
        match byte {
            b' ' | b'\t' => {}
            b'#' if self.previous.is_ascii_whitespace() => self.closer = Some(b'\n'),
            b'"' | b'\'' if self.is_between_tokens => self.closer = Some(byte),
            b'[' | b'{' => {
                self.brackets += 1;
                self.is_between_tokens = true;
            }
            b']' | b'}' => self.brackets = self.brackets.saturating_sub(1),
            _ => self.is_between_tokens = matches!(byte, b':' | b',' | b'-' | b'\n'),
        }
    }

    fn read(&mut self, byte: u8) {
        match byte {
            b'-' | b'?' | b':' if self.closer.is_none() && self.previous.is_ascii_whitespace() => self.dashes += 1,
            b' ' | b'\t' => {}
            _ => self.dashes = 0,
        }
        match self.closer {
            Some(closer) => self.read_quoted(byte, closer),
            None => self.read_plain(byte),
        }
        // An escaped backslash escapes nothing.
        self.previous = if self.previous == b'\\' && byte == b'\\' { b'_' } else { byte };
    }
}

pub(super) fn check(source: &Arc<Source>) -> Checked<()> {
    let mut scanner = Scanner { brackets: 0, dashes: 0, closer: None, is_between_tokens: true, previous: b'\n' };
    for (at, byte) in source.text.bytes().enumerate() {
        scanner.read(byte);
        if scanner.brackets.max(scanner.dashes) > NESTING {
            return Err(too_deep(&Place::Span(source.clone(), at..at + 1)).into());
        }
    }
    Ok(())
}
