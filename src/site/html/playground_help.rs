//! Gives a playground's template the manual's examples and keys, in the page's language.

use serde_json::{Value, json};

use crate::engine::input::syntax::keys::{AnyKey, Presence};
use crate::engine::render::html::escape;
use crate::engine::scenario::catalog::all_kinds;
use crate::manual::key_groups::{self, KeyGroup};
use crate::manual::translation::Translation;
use crate::manual::{examples, kind_groups};

/// Returns a sentence as HTML. Its only markup is code between backticks.
fn as_html(sentence: &str) -> String {
    let mut html = String::new();
    for (position, part) in sentence.split('`').enumerate() {
        let is_code = position % 2 == 1;
        html.push_str(&if is_code { format!("<code>{}</code>", escape(part)) } else { escape(part).to_string() });
    }
    html
}

/// Returns the example of each kind, named by its question. The first of each group has the group's `heading`.
pub(super) fn examples(translation: &Translation) -> Vec<Value> {
    let mut offered = Vec::new();
    for group in kind_groups::all() {
        let mut heading = Some(translation.of(group.title));
        for kind in group.kinds {
            let (title, text) = (translation.of(kind.question), examples::of_topic(kind.name));
            offered.push(json!({"heading": heading.take(), "kind": kind.name, "title": title, "text": text}));
        }
    }
    offered
}

fn key(key: &dyn AnyKey, translation: &Translation) -> Value {
    let is_required = key.presence() == Presence::Required;
    json!({
        "name": key.name(),
        "help": as_html(translation.of(key.help())),
        "choices": key_groups::choices(key),
        "required": is_required,
        "default": if is_required { String::new() } else { as_html(&key_groups::default(key)) },
    })
}

/// Returns the help on a `group`, which the page shows while the scenario has one of these `kinds`.
fn topic(group: &KeyGroup, title: &str, kinds: &[&str], translation: &Translation) -> Value {
    let keys: Vec<Value> = group.keys.iter().map(|own| key(*own, translation)).collect();
    json!({
        "kinds": kinds.join(" "),
        "title": as_html(title),
        "keys": keys,
        "settings": group.settings,
        "example": examples::of_topic(group.name),
    })
}

/// Returns a topic for each kind, and then one for each group of keys that can be part of a table.
pub(super) fn topics(translation: &Translation) -> Vec<Value> {
    let mut topics = Vec::new();
    for kind in kind_groups::all().into_iter().flat_map(|group| group.kinds) {
        let title = format!("`{}`: {}", kind.name, translation.of(kind.question));
        topics.push(topic(&KeyGroup::of_kind(kind), &title, &[kind.name], translation));
    }
    for group in key_groups::of_tables() {
        let kinds: Vec<&str> = all_kinds().filter(|kind| group.matters_in(*kind)).map(|kind| kind.name).collect();
        topics.push(topic(&group, translation.of(&group.title), &kinds, translation));
    }
    topics
}
