//! Text files, in whatever encoding and with whatever line ends they were saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::fault::{Checked, Fault, Place, Source};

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
        let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(Place::file(path).fault(cause).help("split it into several files").into());
    }
    Ok(bytes)
}

pub(crate) fn decode(name: &str, bytes: &[u8]) -> Checked<Arc<Source>> {
    let refuse = |cause: &str| Place::File(name.to_owned()).fault(cause).help("save it as plain text in UTF-8");
    let mut text = match Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        Some((encoding, mark)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
            .ok_or_else(|| refuse(&format!("the file starts as {} but is damaged or cut off", encoding.name())))?
            .into_owned(),
        None => utf8_or_windows(bytes),
    };
    if text.contains('\0') {
        return Err(refuse("this is not a text file").into());
    }
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    if !text.is_ascii() {
        text = text.replace('\u{feff}', "");
        if !is_nfc(&text) {
            text = text.nfc().collect();
        }
    }
    // DOS editors end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    Ok(Source::new(name, text))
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
