//! This module decides where a single result goes: to standard output, to a file, or to be compared with one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use same_file::is_same_file;

use crate::engine::fault::{Checked, Fault, Place};
use crate::engine::scenario::names::is_markdown;
use crate::engine::scenario::names::is_scenario;
use crate::project::{Disk, is_dash};
use crate::write;

/// These flags say where the one result of a command goes: to standard output, into a file, or to be compared with a
/// file.
#[derive(Args)]
pub(super) struct Target {
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and fail if that file is not current
    #[arg(long, requires = "written_file")]
    pub check: bool,
    /// Write to that file even if it is an input, a YAML file, a page in content/ or a template
    #[arg(long, requires = "output")]
    force: bool,
}

/// Splits a text into lines without their ends, since Git may have changed those on the text's way to this disk.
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

/// Tells why the file at `path` is a source, if it is one.
fn role_as_source(path: &Path, disk: &Disk) -> Option<&'static str> {
    let spellings = [std::path::absolute(path).unwrap_or_default(), write::real(path)];
    let is_page = |path: &PathBuf| {
        let is_in_content = path.iter().any(|folder| folder.eq_ignore_ascii_case("content"));
        is_in_content && is_markdown(&path.to_string_lossy()) && path.is_file()
    };
    let is_template = |path: &PathBuf| {
        let is_of_a_project =
            |folder: &Path| folder.ends_with("templates") && folder.with_file_name("content").is_dir();
        path.is_file() && path.ancestors().any(is_of_a_project)
    };
    // Opening a pipe to compare it would wait for its other end.
    let is_this_file = |input: &PathBuf| input.is_file() && is_same_file(input, path).unwrap_or(false);
    if path.is_file() && disk.inputs().iter().any(is_this_file) {
        Some("the output would overwrite a file that this command reads")
    } else if spellings.iter().any(|path| is_scenario(&path.to_string_lossy())) {
        Some("the output is not YAML, and would take the place of a scenario, a ruleset or the configuration")
    } else if spellings.iter().any(is_page) {
        Some("the output would overwrite a page in `content/`")
    } else if spellings.iter().any(is_template) {
        Some("the output would overwrite a file of a project's `templates/`")
    } else {
        None
    }
}

impl Target {
    /// Returns the group of the flags that name a file for `--check`. A command that flattens a target must have it.
    pub fn file_group() -> ArgGroup {
        ArgGroup::new("written_file").arg("output")
    }

    /// Returns the file to write, unless the result goes to standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| !is_dash(path))
    }

    /// Refuses to write over a source. The `disk` knows the files that the run has read.
    fn spare_sources(&self, path: &Path, bytes: &[u8], disk: &Disk) -> Checked<()> {
        let Some(cause) = role_as_source(path, disk).filter(|_| !self.force) else { return Ok(()) };
        let is_unchanged = path.is_file() && fs::read(path).is_ok_and(|stored| stored == bytes);
        if is_unchanged {
            return Ok(());
        }
        Place::file(path).fault(cause).refuse("give `-o` another file, or add `--force`")
    }

    pub fn emit(&self, bytes: &[u8], is_binary: bool, disk: &Disk) -> Checked<()> {
        match self.file() {
            Some(path) if self.check => check_current(path, bytes, is_binary),
            Some(path) => {
                self.spare_sources(path, bytes, disk)?;
                write::file(path, bytes)
            }
            None if self.check => Place::Nowhere.fault("standard output cannot be checked").refuse("give `-o` a file"),
            None => write::stdout(bytes),
        }
    }
}
