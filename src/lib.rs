//! Exact combat odds for Risk and Civilization IV.
//!
//! [`risk`] and [`civ4`] answer the common questions of both games:
//!
//! ```
//! use oddsbook::{civ4, risk};
//!
//! let rules = risk::Rules::preset("old")?;
//! let chance = risk::Attack::new(&rules, 38).path([16, 1, 1, 3, 1]).chance()?;
//! assert_eq!(chance.percent(1), "59.3");
//!
//! let odds = civ4::Fight::new(&civ4::Ruleset::bts(), "axeman", "axeman").odds()?;
//! assert_eq!(odds.success.exact()?.to_string(), "1/2");
//! # Ok::<(), oddsbook::Error>(())
//! ```
//!
//! [`tables`] computes any table that a scenario can describe:
//!
//! ```
//! let tables = oddsbook::tables("tables: [{kind: conquest, attackers: 1..3, defenders: 1, exact: true}]")?;
//! let figure = tables[0].figure("1", "1").unwrap();
//! assert_eq!((figure.text.as_str(), figure.exact.as_deref()), ("41.7", Some("5/12")));
//! # Ok::<(), oddsbook::Error>(())
//! ```
//!
//! The default feature `cli` adds files, print, the site, and `run`, which is the whole command line. With
//! `default-features = false` only the engine is compiled.

// Without the command line, the engine's sheets, formats and calculators have no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod engine;
mod library;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod export;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod manual;
#[cfg(feature = "cli")]
mod print;
#[cfg(feature = "cli")]
mod project;
#[cfg(feature = "cli")]
mod site;
#[cfg(feature = "cli")]
mod write;

#[cfg(feature = "cli")]
pub use commands::run;
pub use engine::fault::{Error, Message, Position, Remark, Severity};
pub use library::{Chance, Figure, Mean, Table, civ4, risk, tables};
pub use num_rational::BigRational;

/// Makes the examples of the manual's page on the library run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
