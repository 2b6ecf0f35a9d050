//! This module decides what a command does with its warnings and notes: it prints them, and with `--strict` it fails on
//! warnings.

use crate::engine::fault::{Checked, Place, Remarks};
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
