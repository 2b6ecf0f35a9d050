//! Reads a table's units and tiles. Each may hold the other: a defender has a tile, and a tile has `shots` by units.

use super::shots;
use super::tile::{Layered, TILE, as_in_the_game};
use super::units::keys::UNIT;
use super::units::{Combatant, ReadTile, Role, read_list};
use crate::engine::fault::Checked;
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{Key, Keys};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;

/// Reads the Civ4 units and tiles of one table, by the names of its ruleset.
pub(crate) struct UnitReader<'a> {
    pub request: &'a Request<'a>,
    pub ruleset: &'a Ruleset,
}

impl UnitReader<'_> {
    /// Reads the units under `key`, at least one, with keys that differ.
    pub fn many(&self, key: &Key<InContext>, role: Role) -> Checked<Vec<Combatant>> {
        let node = key.needed_node(self.request.table)?;
        let combatants = self.any(node, role)?;
        if combatants.is_empty() {
            return node
                .fault(format!("`{}` is empty", key.name))
                .worded("fault.no_units", &[])
                .refuse("list at least one unit");
        }
        Ok(combatants)
    }

    /// Reads the units of a node, which may be none.
    pub fn any(&self, node: &Node, role: Role) -> Checked<Vec<Combatant>> {
        let read_tile: ReadTile<'_> = &|own| self.tile(Tile::default(), own.map(|own| (own, Keys::default())));
        read_list(node, role, self.request, self.ruleset, read_tile).map_err(|error| error.about(UNIT.name))
    }

    /// Reads the file's and the table's tile with `own` over them, which may have some further keys, and fires its
    /// `shots`. `start` is what holds where all are silent.
    pub fn tile(&self, start: Tile, own: Option<(&Node, Keys)>) -> Checked<Tile> {
        let layered = Layered::read(self.request, self.ruleset, start, own);
        let Layered { mut tile, shots } = layered.map_err(|error| error.about(TILE.name))?;
        if let Some(units) = shots {
            shots::fire(units, &mut tile, self.request, self.ruleset)?;
        }
        Ok(as_in_the_game(tile))
    }

    pub fn one(&self, key: &Key<InContext>, role: Role) -> Checked<Combatant> {
        let mut combatants = self.many(key, role)?;
        if combatants.len() > 1 {
            let cause = format!("`{}` takes one unit, but this is {}", key.name, combatants.len());
            return combatants[0]
                .place
                .fault(cause)
                .worded("fault.one_unit", &[])
                .refuse("name a single unit, with a single `hp`");
        }
        Ok(combatants.remove(0))
    }
}
