//! This module describes a finished file of a site, before it is written or served.

use std::borrow::Cow;

use super::format::Format;
use crate::engine::fault::Place;

/// These are the contents of a file. A built-in file is borrowed from the program, so that it need not be copied.
pub(crate) type Bytes = Cow<'static, [u8]>;

/// An output is one finished file of a site, held in memory until it is written or served.
#[derive(Debug, Clone)]
pub(crate) struct Output {
    pub path: String,
    pub format: Format,
    pub bytes: Bytes,
    /// The source it comes from. A file without one gives way to a file that has.
    pub origin: Option<Place>,
}

impl Output {
    pub fn new(path: String, format: Format, bytes: impl Into<Bytes>, origin: Option<Place>) -> Self {
        Self { path, format, bytes: bytes.into(), origin }
    }
}
