//! Where a single result goes: to standard output, to a file, or to be compared with one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::Args;
use same_file::is_same_file;

use crate::engine::fault::{Checked, Fault, Place};
use crate::write;

#[derive(Args)]
pub(super) struct Target {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write nothing, and fail if that file is not current
    #[arg(long, requires = "output")]
    check: bool,
}

/// Git may have changed the line ends of a text on its way to this disk.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|byte| *byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line))
}

fn check_current(path: &Path, bytes: &[u8], is_binary: bool) -> Checked<()> {
    let cause = match fs::read(path) {
        Ok(stored) if stored == bytes || (!is_binary && lines(&stored).eq(lines(bytes))) => return Ok(()),
        Ok(_) => "this file is not current",
        Err(error) if error.kind() == ErrorKind::NotFound => "this file is missing",
        Err(error) => return Err(Fault::io("read", path, &error).into()),
    };
    Place::file(path).fault(cause).refuse("run the same command without `--check`")
}

impl Target {
    /// Refuses to write over the `input`, which messages call `what`.
    pub fn spare(&self, input: &Path, what: &str) -> Checked<()> {
        let overwrites = |output: &PathBuf| output.is_file() && is_same_file(output, input).unwrap_or(false);
        if self.output.as_ref().is_some_and(overwrites) {
            let fault = Place::file(input).fault(format!("the output would overwrite the {what}"));
            return fault.refuse("give `-o` another file");
        }
        Ok(())
    }

    pub fn emit(&self, bytes: &[u8], is_binary: bool) -> Checked<()> {
        match &self.output {
            Some(path) if self.check => check_current(path, bytes, is_binary),
            Some(path) => write::file(path, bytes),
            None => write::stdout(bytes),
        }
    }
}
