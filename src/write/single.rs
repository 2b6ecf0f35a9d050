//! Single files, and the standard streams.

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use crate::engine::fault::{Checked, Fault};

/// Where a path leads, even if its last parts do not exist yet.
pub(super) fn real(path: &Path) -> PathBuf {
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
