//! A unit's wounds in a form, where they are entered as the game shows them or as hit points.

use crate::engine::calculator::form::{Edit, Form, FormValues};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::units::ShownStrength;
use crate::engine::input::settings::civ4::units::keys::{HP, UNIT};
use crate::engine::input::syntax::Node;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::unit::FULL_HEALTH;
use crate::engine::table::{Text, phrase, word};

/// Returns so many hit points as the game shows them for a unit of this `full` strength, unless that would lose any.
pub(super) fn as_shown(full: i64, hp: i64) -> Option<String> {
    let shown = ShownStrength::of(full, hp);
    (full > 0 && shown.hp() == hp).then(|| shown.text('.'))
}

/// Returns the entry for so many hit points, which is empty for an unhurt unit.
pub(super) fn entry(full: i64, hp: i64) -> String {
    if hp == FULL_HEALTH { String::new() } else { as_shown(full, hp).unwrap_or_else(|| hp.to_string()) }
}

/// Returns so many hit points as a reader sees them in the game.
pub(super) fn text(full: i64, hp: i64) -> Text {
    as_shown(full, hp).map_or_else(|| phrase("unit.hp", [Text::number(hp)]), Text::Number)
}

/// Adds the field with this `name`. `full` is the unit's strength when unhurt, unless the unit is made up.
pub(super) fn field(form: &mut Form<'_>, name: &str, full: Option<i64>) {
    form.strength(name, &word("field.wounds"));
    let mut entry = form.counted.get(name).trim_end_matches('%').trim_end().to_owned();
    // A number with decimals is no number of hit points, so it is the strength that is left.
    if let Some(full) = full.filter(|_| entry.contains('.') && !entry.contains('/')) {
        entry = format!("{entry}/{}", trimmed(full, 2));
    }
    form.counted.replace(name, &entry);
    let as_text = |hp: i64| full.map_or_else(|| phrase("unit.hp", [Text::number(hp)]), |full| text(full, hp));
    form.last_item().placeholder = form.say(&as_text(FULL_HEALTH));
    if entry.is_empty() {
        return;
    }
    let hp = match ShownStrength::read(&Node::word(&entry)) {
        Ok(Some(shown)) => Some(shown.hp()),
        _ => entry.parse().ok().filter(|hp| (1..=FULL_HEALTH).contains(hp)),
    };
    let Some(hp) = hp else { return form.refuse(name, &word("calculator.enter_wounds")) };
    form.last_item().held = form.say(&as_text(hp));
    // The reader sees the other way of writing it, and so notices a strength that was taken for hit points.
    let other_way = if entry.contains('/') { phrase("unit.hp", [Text::number(hp)]) } else { as_text(hp) };
    form.remark(name, &phrase("field.that_is", [other_way]));
}

/// Takes a whole number that was just typed as a unit's wounds for its strength, if it can be one, since that is what
/// the game shows. In an address it stays a number of hit points, so the entry gets a decimal.
pub(super) fn read_as_strength(values: &mut FormValues, edit: &Edit, ruleset: &Ruleset) -> Option<()> {
    let Edit::Set { name, value } = edit else { return None };
    let prefix = name.strip_suffix(HP.name)?;
    let kind = ruleset.units.get(values.get(&format!("{prefix}{}", UNIT.name)))?;
    let full = kind.data.strength_in_attack() / 100;
    let strength = value.trim().parse().ok().filter(|strength| (1..=full).contains(strength))?;
    values.set(name, format!("{strength}.0"));
    Some(())
}
