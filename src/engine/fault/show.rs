//! Faults, warnings and notes for the terminal, and as data.

use std::collections::BTreeMap;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Fault, Place, Wording};
use crate::engine::limits::{MESSAGES, SCENARIO_BYTES};

/// How grave a [`Message`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The input is refused.
    Error,
    /// The input is accepted, but `--strict` would fail.
    Warning,
    /// The input is accepted, and part of it changes no figure.
    Note,
}

/// The stretch of a file's text that a [`Message`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Position {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The length in characters.
    pub length: usize,
}

/// One error, warning or note as data, with its place in the input.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Message {
    /// Whether it is an error, a warning or a note.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The name of the file. It is empty if the input came from none.
    pub file: String,
    /// Where in the file it is, if it is about one part of it.
    pub position: Option<Position>,
    /// Whether it has been put into a reader's language. If not, it is in English.
    pub(crate) is_translated: bool,
    #[serde(skip)]
    pub(crate) cause_wording: Option<Wording>,
    #[serde(skip)]
    pub(crate) help_wording: Option<Wording>,
    /// The values of the variables under which it arose, which `cause` ends with.
    #[serde(skip)]
    pub(crate) values: String,
}

/// Returns the faults in the order of their places, and each once.
pub(super) fn distinct(faults: &[Fault]) -> Vec<&Fault> {
    let mut faults: Vec<&Fault> = faults.iter().collect();
    // One place may be at fault for many values of a variable. The first of them says it all.
    let mut first_values = BTreeMap::new();
    faults.retain(|fault| *first_values.entry(fault.place.order()).or_insert(&fault.values) == &fault.values);
    faults.sort_by_key(|fault| (fault.place.order(), &fault.cause));
    faults.dedup_by_key(|fault| (fault.place.order(), &fault.cause));
    faults
}

/// Returns the faults to show, and the number of those left over.
fn chosen(faults: &[Fault]) -> (Vec<&Fault>, usize) {
    let mut faults = distinct(faults);
    let (mut shown, mut reread) = (0, 0);
    while shown < faults.len().min(MESSAGES) && reread < 2 * SCENARIO_BYTES {
        reread += faults[shown].place.reading_cost();
        shown += 1;
    }
    let left_over = faults.split_off(shown).len();
    (faults, left_over)
}

fn as_text(fault: &Fault, severity: Severity) -> String {
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut group = Group::with_title(level.primary_title(fault.cause_with_values()));
    if let Some((source, span)) = fault.place.span() {
        let snippet = Snippet::source(&source.text).path(&source.name);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(span)));
    } else if let Place::File(name) = &fault.place {
        group = group.element(Origin::path(name));
    }
    if let Some(help) = &fault.help {
        group = group.element(Level::HELP.message(help));
    }
    Renderer::plain().render(&[group])
}

pub(super) fn text(faults: &[Fault], severity: Severity) -> String {
    let (faults, left_over) = chosen(faults);
    let mut shown: Vec<String> = faults.into_iter().map(|fault| as_text(fault, severity)).collect();
    if left_over > 0 {
        shown.push(format!("… and {left_over} more"));
    }
    shown.join("\n\n")
}

fn position(place: &Place) -> Option<Position> {
    let (source, span) = place.span()?;
    let before = &source.text[..span.start];
    let in_line = before.rsplit('\n').next().unwrap_or(before);
    Some(Position {
        line: before.matches('\n').count() + 1,
        column: in_line.chars().count() + 1,
        length: source.text[span].chars().count(),
    })
}

pub(super) fn message(fault: &Fault, severity: Severity) -> Message {
    Message {
        severity,
        cause: fault.cause_with_values(),
        help: fault.help.clone(),
        file: fault.place.file_name().to_owned(),
        position: position(&fault.place),
        is_translated: false,
        cause_wording: fault.cause_wording.as_deref().cloned(),
        help_wording: fault.help_wording.as_deref().cloned(),
        values: fault.values.to_string(),
    }
}

pub(super) fn messages(faults: &[Fault], severity: Severity) -> Vec<Message> {
    let (shown, _) = chosen(faults);
    shown.into_iter().map(|fault| message(fault, severity)).collect()
}
