//! Risk: an [`Attack`] on a territory or a path; and on a [`Map`], a [`Plan`] for one army, a [`Turn`] for several, and
//! a [`Hold`] against them. Each is under some [`Rules`].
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
mod map;
mod plan;
mod route;
mod rules;
mod turn;

pub use self::attack::{Attack, AttackOdds};
pub use self::map::Map;
pub use self::plan::{BestPlan, Plan};
pub use self::route::PlannedAttack;
pub use self::rules::{Dice, Rules};
pub use self::turn::{BestTurn, Hold, Turn};
