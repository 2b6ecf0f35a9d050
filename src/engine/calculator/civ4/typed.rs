//! A unit as a reader types it into the search box, such as `axemen cr2` or `longbow city`.
//! The form then shows what was understood.

use super::tile_fields::field_name;
use crate::engine::calculator::form::Form;
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::settings::civ4::tile::keys::{CITY, HILLS, RIVER};
use crate::engine::input::settings::civ4::units::keys::{PROMOTIONS, UNIT};
use crate::engine::input::syntax::fold;
use crate::engine::math::civ4::ruleset::{Named, Ruleset, UnitType};

/// The words that a reader may type for the tile, each with the key that it sets.
const GROUND: [(&str, &str); 7] = [
    ("city", CITY.key.name),
    ("stadt", CITY.key.name),
    ("hill", HILLS.key.name),
    ("hills", HILLS.key.name),
    ("hügel", HILLS.key.name),
    ("river", RIVER.key.name),
    ("fluss", RIVER.key.name),
];

/// Finds a unit by its name in the singular or the plural, or else the one with the shortest name that starts so.
fn guess_unit<'r>(typed: &str, ruleset: &'r Ruleset) -> Option<&'r Named<UnitType>> {
    const FEWEST_LETTERS: usize = 3;
    let typed = fold(typed);
    let singular = match typed.strip_suffix("men") {
        Some(stem) => format!("{stem}man"),
        None => typed.trim_end_matches('s').to_owned(),
    };
    if let Some(position) = look_up(&ruleset.units, &typed).or_else(|| look_up(&ruleset.units, &singular)) {
        return Some(&ruleset.units.all()[position]);
    }
    let names = ruleset.units.all().iter().flat_map(|unit| unit.names.iter().map(move |(_, name)| (fold(name), unit)));
    let fitting = names.filter(|(name, _)| singular.len() >= FEWEST_LETTERS && name.starts_with(&singular));
    fitting.min_by_key(|(name, _)| name.len()).map(|(_, unit)| unit)
}

/// Returns the promotion's id, after those that it cannot be had without.
fn with_prerequisites(typed: &str, ruleset: &Ruleset) -> Option<Vec<String>> {
    let mut ids = vec![ruleset.promotions.all()[look_up(&ruleset.promotions, typed)?].id.clone()];
    let mut next = 0;
    while let Some(promotion) = ids.get(next).and_then(|id| ruleset.promotions.get(id)) {
        let needed = promotion.data.requires.iter().chain(promotion.data.requires_one_of.first());
        let new: Vec<String> = needed.filter(|id| !ids.contains(id)).cloned().collect();
        ids.extend(new);
        next += 1;
    }
    Some(ids)
}

/// Turns the words in the unit's input below `prefix` into entries of their own, if it knows every one.
pub(super) fn understand(form: &mut Form<'_>, prefix: &str, ruleset: &Ruleset) {
    let name = format!("{prefix}{}", UNIT.name);
    let typed = form.given.get(&name).to_lowercase();
    if look_up(&ruleset.units, &typed).is_some() {
        return;
    }
    let words: Vec<&str> = typed.split([' ', '+', ',']).filter(|word| !word.is_empty()).collect();
    let named = |count: usize| Some((guess_unit(&words[..count].concat(), ruleset)?, &words[count..]));
    let Some((unit, rest)) = (1..=words.len().min(4)).rev().find_map(named) else { return };

    let mut entries = form.given.clone().with(&name, &unit.id);
    let mut promotions = Vec::new();
    for word in rest {
        if let Some((_, key)) = GROUND.iter().find(|(known, _)| known == word) {
            entries.set(&field_name(key), true);
        } else if let Some(ids) = with_prerequisites(word, ruleset) {
            promotions.extend(ids);
        } else {
            return;
        }
    }
    entries.set_unless_empty(&format!("{prefix}{}", PROMOTIONS.name), &promotions.join(","));
    form.given = entries;
}
