//! This module prints a command's errors, warnings and notes, and with `--strict` fails on warnings.

use crate::engine::fault::{Checked, Error, Place, Remarks};
use crate::write;

pub(super) fn check_strictly(is_strict: bool, remarks: &Remarks) -> Checked<()> {
    if is_strict && remarks.has_warnings() {
        return Err(Place::Nowhere.fault("there are warnings, and `--strict` is given").into());
    }
    Ok(())
}

/// Prints the warnings and notes so far.
pub(super) fn report(remarks: &Remarks) {
    if let Some(text) = remarks.take_text() {
        write::stderr(text + "\n");
    }
}

/// Prints the faults that ended a command, and then where the manual explains the input that they are about.
pub(super) fn report_error(error: &Error) {
    const MOST_TOPICS: usize = 3;
    write::stderr(error);
    let topics = error.topics().into_iter().take(MOST_TOPICS);
    let commands: Vec<String> = topics.map(|topic| format!("`oddsbook explain {topic}`")).collect();
    if !commands.is_empty() {
        write::stderr(format_args!("\nFor the keys and an example, run {}.", commands.join(" or ")));
    }
}
