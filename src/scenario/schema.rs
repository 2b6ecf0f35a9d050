//! JSON Schemas for editors, made from the same keys that the checks use.

use serde_json::{Map, Value, json};

use super::keys::{Key, Shape};
use super::{FILE_KEYS, PAGE_KEYS, STYLE_KEYS, TABLE_KEYS, civ4, config, risk, units};
use crate::kinds::{self, Kind};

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

fn shape(of: &Shape) -> Value {
    let one_or_many = |one: Value| json!({"anyOf": [one, {"type": "array", "items": one}]});
    let word = json!({"type": ["string", "number", "boolean"]});
    match of {
        Shape::Text => json!({"anyOf": [word, {"type": "object", "additionalProperties": word}]}),
        Shape::Word | Shape::Number => word,
        Shape::Words | Shape::Axis => one_or_many(word),
        Shape::Flag => shape(&Shape::Named("flag")),
        Shape::Choice(names) => choice(&names()),
        Shape::Mapping(keys) => mapping(&[keys]),
        Shape::Short(keys) => json!({"anyOf": [word, mapping(&[keys])]}),
        Shape::Many(one) => one_or_many(shape(one)),
        Shape::Named(name) => json!({"$ref": format!("#/definitions/{name}")}),
    }
}

fn mapping(keys: &[&[Key]]) -> Value {
    let keys = || keys.iter().copied().flatten();
    // A key without a value counts as absent.
    let property = |key: &Key| {
        (key.name.to_owned(), json!({"description": key.about, "anyOf": [shape(&key.shape), {"type": "null"}]}))
    };
    json!({
        "type": "object",
        "properties": keys().map(property).collect::<Map<String, Value>>(),
        "patternProperties": {spellings(keys().map(|key| key.name)): true, "^<<$": true},
        "additionalProperties": false,
    })
}

fn document(title: &str, mut schema: Value) -> Value {
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = title.into();
    schema
}

pub(crate) fn scenario() -> Value {
    let of_kind = |kind: &&Kind| {
        let is_this_kind = json!({"properties": {"kind": choice(&[kind.name])}, "required": ["kind"]});
        json!({"if": is_this_kind, "then": mapping(&[TABLE_KEYS, STYLE_KEYS, kind.keys])})
    };
    let mut names: Vec<Value> =
        kinds::ALL.iter().map(|kind| json!({"const": kind.name, "description": kind.about})).collect();
    names.push(json!({"type": "string", "pattern": spellings(kinds::ALL.iter().map(|kind| kind.name))}));
    let lacks_kind = json!({"propertyNames": {"not": {"type": "string", "pattern": "^([kK][iI][nN][dD]|<<)$"}}});
    let flags = spellings(["true", "false", "yes", "no", "on", "off", "y", "n", "ja", "nein", "1", "0"]);
    let mut schema = mapping(&[PAGE_KEYS, STYLE_KEYS, FILE_KEYS, risk::SETTINGS, civ4::SETTINGS]);
    schema["definitions"] = json!({
        "flag": {"anyOf": [{"enum": [true, false, 1, 0]}, {"type": "string", "pattern": flags}]},
        "unit": shape(&Shape::Short(units::KEYS)),
        "table": {
            "type": "object",
            "not": lacks_kind,
            "properties": {"kind": {"anyOf": names}},
            "allOf": kinds::ALL.iter().map(of_kind).collect::<Vec<_>>(),
        },
    });
    document("oddsbook scenario", schema)
}

pub(crate) fn config() -> Value {
    document("oddsbook.yaml", mapping(&[config::KEYS]))
}
