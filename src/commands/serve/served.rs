//! This module keeps the files that a preview has in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hyper::body::Bytes;

use crate::engine::fault::Checked;
use crate::export::{HTML, Output};
use crate::site::Site;

/// An error may have to wait until each unfinished site is rendered, so only this many are kept.
const MOST_UNFINISHED: usize = 4;

/// These are the files that the preview serves: the last site that built, and the pages of a newer one as they arrive.
#[derive(Default)]
pub(super) struct ServedFiles {
    /// The last site that built.
    files: BTreeMap<String, Bytes>,
    /// These are the files that pages load by themselves, such as styles and pictures, and that hold no figures.
    static_files: BTreeSet<String>,
    /// A newer site whose files are still being rendered.
    coming: Option<Arc<Site>>,
    /// The sites since the last one that built, newest first, but for those with a known fault.
    pub unfinished: Vec<Arc<Site>>,
    /// What has been given out since the coming site came: its own pages, and companions of the last site.
    given: BTreeMap<String, Bytes>,
    /// Why the newest site did not build.
    pub error: Option<String>,
    /// Whether a source has changed, and its tables are still being computed.
    pub is_outdated: bool,
    /// Open pages load again when this changes.
    pub version: u64,
}

/// Returns whether a file of the HTML edition holds figures, or the data that calculators work them out from.
fn depends_on_tables(path: &str) -> bool {
    [".html", ".details.js", ".sheet.svg", ".booklet.svg"].iter().any(|ending| path.ends_with(ending))
        || path.contains("/calculator/kit.")
}

fn by_path(outputs: Vec<Output>) -> impl Iterator<Item = (String, Bytes)> {
    outputs.into_iter().map(|output| (output.path, Bytes::from_owner(output.bytes)))
}

impl ServedFiles {
    pub fn outdate(&mut self) {
        self.is_outdated = true;
    }

    pub fn begin(&mut self, version: u64, site: Arc<Site>) {
        self.is_outdated = false;
        self.given.clear();
        if !site.has_faults() {
            self.unfinished.insert(0, Arc::clone(&site));
            self.unfinished.truncate(MOST_UNFINISHED);
        }
        (self.version, self.coming, self.error) = (version, Some(site), None);
    }

    /// Takes the `outputs` as those of the last site that built.
    pub fn replace_files(&mut self, outputs: Vec<Output>) {
        let is_static = |output: &&Output| output.format == HTML && !depends_on_tables(&output.path);
        self.static_files = outputs.iter().filter(is_static).map(|output| output.path.clone()).collect();
        self.files = by_path(outputs).collect();
    }

    pub fn complete(&mut self, version: u64, built: Checked<Vec<Output>>) {
        self.is_outdated = false;
        self.error = built.as_ref().err().map(ToString::to_string);
        if let Ok(outputs) = built {
            self.replace_files(outputs);
        }
        let gave_the_same = self.given.iter().all(|(path, bytes)| self.files.get(path) == Some(bytes));
        self.version = if gave_the_same && self.error.is_none() { version } else { !version };
        self.coming = None;
        self.unfinished.clear();
        self.given.clear();
    }

    /// Returns whether the file at `path` may hold figures from before a change, and could not say so as a page does.
    pub fn is_silently_outdated(&self, path: &str) -> bool {
        self.is_outdated && !path.ends_with(".html") && !self.static_files.contains(path)
    }

    /// Returns the site that has yet to give the file at `path`, or `None` if [`Self::get`] can answer for it.
    pub fn awaited_site(&mut self, path: &str) -> Option<Arc<Site>> {
        let site = self.coming.clone().filter(|_| !self.given.contains_key(path))?;
        let Some(bytes) = self.files.get(path).filter(|_| self.static_files.contains(path)) else { return Some(site) };
        self.given.insert(path.to_owned(), bytes.clone());
        None
    }

    /// Takes files that were rendered ahead of the others, unless their `site` has been overtaken since.
    pub fn add(&mut self, site: &Arc<Site>, outputs: Vec<Output>) {
        if self.coming.as_ref().is_some_and(|coming| Arc::ptr_eq(coming, site)) {
            self.given.extend(by_path(outputs));
        }
    }

    pub fn get(&self, path: &str) -> Option<&Bytes> {
        self.given.get(path).or(self.files.get(path))
    }
}
