//! Checking: YAML trees become settings and plans, or located faults. Nothing is computed yet.

pub(crate) mod civ4;
pub(crate) mod config;
pub(crate) mod keys;
pub(crate) mod reference;
pub(crate) mod risk;
pub(crate) mod ruleset;
pub(crate) mod schema;
pub(crate) mod sheet;
pub(crate) mod tile;
pub(crate) mod units;
pub(crate) mod values;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use self::keys::{Key, Shape, key, variants};
use self::ruleset::Rulesets;
use self::sheet::Sheet;
use crate::fault::{Checked, Place, Remarks, Source, Together, all};
use crate::kinds::{self, Kind, Planned};
use crate::limits::{CELLS, SCENARIO_BYTES};
use crate::read::{Fields, Node, fold, text, yaml};
use crate::table::{Extremes, Style, Text};

#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Game {
    Risk,
    Civ4,
}

impl Game {
    fn settings(self) -> &'static [Key] {
        match self {
            Self::Risk => risk::SETTINGS,
            Self::Civ4 => civ4::SETTINGS,
        }
    }
}

const STYLE_KEYS: &[Key] = &[
    key("game", Shape::Choice(variants::<Game>), "The game"),
    key("decimals", Shape::Number, "0 to 6; by default 1 for percentages and 2 for expectations"),
    key(
        "extremes",
        Shape::Choice(variants::<Extremes>),
        "Whether only the impossible prints as 0 and only the certain as 100",
    ),
    key("exact", Shape::Flag, "Give each figure as a fraction too"),
];
/// Also the front matter of a page.
pub(crate) const PAGE_KEYS: &[Key] = &[
    key("title", Shape::Text, "The page's title"),
    key("description", Shape::Text, "A sentence on what the page holds"),
    key("weight", Shape::Number, "Its place in the navigation: lighter pages come first"),
];
const FILE_KEYS: &[Key] = &[
    key("tables", Shape::Many(&Shape::Named("table")), "The tables"),
    key("sheet", Shape::Mapping(sheet::KEYS), "A printable sheet"),
];
const TABLE_KEYS: &[Key] = &[
    key("kind", Shape::Word, "What the table shows"),
    key("id", Shape::Word, "Its name in references and file names; by default the kind"),
    key("title", Shape::Text, "Its caption"),
    key("note", Shape::Text, "A note below it"),
];

/// What a page says about itself.
#[derive(Debug, Clone, Default)]
pub(crate) struct Front {
    pub title: Option<Text>,
    pub description: Option<Text>,
    pub weight: Option<i64>,
}

impl Front {
    pub fn read(fields: Fields<'_>) -> Checked<Self> {
        let text = |name| fields.read(name, values::text);
        let (title, description, weight) =
            (text("title"), text("description"), fields.read("weight", |node| node.decimal(0))).together()?;
        Ok(Self { title, description, weight })
    }
}

/// One table of a scenario, as its kind gets to read it.
pub(crate) struct Request<'a> {
    pub table: Fields<'a>,
    pub file: Fields<'a>,
    pub folder: &'a Path,
    pub rulesets: &'a Rulesets,
    pub remarks: &'a Remarks,
}

impl<'a> Request<'a> {
    /// The file's value, then the table's.
    pub fn layers(&self, name: &str) -> impl Iterator<Item = &'a Node> + use<'a> {
        [self.file.get(name), self.table.get(name)].into_iter().flatten()
    }

    /// The table's value, else the file's. Both are checked.
    pub fn setting<T>(&self, name: &str, read: impl Fn(&'a Node) -> Checked<T>) -> Checked<Option<T>> {
        Ok(all(self.layers(name).map(read))?.pop())
    }

    /// Notes a key of the table's own that cannot change it. A file's keys may be meant for its other tables.
    pub fn note_idle(&self, name: &str, reason: &str) {
        if let Some(node) = self.table.get(name) {
            self.remarks.note(node.fault(format!("`{name}` has no effect here")).help(reason));
        }
    }

    /// For a table without chances or means, which has nothing to round.
    pub fn note_whole_numbers(&self) {
        self.note_idle("decimals", "this table rounds nothing");
        self.note_idle("extremes", "this table shows no chances");
    }

    pub fn check_size(&self, rows: usize, columns: usize) -> Checked<()> {
        if rows.saturating_mul(columns) > CELLS {
            let fault = self.table.place.fault(format!("{rows} × {columns} cells are past the limit of {CELLS}"));
            return Err(fault.help("use a `step`, or split the table").into());
        }
        Ok(())
    }

    fn plan(&self) -> Checked<Planned> {
        let game = self.setting("game", |node| node.choice::<Game>("game"));
        let kind = match self.table.get("kind") {
            Some(node) => kind_named(node, game.clone().ok().flatten()),
            None => {
                let known = TABLE_KEYS.iter().chain(STYLE_KEYS).chain(kinds::ALL.iter().flat_map(|kind| kind.keys));
                self.table.only(known.map(|key| key.name)).and(Err(self
                    .table
                    .place
                    .fault("`kind` is missing")
                    .help("`oddsbook list kinds` shows them all")
                    .into()))
            }
        };
        let (_, kind) = (game, kind).together()?;
        // `attacker` for `attackers` is a slip all the same.
        let is_own =
            |name: &str| keys::names(kind.keys).any(|own| own.trim_end_matches('s') == name.trim_end_matches('s'));
        let elsewhere: Vec<&str> =
            kinds::ALL.iter().flat_map(|other| keys::names(other.keys)).filter(|name| !is_own(name)).collect();
        let known =
            self.table.only_of_these([TABLE_KEYS, STYLE_KEYS, kind.keys].into_iter().flat_map(keys::names), &elsewhere);
        let plan =
            (kind.check)(self).map_err(|error| if known.is_err() { error.without_missing_keys() } else { error });
        let ((), id, (title, note), (decimals, extremes, exact), plan) = (
            known,
            self.table.read("id", table_id),
            (self.table.read("title", values::text), self.table.read("note", values::text)).together(),
            (
                self.setting("decimals", |node| node.whole(0..=6, "decimals")),
                self.setting("extremes", |node| node.choice("way to print extremes")),
                self.setting("exact", Node::flag),
            )
                .together(),
            plan,
        )
            .together()?;
        let style = Style { decimals, extremes: extremes.unwrap_or_default(), exact: exact.unwrap_or_default() };
        Ok(Planned {
            id: id.unwrap_or_else(|| kind.name.to_owned()),
            kind,
            place: self.table.place.clone(),
            title,
            note,
            style,
            plan,
        })
    }
}

fn kind_named(node: &Node, game: Option<Game>) -> Checked<&'static Kind> {
    let name = node.text()?;
    let fits = |kind: &&&Kind| game.is_none_or(|game| kind.game == game);
    match kinds::ALL.iter().find(|kind| fold(kind.name) == fold(name)) {
        Some(kind) if fits(&kind) => Ok(kind),
        Some(kind) => {
            let other: &str = kind.game.into();
            Err(node
                .fault(format!("`{name}` is a table for `{other}`"))
                .help(format!("write `game: {other}`, or choose another kind"))
                .into())
        }
        None => Err(node
            .fault(format!("unknown kind `{name}`"))
            .suggest(name, kinds::ALL.iter().filter(fits).map(|kind| kind.name))
            .into()),
    }
}

