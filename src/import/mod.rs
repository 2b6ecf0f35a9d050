//! A ruleset from the XML of Civilization IV or a mod, and how it differs from Beyond the Sword.

mod convert;
pub(crate) mod layers;
mod tags;
pub(crate) mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use serde_json::Value;

use self::convert::Game;
use self::layers::Layers;
use crate::civ4::unit::FULL_HEALTH;
use crate::fault::{Checked, Place, Source, Warnings};
use crate::limits::RULESET_BYTES;
use crate::read::{Node, yaml};
use crate::scenario::ruleset;

pub(crate) struct Imported {
    pub yaml: String,
    pub differences: Vec<String>,
    /// Tags that were not understood, each with the ids that use it.
    pub unknown: Vec<(String, Vec<String>)>,
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => yaml::quoted(text),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => format!(
            "{{{}}}",
            entries
                .iter()
                .map(|(key, value)| format!("{}: {}", yaml::quoted(key), inline(value)))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        other => other.to_string(),
    }
}

/// Sections, entries and their keys get a line each, so that the file is easy to edit.
fn block(entries: &serde_json::Map<String, Value>, depth: usize, out: &mut String) {
    for (key, value) in entries {
        out.extend([if depth == 0 { "\n" } else { "" }, &"  ".repeat(depth), &yaml::quoted(key), ":"]);
        match value {
            Value::Object(inner) if depth < 2 && !inner.is_empty() => {
                out.push('\n');
                block(inner, depth + 1, out);
            }
            _ => out.extend([" ", &inline(value), "\n"]),
        }
    }
}

/// Every value but the names, by its keys. Lists are sorted, since their order means nothing.
fn flatten(node: &Node, path: &mut Vec<String>, values: &mut BTreeMap<Vec<String>, String>) -> Checked<()> {
    if node.is_map() {
        values.extend((path.len() == 2).then(|| (path.clone(), String::new())));
        for entry in node.fields()?.entries.iter().filter(|entry| entry.name != "name") {
            path.push(entry.name.clone());
            flatten(&entry.value, path, values)?;
            path.pop();
        }
    } else {
        let items: BTreeSet<&str> = node.items().iter().map(Node::text).collect::<Checked<_>>()?;
        values.insert(path.clone(), items.into_iter().collect::<Vec<_>>().join(", "));
    }
    Ok(())
}

fn differences(imported: &Arc<Source>) -> Checked<Vec<String>> {
    let values = |source| {
        let mut values = BTreeMap::new();
        flatten(&yaml::parse(source, RULESET_BYTES)?, &mut Vec::new(), &mut values).map(|()| values)
    };
    let bts = ruleset::bts_source();
    let (old, new) = (values(&bts)?, values(imported)?);
    let line = |path: &Vec<String>| {
        let (name, in_both) = (path.join("."), old.contains_key(&path[..2]) && new.contains_key(&path[..2]));
        let shown = |value: Option<&String>| value.cloned().unwrap_or_else(|| "default".to_owned());
        match (old.get(path), new.get(path)) {
            (before, after) if in_both && before != after => {
                Some(format!("{name}: {} → {}", shown(before), shown(after)))
            }
            (None, _) if path.len() == 2 => Some(format!("{name}: added")),
            (_, None) if path.len() == 2 => Some(format!("{name}: removed")),
            _ => None,
        }
    };
    Ok(old.keys().chain(new.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(line).collect())
}

pub(crate) fn ruleset(layers: &Layers, warnings: &Warnings) -> Checked<Imported> {
    let game = Game::read(layers)?;
    let top = layers.folders.last().and_then(|folder| folder.canonicalize().ok()).unwrap_or_default();
    let mut yaml =
        "# Imported by oddsbook. Fights follow the rules of Beyond the Sword 3.19, with these figures.\n".to_owned();
    yaml += &format!("name: {}\n", yaml::quoted(&top.file_name().unwrap_or_default().to_string_lossy()));
    block(&game.ruleset(&*ruleset::bts()?)?, 0, &mut yaml);

    if let Some(define) =
        game.define("MAX_HIT_POINTS").filter(|define| define.value().is_ok_and(|most| most != FULL_HEALTH))
    {
        warnings.add(
            define
                .place
                .fault("MAX_HIT_POINTS is not understood: oddsbook always counts 100")
                .help("the odds will differ from this mod's"),
        );
    }
    let missing = game.missing_defines();
    if !missing.is_empty() {
        let fault = Place::Nowhere.fault(format!("no layer defines {}", missing.join(", ")));
        warnings.add(fault.help("Beyond the Sword's values are used; is its layer missing?"));
    }
    // What is written must open again, and this finds figures past the limits.
    let source = Source::new("(the imported ruleset)", yaml.clone());
    ruleset::parse(&source, Path::new(""), &[], warnings)?;
    let unknown = game.unknown_tags().into_iter().map(|(tag, ids)| (tag.to_owned(), ids)).collect();
    Ok(Imported { yaml, differences: differences(&source)?, unknown })
}
