//! The entries of a mapping.

use super::node::Blank;
use super::{Entry, Node};
use crate::engine::fault::{Checked, Error, Fault, Place, all, closest};

/// An entry without a value counts as absent.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fields<'a> {
    pub place: &'a Place,
    pub entries: &'a [Entry],
}

fn unknown(entry: &Entry, known: &[&str], elsewhere: &[&str]) -> Fault {
    let fault = entry.place.fault(format!("unknown key `{}`", entry.name));
    if entry.name.contains(':') {
        fault.help("put a space after the colon")
    } else if entry.name.bytes().all(|byte| byte.is_ascii_digit()) {
        fault.help(
            "a comma ends a value here: write `1000` without a separator, decimals with a point, and lists in brackets",
        )
    } else if elsewhere.iter().any(|name| entry.is(name)) {
        fault.help(format!("only other kinds take it; choose from: {}", known.join(", ")))
    } else if entry.value.is_null() && closest(&entry.name, known).is_none() {
        fault.help("a comma ends a value here: put text with commas in quotes")
    } else {
        fault.suggest(&entry.name, known)
    }
}

fn without_value(Entry { name, place, .. }: &Entry) -> Fault {
    let help =
        format!("write `{name}: true`, or whichever value it takes; if it is part of a text, put that in quotes");
    place.fault(format!("`{name}` has no value")).help(help)
}

impl<'a> Fields<'a> {
    /// Refuses a yes or no that is left empty, which may as well mean yes as nothing.
    pub fn refuse_empty_flag(&self, name: &str) -> Checked<()> {
        match self.entries.iter().find(|entry| entry.blank == Some(Blank::NothingAfterColon) && entry.is(name)) {
            Some(entry) => entry
                .place
                .fault(format!("`{name}` has no value"))
                .refuse(format!("write `{name}: true` or `{name}: false`")),
            None => Ok(()),
        }
    }

    /// Whether a key is written without its colon, as in `{city, hills}`.
    pub fn has_bare_keys(&self) -> bool {
        self.entries.iter().any(|entry| entry.blank == Some(Blank::NoColon))
    }

    /// The entry's value, even if it is left empty.
    pub fn written(&self, name: &str) -> Option<&'a Node> {
        self.entries.iter().find(|entry| entry.is(name)).map(|entry| &entry.value)
    }

    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.written(name).filter(|value| !value.is_null())
    }

    /// Refuses every key but the `known` ones, and any without its colon.
    pub fn only<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Checked<()> {
        self.only_of_these(known, &[])
    }

    /// The same, where keys that are known `elsewhere` are not taken for slips of the pen.
    pub fn only_of_these<'k>(&self, known: impl IntoIterator<Item = &'k str>, elsewhere: &[&str]) -> Checked<()> {
        const MOST_TOLD: usize = 100;
        let known: Vec<&str> = known.into_iter().collect();
        let fault = |entry: &Entry| match known.iter().any(|name| entry.is(name)) {
            true => (entry.blank == Some(Blank::NoColon)).then(|| without_value(entry)),
            false => Some(unknown(entry, &known, elsewhere)),
        };
        Error::unless_empty(self.entries.iter().filter_map(fault).take(MOST_TOLD).collect())
    }
}

/// Reads a mapping that has no schema, and then refuses the keys that nobody asked for.
pub(crate) struct FieldReader<'a> {
    pub fields: Fields<'a>,
    asked: Vec<&'static str>,
    results: Vec<Checked<()>>,
    is_reading: bool,
}

impl<'a> FieldReader<'a> {
    pub fn new(fields: Fields<'a>) -> Self {
        Self { fields, asked: Vec::new(), results: Vec::new(), is_reading: true }
    }

    /// Gives the value if it is there and sound.
    pub fn read<T>(&mut self, name: &'static str, read: impl FnOnce(&'a Node) -> Checked<T>) -> Option<T> {
        self.asked.push(name);
        let node = self.fields.get(name).filter(|_| self.is_reading)?;
        read(node).map_err(|error| self.results.push(Err(error))).ok()
    }

    /// Overwrites `target` if the entry is there.
    pub fn set<T>(&mut self, name: &'static str, target: &mut T, read: impl FnOnce(&'a Node) -> Checked<T>) {
        if let Some(value) = self.read(name, read) {
            *target = value;
        }
    }

    pub fn is_sound_so_far(&self) -> bool {
        self.results.is_empty()
    }

    /// From here on keys only count as known.
    pub fn read_no_further(&mut self) {
        self.is_reading = false;
    }

    pub fn refuse(&mut self, fault: Fault) {
        self.results.push(Err(fault.into()));
    }

    /// Keeps the faults of a check that was made elsewhere.
    pub fn include(&mut self, result: Checked<()>) {
        self.results.extend(result.err().map(Err));
    }

    pub fn finish(mut self) -> Checked<()> {
        self.results.push(self.fields.only(self.asked));
        all(self.results).map(drop)
    }
}
