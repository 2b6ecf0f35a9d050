//! The command `list` prints what a scenario may name.

use std::path::Path;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::terminal;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::settings::risk::map::{self, Land, Map};
use crate::engine::input::settings::{Files, risk};
use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::input::syntax::{Node, texts};
use crate::engine::kinds;
use crate::engine::math::civ4::ruleset::{Named, Promotion, Ruleset, UnitType};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::render::language::Language;
use crate::engine::render::{json, text};
use crate::engine::scenario::catalog::{self, KindInfo};
use crate::manual::kind_groups;
use crate::manual::translation::Translation;
use crate::project::Disk;
use crate::project::theme::Theme;
use crate::write;

/// The user picks one of these lists for `oddsbook list` to print.
#[derive(Clone, Copy, ValueEnum)]
enum ListSubject {
    /// Civ4's land units and ships
    Units,
    /// Civ4's promotions
    Promotions,
    /// Risk's presets
    Rules,
    /// The territories of Risk's map
    Territories,
    /// The kinds of table
    Kinds,
}

/// A list is printed for people or for scripts.
#[derive(Clone, Copy, ValueEnum)]
enum ListFormat {
    Text,
    Json,
}

/// These are the arguments of `oddsbook list`: which list to print, from which file and in which language.
#[derive(Args)]
pub(super) struct List {
    /// What to list
    #[arg(value_enum, ignore_case = true)]
    what: ListSubject,
    /// A ruleset file
    #[arg(long, value_name = "FILE", default_value = "bts")]
    ruleset: String,
    /// A map file
    #[arg(long, value_name = "FILE", default_value = map::CLASSIC)]
    map: String,
    /// The language
    #[arg(long, default_value = "en")]
    lang: String,
    /// The format
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: ListFormat,
}

/// This is one entry of a list in both formats.
struct ListEntry {
    /// This has a text for each column.
    line: Vec<String>,
    json: Value,
}

/// This is a whole list in both formats.
struct Listing {
    /// JSON has the entries under this key.
    name: &'static str,
    json: Vec<Value>,
    lines: Vec<String>,
}

impl Listing {
    /// Makes a list whose text has a row for each of the `entries`, below these `headings`.
    fn in_columns(name: &'static str, headings: &[&str], entries: impl IntoIterator<Item = ListEntry>) -> Self {
        let (cells, json): (Vec<_>, _) = entries.into_iter().map(|entry| (entry.line, entry.json)).unzip();
        let mut rows = vec![headings.to_vec()];
        rows.extend(cells.iter().map(|row| row.iter().map(String::as_str).collect()));
        Self { name, json, lines: text::list(&rows, terminal::width()) }
    }
}

fn unit(kind: &Named<UnitType>, ruleset: &Ruleset, language: &Language) -> ListEntry {
    let UnitType { combat_class, era, cost, domain, .. } = &kind.data;
    let name = language.say(&name_of(kind));
    let strength = kind.data.strength_in_attack();
    let abilities = kinds::describe_unit(&Unit::new(kind.clone(), ruleset), &[], ruleset);
    let abilities: Vec<String> = abilities.iter().map(|ability| language.say(ability)).collect();
    let json = json!({
        "id": kind.id, "name": name, "strength": strength as f64 / 100.0, "class": combat_class, "era": era,
        "domain": <&str>::from(domain), "cost": cost, "abilities": abilities,
    });
    let line =
        vec![kind.id.clone(), name, trimmed(strength, 2), combat_class.clone(), era.clone(), abilities.join(", ")];
    ListEntry { line, json }
}

fn promotion(promotion: &Named<Promotion>, ruleset: &Ruleset, language: &Language) -> ListEntry {
    let name = language.say(&name_of(promotion));
    let needs = promotion.data.prerequisites();
    let gives = kinds::describe_abilities(&promotion.data.abilities, &[], ruleset);
    let gives: Vec<String> = gives.iter().map(|ability| language.say(ability)).collect();
    let json = json!({"id": promotion.id, "name": name, "needs": needs, "gives": gives});
    ListEntry { line: vec![promotion.id.clone(), name, needs, gives.join(", ")], json }
}

fn territory(land: &Named<Land>, map: &Map, language: &Language) -> ListEntry {
    let name = language.say(&name_of(land));
    let continent = land.data.continent.map(|position| map.continents.all()[position].id.clone());
    let neighbours = land.data.borders.iter().chain(&land.data.one_way);
    let attacks: Vec<&str> = neighbours.map(|position| map.territories.all()[*position].id.as_str()).collect();
    let json = json!({"id": land.id, "name": name, "continent": continent, "attacks": attacks});
    ListEntry { line: vec![land.id.clone(), name, continent.unwrap_or_default(), attacks.join(", ")], json }
}

