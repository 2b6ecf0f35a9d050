//! This module reads text files, in whatever encoding they were saved.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::engine::fault::{Checked, Fault, Place, Source};

pub(crate) fn open(path: &Path, limit: usize) -> Checked<Arc<Source>> {
    decode(&path.display().to_string(), &bytes(path, limit)?)
}

pub(crate) fn bytes(path: &Path, limit: usize) -> Checked<Vec<u8>> {
    let unreadable = |error| Fault::io("read", path, &error);
    let size = fs::metadata(path).map_err(unreadable)?.len();
    let mut bytes = Vec::new();
    // A pipe reports no size, so the reading itself is capped too.
    if size <= limit as u64 {
        bytes.reserve(size as usize + 1);
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    }
    if size > limit as u64 || bytes.len() > limit {
        return Place::file(path).too_large(limit);
    }
    Ok(bytes)
}

/// Messages give standard input this name.
pub(crate) const STANDARD_INPUT: &str = "standard input";

pub(crate) fn standard_input(limit: usize) -> Checked<Vec<u8>> {
    let (name, mut bytes) = (Path::new(STANDARD_INPUT), Vec::new());
    io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| Fault::io("read", name, &error))?;
    if bytes.len() > limit { Place::file(name).too_large(limit) } else { Ok(bytes) }
}

const SAVE_IT: &str = "save it as plain text in UTF-8";

/// Returns the text of a file's `bytes`, with its line ends and accents evened out.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Checked<Arc<Source>> {
    Ok(Source::tidied(name, characters(name, bytes)?))
}

/// Returns the text just as it is, for a file whose line ends and accents must stay as they were written.
pub(crate) fn characters(name: &str, bytes: &[u8]) -> Checked<String> {
    characters_and_encoding(name, bytes).map(|(text, _)| text)
}

/// This tells how a text file was saved, so that it can be saved in the same way again.
#[derive(Clone, Copy)]
pub(crate) struct SavedAs {
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

impl SavedAs {
    pub fn is_unicode(self) -> bool {
        self.encoding.output_encoding() == UTF_8
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.has_byte_order_mark { &format!("\u{feff}{text}") } else { text };
        // The library only decodes UTF-16.
        if self.encoding == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.encoding.encode(text).0.into_owned()
        }
    }
}

pub(crate) fn characters_and_encoding(name: &str, bytes: &[u8]) -> Checked<(String, SavedAs)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let place = Place::File(name.to_owned());
    if text.contains('\0') {
        return place.fault("this is not a text file, or it is UTF-16 without its byte order mark").refuse(SAVE_IT);
    }
    if is_damaged {
        let cause = format!("the file starts as {} but is damaged or cut off", encoding.name());
        return place.fault(cause).refuse(SAVE_IT);
    }
    Ok((text.into_owned(), SavedAs { encoding, has_byte_order_mark: Encoding::for_bom(bytes).is_some() }))
}
