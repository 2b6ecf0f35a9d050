//! Declares the keys at the top of a scenario file, and refuses others.

use strum::VariantArray;

use super::booklet::BOOKLET;
use super::page_settings::PAGE_KEYS;
use super::sheet::SHEET;
use super::table_keys::{COMMON_KEYS, GAME, LINKS, NOTES};
use crate::engine::fault::Checked;
use crate::engine::input::expand::{EACH, LET, USE};
use crate::engine::input::settings::Game;
use crate::engine::input::settings::risk::rules::refuse_strays;
use crate::engine::input::syntax::Fields;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::InContext;

pub(super) const TABLES: Key<InContext> =
    Key::optional("tables", InContext(|| Shape::Named("table").many()), "The list of tables");
pub(crate) const FILE_KEYS: Keys = &[&TABLES, &SHEET, &BOOKLET, &LET, &USE, &EACH, &LINKS, &NOTES];

/// Refuses the keys that a file does not take. One that names its `game` takes only that game's settings.
pub(super) fn check_file_keys(file: Fields<'_>) -> Checked<()> {
    let game = GAME.given(file).ok().flatten();
    let games = Game::VARIANTS.iter().filter(|other| game.is_none_or(|game| game == **other));
    let known = [PAGE_KEYS, FILE_KEYS, COMMON_KEYS].into_iter().chain(games.map(|game| game.settings()));
    refuse_strays(file)?;
    file.only(known.flat_map(keys::names))
}
