//! The best way to take a set of territories, with every choice made after seeing the dice.

mod borders;
mod evaluator;
mod garrisons;
mod input;
mod rough_chance;
mod route;
mod search;
mod tactics;
mod target;
pub(crate) mod turn;

pub(crate) use self::borders::{Borders, TerritorySet, members, only};
pub(crate) use self::input::{Finish, PlanInput, Strength, Take};
pub(crate) use self::route::{Attack, MoveIn, Weakening};
pub(crate) use self::search::{Search, Start};
pub(crate) use self::target::{Conquest, FewerDice};
