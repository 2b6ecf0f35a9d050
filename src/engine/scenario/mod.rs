//! Scenario files: checked into plans, and computed.

pub(crate) mod catalog;
pub(crate) mod compute;
mod expansion;
mod front;
mod grid;
pub(crate) mod library;
pub(crate) mod memory;
mod minus;
mod minus_words;
pub(crate) mod names;
mod pages;
mod planned;
mod recipe;
pub(crate) mod reference;
pub(crate) mod schema;
pub(crate) mod shaping;
pub(crate) mod sheet;
pub(crate) mod shelf;
mod used;
mod variables;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use self::catalog::{GAME, LINKS, STYLE_KEYS};
pub(crate) use self::front::{PAGE_KEYS, PageSettings};
pub(crate) use self::pages::Member;
pub(crate) use self::planned::CheckedTable;
use self::sheet::{SHEET, Sheet};
use crate::engine::fault::{Checked, Remarks, Source, Together, all};
use crate::engine::input::expand::{EACH, LET, Scope, USE};
use crate::engine::input::settings::risk::rules::refuse_strays;
use crate::engine::input::settings::{Files, Game, Request};
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Fields, Node, yaml};
use crate::engine::limits::{NESTING, SCENARIO_BYTES};

const TABLES: Key<InContext> = Key::optional("tables", InContext(|| Shape::Named("table").many()), "The tables");
const FILE_KEYS: Keys = &[&TABLES, &SHEET, &LET, &USE, &EACH, &LINKS];

/// A checked scenario file, or one page of a file with `each`.
pub(crate) struct Scenario {
    pub front: PageSettings,
    pub tables: Vec<CheckedTable>,
    pub sheet: Option<Sheet>,
    /// Its text, unless it was put together from flags.
    pub source: Option<Arc<Source>>,
    /// Where its paths start from, as seen from the project's folder.
    pub folder: String,
    pub member: Option<Member>,
}

fn check_file_keys(file: Fields<'_>) -> Checked<()> {
    let game = GAME.given(file).ok().flatten();
    let games = Game::VARIANTS.iter().filter(|other| game.is_none_or(|game| game == **other));
    let known = [PAGE_KEYS, FILE_KEYS, STYLE_KEYS].into_iter().chain(games.map(|game| game.settings()));
    refuse_strays(file)?;
    file.only(known.flat_map(keys::names))
}

fn note_unused_settings(file: Fields<'_>, tables: &[CheckedTable], remarks: &Remarks) {
    let is_taken = |name: &str| tables.iter().any(|table| table.takes(name));
    for name in Game::VARIANTS.iter().flat_map(|game| keys::names(game.settings())) {
        if let Some(node) = file.get(name).filter(|_| !is_taken(name)) {
            let note = node.fault(format!("no table of this file takes `{name}`"));
            remarks.note(note.help("`oddsbook list kinds` shows what each kind takes"));
        }
    }
}

fn check_ids(tables: &[CheckedTable]) -> Checked<()> {
    let mut ids = BTreeSet::new();
    let is_new = |table: &CheckedTable| match ids.insert(table.id.to_lowercase()) {
        true => Ok(()),
        false => table
            .place
            .fault(format!("two tables have the id `{}`", table.id))
            .refuse("give this one an `id` of its own"),
    };
    all(tables.iter().map(is_new)).map(drop)
}

/// The entries of `tables`, where a variable may stand for one or for a list of them.
fn table_nodes<'a>(node: &'a Node, scope: &'a Scope, depth: usize) -> Checked<Vec<&'a Node>> {
    let unfolded = scope.unfold(node)?;
    let is_list = unfolded.is_list() && (depth == 0 || (!node.is_list() && depth < NESTING));
    if !is_list {
        return Ok(vec![unfolded]);
    }
    Ok(all(unfolded.items().iter().map(|item| table_nodes(item, scope, depth + 1)))?.concat())
}

impl Scenario {
    /// The paths that it names start from `folder`. The pages of a file with `each` come as one.
    pub fn parse(source: &Arc<Source>, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        Self::joined(Self::parse_pages(source, folder, files, remarks)?)
    }

    /// At least one.
    pub fn parse_pages(
        source: &Arc<Source>,
        folder: &Path,
        files: &Files<'_>,
        remarks: &Remarks,
    ) -> Checked<Vec<Self>> {
        let root = yaml::parse(source, SCENARIO_BYTES)?;
        let pages = pages::check(&root, folder, files, remarks)?;
        Ok(pages.into_iter().map(|page| Self { source: Some(source.clone()), ..page }).collect())
    }

    pub fn check(root: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        Self::joined(pages::check(root, folder, files, remarks)?)
    }

    /// `written.file` has the file's keys, with their variables still in them.
    fn check_page(written: &Request<'_>, scope: &Scope) -> Checked<Self> {
        let Request { folder, files, remarks, .. } = *written;
        let filled = scope.fill(&written.file.without(&[TABLES.name, LET.name, USE.name, EACH.name]))?;
        let with_used = used::with_used_settings(&filled, folder, scope)?;
        let (own, file) = (filled.fields()?, with_used.fields()?);
        let nodes = TABLES.node(written.file).map(|tables| table_nodes(tables, scope, 0)).transpose()?;
        let plan =
            |table: &Node| CheckedTable::check_each(&Request { table: table.fields()?, file, ..*written }, scope);
        let tables = all(nodes.into_iter().flatten().map(plan));
        let ((), front, tables, sheet) =
            (check_file_keys(own), PageSettings::read(file), tables, SHEET.given(file)).together()?;
        let tables: Vec<CheckedTable> = tables.into_iter().flatten().collect();
        if tables.is_empty() && sheet.is_none() {
            let place = written.file.written(TABLES.name).map_or(file.place, |tables| &tables.place);
            let fault = place.fault("this scenario has no tables and no sheet");
            return fault.refuse("add `tables:` with a list of tables, or start the file's name with `_`");
        }
        note_unused_settings(own, &tables, remarks);
        check_ids(&tables)?;
        Ok(Self { front, tables, sheet, source: None, folder: files.name_of(folder), member: None })
    }
}
