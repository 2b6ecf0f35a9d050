//! A scratch project, and the real binary run in it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const SMALL: &str = "title: Small\ngame: risk\ntables:\n  - {kind: conquest, attackers: 1..3, defenders: 1..2}\n";

pub struct Project(tempfile::TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

fn is_echo(line: &str) -> bool {
    line.split_once(" | ").is_some_and(|(number, _)| number.trim().parse::<u32>().is_ok())
}

/// Writes the paths of Windows as other systems do. Only there does a backslash stand between two parts of names.
fn with_forward_slashes(message: &str) -> String {
    let is_of_a_name = |c: char| c.is_alphanumeric() || "._-~".contains(c);
    let mut even = String::new();
    for line in message.lines() {
        for (at, c) in line.char_indices() {
            let parts_names =
                c == '\\' && line[..at].ends_with(is_of_a_name) && line[at + 1..].starts_with(is_of_a_name);
            even.push(if parts_names && !is_echo(line) { '/' } else { c });
        }
        even.push('\n');
    }
    even
}

#[test]
fn messages_from_windows_read_like_those_from_here() {
    let message = |slash: &str| {
        format!(
            "error: this and content{slash}_a.md would both give `a.html`\n --> ..{slash}b.md:1:1\n1 | a\\b\nwrite `\\$`\n"
        )
    };
    assert_eq!(with_forward_slashes(&message("\\")), message("/"));
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self
    }

    /// It exits with 1, and says all of these. Gives its message.
    #[track_caller]
    pub fn fails(self, phrases: &[&str]) -> String {
        assert_eq!(self.code, Some(1), "expected {phrases:?}, got: {}", self.err);
        self.says(phrases)
    }

    /// It succeeds without a warning, but with a note that says all of these. Gives its message.
    #[track_caller]
    pub fn notes(self, phrases: &[&str]) -> String {
        assert!(self.err.starts_with("note: ") && !self.err.contains("warning: "), "no {phrases:?} in:\n{}", self.err);
        self.succeeds().says(phrases)
    }

    /// The lines of the input that a message repeats do not count.
    #[track_caller]
    fn says(self, phrases: &[&str]) -> String {
        let message = with_forward_slashes(&self.err);
        let own_words = message.lines().filter(|line| !is_echo(line)).collect::<Vec<_>>().join("\n");
        phrases.iter().for_each(|phrase| assert!(own_words.contains(phrase), "no `{phrase}` in:\n{}", self.err));
        message
    }
}

impl Project {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oddsbook"));
        command.args(line.split_whitespace()).current_dir(self.0.path()).env_remove("COLUMNS");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        finish(&mut self.command(line))
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files(&self.path(folder))
    }
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    entries.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

/// `oddsbook table` on a scenario of this text.
pub fn table_of(scenario: impl AsRef<[u8]>, flags: &str) -> Run {
    let project = Project::with(&[]);
    project.write("s.yaml", scenario);
    project.run(&format!("table s.yaml {flags}"))
}
