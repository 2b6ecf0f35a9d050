//! This module writes to single files, and the standard streams.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::engine::fault::{Checked, Fault, Place};

/// Returns where a path leads, even if its last parts do not exist yet.
pub(crate) fn real(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path.join(".")).unwrap_or_else(|_| path.to_owned());
    resolved(&absolute, &|path| path.canonicalize().ok())
}

/// Resolves an absolute path, working from its end. On Windows a drive letter alone, as its first part, may stand for a
/// folder of another drive, and the `\` after it would then lead to the top of that other drive.
pub(super) fn resolved(path: &Path, canonical: &dyn Fn(&Path) -> Option<PathBuf>) -> PathBuf {
    if let Some(real) = canonical(path) {
        return real;
    }
    let (Some(parent), Some(last)) = (path.parent(), path.components().next_back()) else { return path.to_owned() };
    let mut real = resolved(parent, canonical);
    match last {
        Component::ParentDir => _ = real.pop(),
        name => real.push(name),
    }
    canonical(&real).unwrap_or(real)
}

/// Writes a new file that is to take the place of `old`, and so gets the permissions that `old` has.
pub(super) fn write_replacement(path: &Path, bytes: &[u8], old: Option<Metadata>) -> io::Result<()> {
    let mut file = File::create(path)?;
    if let Some(old) = old.filter(Metadata::is_file) {
        // Some disks have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let next = path.with_file_name(format!(".oddsbook-{}.tmp", std::process::id()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let replaced = write_replacement(&next, bytes, path.metadata().ok()).and_then(|()| fs::rename(&next, path));
    replaced.inspect_err(|_| drop(fs::remove_file(&next)))
}

/// Writes one file whole or not at all.
pub(crate) fn file(path: &Path, bytes: &[u8]) -> Checked<()> {
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Place::file(path).fault("this names a folder").refuse("add the name of a file to it");
    }
    // A device or a pipe cannot be replaced, and a link should stay one.
    let is_special = path.metadata().is_ok_and(|found| !found.is_file());
    let result = if is_special { fs::write(path, bytes) } else { replace(&real(path), bytes) };
    Ok(result.map_err(|error| Fault::io("write", path, &error))?)
}

/// Writes to standard output. A reader that has gone away, as `head` does, is no error.
pub(crate) fn stdout(bytes: impl AsRef<[u8]>) -> Checked<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fault::io("write to", Path::new("standard output"), &error).into())
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, this does not panic on a closed pipe.
pub(crate) fn stderr(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr().lock(), "{line}");
}
