//! This module puts the output folder, behind a trait so that tests can make it fail or ignore letter case.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

/// The writer reaches the output folder through this trait, so that tests can make it fail or ignore letter case.
pub(super) trait Disk: Sync {
    /// Returns where a name below the output folder lies.
    fn locate(&self, name: &str) -> PathBuf;

    /// Runs a `step` that changes the folder. Every change goes through here.
    fn change(&self, step: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        step()
    }

    /// Returns what is at a name, without following a link.
    fn look_at(&self, name: &str) -> Option<Metadata> {
        self.locate(name).symlink_metadata().ok()
    }
}

/// This is the real output folder at a path, which every build outside the tests writes to.
pub(super) struct Folder<'a>(pub &'a Path);

impl Disk for Folder<'_> {
    fn locate(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

/// Returns the folders above a file, from the outermost to the innermost.
pub(super) fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(at, _)| &path[..at])
}
