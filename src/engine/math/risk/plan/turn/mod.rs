//! A whole turn: reinforcements are placed, and then several forces act one after another.
//!
//! When its turn comes, a force either takes a share of the targets by the plan of a single force, or advances as one
//! column that may stop before any roll, and leaves the rest to the others.

mod column;
mod course;
mod evaluator;
mod placing;
mod position;
mod search;
mod shares;
mod solve;
mod strategy;

pub(crate) use self::course::Course;
pub(crate) use self::solve::{Force, Reinforcements, Sides, SolvedTurns};
