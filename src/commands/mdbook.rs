//! The command `mdbook` is `embed` as a preprocessor. mdBook sends its settings and its chapters as JSON, and takes the
//! chapters back.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::Value;

use super::embed::EmbedFlags;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::limits::PAGE_BYTES;
use crate::project::{Disk, text};
use crate::site::external::{ExternalPage, Filling};
use crate::write;

const SET_UP: &str = "mdBook runs this command itself: add to book.toml the lines \
                      `[preprocessor.oddsbook]` and `command = \"oddsbook mdbook\"`";

/// What mdBook itself reads in a preprocessor's table.
const KEYS_OF_MDBOOK: [&str; 6] = ["command", "renderers", "renderer", "before", "after", "optional"];

/// These are the arguments of `oddsbook mdbook`, which mdBook runs to have the embeds in its chapters filled in.
#[derive(Args)]
#[command(after_help = SET_UP, disable_help_subcommand = true)]
pub(super) struct Preprocessor {
    #[command(flatten)]
    flags: EmbedFlags,
    #[command(subcommand)]
    query: Option<MdbookQuery>,
}

/// The subcommand `supports`, with which mdBook asks whether oddsbook can work with a renderer.
#[derive(Subcommand)]
enum MdbookQuery {
    /// Tell mdBook that any renderer will do
    #[command(hide = true)]
    Supports { renderer: String },
}

/// A chapter is one page of the book that mdBook has sent, borrowed so that its text can be replaced.
struct Chapter<'b> {
    path: PathBuf,
    text: &'b mut String,
}

/// Adds the chapters among `items` and below them, whose files lie in `sources`. A draft has no file, and is left out.
fn gather<'b>(items: &'b mut Value, sources: &Path, chapters: &mut Vec<Chapter<'b>>) {
    for chapter in items.as_array_mut().into_iter().flatten().filter_map(|item| item.get_mut("Chapter")) {
        let file = chapter["source_path"].as_str().or(chapter["path"].as_str());
        let path = file.map(|file| sources.join(file));
        for (key, value) in chapter.as_object_mut().into_iter().flatten() {
            match (key.as_str(), value) {
                ("content", Value::String(text)) => chapters.extend(path.clone().map(|path| Chapter { path, text })),
                ("sub_items", items) => gather(items, sources, chapters),
                _ => {}
            }
        }
    }
}

/// Returns all chapters of a `book` whose files lie in `sources`.
fn chapters_of<'b>(book: &'b mut Value, sources: &Path) -> Vec<Chapter<'b>> {
    let mut chapters = Vec::new();
    for (key, items) in book.as_object_mut().into_iter().flatten() {
        // mdBook 0.4 calls them sections, and 0.5 items.
        if key == "sections" || key == "items" {
            gather(items, sources, &mut chapters);
        }
    }
    chapters
}

impl Chapter<'_> {
    fn as_page(&self) -> ExternalPage<'_> {
        let saved = text::bytes(&self.path, PAGE_BYTES).and_then(|bytes| text::characters("", &bytes));
        ExternalPage { path: &self.path, text: self.text, saved: saved.ok(), takes_only_ascii: false }
    }
}

/// Refuses unknown keys in the preprocessor's table of `book.toml`. Our settings are flags, so that they are the same
/// as those of `embed`.
fn check_keys(config: &Value, root: &Path) -> Checked<()> {
    let mut keys = config["preprocessor"]["oddsbook"].as_object().into_iter().flatten().map(|(key, _)| key);
    let Some(key) = keys.find(|key| !KEYS_OF_MDBOOK.contains(&key.as_str())) else { return Ok(()) };
    let fault = Place::file(&root.join("book.toml")).fault(format!("`[preprocessor.oddsbook]` has no key `{key}`"));
    fault.refuse("settings go into the command, as in `command = \"oddsbook mdbook --lang de --project ..\"`")
}

impl Preprocessor {
    pub fn run(mut self, remarks: &Remarks) -> Checked<()> {
        if self.query.is_some() {
            return Ok(());
        }
        let input = (!io::stdin().is_terminal()).then(|| serde_json::from_reader(io::stdin().lock()));
        let Some(Ok::<(Value, Value), _>((context, mut book))) = input else {
            return Place::Nowhere.fault("there is no book on standard input").refuse(SET_UP);
        };
        let (config, root) = (&context["config"], Path::new(context["root"].as_str().unwrap_or("")));
        check_keys(config, root)?;
        let sources = root.join(config["book"]["src"].as_str().unwrap_or("src"));
        let style = &mut self.flags.style;
        style.lang = style.lang.take().or(config["book"]["language"].as_str().map(str::to_owned));
        style.project = style.project.take().map(|project| root.join(project));

        let chapters = chapters_of(&mut book, &sources);
        let pages: Vec<ExternalPage<'_>> = chapters.iter().map(Chapter::as_page).collect();
        let filled = self.flags.fill(&pages, Filling::All, &Disk::default(), remarks)?;
        for (chapter, page) in chapters.into_iter().zip(filled) {
            *chapter.text = page.text;
        }
        write::stdout(book.to_string())
    }
}
