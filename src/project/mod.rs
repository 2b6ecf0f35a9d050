//! This module reads a project's files: its content, its configuration and its theme.

mod branding;
pub(crate) mod config;
pub(crate) mod content;
pub(crate) mod standalone;
pub(crate) mod text;
pub(crate) mod theme;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use crate::engine::fault::{Checked, Source};
use crate::engine::input::settings::Sources;
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::mutex::locked;

/// Returns whether a path is `-`, which on the command line means standard input or output.
pub(crate) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// The engine reads real files through the disk. It keeps a list of them, so that no output replaces one and a preview
/// watches all.
#[derive(Default)]
pub(crate) struct Disk {
    inputs: Mutex<BTreeSet<PathBuf>>,
    /// Once it has been read, standard input counts as the file `-` in the current folder.
    standard_input: OnceLock<Arc<Source>>,
}

impl Disk {
    /// Reads a scenario from standard input.
    pub fn read_standard_input(&self) -> Checked<()> {
        let source = text::decode(text::STANDARD_INPUT, &text::standard_input(SCENARIO_BYTES)?)?;
        self.standard_input.get_or_init(|| source);
        Ok(())
    }

    /// Returns what was read from standard input, if the `path` stands for that.
    fn standard_input_at(&self, path: &Path) -> Option<&Arc<Source>> {
        self.standard_input.get().filter(|_| is_dash(path))
    }

    /// Lists a file that the run depends on, whether it exists or not.
    pub fn add_input(&self, path: &Path) {
        locked(&self.inputs).insert(path.to_owned());
    }

    /// Returns the listed files, with their names as the disk has them.
    pub fn inputs(&self) -> BTreeSet<PathBuf> {
        let listed = locked(&self.inputs);
        listed.iter().map(|path| content::as_stored(path)).collect()
    }
}

impl Sources for Disk {
    fn identify(&self, path: &Path) -> Option<PathBuf> {
        self.add_input(path);
        content::as_stored(path).canonicalize().ok().filter(|real| real.is_file())
    }

    fn read(&self, path: &Path, limit: usize) -> Checked<Arc<Source>> {
        if let Some(source) = self.standard_input_at(path) {
            return Ok(Arc::clone(source));
        }
        self.add_input(path);
        text::open(&content::as_stored(path), limit)
    }
}
