//! This module checks that a site's files can all exist, on any disk.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::fault::{Checked, Error, Fault, Place, Remarks};
use crate::engine::limits::NAME_BYTES;
use crate::engine::unicode::composed;
use crate::export::{HTML, Output};

pub(super) fn clash(one: &Place, other: &Place, output: &str) -> Fault {
    let other = Some(other.file_name()).filter(|name| !name.is_empty()).unwrap_or("another source");
    one.fault(format!("this and {other} would both give `{output}`")).help("rename or remove one of them")
}

fn is_barred_on_windows(name: &str) -> bool {
    let device = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_numbered = |start| device.strip_prefix(start).is_some_and(|rest| matches!(rest.as_bytes(), [b'1'..=b'9']));
    let is_device = ["con", "prn", "aux", "nul"].contains(&device.as_str()) || is_numbered("com") || is_numbered("lpt");
    is_device || name.ends_with(['.', ' ']) || name.contains(['<', '>', ':', '"', '|', '?', '*'])
}

fn check_name(output: &Output, remarks: &Remarks) -> Option<Fault> {
    let origin = output.origin.as_ref()?;
    if let Some(name) = output.path.split('/').find(|name| name.len() > NAME_BYTES) {
        let cause =
            format!("this would give `{name}`, which is past the limit of {NAME_BYTES} bytes for a file's name");
        return Some(origin.fault(cause).help("choose a shorter name"));
    }
    let barred = output.path.split('/').find(|name| is_barred_on_windows(name))?;
    let cause = format!("`{}` cannot be the name of a file on Windows", barred.split('.').next().unwrap_or(barred));
    let fault = origin.fault(cause).help("choose another name or `id`");
    if cfg!(windows) {
        return Some(fault);
    }
    remarks.note(fault);
    None
}

/// Warns if the file that is kept differs in letter case from the one that gave way. Pages go on linking to the latter,
/// and most hosts mind letter case.
fn warn_of_other_case(kept: &Output, displaced: &Output, remarks: &Remarks) {
    if let Some(origin) = kept.origin.as_ref().filter(|_| kept.path != displaced.path && kept.format == HTML) {
        let cause = format!("this takes the place of `{}`, but differs from it in letter case", displaced.path);
        remarks.warn(origin.fault(cause).help("spell its name the same, or choose another"));
    }
}

/// Returns the form in which paths are compared. Letter case is ignored, as some disks do.
fn key_of(output: &Output) -> String {
    composed(&output.path).to_lowercase()
}

/// Adds the pages of aliases to the `outputs`. Unlike a page, an alias never takes the place of a built-in file.
pub(super) fn add_redirects(redirects: Vec<Output>, outputs: &mut Vec<Output>) -> Checked<()> {
    if redirects.is_empty() {
        return Ok(());
    }
    let taken: BTreeSet<String> = outputs.iter().map(key_of).collect();
    let mut faults = Vec::new();
    for redirect in redirects.iter().filter(|redirect| taken.contains(&key_of(redirect))) {
        let place = redirect.origin.as_ref().unwrap_or(&Place::Nowhere);
        let fault = place.fault(format!("this alias would take the place of `{}`", redirect.path));
        faults.push(fault.help("remove it; letter case does not count, since some disks ignore it"));
    }
    outputs.extend(redirects);
    Error::unless_empty(faults)
}

/// Refuses two sources for one path.
pub(super) fn settle(outputs: Vec<Output>, remarks: &Remarks) -> Checked<Vec<Output>> {
    let (mut by_path, mut faults) = (BTreeMap::<String, Output>::new(), Vec::new());
    for output in outputs {
        faults.extend(check_name(&output, remarks));
        let key = key_of(&output);
        let Some(earlier) = by_path.get_mut(&key) else {
            by_path.insert(key, output);
            continue;
        };
        match (&earlier.origin, &output.origin) {
            (Some(other), Some(own)) => faults.push(clash(own, other, &output.path)),
            (Some(_), None) => warn_of_other_case(earlier, &output, remarks),
            (None, _) => {
                warn_of_other_case(&output, earlier, remarks);
                *earlier = output;
            }
        }
    }
    for (key, output) in &by_path {
        let mut folders = key.match_indices('/').map(|(at, _)| &key[..at]);
        if let Some(file) = folders.find_map(|folder| by_path.get(folder)) {
            let [own, other] = [file, output].map(|output| output.origin.clone().unwrap_or(Place::Nowhere));
            faults.push(clash(&own, &other, &file.path));
        }
    }
    Error::unless_empty(faults).map(|()| by_path.into_values().collect())
}
