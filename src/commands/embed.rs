//! The command `embed` prints any Markdown file with its embeds filled in.

use std::path::PathBuf;

use clap::Args;

use super::progress;
use super::remarks::check_strictly;
use super::style::{OutputStyle, StyleFlags};
use super::target::Target;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::PAGE_BYTES;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::names::is_scenario;
use crate::project::{Disk, text};
use crate::site::external::{self, ExternalPage};

/// These are the arguments of `oddsbook embed`: the Markdown file to fill in, and where the result goes.
#[derive(Args)]
pub(super) struct EmbedCommand {
    /// A Markdown file with embeds such as ![](risk.yaml#conquest)
    file: PathBuf,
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
    /// Returns the text of each page with its embeds filled in.
    pub fn fill(&self, pages: &[ExternalPage<'_>], disk: &Disk, remarks: &Remarks) -> Checked<Vec<String>> {
        let OutputStyle { theme, language, .. } = &self.style.open(disk, remarks)?;
        let texts = progress::shown(|progress| {
            external::fill(pages, language, theme, disk, Options { progress, ..Options::PLAIN }, remarks)
        })?;
        check_strictly(self.strict, remarks).map(|()| texts)
    }
}

impl EmbedCommand {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        const MARK: &str = "\u{feff}";
        let name = self.file.display().to_string();
        if is_scenario(&name) {
            let fault = Place::file(&self.file).fault("this is a scenario, and `embed` reads Markdown");
            return fault.refuse("print its tables with `oddsbook table`");
        }
        let disk = Disk::default();
        disk.add_input(&self.file);
        let bytes = text::bytes(&self.file, PAGE_BYTES)?;
        let page = ExternalPage { path: &self.file, text: &text::characters(&name, &bytes)?, saved: None };
        let filled = self.flags.fill(&[page], &disk, remarks)?.concat();
        let mark = if bytes.starts_with(MARK.as_bytes()) { MARK } else { "" };
        self.target.emit(format!("{mark}{filled}").as_bytes(), false, &disk)
    }
}
