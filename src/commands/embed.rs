//! The command `embed` fills in the embeds of any Markdown file: in a copy, or between markers in the file itself.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::progress;
use super::remarks::check_strictly;
use super::style::{OutputStyle, StyleFlags};
use super::target::Target;
use crate::engine::fault::{Checked, Fault, Place, Remarks, Source, all};
use crate::engine::limits::PAGE_BYTES;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::names::is_scenario;
use crate::project::text::{self, SavedAs};
use crate::project::{Disk, is_dash};
use crate::site::external::{self, CLOSING_MARKER, EXAMPLE_MARKER, ExternalPage, FilledPage, Filling};
use crate::write;

/// These are the arguments of `oddsbook embed`: the Markdown files to fill in, and where the result goes.
#[derive(Args)]
#[command(group = Target::file_group().arg("in_place"))]
pub(super) struct EmbedCommand {
    /// A Markdown file with embeds such as ![](risk.yaml#conquest), or - for standard input; --in-place takes several
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Update the file itself, between <!-- oddsbook: risk.yaml#conquest --> and <!-- /oddsbook -->
    #[arg(short, long, conflicts_with = "force")]
    in_place: bool,
    #[command(flatten)]
    flags: EmbedFlags,
    #[command(flatten)]
    target: Target,
}

/// These are the flags that `embed` and `mdbook` share. They say how embeds are filled in.
#[derive(Args)]
pub(super) struct EmbedFlags {
    #[command(flatten)]
    pub style: StyleFlags,
    /// Fail on warnings, such as a mistyped embed
    #[arg(long)]
    strict: bool,
}

impl EmbedFlags {
    /// Returns each page with its embeds filled in.
    pub fn fill(
        &self,
        pages: &[ExternalPage<'_>],
        filling: Filling,
        disk: &Disk,
        remarks: &Remarks,
    ) -> Checked<Vec<FilledPage>> {
        let OutputStyle { theme, language, .. } = &self.style.open(disk, remarks)?;
        let filled = progress::shown(|progress| {
            external::fill(pages, filling, language, theme, disk, Options { progress, ..Options::PLAIN }, remarks)
        })?;
        check_strictly(self.strict, remarks).map(|()| filled)
    }
}

/// This is a Markdown file as it was read.
struct MarkdownFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    text: String,
    saved_as: SavedAs,
}

impl<'a> MarkdownFile<'a> {
    fn open(path: &'a Path) -> Checked<Self> {
        if is_scenario(&path.to_string_lossy()) {
            let fault = Place::file(path).fault("this is a scenario, and `embed` reads Markdown");
            return fault.refuse("print its tables with `oddsbook table`");
        }
        let (path, bytes) = match is_dash(path) {
            true => (Path::new(text::STANDARD_INPUT), text::standard_input(PAGE_BYTES)?),
            false => (path, text::bytes(path, PAGE_BYTES)?),
        };
        let (text, saved_as) = text::characters_and_encoding(&path.display().to_string(), &bytes)?;
        Ok(Self { path, bytes, text, saved_as })
    }

    /// Opens a file that is to be saved again, and refuses it if that could change bytes outside its markers.
    fn open_for_update(path: &'a Path) -> Checked<Self> {
        if is_dash(path) {
            return Place::Nowhere.fault("standard input cannot be updated in place").refuse("leave out `--in-place`");
        }
        let file = Self::open(path)?;
        if file.saved_as.encode(&file.text) != file.bytes {
            return Place::file(path).fault("this file cannot be saved again byte for byte").refuse("save it as UTF-8");
        }
        Ok(file)
    }

    fn as_page(&self) -> ExternalPage<'_> {
        ExternalPage { path: self.path, text: &self.text, saved: None, takes_only_ascii: false }
    }

    /// Refuses the file if a line of it is not as in the `current` text, and points at the first such line.
    fn check_against(&self, current: &str) -> Checked<()> {
        let mut current_lines = current.lines();
        let mut start = 0;
        for line_with_end in self.text.split_inclusive('\n') {
            let line = line_with_end.lines().next().unwrap_or_default();
            let current_line = current_lines.next().unwrap_or_default();
            if current_line != line {
                let source = Source::new(self.path.display().to_string(), &self.text);
                let first_difference = line.char_indices().zip(current_line.chars()).find(|((_, own), new)| own != new);
                let from = start + first_difference.map_or(0, |((at, _), _)| at);
                let fault = Place::Span(source, from..start + line.len()).fault("this file is not current");
                return fault.refuse("run the same command without `--check`");
            }
            start += line_with_end.len();
        }
        Ok(())
    }

    /// Refuses the file if it is write-protected, or has been saved since it was read.
    fn check_writable(&self) -> Checked<()> {
        let metadata = fs::metadata(self.path).map_err(|error| Fault::io("write", self.path, &error))?;
        if metadata.permissions().readonly() {
            return Place::file(self.path).fault("this file is write-protected").refuse("allow writing to it");
        }
        if text::bytes(self.path, PAGE_BYTES)? != self.bytes {
            let fault = Place::file(self.path).fault("this file was saved while its tables were worked out");
            return fault.refuse("run the command again");
        }
        Ok(())
    }
}

impl EmbedCommand {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        match &self.files[..] {
            _ if self.in_place => self.update_files(remarks),
            [path] => self.print_copy(path, remarks),
            _ => Place::Nowhere.fault("only one file can be printed").refuse("name one, or add `--in-place`"),
        }
    }

    fn print_copy(&self, path: &Path, remarks: &Remarks) -> Checked<()> {
        let file = MarkdownFile::open(path)?;
        let disk = Disk::default();
        disk.add_input(path);
        let filled = self.flags.fill(&[file.as_page()], Filling::All, &disk, remarks)?.remove(0);
        let mark = if file.bytes.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
        self.target.emit(format!("{mark}{}", filled.text).as_bytes(), false, &disk)
    }

    /// Writes no file until all of them have been filled in without a fault.
    fn update_files(&self, remarks: &Remarks) -> Checked<()> {
        let files = all(self.files.iter().map(|path| MarkdownFile::open_for_update(path)))?;
        let mut pages = Vec::new();
        for file in &files {
            pages.push(ExternalPage { takes_only_ascii: !file.saved_as.is_unicode(), ..file.as_page() });
        }
        let filled = self.flags.fill(&pages, Filling::MarkedOnly, &Disk::default(), remarks)?;
        if filled.iter().all(|page| page.embeds == 0) {
            let fault = Place::file(files[0].path).fault("there are no markers to fill in");
            return fault.refuse(format!("add the lines `{EXAMPLE_MARKER}` and `{CLOSING_MARKER}`, outside any code"));
        }
        let stale: Vec<_> = files.iter().zip(&filled).filter(|(file, page)| file.text != page.text).collect();
        if self.target.check {
            return all(stale.iter().map(|(file, page)| file.check_against(&page.text))).map(drop);
        }
        all(stale.iter().map(|(file, _)| file.check_writable()))?;
        for (file, page) in stale {
            write::file(file.path, &file.saved_as.encode(&page.text))?;
            write::stderr(format!("Updated {}", file.path.display()));
        }
        Ok(())
    }
}
