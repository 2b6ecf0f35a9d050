//! Writing, so that no foreign file is harmed and no half-written one is left.
//!
//! New contents go into a staging folder first. Then the manifest lists them, and only then are
//! they renamed into place. Wherever a build is killed, the next one knows every file as its own.

mod manifest;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use rayon::prelude::*;

use self::manifest::Manifest;
use crate::fault::{Checked, Fault, Place, Warnings, all};
use crate::scenario::config::Format;
use crate::site::Output;

const STAGING: &str = ".oddsbook-staging";

/// An output folder, and what a build may do to it.
pub(crate) struct Destination<'a> {
    pub folder: &'a Path,
    /// Stale files of other formats stay.
    pub formats: &'a [Format],
    pub force: bool,
}

/// What it takes to bring a folder up to date.
pub(crate) struct Changes<'a> {
    pub written: Vec<&'a Output>,
    pub removed: Vec<String>,
    before: Manifest,
    after: Manifest,
}

/// Where a path leads, even if its last parts do not exist yet.
fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path.join(".")).unwrap_or_else(|_| path.to_owned()).components() {
        match part {
            Component::ParentDir => _ = real.pop(),
            part => real.push(part),
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

fn folders_of(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(at, _)| &path[..at])
}

impl Destination<'_> {
    pub fn check_apart_from(&self, project: &Path) -> Checked<()> {
        let own = real(self.folder);
        let overlaps = |name: &&str| {
            let source = real(&project.join(name));
            own.starts_with(&source) || source.starts_with(&own)
        };
        match ["content", "templates"].into_iter().find(overlaps) {
            Some(name) => Err(Place::file(self.folder)
                .fault(format!("the output folder is, holds or lies inside `{name}/`"))
                .help("choose a folder of its own, such as `site`")
                .into()),
            None if own.exists() && !own.is_dir() => {
                Err(Place::file(self.folder).fault("the output folder is a file").help("choose a folder").into())
            }
            None => Ok(()),
        }
    }

    /// Of the folders above `paths`, those that are a link or a file instead.
    fn false_folders<'p>(&self, paths: impl Iterator<Item = &'p str>) -> BTreeSet<&'p str> {
        let mut folders: BTreeSet<&str> = paths.flat_map(folders_of).collect();
        folders.retain(|folder| self.folder.join(folder).symlink_metadata().is_ok_and(|found| !found.is_dir()));
        folders
    }

    /// Looks, and changes nothing.
    pub fn plan<'o>(&self, outputs: &'o [Output], warnings: &Warnings) -> Checked<Changes<'o>> {
        let before = Manifest::read(self.folder, warnings)
            .or_else(|error| if self.force { Ok(Manifest::default()) } else { Err(error) })?;
        let wanted: BTreeMap<&str, &Output> = outputs.iter().map(|output| (output.path.as_str(), output)).collect();
        let false_folders = self.false_folders(wanted.keys().copied().chain(before.0.keys().map(String::as_str)));
        let barred = |path: &'_ str| folders_of(path).find(|folder| false_folders.contains(folder)).map(str::to_owned);
        let is_file = |path: &str| self.folder.join(path).symlink_metadata().is_ok_and(|found| found.is_file());

        let mut after = before.clone();
        let stale =
            after.0.extract_if(.., |path, format| self.formats.contains(format) && !wanted.contains_key(path.as_str()));
        let removed: BTreeSet<String> =
            stale.map(|(path, _)| path).filter(|path| barred(path).is_none() && is_file(path)).collect();
        // Whether to write it, and whether it is ours afterwards.
        let examine = |output: &Output| {
            let (path, listed) = (self.folder.join(&output.path), before.0.contains_key(&output.path));
            let in_the_way = |path: &Path, cause: &str| {
                Place::file(path).fault(cause).help("move it away, or choose another output folder")
            };
            if let Some(folder) = barred(&output.path) {
                return if removed.contains(&folder) {
                    Ok((true, true))
                } else {
                    Err(in_the_way(&self.folder.join(folder), "the site needs a folder here, not a link or a file")
                        .into())
                };
            }
            match path.symlink_metadata() {
                Err(_) => Ok((true, true)),
                Ok(found) if found.is_dir() && self.holds_only(&output.path, &removed) => Ok((true, true)),
                Ok(found) if found.is_dir() => {
                    Err(in_the_way(&path, "the site needs a file here, not a folder").into())
                }
                Ok(found)
                    if found.is_file()
                        && found.len() == output.bytes.len() as u64
                        && fs::read(&path).is_ok_and(|bytes| bytes == *output.bytes) =>
                {
                    Ok((false, listed || self.force))
                }
                Ok(_) if listed || self.force => Ok((true, true)),
                Ok(_) => Err(Place::file(&path)
                    .fault("oddsbook did not write this file, and will not overwrite it")
                    .help("move it away, or give `--force`")
                    .into()),
            }
        };
        let verdicts = all(outputs.par_iter().map(examine).collect::<Vec<_>>())?;
        after.0.extend(
            outputs
                .iter()
                .zip(&verdicts)
                .filter(|(_, verdict)| verdict.1)
                .map(|(output, _)| (output.path.clone(), output.format)),
        );
        let written =
            outputs.iter().zip(&verdicts).filter(|(_, verdict)| verdict.0).map(|(output, _)| output).collect();
        Ok(Changes { written, removed: removed.into_iter().collect(), before, after })
    }

    /// Whether a folder will be gone once the stale files are.
    fn holds_only(&self, folder: &str, removed: &BTreeSet<String>) -> bool {
        let inside: Vec<PathBuf> = removed
            .iter()
            .filter(|path| folders_of(path).any(|above| above == folder))
            .map(|path| self.folder.join(path))
            .collect();
        let mut entries = walkdir::WalkDir::new(self.folder.join(folder)).into_iter();
        entries.all(|entry| entry.is_ok_and(|entry| inside.iter().any(|file| file.starts_with(entry.path()))))
    }

    /// Waits for any other build of this folder. The lock ends with the process, however that ends.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.folder)?;
        // Windows cannot lock a folder.
        let lock =
            if cfg!(windows) { File::create(self.folder.join(".oddsbook-lock")) } else { File::open(self.folder) }?;
        lock.lock().or_else(|error| if error.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(error) })?;
        Ok(lock)
    }

    pub fn update<'o>(&self, outputs: &'o [Output], warnings: &Warnings) -> Checked<Changes<'o>> {
        let _lock = self.lock().map_err(|error| Fault::io("write to", self.folder, &error))?;
        let changes = self.plan(outputs, warnings)?;
        let staging = self.folder.join(STAGING);
        let _ = fs::remove_dir_all(&staging);
        if changes.written.is_empty() && changes.before == changes.after {
            return Ok(changes);
        }
        let result = self.apply(&changes, &staging);
        let _ = fs::remove_dir_all(&staging);
        result.map(|()| changes).map_err(Into::into)
    }

    fn apply(&self, changes: &Changes<'_>, staging: &Path) -> Result<(), Fault> {
        let failed = |action: &'static str, name: &str| {
            let path = self.folder.join(name);
            move |error: io::Error| Fault::io(action, &path, &error)
        };
        fs::create_dir(staging).map_err(failed("create", STAGING))?;
        let staged = |number: usize| staging.join(number.to_string());
        let stage = |(number, output): (usize, &&Output)| {
            fs::write(staged(number), &output.bytes).map_err(failed("write", &output.path))
        };
        changes.written.par_iter().enumerate().try_for_each(stage)?;

        let list = |manifest: &Manifest| {
            let next = staging.join("manifest");
            fs::write(&next, manifest.text())
                .and_then(|()| fs::rename(&next, self.folder.join(manifest::NAME)))
                .map_err(failed("write", manifest::NAME))
        };
        let meanwhile = Manifest(changes.before.0.clone().into_iter().chain(changes.after.0.clone()).collect());
        if meanwhile != changes.before {
            list(&meanwhile)?;
        }
        for path in &changes.removed {
            fs::remove_file(self.folder.join(path)).map_err(failed("remove", path))?;
            // Only an empty folder can be removed like this.
            let _ = folders_of(path).rev().try_for_each(|folder| fs::remove_dir(self.folder.join(folder)));
        }
        for folder in
            changes.written.iter().flat_map(|output| folders_of(&output.path).next_back()).collect::<BTreeSet<_>>()
        {
            fs::create_dir_all(self.folder.join(folder)).map_err(failed("create", folder))?;
        }
        for (number, output) in changes.written.iter().enumerate() {
            fs::rename(staged(number), self.folder.join(&output.path)).map_err(failed("write", &output.path))?;
        }
        if changes.after == meanwhile { Ok(()) } else { list(&changes.after) }
    }
}

/// Writes one file whole or not at all.
pub(crate) fn file(path: &Path, bytes: &[u8]) -> Checked<()> {
    // A device or a pipe cannot be replaced, and a link should stay one.
    let result = if path.metadata().is_ok_and(|found| !found.is_file()) {
        fs::write(path, bytes)
    } else {
        let path = real(path);
        let next = path.with_file_name(format!(".oddsbook-{}.tmp", std::process::id()));
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&next, bytes));
        written.and_then(|()| fs::rename(&next, &path)).inspect_err(|_| drop(fs::remove_file(&next)))
    };
    Ok(result.map_err(|error| Fault::io("write", path, &error))?)
}

/// A reader that has gone away, as `head` does, is no error.
pub(crate) fn stdout(bytes: impl AsRef<[u8]>) -> Checked<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fault::io("write to", Path::new("standard output"), &error).into())
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, this does not panic on a closed pipe.
pub(crate) fn stderr(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr().lock(), "{line}");
}
