//! This module finds files for the host, whose names would otherwise keep them out of the site.

use std::path::Path;

use crate::engine::fault::{Checked, Place, Remarks, all};
use crate::project::config::Published;
use crate::project::content::{self, ProjectFile};

const HOST_FILES: [&str; 8] =
    [".well-known", ".htaccess", ".nojekyll", ".domains", "_redirects", "_headers", "_routes.json", "_worker.js"];

pub(super) fn files(
    folder: &Path,
    project: &Path,
    wanted: &[Published],
    remarks: &Remarks,
) -> Checked<Vec<ProjectFile>> {
    for name in HOST_FILES.into_iter().filter(|name| folder.join(name).exists()) {
        if !wanted.iter().any(|entry| Path::new(&entry.name).starts_with(name)) {
            let note = Place::file(&folder.join(name)).fault("a name that starts with `.` or `_` is not published");
            remarks.note(note.help(format!("to publish it, add `publish: [{name}]` to oddsbook.yaml")));
        }
    }
    let find = |entry: &Published| {
        if !folder.join(&entry.name).exists() {
            let fault = entry.place.fault(format!("there is no `{}` in `content/`", entry.name));
            return Err(fault.help("give its path from that folder").into());
        }
        content::files_at(&entry.name, folder, project)
    };
    Ok(all(wanted.iter().map(find))?.concat())
}
