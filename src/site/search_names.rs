//! This module lists the names that a question in the search box may use, so that search can tell what it means
//! without loading the engine.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::translation::Translation;
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::settings::Files;
use crate::engine::input::settings::civ4::names::{initials, name_of};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::settings::risk::presets;
use crate::engine::input::syntax::Node;
use crate::engine::kinds::civ4::{duel, stack};
use crate::engine::kinds::risk::attack;
use crate::engine::limits::{ARMIES, STACK_UNITS, STOPS, STRENGTH};
use crate::engine::math::civ4::ruleset::{Constant, Named, Promotion, Ruleset, UnitType};
use crate::engine::render::html::data_script;
use crate::engine::render::language::Language;
use crate::export::{HTML, Output};

const FILE: &str = "search-names.js";

/// Something that a question may name. Its first name is the one in the page's language.
#[derive(Serialize)]
struct Entry {
    id: String,
    names: Vec<String>,
}

impl Entry {
    fn new(id: &str, names: impl IntoIterator<Item = String>) -> Self {
        let mut entry = Self { id: id.to_owned(), names: Vec::new() };
        for name in names.into_iter().chain([id.to_owned()]) {
            if !entry.names.iter().any(|known| known.eq_ignore_ascii_case(&name)) {
                entry.names.push(name);
            }
        }
        entry
    }

    fn of<T>(named: &Named<T>, language: &Language) -> Self {
        let others = named.names.iter().map(|(_, name)| name.clone());
        Self::new(&named.id, [language.say(&name_of(named))].into_iter().chain(others))
    }
}

/// Returns a promotion's id, with those of the promotions that it cannot be had without.
fn with_prerequisites(promotion: &Named<Promotion>, ruleset: &Ruleset) -> Vec<String> {
    let mut ids = vec![promotion.id.clone()];
    let mut next = 0;
    while let Some(promotion) = ids.get(next).and_then(|id| ruleset.promotions.get(id)) {
        let needed = promotion.data.requires.iter().chain(promotion.data.requires_one_of.first());
        let new: Vec<String> = needed.filter(|id| !ids.contains(id)).cloned().collect();
        ids.extend(new);
        next += 1;
    }
    ids
}

fn units(ruleset: &Ruleset, language: &Language) -> Value {
    let unit = |unit: &Named<UnitType>| {
        let Entry { id, names } = Entry::of(unit, language);
        json!({"id": id, "names": names, "domain": <&str>::from(unit.data.domain)})
    };
    ruleset.units.all().iter().map(unit).collect()
}

fn promotions(ruleset: &Ruleset, language: &Language) -> Value {
    let promotion = |promotion: &Named<Promotion>| {
        let Entry { id, mut names } = Entry::of(promotion, language);
        let english = promotion.names.iter().filter(|(code, _)| ["en", ""].contains(&code.as_str()));
        names.extend(english.filter_map(|(_, name)| initials(name)));
        json!({"id": id, "names": names, "ids": with_prerequisites(promotion, ruleset)})
    };
    ruleset.promotions.all().iter().map(promotion).collect()
}

fn editions(language: &Language) -> Checked<Vec<Entry>> {
    let ids = presets()?.iter().filter_map(|named| named.preset.as_deref());
    Ok(ids.map(|id| Entry::new(id, [language.word(&format!("preset.{id}")).into_owned()])).collect())
}

/// Returns the script with one language's names, if the site has a calculator that search can lead to. The units are
/// those that its first such Civ4 calculator offers, so nothing further is published.
pub(super) fn script(translation: &Translation<'_>) -> Checked<Option<Output>> {
    let Translation { book, language, tools, .. } = translation;
    let of_civ4 = tools.places.get(duel::KIND.name).or(tools.places.get(stack::KIND.name));
    if of_civ4.is_none() && !tools.places.contains_key(attack::KIND.name) {
        return Ok(None);
    }
    let files = Files::new(&book.browser_data.files);
    let open = |name: &str| ruleset::open(&Node::word(name), Path::new(""), &files, &Remarks::default());
    // A calculator whose ruleset cannot be published says so in its page.
    let ruleset = &of_civ4.and_then(|tool| open(&tool.ruleset).ok()).unwrap_or_default();
    let features = ruleset.features.all().iter().map(|feature| Entry::of(feature, language));
    let defending = ruleset.buildings.all().iter().filter(|building| building.data.defends());
    let fortify =
        json!({"turns": ruleset[Constant::MaxFortifyTurns], "per_turn": ruleset[Constant::FortifyModifierPerTurn]});
    let culture_levels = ruleset.culture_levels.all().iter().map(|level| level.data.defence);
    let names = json!({
        "presets": editions(language)?,
        "units": units(ruleset, language),
        "promotions": promotions(ruleset, language),
        "features": Vec::from_iter(features),
        "buildings": Vec::from_iter(defending.map(|building| Entry::of(building, language))),
        "fortify": fortify,
        "cultures": Vec::from_iter(culture_levels),
        "limits": {"armies": ARMIES, "stops": STOPS, "strength": STRENGTH, "units": STACK_UNITS},
    });
    Ok(Some(Output::new(translation.path(FILE), HTML, data_script("names", &names).into_bytes(), None)))
}
