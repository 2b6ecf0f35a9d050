//! Sieges over several turns, in which units heal and fortify, the city recovers, defenders arrive, and some of them
//! attack the besiegers.
//!
//! A siege is a list of steps for each turn. Each step takes a state to the states that can follow it. The exact
//! computation follows all of them, and a sample one. A single attack is played by the rules of a stack.

mod attack;
mod delay;
mod exact;
mod input;
mod sample;
mod schedule;
mod state;
mod turn;

pub(crate) use self::delay::FirstAttack;
pub(crate) use self::exact::ExactTurn;
pub(crate) use self::input::{Action, Siege, SiegeInput};
pub(crate) use self::sample::SampledTurn;
