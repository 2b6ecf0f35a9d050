//! A whole turn on Risk's map, for a program: attacking with several forces, and holding against them.

use std::sync::Arc;

use super::map::{Territories, check_on};
use super::route::{orders, planned_attacks};
use super::{Map, PlannedAttack, Rules};
use crate::engine::fault::{Checked, Error};
use crate::engine::input::settings::risk::forces::{ENEMIES, ENEMY_REINFORCE, FORCES, REINFORCE, TERRITORIES};
use crate::engine::input::settings::risk::objective::{TAKE, TARGETS};
use crate::engine::input::settings::risk::{LEAVE, RESERVE, STOP_AT};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::kinds::risk::turn::CheckedTurn;
use crate::engine::math::risk::plan::Take;
use crate::library::Chance;
use crate::library::figures::Solved;

/// The best way that was found to play a [`Turn`] or a [`Hold`], and its chance.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BestTurn {
    /// The chance to take the targets, or for a [`Hold`] the chance that the enemy does not get what it needs.
    pub chance: Chance,
    /// The id of each of your territories, with the armies to place there.
    pub placing: Vec<(String, u32)>,
    /// The attacks of a typical success, in order. For a [`Hold`] they are the enemy's.
    pub attacks: Vec<PlannedAttack>,
    /// An English sentence for each of those.
    pub orders: Vec<String>,
    /// Whether every placing and every attack was tried. If not, the chance is exact for those that were found.
    pub is_exhaustive: bool,
}

fn best(turn: CheckedTurn) -> Checked<BestTurn> {
    let turn = Arc::new(turn);
    let to_solve = Arc::clone(&turn);
    let solved = Solved::new(move |style| to_solve.question().answer(style))?;
    let (answer, objective) = (&solved.answer, &turn.objective);
    let placing = turn.own_placing(&answer.outcomes[0]);
    Ok(BestTurn {
        chance: solved.chance(|answer| &answer.outcomes[0].chance),
        placing: placing.into_iter().map(|(place, armies)| (objective.id(place).to_owned(), armies)).collect(),
        attacks: planned_attacks(&answer.outcomes[0].course.attacks, objective),
        orders: orders(&turn.advance(answer, 0)),
        is_exhaustive: answer.tried_all_attacks && answer.tried_all_placings,
    })
}

/// The question of where to place reinforcements, and how up to four Risk armies then take some territories.
///
/// ```
/// use oddsbook::risk::{Rules, Turn};
///
/// let turn = Turn::new(&Rules::classic()).force("egypt", 6).force("ukraine", 6).target("middle_east", 10);
/// assert_eq!(turn.best()?.chance.percent(1), "66.2");
/// # Ok::<(), oddsbook::Error>(())
/// ```
///
/// Its answer fails if a name is unknown, if a force stands on a target, if a target cannot be reached through the
/// others, or if a number or the work is past its limit.
#[derive(Debug, Clone)]
#[must_use]
pub struct Turn {
    keys: WrittenKeys,
    forces: Territories,
    targets: Territories,
    map: Option<Map>,
}

impl Turn {
    /// Starts a turn without forces or targets.
    pub fn new(rules: &Rules) -> Self {
        Self { keys: rules.write(), forces: Territories::default(), targets: Territories::default(), map: None }
    }

