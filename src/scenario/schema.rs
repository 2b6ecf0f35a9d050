//! JSON Schemas for editors, made from the same keys that the checks use.

use serde_json::{Map, Value, json};

use super::keys::{Key, Shape};
use super::{FILE_KEYS, PAGE_KEYS, STYLE_KEYS, TABLE_KEYS, civ4, config, risk, units};
use crate::kinds::{self, Kind};

fn shape(of: &Shape) -> Value {
    let one_or_many = |one: Value| json!({"anyOf": [one, {"type": "array", "items": one}]});
    let word = json!({"type": ["string", "number"]});
    match of {
        Shape::Text => json!({"anyOf": [word, {"type": "object", "additionalProperties": word}]}),
        Shape::Word | Shape::Number => word,
        Shape::Words | Shape::Axis => one_or_many(word),
        Shape::Flag => json!({"enum": [true, false, "yes", "no"]}),
        Shape::Choice(names) => json!({"enum": names()}),
        Shape::Mapping(keys) => mapping(&[keys]),
        Shape::Short(keys) => json!({"anyOf": [word, mapping(&[keys])]}),
        Shape::Many(one) => one_or_many(shape(one)),
        Shape::Named(name) => json!({"$ref": format!("#/definitions/{name}")}),
    }
}

fn mapping(keys: &[&[Key]]) -> Value {
    let property = |key: &Key| {
        let mut schema = shape(&key.shape);
        schema["description"] = key.about.into();
        (key.name.to_owned(), schema)
    };
    let properties: Map<String, Value> = keys.iter().copied().flatten().map(property).collect();
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

fn document(title: &str, mut schema: Value) -> Value {
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = title.into();
    schema
}

pub(crate) fn scenario() -> Value {
    let of_kind = |kind: &&Kind| json!({"if": {"properties": {"kind": {"const": kind.name}}, "required": ["kind"]}, "then": mapping(&[TABLE_KEYS, STYLE_KEYS, kind.keys])});
    let names: Vec<Value> =
        kinds::ALL.iter().map(|kind| json!({"const": kind.name, "description": kind.about})).collect();
    let mut schema = mapping(&[PAGE_KEYS, STYLE_KEYS, FILE_KEYS, risk::SETTINGS, civ4::SETTINGS]);
    schema["definitions"] = json!({
        "unit": shape(&Shape::Short(units::KEYS)),
        "table": {"type": "object", "required": ["kind"], "properties": {"kind": {"oneOf": names}}, "allOf": kinds::ALL.iter().map(of_kind).collect::<Vec<_>>()},
    });
    document("oddsbook scenario", schema)
}

pub(crate) fn config() -> Value {
    document("oddsbook.yaml", mapping(&[config::KEYS]))
}
