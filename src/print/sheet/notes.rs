//! This module chooses the notes that the foot of each side gives once for all tables.

use super::composition::{Composition, Item};
use crate::engine::render::view::running_text;
use crate::engine::table::{Table, Text, word};

/// The footnote gives the notes that a sheet's tables share once, at the foot of a side, so that no table repeats them.
#[derive(Default)]
pub(super) struct Footnote<'a> {
    pub notes: Vec<&'a Text>,
    pub text: String,
}

fn holders(note: &Text, tables: &[&Table]) -> usize {
    tables.iter().filter(|table| table.notes.contains(note)).count()
}

/// Returns whether a note holds for most tables, and each of the others says what holds for it instead.
fn is_usual(note: &Text, tables: &[&Table]) -> bool {
    let is_same_matter = |own: &Text| own == note || (note.topic().is_some() && own.topic() == note.topic());
    holders(note, tables) > (tables.len() / 2).max(1)
        && tables.iter().all(|table| table.notes.iter().any(is_same_matter))
}

impl<'a> Footnote<'a> {
    pub fn of(sheet: &'a Composition<'_>) -> Self {
        let tables: Vec<&Table> = sheet.items().filter_map(Item::table).collect();
        let usual = tables.iter().flat_map(|table| &table.notes).filter(|note| is_usual(note, &tables));
        let conventions = || tables.iter().flat_map(|table| &table.conventions);
        let is_undisputed = |note: &&Text| conventions().all(|other| other == *note || other.topic() != note.topic());
        // In a document that runs on, a side may hold none of the tables that a convention is about.
        let suits_every_side =
            |note: &&Text| sheet.fills_its_sides() || tables.iter().all(|table| table.conventions.contains(note));
        let mut notes: Vec<&Text> = Vec::new();
        for note in usual.chain(conventions().filter(is_undisputed).filter(suits_every_side)) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        let has_exceptions = notes.iter().any(|note| (1..tables.len()).contains(&holders(note, &tables)));
        let lead = has_exceptions.then(|| word("site.usually"));
        let text = running_text(lead.iter().chain(notes.iter().copied()).map(|note| sheet.language.say(note)));
        Self { notes, text }
    }
}
