//! This module chooses the notes that the foot of a side gives once for all tables on it.

use super::composition::{Composition, Item};
use crate::engine::render::view::running_text;
use crate::engine::table::{Table, Text, word};

/// This is a note that goes to the foot of each side that has a table with it.
struct SharedNote {
    note: Text,
    in_words: String,
    /// This says for each item of the sheet whether it has the note.
    is_held: Vec<bool>,
    is_convention: bool,
}

/// These are the notes that a sheet's tables share, so that no table has to repeat them.
#[derive(Default)]
pub(super) struct Footnotes {
    notes: Vec<SharedNote>,
    /// This starts a foot whose notes do not hold for all tables above it.
    lead: String,
}

/// This says on which sides a note stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repetition {
    OnEachSide,
    /// It only stands on the last that it is about. That is for a card which has no room for more.
    OnLastSide,
}

/// These are the notes and the conventions that readers get of one table.
struct OwnNotes {
    notes: Vec<Text>,
    conventions: Vec<Text>,
}

impl OwnNotes {
    fn of(table: &Table) -> Self {
        let mut conventions = table.shown(&table.conventions);
        // A reader of paper cannot open a cell for its exact value, so even short notes say that figures are rounded.
        let is_rounded = table.conventions.iter().any(|note| note.topic() == Some("rounding"));
        if table.has_short_notes() && is_rounded {
            conventions.push(word("short.rounding"));
        }
        Self { notes: table.shown(&table.notes), conventions }
    }
}

/// Returns whether a note holds for most tables, and each of the others says what holds for it instead.
fn is_usual(note: &Text, tables: &[&OwnNotes]) -> bool {
    let is_same_matter = |own: &Text| own == note || (note.topic().is_some() && own.topic() == note.topic());
    let holders = tables.iter().filter(|table| table.notes.contains(note)).count();
    holders > (tables.len() / 2).max(1) && tables.iter().all(|table| table.notes.iter().any(is_same_matter))
}

impl Footnotes {
    pub fn of(sheet: &Composition<'_>) -> Self {
        let of_items: Vec<Option<OwnNotes>> = sheet.items().map(|item| Item::table(item).map(OwnNotes::of)).collect();
        let tables: Vec<&OwnNotes> = of_items.iter().flatten().collect();
        let conventions = || tables.iter().flat_map(|table| &table.conventions);
        let is_undisputed = |note: &Text| conventions().all(|other| other == note || other.topic() != note.topic());
        // A note that more than half of the tables have must occur in these, so the others need no search.
        let first_half = tables.iter().take(tables.len() / 2 + 1);
        let candidates = first_half.flat_map(|table| &table.notes).map(|note| (note, false));
        let mut notes: Vec<SharedNote> = Vec::new();
        for (note, is_convention) in candidates.chain(conventions().map(|note| (note, true))) {
            let is_new = notes.iter().all(|known| known.note != *note);
            if !(is_new && if is_convention { is_undisputed(note) } else { is_usual(note, &tables) }) {
                continue;
            }
            let has_it = |own: &OwnNotes| own.notes.contains(note) || own.conventions.contains(note);
            let is_held = of_items.iter().map(|own| own.as_ref().is_some_and(has_it)).collect();
            notes.push(SharedNote { note: note.clone(), in_words: sheet.language.say(note), is_held, is_convention });
        }
        Self { notes, lead: sheet.language.word("site.usually").into_owned() }
    }

    pub fn has(&self, note: &Text) -> bool {
        self.notes.iter().any(|shared| shared.note == *note)
    }

    /// Returns the foot of a side whose tables are the sheet's items at these `positions`.
    pub fn text(&self, positions: &[usize], repetition: Repetition) -> String {
        let is_about_side = |shared: &&SharedNote| positions.iter().any(|&item| shared.is_held[item]);
        let next = positions.last().map_or(0, |last| last + 1);
        let comes_later =
            |shared: &SharedNote| repetition == Repetition::OnLastSide && shared.is_held[next..].contains(&true);
        let notes: Vec<&SharedNote> = self.notes.iter().filter(is_about_side).filter(|own| !comes_later(own)).collect();
        let has_exception =
            |shared: &&SharedNote| !shared.is_convention && positions.iter().any(|&item| !shared.is_held[item]);
        let lead = notes.iter().any(has_exception).then_some(&self.lead);
        running_text(lead.into_iter().chain(notes.iter().map(|shared| &shared.in_words)).cloned())
    }
}
