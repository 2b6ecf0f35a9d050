//! Commands that print outside a build take their language and theme from here: the built-in ones, or a project's.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::input::syntax::{Node, texts};
use crate::engine::render::language::Language;
use crate::project::Disk;
use crate::project::config::Config;
use crate::project::theme::Theme;

/// These flags let a command that prints outside a build choose a language, and borrow a project's theme.
#[derive(Args, Default)]
pub(super) struct StyleFlags {
    /// The language [default: the project's first, else en]
    #[arg(long)]
    pub lang: Option<String>,
    /// Use this project's language, title, words, templates, paper, ink and logo
    #[arg(long, value_name = "DIR")]
    pub project: Option<PathBuf>,
}

/// An output style is the language, theme and configuration that [`StyleFlags`] select, read and ready to print with.
pub(super) struct OutputStyle {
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
    Theme::open(project, config.branding.clone(), disk).map(|theme| (Some(config), theme))
}

impl StyleFlags {
    /// Returns the code of the language that scenarios are written in: the project's first, else English.
    pub fn main_language(&self, disk: &Disk) -> Checked<String> {
        let project = self.project.as_deref().filter(|project| project.join(".").is_dir());
        let config = project.map(|project| Config::open(project, disk)).transpose()?;
        Ok(config.map_or_else(|| "en".to_owned(), |config| config.languages[0].clone()))
    }

    pub fn open(&self, disk: &Disk, remarks: &Remarks) -> Checked<OutputStyle> {
        let (config, theme) =
            self.project.as_deref().map(|project| open(project, disk)).transpose()?.unwrap_or_default();
        let first = config.as_ref().map_or("en", |config| &config.languages[0]);
        let code = texts::language(&Node::word(self.lang.as_deref().unwrap_or(first)))?;
        theme.note_missing_words(&code, remarks);
        let language = theme.language(&code, first)?;
        Ok(OutputStyle { config, theme, language })
    }
}
