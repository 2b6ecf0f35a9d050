//! This layer writes files so that no foreign file is harmed, and a site is either all old or all new.

mod disk;
mod lock;
mod manifest;
mod plan;
mod signals;
mod single;
#[cfg(test)]
mod tests;
mod transaction;

use std::path::Path;

use self::disk::{Disk, Folder};
pub(crate) use self::plan::Changes;
use self::plan::Permissions;
pub(crate) use self::single::{file, real, stderr, stdout};
use crate::engine::fault::{Checked, Fault, Place, Remarks};
use crate::export::{Format, Output};

/// A destination is an output folder, and what a build may do to it. A site is written through it.
pub(crate) struct Destination<'a> {
    pub folder: &'a Path,
    /// Stale files of other formats stay.
    pub formats: &'a [Format],
    pub force: bool,
}

impl Destination<'_> {
    fn permissions(&self) -> Permissions<'_> {
        Permissions { formats: self.formats, force: self.force }
    }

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

    /// Returns what an update would change, and changes nothing.
    pub fn plan<'o>(&self, outputs: &'o [Output], remarks: &Remarks) -> Checked<Changes<'o>> {
        Changes::plan(self.permissions(), &Folder(self.folder), outputs, remarks)
    }

    pub fn update<'o>(&self, outputs: &'o [Output], remarks: &Remarks) -> Checked<Changes<'o>> {
        let _lock = lock::acquire(self.folder).map_err(|error| Fault::io("write to", self.folder, &error))?;
        self.update_on(&Folder(self.folder), outputs, remarks)
    }

    fn update_on<'o>(&self, disk: &impl Disk, outputs: &'o [Output], remarks: &Remarks) -> Checked<Changes<'o>> {
        let changes = Changes::plan(self.permissions(), disk, outputs, remarks)?;
        signals::deferred(|| transaction::apply(&changes, disk))?;
        Ok(changes)
    }
}
