//! Chooses the notes that stand with a table, once its caption is known in one language.

use super::language::Language;
use crate::engine::table::{Table, Text};

fn words_of(text: &str) -> Vec<String> {
    text.split_whitespace().map(|word| word.trim_matches(['.', ',', ':', ';', '(', ')']).to_lowercase()).collect()
}

/// Returns whether a `note` says nothing that the `caption` does not, as `Armies needed.` below `Armies needed, old
/// rules`.
pub(crate) fn repeats_caption(note: &str, caption: &str) -> bool {
    if note.is_empty() || note.len() > caption.len() + ".".len() {
        return false;
    }
    let (note, caption) = (words_of(note), words_of(caption));
    caption.windows(note.len().max(1)).any(|stretch| stretch == note)
}

/// Returns the notes and the conventions that a `table` shows under this `caption`.
pub(crate) fn under_caption(table: &Table, caption: &str, language: &Language) -> Vec<Text> {
    let mut notes = table.shown(table.all_notes());
    // What an author wrote stays, whatever it says.
    let is_ours = |note: &Text| matches!(note.inner().unwrap_or(note), Text::Phrase(..));
    notes.retain(|note| !(is_ours(note) && repeats_caption(&language.say(note), caption)));
    notes
}

/// Returns the notes and the conventions that a `table` shows under its own title, in words.
pub(crate) fn in_words(table: &Table, language: &Language) -> Vec<String> {
    let notes = under_caption(table, &language.say(&table.title), language);
    notes.iter().map(|note| language.say(note)).collect()
}
