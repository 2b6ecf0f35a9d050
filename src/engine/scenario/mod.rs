//! Scenario files: checked into plans, and computed.

pub(crate) mod compute;
mod front;
pub(crate) mod library;
pub(crate) mod names;
mod planned;
pub(crate) mod reference;
pub(crate) mod schema;
pub(crate) mod sheet;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

pub(crate) use self::front::{Front, PAGE_KEYS};
pub(crate) use self::planned::Planned;
use self::planned::{GAME, STYLE_KEYS};
use self::sheet::{SHEET, Sheet};
use crate::engine::fault::{Checked, Remarks, Source, Together, all};
use crate::engine::limits::SCENARIO_BYTES;
use crate::engine::settings::risk::rules::refuse_strays;
use crate::engine::settings::{Files, Game, Request};
use crate::engine::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::syntax::readers::InContext;
use crate::engine::syntax::{Fields, Node, yaml};

const TABLES: Key<InContext> = Key::optional("tables", InContext(|| Shape::Named("table").many()), "The tables");
const FILE_KEYS: Keys = &[&TABLES, &SHEET];

/// A checked scenario file.
pub(crate) struct Scenario {
    pub front: Front,
    pub tables: Vec<Planned>,
    pub sheet: Option<Sheet>,
    /// Its text, unless it was put together from flags.
    pub source: Option<Arc<Source>>,
    /// Where its paths start from, as a name in a bundle.
    pub folder: String,
}

fn check_file_keys(file: Fields<'_>) -> Checked<()> {
    let game = GAME.given(file).ok().flatten();
    let games = Game::VARIANTS.iter().filter(|other| game.is_none_or(|game| game == **other));
    let known = [PAGE_KEYS, FILE_KEYS, STYLE_KEYS].into_iter().chain(games.map(|game| game.settings()));
    refuse_strays(file)?;
    file.only(known.flat_map(keys::names))
}

fn note_unused_settings(file: Fields<'_>, tables: &[Planned], remarks: &Remarks) {
    let is_taken = |name: &str| tables.iter().any(|table| keys::names(table.kind.keys).any(|own| own == name));
    for name in Game::VARIANTS.iter().flat_map(|game| keys::names(game.settings())) {
        if let Some(node) = file.get(name).filter(|_| !is_taken(name)) {
            let note = node.fault(format!("no table of this file takes `{name}`"));
            remarks.note(note.help("`oddsbook list kinds` shows what each kind takes"));
        }
    }
}

fn check_ids(tables: &[Planned]) -> Checked<()> {
    let mut ids = BTreeSet::new();
    let is_new = |table: &Planned| match ids.insert(table.id.to_lowercase()) {
        true => Ok(()),
        false => table
            .place
            .fault(format!("two tables have the id `{}`", table.id))
            .refuse("give this one an `id` of its own"),
    };
    all(tables.iter().map(is_new)).map(drop)
}

impl Scenario {
    pub fn open(path: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        let source = files.sources.read(path, SCENARIO_BYTES)?;
        Self::parse(&source, path.parent().unwrap_or(Path::new("")), files, remarks)
    }

    /// The paths that it names start from `folder`.
    pub fn parse(source: &Arc<Source>, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        let root = yaml::parse_with_remarks(source, SCENARIO_BYTES, remarks)?;
        Ok(Self { source: Some(source.clone()), ..Self::check(&root, folder, files, remarks)? })
    }

    pub fn check(root: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        let file = root.fields()?;
        let tables = TABLES.node(file);
        if tables.is_none() && ["extends", "constants"].iter().any(|key| file.get(key).is_some()) {
            let help = "start its name with `_`, or keep it outside `content/`";
            return root.fault("this is a ruleset, not a scenario").refuse(help);
        }
        let plan = |table: &Node| Planned::check(&Request { table: table.fields()?, file, folder, files, remarks });
        let tables = all(tables.into_iter().flat_map(Node::items).map(plan));
        let ((), front, tables, sheet) =
            (check_file_keys(file), Front::read(file), tables, SHEET.given(file)).together()?;
        if tables.is_empty() && sheet.is_none() {
            let fault = file.written(TABLES.name).unwrap_or(root).fault("this scenario has no tables and no sheet");
            return fault.refuse("add `tables:` with a list of tables, or start the file's name with `_`");
        }
        note_unused_settings(file, &tables, remarks);
        check_ids(&tables)?;
        Ok(Self { front, tables, sheet, source: None, folder: files.name_of(folder) })
    }
}