/// Returns an entry for each set of rules, under the first of the presets that have it.
fn presets(language: &Language) -> Checked<Vec<ListEntry>> {
    let presets = risk::presets()?;
    let mut entries = Vec::new();
    for named in presets {
        let equal_presets = presets.iter().filter(|other| other.rules == named.rules);
        let names: Vec<&str> = equal_presets.filter_map(|other| other.preset.as_deref()).collect();
        let Some((id, other_names)) = names.split_first().filter(|(id, _)| named.preset.as_deref() == Some(id)) else {
            continue;
        };
        let rules = language.say(&kinds::describe_rules(named));
        let json = json!({"id": id, "other_names": other_names, "rules": rules});
        entries.push(ListEntry { json, line: vec![id.to_string(), other_names.join(", "), rules] });
    }
    Ok(entries)
}

fn key_as_json(key: &&dyn AnyKey) -> Value {
    let default = match key.presence() {
        Presence::Default(default) => Some(default),
        Presence::Optional | Presence::Required => None,
    };
    json!({"name": key.name(), "about": key.help(), "required": key.presence() == Presence::Required, "default": default})
}

fn kind_as_json(KindInfo { name, question, about, keys, kind }: KindInfo, translation: &Translation) -> Value {
    let game: &str = kind.map_or("any", |kind| kind.game.into());
    let keys: Vec<Value> = keys.iter().map(key_as_json).collect();
    json!({"id": name, "game": game, "question": translation.of(question), "shows": about, "keys": keys})
}

/// Returns the lines of the list of kinds, which has a heading for each group of them.
fn kinds_as_text(translation: &Translation) -> Vec<String> {
    let name_width = catalog::all_kinds().map(|info| info.name.len()).max().unwrap_or_default();
    let mut lines = Vec::new();
    for group in kind_groups::all() {
        let names: Vec<String> = group.kinds.iter().map(|info| format!("  {:name_width$}", info.name)).collect();
        let questions = group.kinds.iter().map(|info| translation.of(info.question));
        let rows: Vec<Vec<&str>> = names.iter().zip(questions).map(|(name, question)| vec![name, question]).collect();
        lines.push(translation.of(group.title).to_owned());
        lines.extend(text::list(&rows, terminal::width()));
        lines.push(String::new());
    }
    lines.push("For more, run `oddsbook explain KIND`.".to_owned());
    lines
}

impl List {
    fn listing(&self, language: &Language, remarks: &Remarks) -> Checked<Listing> {
        let disk = Disk::default();
        let open_ruleset = || ruleset::open(&Node::word(&self.ruleset), Path::new(""), &Files::new(&disk), remarks);
        Ok(match self.what {
            ListSubject::Units => {
                let ruleset = open_ruleset()?;
                let entries = ruleset.units.all().iter().map(|kind| unit(kind, &ruleset, language));
                Listing::in_columns("units", &["id", "name", "strength", "class", "era", "abilities"], entries)
            }
            ListSubject::Promotions => {
                let ruleset = open_ruleset()?;
                let entries = ruleset.promotions.all().iter().map(|named| promotion(named, &ruleset, language));
                Listing::in_columns("promotions", &["id", "name", "needs", "gives"], entries)
            }
            ListSubject::Rules => Listing::in_columns("rules", &["preset", "also called", "rules"], presets(language)?),
            ListSubject::Territories => {
                let map = map::open(&Node::word(&self.map), Path::new(""), &Files::new(&disk))?;
                let entries = map.territories.all().iter().map(|land| territory(land, &map, language));
                Listing::in_columns("territories", &["id", "name", "continent", "attacks"], entries)
            }
            ListSubject::Kinds => {
                let translation = &Translation::open(&language.code)?;
                let json = catalog::all_kinds().map(|info| kind_as_json(info, translation)).collect();
                Listing { name: "kinds", json, lines: kinds_as_text(translation) }
            }
        })
    }

    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let language = &Theme::default().language(&texts::language(&Node::word(&self.lang))?, "en")?;
        Theme::default().note_missing_words(&language.code, remarks);
        if self.ruleset != "bts" && !matches!(self.what, ListSubject::Units | ListSubject::Promotions) {
            remarks.note(Place::Nowhere.fault("`--ruleset` only changes the lists of units and promotions"));
        }
        if self.map != map::CLASSIC && !matches!(self.what, ListSubject::Territories) {
            remarks.note(Place::Nowhere.fault("`--map` only changes the list of territories"));
        }
        let listing = self.listing(language, remarks)?;
        match self.format {
            ListFormat::Text => write::stdout(listing.lines.join("\n") + "\n"),
            ListFormat::Json => {
                write::stdout(json::line(&json!({"format": json::VERSION, listing.name: listing.json}))?)
            }
        }
    }
}