    /// Adds so many `attackers` in a `territory`, which goes by its id or its name.
    pub fn force(mut self, territory: &str, attackers: u32) -> Self {
        self.forces.add(territory, attackers);
        self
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

    /// Places so many `armies` on the forces before the first roll.
    pub fn reinforce(mut self, armies: u32) -> Self {
        self.keys.set_node(&REINFORCE, Node::word(armies));
        self
    }

    /// Needs only any one of the targets.
    pub fn take_any(mut self) -> Self {
        self.keys.set(&TAKE, &Take::Any);
        self
    }

    /// Plays on this map, and not on the classic one.
    pub fn on(self, map: &Map) -> Self {
        Self { map: Some(map.clone()), ..self }
    }

    /// Lets each force give up when it is down to so many.
    pub fn stop_at(mut self, attackers: u32) -> Self {
        self.keys.set(&STOP_AT, &attackers);
        self
    }

    /// Keeps so many of each force out of the fight.
    pub fn reserve(mut self, attackers: u32) -> Self {
        self.keys.set(&RESERVE, &attackers);
        self
    }

    /// Leaves so many armies in each territory taken, in place of one.
    pub fn leave(mut self, armies: u32) -> Self {
        self.keys.set(&LEAVE, &armies);
        self
    }

    /// Searches for the placing and the attacks that most often succeed.
    pub fn best(&self) -> Result<BestTurn, Error> {
        let mut keys = self.keys.clone();
        keys.set_node(&FORCES, self.forces.to_node());
        keys.set_node(&TARGETS, self.targets.to_node());
        best(check_on(self.map.as_ref(), keys, CheckedTurn::read_attack)?)
    }
}

/// The question of where to place reinforcements so that some Risk territories most likely survive the enemy's turn.
///
/// ```
/// use oddsbook::risk::{Hold, Rules};
///
/// let mine = Hold::new(&Rules::classic()).territory("venezuela", 3).territory("brazil", 3);
/// let best = mine.enemy("central_america", 5).enemy("north_africa", 8).reinforce(7).best()?;
/// assert_eq!(best.placing, [("venezuela".to_owned(), 2), ("brazil".to_owned(), 5)]);
/// assert_eq!(best.chance.percent(1), "22.4");
/// # Ok::<(), oddsbook::Error>(())
/// ```
///
/// Its answer fails as that of a [`Turn`] does.
#[derive(Debug, Clone)]
#[must_use]
pub struct Hold {
    keys: WrittenKeys,
    territories: Territories,
    enemies: Territories,
    map: Option<Map>,
}

impl Hold {
    /// Starts a defence without territories or enemies.
    pub fn new(rules: &Rules) -> Self {
        Self { keys: rules.write(), territories: Territories::default(), enemies: Territories::default(), map: None }
    }

    /// Adds a territory of yours with its `armies`, or a continent with so many on each of its territories. A territory
    /// that is named wins over its continent.
    pub fn territory(mut self, name: &str, armies: u32) -> Self {
        self.territories.add(name, armies);
        self
    }

    /// Leaves out one territory of a continent of yours.
    pub fn except(mut self, territory: &str) -> Self {
        self.territories.leave_out(territory);
        self
    }

    /// Adds so many `attackers` of the enemy in a `territory`. There may be up to four.
    pub fn enemy(mut self, territory: &str, attackers: u32) -> Self {
        self.enemies.add(territory, attackers);
        self
    }

    /// Places so many `armies` on your territories.
    pub fn reinforce(mut self, armies: u32) -> Self {
        self.keys.set_node(&REINFORCE, Node::word(armies));
        self
    }

    /// Lets the enemy place so many `armies` after seeing yours.
    pub fn enemy_reinforce(mut self, armies: u32) -> Self {
        self.keys.set(&ENEMY_REINFORCE, &armies);
        self
    }

    /// Lets the enemy need all of your territories, and not just any one.
    pub fn enemy_takes_all(mut self) -> Self {
        self.keys.set(&TAKE, &Take::All);
        self
    }

    /// Plays on this map, and not on the classic one.
    pub fn on(self, map: &Map) -> Self {
        Self { map: Some(map.clone()), ..self }
    }

    /// Lets the enemy leave so many armies in each territory taken, in place of one.
    pub fn leave(mut self, armies: u32) -> Self {
        self.keys.set(&LEAVE, &armies);
        self
    }

    /// Searches for the placing against which the enemy's best attack most often fails.
    pub fn best(&self) -> Result<BestTurn, Error> {
        let mut keys = self.keys.clone();
        keys.set_node(&TERRITORIES, self.territories.to_node());
        keys.set_node(&ENEMIES, self.enemies.to_node());
        best(check_on(self.map.as_ref(), keys, CheckedTurn::read_defence)?)
    }
}
