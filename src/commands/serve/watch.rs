//! This module notices that a project's sources have changed.

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use walkdir::{DirEntry, WalkDir};

use crate::engine::limits::{FILES, SCENARIO_BYTES};

/// Polling works everywhere, and unlike file events it does not take our own reading for a change.
const POLL: Duration = Duration::from_millis(10);

/// A large project is looked at less often, so that watching takes at most one part in this many of a core.
const PAUSE_FACTOR: u32 = 20;

/// Some disks keep a file's time in steps of this length, so two saves within it can look alike.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

/// A stamp is what is known of a file without reading it. The watcher reads a file again when its stamp changes.
#[derive(Clone, Copy, PartialEq, Hash)]
struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
}

/// The watcher keeps this state of each file from one poll to the next, so that it need not read the file every time.
#[derive(Clone, Copy)]
struct FileState {
    stamp: FileStamp,
    /// The hash of its bytes.
    digest: u64,
    /// Whether it was old enough by then that any later save must change its stamp.
    is_settled: bool,
}

/// The watcher polls the configuration, `content/`, `templates/`, and whatever else the last build has read.
pub(super) struct Watcher {
    project: PathBuf,
    /// The rulesets, maps and the like that lie elsewhere.
    further: BTreeSet<PathBuf>,
    seen: HashMap<PathBuf, FileState>,
}

fn may_be_a_source(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    match entry.depth() {
        0 => true,
        1 => ["content", "templates", "oddsbook.yaml", "oddsbook.yml"].contains(&name.as_str()),
        _ => name != ".git",
    }
}

fn look_at(path: &Path, file: &Metadata, earlier: Option<FileState>) -> FileState {
    let stamp = FileStamp { length: file.len(), modified: file.modified().ok() };
    if let Some(earlier) = earlier.filter(|earlier| earlier.is_settled && earlier.stamp == stamp) {
        return earlier;
    }
    let age = stamp.modified.and_then(|modified| modified.elapsed().ok());
    let mut hasher = DefaultHasher::new();
    // Larger files are mostly pictures and downloads, which would take long to read.
    if stamp.length <= SCENARIO_BYTES as u64 {
        fs::read(path).ok().hash(&mut hasher);
    }
    FileState { stamp, digest: hasher.finish(), is_settled: age.is_some_and(|age| age > COARSEST_CLOCK) }
}

impl Watcher {
    pub fn new(project: &Path) -> Self {
        Self { project: project.to_owned(), further: BTreeSet::new(), seen: HashMap::new() }
    }

    /// Watches the `inputs` of a build too. One that is new here changes the fingerprint, since it may have been saved
    /// after that build has read it.
    pub fn follow(&mut self, mut inputs: BTreeSet<PathBuf>) {
        let is_walked = |path: &Path| {
            let inside = path.strip_prefix(&self.project).unwrap_or(path);
            (inside.starts_with("content") || inside.starts_with("templates"))
                && !inside.iter().any(|part| part == "..")
        };
        inputs.retain(|path| !is_walked(path));
        self.further.append(&mut inputs);
    }

    /// Returns a number that changes whenever a source does.
    pub fn fingerprint(&mut self) -> u64 {
        let walk = WalkDir::new(self.project.join(".")).follow_links(true).sort_by_file_name();
        let walked = walk.into_iter().filter_entry(may_be_a_source).take(FILES).flatten().map(DirEntry::into_path);
        let mut hasher = DefaultHasher::new();
        let mut seen = HashMap::with_capacity(self.seen.len());
        for path in walked.chain(self.further.iter().cloned()) {
            let Some(file) = path.metadata().ok().filter(Metadata::is_file) else { continue };
            let now = look_at(&path, &file, self.seen.get(&path).copied());
            (&path, now.stamp, now.digest).hash(&mut hasher);
            seen.insert(path, now);
        }
        self.seen = seen;
        hasher.finish()
    }

    /// Waits until the fingerprint is another than `last`, and returns it.
    pub fn next_change(&mut self, last: u64) -> u64 {
        loop {
            let start = Instant::now();
            let now = self.fingerprint();
            if now != last {
                return now;
            }
            std::thread::sleep(POLL.max(start.elapsed() * PAUSE_FACTOR));
        }
    }
}
