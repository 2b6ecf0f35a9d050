//! What it takes to bring an output folder up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;
use same_file::is_same_file;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::disk::Disk;
use super::manifest::{self, Manifest};
use super::{Destination, folders_of};
use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::export::{Format, Output};

pub(crate) struct Changes<'a> {
    pub written: Vec<&'a Output>,
    pub removed: BTreeSet<String>,
    /// Folders that are removed if nothing is left in them.
    pub(super) emptied: BTreeSet<String>,
    pub(super) before: Manifest,
    pub(super) after: Manifest,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Write,
    Keep,
    /// Somebody else's file has the very same bytes. It stays theirs.
    LeaveAlone,
}

/// The form in which a disk that ignores letter case compares names.
fn case_blind(path: &str) -> String {
    path.nfc().flat_map(char::to_lowercase).collect()
}

struct Survey<'a, D> {
    disk: &'a D,
    force: bool,
    before: &'a Manifest,
    /// Links and files that stand where the site has, or had, a folder.
    false_folders: BTreeSet<&'a str>,
    /// The stale files, by their case-blind path.
    removed: BTreeMap<String, &'a str>,
}

impl<D: Disk> Survey<'_, D> {
    fn false_folder_above<'p>(&self, path: &'p str) -> Option<&'p str> {
        folders_of(path).find(|folder| self.false_folders.contains(folder))
    }

    /// Whether the file at `path` goes with the stale ones, maybe under another spelling of its name.
    fn is_removed(&self, path: &str) -> bool {
        let is_same = |stale| is_same_file(self.disk.locate(stale), self.disk.locate(path)).unwrap_or(false);
        self.removed.get(&case_blind(path)).is_some_and(|stale| *stale == path || is_same(stale))
    }

    /// A folder and all that it holds, as names below the output folder. Folders end with `/`.
    fn contents(&self, folder: &str) -> Option<Vec<String>> {
        let root: PathBuf = self.disk.locate(folder);
        let name = |entry: walkdir::Result<walkdir::DirEntry>| {
            let entry = entry.ok()?;
            let parts = entry.path().strip_prefix(&root).ok()?.iter();
            let name = parts.fold(folder.to_owned(), |name, part| name + "/" + &part.to_string_lossy());
            Some(if entry.file_type().is_dir() { name + "/" } else { name })
        };
        WalkDir::new(&root).into_iter().map(name).collect()
    }

    fn verdict(&self, output: &Output) -> Checked<Verdict> {
        let in_the_way = |name: &str, cause: &str| {
            let fault = Place::file(&self.disk.locate(name)).fault(cause);
            Err(fault.help("move it away, or choose another output folder").into())
        };
        match self.false_folder_above(&output.path) {
            Some(folder) if self.is_removed(folder) => return Ok(Verdict::Write),
            Some(folder) => return in_the_way(folder, "the site needs a folder here, not a link or a file"),
            None => {}
        }
        let Some(found) = self.disk.look_at(&output.path) else { return Ok(Verdict::Write) };
        if found.is_dir() {
            let will_go = |name: &String| name.ends_with('/') || self.is_removed(name);
            return match self.contents(&output.path).is_some_and(|names| names.iter().all(will_go)) {
                true => Ok(Verdict::Write),
                false => in_the_way(&output.path, "the site needs a file here, not a folder"),
            };
        }
        if self.is_removed(&output.path) {
            return Ok(Verdict::Write);
        }

        let path = self.disk.locate(&output.path);
        let is_ours = self.force || self.before.0.contains_key(&output.path);
        let has_same_size = found.is_file() && found.len() == output.bytes.len() as u64;
        let is_current = has_same_size && fs::read(&path).is_ok_and(|bytes| bytes == *output.bytes);
        match (is_current, is_ours) {
            (true, true) => Ok(Verdict::Keep),
            (true, false) => Ok(Verdict::LeaveAlone),
            (false, true) => Ok(Verdict::Write),
            (false, false) => {
                let fault = Place::file(&path).fault("oddsbook did not write this file, and will not overwrite it");
                Err(fault.help("move it away, or give `--force`").into())
            }
        }
    }

    /// The folders that stand where this file belongs.
    fn folders_in_place_of(&self, output: &Output) -> Vec<String> {
        let is_folder = self.disk.look_at(&output.path).is_some_and(|found| found.is_dir());
        let names = is_folder.then(|| self.contents(&output.path)).flatten().unwrap_or_default();
        names.iter().filter_map(|name| name.strip_suffix('/')).map(str::to_owned).collect()
    }
}

impl<'o> Changes<'o> {
    pub(super) fn plan(
        destination: &Destination<'_>,
        disk: &impl Disk,
        outputs: &'o [Output],
        remarks: &Remarks,
    ) -> Checked<Self> {
        let before = match Manifest::read(&disk.locate(manifest::NAME), remarks) {
            Err(_) if destination.force => Manifest::default(),
            other => other?,
        };
        let wanted: BTreeSet<&str> = outputs.iter().map(|output| output.path.as_str()).collect();
        let is_stale = |path: &str, format: &Format| destination.formats.contains(format) && !wanted.contains(path);
        let stale: Vec<&str> =
            before.0.iter().filter(|(path, format)| is_stale(path, format)).map(|(path, _)| path.as_str()).collect();

        let mut false_folders: BTreeSet<&str> = wanted.iter().chain(&stale).flat_map(|path| folders_of(path)).collect();
        false_folders.retain(|folder| disk.look_at(folder).is_some_and(|found| !found.is_dir()));
        let mut survey =
            Survey { disk, force: destination.force, before: &before, false_folders, removed: BTreeMap::new() };
        let in_reach: Vec<&str> =
            stale.iter().copied().filter(|path| survey.false_folder_above(path).is_none()).collect();
        let is_file = |path: &&&str| disk.look_at(path).is_some_and(|found| found.is_file());
        let removed: Vec<&str> = in_reach.iter().filter(is_file).copied().collect();
        survey.removed = removed.iter().map(|path| (case_blind(path), *path)).collect();
        let verdicts = all(outputs.par_iter().map(|output| survey.verdict(output)).collect::<Vec<_>>())?;

        let mut after = before.clone();
        after.0.retain(|path, format| !is_stale(path, format));
        // A killed build may have made the folders of files that it never got to.
        let above_stale = stale.iter().flat_map(|path| folders_of(path));
        let reachable = above_stale.filter(|folder| survey.false_folder_above(&format!("{folder}/")).is_none());
        let mut emptied: BTreeSet<String> = reachable.map(str::to_owned).collect();
        let mut written = Vec::new();
        for (output, verdict) in outputs.iter().zip(verdicts) {
            if verdict != Verdict::LeaveAlone {
                after.0.insert(output.path.clone(), output.format);
            }
            if verdict == Verdict::Write {
                emptied.extend(survey.folders_in_place_of(output));
                written.push(output);
            }
        }
        let removed = removed.into_iter().map(str::to_owned).collect();
        Ok(Self { written, removed, emptied, before, after })
    }
}
