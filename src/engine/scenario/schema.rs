//! Makes JSON Schemas for editors from the same keys that the checks use.
//!
//! Each key is described once under `definitions`, and every mapping that takes it refers to that with `$ref`.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::booklet;
use super::catalog::{KindInfo, all_kinds};
use super::file_keys::FILE_KEYS;
use super::page_settings::PAGE_KEYS;
use super::shaping::SHAPING_KEYS;
use super::table_keys::{COMMON_KEYS, KIND, OUTER_KEYS};
use crate::engine::input::settings::Game;
use crate::engine::input::settings::civ4::units;
use crate::engine::input::settings::risk::{ONE_NUMBER, targets};
use crate::engine::input::syntax::keys::Shaped;
use crate::engine::input::syntax::keys::{self, AnyKey, Keys, Presence, Shape};
use crate::engine::limits::FORCES;

/// A table of any kind takes these keys.
const TABLE_KEYS: [Keys; 4] = [&[&KIND], OUTER_KEYS, COMMON_KEYS, SHAPING_KEYS];

/// Returns a pattern for the names as people may spell them: in any letter case, with or without separators.
fn spellings<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const SEPARATORS: &str = "[ _-]*";
    let word = |word: &str| {
        let pattern: String = word.chars().map(|c| format!("[{c}{}]", c.to_ascii_uppercase())).collect();
        pattern.replace("[fF][eE][nN][cC]", "[fF][eE][nN][cCsS]")
    };
    let name = |name: &str| name.split('_').map(word).collect::<Vec<_>>().join(SEPARATORS);
    format!("^(?:{})$", names.into_iter().map(name).collect::<Vec<_>>().join("|"))
}

