//! This module writes what an import tells its user: the totals, what was left out, and how the result differs from
//! Beyond the Sword.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::game::{Count, Game};
use super::info::AbsentEntry;
use super::left_out::Omission;
use super::relevance::Relevance;
use super::tags::Subject;
use crate::engine::fault::{Checked, Place, Source};
use crate::engine::input::settings::civ4::ruleset;
use crate::engine::input::syntax::{Node, yaml};
use crate::engine::limits::RULESET_BYTES;
use crate::engine::math::civ4::ruleset::Ruleset;

/// A section and an id lead to an entry, and further keys to its values.
const ENTRY_DEPTH: usize = 2;
const USERS_NAMED: usize = 5;
const WIDTH: usize = 100;
const BEFORE_BTS: &str =
    "This game is from before Beyond the Sword, but its figures get that one's rules, which differ for siege.";

/// These are a ruleset's values as text, each under its path of keys. The report compares two rulesets in this form.
type Values = BTreeMap<Vec<String>, String>;

/// Collects every value but the names, by its keys. Lists are sorted, since their order means nothing.
fn flatten(node: &Node, path: &mut Vec<String>, values: &mut Values) -> Checked<()> {
    if !node.is_map() {
        let items: BTreeSet<&str> = node.items().iter().map(Node::text).collect::<Checked<_>>()?;
        values.insert(path.clone(), Vec::from_iter(items).join(", "));
        return Ok(());
    }
    if path.len() == ENTRY_DEPTH {
        values.insert(path.clone(), String::new());
    }
    for entry in
        node.fields()?.entries.iter().filter(|entry| !["name", "left_out", "before_bts"].contains(&entry.name.as_str()))
    {
        path.push(entry.name.clone());
        flatten(&entry.value, path, values)?;
        path.pop();
    }
    Ok(())
}

fn values(ruleset: &Arc<Source>) -> Checked<Values> {
    let mut values = Values::new();
    flatten(&yaml::parse(ruleset, RULESET_BYTES)?, &mut Vec::new(), &mut values)?;
    Ok(values)
}

fn differences(imported: &Arc<Source>) -> Checked<Vec<String>> {
    let (old, new) = (values(&ruleset::bts_source())?, values(imported)?);
    let line = |path: &Vec<String>| {
        let (name, entry) = (path.join("."), &path[..ENTRY_DEPTH]);
        let is_in_both = old.contains_key(entry) && new.contains_key(entry);
        let shown = |value: Option<&String>| value.map_or("default", String::as_str).to_owned();
        match (old.get(path), new.get(path)) {
            (before, after) if is_in_both && before != after => {
                Some(format!("{name}: {} → {}", shown(before), shown(after)))
            }
            (None, _) if path.len() == ENTRY_DEPTH => Some(format!("{name}: added")),
            (_, None) if path.len() == ENTRY_DEPTH => Some(format!("{name}: removed")),
            _ => None,
        }
    };
    let paths: BTreeSet<&Vec<String>> = old.keys().chain(new.keys()).collect();
    Ok(paths.into_iter().filter_map(line).collect())
}

fn describe(Omission { name, users, reason, .. }: &Omission) -> String {
    match (reason, users.len()) {
        (Some(reason), _) => format!("{name} ({}): {reason}", users.join(", ")),
        (None, 0) => name.clone(),
        (None, 1..=USERS_NAMED) => format!("{name} ({})", users.join(", ")),
        (None, count) => format!("{name} ({}, and {} more)", users[..USERS_NAMED].join(", "), count - USERS_NAMED),
    }
}

/// Tells what became of each entry that the XML has on a `subject`, of which `imported` are in the ruleset.
fn account(what: &str, subject: Subject, imported: usize, game: &Game, absent: &[AbsentEntry]) -> Checked<String> {
    let Count { read, repeats } = game.count(subject);
    let mut by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for entry in absent.iter().filter(|entry| entry.subject == subject) {
        by_reason.entry(entry.reason).or_default().push(&entry.name);
    }
    let named: usize = by_reason.values().map(Vec::len).sum();
    if imported + repeats + named != read {
        let cause = format!("of the {read} {what} in the XML, only {} are accounted for", imported + repeats + named);
        return Place::Nowhere
            .fault(cause)
            .refuse("look for two types that differ only in their signs, and rename one");
    }
    let mut lines = vec![format!("Of the {read} {what} in the XML:"), format!("  {imported} in the ruleset")];
    lines.extend((repeats > 0).then(|| format!("  {repeats} merged with an earlier entry of the same type")));
    let wrapping = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    ").break_words(false);
    for (reason, names) in by_reason {
        lines.push(textwrap::fill(&format!("{} not in it ({reason}): {}", names.len(), names.join(", ")), &wrapping));
    }
    Ok(lines.join("\n"))
}

fn section(heading: &str, lines: &[String]) -> Option<String> {
    (!lines.is_empty()).then(|| format!("{heading} ({}):\n  {}", lines.len(), lines.join("\n  ")))
}

pub(super) fn text(
    source: &Arc<Source>,
    ruleset: &Ruleset,
    game: &Game,
    absent: &[AbsentEntry],
    omissions: &[Omission],
) -> Checked<String> {
    let totals = format!(
        "Units: {}. Promotions: {}. Terrains and features: {}. Buildings that bear on combat: {}.",
        ruleset.units.all().len(),
        ruleset.promotions.all().len(),
        ruleset.terrains.all().len() + ruleset.features.all().len(),
        ruleset.buildings.all().len(),
    );
    let listed = |may_bear_on_combat: bool| -> Vec<String> {
        let belongs = |omission: &&Omission| (omission.relevance != Relevance::None) == may_bear_on_combat;
        omissions.iter().filter(belongs).map(describe).collect()
    };
    let all_is_well = if omissions.is_empty() {
        "All tags were understood."
    } else {
        "Nothing was left out that seems to bear on combat."
    };
    let no_differences = "No differences from Beyond the Sword.";
    let parts = [
        Some(totals),
        ruleset.before_bts.then(|| BEFORE_BTS.to_owned()),
        section("Left out, and may bear on combat", &listed(true)).or(Some(all_is_well.to_owned())),
        Some(account("units", Subject::Units, ruleset.units.all().len(), game, absent)?),
        Some(account("promotions", Subject::Promotions, ruleset.promotions.all().len(), game, absent)?),
        section("Differences from Beyond the Sword", &differences(source)?).or(Some(no_differences.to_owned())),
        section("Left out, and seems not to bear on combat", &listed(false)),
    ];
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n") + "\n")
}
