//! A plan on Risk's map, for a program.

use std::path::Path;
use std::sync::Arc;

use super::Rules;
use crate::engine::fault::{Checked, Error, Place, Remarks, Source};
use crate::engine::figure::Style;
use crate::engine::input::settings::risk::map::{self, MAP};
use crate::engine::input::settings::risk::objective::{FROM, TARGETS};
use crate::engine::input::settings::risk::{LEAVE, RESERVE, STOP_AT};
use crate::engine::input::settings::{Bundle, CONFIDENCE, Files, Request, neutral_name};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::risk::ONE_ATTACKER;
use crate::engine::kinds::risk::plan::CheckedPlan;
use crate::engine::question::risk::Routes;
use crate::library::Chance;
use crate::library::figures::{Solved, confidence, refused};
use crate::library::words::ENGLISH;

/// The name under which a program's own map goes.
const MAP_FILE: &str = "map.yaml";

/// A Risk board of one's own, for a [`Plan`].
#[derive(Debug, Clone)]
pub struct Map(Arc<Source>);

impl Map {
    /// Reads the text of a map file.
    ///
    /// # Errors
    ///
    /// All the faults of the map.
    pub fn from_yaml(text: &str) -> Result<Self, Error> {
        let source = Source::tidied(MAP_FILE, text.to_owned());
        map::parse(&source)?;
        Ok(Self(source))
    }
}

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
    targets: Vec<(String, Node)>,
    map: Option<Map>,
}

/// One attack on the likeliest course of a [`BestPlan`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedAttack {
    /// The id of the territory that it comes from.
    pub from: String,
    /// The id of the territory that it takes.
    pub to: String,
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
        Self { keys, attackers, targets: Vec::new(), map: None }
    }

    /// Adds a territory with its `defenders`, or a continent with so many on each of its territories. A territory
    /// that is named wins over its continent.
    pub fn target(mut self, name: &str, defenders: u32) -> Self {
        self.targets.push((name.to_owned(), Node::word(defenders)));
        self
    }

    /// Leaves out one territory of a continent that is a target.
    pub fn except(mut self, territory: &str) -> Self {
        self.targets.push((territory.to_owned(), Node::word("none")));
        self
    }

    /// Plays on this map, and not on the classic one.
    pub fn on(mut self, map: &Map) -> Self {
        self.keys.set_node(&MAP, Node::word(MAP_FILE));
        Self { map: Some(map.clone()), ..self }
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
        keys.set_node(&TARGETS, Node::map(self.targets.iter().map(|(name, node)| (name.as_str(), node.clone()))));
        let own_map = self.map.iter().map(|map| (neutral_name(Path::new(MAP_FILE)), map.0.text.clone()));
        let bundle = Bundle(own_map.collect());
        let plan =
            Request::read_alone(&keys.into_node(), &Files::new(&bundle), &Remarks::default(), CheckedPlan::read)?;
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
        let id = |position: usize| advance.board.regions[position].key.clone();
        Ok(BestPlan {
            chance,
            attacks: advance.attacks.iter().map(|&(from, to)| PlannedAttack { from: id(from), to: id(to) }).collect(),
            orders: advance.orders.iter().map(|order| ENGLISH.say(order)).collect(),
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
