//! Risk: an [`Attack`] on a territory or a path, and a [`Plan`] on the map, each under some [`Rules`].
//!
//! Attackers are the armies that fight, without the one that stays at home, unless the rules are
//! [`counting_territory`](Rules::counting_territory).
//!
//! ```
//! use oddsbook::risk::{Attack, Rules};
//!
//! let attack = Attack::new(&Rules::classic(), 10).against(10);
//! assert_eq!(attack.chance()?.percent(1), "56.8");
//! # Ok::<(), oddsbook::Error>(())
//! ```

mod attack;
mod plan;
mod rules;

pub use self::attack::{Attack, AttackOdds};
pub use self::plan::{BestPlan, Map, Plan, PlannedAttack};
pub use self::rules::{Dice, Rules};
