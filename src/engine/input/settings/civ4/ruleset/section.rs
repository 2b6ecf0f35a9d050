//! A section of a ruleset: entries by id, each laid over the one that it inherits.

use crate::engine::fault::{Checked, all};
use crate::engine::input::settings::civ4::names::{look_up, refuse_shared_name};
use crate::engine::input::syntax::{Entry, FieldReader, Node, texts};
use crate::engine::limits::PERCENT;
use crate::engine::math::civ4::ruleset::{Catalogue, Named};

pub(super) fn percent(node: &Node) -> Checked<i64> {
    node.without_percent().whole(-PERCENT..=PERCENT, "a percentage")
}

/// Whether a `new` id may be a slip for a `known` one: a letter or two off, its start, or its last word.
fn is_close(new: &str, known: &str) -> bool {
    const SHORTEST_PART: usize = 4;
    let stem = |id: &'_ str| id.strip_suffix(|c: char| c.is_ascii_digit()).map(str::to_owned);
    let is_further_tier = stem(new).is_some() && stem(new) == stem(known);
    let most_slips = if new.len() >= 8 { 2 } else { 1 };
    let is_part = new.len() >= SHORTEST_PART && (known.starts_with(new) || known.ends_with(&format!("_{new}")));
    !is_further_tier && (is_part || strsim::damerau_levenshtein(known, new) <= most_slips)
}

/// A misspelt id would add an entry, and silently leave the one that was meant as it is.
fn new_id<T: Default>(entry: &Entry, inherited: &Catalogue<T>) -> Checked<String> {
    let id = texts::id_of(&entry.name, &entry.place)?;
    if entry.value.fields()?.get("name").is_some() {
        return Ok(id);
    }
    refuse_shared_name(inherited, &entry.key())?;
    let close = inherited.all().iter().map(|known| &known.id).filter(|known| is_close(&id, known));
    let Some(known) = close.min_by_key(|known| strsim::damerau_levenshtein(known, &id)) else { return Ok(id) };
    let fault = entry.place.fault(format!("`{id}` may be a slip for `{known}`, or a new entry beside it"));
    fault.refuse(format!("write `{known}` to change that one, or add `name: {}` to make a new one", entry.name))
}

/// `read_keys` reads all of an entry's keys but its name.
pub(super) fn read<T: Default + Clone>(
    section: &Node,
    catalogue: &mut Catalogue<T>,

    read_keys: impl Fn(&mut FieldReader<'_>, &mut Named<T>),
) -> Checked<()> {
    let inherited = catalogue.clone();
    let read_entry = |entry: &Entry| {
        let id = match look_up(&inherited, &entry.name) {
            Some(position) => inherited.all()[position].id.clone(),
            None => new_id(entry, &inherited)?,
        };
        let mut keys = FieldReader::new(entry.value.fields()?);
        let target = catalogue.entry(&id);
        read_keys(&mut keys, target);
        if target.names.is_empty() {
            target.names = [(String::new(), entry.name.clone())].into();
        }
        keys.set("name", &mut target.names, |node| texts::names(node).map(Into::into));
        keys.finish()
    };
    all(section.fields()?.entries.iter().map(read_entry)).map(drop)
}
