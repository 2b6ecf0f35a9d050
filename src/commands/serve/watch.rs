//! Notices that a project's sources have changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, Instant};

use walkdir::{DirEntry, WalkDir};

use crate::engine::limits::FILES;
use crate::engine::scenario::names::is_scenario;

/// Polling works everywhere, and unlike file events it does not take our own reading for a change.
const POLL: Duration = Duration::from_millis(10);

/// A large project is looked at less often, so that watching takes at most one part in this many of a core.
const REST: u32 = 20;

fn may_hold_sources(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    match entry.depth() {
        0 => true,
        1 => !name.starts_with('.') && !["site", "target", "node_modules"].contains(&&*name),
        _ => name != ".git" && (name != "node_modules" || entry.path().iter().any(|part| part == "content")),
    }
}

/// Changes whenever a source does. Rulesets may lie anywhere in the project, so YAML counts everywhere.
pub(super) fn fingerprint(project: &Path) -> u64 {
    let root = project.join(".");
    let walk = WalkDir::new(&root).follow_links(true).sort_by_file_name();
    let mut hasher = DefaultHasher::new();
    for entry in walk.into_iter().filter_entry(may_hold_sources).take(FILES).flatten() {
        let name = entry.path().strip_prefix(&root).unwrap_or(entry.path());
        let is_source =
            name.starts_with("content") || name.starts_with("templates") || is_scenario(&name.to_string_lossy());
        if is_source
            && entry.file_type().is_file()
            && let Ok(file) = entry.metadata()
        {
            (name, file.len(), file.modified().ok()).hash(&mut hasher);
        }
    }
    hasher.finish()
}

pub(super) fn forever(project: &Path, mut last: u64, changed: impl Fn(u64)) {
    loop {
        let start = Instant::now();
        let now = fingerprint(project);
        let pause = POLL.max(start.elapsed() * REST);
        if now != last {
            changed(now);
            last = now;
        }
        std::thread::sleep(pause);
    }
}
