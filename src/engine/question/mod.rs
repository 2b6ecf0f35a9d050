//! The questions that people ask of both games, each with its answer: an attack, a plan, a turn, a fight, a stack, an army.
//!
//! A question holds checked values, and an answer holds figures in named fields. Neither knows YAML or words.
//! Tables, calculators and the library all ask here, so they give the same figures.

pub(crate) mod civ4;
mod confidence;
pub(crate) mod risk;

pub(crate) use self::confidence::Confidence;

/// Is told the share of a long piece of work that is done, from 0 to 1.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) + Sync);
