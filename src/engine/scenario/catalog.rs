//! Lists the kinds of table that a scenario may name, and checks that a table has only the keys of its kind.

use super::grid;
use super::shaping::SHAPING_KEYS;
use super::table_keys::{COMMON_KEYS, GAME, KIND, OUTER_KEYS};
use crate::engine::fault::{Checked, Together};
use crate::engine::input::settings::civ4::{TILE, tile};
use crate::engine::input::settings::risk::objective::TARGETS;
use crate::engine::input::settings::risk::rules::refuse_strays;
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::{self, Keys};
use crate::engine::input::syntax::{Entry, Fields, fold};
use crate::engine::kinds::{self, Kind};

/// This describes one value that `kind` may have, `grid` included. The checks, the schema and the manual all read it.
#[derive(Clone, Copy)]
pub(crate) struct KindInfo {
    pub name: &'static str,
    pub question: &'static str,
    pub about: &'static str,
    pub keys: Keys,
    /// This is `None` for the grid, which is made of other tables.
    pub kind: Option<&'static Kind>,
}

const GRID: KindInfo = KindInfo {
    name: grid::keys::KIND_NAME,
    question: "How do the odds change with any one setting?",
    about: "One figure of another table, for each value of one or two settings",
    keys: grid::keys::ALL,
    kind: None,
};

pub(crate) fn all_kinds() -> impl Iterator<Item = KindInfo> {
    let info = |&kind: &&'static Kind| KindInfo {
        name: kind.name,
        question: kind.question,
        about: kind.about,
        keys: kind.keys,
        kind: Some(kind),
    };
    kinds::ALL.iter().map(info).chain([GRID])
}

fn keys_of_all_kinds() -> impl Iterator<Item = &'static str> {
    all_kinds().flat_map(|info| keys::names(info.keys))
}

fn common_keys(outer: Keys) -> impl Iterator<Item = &'static str> {
    [KIND.name].into_iter().chain([outer, COMMON_KEYS].into_iter().flat_map(keys::names))
}

fn read_kind(table: Fields<'_>, game: Option<Game>) -> Checked<KindInfo> {
    let Some(node) = KIND.node(table) else {
        // A misspelt `kind` is better reported as a misspelling.
        table.only(common_keys(OUTER_KEYS).chain(keys_of_all_kinds()).chain(keys::names(SHAPING_KEYS)))?;
        let fault = table.place.fault("`kind` is missing").worded("fault.missing_kind", &[]);
        return fault.refuse("`oddsbook list kinds` shows them all");
    };
    let name = node.text()?;
    let other_game =
        |info: &KindInfo| info.kind.map(|kind| kind.game).filter(|own| game.is_some_and(|game| game != *own));
    let folded = fold(name);
    let Some(info) = all_kinds().find(|info| info.name == folded) else {
        let names = all_kinds().filter(|info| other_game(info).is_none()).map(|info| info.name);
        let fault = node.fault(format!("unknown kind `{name}`")).worded("fault.unknown_kind", &[&name]);
        return Err(fault.suggest(name, names).into());
    };
    if let Some(other) = other_game(&info).map(<&str>::from) {
        let instead =
            if info.name == "garrison" { "ask with `kind: army` and `buy: defenders`" } else { "choose another kind" };
        let help = format!("write `game: {other}`, or {instead}");
        let fault = node.fault(format!("`{name}` is a table for `{other}`"));
        return fault.worded("fault.other_game", &[&name, &other]).refuse(help);
    }
    Ok(info)
}

impl KindInfo {
    /// Returns the kind that `request.table` names, and refuses one of another game.
    pub(super) fn read(request: &Request<'_>) -> Checked<Self> {
        let game = request.given_setting(&GAME);
        let info = read_kind(request.table, game.clone().ok().flatten());
        Ok((game, info).together()?.1)
    }

    /// Returns whether the kind has a key of this name. A last `s` is ignored, as `attacker` for `attackers` is a typo.
    fn has_key_like(self, name: &str) -> bool {
        keys::names(self.keys).any(|own| own.trim_end_matches('s') == name.trim_end_matches('s'))
    }

    /// Returns the names of all keys that a table of this kind takes.
    fn known_keys(self, outer: Keys) -> impl Iterator<Item = &'static str> {
        let shaping_keys = keys::names(SHAPING_KEYS).filter(move |name| !self.has_key_like(name));
        common_keys(outer).chain(keys::names(self.keys)).chain(shaping_keys)
    }

    /// Refuses the keys that a table of this kind does not take. `outer` are those that it takes for where it stands.
    pub(super) fn check_keys(self, table: Fields<'_>, outer: Keys) -> Checked<()> {
        refuse_strays(table)?;
        let is_unknown = |entry: &&Entry| !self.known_keys(outer).any(|name| entry.is(name));
        let unknown: Vec<&Entry> = table.entries.iter().filter(is_unknown).collect();
        if unknown.is_empty() && !table.has_bare_keys() {
            return Ok(());
        }
        let of_other_kinds: Vec<&str> = keys_of_all_kinds().filter(|name| !self.has_key_like(name)).collect();
        for entry in &unknown {
            let fault = entry.unknown_key();
            let is_tile_key = tile::keys().iter().any(|key| entry.is(key.name()));
            if self.has_key_like(TILE.name) && is_tile_key && !entry.is_any(&of_other_kinds) {
                return fault.help_worded("help.inside_tile", &[]).refuse("it belongs inside `tile`");
            }
            if self.has_key_like(TARGETS.name) && entry.is("to") {
                return Err(fault.did_you_mean(TARGETS.name).into());
            }
        }
        let is_grid = self.kind.is_none();
        if is_grid && let Some(entry) = unknown.iter().find(|entry| entry.is_any(&of_other_kinds)) {
            return entry.place.fault(format!("a grid takes no `{}`", entry.name)).refuse("put it into its `cell`");
        }
        table.only_of_these(self.known_keys(outer), &of_other_kinds)
    }
}
