//! This module reads `oddsbook.yaml`: the settings of a whole book.

use std::ffi::OsString;
use std::path::Path;

use strum::VariantArray;

use super::{Disk, branding, text};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, FLAG, InContext, List, TEXT};
use crate::engine::input::syntax::{Node, fold, texts, yaml};
use crate::engine::limits::{CONFIG_ENTRIES, SCENARIO_BYTES};
use crate::engine::scenario::sheet::{INK, Toner};
use crate::engine::table::Text;
use crate::export::{self, Format, XLSX};
use crate::print::Paper;
use crate::print::branding::Branding;

const TITLE: Key<Custom<Text>> = Key::with_default("title", TEXT, "oddsbook", "The book's title");
const BASE_URL: Key<Custom<String>> = Key::optional(
    "base_url",
    Custom(|| Shape::Word, base_url),
    "The address where the site is published, as in `https://example.org/odds/`",
);
const LANGUAGES: Key<Custom<Vec<String>>> = Key::with_default(
    "languages",
    Custom(|| Shape::Word.many(), |node| distinct(node, texts::language)),
    "en",
    "The site's languages, as in `[en, de]`. The first stands in for missing translations",
);
const PAPER: Key<Custom<Vec<Paper>>> = Key::with_default(
    "paper",
    Custom(|| Shape::Choice(vec!["a4", "letter", "both"]).many(), paper),
    "a4",
    "The paper that sheets are made for",
);
const FORMATS: Key<Custom<Vec<Format>>> = Key::optional(
    "formats",
    Custom(|| Shape::Choice(format_names()).many(), |node| distinct(node, format)),
    "What a build writes; by default all but `xlsx`",
);
const PUBLISH: Key<List<Custom<Published>>> = Key::optional(
    "publish",
    List(Custom(|| Shape::Word, Published::read)),
    "Files and folders of `content/` to copy although a build would leave them out, as in `[.well-known, _redirects]`",
);
const MODULE: Key<Custom<bool>> = Key::optional(
    "module",
    FLAG,
    "Whether the site has the module for JavaScript; by default only one with a calculator or a playground does",
);
const LOGO: Key<InContext> = Key::optional(
    "logo",
    InContext(|| Shape::Word),
    "A PNG or a JPEG for the site, the sheets and the pictures, from the project's folder",
);
const ACCENT: Key<Custom<u32>> = Key::optional(
    "accent",
    Custom(|| Shape::Word, branding::accent),
    "The colour of headings, links and the first curve, as in `'#8a1c1c'`",
);
pub(crate) const KEYS: Keys =
    &[&TITLE, &BASE_URL, &LANGUAGES, &PAPER, &INK, &LOGO, &ACCENT, &FORMATS, &PUBLISH, &MODULE];

/// Returns whether a part of a path is out of every build's reach.
pub(crate) fn is_never_published(part: &str) -> bool {
    // Windows ignores dots and spaces at the end of a name.
    let part = part.trim_end_matches(['.', ' ']).to_lowercase();
    ["", ".git", ".hg", ".svn"].contains(&part.as_str()) || part.starts_with(".oddsbook")
}

