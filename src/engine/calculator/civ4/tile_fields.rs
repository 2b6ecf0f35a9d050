//! The fields of a tile, and of the arithmetic.

use crate::engine::calculator::form::{Choice, Control, Form};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::{self, USUAL_HANDICAP};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL};
use crate::engine::math::civ4::ruleset::{Catalogue, Ground, Named, Ruleset};
use crate::engine::table::{Text, phrase, word};

fn keys(form: &mut Form<'_>, names: &[&str]) {
    let all = tile::keys();
    for key in names.iter().filter_map(|name| all.iter().find(|key| key.name() == *name)) {
        form.key("tile.", *key);
    }
}

fn with_defence(name: Text, percent: i64) -> Text {
    if percent == 0 { name } else { phrase("aside", [name, phrase("percent", [Text::signed(percent)])]) }
}

/// `usual` is the label of leaving it open.
fn ground(
    form: &mut Form<'_>,
    name: &str,
    usual: &'static str,
    all: &Catalogue<Ground>,
    fits: impl Fn(&Ground) -> bool,
) {
    let choice = |entry: &Named<Ground>| form.choice(&entry.id, &with_defence(name_of(entry), entry.data.defence));
    let fitting =
        all.all().iter().filter(|entry| fits(&entry.data) || form.given.get(&format!("tile.{name}")) == entry.id);
    let choices = [form.choice("", &word(usual))].into_iter().chain(fitting.map(choice)).collect();
    form.one_of(Control::Select, &format!("tile.{name}"), &word(format!("field.{name}")), choices);
}

fn city_by_its_parts(form: &mut Form<'_>, ruleset: &Ruleset) {
    let mut levels: Vec<i64> = ruleset.culture_levels.all().iter().map(|level| level.data.defence).collect();
    levels.dedup();
    let level = |percent: i64| {
        form.choice(
            &if percent == 0 { String::new() } else { percent.to_string() },
            &phrase("percent", [Text::number(percent)]),
        )
    };
    form.one_of(Control::Select, "tile.culture", &word("field.culture"), levels.into_iter().map(level).collect());
    keys(form, &["bombarded"]);
    let defending = ruleset
        .buildings
        .all()
        .iter()
        .filter(|entry| entry.data.defence + entry.data.all_city_defence != 0 || entry.data.air_modifier != 0);
    let choices = defending.map(|entry| Choice {
        is_chosen: form.lists("tile.buildings", &entry.id),
        ..form.choice(&entry.id, &name_of(entry))
    });
    form.any_of("tile.buildings", &word("field.buildings"), choices.collect());
}

fn land(form: &mut Form<'_>, ruleset: &Ruleset) {
    keys(form, &["city", "hills", "river"]);
    let is_city = form.given.get("tile.city") == "true";
    if !is_city || form.has("tile.feature") {
        ground(form, "feature", "field.no_feature", &ruleset.features, |_| true);
    }
    if !is_city {
        return;
    }
    // The screen's figure includes the rest, so only one of the two is asked for.
    keys(form, &["city_defence"]);
    if !form.has("tile.city_defence") {
        form.hint(&word("field.by_its_parts"));
        city_by_its_parts(form, ruleset);
    }
}

pub(super) fn tile(form: &mut Form<'_>, ruleset: &Ruleset, is_at_sea: bool, has_barbarians: bool) {
    form.group(Control::Fieldset, "tile", &word("field.tile"), |form| {
        if is_at_sea {
            ground(form, "terrain", "tile.open_sea", &ruleset.terrains, |terrain| terrain.is_water());
        } else {
            land(form, ruleset);
        }
        if has_barbarians {
            let value = |id: &str| if id == USUAL_HANDICAP { String::new() } else { id.to_owned() };
            let choices =
                ruleset.handicaps.all().iter().map(|level| form.choice(&value(&level.id), &name_of(level))).collect();
            form.one_of(Control::Select, "tile.handicap", &word("field.handicap"), choices);
        }
        form.group(Control::Fold, "tile.more", &word("field.more"), |form| {
            if !is_at_sea {
                ground(form, "terrain", "field.usual_terrain", &ruleset.terrains, |terrain| !terrain.is_water());
                keys(form, &["amphibious", "fort"]);
                keys(form, if form.has("tile.fort") { &["foreign_land"] } else { &[] });
                keys(form, if form.has("tile.city") { &["revolt"] } else { &[] });
            }
            form.key("", &MODEL);
            if form.has(MODEL.name) {
                form.carry(FIRST_STRIKE_ODDS.name);
            }
        });
    });
}
