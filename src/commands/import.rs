//! The command `import` writes a ruleset from the game's XML.

use std::path::PathBuf;

use clap::Args;

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::scenario::names::{is_scenario, stem};
use crate::import::layers::Layer;
use crate::project::content::is_private;
use crate::{import, write};

/// These are the arguments of `oddsbook import`: the folders of the game or a mod, and the ruleset file to write.
#[derive(Args)]
#[command(after_help = "Example: oddsbook import \"Civilization IV/Beyond the Sword/Mods/K-Mod\" -o k-mod.yaml")]
pub(super) struct Import {
    /// A mod inside an installation; or the game's folder, then the mod's; or each layer, lowest first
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
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        if self.output.symlink_metadata().is_ok() && !self.force {
            return Err(Place::file(&self.output)
                .fault("this file exists")
                .help("choose another, or give `--force`")
                .into());
        }
        let is_in_content = self.output.parent().is_some_and(|folder| write::real(folder).ends_with("content"));
        let name = self.output.file_name().unwrap_or_default().to_string_lossy();
        if is_in_content && !is_private(&name) && !is_scenario(&name) {
            let fault = Place::file(&self.output).fault("a build would publish this file as a download");
            return fault.refuse(format!("call it `_{name}.yaml`"));
        }
        let layers = Layer::find_all(&self.folders)?;
        let imported = import::ruleset(&layers, remarks)?;
        write::file(&self.output, imported.yaml.as_bytes())?;
        let folders: Vec<String> = layers.iter().map(|layer| layer.folder.display().to_string()).collect();
        write::stderr(format_args!("Wrote {} from {}.", self.output.display(), folders.join(", ")));

        let is_in_place = is_in_content && is_private(&name) && is_scenario(&name);
        let name =
            if is_in_place { name.into_owned() } else { format!("_{}.yaml", stem(&name).trim_start_matches('_')) };
        let first_step = if is_in_place { String::new() } else { format!("move the ruleset to content/{name}, ") };
        let files = import::site::files(&name, &imported.ruleset, &*ruleset::bts()?);
        write::stdout(format!(
            "{}\nFor a site with the mod's changes, units and calculators, {first_step}\
             save these files, and run `oddsbook build`:\n\n{files}",
            imported.report
        ))
    }
}
