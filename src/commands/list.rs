//! The command `list` prints what a scenario may name.

use std::path::Path;

use clap::{Args, ValueEnum};

use super::terminal;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::settings::{Files, risk};
use crate::engine::input::syntax::{Node, keys, texts};
use crate::engine::kinds;
use crate::engine::math::civ4::abilities::Abilities;
use crate::engine::math::civ4::ruleset::{Named, Promotion, Ruleset, UnitType};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::question::risk::NamedRules;
use crate::engine::render::language::Language;
use crate::engine::render::text;
use crate::engine::scenario::catalog;
use crate::engine::table::Text;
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
    /// The kinds of table
    Kinds,
}

/// These are the arguments of `oddsbook list`: which list to print, from which ruleset and in which language.
#[derive(Args)]
pub(super) struct List {
    /// What to list
    #[arg(value_enum, ignore_case = true)]
    what: ListSubject,
    /// A ruleset file
    #[arg(long, value_name = "FILE", default_value = "bts")]
    ruleset: String,
    /// The language
    #[arg(long, default_value = "en")]
    lang: String,
}

fn abilities(abilities: &Abilities, ruleset: &Ruleset, language: &Language) -> String {
    language.say(&Text::joined(kinds::describe_abilities(abilities, &[], ruleset), ", "))
}

fn units(ruleset: &Ruleset, language: &Language) -> Vec<Vec<String>> {
    let line = |kind: &Named<UnitType>| {
        let UnitType { combat_class, era, .. } = &kind.data;
        let does =
            language.say(&Text::joined(kinds::describe_unit(&Unit::new(kind.clone(), ruleset), &[], ruleset), ", "));
        vec![
            kind.id.clone(),
            language.say(&name_of(kind)),
            trimmed(kind.data.strength_in_attack(), 2),
            combat_class.clone(),
            era.clone(),
            does,
        ]
    };
    ruleset.units.all().iter().map(line).collect()
}

fn promotions(ruleset: &Ruleset, language: &Language) -> Vec<Vec<String>> {
    let line = |promotion: &Named<Promotion>| {
        vec![
            promotion.id.clone(),
            language.say(&name_of(promotion)),
            promotion.data.prerequisites(),
            abilities(&promotion.data.abilities, ruleset, language),
        ]
    };
    ruleset.promotions.all().iter().map(line).collect()
}

fn kind(kind: catalog::KindInfo) -> [Vec<String>; 2] {
    let takes = keys::names(kind.keys).collect::<Vec<_>>().join(", ");
    [
        vec![kind.name.to_owned(), kind.kind.map_or("any", |kind| kind.game.into()).to_owned(), kind.about.to_owned()],
        vec![String::new(), String::new(), format!("  takes {takes}")],
    ]
}

impl List {
    pub fn run(self, remarks: &Remarks) -> Checked<()> {
        let language = &Theme::default().language(&texts::language(&Node::word(&self.lang))?, "en")?;
        Theme::default().note_missing_words(&language.code, remarks);
        if self.ruleset != "bts" && matches!(self.what, ListSubject::Rules | ListSubject::Kinds) {
            remarks.note(Place::Nowhere.fault("`--ruleset` only changes the lists of units and promotions"));
        }
        let disk = Disk::default();
        let ruleset = || ruleset::open(&Node::word(&self.ruleset), Path::new(""), &Files::new(&disk), remarks);
        let preset = |named: &NamedRules| {
            vec![named.preset.clone().unwrap_or_default(), language.say(&kinds::describe_rules(named))]
        };
        let (header, lines): (&[&str], Vec<Vec<String>>) = match self.what {
            ListSubject::Units => {
                (&["id", "name", "strength", "class", "era", "abilities"], units(&*ruleset()?, language))
            }
            ListSubject::Promotions => (&["id", "name", "needs", "gives"], promotions(&*ruleset()?, language)),
            ListSubject::Rules => (&["preset", "rules"], risk::presets()?.iter().map(preset).collect()),
            ListSubject::Kinds => (&["kind", "game", "shows"], catalog::all_kinds().flat_map(kind).collect()),
        };
        let rows: Vec<Vec<&str>> = [header.to_vec()]
            .into_iter()
            .chain(lines.iter().map(|line| line.iter().map(String::as_str).collect()))
            .collect();
        write::stdout(text::list(&rows, terminal::width()).join("\n") + "\n")
    }
}
