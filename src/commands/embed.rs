//! `embed`: any Markdown file, with its embeds filled in.

use std::path::PathBuf;

use clap::Args;

use super::dress::{Dress, DressFlags};
use super::target::Target;
use super::{check_strictly, progress};
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::PAGE_BYTES;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::names::is_scenario;
use crate::project::{Disk, text};
use crate::site::guest::{self, Host};

#[derive(Args)]
pub(super) struct EmbedCommand {
    /// A Markdown file with embeds such as ![](risk.yaml#conquest)
    file: PathBuf,
    #[command(flatten)]
    filling: Filling,
    #[command(flatten)]
    target: Target,
}

#[derive(Args)]
pub(super) struct Filling {
    #[command(flatten)]
    pub dress: DressFlags,
    /// Fail on warnings, such as a mistyped embed
    #[arg(long)]
    strict: bool,
}

impl Filling {
    /// The text of each host with its embeds filled in.
    pub fn fill(&self, hosts: &[Host<'_>], disk: &Disk, remarks: &Remarks) -> Checked<Vec<String>> {
        let Dress { theme, language, .. } = &self.dress.open(disk, remarks)?;
        let texts = progress::shown(|progress| {
            guest::fill(hosts, language, theme, disk, Options { progress, ..Options::PLAIN }, remarks)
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
        let host = Host { path: &self.file, text: &text::characters(&name, &bytes)?, saved: None };
        let filled = self.filling.fill(&[host], &disk, remarks)?.concat();
        let mark = if bytes.starts_with(MARK.as_bytes()) { MARK } else { "" };
        self.target.emit(format!("{mark}{filled}").as_bytes(), false, &disk)
    }
}
