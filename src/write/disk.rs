//! The output folder, behind a trait so that tests can make it fail or ignore letter case.

use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};

pub(super) trait Disk: Sync {
    /// Where a name below the output folder lies.
    fn locate(&self, name: &str) -> PathBuf;

    /// Every change to the folder goes through here.
    fn change(&self, step: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        step()
    }

    /// What is at a name, without following a link.
    fn look_at(&self, name: &str) -> Option<Metadata> {
        self.locate(name).symlink_metadata().ok()
    }
}

pub(super) struct Folder<'a>(pub &'a Path);

impl Disk for Folder<'_> {
    fn locate(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}
