//! What the fields of a tile and those of its city share: the units that meet there, and the fields' names.

use super::unit_fields::UnitFields;
use crate::engine::calculator::form::{Choice, Control, Form, label_of};
use crate::engine::input::settings::civ4::TILE;
use crate::engine::input::settings::civ4::tile::TileKey;
use crate::engine::math::civ4::ruleset::Ruleset;

/// The units that meet on a form's tile, which decide the fields that it needs. Each side has at least one.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub ruleset: &'a Ruleset,
    pub attackers: &'a [UnitFields<'a>],
    pub defenders: &'a [UnitFields<'a>],
}

/// Returns the name of the field of a tile's key.
pub(super) fn field_name(key: &str) -> String {
    format!("{}.{key}", TILE.name)
}

pub(super) fn is_set(form: &Form<'_>, own: &TileKey) -> bool {
    form.has(&field_name(own.key.name))
}

pub(super) fn select(form: &mut Form<'_>, own: &TileKey, choices: Vec<Choice>) {
    form.one_of(Control::Select, &field_name(own.key.name), &label_of(&own.key), choices);
}
