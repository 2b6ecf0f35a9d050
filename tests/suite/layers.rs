//! The source's folders import one way.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// Each may use only those of the lines before it.
const FOLDERS: &[&[&str]] =
    &[&["engine"], &["web", "print"], &["export"], &["project"], &["write", "site", "import"], &["commands", "fuzz"]];
const ENGINE: &[&[&str]] = &[
    &["limits"],
    &["fault"],
    &["number"],
    &["risk", "civ4", "table"],
    &["syntax"],
    &["expand"],
    &["settings"],
    &["kinds"],
    &["scenario"],
    &["render"],
    &["calculator"],
];

/// The first names of all paths that start with `prefix`, also inside `{ }`.
fn named_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let first_name =
        |path: &'a str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(first_name).collect(),
        None => vec![first_name(rest)],
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

fn assert_one_way(root: &str, prefix: &str, layers: &[&[&str]]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let level = |name: &str| layers.iter().position(|line| line.contains(&name));
    for file in WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()) {
        let path = file.path().strip_prefix(&root).unwrap().with_extension("");
        let own = path.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main", "mod"].contains(&own) {
            continue;
        }
        let own_level = level(own).unwrap_or_else(|| panic!("`{own}` has no place among the layers"));
        let code = fs::read_to_string(file.path()).unwrap();
        let to_the_root = "super::".repeat(path.iter().count() - usize::from(path.ends_with("mod")));
        let climbing = named_after(&format!("use {to_the_root}"), &code);
        for used in named_after(prefix, &code).into_iter().chain(climbing) {
            let is_allowed = used == own || level(used).is_none_or(|level| level < own_level);
            assert!(is_allowed, "{} uses `{used}`", file.path().display());
        }
    }
}

#[test]
fn no_folder_uses_a_later_one() {
    assert_one_way("src", "crate::", FOLDERS);
}

#[test]
fn no_layer_of_the_engine_uses_a_later_one() {
    assert_one_way("src/engine", "crate::engine::", ENGINE);
}
