//! The source imports one way: between its layers, and between its files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may use only those of the lines before it.
const FOLDERS: &[&[&str]] = &[
    &["engine"],
    &["web", "print"],
    &["export"],
    &["project"],
    &["manual"],
    &["write", "site", "import", "library"],
    &["commands", "fuzz"],
];
const ENGINE: &[&[&str]] = &[
    &["limits", "mutex", "unicode"],
    &["parallel"],
    &["fault"],
    &["math"],
    &["figure"],
    &["question"],
    &["table"],
    &["input"],
    &["kinds"],
    &["changes"],
    &["scenario"],
    &["render"],
    &["calculator"],
];
const MATH: &[&[&str]] = &[&["number"], &["risk", "civ4"]];
const INPUT: &[&[&str]] = &[&["syntax"], &["address", "expand"], &["settings"]];

/// A module's path from the crate's root, such as `["engine", "fault"]`.
type Module = Vec<String>;

/// What one file of the source says about other modules.
#[derive(Default)]
struct File {
    /// The paths that it imports or spells out, as they are written.
    uses: Vec<Vec<String>>,
    /// The paths that it only hands on with `pub use`.
    exports: Vec<Vec<String>>,
    /// The words of its code outside `use` statements.
    words: BTreeSet<String>,
}

/// Returns the text of each file below `folder` by its module.
fn read_source(folder: &Path, module: &[String], texts: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module, &[name.to_owned()]].concat();
        match name {
            _ if path.is_dir() => read_source(&path, &child, texts),
            "main" | "tests" => {}
            "mod" | "lib" => _ = texts.insert(module.to_vec(), fs::read_to_string(&path).unwrap()),
            _ => _ = texts.insert(child, fs::read_to_string(&path).unwrap()),
        }
    }
}

/// Returns each file's text without its unit tests.
fn source() -> BTreeMap<Module, String> {
    let mut texts = BTreeMap::new();
    read_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut texts);
    for text in texts.values_mut() {
        text.truncate(text.find("#[cfg(test)]\nmod tests {").unwrap_or(text.len()));
    }
    texts
}

/// Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`.
fn paths_of_tree(tree: &str) -> Vec<Vec<String>> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), vec![Vec::new()], Vec::new());
    for piece in tree.split_inclusive(['{', '}', ',']).chain([","]) {
        let names = piece.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap();
        let is_first = prefixes.len() == 1;
        let names = names.split("::").map(str::trim).filter(|name| !name.is_empty() && (is_first || *name != "self"));
        path.extend(names.map(str::to_owned));
        let prefix = prefixes.last().unwrap().clone();
        if piece.ends_with('{') {
            prefixes.push([prefix, std::mem::take(&mut path)].concat());
        } else if piece.ends_with(['}', ',']) && (!path.is_empty() || piece.contains("self")) {
            paths.push([prefix, std::mem::take(&mut path)].concat());
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

fn parse(text: &str) -> File {
    let mut file = File::default();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    while let Some(line) = lines.next() {
        let is_export = line.starts_with("pub") && line.split(' ').take(3).any(|word| word == "use");
        if is_export || line.starts_with("use ") {
            let mut statement = line.split_once("use ").unwrap().1.to_owned();
            while !statement.ends_with(';') {
                statement.push_str(lines.next().unwrap());
            }
            let paths = paths_of_tree(statement.trim_end_matches(';'));
            if is_export {
                file.exports.extend(paths)
            } else {
                file.uses.extend(paths)
            }
            continue;
        }
        if line.starts_with("pub(in ") || line.split(' ').take(2).any(|word| word == "mod") {
            continue;
        }
        let outside_strings = line.split('"').step_by(2);
        for path in outside_strings.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':'))
        {
            let names: Vec<String> = path.trim_matches(':').split("::").map(str::to_owned).collect();
            file.words.insert(names[0].clone());
            file.uses.extend(Some(names).filter(|names| names.len() > 1));
        }
    }
    file
}