/// Returns the schema of one of these `names`. Editors offer the usual spellings, and accept the others.
fn choice(names: &[&str]) -> Value {
    json!({"anyOf": [{"enum": names}, {"type": "string", "pattern": spellings(names.iter().copied())}]})
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

/// Returns the schema of a text with a variable. Only the checks can tell what it stands for.
fn with_a_variable() -> Value {
    reference("with_a_variable")
}

/// Returns the schema of a whole number. A string may be a range, or a number in quotes or with a percent sign, which
/// only the checks can judge.
fn whole(range: &RangeInclusive<i64>) -> Value {
    json!({"type": ["integer", "string"], "minimum": range.start(), "maximum": range.end()})
}

/// Returns the condition that a mapping has this key. `required` gives the plainest message, but the key may also be
/// spelt otherwise, or come in through `<<`.
fn required(name: &str) -> Value {
    let is_this_key = json!({"type": "string", "pattern": spellings([name, "<<"])});
    json!({"anyOf": [{"required": [name]}, {"not": {"propertyNames": {"not": is_this_key}}}]})
}

/// The builder makes the parts of one schema, and collects the definitions that they refer to.
struct SchemaBuilder {
    definitions: Map<String, Value>,
}

impl SchemaBuilder {
    /// Starts with the definitions that any key may need.
    fn new() -> Self {
        let flags = spellings(["true", "false", "yes", "no", "on", "off", "y", "n", "ja", "nein", "1", "0"]);
        let word = reference("word");
        let mut builder = Self { definitions: Map::new() };
        builder.define("word", json!({"type": ["string", "number", "boolean"]}));
        builder.define("text", json!({"anyOf": [word, {"type": "object", "additionalProperties": word}]}));
        builder.define("flag", json!({"anyOf": [{"enum": [true, false, 1, 0]}, {"type": "string", "pattern": flags}]}));
        builder.define("with_a_variable", json!({"type": "string", "pattern": "[$]"}));
        // Any key may have these values. A key without a value counts as absent.
        builder.define("null_or_variable", json!({"anyOf": [{"type": "null"}, with_a_variable()]}));
        builder
    }

    /// Stores a definition, and returns a reference to it. A different one whose name is taken gets a number after it.
    fn define(&mut self, name: &str, schema: Value) -> Value {
        let mut free_name = name.to_owned();
        let mut number = 1;
        while self.definitions.get(&free_name).is_some_and(|known| *known != schema) {
            number += 1;
            free_name = format!("{name}.{number}");
        }
        let reference = reference(&free_name);
        self.definitions.insert(free_name, schema);
        reference
    }

    /// Defines a value that is `one` item or a list of such, and returns a reference to that.
    fn one_or_many(&mut self, one: Value) -> Value {
        // The item's schema stands twice, so it is given a definition too.
        let one = if one.get("$ref").is_some() { one } else { self.define("item", one) };
        self.define("list", json!({"anyOf": [one, {"type": "array", "items": {"anyOf": [one, with_a_variable()]}}]}))
    }

    fn shape(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Text => reference("text"),
            Shape::Word | Shape::Number => reference("word"),
            Shape::Whole(range) | Shape::Percentage(range) => whole(range),
            Shape::Axis(range) => self.one_or_many(range.as_ref().map_or_else(|| reference("word"), whole)),
            Shape::Flag => reference("flag"),
            Shape::Choice(names) => choice(names),
            Shape::Mapping(keys) => self.mapping(keys),
            Shape::Short(keys) => json!({"anyOf": [reference("word"), self.mapping(keys)]}),
            Shape::Many(one) => {
                let item = self.shape(one);
                self.one_or_many(item)
            }
            Shape::Named(name) => reference(name),
        }
    }

    /// Defines the value of a key, and returns a reference to that.
    fn property(&mut self, key: &dyn AnyKey) -> Value {
        let description = match key.presence() {
            Presence::Default(default) => format!("{}; by default {default}", key.help()),
            Presence::Optional | Presence::Required => key.help().to_owned(),
        };
        let values = [self.shape(&key.shape()), reference("null_or_variable")];
        self.define(&format!("key.{}", key.name()), json!({"description": description, "anyOf": values}))
    }

    /// Describes each of the `keys`. Of two with the same name, the later one counts.
    fn properties(&mut self, keys: &[&'static dyn AnyKey]) -> Map<String, Value> {
        keys.iter().map(|key| (key.name().to_owned(), self.property(*key))).collect()
    }

    /// Returns the schema of a mapping that has these keys and no others.
    fn mapping(&mut self, keys: &[&'static dyn AnyKey]) -> Value {
        self.mapping_with_shared(keys, &[], None)
    }

    /// Returns the schema of a mapping that has these `keys` and no others. Those that are named in `shared` are
    /// described by the schema `description_of_shared`, and not here again.
    fn mapping_with_shared(
        &mut self,
        keys: &[&'static dyn AnyKey],
        shared: &[&str],
        description_of_shared: Option<Value>,
    ) -> Value {
        let own: Vec<_> = keys.iter().copied().filter(|key| !shared.contains(&key.name())).collect();
        let mut schema = json!({
            "type": "object",
            "properties": self.properties(&own),
            "patternProperties": {spellings(keys::names(keys)): true, "^<<$": true},
            "additionalProperties": false,
        });
        let needed = keys.iter().filter(|key| key.presence() == Presence::Required);
        let mut conditions: Vec<Value> = needed.map(|key| self.required(key.name())).collect();
        conditions.extend(description_of_shared);
        if !conditions.is_empty() {
            schema["allOf"] = conditions.into();
        }
        schema
    }

    /// Defines the condition that a mapping has this key, and returns a reference to that.
    fn required(&mut self, name: &str) -> Value {
        self.define(&format!("required.{name}"), required(name))
    }

    /// Returns the schema of a table, whose keys depend on its `kind`.
    fn table(&mut self) -> Value {
        // A key of all tables is described once, unless some kind has a key of its own by that name.
        let is_redefined = |name: &str| all_kinds().any(|kind| keys::names(kind.keys).any(|own| own == name));
        let shared_keys: Vec<_> = TABLE_KEYS.concat().into_iter().filter(|key| !is_redefined(key.name())).collect();
        let shared_names: Vec<&str> = keys::names(&shared_keys).collect();
        let shared = json!({"type": "object", "properties": self.properties(&shared_keys)});
        let shared = self.define("any_table", shared);

        let mut conditions = vec![self.required(KIND.name)];
        for kind in all_kinds() {
            let keys = [&TABLE_KEYS.concat(), kind.keys].concat();
            let mapping = self.mapping_with_shared(&keys, &shared_names, Some(shared.clone()));
            let name = self.define(&format!("name.{}", kind.name), choice(&[kind.name]));
            let is_this_kind = json!({"properties": {"kind": name}, "required": ["kind"]});
            conditions.push(json!({"if": is_this_kind, "then": self.define(&format!("kind.{}", kind.name), mapping)}));
        }
        let described = |kind: KindInfo| json!({"const": kind.name, "description": kind.about});
        let mut names: Vec<Value> = all_kinds().map(described).collect();
        names.push(json!({"type": "string", "pattern": spellings(all_kinds().map(|kind| kind.name))}));
        names.push(with_a_variable());
        json!({"type": "object", "properties": {"kind": {"anyOf": names}}, "allOf": conditions})
    }

    /// Returns the whole schema of a file that has these keys.
    fn finish(mut self, title: &str, keys: &[Keys]) -> Value {
        let mut schema = self.mapping(&keys.concat());
        schema["definitions"] = self.definitions.into();
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = title.into();
        schema
    }
}

/// Returns the schema of a file that has these keys.
pub(crate) fn document(title: &str, keys: &[Keys]) -> Value {
    SchemaBuilder::new().finish(title, keys)
}

/// Returns the schema of a scenario file, with a definition for each [`Shape::Named`] that its keys have.
pub(crate) fn scenario() -> Value {
    let mut builder = SchemaBuilder::new();
    let unit = builder.shape(&Shape::Short(units::keys::ALL.into()));
    builder.define("unit", json!({"anyOf": [unit, {"type": "array", "items": reference("unit")}]}));
    builder.define("arrivals", json!({"type": "object", "additionalProperties": reference("unit")}));
    builder.define("variables", json!({"type": "object", "propertyNames": {"pattern": "^[^$\\s.0-9_-][^$\\s.-]*$"}}));
    let target = json!({"anyOf": [builder.shape(&targets::target_shape()), with_a_variable()]});
    builder.define("targets", json!({"type": "object", "additionalProperties": target}));
    let armies = json!({"anyOf": [builder.shape(&ONE_NUMBER.shape()), with_a_variable()]});
    builder.define("forces", json!({"type": "object", "additionalProperties": armies, "maxProperties": FORCES}));
    builder.define("changes", json!({"type": "object", "minProperties": 1}));
    let cover = json!({"anyOf": [reference("text"), builder.shape(&booklet::cover_shape())]});
    builder.define("cover", cover);
    let table = builder.table();
    builder.define("table", table);
    builder
        .finish("oddsbook scenario", &[PAGE_KEYS, COMMON_KEYS, FILE_KEYS, Game::Risk.settings(), Game::Civ4.settings()])
}
