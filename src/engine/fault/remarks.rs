//! What does not stop a run. A warning fails `--strict`; a note never does.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Mutex;

use super::Fault;
use super::show::{self, Message, Severity};
use crate::engine::mutex::locked;

/// A warning or a note on input that was accepted. Displaying it gives its file, line, cause and a suggestion.
#[derive(Clone)]
pub struct Remark {
    fault: Fault,
    severity: Severity,
}

impl Remark {
    /// Whether it is a warning, which would fail `--strict`, and not just a note.
    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// Returns its cause, help and place as data.
    pub fn message(&self) -> Message {
        show::message(&self.fault, self.severity)
    }
}

impl fmt::Debug for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&show::text(std::slice::from_ref(&self.fault), self.severity))
    }
}

/// Collects the warnings and notes of a run, from any thread.
#[derive(Debug, Default)]
pub(crate) struct Remarks {
    warnings: Mutex<Vec<Fault>>,
    notes: Mutex<Vec<Fault>>,
}

impl Remarks {
    pub fn warn(&self, fault: Fault) {
        locked(&self.warnings).push(fault);
    }

    /// Adds a note, which is for input that changes no figure, or whose effect the table itself states.
    pub fn note(&self, fault: Fault) {
        locked(&self.notes).push(fault);
    }

    /// Takes over the remarks on tables that come from one piece of a scenario, each with the values that gave it.
    /// A setting that is idle for some values is there for the others, so a note counts only if all have it.
    pub fn merge(&self, each: Vec<(Self, String)>) {
        let mut shared: Option<Vec<Fault>> = None;
        for (remarks, values) in each {
            let [(notes, _), (warnings, _)] = remarks.drain();
            warnings.into_iter().for_each(|warning| self.warn(warning.under(&values)));
            let places: BTreeSet<_> = notes.iter().map(|note| note.place.order()).collect();
            shared.get_or_insert_with(|| notes.clone()).retain(|note| places.contains(&note.place.order()));
        }
        shared.into_iter().flatten().for_each(|note| self.note(note));
    }

    /// Takes over the remarks of `others`, and tells whether there were any.
    pub fn take_over(&self, others: Self) -> bool {
        let [(notes, _), (warnings, _)] = others.drain();
        let had_any = !notes.is_empty() || !warnings.is_empty();
        locked(&self.notes).extend(notes);
        locked(&self.warnings).extend(warnings);
        had_any
    }

    pub fn has_warnings(&self) -> bool {
        !locked(&self.warnings).is_empty()
    }

    fn drain(&self) -> [(Vec<Fault>, Severity); 2] {
        let take = |faults| std::mem::take(&mut *locked(faults));
        [(take(&self.notes), Severity::Note), (take(&self.warnings), Severity::Warning)]
    }

    /// Takes the remarks so far, ready to print.
    pub fn take_text(&self) -> Option<String> {
        let given = self.drain().into_iter().filter(|(faults, _)| !faults.is_empty());
        given.map(|(faults, severity)| show::text(&faults, severity)).reduce(|text, more| text + "\n\n" + &more)
    }

    /// Takes the remarks so far, each once.
    pub fn take_all(&self) -> Vec<Remark> {
        let mut all = Vec::new();
        for (faults, severity) in self.drain() {
            all.extend(show::distinct(&faults).into_iter().map(|fault| Remark { fault: fault.clone(), severity }));
        }
        all
    }

    pub fn take_messages(&self) -> Vec<Message> {
        self.drain().iter().flat_map(|(faults, severity)| show::messages(faults, *severity)).collect()
    }
}
