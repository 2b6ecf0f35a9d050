//! No command destroys a source.

use crate::project::{Project, SMALL};

#[test]
fn an_output_replaces_no_source_without_force() {
    let sources = [
        ("oddsbook.yaml", "title: Club"),
        ("other.YML", "tables: [{kind: roll}]"),
        (
            "content/a.yaml",
            "use: ../vars.txt\nruleset: ../rules.txt\ntables: [{kind: duel, attacker: axeman, defender: $foe}]",
        ),
        ("content/a.md", "# Mine"),
        ("vars.txt", "let: {foe: archer}"),
        ("rules.txt", "extends: bts"),
        ("templates/table.md", "{{ table.title }}"),
        ("docs/page.md", "![](../content/a.yaml)"),
    ];
    let project = Project::with(&sources);
    let before = project.files("");
    for (line, cause) in [
        ("table content/a.yaml -o content/a.md", "a page in `content/`"),
        ("table content/a.yaml -o docs/../content/./a.md", "a page in `content/`"),
        ("table content/a.yaml -o content/a.yaml", "that this command reads"),
        ("table content/a.yaml -o vars.txt", "that this command reads"),
        ("table content/a.yaml --id duel/win/value -o rules.txt", "that this command reads"),
        ("civ4 axeman archer --ruleset rules.txt -o rules.txt", "that this command reads"),
        ("risk 3 2 -o oddsbook.yaml", "is not YAML"),
        ("risk 3 2 --format json -o other.YML", "is not YAML"),
        ("risk 3 2 -o content/new.yaml", "is not YAML"),
        ("risk 3 2 --project . -o templates/table.md", "that this command reads"),
        ("risk 3 2 -o templates/table.md", "a project's `templates/`"),
        ("embed docs/page.md -o docs/page.md", "that this command reads"),
        ("embed docs/page.md -o rules.txt", "that this command reads"),
    ] {
        project.run(line).fails(&[cause, line.rsplit(' ').next().unwrap(), "--force"]);
        assert!(project.files("") == before, "{line}");
    }
    project.run("risk 3 2 -o new/").fails(&["names a folder"]);
    project.run("table content/a.yaml -o content/a.md --force").succeeds();
    assert!(project.read("content/a.md").contains("Axeman"));
    // Writing the same bytes again loses nothing, and other files are there to be replaced.
    for line in ["table content/a.yaml -o content/a.md", "risk 3 2 -o content/new.md", "risk 3 2 -o docs/page.md"] {
        project.run(line).succeeds();
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_a_source_is_no_way_around() {
    let project = Project::with(&[("content/a.md", "# Mine")]);
    std::os::unix::fs::symlink("content/a.md", project.path("out.txt")).unwrap();
    project.run("risk 3 2 -o out.txt").fails(&["a page in `content/`"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let project = Project::with(&[("content/a.yaml", SMALL), ("out.txt", "old")]);
    project.run("build").succeeds();
    project.write("content/a.yaml", SMALL.replace("Small", "Changed"));
    for (name, line) in [("out.txt", "risk 3 2 -o out.txt"), ("site/a.html", "build")] {
        std::fs::set_permissions(project.path(name), PermissionsExt::from_mode(0o640)).unwrap();
        let before = project.read(name);
        project.run(line).succeeds();
        assert_ne!(project.read(name), before);
        assert_eq!(project.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[cfg(windows)]
#[test]
fn a_drive_that_stands_for_a_folder_is_written_to_there() {
    let project = Project::with(&[("book/a.yaml", SMALL)]);
    let subst =
        |argument: &std::ffi::OsStr| std::process::Command::new("subst").arg("X:").arg(argument).status().unwrap();
    assert!(subst(project.path("book").parent().unwrap().as_os_str()).success());
    let run = project.run("table book/a.yaml -o X:\\book\\a.csv");
    subst("/d".as_ref());
    run.succeeds();
    assert!(project.read("book/a.csv").contains("41.7"));
}
