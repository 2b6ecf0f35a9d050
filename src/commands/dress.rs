//! The language and the look of what is printed outside a build: the built-in ones, or a project's.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::syntax::{Node, texts};
use crate::engine::render::language::Language;
use crate::project::Disk;
use crate::project::config::Config;
use crate::project::theme::Theme;

#[derive(Args, Default)]
pub(super) struct DressFlags {
    /// The language [default: the project's first, else en]
    #[arg(long)]
    pub lang: Option<String>,
    /// Use this project's language, title, words, templates, paper, ink and logo
    #[arg(long, value_name = "DIR")]
    pub project: Option<PathBuf>,
}

pub(super) struct Dress {
    pub config: Option<Config>,
    pub theme: Theme,
    pub language: Language,
}

fn open(project: &Path, disk: &Disk) -> Checked<(Option<Config>, Theme)> {
    if !project.join(".").is_dir() {
        return Place::file(project)
            .fault("there is no such folder")
            .refuse("name the folder that holds oddsbook.yaml");
    }
    let config = Config::open(project, disk)?;
    Theme::open(project, config.livery.clone(), disk).map(|theme| (Some(config), theme))
}

impl DressFlags {
    /// The code of the language that scenarios are written in: the project's first, else English.
    pub fn main_language(&self, disk: &Disk) -> Checked<String> {
        let project = self.project.as_deref().filter(|project| project.join(".").is_dir());
        let config = project.map(|project| Config::open(project, disk)).transpose()?;
        Ok(config.map_or_else(|| "en".to_owned(), |config| config.languages[0].clone()))
    }

    pub fn open(&self, disk: &Disk, remarks: &Remarks) -> Checked<Dress> {
        let (config, theme) =
            self.project.as_deref().map(|project| open(project, disk)).transpose()?.unwrap_or_default();
        let first = config.as_ref().map_or("en", |config| &config.languages[0]);
        let code = texts::language(&Node::word(self.lang.as_deref().unwrap_or(first)))?;
        theme.note_missing_words(&code, remarks);
        let language = theme.language(&code, first)?;
        Ok(Dress { config, theme, language })
    }
}
