//! Merges the settings of the files that a scenario uses into its own.

use std::path::Path;

use strum::VariantArray;

use super::table_keys::NOTES;
use crate::engine::fault::{Checked, all};
use crate::engine::input::expand::{Scope, UsedSettings};
use crate::engine::input::settings::civ4::{RULESET, TILE, ruleset, tile};
use crate::engine::input::settings::risk::map::{CLASSIC, MAP};
use crate::engine::input::settings::risk::{RULES, rules};
use crate::engine::input::settings::{DECIMALS, EXACT, EXTREMES, Game};
use crate::engine::input::syntax::{Entry, Fields, Node, fold, keys};

/// Refuses an entry whose name is one edit away from one of the `names`.
fn refuse_misspelling(entry: &Entry, names: &[&str]) -> Checked<()> {
    let is_close = |name: &&&str| strsim::damerau_levenshtein(&fold(name), &fold(&entry.name)) <= 1;
    let Some(name) = names.iter().find(is_close) else { return Ok(()) };
    Err(entry.unknown_key().did_you_mean(name).into())
}

/// Returns the settings that a used file hands on. One with tables keeps them to itself.
pub(super) fn settings_of(file: Fields<'_>) -> Checked<Node> {
    let of_games = Game::VARIANTS.iter().flat_map(|game| keys::names(game.settings()));
    let names: Vec<&str> = of_games.chain([DECIMALS.name, EXTREMES.name, EXACT.name, NOTES.name]).collect();
    let entries = if file.get("tables").is_none() { file.entries } else { &[] };
    let (settings, others): (Vec<Entry>, Vec<Entry>) = entries.iter().cloned().partition(|entry| entry.is_any(&names));
    // Other keys may be there to hold anchors, but a misspelt setting would be lost without a word.
    let suspects = others.iter().filter(|entry| !entry.is_any(&["game", "title", "note"]));
    all(suspects.map(|entry| refuse_misspelling(entry, &names)))?;
    Ok(Node::of_entries(settings, file.place.clone()))
}

/// Returns a setting of the file in `its_folder` as the file in `folder` would write it.
fn rebase_path(folder: &Path, its_folder: &Path, entry: &Entry) -> Entry {
    let is_built_in = |name: &str| [ruleset::BUILT_IN, CLASSIC].contains(&fold(name).as_str());
    match entry.value.as_word() {
        Some(name) if entry.is_any(&[RULESET.name, MAP.name]) && !is_built_in(name) => {
            let path = its_folder.strip_prefix(folder).unwrap_or(its_folder).join(name);
            entry.holding(entry.value.part(&path.to_string_lossy()))
        }
        _ => entry.clone(),
    }
}

/// Returns the keys of `upper`, and the settings of `lower` that it does not replace. Rules and tiles merge key by key.
fn merge_settings(lower: Fields<'_>, upper: Fields<'_>) -> Checked<Node> {
    let merged = |entry: &Entry| {
        let Some(below) = lower.entries.iter().find(|below| fold(&below.name) == fold(&entry.name)) else {
            return Ok(entry.clone());
        };
        Ok(entry.holding(match &entry.value {
            own if own.is_null() => below.value.clone(),
            own if entry.is(TILE.name) => tile::merged(below.value.fields()?, own.fields()?),
            own if entry.is(RULES.name) => rules::merged(&below.value, own)?,
            own => own.clone(),
        }))
    };
    Ok(lower.changed(&all(upper.entries.iter().map(merged))?).at(upper.place.clone()))
}

/// Returns a `file` in `folder`, whose variables are filled in, with the settings of the files that it uses as
/// defaults.
pub(super) fn with_used_settings(file: &Node, folder: &Path, scope: &Scope) -> Checked<Node> {
    let mut settings = Node::map([]);
    for UsedSettings { mapping, folder: its_folder } in scope.used_settings() {
        let filled = scope.fill(mapping)?;
        let entries: Vec<Entry> =
            filled.fields()?.entries.iter().map(|entry| rebase_path(folder, its_folder, entry)).collect();
        settings = merge_settings(settings.fields()?, Fields { place: &filled.place, entries: &entries })?;
    }
    merge_settings(settings.fields()?, file.fields()?)
}

/// Returns the ruleset that the used files give to a file in `folder`, if they name one whose variables are known.
pub(super) fn used_ruleset(folder: &Path, scope: &Scope) -> Option<Node> {
    scope.used_settings().iter().rev().find_map(|used| {
        let entry = used.mapping.fields().ok()?.entries.iter().find(|entry| entry.is(RULESET.name))?;
        Some(rebase_path(folder, &used.folder, &entry.holding(scope.fill(&entry.value).ok()?)).value)
    })
}