/// Returns the module that defines what `path` names in the module `from`, unless that is in another crate.
fn resolve(from: &Module, path: &[String], files: &BTreeMap<Module, File>) -> Option<Module> {
    let mut module = from.clone();
    for (position, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        let export = files[&module].exports.iter().find(|export| export.last() == Some(name));
        match (name.as_str(), export) {
            ("crate", _) => module.clear(),
            ("super", _) => _ = module.pop(),
            ("self", _) => {}
            _ if files.contains_key(&child) && (export.is_none() || position + 1 < path.len()) => module = child,
            (_, Some(export)) => return resolve(&module, export, files),
            _ => return (position > 0).then_some(module),
        }
    }
    Some(module)
}

/// Returns, for each file, the other files whose items it uses. Handing an item on is no use of it.
fn dependencies() -> BTreeMap<Module, BTreeSet<Module>> {
    let files: BTreeMap<Module, File> = source().into_iter().map(|(module, text)| (module, parse(&text))).collect();
    let used_by = |(module, file): (&Module, &File)| {
        let used_exports = file.exports.iter().filter(|path| file.words.contains(path.last().unwrap()));
        let used = file.uses.iter().chain(used_exports).filter_map(|path| resolve(module, path, &files));
        (module.clone(), used.filter(|used| used != module).collect())
    };
    files.iter().map(used_by).collect()
}

fn assert_one_way(root: &[&str], layers: &[&[&str]]) {
    let level = |module: &Module| {
        let name = module.get(root.len()).filter(|_| module[..root.len()] == *root)?;
        let level = layers.iter().position(|line| line.contains(&name.as_str()));
        Some((name.clone(), level.unwrap_or_else(|| panic!("`{name}` has no place among the layers"))))
    };
    for (module, used) in dependencies() {
        let Some((own, own_level)) = level(&module) else { continue };
        for (name, level) in used.iter().filter_map(level) {
            assert!(name == own || level < own_level, "{} uses `{name}`", module.join("/"));
        }
    }
}

#[test]
fn no_folder_uses_a_later_one() {
    assert_one_way(&[], FOLDERS);
}

#[test]
fn no_layer_of_the_engine_uses_a_later_one() {
    assert_one_way(&["engine"], ENGINE);
    assert_one_way(&["engine", "math"], MATH);
    assert_one_way(&["engine", "input"], INPUT);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let dependencies = dependencies();
    let leads_to = |start: &Module, goal: &Module| {
        let (mut waiting, mut seen) = (vec![start], BTreeSet::new());
        while let Some(module) = waiting.pop() {
            waiting.extend(dependencies[module].iter().filter(|used| seen.insert(*used)));
        }
        seen.contains(goal)
    };
    let mut in_circles = Vec::new();
    for (module, used) in &dependencies {
        let leading_back: Vec<String> =
            used.iter().filter(|used| leads_to(used, module)).map(|used| used.join("/")).collect();
        if !leading_back.is_empty() {
            in_circles.push(format!("{} uses {}", module.join("/"), leading_back.join(", ")));
        }
    }
    assert!(in_circles.is_empty(), "these uses are part of a circle:\n{}", in_circles.join("\n"));
}

#[test]
fn every_type_says_what_it_is_for() {
    let mut silent = Vec::new();
    for (module, text) in source() {
        let mut has_comment = false;
        for line in text.lines().filter(|line| !line.starts_with("#[")) {
            let mut words = line.split(' ').skip_while(|word| word.starts_with("pub") || word.ends_with(')'));
            let is_type = words.next().is_some_and(|word| ["struct", "enum", "trait", "type"].contains(&word));
            if is_type && !has_comment {
                silent.push(format!("{}: {line}", module.join("/")));
            }
            has_comment = line.starts_with("///");
        }
    }
    assert!(silent.is_empty(), "these types have no comment:\n{}", silent.join("\n"));
}
