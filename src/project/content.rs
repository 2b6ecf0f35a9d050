//! This module lists the files below a folder, in a fixed order.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use crate::engine::fault::{Checked, Fault, Place, all};
use crate::engine::scenario::names::is_scenario;

/// This is a file that was found below `content/` or `templates/`: its name in the project, and its path on disk.
#[derive(Debug, Clone)]
pub(crate) struct ProjectFile {
    /// The name is relative to that folder, with `/` between its parts.
    pub name: String,
    pub path: PathBuf,
}

/// Returns a project's `content/`, which is all that it must have.
pub(crate) fn folder(project: &Path) -> Checked<PathBuf> {
    let folder = project.join("content");
    if !folder.is_dir() {
        let fault = Place::Nowhere.fault(format!("there is no folder {}", folder.display()));
        return Err(fault.help("name the project's folder, or start one with `oddsbook init`").into());
    }
    Ok(folder)
}

/// Returns every file but hidden ones and backups. Links are followed as long as they stay in `project`.
pub(crate) fn files(folder: &Path, project: &Path) -> Checked<Vec<ProjectFile>> {
    gather(WalkDir::new(folder).min_depth(1), folder, project)
}

/// Returns the file of this name below `folder`, hidden or not, or else the files in the folder of this name.
pub(crate) fn files_at(name: &str, folder: &Path, project: &Path) -> Checked<Vec<ProjectFile>> {
    let path = folder.join(name);
    if !stays_inside(&path, project) {
        return Err(leaves_the_project(&path).into());
    }
    gather(WalkDir::new(path), folder, project)
}

fn leaves_the_project(link: &Path) -> Fault {
    Place::file(link).fault("this link leads out of the project").help("copy what it points to into the project")
}

fn gather(walk: WalkDir, folder: &Path, project: &Path) -> Checked<Vec<ProjectFile>> {
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_ignored(&entry.file_name().to_string_lossy());
    let mut entries = walk.follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let mut found = Vec::new();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.path_is_symlink() && !stays_inside(entry.path(), project) => {
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                found.push(Err(leaves_the_project(entry.path()).into()));
            }
            Ok(entry) if entry.file_type().is_file() => found.push(named(&entry, folder)),
            Ok(_) => {}
            // Emacs locks a file with a hidden link that leads nowhere.
            Err(error)
                if error.path().and_then(Path::file_name).is_some_and(|name| is_ignored(&name.to_string_lossy())) => {}
            Err(error) => found.push(Err(walk_fault(&error, folder).into())),
        }
        // Links to folders can multiply a tree without ever looping.
        if found.len() > crate::engine::limits::FILES {
            let cause = format!("more files than the limit of {}", crate::engine::limits::FILES);
            return Err(Place::file(folder).fault(cause).help("look for links that repeat a folder").into());
        }
    }
    all(found)
}

/// Returns whether a file gives no output, though others can refer to it.
pub(crate) fn is_private(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('_'))
}

/// Returns whether a name in lower case is a source's with something added, as in `rules.md.2024` or `odds.yaml_old`.
/// One that ends like a known type of file, as `odds.yaml.zip` does, is a download.
fn is_renamed_source(name: &str) -> bool {
    let goes_on_after = |ending: &str| name.split(ending).skip(1).any(|rest| rest.starts_with(['.', '_', '-', '~']));
    let is_known_type = is_scenario(name) || mime_guess::from_path(name).first().is_some();
    [".md", ".markdown", ".yaml", ".yml"].into_iter().any(goes_on_after) && !is_known_type
}

/// Returns whether a file or folder of this name is hidden, or was left by an editor, a merge or a program that syncs
/// folders.
pub(crate) fn is_ignored(name: &str) -> bool {
    const ENDINGS: [&str; 12] =
        ["~", ".bak", ".bkp", ".backup", ".old", ".orig", ".rej", ".save", ".swp", ".swo", ".temp", ".tmp"];
    const CONFLICTS: [&str; 5] =
        ["conflicted copy", "in konflikt stehende kopie", "(konfliktkopie", ".sync-conflict-", "_conflict-2"];
    // These are the names of git's `mergetool`, which goes on with a number.
    const MERGE_SIDES: [&str; 4] = ["_BACKUP_", "_BASE_", "_LOCAL_", "_REMOTE_"];
    let has_number_after =
        |side: &str| name.split(side).skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_merge_side = MERGE_SIDES.into_iter().any(has_number_after);
    let name = name.to_lowercase();
    name.starts_with('.')
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
        || CONFLICTS.iter().any(|words| name.contains(words))
        || ["thumbs.db", "desktop.ini"].contains(&name.as_str())
        || is_merge_side
        || is_renamed_source(&name)
}

fn stays_inside(link: &Path, project: &Path) -> bool {
    let project = project.join(".").canonicalize();
    matches!((link.canonicalize(), project), (Ok(target), Ok(project)) if target.starts_with(&project))
}

fn named(entry: &DirEntry, folder: &Path) -> Checked<ProjectFile> {
    let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
    let parts: Option<Vec<&str>> =
        parts.map(|part| part.to_str().filter(|part| !part.contains(|c: char| c.is_control() || c == '\\'))).collect();
    let odd = || Place::file(entry.path()).fault("this file's name cannot be part of a web address").help("rename it");
    Ok(ProjectFile { name: parts.ok_or_else(odd)?.join("/"), path: entry.path().to_owned() })
}

fn walk_fault(error: &walkdir::Error, folder: &Path) -> Fault {
    let path = error.path().unwrap_or(folder);
    match error.io_error() {
        Some(cause) => Fault::io("read", path, cause),
        None => Place::file(path).fault("this link loops back to a folder that holds it").help("remove the link"),
    }
}

/// Returns a path from a text, with each name as the disk has it: files from macOS keep their umlauts decomposed.
pub(crate) fn as_stored(path: &Path) -> PathBuf {
    path.iter().fold(PathBuf::new(), |folder, name| {
        let decomposed = folder.join(name.to_string_lossy().nfd().collect::<String>());
        if !folder.join(name).exists() && decomposed.exists() { decomposed } else { folder.join(name) }
    })
}
