//! Sorts the declared keys by the place where a user writes them, such as in a unit or in a `conquest` table.

use crate::engine::input::settings::Game;
use crate::engine::input::settings::civ4::{siege, tile, units};
use crate::engine::input::settings::risk::{finish, path, rules};
use crate::engine::input::syntax::keys::{self, AnyKey, Keys, Presence, Shape};
use crate::engine::scenario::catalog::{KindInfo, all_kinds};
use crate::engine::scenario::file_keys::FILE_KEYS;
use crate::engine::scenario::shaping::SHAPING_KEYS;
use crate::engine::scenario::table_keys::{COMMON_KEYS, KIND, OUTER_KEYS};
use crate::engine::scenario::{PAGE_KEYS, block, booklet, sheet};
use crate::project::config;

/// A group holds the keys that can be written in one place.
pub(crate) struct KeyGroup {
    /// The manual's section on the group has this name too, and `unit.hp` means the key `hp` of the group `unit`.
    pub name: &'static str,
    /// This says where its keys are written.
    pub title: String,
    pub keys: Vec<&'static dyn AnyKey>,
    /// These are the settings of its game that a kind takes besides. They are described in the game's own group.
    pub settings: Vec<&'static str>,
    /// Its keys only matter in a table whose kind takes a key of this name.
    needed_key: Option<&'static str>,
}

impl KeyGroup {
    fn new(name: &'static str, title: &str, keys: &[&'static dyn AnyKey]) -> Self {
        Self { name, title: title.to_owned(), keys: keys.to_vec(), settings: Vec::new(), needed_key: None }
    }

    fn for_kinds_with(self, key: &'static str) -> Self {
        Self { needed_key: Some(key), ..self }
    }

    pub fn matters_in(&self, kind: KindInfo) -> bool {
        self.needed_key.is_none_or(|name| has_key(kind.keys, name))
    }

    pub fn of_kind(info: KindInfo) -> Self {
        let of_game = info.kind.map_or(Keys::default(), |kind| kind.game.settings());
        let settings = keys::names(of_game).filter(|name| has_key(info.keys, name)).collect();
        let title = format!("A table of the kind `{}`", info.name);
        Self { settings, ..Self::new(info.name, &title, &without(info.keys, of_game)) }
    }
}

fn has_key(keys: Keys, name: &str) -> bool {
    keys::names(keys).any(|own| own == name)
}

fn without(keys: &[&'static dyn AnyKey], left_out: Keys) -> Vec<&'static dyn AnyKey> {
    keys.iter().copied().filter(|key| !has_key(left_out, key.name())).collect()
}

/// Returns the groups that can be part of any table, whatever its kind.
pub(crate) fn of_tables() -> Vec<KeyGroup> {
    let of_any_table: [Keys; 3] = [&[&KIND], OUTER_KEYS, COMMON_KEYS];
    let of_real_units = without(&without(units::keys::ALL, units::keys::SELECTORS), units::keys::MADE_UP);
    vec![
        KeyGroup::new("table", "Any table", &of_any_table.concat()),
        KeyGroup::new("shaping", "Any table, to sort, cut or subtract", SHAPING_KEYS),
        KeyGroup::new("risk", "A Risk table, or the top of its file", Game::Risk.settings()).for_kinds_with("rules"),
        KeyGroup::new("rules", "The `rules` of Risk", rules::KEYS).for_kinds_with("rules"),
        KeyGroup::new("dice", "The `attacker` or the `defender` under `rules`", rules::DEFENDER_KEYS)
            .for_kinds_with("rules"),
        KeyGroup::new("path", "A territory of a `path`", path::KEYS).for_kinds_with("path"),
        KeyGroup::new("finish", "The `finish` of a plan", finish::KEYS).for_kinds_with("finish"),
        KeyGroup::new("civ4", "A Civ4 table, or the top of its file", Game::Civ4.settings()).for_kinds_with("ruleset"),
        KeyGroup::new("unit", "A Civ4 unit", &of_real_units).for_kinds_with("ruleset"),
        KeyGroup::new("selection", "A selection of Civ4 units", units::keys::SELECTORS).for_kinds_with("ruleset"),
        KeyGroup::new("made_up", "A made-up Civ4 unit", units::keys::MADE_UP).for_kinds_with("ruleset"),
        KeyGroup::new("tile", "A Civ4 `tile`", &tile::keys()).for_kinds_with("tile"),
        KeyGroup::new("turns", "The `turns` of a siege", siege::COUNTED_ACTIONS).for_kinds_with("turns"),
    ]
}

/// Returns every group. Where a name has several meanings, the earlier group has the more common one.
pub(crate) fn all() -> Vec<KeyGroup> {
    let of_files = [
        KeyGroup::new("file", "The top of a scenario", &[PAGE_KEYS, FILE_KEYS].concat()),
        KeyGroup::new("sheet", "A `sheet`", sheet::KEYS),
        KeyGroup::new("block", "A block of a sheet", block::KEYS),
        KeyGroup::new("booklet", "A `booklet`", booklet::KEYS),
        KeyGroup::new("config", "The file `oddsbook.yaml`", config::KEYS),
    ];
    of_tables().into_iter().chain(all_kinds().map(KeyGroup::of_kind)).chain(of_files).collect()
}

/// Returns the words that a key takes, if it takes only a few.
pub(crate) fn choices(key: &dyn AnyKey) -> Vec<&'static str> {
    let shape = match key.shape() {
        Shape::Many(one) => *one,
        one => one,
    };
    match shape {
        Shape::Choice(words) => words,
        Shape::Flag => vec!["true", "false"],
        _ => Vec::new(),
    }
}

/// Returns words as Markdown, as in "`a`, `b` or `c`", where `conjunction` is "or".
pub(crate) fn listed(words: &[&str], conjunction: &str) -> String {
    let mut words: Vec<String> = words.iter().map(|word| format!("`{word}`")).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

/// Returns what a key means and which words it takes, as Markdown.
pub(crate) fn meaning(key: &dyn AnyKey) -> String {
    match &choices(key)[..] {
        [] => key.help().to_owned(),
        words => format!("{} ({})", key.help(), listed(words, "or")),
    }
}

/// Returns what holds where a key is left out, as Markdown.
pub(crate) fn default(key: &dyn AnyKey) -> String {
    match key.presence() {
        Presence::Optional => String::new(),
        Presence::Required => "required".to_owned(),
        Presence::Default(items) if items.contains(", ") => format!("`[{items}]`"),
        Presence::Default(value) => format!("`{value}`"),
    }
}
