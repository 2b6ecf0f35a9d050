//! The kinds of table. Each checks its keys into a [`TableBuilder`], which computes a [`Table`].

mod civ4;
mod options;
mod risk;

pub(crate) use self::civ4::army::MOST;
pub(crate) use self::civ4::duel::KIND as DUEL;
pub(crate) use self::civ4::{Pair, describe_abilities, describe_moves, describe_unit, no_fight, unit_heading};
pub(crate) use self::risk::attack::KIND as ATTACK;
pub(crate) use self::risk::describe_rules;
use crate::engine::fault::Checked;
use crate::engine::figure::{Refusal, Style};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::keys::Keys;
use crate::engine::table::{Inputs, Table};

pub(crate) static ALL: &[&Kind] = &[
    &risk::roll::KIND,
    &risk::conquest::KIND,
    &risk::losses::KIND,
    &risk::worksheet::KIND,
    &risk::battle::KIND,
    &risk::needed::NEEDED,
    &risk::needed::GARRISON,
    &risk::campaign::KIND,
    &risk::attack::KIND,
    &risk::plan::KIND,
    &risk::split::KIND,
    &risk::defence::KIND,
    &civ4::matrix::KIND,
    &civ4::duel::KIND,
    &civ4::outcomes::KIND,
    &civ4::ratio::KIND,
    &civ4::jumps::KIND,
    &civ4::promotions::KIND,
    &civ4::collateral::KIND,
    &civ4::bombard::KIND,
    &civ4::stack::KIND,
    &civ4::assault::KIND,
    &civ4::army::KIND,
    &civ4::airstrike::KIND,
    &civ4::interception::KIND,
    &civ4::units::KIND,
    &civ4::modifiers::KIND,
];

pub(crate) struct Kind {
    pub name: &'static str,
    pub game: Game,
    pub about: &'static str,
    pub keys: Keys,
    pub check: fn(&Request<'_>) -> Checked<Box<dyn TableBuilder>>,
}

/// A table that has passed its checks, and is not computed yet.
pub(crate) trait TableBuilder: Send + Sync {
    /// The rows and columns that it works out. Where only computing tells, the most that there can be.
    fn size(&self) -> (usize, usize);

    /// Rough nanoseconds, with or without `exact` fractions.
    fn cost(&self, exact: bool) -> f64;

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal>;

    /// The keys whose numbers are its rows and its columns, where one pass answers many of them.
    fn axis_keys(&self) -> [Option<&'static str>; 2] {
        [None, None]
    }

    /// What its kind's calculator starts from, if there is one.
    fn inputs(&self) -> Option<Inputs> {
        None
    }
}

pub(crate) struct BuildOptions<'a> {
    pub style: Style,
    /// Whether anything will show the figures behind each cell.
    pub details: bool,
    /// Is told the share of long work that is done.
    pub progress: &'a (dyn Fn(f64) + Sync),
}