/// An id becomes a file name and an anchor, so it must be harmless as both.
fn table_id(node: &Node) -> Checked<String> {
    let id = node.text()?;
    let fits = id.len() <= 100
        && id.starts_with(char::is_alphanumeric)
        && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if !fits {
        return Err(node
            .fault(format!("`{id}` cannot be an id"))
            .help("use up to 100 letters, digits, `-` and `_`, starting with a letter or digit")
            .into());
    }
    Ok(id.to_owned())
}

fn note_unused_settings(file: Fields<'_>, tables: &[Planned], remarks: &Remarks) {
    let is_taken = |name: &str| tables.iter().any(|table| keys::names(table.kind.keys).any(|own| own == name));
    for name in [risk::SETTINGS, civ4::SETTINGS].into_iter().flat_map(keys::names) {
        if let Some(node) = file.get(name).filter(|_| !is_taken(name)) {
            let note = node.fault(format!("no table of this file takes `{name}`"));
            remarks.note(note.help("`oddsbook list kinds` shows what each kind takes"));
        }
    }
}

/// A checked scenario file.
pub(crate) struct Scenario {
    pub front: Front,
    pub tables: Vec<Planned>,
    pub sheet: Option<Sheet>,
}

impl Scenario {
    pub fn open(path: &Path, rulesets: &Rulesets, remarks: &Remarks) -> Checked<Self> {
        Self::parse(&text::open(path, SCENARIO_BYTES)?, path.parent().unwrap_or(Path::new("")), rulesets, remarks)
    }

    pub fn parse(source: &Arc<Source>, folder: &Path, rulesets: &Rulesets, remarks: &Remarks) -> Checked<Self> {
        Self::check(&yaml::parse_with_remarks(source, SCENARIO_BYTES, remarks)?, folder, rulesets, remarks)
    }

    pub fn check(root: &Node, folder: &Path, rulesets: &Rulesets, remarks: &Remarks) -> Checked<Self> {
        let file = root.fields()?;
        if file.get("tables").is_none() && ["extends", "constants"].iter().any(|key| file.get(key).is_some()) {
            return Err(root
                .fault("this is a ruleset, not a scenario")
                .help("start its name with `_`, or keep it outside `content/`")
                .into());
        }
        let game = file.get("game").and_then(|node| node.choice::<Game>("game").ok());
        let settings =
            Game::VARIANTS.iter().filter(|other| game.is_none_or(|game| game == **other)).map(|game| game.settings());
        let known = file.only([PAGE_KEYS, FILE_KEYS, STYLE_KEYS].into_iter().chain(settings).flat_map(keys::names));
        let tables = file.get("tables").map_or(&[][..], Node::items);
        let plan = |table: &Node| Request { table: table.fields()?, file, folder, rulesets, remarks }.plan();
        let ((), front, tables, sheet) =
            (known, Front::read(file), all(tables.iter().map(plan)), file.read("sheet", Sheet::read)).together()?;
        if tables.is_empty() && sheet.is_none() {
            let place: &Place = file.written("tables").map_or(&root.place, |node| &node.place);
            return Err(place
                .fault("this scenario has no tables and no sheet")
                .help("add `tables:` with a list of tables, or start the file's name with `_`")
                .into());
        }
        note_unused_settings(file, &tables, remarks);
        let mut ids = BTreeSet::new();
        all(tables.iter().map(|table| match ids.insert(table.id.to_lowercase()) {
            true => Ok(()),
            false => Err(table
                .place
                .fault(format!("two tables have the id `{}`", table.id))
                .help("give this one an `id` of its own")
                .into()),
        }))?;
        Ok(Self { front, tables, sheet })
    }
}
