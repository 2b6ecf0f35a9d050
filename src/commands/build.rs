//! The commands `build` and `check` render a project's site, and then write it or only report on it.

use std::path::PathBuf;

use clap::Args;

use super::remarks::{check_strictly, report};
use super::{flags, progress};
use crate::engine::fault::{Checked, Error, Place, Remarks};
use crate::engine::input::syntax::Node;
use crate::engine::scenario::compute::Options;
use crate::engine::scenario::sheet::Toner;
use crate::export::{self, Format, Output};
use crate::project::Disk;
use crate::project::config::{self, Config};
use crate::site::Site;
use crate::write::{self, Changes, Destination};

/// These are the arguments of `oddsbook build`, which renders a project and writes its site to a folder.
#[derive(Args)]
pub(super) struct Build {
    /// The project: a folder with content/ in it [default: the current one]
    dir: Option<PathBuf>,
    /// Where the site goes [default: DIR/site]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only these formats; the files of the others are left alone
    #[arg(long, value_parser = flags::format(export::of_a_site()), value_delimiter = ',', ignore_case = true)]
    format: Vec<Format>,
    /// Where the site is published, for the sitemap and the 404 page
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// Print every sheet in this ink alone
    #[arg(long, value_parser = flags::toner(), ignore_case = true)]
    ink: Option<Toner>,
    /// Fail on warnings
    #[arg(long)]
    strict: bool,
    /// Overwrite files that oddsbook did not write
    #[arg(long)]
    force: bool,
}

/// These are the arguments of `oddsbook check`, which renders a project as a build does, but writes nothing.
#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    build: Build,
    /// Also fail if the output differs from a fresh build
    #[arg(long)]
    up_to_date: bool,
}

impl Build {
    /// Renders the site, and hands it on if nothing is wrong with it.
    fn with_site(
        &self,
        remarks: &Remarks,
        then: impl FnOnce(&Destination<'_>, &[Output]) -> Checked<()>,
    ) -> Checked<()> {
        let project = self.dir.clone().unwrap_or_default();
        let folder = self.output.clone().unwrap_or_else(|| project.join("site"));
        let formats = if self.format.is_empty() { export::ALL } else { &self.format };
        let destination = Destination { folder: &folder, formats, force: self.force };
        destination.check_apart_from(&project)?;
        let disk = Disk::default();
        let mut config = Config::open(&project, &disk)?;
        if let Some(url) = &self.base_url {
            config.base_url = Some(config::base_url(&Node::word(url))?);
        }
        config.forced_ink = self.ink;
        if !self.format.is_empty() {
            config.formats.clone_from(&self.format);
        }
        let (site, outputs) = progress::shown(|progress| {
            let site = Site::read(&project, config, &disk, Options { progress, ..Options::PLAIN }, remarks)?;
            site.files(&|| true, remarks).map(|outputs| (site, outputs))
        })?;
        check_strictly(self.strict, remarks)?;
        report(remarks);
        let result = then(&destination, &outputs);
        // Freeing a large book takes a while, and a process that is about to end need not wait for it.
        rayon::spawn(move || drop((site, outputs)));
        result
    }

    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.with_site(remarks, |destination, outputs| {
            let Changes { written, removed, .. } = destination.update(outputs, remarks)?;
            let (folder, unchanged) = (destination.folder.display(), outputs.len() - written.len());
            write::stderr(format_args!(
                "Built {folder}: {} files written, {unchanged} unchanged, {} removed.",
                written.len(),
                removed.len()
            ));
            Ok(())
        })
    }
}

impl Check {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        self.build.with_site(remarks, |destination, outputs| {
            let Changes { written, removed, .. } = destination.plan(outputs, remarks)?;
            if self.up_to_date {
                let fault = |path: &String, cause: &str| {
                    Place::file(&destination.folder.join(path))
                        .fault(cause)
                        .help("run `oddsbook build`, or if that had flags such as `--base-url`, give them here too")
                };
                let differing = written.iter().map(|output| fault(&output.path, "this file is missing or out of date"));
                Error::unless_empty(
                    differing.chain(removed.iter().map(|path| fault(path, "this file is stale"))).collect(),
                )?;
            }
            write::stderr(format_args!(
                "Checked {} files: no faults{}.",
                outputs.len(),
                if self.up_to_date { ", and all up to date" } else { "" }
            ));
            Ok(())
        })
    }
}
