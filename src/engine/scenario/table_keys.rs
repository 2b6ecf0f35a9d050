//! Declares the keys that tables of all kinds take.

use super::shaping::SHAPING_KEYS;
use crate::engine::fault::{Checked, Place};
use crate::engine::input::expand::EACH;
use crate::engine::input::settings::{DECIMALS, EXACT, EXTREMES, Game};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, InContext, TEXT, choice};
use crate::engine::limits::ID_BYTES;
use crate::engine::table::{NoteLength, Text};

pub(super) const GAME: Key<Choice<Game>> =
    Key::optional("game", choice("game"), "The game; by default each table's kind decides");
/// Every kind takes these keys, and they may stand on the file too.
pub(crate) const COMMON_KEYS: Keys = &[&GAME, &DECIMALS, &EXTREMES, &EXACT];

pub(crate) const KIND: Key<InContext> =
    Key::required("kind", InContext(|| Shape::Word), "What the table shows. `oddsbook list kinds` has them all");
pub(super) const ID: Key<Custom<String>> = Key::optional(
    "id",
    Custom(|| Shape::Word, table_id),
    "The table's name in embeds, sheets and file names; by default its kind",
);
pub(super) const TITLE: Key<Custom<Text>> =
    Key::optional("title", TEXT, "A caption in place of the usual one, which then becomes a note");
pub(super) const NOTE: Key<Custom<Text>> = Key::optional("note", TEXT, "A note of your own below the table");
pub(super) const NOTES: Key<Choice<NoteLength>> = Key::optional(
    "notes",
    choice("length of notes"),
    "Whether to print all notes, which is the default, or only those that decide which cell to read",
);
pub(super) const LINKS: Key<InContext> = Key::optional(
    "links",
    InContext(|| Shape::Word),
    "A folder of pages. Each heading links to the page there that has its key or its unit as a name",
);
pub(super) const TEMPLATE: Key<Custom<(String, Place)>> = Key::optional(
    "template",
    Custom(|| Shape::Word, |node| Ok((node.text()?.to_owned(), node.place.clone()))),
    "A template of your own. `plain` means `templates/plain.html` and `templates/plain.md`",
);
/// Only a table that is shown takes these keys. A grid's cell does not.
pub(crate) const OUTER_KEYS: Keys = &[&ID, &TITLE, &NOTE, &NOTES, &EACH, &LINKS, &TEMPLATE];

/// Reads an id. It becomes a file name and an anchor, so it must be harmless as both.
pub(super) fn table_id(node: &Node) -> Checked<String> {
    let id = node.text()?;
    let is_harmless = |c: char| c.is_alphanumeric() || "-_".contains(c);
    if id.len() > ID_BYTES || !id.starts_with(char::is_alphanumeric) || !id.chars().all(is_harmless) {
        let help = format!("use up to {ID_BYTES} letters, digits, `-` and `_`, starting with a letter or digit");
        return node.fault(format!("`{id}` cannot be an id")).refuse(help);
    }
    Ok(id.to_owned())
}

pub(super) fn style_key_names() -> Vec<&'static str> {
    keys::names(COMMON_KEYS).collect()
}

/// Returns the names of the keys that say how a table is shown, and not what is in it.
pub(super) fn presentation_key_names() -> Vec<&'static str> {
    [OUTER_KEYS, SHAPING_KEYS].into_iter().flat_map(keys::names).collect()
}
