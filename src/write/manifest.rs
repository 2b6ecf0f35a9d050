//! This module reads and writes the list of what earlier builds wrote, which is all that a build may replace or remove.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use crate::engine::fault::{Checked, Fault, Place, Remarks, Source};
use crate::export::{self, Format};
use crate::project::config::is_never_published;
use crate::project::text;

pub(super) const NAME: &str = ".oddsbook-manifest";
const HEADER: &str = "oddsbook manifest 1";

/// The manifest lists the files that builds have written to a folder, each with its format. A build replaces or removes
/// no others.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Manifest(pub BTreeMap<String, Format>);

/// Keeps a damaged line from reaching outside the folder, or into a repository's own files.
fn could_be_ours(path: &str) -> bool {
    let is_foreign =
        |part: &str| part.contains('\\') || (cfg!(windows) && part.contains(':')) || is_never_published(part);
    !path.split('/').any(is_foreign)
}

impl Manifest {
    pub fn read(path: &Path, remarks: &Remarks) -> Checked<Self> {
        let bytes = match std::fs::read(path) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(Fault::io("read", path, &error).into()),
        };
        let name = path.display().to_string();
        let source = Source::new(&name, text::characters(&name, &bytes).unwrap_or_default());
        if source.text.lines().next() != Some(HEADER) {
            let fault = Place::file(path).fault("this manifest is damaged, or from a later oddsbook");
            return Err(fault.help("`--force` starts a new one, and leaves stale files where they are").into());
        }
        let (mut manifest, mut end) = (Self::default(), 0);
        for (number, line) in source.text.split_inclusive('\n').enumerate() {
            let (start, entry) = (end, line.trim_end_matches(['\r', '\n']));
            end += line.len();
            let known = entry
                .split_once(' ')
                .and_then(|(format, path)| Some((path, export::of_a_site().find(|known| known.name == format)?)));
            match known.filter(|(path, _)| could_be_ours(path)) {
                Some((path, format)) => _ = manifest.0.insert(path.to_owned(), format),
                None if number == 0 || entry.is_empty() => {}
                None => remarks.warn(
                    Place::Span(source.clone(), start..start + entry.len())
                        .fault("no build wrote this line, so it is ignored"),
                ),
            }
        }
        Ok(manifest)
    }

    pub fn text(&self) -> String {
        self.0.iter().fold(format!("{HEADER}\n"), |text, (path, format)| text + format.name + " " + path + "\n")
    }
}
