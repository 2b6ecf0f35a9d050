//! A plan on Risk's map, for a program.

use std::sync::Arc;

use super::map::{Territories, check_on};
use super::route::{orders, planned_attacks};
use super::{Map, PlannedAttack, Rules};
use crate::engine::fault::{Checked, Error, Place};
use crate::engine::figure::Style;
use crate::engine::input::settings::CONFIDENCE;
use crate::engine::input::settings::risk::finish::{AGAINST, ARMIES, FINISH, IN};
use crate::engine::input::settings::risk::objective::{FROM, TAKE, TARGETS};
use crate::engine::input::settings::risk::{LEAVE, RESERVE, STOP_AT};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Custom;
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::math::risk::plan::Take;
use crate::engine::question::risk::Routes;
use crate::library::Chance;
use crate::library::figures::{Solved, confidence, refused};

/// The question of the best way for one Risk army to take some territories or continents of the map.
///
/// ```
/// use oddsbook::risk::{Plan, Rules};
///
/// let plan = Plan::new(&Rules::classic(), "siam", 12).target("australia", 2).best()?;
/// assert_eq!((plan.attacks[0].from.as_str(), plan.attacks[0].to.as_str()), ("siam", "indonesia"));
/// println!("{} with this plan:\n{}", plan.chance, plan.orders.join("\n"));
/// # Ok::<(), oddsbook::Error>(())
/// ```
///
/// Each answer fails if a name is unknown, if a target cannot be reached through the others, or if a number or the
/// work is past its limit.
#[derive(Debug, Clone)]
#[must_use]
pub struct Plan {
    keys: WrittenKeys,
    attackers: u32,
    targets: Territories,
    map: Option<Map>,
}

/// The best way that was found to carry out a Risk [`Plan`], and its chance.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BestPlan {
    /// The chance to take every target, when each move is chosen anew after the last battle.
    pub chance: Chance,
    /// The attacks of the likeliest course, in order.
    pub attacks: Vec<PlannedAttack>,
    /// An English sentence for each of those, which also says how many armies to move.
    pub orders: Vec<String>,
    /// Whether every plan was tried. If not, the chance is exact for this plan, and a better one may exist.
    pub is_exhaustive: bool,
}

impl Plan {
    /// Starts a plan for so many `attackers` in the territory `from`, which goes by its id or its name.
    pub fn new(rules: &Rules, from: &str, attackers: u32) -> Self {
        let mut keys = rules.write();
        keys.set_node(&FROM, Node::word(from));
        Self { keys, attackers, targets: Territories::default(), map: None }
    }

    /// Adds a territory with its `defenders`, or a continent with so many on each of its territories. A territory
    /// that is named wins over its continent.
    pub fn target(mut self, name: &str, defenders: u32) -> Self {
        self.targets.add(name, defenders);
        self
    }

    /// Leaves out one territory of a continent that is a target.
    pub fn except(mut self, territory: &str) -> Self {
        self.targets.leave_out(territory);
        self
    }

    /// Plays on this map, and not on the classic one.
    pub fn on(self, map: &Map) -> Self {
        Self { map: Some(map.clone()), ..self }
    }

    /// Needs only any one of the targets.
    pub fn take_any(mut self) -> Self {
        self.keys.set(&TAKE, &Take::Any);
        self
    }

    fn finish(mut self, territory: &str, demand: &Key<Custom<u32>>, armies: u32) -> Self {
        let mut finish = WrittenKeys::default();
        finish.set_node(&IN, Node::word(territory));
        finish.set(demand, &armies);
        self.keys.set_mapping(&FINISH, finish);
        self
    }

    /// Succeeds only if at least so many `armies` stand on a `territory` at the end. It is the start or a target.
    pub fn finish_with(self, territory: &str, armies: u32) -> Self {
        self.finish(territory, &ARMIES, armies)
    }

    /// Succeeds only if a `territory` then outlasts an attack by so many `attackers`. It is the start or a target.
    pub fn finish_against(self, territory: &str, attackers: u32) -> Self {
        self.finish(territory, &AGAINST, attackers)
    }

    /// Gives up when the attackers are down to so many.
    pub fn stop_at(mut self, attackers: u32) -> Self {
        self.keys.set(&STOP_AT, &attackers);
        self
    }

    /// Keeps so many of the attackers out of the fight.
    pub fn reserve(mut self, attackers: u32) -> Self {
        self.keys.set(&RESERVE, &attackers);
        self
    }

    /// Leaves so many armies in each territory taken, in place of one.
    pub fn leave(mut self, armies: u32) -> Self {
        self.keys.set(&LEAVE, &armies);
        self
    }

    fn check(&self, mut keys: WrittenKeys) -> Checked<CheckedPlan> {
        keys.extend(self.keys.clone());
        keys.set_node(&TARGETS, self.targets.to_node());
        let plan = check_on(self.map.as_ref(), keys, CheckedPlan::read)?;
        if plan.objective.compares_starts {
            return Place::Nowhere.fault("a plan starts from one territory").refuse("make a plan for each start");
        }
        Ok(plan)
    }

    /// Searches for the plan that most often takes every target.
    pub fn best(&self) -> Result<BestPlan, Error> {
        let mut keys = WrittenKeys::default();
        keys.set(&ONE_ATTACKER, &self.attackers);
        let plan = Arc::new(self.check(keys)?);
        let to_solve = Arc::clone(&plan);
        let solved = Solved::new(move |style| to_solve.best_plans(style))?;
        let chance = solved.optional_chance(|answer| answer.outcomes[0][0].as_ref().map(|outcome| &outcome.cell));
        let (Some(chance), Some(advance)) = (chance, plan.advance(&solved.answer, 0, 0)) else {
            unreachable!("given attackers always have a chance and a route");
        };
        let route = solved.answer.outcomes[0][0].as_ref().and_then(|outcome| outcome.route.as_deref());
        Ok(BestPlan {
            chance,
            attacks: planned_attacks(route.unwrap_or_default(), &plan.objective),
            orders: orders(&advance),
            is_exhaustive: solved.answer.is_exhaustive,
        })
    }

    /// Returns the fewest attackers with which the best plan that is found succeeds at least `percent` times in a
    /// hundred, whatever number this plan has. It is `None` if even 10,000 do not.
    pub fn armies_needed(&self, percent: f64) -> Result<Option<u32>, Error> {
        let mut keys = WrittenKeys::default();
        keys.set_node(&CONFIDENCE, confidence(percent)?);
        let answer = self.check(keys)?.question().answer(Routes::None, Style::default()).map_err(refused)?;
        Ok(answer.outcomes[0][0].as_ref().map(|outcome| outcome.attackers))
    }
}
