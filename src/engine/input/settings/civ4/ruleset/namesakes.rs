//! Tells apart the entries that a mod gives one name, so that no two share a heading.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::math::civ4::ruleset::{Catalogue, Named};

/// Returns the name that a reader of this `language` is shown.
fn shown_name<'a, T>(entry: &'a Named<T>, language: &str) -> Option<&'a str> {
    let name_in = |code: &str| entry.names.iter().find(|(own, _)| own == code);
    let (_, name) = name_in(language).or_else(|| name_in("en")).or(entry.names.first())?;
    Some(name)
}

/// Shows `Guard` as `Guard (guard_2)` in each language in which another entry is called so too.
/// The plain name stays as a further one, so that whoever types it is told of both.
pub(super) fn add_ids<T: Default>(catalogue: &mut Catalogue<T>) {
    let entries = catalogue.all();
    let languages: BTreeSet<&str> =
        entries.iter().flat_map(|entry| entry.names.iter()).map(|(code, _)| &**code).collect();
    let mut longer_names: Vec<(String, (String, String))> = Vec::new();
    for language in languages {
        let mut by_name: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for entry in entries {
            by_name.entry(shown_name(entry, language).unwrap_or(&entry.id)).or_default().push(&entry.id);
        }
        for (name, ids) in by_name.into_iter().filter(|(_, ids)| ids.len() > 1) {
            longer_names
                .extend(ids.into_iter().map(|id| (id.to_owned(), (language.to_owned(), format!("{name} ({id})")))));
        }
    }
    for (id, name) in longer_names {
        let entry = catalogue.entry(&id);
        let mut names = entry.names.to_vec();
        // The first name stands in for missing languages, so only another of its own language may come before it.
        let position = names.iter().position(|(language, _)| *language == name.0).unwrap_or(names.len());
        names.insert(position, name);
        entry.names = names.into();
    }
}
