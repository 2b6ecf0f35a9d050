//! What the declaration of a tile's key holds.

use crate::engine::fault::Checked;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Fields, Node, fold};
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::{Text, word};

/// Returns a key's value on a tile as a scenario would write it, or `None` if it is the usual one.
type Write = fn(&Tile, &Ruleset) -> Option<Node>;

/// How a tile's key is read into a [`Tile`], and written back from one.
#[derive(Clone, Copy)]
pub(super) enum Access {
    Flag {
        get: fn(&Tile) -> bool,
        set: fn(&mut Tile, bool),
    },
    Value {
        write: Write,
        read: fn(&mut Tile, &Node, &Ruleset) -> Checked<()>,
    },
    /// A value that `none`, or nothing after the colon, takes away again. `read` is then given no node.
    Removable {
        write: Write,
        read: fn(&mut Tile, Option<&Node>, &Ruleset) -> Checked<()>,
    },
}

/// The part of a calculator's form that a tile key's field stands in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    /// Always in view, on land.
    Land,
    /// The parts that a city's defence is worked out from, which follow the field of the game's own figure.
    CityParts,
    /// In view while either side has barbarians.
    Barbarians,
    /// Inside the fold "More", on land.
    More,
}

/// How a table's note on its tile mentions one of the tile's keys.
#[derive(Clone, Copy)]
pub(super) enum Mention {
    /// A flag is mentioned by the words `tile.NAME` wherever it is set.
    WhereSet,
    /// By the text that the function returns, if any.
    By(fn(&Tile) -> Option<Text>),
    /// Together with other keys, as `description.rs` says.
    WithOthers,
}

/// One key of a Civ4 tile, with all that scenarios, flags, the schema, forms, addresses and notes need of it.
pub(crate) struct TileKey {
    pub key: Key<InContext>,
    access: Access,
    pub section: Section,
    /// The place of its field within its section. Smaller numbers come first.
    pub position: u8,
    /// The key that has to be set for this one to get a field.
    pub needs: Option<&'static str>,
    mention: Mention,
}

pub(super) fn is_removal(node: &Node) -> bool {
    node.is_null() || node.text().is_ok_and(|text| fold(text) == "none")
}

impl TileKey {
    /// Declares a key whose field comes last in the fold "More".
    pub(super) const fn new(key: Key<InContext>, access: Access, mention: Mention) -> Self {
        Self { key, access, section: Section::More, position: u8::MAX, needs: None, mention }
    }

    /// Declares a yes or a no in the same way, which a note mentions wherever it is set.
    pub(super) const fn flag(
        name: &'static str,
        help: &'static str,
        get: fn(&Tile) -> bool,
        set: fn(&mut Tile, bool),
    ) -> Self {
        Self::new(Key::optional(name, InContext(|| Shape::Flag), help), Access::Flag { get, set }, Mention::WhereSet)
    }

    pub(super) const fn field(self, section: Section, position: u8) -> Self {
        Self { section, position, ..self }
    }

    pub(super) const fn field_needs(self, other: &Self) -> Self {
        Self { needs: Some(other.key.name), ..self }
    }

    pub(super) const fn mention(self, mention: Mention) -> Self {
        Self { mention, ..self }
    }

    /// Changes `tile` as `layer` says, if that has this key.
    pub fn apply(&self, layer: Fields<'_>, tile: &mut Tile, ruleset: &Ruleset) -> Checked<()> {
        if matches!(self.access, Access::Flag { .. }) {
            layer.refuse_empty_flag(self.key.name)?;
        }
        let Some(node) = layer.written(self.key.name) else { return Ok(()) };
        match self.access {
            Access::Removable { read, .. } => read(tile, Some(node).filter(|node| !is_removal(node)), ruleset),
            _ if node.is_null() => Ok(()),
            Access::Flag { set, .. } => node.flag().map(|value| set(tile, value)),
            Access::Value { read, .. } => read(tile, node, ruleset),
        }
    }

    /// Returns its value on `tile` as a scenario would write it, or `None` if it is the usual one.
    pub(super) fn write(&self, tile: &Tile, ruleset: &Ruleset) -> Option<Node> {
        match self.access {
            Access::Flag { get, .. } => get(tile).then(|| Node::word(true)),
            Access::Value { write, .. } | Access::Removable { write, .. } => write(tile, ruleset),
        }
    }

    /// Returns what a note on `tile` says of this key alone.
    pub(super) fn describe(&self, tile: &Tile) -> Option<Text> {
        match (self.mention, self.access) {
            (Mention::WhereSet, Access::Flag { get, .. }) => get(tile).then(|| word(format!("tile.{}", self.key.name))),
            (Mention::By(describe), _) => describe(tile),
            _ => None,
        }
    }
}
