//! `import`: a ruleset from the game's XML.

use std::path::PathBuf;

use clap::Args;

use crate::fault::{Checked, Place, Warnings};
use crate::import::layers::Layers;
use crate::{import, write};

#[derive(Args)]
#[command(after_help = "Example: oddsbook import \"Civilization IV/Beyond the Sword/Mods/K-Mod\" -o k-mod.yaml")]
pub(super) struct Import {
    /// The layers, later ones lying over earlier ones; or just a mod's folder inside an installation
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The ruleset to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Overwrite that file if it exists
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self, warnings: &Warnings) -> Checked<()> {
        if self.output.symlink_metadata().is_ok() && !self.force {
            return Err(Place::file(&self.output)
                .fault("this file exists")
                .help("choose another, or give `--force`")
                .into());
        }
        let layers = Layers::find(&self.folders, warnings)?;
        let imported = import::ruleset(&layers, warnings)?;
        write::file(&self.output, imported.yaml.as_bytes())?;
        let folders: Vec<String> = layers.folders.iter().map(|folder| folder.display().to_string()).collect();
        write::stderr(format_args!("Wrote {} from {}.", self.output.display(), folders.join(", ")));

        let unknown = |(tag, ids): &(String, Vec<String>)| {
            format!("{tag} ({}{})", ids[..ids.len().min(5)].join(", "), if ids.len() > 5 { ", …" } else { "" })
        };
        let section = |lines: &[String], heading: &str, none: &str| {
            if lines.is_empty() { format!("{none}\n") } else { format!("{heading}\n  {}\n", lines.join("\n  ")) }
        };
        write::stdout(
            section(
                &imported.differences,
                "Differences from Beyond the Sword:",
                "No differences from Beyond the Sword.",
            ) + &section(
                &imported.unknown.iter().map(unknown).collect::<Vec<_>>(),
                "Tags not understood, and left out of the odds:",
                "All tags were understood.",
            ),
        )
    }
}
