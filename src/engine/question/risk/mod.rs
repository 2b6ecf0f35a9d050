//! Risk's questions.

mod attack;
mod battle;
pub(crate) mod fewest;
mod path;
mod plan;
mod setup;

pub(crate) use self::attack::{AttackAnswer, AttackQuestion};
pub(crate) use self::battle::{BattleEnding, BattleQuestion};
pub(crate) use self::path::{PathBattles, Territory, all_defenders, chance_of_path, path_cost};
pub(crate) use self::plan::{PlanAnswer, PlanCases, PlanOutcome, PlanQuestion, Routes};
pub(crate) use self::setup::{Count, NamedRules, Setup, check_fractions};
