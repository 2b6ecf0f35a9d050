//! Faults, warnings and notes for the terminal, and as data.

use std::collections::BTreeMap;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::{Fault, Place};
use crate::engine::limits::SCENARIO_BYTES;

/// Locating a fault reads its file again, so a flood of them is cut short.
pub(super) const MOST_SHOWN: usize = 50;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Severity {
    Error,
    Warning,
    Note,
}

/// Lines and columns count from 1, and columns and lengths in characters.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Message {
    pub severity: Severity,
    pub cause: String,
    pub help: Option<String>,
    /// Empty if it is in none.
    pub file: String,
    pub position: Option<Position>,
}

/// The faults in the order of their places, and each once.
pub(super) fn distinct(faults: &[Fault]) -> Vec<&Fault> {
    let mut faults: Vec<&Fault> = faults.iter().collect();
    // One place may be at fault for many values of a variable. The first of them says it all.
    let mut first_values = BTreeMap::new();
    faults.retain(|fault| *first_values.entry(fault.place.order()).or_insert(&fault.values) == &fault.values);
    faults.sort_by_key(|fault| (fault.place.order(), &fault.cause));
    faults.dedup_by_key(|fault| (fault.place.order(), &fault.cause));
    faults
}

/// The faults to show, and the number of those left over.
fn chosen(faults: &[Fault]) -> (Vec<&Fault>, usize) {
    let mut faults = distinct(faults);
    let (mut shown, mut reread) = (0, 0);
    while shown < faults.len().min(MOST_SHOWN) && reread < 2 * SCENARIO_BYTES {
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

pub(super) fn messages(faults: &[Fault], severity: Severity) -> Vec<Message> {
    let message = |fault: &Fault| Message {
        severity,
        cause: fault.cause_with_values(),
        help: fault.help.clone(),
        file: fault.place.file_name().to_owned(),
        position: position(&fault.place),
    };
    chosen(faults).0.into_iter().map(message).collect()
}
