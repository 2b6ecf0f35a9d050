//! What tables of one game share: rules, units, tiles and rulesets, read from a scenario's nodes.

pub(crate) mod civ4;
mod confidence;
mod request;
pub(crate) mod risk;
mod sources;
mod style;

use strum::{IntoStaticStr, VariantArray};

pub(crate) use self::confidence::CONFIDENCE;
pub(crate) use self::request::{Request, check_size};
#[cfg(target_family = "wasm")]
pub(crate) use self::sources::normal_name;
pub(crate) use self::sources::{Bundle, Files, NamedFiles, Sources, neutral_name};
pub(crate) use self::style::{DECIMALS, EXACT, EXTREMES, STYLE_KEYS, read_style, write_style};
use crate::engine::input::syntax::keys::Keys;

/// One of the two games, as a scenario's key `game` names it.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Game {
    Risk,
    Civ4,
}

impl Game {
    /// The keys that may stand on a file as well as on a table.
    pub fn settings(self) -> Keys {
        match self {
            Self::Risk => risk::SETTINGS,
            Self::Civ4 => civ4::SETTINGS,
        }
    }
}
