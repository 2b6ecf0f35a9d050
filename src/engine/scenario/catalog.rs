//! The kinds of table that a scenario may name, and the keys that all of them take.

use super::grid;
use super::shaping::SHAPING_KEYS;
use crate::engine::fault::{Checked, Place, Together};
use crate::engine::input::expand::EACH;
use crate::engine::input::settings::civ4::{TILE, tile};
use crate::engine::input::settings::risk::objective::TARGETS;
use crate::engine::input::settings::risk::rules::refuse_strays;
use crate::engine::input::settings::{DECIMALS, EXACT, EXTREMES, Game, Request};
use crate::engine::input::syntax::Entry;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, InContext, TEXT, choice};
use crate::engine::input::syntax::{Fields, Node, fold};
use crate::engine::kinds::{self, Kind};
use crate::engine::table::Text;

pub(super) const GAME: Key<Choice<Game>> = Key::optional("game", choice("game"), "The game");
/// These may stand on the file too.
pub(super) const STYLE_KEYS: Keys = &[&GAME, &DECIMALS, &EXTREMES, &EXACT];

pub(super) const KIND: Key<InContext> = Key::required("kind", InContext(|| Shape::Word), "What the table shows");
pub(super) const ID: Key<Custom<String>> =
    Key::optional("id", Custom(|| Shape::Word, table_id), "Its name in references and file names; by default the kind");
pub(super) const TITLE: Key<Custom<Text>> = Key::optional("title", TEXT, "Its caption");
pub(super) const NOTE: Key<Custom<Text>> = Key::optional("note", TEXT, "A note below it");
pub(super) const LINKS: Key<InContext> =
    Key::optional("links", InContext(|| Shape::Word), "A folder of pages: a heading links to the one named after it");
/// Those of a table that is shown, and not of a grid's cell.
pub(super) const TEMPLATE: Key<Custom<(String, Place)>> = Key::optional(
    "template",
    Custom(|| Shape::Word, |node| Ok((node.text()?.to_owned(), node.place.clone()))),
    "Renders it with templates/NAME.html and NAME.md",
);
pub(super) const OUTER_KEYS: Keys = &[&ID, &TITLE, &NOTE, &EACH, &LINKS, &TEMPLATE];

/// An id becomes a file name and an anchor, so it must be harmless as both.
pub(super) fn table_id(node: &Node) -> Checked<String> {
    let id = node.text()?;
    let is_harmless = |c: char| c.is_alphanumeric() || "-_".contains(c);
    if id.len() > 100 || !id.starts_with(char::is_alphanumeric) || !id.chars().all(is_harmless) {
        let help = "use up to 100 letters, digits, `-` and `_`, starting with a letter or digit";
        return node.fault(format!("`{id}` cannot be an id")).refuse(help);
    }
    Ok(id.to_owned())
}

#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub name: &'static str,
    pub about: &'static str,
    pub keys: Keys,
    /// `None` for the grid, which is made of other tables.
    pub kind: Option<&'static Kind>,
}

pub(crate) fn listings() -> impl Iterator<Item = Listing> {
    let listing =
        |&kind: &&'static Kind| Listing { name: kind.name, about: kind.about, keys: kind.keys, kind: Some(kind) };
    kinds::ALL.iter().map(listing).chain([grid::LISTING])
}

fn keys_of_all_kinds() -> impl Iterator<Item = &'static str> {
    listings().flat_map(|listing| keys::names(listing.keys))
}

fn common_keys(outer: Keys) -> impl Iterator<Item = &'static str> {
    [KIND.name].into_iter().chain([outer, STYLE_KEYS].into_iter().flat_map(keys::names))
}

fn read_kind(table: Fields<'_>, game: Option<Game>) -> Checked<Listing> {
    let Some(node) = KIND.node(table) else {
        // A misspelt `kind` is better told as that.
        table.only(common_keys(OUTER_KEYS).chain(keys_of_all_kinds()).chain(keys::names(SHAPING_KEYS)))?;
        return table.place.fault("`kind` is missing").refuse("`oddsbook list kinds` shows them all");
    };
    let name = node.text()?;
    let other_game =
        |listing: &Listing| listing.kind.map(|kind| kind.game).filter(|own| game.is_some_and(|game| game != *own));
    let folded = fold(name);
    let Some(listing) = listings().find(|listing| listing.name == folded) else {
        let names = listings().filter(|listing| other_game(listing).is_none()).map(|listing| listing.name);
        return Err(node.fault(format!("unknown kind `{name}`")).suggest(name, names).into());
    };
    if let Some(other) = other_game(&listing).map(<&str>::from) {
        let help = format!("write `game: {other}`, or choose another kind");
        return node.fault(format!("`{name}` is a table for `{other}`")).refuse(help);
    }
    Ok(listing)
}

impl Listing {
    pub(super) fn of(request: &Request<'_>) -> Checked<Self> {
        let game = request.given_setting(&GAME);
        let listing = read_kind(request.table, game.clone().ok().flatten());
        Ok((game, listing).together()?.1)
    }

    /// `outer` are the keys that it takes for where it stands.
    pub(super) fn check_keys(self, table: Fields<'_>, outer: Keys) -> Checked<()> {
        refuse_strays(table)?;
        // `attacker` for `attackers` is a slip all the same.
        let is_own =
            |name: &str| keys::names(self.keys).any(|own| own.trim_end_matches('s') == name.trim_end_matches('s'));
        let known = || {
            common_keys(outer)
                .chain(keys::names(self.keys))
                .chain(keys::names(SHAPING_KEYS).filter(|name| !is_own(name)))
        };
        if !table.has_bare_keys() && table.entries.iter().all(|entry| known().any(|name| entry.is(name))) {
            return Ok(());
        }
        let elsewhere: Vec<&str> = keys_of_all_kinds().filter(|name| !is_own(name)).collect();
        let is_stranger = |entry: &&Entry| !known().any(|name| entry.is(name));
        for entry in table.entries.iter().filter(is_stranger) {
            let fault = entry.place.fault(format!("unknown key `{}`", entry.name));
            if is_own(TILE.name) && tile::keys().iter().any(|key| entry.is(key.name())) && !entry.is_any(&elsewhere) {
                return fault.refuse("it belongs inside `tile`");
            }
            if is_own(TARGETS.name) && entry.is("to") {
                return fault.refuse("did you mean `targets`?");
            }
        }
        let misplaced = table
            .entries
            .iter()
            .find(|entry| self.kind.is_none() && entry.is_any(&elsewhere) && !known().any(|name| entry.is(name)));
        match misplaced {
            Some(entry) => {
                entry.place.fault(format!("a grid takes no `{}`", entry.name)).refuse("put it into its `cell`")
            }
            None => table.only_of_these(known(), &elsewhere),
        }
    }
}
