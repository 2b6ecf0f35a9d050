//! This module brings the preview up to date: first the pages that are asked for, then all the rest.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use super::preview::Preview;
use super::served::ServedFiles;
use super::watch::Watcher;
use crate::commands::remarks::report;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::preview_cache::PreviewCache;
use crate::export::{HTML, Output};
use crate::project::Disk;
use crate::project::config::Config;
use crate::site::Site;
use crate::write;

/// The open pages have the cores to themselves for this long.
const HEAD_START: Duration = Duration::from_millis(150);

/// The rebuilder waits for a project's sources to change, builds the site again, and hands the result to the preview.
pub(super) struct Rebuilder {
    project: PathBuf,
    preview: Arc<Preview>,
    cache: PreviewCache,
    /// This counts the changes so far. Rendering stops when it has been overtaken by one.
    changes: Arc<AtomicU64>,
    watcher: Watcher,
    /// The fingerprint of the sources that were last read.
    version: u64,
}

fn summary(built: &Checked<Vec<Output>>) -> String {
    built.as_ref().map_or_else(ToString::to_string, |outputs| format!("Built {} files.", outputs.len()))
}

impl Rebuilder {
    /// Builds the whole site once.
    pub fn start(project: PathBuf, preview: Arc<Preview>) -> Self {
        let mut watcher = Watcher::new(&project);
        let version = watcher.fingerprint();
        let mut rebuilder =
            Self { project, preview, cache: PreviewCache::default(), changes: Arc::default(), watcher, version };
        let remarks = Remarks::default();
        let built = rebuilder.read(&remarks).and_then(|site| site.files(&|| true, &remarks));
        let summary = summary(&built);
        rebuilder.preview.change(|served| served.complete(rebuilder.version, built));
        report(&remarks);
        write::stderr(summary);
        rebuilder
    }

    fn read_once(&mut self, remarks: &Remarks) -> Checked<Site> {
        let disk = Disk::default();
        let site = Config::open(&self.project, &disk).and_then(|mut config| {
            config.base_url = None;
            config.formats.push(HTML);
            Site::read(&self.project, config, &disk, Options { cache: Some(&self.cache), ..Options::PLAIN }, remarks)
        });
        self.watcher.follow(disk.inputs());
        site
    }

    /// Reads and computes the project, and does so again if a source was saved meanwhile.
    fn read(&mut self, remarks: &Remarks) -> Checked<Site> {
        // A file that is written to all the time must not keep the preview from ever showing anything.
        const MOST_TRIES: usize = 3;
        let mut tries = 1;
        loop {
            let own_remarks = Remarks::default();
            let site = self.read_once(&own_remarks);
            let now = self.watcher.fingerprint();
            if now == self.version || tries == MOST_TRIES {
                remarks.take_over(own_remarks);
                return site;
            }
            self.version = now;
            tries += 1;
        }
    }

    /// Follows every change of the sources.
    pub fn run(mut self) -> ! {
        loop {
            self.version = self.watcher.next_change(self.version);
            self.pages_first();
        }
    }

    fn pages_first(&mut self) {
        let (changes, preview) = (Arc::clone(&self.changes), Arc::clone(&self.preview));
        let change = changes.fetch_add(1, Ordering::SeqCst) + 1;
        preview.change(ServedFiles::outdate);
        let overtaken = preview.change(|served| served.unfinished.clone());
        let remarks = Remarks::default();
        let site = self.read(&remarks).map(Arc::new);
        let version = self.version;
        if let Ok(site) = &site {
            preview.change(|served| served.begin(version, Arc::clone(site)));
        }
        thread::spawn(move || {
            let is_wanted = || changes.load(Ordering::SeqCst) == change;
            let built = site.and_then(|site| {
                thread::sleep(HEAD_START);
                site.files(&is_wanted, &remarks)
            });
            // An error is shown over the last good site, whose rendering a later change may have interrupted.
            let finish = |site: &Arc<Site>| site.files(&is_wanted, &Remarks::default()).ok();
            if built.is_err()
                && let Some(outputs) = overtaken.iter().find_map(finish)
            {
                preview.change(|served| is_wanted().then(|| served.replace_files(outputs)));
            }
            let summary = summary(&built);
            if preview.change(|served| is_wanted().then(|| served.complete(version, built))).is_some() {
                report(&remarks);
                write::stderr(summary);
            }
        });
    }
}
