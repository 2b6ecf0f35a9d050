//! JSON Schemas for editors, made from the same keys that the checks use.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::catalog::{KIND, Listing, OUTER_KEYS, STYLE_KEYS, listings};
use super::shaping::SHAPING_KEYS;
use super::{FILE_KEYS, PAGE_KEYS};
use crate::engine::input::settings::Game;
use crate::engine::input::settings::civ4::units;
use crate::engine::input::settings::risk::objective;
use crate::engine::input::syntax::keys::{AnyKey, Keys, Presence, Shape};

/// A pattern for the names as people may spell them: in any letter case, with or without separators.
fn spellings<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SEPARATORS: &str = "[ _-]*";
    let word = |word: &str| {
        let pattern: String = word.chars().map(|c| format!("[{c}{}]", c.to_ascii_uppercase())).collect();
        pattern.replace("[fF][eE][nN][cC]", "[fF][eE][nN][cCsS]")
    };
    let name = |name: &str| name.split('_').map(word).collect::<Vec<_>>().join(SEPARATORS);
    format!("^(?:{})$", names.into_iter().map(name).collect::<Vec<_>>().join("|"))
}

/// Editors offer the usual spellings, and accept the others.
fn choice(names: &[&str]) -> Value {
    json!({"anyOf": [{"enum": names}, {"type": "string", "pattern": spellings(names.iter().copied())}]})
}

/// Only the checks can tell what it stands for.
fn with_a_variable() -> Value {
    json!({"type": "string", "pattern": "[$]"})
}

fn one_or_many(one: Value) -> Value {
    json!({"anyOf": [one, {"type": "array", "items": {"anyOf": [one, with_a_variable()]}}]})
}

/// A string may be a range, or a number in quotes or with a percent sign, which only the checks can judge.
fn whole(range: &RangeInclusive<i64>) -> Value {
    json!({"type": ["integer", "string"], "minimum": range.start(), "maximum": range.end()})
}

fn shape(of: &Shape) -> Value {
    let word = json!({"type": ["string", "number", "boolean"]});
    match of {
        Shape::Text => json!({"anyOf": [word, {"type": "object", "additionalProperties": word}]}),
        Shape::Word | Shape::Number => word,
        Shape::Whole(range) | Shape::Percentage(range) => whole(range),
        Shape::Axis(range) => one_or_many(range.as_ref().map_or(word, whole)),
        Shape::Flag => shape(&Shape::Named("flag")),
        Shape::Choice(names) => choice(names),
        Shape::Mapping(keys) => mapping(keys),
        Shape::Short(keys) => json!({"anyOf": [word, mapping(keys)]}),
        Shape::Many(one) => one_or_many(shape(one)),
        Shape::Named(name) => json!({"$ref": format!("#/definitions/{name}")}),
    }
}

fn property(key: &dyn AnyKey) -> Value {
    let description = match key.presence() {
        Presence::Default(default) => format!("{}; by default {default}", key.help()),
        Presence::Optional | Presence::Required => key.help().to_owned(),
    };
    // A key without a value counts as absent.
    json!({"description": description, "anyOf": [shape(&key.shape()), {"type": "null"}, with_a_variable()]})
}

/// `required` gives the plainest message, but the key may also be spelt otherwise, or come in through `<<`.
fn required(name: &str) -> Value {
    let is_this_key = json!({"type": "string", "pattern": spellings([name, "<<"])});
    json!({"anyOf": [{"required": [name]}, {"not": {"propertyNames": {"not": is_this_key}}}]})
}

fn mapping(keys: &[&'static dyn AnyKey]) -> Value {
    let mut schema = json!({
        "type": "object",
        "properties": keys.iter().map(|key| (key.name().to_owned(), property(*key))).collect::<Map<String, Value>>(),
        "patternProperties": {spellings(keys.iter().map(|key| key.name())): true, "^<<$": true},
        "additionalProperties": false,
    });
    let needed = keys.iter().filter(|key| key.presence() == Presence::Required);
    let needed: Vec<Value> = needed.map(|key| required(key.name())).collect();
    if !needed.is_empty() {
        schema["allOf"] = needed.into();
    }
    schema
}

/// The schema of a file that has these keys.
pub(crate) fn document(title: &str, keys: &[Keys]) -> Value {
    let mut schema = mapping(&keys.concat());
    let flags = spellings(["true", "false", "yes", "no", "on", "off", "y", "n", "ja", "nein", "1", "0"]);
    schema["definitions"] =
        json!({"flag": {"anyOf": [{"enum": [true, false, 1, 0]}, {"type": "string", "pattern": flags}]}});
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = title.into();
    schema
}

fn table() -> Value {
    const NAME: Keys = &[&KIND];
    let of_kind = |kind: Listing| {
        let is_this_kind = json!({"properties": {"kind": choice(&[kind.name])}, "required": ["kind"]});
        json!({"if": is_this_kind, "then": mapping(&[NAME, OUTER_KEYS, STYLE_KEYS, SHAPING_KEYS, kind.keys].concat())})
    };
    let mut names: Vec<Value> = listings().map(|kind| json!({"const": kind.name, "description": kind.about})).collect();
    names
        .extend([json!({"type": "string", "pattern": spellings(listings().map(|kind| kind.name))}), with_a_variable()]);
    let conditions: Vec<Value> = [required("kind")].into_iter().chain(listings().map(of_kind)).collect();
    json!({"type": "object", "properties": {"kind": {"anyOf": names}}, "allOf": conditions})
}

pub(crate) fn scenario() -> Value {
    let keys = [PAGE_KEYS, STYLE_KEYS, FILE_KEYS, Game::Risk.settings(), Game::Civ4.settings()];
    let mut schema = document("oddsbook scenario", &keys);
    schema["definitions"]["unit"] = json!({"anyOf": [shape(&Shape::Short(units::keys::ALL.into())), {"type": "array", "items": shape(&Shape::Named("unit"))}]});
    schema["definitions"]["variables"] =
        json!({"type": "object", "propertyNames": {"pattern": "^[^$\\s.0-9_-][^$\\s.-]*$"}});
    let target = json!({"anyOf": [shape(&objective::target_shape()), with_a_variable()]});
    schema["definitions"]["targets"] = json!({"type": "object", "additionalProperties": target});
    schema["definitions"]["changes"] = json!({"type": "object", "minProperties": 1});
    schema["definitions"]["table"] = table();
    schema
}
