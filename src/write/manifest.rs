//! The list of what earlier builds wrote, which is all that a build may replace or remove.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use strum::VariantArray;

use crate::fault::{Checked, Fault, Place, Source, Warnings};
use crate::scenario::config::Format;

pub(super) const NAME: &str = ".oddsbook-manifest";
const HEADER: &str = "oddsbook manifest 1";

/// Paths with their formats.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Manifest(pub BTreeMap<String, Format>);

/// A build writes no hidden file, so this also keeps `.git` and `..` out of reach.
fn could_be_ours(path: &str) -> bool {
    let foreign = |part: &str| {
        part.is_empty() || part.starts_with('.') || part.contains('\\') || (cfg!(windows) && part.contains(':'))
    };
    !path.split('/').any(foreign)
}

impl Manifest {
    pub fn read(folder: &Path, warnings: &Warnings) -> Checked<Self> {
        let path = folder.join(NAME);
        let source = match std::fs::read(&path) {
            Ok(bytes) => Source::new(path.display().to_string(), String::from_utf8_lossy(&bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(error) => return Err(Fault::io("read", &path, &error).into()),
        };
        if source.text.lines().next().map(|line| line.trim_start_matches('\u{feff}')) != Some(HEADER) {
            let fault = Place::file(&path).fault("this manifest is damaged, or from a later oddsbook");
            return Err(fault.help("`--force` starts a new one, and leaves stale files where they are").into());
        }
        let (mut manifest, mut end) = (Self::default(), 0);
        for (number, line) in source.text.split_inclusive('\n').enumerate() {
            let (start, entry) = (end, line.trim_end_matches(['\r', '\n']));
            end += line.len();
            let known = entry.split_once(' ').and_then(|(format, path)| {
                Some((path, *Format::VARIANTS.iter().find(|known| <&str>::from(*known) == format)?))
            });
            match known.filter(|(path, _)| could_be_ours(path)) {
                Some((path, format)) => _ = manifest.0.insert(path.to_owned(), format),
                None if number == 0 || entry.is_empty() => {}
                None => warnings.add(
                    Place::Span(source.clone(), start..start + entry.len())
                        .fault("no build wrote this line, so it is ignored"),
                ),
            }
        }
        Ok(manifest)
    }

    pub fn text(&self) -> String {
        self.0.iter().fold(format!("{HEADER}\n"), |text, (path, format)| text + format.into() + " " + path + "\n")
    }
}
