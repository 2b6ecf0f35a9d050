//! Sorts the kinds of table into the groups under which readers are offered them.

use crate::engine::input::settings::Game;
use crate::engine::kinds::Audience;
use crate::engine::scenario::catalog::{KindInfo, all_kinds};

/// A group holds the kinds that stand under one heading.
pub(crate) struct KindGroup {
    pub title: &'static str,
    pub kinds: Vec<KindInfo>,
}

/// Returns all kinds, with the everyday ones first and the specialists' last.
pub(crate) fn all() -> Vec<KindGroup> {
    let group = |title, wanted: Option<(Game, Audience)>| {
        let is_wanted = |info: &KindInfo| info.kind.map(|kind| (kind.game, kind.audience)) == wanted;
        KindGroup { title, kinds: all_kinds().filter(is_wanted).collect() }
    };
    vec![
        group("Risk", Some((Game::Risk, Audience::Everyone))),
        group("Civilization IV", Some((Game::Civ4, Audience::Everyone))),
        group("Both games", None),
        group("Risk, for specialists", Some((Game::Risk, Audience::Specialists))),
        group("Civilization IV, for specialists", Some((Game::Civ4, Audience::Specialists))),
    ]
}
