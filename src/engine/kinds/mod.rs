//! The kinds of table. Each checks its keys into a [`TableBuilder`], which asks a question and lays the answer out.

pub(crate) mod civ4;
mod kind;
pub(crate) mod options;
pub(crate) mod risk;

pub(crate) use self::civ4::{describe_abilities, describe_healing, describe_moves, describe_unit, unit_heading};
pub(crate) use self::kind::{Audience, BuildOptions, Kind, TableBuilder, printing_notes};
pub(crate) use self::risk::describe_rules;

/// Within each game, the kinds that players ask for most come first.
pub(crate) static ALL: &[&Kind] = &[
    &risk::conquest::KIND,
    &risk::attack::KIND,
    &risk::needed::NEEDED,
    &risk::needed::GARRISON,
    &risk::campaign::KIND,
    &risk::plan::KIND,
    &risk::hold::KIND,
    &risk::battle::KIND,
    &risk::roll::KIND,
    &risk::losses::KIND,
    &risk::worksheet::KIND,
    &risk::split::KIND,
    &risk::defence::KIND,
    &civ4::matrix::KIND,
    &civ4::duel::KIND,
    &civ4::stack::KIND,
    &civ4::assault::KIND,
    &civ4::army::KIND,
    &civ4::siege::KIND,
    &civ4::promotions::KIND,
    &civ4::bombard::KIND,
    &civ4::outcomes::KIND,
    &civ4::ratio::KIND,
    &civ4::jumps::KIND,
    &civ4::collateral::KIND,
    &civ4::airstrike::KIND,
    &civ4::interception::KIND,
    &civ4::units::KIND,
    &civ4::modifiers::KIND,
];
