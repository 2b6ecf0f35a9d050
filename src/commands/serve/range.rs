//! This module serves parts of a file, which players of sound and video and readers of PDF ask for.

use std::ops::RangeInclusive;

use http_range_header::{RangeUnsatisfiableError, parse_range_header};
use hyper::body::Bytes;
use hyper::header::{ACCEPT_RANGES, CONTENT_RANGE, HeaderMap, HeaderValue, IF_RANGE, RANGE};
use hyper::{Response, StatusCode};

/// Returns the ranges that a request asks for. With `If-Range` it gets the whole file, which may have changed.
fn ranges(request: &HeaderMap, length: u64) -> Option<Result<Vec<RangeInclusive<u64>>, RangeUnsatisfiableError>> {
    let header = request.get(RANGE).filter(|_| !request.contains_key(IF_RANGE))?.to_str().ok()?;
    Some(parse_range_header(header).and_then(|ranges| ranges.validate(length)))
}

/// Cuts the `whole` answer down to the one range that the `request` asks for. HTTP lets a server ignore several.
pub(super) fn apply(request: &HeaderMap, whole: Response<Bytes>) -> Response<Bytes> {
    let (mut head, bytes) = whole.into_parts();
    let length = bytes.len();
    head.headers.insert(ACCEPT_RANGES, HeaderValue::from_static("bytes"));
    let (status, part, body) = match ranges(request, length as u64).as_ref().map(Result::as_deref) {
        Some(Ok([range])) if length > 0 => {
            let (first, last) = (*range.start() as usize, *range.end() as usize);
            (StatusCode::PARTIAL_CONTENT, format!("{first}-{last}"), bytes.slice(first..=last))
        }
        Some(Err(RangeUnsatisfiableError::Unsatisfiable)) => {
            (StatusCode::RANGE_NOT_SATISFIABLE, "*".to_owned(), Bytes::new())
        }
        _ => return Response::from_parts(head, bytes),
    };
    head.status = status;
    head.headers.extend(HeaderValue::try_from(format!("bytes {part}/{length}")).map(|value| (CONTENT_RANGE, value)));
    Response::from_parts(head, body)
}
