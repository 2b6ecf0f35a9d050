//! Civilization IV: one [`Fight`], a [`Stack`]'s attack, a [`Siege`], and the cheapest [`Army`] or [`Garrison`].
//!
//! A [`Unit`] may be given by the shorthand of scenarios: its id or name, its promotions after `+`, and its hit
//! points after `@`.
//!
//! ```
//! use oddsbook::civ4::{Fight, Ruleset, Tile, Unit};
//!
//! let archer = Unit::new("archer+city_garrison1").fortify(5);
//! let city = Tile::new().city().culture(40);
//! let odds = Fight::new(&Ruleset::bts(), "swordsman+city_raider1@90", archer).on(&city).odds()?;
//! println!("{} to win, and the game shows {}%", odds.success, odds.displayed);
//! # Ok::<(), oddsbook::Error>(())
//! ```

mod army;
mod fight;
mod garrison;
mod purchase;
mod ruleset;
mod siege;
mod stack;
mod tile;
mod unit;

pub use self::army::{Army, CheapestArmy};
pub use self::fight::{Fight, FightOdds};
pub use self::garrison::{CheapestGarrison, Garrison};
pub use self::ruleset::Ruleset;
pub use self::siege::{Siege, SiegeOdds, SiegeTurn};
pub use self::stack::{Opening, Stack, StackOdds};
pub use self::tile::Tile;
pub use self::unit::Unit;
