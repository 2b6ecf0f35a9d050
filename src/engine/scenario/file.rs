//! Checks a whole scenario file, which gives one page, or with `each` a page for each combination of values.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use strum::VariantArray;

use super::block::Block;
use super::booklet::{BOOKLET, Booklet};
use super::checked_table::CheckedTable;
use super::expansion::{check_all, value_labels, with_labels};
use super::file_keys::{TABLES, check_file_keys};
use super::generated_page::{Member, number_pages};
use super::page_settings::PageSettings;
use super::sheet::{SHEET, Sheet};
use super::table_keys::NOTES;
use super::used_settings::with_used_settings;
use super::variables::{RulesetLookup, file_scope};
use crate::engine::fault::{Checked, Remarks, Source, Together, all};
use crate::engine::input::expand::{EACH, LET, Scope, USE, combinations};
use crate::engine::input::settings::{Files, Game, Request};
use crate::engine::input::syntax::{Fields, Node, keys, yaml};
use crate::engine::limits::{NESTING, SCENARIO_BYTES};
use crate::engine::table::NoteLength;

/// A scenario is a checked file, or one page of a file with `each`. Its tables are ready to be computed.
pub(crate) struct Scenario {
    pub settings: PageSettings,
    pub tables: Vec<CheckedTable>,
    pub sheet: Option<Sheet>,
    pub booklet: Option<Booklet>,
    /// This is the file's own `notes`, which also holds for the tables that it prints from other files.
    pub note_length: Option<NoteLength>,
    /// This is its text, unless it was put together from flags.
    pub source: Option<Arc<Source>>,
    /// Its paths start from this folder, as seen from the project's.
    pub folder: String,
    /// Only a page of a file with `each` has this.
    pub member: Option<Member>,
}

/// Notes each setting of the `file` that none of its `tables` takes.
fn note_unused_settings(file: Fields<'_>, tables: &[CheckedTable], remarks: &Remarks) {
    let is_taken = |name: &str| tables.iter().any(|table| table.takes(name));
    for name in Game::VARIANTS.iter().flat_map(|game| keys::names(game.settings())) {
        if let Some(node) = file.get(name).filter(|_| !is_taken(name)) {
            let note = node.fault(format!("no table of this file takes `{name}`"));
            remarks.note(note.help(format!("remove it; `oddsbook explain {name}` says what it is for")));
        }
    }
}

/// Refuses two tables whose ids are the same but for letter case.
fn check_ids(tables: &[CheckedTable]) -> Checked<()> {
    let mut ids = BTreeSet::new();
    let is_new = |table: &CheckedTable| match ids.insert(table.id.to_lowercase()) {
        true => Ok(()),
        false => table
            .place
            .fault(format!("two tables have the id `{}`", table.id))
            .worded("fault.repeated_id", &[&table.id])
            .refuse("give this one an `id` of its own"),
    };
    all(tables.iter().map(is_new)).map(drop)
}

/// Returns the entries of `tables`, where a variable may stand for one or for a list of them.
fn table_nodes<'a>(node: &'a Node, scope: &'a Scope, depth: usize) -> Checked<Vec<&'a Node>> {
    let resolved = scope.resolve(node)?;
    let is_list = resolved.is_list() && (depth == 0 || (!node.is_list() && depth < NESTING));
    if !is_list {
        return Ok(vec![resolved]);
    }
    Ok(all(resolved.items().iter().map(|item| table_nodes(item, scope, depth + 1)))?.concat())
}

/// Checks one page. `written.file` has the file's keys, with their variables still in them.
fn check_page(written: &Request<'_>, scope: &Scope) -> Checked<Scenario> {
    let filled = scope.fill(&written.file.without(&[TABLES.name, LET.name, USE.name, EACH.name]))?;
    let with_used = with_used_settings(&filled, written.folder, scope)?;
    let own_keys = filled.fields()?;
    let file = with_used.fields()?;
    let nodes = match TABLES.node(written.file) {
        Some(tables) => table_nodes(tables, scope, 0)?,
        None => Vec::new(),
    };
    let check_entry =
        |table: &Node| CheckedTable::check_each(&Request { table: table.fields()?, file, ..*written }, scope);
    let tables = all(nodes.into_iter().map(check_entry));
    let ((), settings, tables, sheet, booklet, note_length) = (
        check_file_keys(own_keys).map_err(|error| error.about("file")),
        PageSettings::read(file),
        tables,
        SHEET.given(file).map_err(|error| error.about(SHEET.name)),
        BOOKLET.given(file).map_err(|error| error.about(BOOKLET.name)),
        NOTES.given(file),
    )
        .together()?;
    let tables: Vec<CheckedTable> = tables.into_iter().flatten().collect();
    if tables.is_empty() && sheet.is_none() && booklet.is_none() {
        let place = written.file.written(TABLES.name).map_or(file.place, |tables| &tables.place);
        let fault = place.fault("this scenario has no tables and no sheet").worded("fault.no_tables", &[]);
        return fault.refuse("add `tables:` with a list of tables, or start the file's name with `_`");
    }
    note_unused_settings(own_keys, &tables, written.remarks);
    check_ids(&tables)?;
    let folder = written.files.name_of(written.folder);
    Ok(Scenario { settings, tables, sheet, booklet, note_length, source: None, folder, member: None })
}

