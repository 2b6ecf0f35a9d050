//! The fields of a tile, and of the arithmetic. Each key's declaration says where its field stands.

use super::city_fields;
use super::scene::{Scene, field_name, is_set, select};
use crate::engine::calculator::form::{Control, Form, label_of};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::keys::{
    ALL, BOMBARDED, CITY, CITY_DEFENCE, FEATURE, FORT, HANDICAP, TERRAIN, USUAL_HANDICAP,
};
use crate::engine::input::settings::civ4::tile::{Section, TileKey};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, TILE};
use crate::engine::math::civ4::ruleset::{Catalogue, Ground, Handicap, Named, Ruleset};
use crate::engine::table::{Text, phrase, word};

fn with_defence(name: Text, percent: i64) -> Text {
    if percent == 0 { name } else { phrase("aside", [name, phrase("percent", [Text::signed(percent)])]) }
}

/// Adds the field of a terrain or a feature, with those of `all` that fit. `usual` is the label of leaving it open. An
/// entry that does not fit rests, as the sea does while the defender is a land unit.
fn ground(form: &mut Form<'_>, own: &TileKey, usual: &'static str, all: &Catalogue<Ground>, fits: fn(&Ground) -> bool) {
    let name = field_name(own.key.name);
    let fitting = all.all().iter().filter(|entry| fits(&entry.data));
    let choice = |entry: &Named<Ground>| form.choice(&entry.id, &with_defence(name_of(entry), entry.data.defence));
    let choices = [form.choice("", &word(usual))].into_iter().chain(fitting.map(choice)).collect();
    match all.get(form.given.get(&name)) {
        Some(chosen) if !fits(&chosen.data) => form.resting_select(&name, &label_of(&own.key), choices),
        _ => select(form, own, choices),
    }
}

fn handicap(form: &mut Form<'_>, ruleset: &Ruleset) {
    let choice =
        |level: &Named<Handicap>| form.choice(if level.id == USUAL_HANDICAP { "" } else { &level.id }, &name_of(level));
    let choices = ruleset.handicaps.all().iter().map(choice).collect();
    select(form, &HANDICAP, choices);
}

/// Adds the field of a key on land. It follows from the key's shape, unless its choices come from the ruleset.
fn field(form: &mut Form<'_>, own: &TileKey, scene: Scene<'_>) {
    let (is, ruleset) = (|other: &TileKey| own.key.name == other.key.name, scene.ruleset);
    // A city clears its tile's feature and has no fort, and the screen's figure includes any bombardment.
    let rests_in_a_city = is(&FEATURE) || is(&FORT) || (is(&BOMBARDED) && is_set(form, &CITY_DEFENCE));
    if rests_in_a_city && is_set(form, &CITY) {
        return;
    }
    if is(&TERRAIN) {
        ground(form, own, "field.usual_terrain", &ruleset.terrains, |terrain| !terrain.is_water());
    } else if is(&FEATURE) {
        ground(form, own, "field.no_feature", &ruleset.features, |_| true);
    } else if is(&CITY_DEFENCE) {
        city_fields::defence(form, scene);
    } else if is(&HANDICAP) {
        handicap(form, ruleset);
    } else {
        form.key(&field_name(""), &own.key);
    }
}

/// Adds the fields of all keys that are declared for one section.
fn section(form: &mut Form<'_>, section: Section, scene: Scene<'_>) {
    let mut keys: Vec<&TileKey> = ALL.iter().filter(|own| own.section == section).collect();
    keys.sort_by_key(|own| own.position);
    for own in keys {
        if own.needs.is_none_or(|other| !form.counted.get(&field_name(other)).is_empty()) {
            field(form, own, scene);
        }
    }
}

pub(super) fn arithmetic(form: &mut Form<'_>) {
    form.key("", &MODEL);
    if form.has(MODEL.name) {
        form.key("", &FIRST_STRIKE_ODDS);
    }
}

pub(super) fn tile(form: &mut Form<'_>, scene: Scene<'_>) {
    let is_at_sea = scene.defenders[0].is_ship();
    let has_barbarians = scene.attackers.iter().chain(scene.defenders).any(|unit| unit.is_barbarian(form));
    form.group(Control::Fieldset, TILE.name, &word("field.tile"), |form| {
        if is_at_sea {
            ground(form, &TERRAIN, "tile.open_sea", &scene.ruleset.terrains, Ground::is_water);
        } else {
            section(form, Section::Land, scene);
        }
        if has_barbarians {
            section(form, Section::Barbarians, scene);
        }
        form.group(Control::Fold, &field_name("more"), &word("field.more"), |form| {
            if !is_at_sea {
                section(form, Section::More, scene);
            }
            arithmetic(form);
        });
    });
    city_fields::show_present_defence(form, scene.ruleset);
}
