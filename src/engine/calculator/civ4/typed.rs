//! A unit as a reader types it into the search box, such as `axemen cr2` or `longbow city`.
//! The form then shows what was understood.

use crate::engine::calculator::form::Form;
use crate::engine::input::settings::civ4::names::look_up;
use crate::engine::input::syntax::fold;
use crate::engine::math::civ4::ruleset::{Named, Ruleset, UnitType};

/// Words for the tile, each with its input.
const GROUND: [(&str, &str); 7] = [
    ("city", "tile.city"),
    ("stadt", "tile.city"),
    ("hill", "tile.hills"),
    ("hills", "tile.hills"),
    ("hügel", "tile.hills"),
    ("river", "tile.river"),
    ("fluss", "tile.river"),
];

/// By its name in the singular or the plural, or else the one with the shortest name that starts so.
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

/// The promotion's id, after those that it cannot be had without.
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

/// Turns the words in the unit's input below `prefix` into inputs of their own, if it knows every one.
pub(super) fn understand(form: &mut Form<'_>, prefix: &str, ruleset: &Ruleset) {
    let name = format!("{prefix}unit");
    let typed = form.given.get(&name).to_lowercase();
    if look_up(&ruleset.units, &typed).is_some() {
        return;
    }
    let words: Vec<&str> = typed.split([' ', '+', ',']).filter(|word| !word.is_empty()).collect();
    let named = |count: usize| Some((guess_unit(&words[..count].concat(), ruleset)?, &words[count..]));
    let Some((unit, rest)) = (1..=words.len().min(4)).rev().find_map(named) else { return };

    let mut inputs = form.given.clone().with(&name, &unit.id);
    let mut promotions = Vec::new();
    for word in rest {
        if let Some((_, input)) = GROUND.iter().find(|(known, _)| known == word) {
            inputs.set(input, true);
        } else if let Some(ids) = with_prerequisites(word, ruleset) {
            promotions.extend(ids);
        } else {
            return;
        }
    }
    inputs.set_list(&format!("{prefix}promotions"), promotions.iter().map(String::as_str));
    form.given = inputs;
}
