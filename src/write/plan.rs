//! This module works out what it takes to bring an output folder up to date.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use same_file::is_same_file;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::disk::{Disk, folders_of};
use super::manifest::{self, Manifest};
use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::engine::parallel;
use crate::export::{Format, Output};

/// These say which files in the output folder a build may remove or overwrite.
#[derive(Clone, Copy)]
pub(super) struct Permissions<'a> {
    /// Stale files of other formats stay.
    pub formats: &'a [Format],
    /// Whether files that no build wrote may be overwritten.
    pub force: bool,
}

/// The changes are the files to write and to remove that bring an output folder up to date. They are worked out before
/// anything is touched.
pub(crate) struct Changes<'a> {
    pub written: Vec<&'a Output>,
    pub removed: BTreeSet<String>,
    /// Folders that are removed if nothing is left in them.
    pub(super) emptied: BTreeSet<String>,
    pub(super) before: Manifest,
    pub(super) after: Manifest,
}

/// This says what a build does about one of its files, once it has seen what the output folder has at that path.
#[derive(Clone, Copy, PartialEq)]
enum FileAction {
    Write,
    Keep,
    /// Somebody else's file has the very same bytes. It stays theirs.
    LeaveAlone,
}

/// Returns the form in which a disk that ignores letter case compares names.
fn case_blind(path: &str) -> String {
    path.nfc().flat_map(char::to_lowercase).collect()
}

/// Returns the links and files that stand where these `paths` need a folder.
fn false_folders<'p>(disk: &impl Disk, paths: impl Iterator<Item = &'p str>) -> BTreeSet<&'p str> {
    let mut folders: BTreeSet<&str> = paths.flat_map(folders_of).collect();
    folders.retain(|folder| disk.look_at(folder).is_some_and(|found| !found.is_dir()));
    folders
}

/// This is what a build has found out about the output folder before it changes anything. It decides what to do about
/// each file.
struct FolderState<'a, D> {
    disk: &'a D,
    force: bool,
    before: &'a Manifest,
    /// Links and files that stand where the site has, or had, a folder.
    false_folders: BTreeSet<&'a str>,
    /// The stale files, by their case-blind path.
    removed: BTreeMap<String, &'a str>,
}

impl<D: Disk> FolderState<'_, D> {
    fn false_folder_above<'p>(&self, path: &'p str) -> Option<&'p str> {
        folders_of(path).find(|folder| self.false_folders.contains(folder))
    }

    /// Returns whether a file is at `path`, and no link leads there.
    fn is_reachable_file(&self, path: &str) -> bool {
        self.false_folder_above(path).is_none() && self.disk.look_at(path).is_some_and(|found| found.is_file())
    }

    /// Returns the folders above these `paths`, as far as no link leads there.
    fn reachable_folders_of(&self, paths: &[&str]) -> BTreeSet<String> {
        let folders = paths.iter().flat_map(|path| folders_of(path));
        let reachable = folders.filter(|folder| self.false_folder_above(&format!("{folder}/")).is_none());
        reachable.map(str::to_owned).collect()
    }

    /// Returns whether the file at `path` goes with the stale ones, maybe under another spelling of its name.
    fn is_removed(&self, path: &str) -> bool {
        let is_same = |stale| is_same_file(self.disk.locate(stale), self.disk.locate(path)).unwrap_or(false);
        self.removed.get(&case_blind(path)).is_some_and(|stale| *stale == path || is_same(stale))
    }

    /// Returns a folder and all that it holds, as names below the output folder. Folders end with `/`.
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

    fn action(&self, output: &Output) -> Checked<FileAction> {
        let in_the_way = |name: &str, cause: &str| {
            let fault = Place::file(&self.disk.locate(name)).fault(cause);
            Err(fault.help("move it away, or choose another output folder").into())
        };
        match self.false_folder_above(&output.path) {
            Some(folder) if self.is_removed(folder) => return Ok(FileAction::Write),
            Some(folder) => return in_the_way(folder, "the site needs a folder here, not a link or a file"),
            None => {}
        }
        let Some(found) = self.disk.look_at(&output.path) else { return Ok(FileAction::Write) };
        if found.is_dir() {
            let will_go = |name: &String| name.ends_with('/') || self.is_removed(name);
            return match self.contents(&output.path).is_some_and(|names| names.iter().all(will_go)) {
                true => Ok(FileAction::Write),
                false => in_the_way(&output.path, "the site needs a file here, not a folder"),
            };
        }
        if self.is_removed(&output.path) {
            return Ok(FileAction::Write);
        }

        let path = self.disk.locate(&output.path);
        let is_ours = self.force || self.before.0.contains_key(&output.path);
        let has_same_size = found.is_file() && found.len() == output.bytes.len() as u64;
        let is_current = has_same_size && fs::read(&path).is_ok_and(|bytes| bytes == *output.bytes);
        match (is_current, is_ours) {
            (true, true) => Ok(FileAction::Keep),
            (true, false) => Ok(FileAction::LeaveAlone),
            (false, true) => Ok(FileAction::Write),
            (false, false) => {
                let fault = Place::file(&path).fault("oddsbook did not write this file, and will not overwrite it");
                Err(fault.help("move it away, or give `--force`").into())
            }
        }
    }

    /// Returns the folders that stand where this file belongs.
    fn folders_in_place_of(&self, output: &Output) -> Vec<String> {
        let is_folder = self.disk.look_at(&output.path).is_some_and(|found| found.is_dir());
        let names = is_folder.then(|| self.contents(&output.path)).flatten().unwrap_or_default();
        names.iter().filter_map(|name| name.strip_suffix('/')).map(str::to_owned).collect()
    }
}

impl<'o> Changes<'o> {
    pub(super) fn plan(
        permissions: Permissions<'_>,
        disk: &impl Disk,
        outputs: &'o [Output],
        remarks: &Remarks,
    ) -> Checked<Self> {
        let before = match Manifest::read(&disk.locate(manifest::NAME), remarks) {
            Err(_) if permissions.force => Manifest::default(),
            other => other?,
        };
        let wanted: BTreeSet<&str> = outputs.iter().map(|output| output.path.as_str()).collect();
        let is_stale = |path: &str, format: &Format| permissions.formats.contains(format) && !wanted.contains(path);
        let stale: Vec<&str> =
            before.0.iter().filter(|(path, format)| is_stale(path, format)).map(|(path, _)| path.as_str()).collect();

        let false_folders = false_folders(disk, wanted.iter().chain(&stale).copied());
        let mut state =
            FolderState { disk, force: permissions.force, before: &before, false_folders, removed: BTreeMap::new() };
        let removed: Vec<&str> = stale.iter().copied().filter(|path| state.is_reachable_file(path)).collect();
        state.removed = removed.iter().map(|path| (case_blind(path), *path)).collect();
        let actions = all(parallel::map(outputs, |output| state.action(output)))?;

        let mut after = before.clone();
        after.0.retain(|path, format| !is_stale(path, format));
        // A killed build may have made the folders of files that it never got to.
        let mut emptied = state.reachable_folders_of(&stale);
        let mut written = Vec::new();
        for (output, action) in outputs.iter().zip(actions) {
            if action != FileAction::LeaveAlone {
                after.0.insert(output.path.clone(), output.format);
            }
            if action == FileAction::Write {
                emptied.extend(state.folders_in_place_of(output));
                written.push(output);
            }
        }
        let removed = removed.into_iter().map(str::to_owned).collect();
        Ok(Self { written, removed, emptied, before, after })
    }
}
