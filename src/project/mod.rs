//! A project's files: its content, its configuration and its theme.

pub(crate) mod config;
pub(crate) mod content;
mod livery;
pub(crate) mod loose;
pub(crate) mod text;
pub(crate) mod theme;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::engine::fault::{Checked, Source};
use crate::engine::settings::Sources;

/// The engine's way to real files.
pub(crate) struct Disk;

impl Sources for Disk {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        content::as_stored(path).canonicalize().ok().filter(|real| real.is_file())
    }

    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        text::open(&content::as_stored(path), limit)
    }
}
