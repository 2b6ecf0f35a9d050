//! A build harms nothing that is not its own, however it ends.

use std::fs;
use std::process::Stdio;

use crate::project::{Project, SMALL};

fn built() -> Project {
    let project = Project::with(&[
        ("content/a.yaml", SMALL),
        ("content/deep/b.yaml", SMALL),
        ("site/CNAME", "mine"),
        ("site/.git/HEAD", "mine"),
    ]);
    project.run("build").succeeds();
    project
}

fn many(count: usize, title: &str) -> Project {
    let project = Project::with(&[("site/CNAME", "mine")]);
    retitle(&project, count, title);
    project
}

fn retitle(project: &Project, count: usize, title: &str) {
    (0..count).for_each(|number| project.write(&format!("content/s{number}.yaml"), SMALL.replace("Small", title)));
}

#[test]
fn a_second_build_rewrites_nothing() {
    let project = built();
    let times = || {
        project
            .files("site")
            .into_keys()
            .map(|name| fs::metadata(project.path("site").join(name)).unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    let before = times();
    assert!(project.run("build").succeeds().err.contains(" 0 files written"));
    assert_eq!(times(), before);
}

#[test]
fn removing_a_scenario_removes_its_files_and_no_others() {
    let project = built();
    project.write("site/deep/notes.txt", "mine");
    let before = project.files("site");
    fs::remove_file(project.path("content/deep/b.yaml")).unwrap();
    project.run("build").succeeds();
    let after = project.files("site");
    let gone: Vec<&String> = before.keys().filter(|name| !after.contains_key(*name)).collect();
    assert_eq!(
        gone,
        [
            "deep/b.html",
            "deep/b.json",
            "deep/b/conquest.csv",
            "deep/index.html",
            "markdown/en/deep/b.md",
            "markdown/en/deep/index.md"
        ]
    );
    assert!(!project.path("site/deep/b").exists());
}

#[test]
fn one_format_leaves_the_others_alone() {
    let project = built();
    fs::remove_file(project.path("content/a.yaml")).unwrap();
    project.run("build --format csv").succeeds();
    assert!(project.path("site/a.html").exists() && !project.path("site/a/conquest.csv").exists());
    project.run("build").succeeds();
    assert!(!project.path("site/a.html").exists());
}

#[test]
fn a_failed_build_leaves_the_site_whole() {
    let project = built();
    let before = project.files("site");
    project.write("content/a.yaml", SMALL.replace("Small", "Changed"));
    project.write("content/c.yaml", SMALL);
    project.write("site/c.html", "mine");
    project.run("build").fails(&["c.html", "--force"]);
    fs::remove_file(project.path("site/c.html")).unwrap();
    project.write("content/c.yaml", "tables: 3");
    project.run("build").fails(&["c.yaml:1:9"]);
    assert_eq!(project.files("site"), before);
    project.write("content/c.yaml", SMALL);
    project.write("site/c.html", "mine");
    project.run("build --force").succeeds();
    assert_ne!(project.read("site/c.html"), "mine");
}

#[test]
fn the_output_keeps_clear_of_the_sources() {
    for folder in [".", "content", "content/out", "templates/out", "new/../content"] {
        Project::with(&[("content/a.yaml", SMALL)])
            .run(&format!("build -o {folder}"))
            .fails(&["is, holds or lies inside"]);
    }
}

#[test]
fn no_manifest_line_reaches_outside() {
    let project = built();
    project.write("precious", "mine");
    let lines = format!("html ../precious\nhtml .git/HEAD\nhtml {}\n", project.path("precious").display());
    project.write("site/.oddsbook-manifest", project.read("site/.oddsbook-manifest") + &lines);
    assert!(project.run("build").succeeds().err.contains("ignored"));
    assert_eq!([project.read("precious"), project.read("site/.git/HEAD")], ["mine"; 2]);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_removed_through_a_link() {
    let project = built();
    fs::rename(project.path("site/deep"), project.path("elsewhere")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", project.path("site/deep")).unwrap();
    let before = project.files("elsewhere");
    project.run("build --force").fails(&["not a link"]);
    fs::remove_file(project.path("content/deep/b.yaml")).unwrap();
    project.run("build").succeeds();
    assert_eq!(project.files("elsewhere"), before);
}

#[cfg(unix)]
#[test]
fn a_write_error_changes_nothing() {
    let project = built();
    let before = project.files("site");
    project.write("content/a.yaml", SMALL.replace("1..3", "1..3000"));
    // With its signal ignored, a limit on file size makes a write fail as a full disk does.
    let script = format!("trap '' XFSZ; ulimit -f 64; exec '{}' build", env!("CARGO_BIN_EXE_oddsbook"));
    crate::project::finish(std::process::Command::new("sh").args(["-c", &script]).current_dir(project.path("")))
        .fails(&["cannot write"]);
    assert_eq!(project.files("site"), before);
}

#[test]
fn a_killed_build_is_repaired() {
    let fresh = many(150, "New");
    fresh.run("build").succeeds();
    let new = fresh.files("site");
    // Killed while staging, and killed while renaming.
    for sign in ["site/.oddsbook-staging/20", "site/markdown/en/s100.md"] {
        let project = many(100, "Old");
        project.run("build").succeeds();
        let old = project.files("site");
        retitle(&project, 150, "New");
        let mut build = project.command("build").stderr(Stdio::null()).spawn().unwrap();
        while !project.path(sign).exists() && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap();
        for (name, bytes) in project.files("site").iter().filter(|(name, _)| !name.starts_with(".oddsbook")) {
            assert!([old.get(name), new.get(name)].contains(&Some(bytes)), "{name} is half written");
        }
        project.run("build").succeeds();
        assert!(project.files("site") == new);
    }
}

#[test]
fn builds_side_by_side_take_turns() {
    let (one, other) = (many(60, "One"), many(40, "Other"));
    let start =
        |project: &Project| project.command("build -o").arg(one.path("both")).stderr(Stdio::null()).spawn().unwrap();
    for mut build in [start(&one), start(&other), start(&one), start(&other)] {
        assert!(build.wait().unwrap().success());
    }
    let alone = [&one, &other].map(|project| {
        project.run("build -o alone").succeeds();
        project.files("alone")
    });
    assert!(alone.contains(&one.files("both")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let project = Project::with(&[("s.yaml", &SMALL.replace("1..3", "1..9000"))]);
    let mut table = project.command("table s.yaml").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(table.stdout.take());
    let output = table.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
