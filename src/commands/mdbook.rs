//! `mdbook`: `embed` as a preprocessor. mdBook sends its settings and its chapters as JSON, and takes the chapters back.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::Value;

use super::embed::Filling;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::PAGE_BYTES;
use crate::project::{Disk, text};
use crate::site::guest::Host;
use crate::write;

const SET_UP: &str = "mdBook runs this command itself: add to book.toml the lines \
                      `[preprocessor.oddsbook]` and `command = \"oddsbook mdbook\"`";

/// What mdBook itself reads in a preprocessor's table.
const KEYS_OF_MDBOOK: [&str; 6] = ["command", "renderers", "renderer", "before", "after", "optional"];

#[derive(Args)]
#[command(after_help = SET_UP, disable_help_subcommand = true)]
pub(super) struct Preprocessor {
    #[command(flatten)]
    filling: Filling,
    #[command(subcommand)]
    question: Option<Question>,
}

#[derive(Subcommand)]
enum Question {
    /// Tell mdBook that any renderer will do
    #[command(hide = true)]
    Supports { renderer: String },
}

/// Each chapter's file, from the folder of the sources, and its text. A draft has no file.
fn gather<'b>(items: &'b mut Value, chapters: &mut Vec<(PathBuf, &'b mut String)>) {
    for chapter in items.as_array_mut().into_iter().flatten().filter_map(|item| item.get_mut("Chapter")) {
        let file = chapter["source_path"].as_str().or(chapter["path"].as_str()).map(PathBuf::from);
        for (key, value) in chapter.as_object_mut().into_iter().flatten() {
            match (key.as_str(), value) {
                ("content", Value::String(text)) => chapters.extend(file.clone().map(|file| (file, text))),
                ("sub_items", items) => gather(items, chapters),
                _ => {}
            }
        }
    }
}

/// Our settings are flags, so that they are the same as those of `embed`.
fn check_keys(config: &Value, root: &Path) -> Checked<()> {
    let mut keys = config["preprocessor"]["oddsbook"].as_object().into_iter().flatten().map(|(key, _)| key);
    let Some(key) = keys.find(|key| !KEYS_OF_MDBOOK.contains(&key.as_str())) else { return Ok(()) };
    let fault = Place::file(&root.join("book.toml")).fault(format!("`[preprocessor.oddsbook]` has no key `{key}`"));
    fault.refuse("settings go into the command, as in `command = \"oddsbook mdbook --lang de --project ..\"`")
}

impl Preprocessor {
    pub fn run(mut self, remarks: &Remarks) -> Checked<()> {
        if self.question.is_some() {
            return Ok(());
        }
        let input = (!io::stdin().is_terminal()).then(|| serde_json::from_reader(io::stdin().lock()));
        let Some(Ok::<(Value, Value), _>((context, mut book))) = input else {
            return Place::Nowhere.fault("there is no book on standard input").refuse(SET_UP);
        };
        let (config, root) = (&context["config"], Path::new(context["root"].as_str().unwrap_or("")));
        check_keys(config, root)?;
        let sources = root.join(config["book"]["src"].as_str().unwrap_or("src"));
        let dress = &mut self.filling.dress;
        dress.lang = dress.lang.take().or(config["book"]["language"].as_str().map(str::to_owned));
        dress.project = dress.project.take().map(|project| root.join(project));

        // mdBook 0.4 calls them sections, and 0.5 items.
        let lists =
            book.as_object_mut().into_iter().flatten().filter(|(key, _)| ["sections", "items"].contains(&key.as_str()));
        let mut chapters = Vec::new();
        lists.for_each(|(_, items)| gather(items, &mut chapters));
        let paths: Vec<PathBuf> = chapters.iter().map(|(file, _)| sources.join(file)).collect();
        let saved = |path: &Path| text::bytes(path, PAGE_BYTES).and_then(|bytes| text::characters("", &bytes)).ok();
        let hosts = paths.iter().zip(&chapters).map(|(path, (_, text))| Host { path, text, saved: saved(path) });
        let filled = self.filling.fill(&Vec::from_iter(hosts), &Disk::default(), remarks)?;
        chapters.into_iter().zip(filled).for_each(|((_, text), filled)| *text = filled);
        write::stdout(book.to_string())
    }
}
