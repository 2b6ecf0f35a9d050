//! The files that a preview has in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hyper::body::Bytes;

use crate::engine::fault::Checked;
use crate::export::{HTML, Output};
use crate::site::Site;

#[derive(Default)]
pub(super) struct Stock {
    /// The last site that built.
    files: BTreeMap<String, Bytes>,
    /// Those of them that pages load by themselves, such as styles and pictures.
    companions: BTreeSet<String>,
    /// A newer site whose files are still being rendered.
    coming: Option<Arc<Site>>,
    /// What has been given out since it came: its own pages, and companions of the last site.
    given: BTreeMap<String, Bytes>,
    /// Why the newest site did not build.
    pub error: Option<String>,
    /// Open pages load again when this changes.
    pub version: u64,
}

fn by_path(outputs: Vec<Output>) -> impl Iterator<Item = (String, Bytes)> {
    outputs.into_iter().map(|output| (output.path, Bytes::from_owner(output.bytes)))
}

impl Stock {
    pub fn begin(&mut self, version: u64, site: Arc<Site>) {
        self.given.clear();
        (self.version, self.coming, self.error) = (version, Some(site), None);
    }

    pub fn complete(&mut self, version: u64, built: Checked<Vec<Output>>) {
        self.error = built.as_ref().err().map(ToString::to_string);
        if let Ok(outputs) = built {
            let is_companion = |output: &&Output| output.format == HTML && !output.path.ends_with(".html");
            self.companions = outputs.iter().filter(is_companion).map(|output| output.path.clone()).collect();
            self.files = by_path(outputs).collect();
        }
        let gave_the_same = self.given.iter().all(|(path, bytes)| self.files.get(path) == Some(bytes));
        self.version = if gave_the_same && self.error.is_none() { version } else { !version };
        self.coming = None;
        self.given.clear();
    }

    /// Whether [`Self::get`] can answer for `path` yet. A page is rendered for it, and a download is never an old one.
    pub fn prepare(&mut self, path: &str) -> bool {
        let Some(site) = self.coming.as_ref().filter(|_| !self.given.contains_key(path)) else { return true };
        if self.companions.contains(path) {
            self.given.extend(self.files.get(path).map(|bytes| (path.to_owned(), bytes.clone())));
        } else {
            self.given.extend(by_path(site.page(path).unwrap_or_default()));
        }
        self.given.contains_key(path)
    }

    pub fn get(&self, path: &str) -> Option<&Bytes> {
        self.given.get(path).or(self.files.get(path))
    }
}
