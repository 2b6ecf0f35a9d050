//! The entries that say whose armies stand where on the board.
//!
//! They are named as the keys of a table: `forces.egypt` and `targets.congo.defenders` for an attack, and `enemies.egypt`
//! and `territories.congo.defenders` for holding. A lone attacking army may also be `from` and `attackers`.

use std::path::Path;
use std::sync::Arc;

use crate::engine::calculator::PageContext;
use crate::engine::calculator::form::FormValues;
use crate::engine::fault::Checked;
use crate::engine::input::settings::risk::COUNT;
use crate::engine::input::settings::risk::forces::{ATTACKING, ENEMIES, HOLDING, SideKeys, TERRITORIES};
use crate::engine::input::settings::risk::map::{self, CLASSIC, MAP, Map};
use crate::engine::input::settings::risk::objective::FROM;
use crate::engine::input::settings::risk::path::DEFENDERS;
use crate::engine::input::syntax::Node;
use crate::engine::kinds::risk::ONE_ATTACKER;

/// The field that chooses between attacking, which leaves it empty, and [`HOLD`].
pub(super) const QUESTION: &str = "question";
pub(super) const HOLD: &str = "hold";
/// The fields that add a territory or a whole continent: to the opponent's side, and to the reader's.
pub(super) const ADD: &str = "add";
pub(super) const ADD_OWN: &str = "add_own";

pub(super) fn map_of(values: &FormValues, page: &PageContext<'_>) -> Checked<Arc<Map>> {
    let name = Some(values.get(MAP.name)).filter(|name| !name.is_empty()).unwrap_or(CLASSIC);
    map::open(&Node::word(name), Path::new(""), page.files)
}

/// Returns 1 if the entries count the army that stays at home among the attackers, and else 0.
pub(super) fn home_army(values: &FormValues) -> u32 {
    u32::from(values.get(COUNT.name) == "territory")
}

/// Returns the number in an entry, if it has one.
pub(super) fn number(values: &FormValues, name: &str) -> Option<u32> {
    values.get(name).trim().parse().ok()
}

/// The part that a territory has in the turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// It attacks.
    Force,
    /// It is attacked.
    Target,
}

impl Role {
    pub fn opposite(self) -> Self {
        if self == Self::Force { Self::Target } else { Self::Force }
    }
}

/// What the reader asks of the board, which decides the names of its entries.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Attack,
    Hold,
}

impl Mode {
    /// A link from a `hold` table has only that table's keys, so they tell the mode too.
    pub fn of(values: &FormValues) -> Self {
        let has_entries = |group: &str| !values.under(group).0.is_empty();
        let holds = values.get(QUESTION) == HOLD || has_entries(ENEMIES.name) || has_entries(TERRITORIES.name);
        if holds { Self::Hold } else { Self::Attack }
    }

    pub fn keys(self) -> SideKeys {
        if self == Self::Attack { ATTACKING } else { HOLDING }
    }

    /// Returns the role of the reader's own territories.
    pub fn own_role(self) -> Role {
        if self == Self::Attack { Role::Force } else { Role::Target }
    }

    /// Returns the name of all entries of a territory in this role.
    pub fn group(self, role: Role, id: &str) -> String {
        let key = if role == Role::Force { self.keys().forces } else { self.keys().targets };
        format!("{}.{id}", key.name)
    }

    /// Tells whether a territory is the lone army that `from` names.
    pub fn is_start(self, values: &FormValues, id: &str) -> bool {
        self == Self::Attack && values.get(FROM.name) == id
    }

    /// Returns the name of the entry with the armies of a territory in this role.
    pub fn armies(self, values: &FormValues, role: Role, id: &str) -> String {
        match role {
            Role::Force if self.is_start(values, id) => ONE_ATTACKER.name.to_owned(),
            Role::Force => self.group(role, id),
            Role::Target => format!("{}.{}", self.group(role, id), DEFENDERS.name),
        }
    }

    /// Returns the role of a territory, if it is on the board.
    pub fn role(self, values: &FormValues, id: &str) -> Option<Role> {
        if self.is_start(values, id) {
            return Some(Role::Force);
        }
        [Role::Force, Role::Target].into_iter().find(|role| values.contains(&self.armies(values, *role, id)))
    }

    /// Returns the positions on the `map` of the territories in a role.
    pub fn territories(self, values: &FormValues, role: Role, map: &Map) -> Vec<usize> {
        let all = map.territories.all();
        (0..all.len()).filter(|at| self.role(values, &all[*at].id) == Some(role)).collect()
    }
}

/// Lists the lone army of `from` among the `forces`, so that others can join it.
pub(super) fn list_start_as_force(values: &mut FormValues) {
    let (start, armies) = (values.get(FROM.name).to_owned(), values.get(ONE_ATTACKER.name).to_owned());
    if !start.is_empty() {
        values.take(FROM.name);
        values.take(ONE_ATTACKER.name);
        values.set(&Mode::Attack.group(Role::Force, &start), armies);
    }
}
