//! `oddsbook.yaml`: the settings of a whole book.

use std::path::Path;

use strum::{IntoStaticStr, VariantArray};

use super::keys::{self, Key, Shape, key, variants};
use super::values;
use crate::fault::{Checked, Place, Together, all};
use crate::limits::SCENARIO_BYTES;
use crate::read::{Node, fold, text, yaml};
use crate::table::Text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Format {
    Html,
    #[value(alias = "md")]
    Markdown,
    Pdf,
    Csv,
    Json,
}

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Paper {
    A4,
    Letter,
}

pub(crate) const KEYS: &[Key] = &[
    key("title", Shape::Text, "The book's title"),
    key("base_url", Shape::Word, "Where the site is published, for the sitemap and the 404 page"),
    key("languages", Shape::Words, "Language codes; the first is the main one"),
    key("paper", Shape::Many(&Shape::Choice(|| vec!["a4", "letter", "both"])), "The paper that sheets are made for"),
    key("formats", Shape::Many(&Shape::Choice(variants::<Format>)), "What a build writes; by default all"),
    key("publish", Shape::Words, "Files and folders of content/ to copy although their names start with . or _"),
];

/// Whether a part of a path is out of every build's reach.
pub(crate) fn is_never_published(part: &str) -> bool {
    // Windows ignores dots and spaces at the end of a name.
    let part = part.trim_end_matches(['.', ' ']).to_lowercase();
    ["", ".git", ".hg", ".svn"].contains(&part.as_str()) || part.starts_with(".oddsbook")
}

/// A file or folder that is published as it is.
#[derive(Debug, Clone)]
pub(crate) struct Published {
    /// Below `content/`.
    pub name: String,
    pub place: Place,
}

impl Published {
    fn read(node: &Node) -> Checked<Self> {
        let name = node.text()?.trim_start_matches("./").trim_matches('/');
        if name.split(['/', '\\']).any(is_never_published) {
            let fault = node.fault(format!("`{name}` cannot be published"));
            return Err(fault.help("name a file or folder inside `content/`, such as `.well-known`").into());
        }
        Ok(Self { name: name.to_owned(), place: node.place.clone() })
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Config {
    pub title: Text,
    /// With a closing slash.
    pub base_url: Option<String>,
    pub languages: Vec<String>,
    pub paper: Vec<Paper>,
    pub formats: Vec<Format>,
    pub publish: Vec<Published>,
}

pub(crate) fn base_url(node: &Node) -> Checked<String> {
    let url = node.text()?;
    let starts_well = ["http://", "https://", "/"].iter().any(|start| url.to_lowercase().starts_with(start));
    if !starts_well || url.contains(|c: char| c.is_whitespace() || "\"<>?#".contains(c)) {
        return Err(node
            .fault(format!("`{url}` is not a base URL"))
            .help("write it as in `https://example.org/odds/`")
            .into());
    }
    Ok(format!("{}/", url.trim_end_matches('/')))
}

/// A list of at least one, in which repeats count once.
fn distinct<T: PartialEq>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<Vec<T>> {
    let mut values = Vec::new();
    for value in all(node.items().iter().map(read))? {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    if !(1..=100).contains(&values.len()) {
        return Err(node.fault("this list needs from 1 to 100 entries").help("add one, or remove the key").into());
    }
    Ok(values)
}

impl Config {
    pub fn open(project: &Path) -> Checked<Self> {
        let names = std::fs::read_dir(project.join(".")).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let found: Vec<_> = names
            .filter(|name| ["oddsbook.yaml", "oddsbook.yml"].iter().any(|known| name.eq_ignore_ascii_case(known)))
            .collect();
        match &found[..] {
            [] => Self::read(&Node::map([])),
            [name] => Self::read(&yaml::parse(&text::open(&project.join(name), SCENARIO_BYTES)?, SCENARIO_BYTES)?),
            _ => Err(Place::file(&project.join("oddsbook.yaml"))
                .fault("there is more than one configuration file")
                .help("keep only `oddsbook.yaml`")
                .into()),
        }
    }

    fn read(root: &Node) -> Checked<Self> {
        let fields = root.fields()?;
        let paper = |node: &Node| match node.items() {
            [only] if fold(only.text()?) == "both" => Ok(Paper::VARIANTS.to_vec()),
            _ => distinct(node, |item| item.choice("paper")),
        };
        let publish = all(fields.get("publish").into_iter().flat_map(Node::items).map(Published::read));
        let (((), publish), title, base_url, languages, paper, formats) = (
            (fields.only(keys::names(KEYS)), publish).together(),
            fields.read("title", values::text),
            fields.read("base_url", base_url),
            fields.read("languages", |node| distinct(node, values::language)),
            fields.read("paper", paper),
            fields.read("formats", |node| distinct(node, |item| item.choice("format"))),
        )
            .together()?;
        Ok(Self {
            title: title.unwrap_or_else(|| Text::plain("oddsbook")),
            base_url,
            languages: languages.unwrap_or_else(|| vec!["en".to_owned()]),
            paper: paper.unwrap_or_else(|| vec![Paper::A4]),
            formats: formats.unwrap_or_else(|| Format::VARIANTS.to_vec()),
            publish,
        })
    }
}
