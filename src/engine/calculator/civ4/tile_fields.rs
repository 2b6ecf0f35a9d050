//! The fields of a tile, and of the arithmetic. Each key's declaration says where its field stands.

use crate::engine::calculator::form::{Choice, Control, Form, label_of};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::keys::{
    ALL, BUILDINGS, CITY, CITY_DEFENCE, CULTURE, FEATURE, HANDICAP, TERRAIN, USUAL_HANDICAP,
};
use crate::engine::input::settings::civ4::tile::{Section, TileKey};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, TILE};
use crate::engine::math::civ4::ruleset::{Building, Catalogue, Ground, Handicap, Named, Ruleset};
use crate::engine::table::{Text, phrase, word};

/// Returns the name of the field of a tile's key.
pub(super) fn field_name(key: &str) -> String {
    format!("{}.{key}", TILE.name)
}

fn is_set(form: &Form<'_>, own: &TileKey) -> bool {
    form.has(&field_name(own.key.name))
}

fn select(form: &mut Form<'_>, own: &TileKey, choices: Vec<Choice>) {
    form.one_of(Control::Select, &field_name(own.key.name), &label_of(&own.key), choices);
}

fn with_defence(name: Text, percent: i64) -> Text {
    if percent == 0 { name } else { phrase("aside", [name, phrase("percent", [Text::signed(percent)])]) }
}

/// Adds the field of a terrain or a feature, with those of `all` that fit. `usual` is the label of leaving it open.
fn ground(form: &mut Form<'_>, own: &TileKey, usual: &'static str, all: &Catalogue<Ground>, fits: fn(&Ground) -> bool) {
    let chosen = form.given.get(&field_name(own.key.name));
    let fitting = all.all().iter().filter(|entry| fits(&entry.data) || chosen == entry.id);
    let choice = |entry: &Named<Ground>| form.choice(&entry.id, &with_defence(name_of(entry), entry.data.defence));
    let choices = [form.choice("", &word(usual))].into_iter().chain(fitting.map(choice)).collect();
    select(form, own, choices);
}

fn culture(form: &mut Form<'_>, ruleset: &Ruleset) {
    let mut levels: Vec<i64> = ruleset.culture_levels.all().iter().map(|level| level.data.defence).collect();
    levels.dedup();
    let choice = |percent: i64| {
        let value = if percent == 0 { String::new() } else { percent.to_string() };
        form.choice(&value, &phrase("percent", [Text::number(percent)]))
    };
    let choices = levels.into_iter().map(choice).collect();
    select(form, &CULTURE, choices);
}

fn buildings(form: &mut Form<'_>, ruleset: &Ruleset) {
    let name = field_name(BUILDINGS.key.name);
    let defends =
        |Named { data, .. }: &&Named<Building>| data.defence + data.all_city_defence != 0 || data.air_modifier != 0;
    let choice = |building: &Named<Building>| Choice {
        is_chosen: form.lists(&name, &building.id),
        ..form.choice(&building.id, &name_of(building))
    };
    let choices = ruleset.buildings.all().iter().filter(defends).map(choice).collect();
    form.any_of(&name, &label_of(&BUILDINGS.key), choices);
}

fn handicap(form: &mut Form<'_>, ruleset: &Ruleset) {
    let choice =
        |level: &Named<Handicap>| form.choice(if level.id == USUAL_HANDICAP { "" } else { &level.id }, &name_of(level));
    let choices = ruleset.handicaps.all().iter().map(choice).collect();
    select(form, &HANDICAP, choices);
}

/// Adds the field of a key on land. It follows from the key's shape, unless its choices come from the ruleset.
fn field(form: &mut Form<'_>, own: &TileKey, ruleset: &Ruleset) {
    let is = |other: &TileKey| own.key.name == other.key.name;
    if is(&TERRAIN) {
        ground(form, own, "field.usual_terrain", &ruleset.terrains, |terrain| !terrain.is_water());
    } else if is(&FEATURE) {
        // A city clears its tile's feature.
        if !is_set(form, &CITY) || is_set(form, own) {
            ground(form, own, "field.no_feature", &ruleset.features, |_| true);
        }
    } else if is(&CULTURE) {
        culture(form, ruleset);
    } else if is(&BUILDINGS) {
        buildings(form, ruleset);
    } else if is(&HANDICAP) {
        handicap(form, ruleset);
    } else {
        form.key(&field_name(""), &own.key);
    }
}

/// Adds the fields of all keys that are declared for one section.
fn section(form: &mut Form<'_>, section: Section, ruleset: &Ruleset) {
    let mut keys: Vec<&TileKey> = ALL.iter().filter(|own| own.section == section).collect();
    keys.sort_by_key(|own| own.position);
    for own in keys {
        if own.needs.is_none_or(|other| form.has(&field_name(other))) {
            field(form, own, ruleset);
        }
    }
}

fn land(form: &mut Form<'_>, ruleset: &Ruleset) {
    section(form, Section::Land, ruleset);
    // The screen's figure includes the rest, so only one of the two is asked for.
    if is_set(form, &CITY) && !is_set(form, &CITY_DEFENCE) {
        form.hint(&word("field.by_its_parts"));
        section(form, Section::CityParts, ruleset);
    }
}

pub(super) fn tile(form: &mut Form<'_>, ruleset: &Ruleset, is_at_sea: bool, has_barbarians: bool) {
    form.group(Control::Fieldset, TILE.name, &word("field.tile"), |form| {
        if is_at_sea {
            ground(form, &TERRAIN, "tile.open_sea", &ruleset.terrains, Ground::is_water);
        } else {
            land(form, ruleset);
        }
        if has_barbarians {
            section(form, Section::Barbarians, ruleset);
        }
        form.group(Control::Fold, &field_name("more"), &word("field.more"), |form| {
            if !is_at_sea {
                section(form, Section::More, ruleset);
            }
            form.key("", &MODEL);
            if form.has(MODEL.name) {
                form.carry(FIRST_STRIKE_ODDS.name);
            }
        });
    });
}
