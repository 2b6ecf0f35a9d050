//! Brings the preview up to date: first the pages that are asked for, then all the rest.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use super::preview::Preview;
use crate::commands::report;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::memory::Memory;
use crate::export::{HTML, Output};
use crate::project::config::Config;
use crate::site::Site;
use crate::write;

/// The open pages have the cores to themselves for this long.
const HEAD_START: Duration = Duration::from_millis(150);

pub(super) struct Rebuilder {
    project: PathBuf,
    preview: Arc<Preview>,
    memory: Memory,
    /// The changes so far. Rendering stops when it has been overtaken by one.
    changes: Arc<AtomicU64>,
}

fn verdict(built: &Checked<Vec<Output>>) -> String {
    built.as_ref().map_or_else(ToString::to_string, |outputs| format!("Built {} files.", outputs.len()))
}

impl Rebuilder {
    pub fn new(project: PathBuf, preview: Arc<Preview>) -> Self {
        Self { project, preview, memory: Memory::default(), changes: Arc::default() }
    }

    fn read(&self, remarks: &Remarks) -> Checked<Site> {
        let mut config = Config::open(&self.project)?;
        config.base_url = None;
        config.formats.push(HTML);
        Site::read(&self.project, config, Options { memory: Some(&self.memory), ..Options::PLAIN }, remarks)
    }

    pub fn at_once(&self, version: u64) {
        let remarks = Remarks::default();
        let built = self.read(&remarks).and_then(|site| site.files(&|| true, &remarks));
        let verdict = verdict(&built);
        self.preview.change(|stock| stock.complete(version, built));
        report(&remarks);
        write::stderr(verdict);
    }

    pub fn pages_first(&self, version: u64) {
        let (changes, preview) = (Arc::clone(&self.changes), Arc::clone(&self.preview));
        let change = changes.fetch_add(1, Ordering::SeqCst) + 1;
        let remarks = Remarks::default();
        let site = self.read(&remarks).map(Arc::new);
        if let Ok(site) = &site {
            preview.change(|stock| stock.begin(version, Arc::clone(site)));
        }
        thread::spawn(move || {
            let is_wanted = || changes.load(Ordering::SeqCst) == change;
            let built = site.and_then(|site| {
                thread::sleep(HEAD_START);
                site.files(&is_wanted, &remarks)
            });
            let verdict = verdict(&built);
            if preview.change(|stock| is_wanted().then(|| stock.complete(version, built))).is_some() {
                report(&remarks);
                write::stderr(verdict);
            }
        });
    }
}
