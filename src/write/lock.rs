//! This module makes two builds into one folder take turns. A lock ends with its process, however that ends.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::single::real;

/// Opens the file that is locked in place of a folder. It lies outside the site, so that it is never published.
pub(super) fn lock_file_for(folder: &Path) -> io::Result<File> {
    let mut hasher = DefaultHasher::new();
    real(folder).hash(&mut hasher);
    let path = std::env::temp_dir().join(format!("oddsbook-{:016x}.lock", hasher.finish()));
    File::options().create(true).write(true).truncate(false).open(path)
}

/// Creates the folder, and waits for any other build of it.
pub(super) fn acquire(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    // Windows cannot lock a folder.
    let lock = if cfg!(windows) { lock_file_for(folder) } else { File::open(folder) }?;
    match lock.lock() {
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(lock),
    }
}
