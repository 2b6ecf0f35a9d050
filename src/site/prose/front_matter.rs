//! The YAML between two lines of `---` at the top of a page.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::expand::Scope;
use crate::engine::fault::{Checked, Place, Source, Together};
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::scenario::{Front, PAGE_KEYS};
use crate::engine::syntax::{keys, yaml};

/// Each line, with where it stands.
fn lines(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    text.split_inclusive('\n').scan(0, |end, line| {
        let start = std::mem::replace(end, *end + line.len());
        Some((line, start..*end))
    })
}

/// Also gives where the text starts.
pub(super) fn read(source: &Arc<Source>, variables: Option<&Scope>) -> Checked<(Front, usize)> {
    let mut lines = lines(&source.text).skip_while(|(line, _)| line.trim().is_empty());
    let (first, span) = lines.next().unwrap_or_default();
    let opening = Place::Span(source.clone(), span.start..span.start + first.trim_end().len());
    match first.trim() {
        "---" => {}
        "+++" => {
            return opening
                .fault("front matter in TOML is not read")
                .refuse("write it in YAML, between two lines of `---`");
        }
        _ => return Ok((Front::default(), 0)),
    }
    let Some((_, closing)) = lines.find(|(line, _)| ["---", "..."].contains(&line.trim())) else {
        return opening.fault("this front matter is never closed").refuse("end it with a line of `---`");
    };
    let root = yaml::parse(&Source::new(&source.name, &source.text[..closing.start]), SCENARIO_BYTES)?;
    let root = variables.map_or_else(|| Ok(root.clone()), |scope| scope.fill(&root))?;
    let fields = root.fields()?;
    let ((), front) = (fields.only(keys::names(PAGE_KEYS)), Front::read(fields)).together()?;
    Ok((front, closing.end))
}
