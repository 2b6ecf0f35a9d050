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
    let project = Project::with(&[]);
    (0..count).for_each(|number| project.write(&format!("content/s{number}.yaml"), SMALL.replace("Small", title)));
    project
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

/// Some pages in random shapes, so that from one round to the next files and folders take each other's places.
fn random_sources(project: &Project, random: &mut fastrand::Rng) {
    let _ = fs::remove_dir_all(project.path("content"));
    let title = random.u32(..).to_string();
    for number in 0..20 {
        let name = [format!("s{number}.yaml"), format!("s{number}/in/t.yaml"), format!("s{number}")];
        project.write(&format!("content/{}", name[random.usize(..3)]), SMALL.replace("Small", &title));
    }
}

fn names_of_all(project: &Project, folder: &str) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(project.path(folder)).sort_by_file_name().into_iter();
    entries.map(|entry| entry.unwrap().path().strip_prefix(project.path(folder)).unwrap().to_owned()).collect()
}

#[test]
fn a_hundred_killed_builds_are_repaired() {
    let (project, mut random, mut killed) = (Project::with(&[]), fastrand::Rng::with_seed(8), 0);
    let staging = project.path("site/.oddsbook-staging");
    for attempt in 0.. {
        assert!(attempt < 1000, "only {killed} builds were caught while they wrote");
        random_sources(&project, &mut random);
        // The staging folder fills with the new files, then with those that they replace.
        let sign = staging
            .join([random.usize(..60).to_string(), format!("old-{}", random.usize(..90))][random.usize(..2)].clone());
        let mut build = project.command("build").stderr(Stdio::null()).spawn().unwrap();
        while !sign.exists() && build.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        build.kill().unwrap();
        build.wait().unwrap();
        if !staging.exists() {
            continue;
        }
        random_sources(&project, &mut random);
        project.run("build").succeeds();
        let _ = fs::remove_dir_all(project.path("fresh"));
        project.run("build -o fresh").succeeds();
        assert_eq!(names_of_all(&project, "site"), names_of_all(&project, "fresh"));
        assert!(project.files("site") == project.files("fresh"));
        killed += 1;
        if killed == 100 {
            break;
        }
    }
}

#[cfg(unix)]
#[test]
fn a_hundred_interrupted_builds_leave_the_old_site_or_the_new() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;

    let (project, mut random, mut interrupted) = (Project::with(&[]), fastrand::Rng::with_seed(9), 0);
    // One shell sends all signals, since starting `kill` takes longer than a build does to write.
    let mut shell = std::process::Command::new("sh").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    for attempt in 0.. {
        assert!(attempt < 2000, "only {interrupted} builds were caught while they wrote");
        let old = project.files("site");
        random_sources(&project, &mut random);
        let sign = project.path(&format!("site/.oddsbook-staging/{}", random.usize(..60)));
        let mut build = project.command("build").stderr(Stdio::null()).spawn().unwrap();
        let mut has_ended = false;
        while !sign.exists() && !has_ended {
            has_ended = build.try_wait().unwrap().is_some();
        }
        if !has_ended {
            writeln!(shell.stdin.as_ref().unwrap(), "kill -{} {}", ["INT", "TERM"][attempt % 2], build.id()).unwrap();
        }
        if build.wait().unwrap().signal().is_none() {
            continue;
        }
        project.run("build -o fresh").succeeds();
        assert!([old, project.files("fresh")].contains(&project.files("site")), "attempt {attempt}");
        interrupted += 1;
        if interrupted == 100 {
            break;
        }
    }
    drop(shell.stdin.take());
    shell.wait().unwrap();
}

#[test]
fn a_name_too_long_for_the_disk_changes_nothing() {
    let project = built();
    let before = project.files("site");
    project.write("content/a.yaml", SMALL.replace("Small", "Changed"));
    project.write(&format!("content/{}.md", "z".repeat(252)), "");
    project.run("build").fails(&["255 bytes", "zzz.md", "shorter name"]);
    assert_eq!(project.files("site"), before);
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