/// Checks one page of a file with `each`, and gives it a title that the others do not have.
fn check_generated_page(written: &Request<'_>, scope: &Scope, outer: &Scope) -> Checked<Scenario> {
    let mut page = check_page(written, scope)?;
    let member = Member::new(scope, outer)?;
    let not_in_title = value_labels(scope, outer, written.file.get("title"))?;
    page.settings.title = Some(match page.settings.title {
        Some(title) => with_labels(title, not_in_title),
        None => member.label.clone(),
    });
    page.member = Some(member);
    Ok(page)
}

/// Checks all pages of the file whose keys are `root`.
fn check_pages(root: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    let file = root.fields()?;
    let tables = TABLES.node(file);
    if tables.is_none() && ["extends", "constants"].iter().any(|key| file.get(key).is_some()) {
        let help = "start its name with `_`, or keep it outside `content/`";
        return root.fault("this is a ruleset, not a scenario").refuse(help);
    }
    let written = &Request { table: file, file, folder, files, remarks };
    let outer = &file_scope(written, tables.map_or(&[], Node::items))?;
    let Some(each) = EACH.node(file) else { return Ok(vec![check_page(written, outer)?]) };

    let lookup = RulesetLookup::new(written, outer, None);
    let scopes = combinations(each, outer, &|units| lookup.select_units(units, written))?;
    let check = |scope: &Scope, remarks: &Remarks| check_generated_page(&Request { remarks, ..*written }, scope, outer);
    let workload = |page: &Scenario| page.tables.iter().map(CheckedTable::load).sum();
    let mut pages = check_all(&scopes, &each.place, remarks, check, workload)?;
    number_pages(pages.iter_mut().filter_map(|page| page.member.as_mut()).collect(), each)?;
    Ok(pages)
}

impl Scenario {
    /// Parses and checks a file whose paths start from `folder`. The pages of a file with `each` are joined into one.
    pub fn parse(source: &Arc<Source>, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        Self::joined(Self::parse_pages(source, folder, files, remarks)?)
    }

    /// Parses and checks a file, and returns its pages, of which there is at least one.
    pub fn parse_pages(
        source: &Arc<Source>,
        folder: &Path,
        files: &Files<'_>,
        remarks: &Remarks,
    ) -> Checked<Vec<Self>> {
        let root = yaml::parse(source, SCENARIO_BYTES)?;
        let pages = check_pages(&root, folder, files, remarks)?;
        Ok(pages.into_iter().map(|page| Self { source: Some(source.clone()), ..page }).collect())
    }

    /// Checks a file that is already parsed, and joins its pages into one.
    pub fn check(root: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Self> {
        Self::joined(check_pages(root, folder, files, remarks)?)
    }

    /// Returns the blocks of its sheet, and those that are written in its booklet.
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sheet.iter().flat_map(Sheet::blocks).chain(self.booklet.iter().flat_map(Booklet::blocks))
    }

    /// Joins all tables of all `pages` into one scenario, for output that has no pages. Each id starts with its page's
    /// key.
    pub fn joined(mut pages: Vec<Self>) -> Checked<Self> {
        if pages.len() == 1 {
            return Ok(pages.remove(0));
        }
        let mut tables = Vec::new();
        for page in &mut pages {
            let Some(member) = &page.member else { continue };
            for mut table in page.tables.drain(..) {
                table.id = format!("{}-{}", member.key, table.id);
                table.value_labels.insert(0, member.label.clone());
                tables.push(table);
            }
        }
        check_ids(&tables)?;
        Ok(Self {
            settings: PageSettings::default(),
            tables,
            sheet: None,
            booklet: None,
            member: None,
            ..pages.swap_remove(0)
        })
    }
}
