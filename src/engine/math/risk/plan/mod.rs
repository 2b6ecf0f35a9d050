//! The best way to take a set of territories, with every choice made after seeing the dice.

mod evaluator;
mod front;
mod rough_chance;
mod search;
mod tactics;
mod target;

pub(crate) use self::front::{Borders, PlanInput, TerritorySet, members, only};
pub(crate) use self::search::{Attack, MoveIn, Search};
pub(crate) use self::target::{Conquest, FewerDice};
