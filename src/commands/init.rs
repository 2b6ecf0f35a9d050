//! The command `init` starts a project from a small commented starter, or from the whole reference book.

use std::path::{Path, PathBuf};

use clap::Args;
use include_dir::{Dir, DirEntry, include_dir};

use super::schema::SchemaSubject;
use crate::engine::fault::{Checked, Error, Place};
use crate::export::Bytes;
use crate::project::theme::Theme;
use crate::write;

static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter/content");
static BOOK: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/content");

/// Where this very program can be downloaded. Only the release workflow knows, and says so while it builds.
const RELEASE: Option<&str> = option_env!("ODDSBOOK_RELEASE");

/// These are the arguments of `oddsbook init`: where the new project goes, and which files it starts with.
#[derive(Args)]
pub(super) struct Init {
    /// The new project's folder [default: the current one]
    dir: Option<PathBuf>,
    /// Start from the whole reference book
    #[arg(long)]
    full: bool,
    /// Write only the built-in templates, to change them
    #[arg(long, conflicts_with = "full")]
    theme: bool,
}

fn gather(folder: &'static Dir<'static>, files: &mut Vec<(PathBuf, Bytes)>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => gather(inner, files),
            DirEntry::File(file) => files.push((Path::new("content").join(file.path()), file.contents().into())),
        }
    }
}

fn workflow(release: Option<&str>) -> String {
    let quoted = serde_json::Value::from(release.unwrap_or(""));
    include_str!("../../starter/pages.yml").replace("ODDSBOOK_RELEASE: \"\"", &format!("ODDSBOOK_RELEASE: {quoted}"))
}

fn write_theme(project: &Path) -> Checked<()> {
    let folder = project.join("templates");
    for (name, bytes) in Theme::changeable() {
        match folder.join(name).symlink_metadata() {
            Ok(_) => write::stderr(format_args!("Kept {}.", folder.join(name).display())),
            Err(_) => write::file(&folder.join(name), bytes)?,
        }
    }
    write::stderr(format_args!(
        "Wrote the templates to {}. Delete those that you leave unchanged, so that they follow later versions.",
        folder.display()
    ));
    Ok(())
}

impl Init {
    pub fn run(self) -> Checked<()> {
        let project = self.dir.unwrap_or_default();
        if self.theme {
            return write_theme(&project);
        }
        let text = |name: &str, text: &str| (PathBuf::from(name), Bytes::from(text.as_bytes().to_vec()));
        let mut own = vec![text(
            "oddsbook.yaml",
            if self.full { include_str!("../../oddsbook.yaml") } else { include_str!("../../starter/oddsbook.yaml") },
        )];
        gather(if self.full { &BOOK } else { &STARTER }, &mut own);
        // A repository may have these already, and then keeps its own.
        let helpers = [
            text(".gitignore", "/site/\n"),
            text(".gitattributes", include_str!("../../starter/gitattributes")),
            text(".github/workflows/pages.yml", &workflow(RELEASE)),
            text("schema/scenario.json", &SchemaSubject::Scenario.schema()),
            text("schema/config.json", &SchemaSubject::Config.schema()),
        ];
        let exists = |name: &Path| project.join(name).symlink_metadata().is_ok();
        let refuse = |(name, _): &(PathBuf, Bytes)| {
            Place::file(&project.join(name))
                .fault("this file exists, and `init` overwrites nothing")
                .help("choose a new folder")
        };
        Error::unless_empty(own.iter().filter(|(name, _)| exists(name)).map(refuse).collect())?;
        for (name, bytes) in own.iter().chain(&helpers) {
            match exists(name) {
                true => write::stderr(format_args!("Kept {}.", project.join(name).display())),
                false => write::file(&project.join(name), bytes)?,
            }
        }
        let folder = if project.as_os_str().is_empty() { Path::new(".") } else { &project }.display();
        write::stderr(format_args!(
            "Started a book in {folder}. Preview it with `oddsbook serve {folder}`, or write the site with `oddsbook build {folder}`."
        ));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_workflow_downloads_the_release_that_wrote_it() {
        for (release, written) in [(Some("https://example.org/a#b/v1"), "https://example.org/a#b/v1"), (None, "")] {
            let workflow: serde_yaml::Value = serde_yaml::from_str(&super::workflow(release)).unwrap();
            assert_eq!(workflow["jobs"]["publish"]["steps"][1]["env"]["ODDSBOOK_RELEASE"], written);
        }
    }
}
