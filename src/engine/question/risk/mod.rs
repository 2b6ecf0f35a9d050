//! Risk's questions.

mod attack;
mod battle;
pub(crate) mod fewest;
mod finish;
mod path;
mod plan;
mod setup;
mod turn;

pub(crate) use self::attack::{AttackAnswer, AttackQuestion};
pub(crate) use self::battle::{BattleEnding, BattleQuestion};
pub(crate) use self::finish::{Demand, PlanFinish};
pub(crate) use self::path::{PathBattles, Territory, all_defenders, chance_of_path, path_cost};
pub(crate) use self::plan::{PlanAnswer, PlanCases, PlanOutcome, PlanQuestion, Routes};
pub(crate) use self::setup::{Count, NamedRules, Setup, check_fractions};
pub(crate) use self::turn::{Player, TurnAnswer, TurnOutcome, TurnQuestion};
