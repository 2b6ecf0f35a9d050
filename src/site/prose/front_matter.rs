//! The YAML between two lines of `---` at the top of a page.

use std::sync::Arc;

use crate::fault::{Checked, Place, Source, Together};
use crate::limits::SCENARIO_BYTES;
use crate::read::yaml;
use crate::scenario::{Front, PAGE_KEYS, keys};

/// Also gives where the text starts.
pub(super) fn read(source: &Arc<Source>) -> Checked<(Front, usize)> {
    let (text, is_fence) = (&source.text, |line: &str, fence: &str| line.trim() == fence);
    let mut ends = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, *end - line.len()))
    });
    let Some((first, at)) = ends.find(|(line, _)| !line.trim().is_empty()) else { return Ok((Front::default(), 0)) };
    let opening = Place::Span(source.clone(), at..at + first.trim_end().len());
    if is_fence(first, "+++") {
        return Err(opening
            .fault("front matter in TOML is not read")
            .help("write it in YAML, between two lines of `---`")
            .into());
    }
    if !is_fence(first, "---") {
        return Ok((Front::default(), 0));
    }
    let unclosed = || opening.fault("this front matter is never closed").help("end it with a line of `---`");
    let (last, end) = ends.find(|(line, _)| is_fence(line, "---") || is_fence(line, "...")).ok_or_else(unclosed)?;
    let root = yaml::parse(&Source::new(&source.name, &text[..end]), SCENARIO_BYTES)?;
    let fields = root.fields()?;
    let ((), front) = (fields.only(keys::names(PAGE_KEYS)), Front::read(fields)).together()?;
    Ok((front, end + last.len()))
}
