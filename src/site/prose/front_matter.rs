//! This module reads the YAML between two lines of `---` at the top of a page.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::fault::{Checked, Place, Source, Together};
use crate::engine::input::expand::Scope;
use crate::engine::input::syntax::{Entry, Fields, Node, fold, keys, yaml};
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::scenario::{PAGE_KEYS, PageSettings};

/// Returns each line, with where it stands.
fn lines(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    text.split_inclusive('\n').scan(0, |end, line| {
        let start = std::mem::replace(end, *end + line.len());
        Some((line, start..*end))
    })
}

/// The front matter is what a page says about itself in YAML before its text, such as its title or that it is a draft.
#[derive(Default)]
pub(super) struct FrontMatter {
    pub settings: PageSettings,
    pub is_draft: bool,
    /// Where the text starts.
    pub end: usize,
}

/// Returns whether a key is one of ours, or so close to one that it is most likely a slip for it.
fn is_meant_for_us(entry: &Entry) -> bool {
    let is_close = |name: &str| {
        let most_slips = if name.len() >= 8 { 2 } else { 1 };
        strsim::damerau_levenshtein(&fold(&entry.name), name) <= most_slips
    };
    keys::names(PAGE_KEYS).any(is_close) || entry.is("alias")
}

/// Returns whether a page is marked as a draft in any of the usual ways. Other generators leave such a page out, so
/// publishing it would be a leak.
fn is_draft(fields: Fields<'_>) -> Checked<bool> {
    let is_marked = fields.get("draft").map(Node::flag).transpose()? == Some(true);
    // These keys may also hold other things, such as a date.
    let says = |name, answer: bool| fields.get(name).is_some_and(|value| value.flag().ok() == Some(answer));
    let has_draft_status = fields.get("status").and_then(Node::as_word).is_some_and(|status| fold(status) == "draft");
    Ok(is_marked || has_draft_status || says("private", true) || says("published", false) || says("publish", false))
}

impl FrontMatter {
    /// Reads the front matter of a page, if it has any. Keys that only other generators know, such as `date` and
    /// `tags`, are passed over.
    pub fn read(source: &Arc<Source>, variables: Option<&Scope>) -> Checked<Self> {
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
            _ => return Ok(Self::default()),
        }
        let Some((_, closing)) = lines.find(|(line, _)| ["---", "..."].contains(&line.trim())) else {
            return opening.fault("this front matter is never closed").refuse("end it with a line of `---`");
        };
        let root = yaml::parse(&Source::new(&source.name, &source.text[..closing.start]), SCENARIO_BYTES)?;
        let ours = root.fields()?.entries.iter().filter(|entry| is_meant_for_us(entry));
        let mut ours = Node::of_entries(ours.cloned().collect(), root.place.clone());
        if let Some(scope) = variables {
            ours = scope.fill(&ours)?;
        }
        let fields = ours.fields()?;
        let ((), settings, is_draft) =
            (fields.only(keys::names(PAGE_KEYS)), PageSettings::read(fields), is_draft(root.fields()?)).together()?;
        Ok(Self { settings, is_draft, end: closing.end })
    }
}
