//! This module reads a project's files: its content, its configuration and its theme.

mod branding;
pub(crate) mod config;
pub(crate) mod content;
pub(crate) mod standalone;
pub(crate) mod text;
pub(crate) mod theme;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::fault::{Checked, Source};
use crate::engine::input::settings::Sources;

/// The engine reads real files through the disk. It keeps a list of them, so that no output replaces one and a preview
/// watches all.
#[derive(Default)]
pub(crate) struct Disk {
    inputs: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    /// Lists a file that the run depends on, whether it exists or not.
    pub fn add_input(&self, path: &Path) {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
    }

    /// Returns the listed files, with their names as the disk has them.
    pub fn inputs(&self) -> BTreeSet<PathBuf> {
        let listed = self.inputs.lock().unwrap_or_else(PoisonError::into_inner);
        listed.iter().map(|path| content::as_stored(path)).collect()
    }
}

impl Sources for Disk {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.add_input(path);
        content::as_stored(path).canonicalize().ok().filter(|real| real.is_file())
    }

    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        self.add_input(path);
        text::open(&content::as_stored(path), limit)
    }
}
