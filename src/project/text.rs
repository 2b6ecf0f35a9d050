//! Text files, in whatever encoding they were saved. This is the only place where bytes become text.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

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

const SAVE_IT: &str = "save it as plain text in UTF-8";

pub(crate) fn decode(name: &str, bytes: &[u8]) -> Checked<Arc<Source>> {
    let text = characters(name, bytes)?;
    if text.contains('\0') {
        return Place::File(name.to_owned()).fault("this is not a text file").refuse(SAVE_IT);
    }
    Ok(Source::tidied(name, text))
}

/// The text just as it is, for a file whose accents must stay as they were written.
pub(crate) fn characters(name: &str, bytes: &[u8]) -> Checked<String> {
    if let Some(encoding) = declared_by_xml(bytes) {
        return Ok(encoding.decode_without_bom_handling(bytes).0.into_owned());
    }
    let Some((encoding, mark)) = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) else {
        return Ok(utf8_or_windows(bytes));
    };
    let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]) else {
        let cause = format!("the file starts as {} but is damaged or cut off", encoding.name());
        return Place::File(name.to_owned()).fault(cause).refuse(SAVE_IT);
    };
    Ok(text.into_owned())
}

/// Files that declare UTF-8 or Latin-1 are often the other, so those two are left to be found.
fn declared_by_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    const KEY: &[u8] = b"encoding";
    let declaration = bytes.strip_prefix(b"<?xml")?;
    let key = declaration.windows(KEY.len()).take(100).position(|window| window == KEY)?;
    let label = declaration[key..].split(|byte| b"\"'".contains(byte)).nth(1)?;
    Encoding::for_label(label)
        .filter(|encoding| encoding.is_ascii_compatible() && ![UTF_8, WINDOWS_1252].contains(encoding))
}

fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    match bytes {
        [1..=255, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=255, ..] => Some((UTF_16BE, 0)),
        _ => None,
    }
}

/// Line by line, so that one pasted Windows-1252 line does not garble a UTF-8 file.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let line =
        |line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Into::into);
    str::from_utf8(bytes).map_or_else(|_| bytes.split_inclusive(|byte| *byte == b'\n').map(line).collect(), Into::into)
}