/// This is an entry of `publish`: a file or folder that is copied to the site as it is, whatever its name starts with.
#[derive(Debug, Clone)]
pub(crate) struct Published {
    /// This is its path below `content/`.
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

/// The configuration holds the settings of a whole book, from `oddsbook.yaml`. A command's flags may override some of
/// them.
#[derive(Debug, Clone)]
pub(crate) struct Config {
    pub title: Text,
    /// The site is published at this address, which has a closing slash.
    pub base_url: Option<String>,
    pub languages: Vec<String>,
    pub paper: Vec<Paper>,
    pub inks: Vec<Toner>,
    /// This ink comes from the command line, and wins over a sheet's own.
    pub forced_ink: Option<Toner>,
    pub branding: Branding,
    pub formats: Vec<Format>,
    pub publish: Vec<Published>,
    pub module: Option<bool>,
}

pub(crate) fn base_url(node: &Node) -> Checked<String> {
    let url = node.text()?;
    let starts_well = ["http://", "https://", "/"].iter().any(|start| url.to_lowercase().starts_with(start));
    if !starts_well || url.contains(|c: char| c.is_whitespace() || "\"<>?#".contains(c)) {
        return node.fault(format!("`{url}` is not a base URL")).refuse("write it as in `https://example.org/odds/`");
    }
    Ok(format!("{}/", url.trim_end_matches('/')))
}

/// Reads a list of at least one, in which repeats count once.
fn distinct<T: PartialEq>(node: &Node, read: impl Fn(&Node) -> Checked<T>) -> Checked<Vec<T>> {
    let mut values = Vec::new();
    for value in all(node.items().iter().map(read))? {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    if !(1..=CONFIG_ENTRIES).contains(&values.len()) {
        let cause = format!("this list needs from 1 to {CONFIG_ENTRIES} entries");
        return node.fault(cause).refuse("add one, or remove the key");
    }
    Ok(values)
}

fn paper(node: &Node) -> Checked<Vec<Paper>> {
    match node.items() {
        [only] if fold(only.text()?) == "both" => Ok(Paper::VARIANTS.to_vec()),
        _ => distinct(node, |item| item.choice("paper")),
    }
}

fn format_names() -> Vec<&'static str> {
    export::of_a_site().map(|format| format.name).collect()
}

fn format(node: &Node) -> Checked<Format> {
    let name = node.text()?;
    let unknown = || node.fault(format!("unknown format `{name}`")).suggest(name, format_names());
    Ok(export::of_a_site().find(|format| format.name == fold(name)).ok_or_else(unknown)?)
}

impl Config {
    pub fn open(project: &Path, disk: &Disk) -> Checked<Self> {
        let names = std::fs::read_dir(project.join(".")).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let is_config =
            |name: &OsString| ["oddsbook.yaml", "oddsbook.yml"].iter().any(|known| name.eq_ignore_ascii_case(known));
        match &names.filter(is_config).collect::<Vec<_>>()[..] {
            [] => Self::read(&Node::map([]), project, disk),
            [name] => {
                let source = text::open(&project.join(name), SCENARIO_BYTES)?;
                Self::read(&yaml::parse(&source, SCENARIO_BYTES)?, project, disk).map_err(|error| error.about("config"))
            }
            _ => {
                let fault =
                    Place::file(&project.join("oddsbook.yaml")).fault("there is more than one configuration file");
                fault.refuse("keep only `oddsbook.yaml`")
            }
        }
    }

    fn read(root: &Node, project: &Path, disk: &Disk) -> Checked<Self> {
        let fields = root.fields()?;
        // YAML takes an unquoted `#8a1c1c` for a comment, which leaves the key without a value.
        let accent = fields.written(ACCENT.name).map(branding::accent).transpose();
        let logo = LOGO.node(fields).map(|name| branding::logo(name, project, disk)).transpose();
        let ((), title, base_url, languages, paper, formats, (publish, module, inks, accent, logo)) = (
            fields.only(keys::names(KEYS)),
            TITLE.value(fields),
            BASE_URL.given(fields),
            LANGUAGES.value(fields),
            PAPER.value(fields),
            FORMATS.given(fields),
            (PUBLISH.given(fields), MODULE.given(fields), INK.given(fields), accent, logo).together(),
        )
            .together()?;
        Ok(Self {
            title,
            base_url,
            languages,
            paper,
            inks: inks.unwrap_or_else(|| vec![Toner::Colour]),
            forced_ink: None,
            branding: Branding { accent, logo },
            formats: formats.unwrap_or_else(|| export::of_a_site().filter(|format| *format != XLSX).collect()),
            publish: publish.unwrap_or_default(),
            module,
        })
    }

    /// Returns the inks that a sheet or a booklet with these `own` ones is printed in, the usual one first.
    pub fn inks_for<'a>(&'a self, own: Option<&'a [Toner]>) -> &'a [Toner] {
        self.forced_ink.as_ref().map(std::slice::from_ref).or(own).unwrap_or(&self.inks)
    }
}
