//! The keys that choose Civ4's ruleset and arithmetic.

use std::sync::Arc;

use super::ruleset;
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::{Choice, InContext, choice};
use crate::engine::input::syntax::{Node, WrittenKeys, fold};
use crate::engine::math::civ4::fight::{Combat, FirstStrikeOdds, Model};
use crate::engine::math::civ4::ruleset::Ruleset;

pub(crate) const MODEL: Key<Choice<Model>> = Key::with_default(
    "model",
    choice("model"),
    "game",
    "Whether fights use the game's own arithmetic, or the formulas that players quote",
);
pub(crate) const FIRST_STRIKE_ODDS: Key<Choice<FirstStrikeOdds>> = Key::with_default(
    "first_strike_odds",
    choice("way to weigh first strikes"),
    "round",
    "How often a first strike hits in the `formula` model: as often as any round, or half of the time",
);
pub(crate) const RULESET: Key<InContext> = Key::with_default(
    "ruleset",
    InContext(|| Shape::Word),
    ruleset::BUILT_IN,
    "A mod's ruleset file, or `bts` for Beyond the Sword",
);

/// The ruleset and the arithmetic that a Civ4 table is worked out with.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub ruleset: Arc<Ruleset>,
    /// Its name in a bundle, unless it is the built-in one.
    pub ruleset_file: Option<String>,
    pub model: Model,
    pub first_strike_odds: FirstStrikeOdds,
}

impl Setup {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let open = |name| ruleset::open(name, request.folder, request.files, request.remarks);
        let (mut rulesets, model, odds) =
            (all(request.layers(&RULESET).map(open)), request.setting(&MODEL), request.setting(&FIRST_STRIKE_ODDS))
                .together()?;
        let ruleset = rulesets.pop().map_or_else(ruleset::bts, Ok)?;
        let named = request.layers(&RULESET).last().and_then(|name| name.text().ok());
        let own = named.filter(|name| fold(name) != ruleset::BUILT_IN);
        let ruleset_file = own.map(|name| request.files.neutral_name_of(&request.folder.join(name)));
        if model == Model::Formula {
            return Ok(Self { ruleset, ruleset_file, model, first_strike_odds: odds });
        }
        // A table may go back to the game's model in a file that is otherwise about the formulas.
        let goes_back = FIRST_STRIKE_ODDS.node(request.table).is_none() && MODEL.node(request.file).is_some();
        match request.layers(&FIRST_STRIKE_ODDS).last() {
            Some(node) if odds == FirstStrikeOdds::Half && !goes_back => {
                node.fault("`first_strike_odds: half` belongs to the formula model").refuse("add `model: formula`")
            }
            _ => Ok(Self { ruleset, ruleset_file, model, first_strike_odds: FirstStrikeOdds::Round }),
        }
    }

    /// Writes the ruleset, and the arithmetic if it is not the game's.
    pub fn write(&self) -> WrittenKeys {
        let mut keys = WrittenKeys::default();
        keys.set_node(&RULESET, Node::word(self.ruleset_file.as_deref().unwrap_or(ruleset::BUILT_IN)));
        keys.set_unless_default(&MODEL, &self.model);
        keys.set_unless_default(&FIRST_STRIKE_ODDS, &self.first_strike_odds);
        keys
    }

    pub fn combat(&self) -> Combat<'_> {
        Combat { ruleset: &self.ruleset, model: self.model, first_strike_odds: self.first_strike_odds }
    }
}
