//! This module carries out a plan, or else takes back every step of it.
//!
//! New contents go into a staging folder first. Then the manifest lists them, and only then are they renamed into
//! place, while what they replace waits in the staging folder. So a step that fails can be undone, and wherever a
//! build is killed, the next one knows every file as its own.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::disk::{Disk, folders_of};
use super::manifest::{self, Manifest};
use super::plan::Changes;
use super::single::write_replacement;
use crate::engine::fault::{Checked, Fault};
use crate::engine::parallel;

const STAGING: &str = ".oddsbook-staging";

/// This says how to take back one step of a transaction.
enum Undo {
    PutBack { kept: PathBuf, place: PathBuf },
    RemoveFile(PathBuf),
    RemoveFolder(PathBuf),
    CreateFolder(PathBuf),
}

impl Undo {
    fn run(&self) -> io::Result<()> {
        match self {
            Self::PutBack { kept, place } => fs::rename(kept, place),
            Self::RemoveFile(path) => fs::remove_file(path),
            Self::RemoveFolder(path) => fs::remove_dir(path),
            Self::CreateFolder(path) => fs::create_dir(path),
        }
    }
}

/// A failure is a step of a transaction that went wrong. It becomes a message once it is known whether the earlier
/// steps could be undone.
struct Failure {
    action: &'static str,
    path: PathBuf,
    error: io::Error,
}

impl Failure {
    fn fault(&self, is_undone: bool) -> Fault {
        // Windows says so when another program holds a file open.
        const SHARING_VIOLATION: i32 = 32;
        let is_held = cfg!(windows) && self.error.raw_os_error() == Some(SHARING_VIOLATION);
        let advice = match self.error.kind() {
            _ if is_held => "close the program that has it open",
            ErrorKind::PermissionDenied | ErrorKind::ResourceBusy | ErrorKind::ReadOnlyFilesystem => {
                "close any program that has it open, and check that you may write to its folder"
            }
            ErrorKind::InvalidFilename => "give its source a shorter or plainer name",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "make room on the disk",
            _ => "check the disk, and build again",
        };
        let state = if is_undone { "the site is as it was" } else { "the next build will repair the site" };
        Fault::io(self.action, &self.path, &self.error).help(format!("{advice}; {state}"))
    }
}

/// A transaction changes the output folder step by step, and remembers how to take each step back.
struct Transaction<'a, D> {
    disk: &'a D,
    staging: PathBuf,
    done: Vec<Undo>,
}

impl<D: Disk> Transaction<'_, D> {
    /// Runs one step. A failure is told under the path in the site, whichever file the step touches.
    fn step(&self, action: &'static str, path: &Path, step: impl FnOnce() -> io::Result<()>) -> Result<(), Failure> {
        self.disk.change(step).map_err(|error| Failure { action, path: path.to_owned(), error })
    }

    fn staged(&self, number: usize) -> PathBuf {
        self.staging.join(number.to_string())
    }

    fn keeping_place(&self) -> PathBuf {
        self.staging.join(format!("old-{}", self.done.len()))
    }

    fn remove(&mut self, name: &str) -> Result<(), Failure> {
        let (place, kept) = (self.disk.locate(name), self.keeping_place());
        // On a disk that ignores case, it may have gone under another spelling.
        if self.disk.look_at(name).is_some() {
            self.step("remove", &place, || fs::rename(&place, &kept))?;
            self.done.push(Undo::PutBack { kept, place });
        }
        Ok(())
    }

    fn replace(&mut self, name: &str, staged: &Path) -> Result<(), Failure> {
        let (place, kept) = (self.disk.locate(name), self.keeping_place());
        if self.disk.look_at(name).is_none() {
            self.step("write", &place, || fs::rename(staged, &place))?;
            self.done.push(Undo::RemoveFile(place));
            return Ok(());
        }
        // A second link leaves the old file in place until the new one takes over. Not every disk has links.
        let keep = || fs::hard_link(&place, &kept).or_else(|_| fs::copy(&place, &kept).map(drop));
        self.step("write", &place, keep)?;
        self.step("write", &place, || fs::rename(staged, &place))?;
        self.done.push(Undo::PutBack { kept, place });
        Ok(())
    }

    fn list(&mut self, manifest: &Manifest) -> Result<(), Failure> {
        let staged = self.staging.join("manifest");
        self.step("write", &self.disk.locate(manifest::NAME), || fs::write(&staged, manifest.text()))?;
        self.replace(manifest::NAME, &staged)
    }

    fn remove_if_empty(&mut self, folder: &str) -> Result<(), Failure> {
        let path = self.disk.locate(folder);
        if fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none()) {
            self.step("remove", &path, || fs::remove_dir(&path))?;
            self.done.push(Undo::CreateFolder(path));
        }
        Ok(())
    }

    fn create(&mut self, folder: &str) -> Result<(), Failure> {
        let path = self.disk.locate(folder);
        if self.disk.look_at(folder).is_none() {
            self.step("create", &path, || fs::create_dir(&path))?;
            self.done.push(Undo::RemoveFolder(path));
        }
        Ok(())
    }

    fn run(&mut self, changes: &Changes<'_>) -> Result<(), Failure> {
        self.step("create", &self.staging, || fs::create_dir(&self.staging))?;
        let staged = parallel::map(changes.written.iter().enumerate(), |(number, output)| {
            let write = || write_replacement(&self.staged(number), &output.bytes, self.disk.look_at(&output.path));
            self.step("write", &self.disk.locate(&output.path), write)
        });
        staged.into_iter().collect::<Result<(), Failure>>()?;

        let mut meanwhile = changes.before.clone();
        meanwhile.0.extend(changes.after.0.clone());
        if meanwhile != changes.before {
            self.list(&meanwhile)?;
        }
        for name in &changes.removed {
            self.remove(name)?;
        }
        // Backwards, so that a folder comes after those inside it.
        for folder in changes.emptied.iter().rev() {
            self.remove_if_empty(folder)?;
        }
        let needed: BTreeSet<&str> = changes.written.iter().flat_map(|output| folders_of(&output.path)).collect();
        for folder in needed {
            self.create(folder)?;
        }
        for (number, output) in changes.written.iter().enumerate() {
            self.replace(&output.path, &self.staged(number))?;
        }
        if changes.after != meanwhile {
            self.list(&changes.after)?;
        }
        Ok(())
    }

    /// Takes back all steps, the last one first. Stops at the first step that cannot be taken back, so that the
    /// manifest still lists all that is there.
    fn undo(&self) -> io::Result<()> {
        self.done.iter().rev().try_for_each(Undo::run)
    }
}

pub(super) fn apply(changes: &Changes<'_>, disk: &impl Disk) -> Checked<()> {
    let staging = disk.locate(STAGING);
    // What a killed build left.
    let _ = fs::remove_dir_all(&staging);
    if changes.written.is_empty() && changes.before == changes.after {
        return Ok(());
    }
    let mut transaction = Transaction { disk, staging, done: Vec::new() };
    let result = transaction.run(changes).map_err(|failure| failure.fault(transaction.undo().is_ok()));
    let _ = fs::remove_dir_all(&transaction.staging);
    Ok(result?)
}
