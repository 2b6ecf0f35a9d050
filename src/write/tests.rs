//! This module tests the writer on disks that fail, that stop for good, and that ignore letter case.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use super::*;

/// A site to build is given as the path and the text of each file.
type Site = &'static [(&'static str, &'static str)];

/// Between these, files change, stay, come and go, and a file and a folder swap places.
const OLD: Site = &[("a.html", "old"), ("same", "="), ("gone/deep/b.csv", "old"), ("x", "old"), ("y/z", "old")];
const NEW: Site = &[("a.html", "new"), ("same", "="), ("come/deep/c.csv", "new"), ("x/z", "new"), ("y", "new")];
const OTHER: Site = &[("a.html", "other"), ("come", "other"), ("gone/deep", "other")];

/// This disk can ignore letter case, and can fail or stop for good at a chosen step.
#[derive(Default)]
struct TestDisk {
    folder: PathBuf,
    case_blind: bool,
    fails_at: Option<usize>,
    dies_at: Option<usize>,
    steps: AtomicUsize,
}

impl Disk for TestDisk {
    fn locate(&self, name: &str) -> PathBuf {
        self.folder.join(if self.case_blind { name.to_lowercase() } else { name.to_owned() })
    }

    fn change(&self, step: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let number = Some(self.steps.fetch_add(1, Ordering::Relaxed));
        if number == self.dies_at {
            resume_unwind(Box::new("killed"));
        }
        if number == self.fails_at { Err(io::ErrorKind::PermissionDenied.into()) } else { step() }
    }
}

fn build(disk: &TestDisk, site: Site, force: bool) -> Checked<()> {
    let output =
        |(path, text): &(&str, &'static str)| Output::new(path.to_string(), crate::export::HTML, text.as_bytes(), None);
    let outputs: Vec<Output> = site.iter().map(output).collect();
    let destination = Destination { folder: &disk.folder, formats: crate::export::ALL, force };
    destination.update_on(disk, &outputs, &Remarks::default()).map(drop)
}

/// Returns the files in a folder with their text, and its folders without.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<String>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    entries
        .map(|entry| (entry.path().strip_prefix(folder).unwrap().into(), fs::read_to_string(entry.path()).ok()))
        .collect()
}

fn built(site: Site) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("CNAME"), "mine").unwrap();
    build(&TestDisk { folder: folder.path().into(), ..TestDisk::default() }, site, false).unwrap();
    folder
}

fn steps_from_old_to_new() -> usize {
    let folder = built(OLD);
    let disk = TestDisk { folder: folder.path().into(), ..TestDisk::default() };
    build(&disk, NEW, false).unwrap();
    assert_eq!(contents(folder.path()), contents(built(NEW).path()));
    disk.steps.into_inner()
}

#[test]
fn a_failure_at_any_one_step_leaves_the_old_site() {
    let steps = steps_from_old_to_new();
    assert!(steps > 20, "only {steps} steps");
    for step in 0..steps {
        let folder = built(OLD);
        let before = contents(folder.path());
        let disk = TestDisk { folder: folder.path().into(), fails_at: Some(step), ..TestDisk::default() };
        let message = build(&disk, NEW, false).unwrap_err().to_string();
        assert_eq!(contents(folder.path()), before, "step {step}");
        assert!(message.contains(&folder.path().display().to_string()) && message.contains("as it was"), "{message}");
    }
}

#[test]
fn a_build_that_stops_at_any_one_step_is_repaired() {
    for step in 0..steps_from_old_to_new() {
        for next in [OLD, NEW, OTHER] {
            let folder = built(OLD);
            let dying = TestDisk { folder: folder.path().into(), dies_at: Some(step), ..TestDisk::default() };
            assert!(catch_unwind(AssertUnwindSafe(|| build(&dying, NEW, false))).is_err());
            build(&TestDisk { folder: folder.path().into(), ..TestDisk::default() }, next, false).unwrap();
            assert_eq!(contents(folder.path()), contents(built(next).path()), "step {step}");
        }
    }
}

#[test]
fn a_name_may_change_its_case_on_a_disk_that_ignores_it() {
    for force in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let disk = TestDisk { folder: folder.path().into(), case_blind: true, ..TestDisk::default() };
        build(&disk, &[("Risk.html", "old"), ("Risk.json", "="), ("Risk/a.csv", "=")], false).unwrap();
        let renamed = &[("risk.html", "new"), ("risk.json", "="), ("risk/a.csv", "=")];
        build(&disk, renamed, force).unwrap();
        fs::write(folder.path().join("CNAME"), "mine").unwrap();
        assert_eq!(contents(folder.path()), contents(built(renamed).path()));
    }
}

#[test]
fn the_lock_that_windows_uses_excludes_others_and_leaves_nothing_in_the_site() {
    let (site, other_site) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let held = lock::lock_file_for(site.path()).unwrap();
    held.lock().unwrap();
    assert!(lock::lock_file_for(&site.path().join("new/..")).unwrap().try_lock().is_err());
    assert!(lock::lock_file_for(other_site.path()).unwrap().try_lock().is_ok());
    assert_eq!(fs::read_dir(site.path()).unwrap().count(), 0);
}

/// The disk is as after `subst X: C:\work`, where `X:\` is `C:\work` and all that exists is `X:\book`.
#[test]
fn a_path_is_resolved_from_its_longest_part_that_exists() {
    let asked = std::cell::RefCell::new(Vec::new());
    let canonical = |path: &Path| {
        asked.borrow_mut().push(path.to_owned());
        (path == Path::new("/x/book")).then(|| PathBuf::from("/c/work/book"))
    };
    for path in ["/x/book/a.csv", "/x/book/new/../a.csv"] {
        assert_eq!(single::resolved(Path::new(path), &canonical), Path::new("/c/work/book/a.csv"));
    }
    assert!(asked.borrow().iter().all(|path| path.components().count() > 2), "a drive was resolved alone");
}
