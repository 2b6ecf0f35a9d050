//! Checks of the keys of a mapping.

use super::node::Blank;
use super::{Entry, Fields, Node};
use crate::engine::fault::{Checked, Error, Fault, all, closest};
use crate::engine::limits::UNKNOWN_KEYS;

impl Entry {
    /// Returns the fault of a key that its mapping does not take.
    pub fn unknown_key(&self) -> Fault {
        self.place.fault(format!("unknown key `{}`", self.name)).worded("fault.unknown_key", &[&self.name])
    }
}

fn unknown(entry: &Entry, known: &[&str], elsewhere: &[&str]) -> Fault {
    let fault = entry.unknown_key();
    if entry.name.contains(':') {
        fault.help("put a space after the colon").help_worded("help.colon_after_key", &[])
    } else if entry.name.bytes().all(|byte| byte.is_ascii_digit()) {
        let help =
            "a comma ends a value here: write `1000` without a separator, decimals with a point, and lists in brackets";
        fault.help(help).help_worded("help.comma_in_number", &[])
    } else if elsewhere.iter().any(|name| entry.is(name)) {
        let choices = known.join(", ");
        let fault = fault.help(format!("only other kinds take it; choose from: {choices}"));
        fault.help_worded("help.choose_from", &[&choices])
    } else if entry.value.is_null() && closest(&entry.name, known).is_none() {
        fault.help("a comma ends a value here: put text with commas in quotes").help_worded("help.comma_in_text", &[])
    } else {
        fault.suggest(&entry.name, known)
    }
}

fn without_value(Entry { name, place, .. }: &Entry) -> Fault {
    let help =
        format!("write `{name}: true`, or whichever value it takes; if it is part of a text, put that in quotes");
    place.fault(format!("`{name}` has no value")).worded("fault.no_value", &[name]).help(help)
}

impl Fields<'_> {
    /// Refuses a yes or no that is left empty, which may as well mean yes as nothing.
    pub fn refuse_empty_flag(&self, name: &str) -> Checked<()> {
        match self.entries.iter().find(|entry| entry.blank == Some(Blank::NothingAfterColon) && entry.is(name)) {
            Some(entry) => entry
                .place
                .fault(format!("`{name}` has no value"))
                .worded("fault.no_value", &[&name])
                .refuse(format!("write `{name}: true` or `{name}: false`")),
            None => Ok(()),
        }
    }

    /// Whether a key is written without its colon, as in `{city, hills}`.
    pub fn has_bare_keys(&self) -> bool {
        self.entries.iter().any(|entry| entry.blank == Some(Blank::NoColon))
    }

    /// Refuses every key but the `known` ones, and any without its colon.
    pub fn only<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Checked<()> {
        self.only_of_these(known, &[])
    }

    /// The same, where keys that are known `elsewhere` are not taken for slips of the pen.
    pub fn only_of_these<'k>(&self, known: impl IntoIterator<Item = &'k str>, elsewhere: &[&str]) -> Checked<()> {
        let known: Vec<&str> = known.into_iter().collect();
        let fault = |entry: &Entry| match known.iter().any(|name| entry.is(name)) {
            true => (entry.blank == Some(Blank::NoColon)).then(|| without_value(entry)),
            false => Some(unknown(entry, &known, elsewhere)),
        };
        Error::unless_empty(self.entries.iter().filter_map(fault).take(UNKNOWN_KEYS).collect())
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
