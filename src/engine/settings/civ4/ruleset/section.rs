//! A section of a ruleset: entries by id, each laid over the one that it inherits.

use crate::engine::civ4::ruleset::{Catalogue, Named};
use crate::engine::fault::{Checked, Remarks, all};
use crate::engine::limits::PERCENT;
use crate::engine::settings::civ4::names::look_up;
use crate::engine::syntax::{Asking, Entry, Node, texts};

pub(super) fn percent(node: &Node) -> Checked<i64> {
    node.without_percent().whole(-PERCENT..=PERCENT, "a percentage")
}

/// A misspelt id would add an entry, and silently leave the one that was meant as it is.
fn new_id<T: Default>(entry: &Entry, inherited: &Catalogue<T>, remarks: &Remarks) -> Checked<String> {
    let id = texts::id_of(&entry.name, &entry.place)?;
    if entry.value.fields()?.get("name").is_none()
        && let Some(known) = inherited.all().iter().find(|known| strsim::damerau_levenshtein(&known.id, &id) <= 1)
    {
        let warning = entry.place.fault(format!("this adds `{id}`, and leaves `{}` as it is", known.id));
        remarks.warn(warning.help("correct the id, or give the new entry a `name`"));
    }
    Ok(id)
}

/// `read_keys` reads all of an entry's keys but its name.
pub(super) fn read<T: Default + Clone>(
    section: &Node,
    catalogue: &mut Catalogue<T>,
    remarks: &Remarks,
    read_keys: impl Fn(&mut Asking<'_>, &mut Named<T>),
) -> Checked<()> {
    let inherited = catalogue.clone();
    let read_entry = |entry: &Entry| {
        let id = match look_up(&inherited, &entry.name) {
            Some(position) => inherited.all()[position].id.clone(),
            None => new_id(entry, &inherited, remarks)?,
        };
        let mut keys = Asking::new(entry.value.fields()?);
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
