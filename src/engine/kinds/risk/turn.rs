//! The checked keys of a whole turn, which is a `plan` with `forces` or a `hold`.

use super::aims::Aim;
use super::orders::Route;
use super::{ATTACKERS, without_goal};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::risk::finish::{FINISH, read_finish, write_finish};
use crate::engine::input::settings::risk::forces::{
    ATTACKING, ENEMY_REINFORCE, HOLDING, REINFORCE, read_sides, write_forces,
};
use crate::engine::input::settings::risk::objective::{FROM, Objective, TAKE, take};
use crate::engine::input::settings::risk::{read_setup, unnamed, write_setup};
use crate::engine::input::settings::{CONFIDENCE, Request};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::Choice;
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::risk::plan::Take;
use crate::engine::math::risk::plan::turn::{Force, Reinforcements};
use crate::engine::question::risk::{PlanFinish, Player, Setup, TurnOutcome, TurnQuestion};
use crate::engine::table::Text;

/// By default the enemy needs any one territory, which breaks a continent's bonus.
pub(crate) const ENEMY_TAKES: Key<Choice<Take>> = take("any");

/// A turn on the map: its forces and targets, and each case of the armies that are still to be placed.
pub(crate) struct CheckedTurn {
    pub setup: Setup,
    pub objective: Objective,
    pub forces: Vec<Force>,
    pub(super) take: Take,
    pub(super) finish: Option<PlanFinish>,
    pub cases: Vec<Reinforcements>,
    /// The player whose table this is.
    pub asker: Player,
    /// The sentence that says that the enemy fights to the end, if the file says otherwise.
    pub(super) early_end: Option<Text>,
}

/// Refuses the keys of a plan with `from` in one with `forces`.
fn refuse_keys_of_one_force(request: &Request<'_>) -> Checked<()> {
    let table = request.table;
    let strays = [
        (FROM.name, FROM.node(table), "add that territory to `forces`, or remove them"),
        (ATTACKERS.name, ATTACKERS.node(table), "each force has its own armies; for several rows, use `reinforce`"),
        (CONFIDENCE.name, CONFIDENCE.node(table), "to see how many armies it takes, give `reinforce` a range"),
    ];
    let refuse = |(name, node, help): (&str, Option<&Node>, &str)| match node {
        Some(node) => node.fault(format!("a plan with `forces` takes no `{name}`")).refuse(help),
        None => Ok(()),
    };
    all(strays.map(refuse)).map(drop)
}

impl CheckedTurn {
    /// Reads a `plan` with `forces`.
    pub fn read_attack(request: &Request<'_>) -> Checked<Self> {
        let turn = Self::read_attack_under_way(request)?;
        match FINISH.node(request.table).filter(|_| turn.forces.len() > 1) {
            Some(finish) => finish
                .fault(format!("a `finish` is for a plan of one force, but this has {}", turn.forces.len()))
                .refuse("keep one force, or ask `hold` whether the conquest lasts"),
            None => Ok(turn),
        }
    }

    /// Reads the same in the middle of a turn, where a plan with a `finish` may have divided its force.
    pub fn read_attack_under_way(request: &Request<'_>) -> Checked<Self> {
        let (table, setup) = (request.table, without_goal(request));
        let sides = read_sides(request, &setup, ATTACKING);
        let ((objective, forces), setup, take, reinforce, ()) =
            (sides, setup, TAKE.value(table), REINFORCE.value(table), refuse_keys_of_one_force(request)).together()?;
        let finish = read_finish(request, &objective, &setup, take)?;
        let cases = reinforce.into_iter().map(|attacker| Reinforcements { attacker, defender: 0 }).collect();
        Ok(Self { setup, objective, forces, take, finish, cases, asker: Player::Attacker, early_end: None })
    }

    /// Reads a `hold`. The enemy fights to the end, since no defender can count on less.
    pub fn read_defence(request: &Request<'_>) -> Checked<Self> {
        let (table, setup) = (request.table, read_setup(request).map(Setup::fought_to_the_end));
        let sides = read_sides(request, &setup, HOLDING);
        let ((objective, forces), setup, take, reinforce, attacker) =
            (sides, setup, ENEMY_TAKES.value(table), REINFORCE.value(table), ENEMY_REINFORCE.value(table))
                .together()?;
        let cases = reinforce.into_iter().map(|defender| Reinforcements { attacker, defender }).collect();
        Ok(Self { setup, objective, forces, take, finish: None, cases, asker: Player::Defender, early_end: None })
    }

    pub fn aim(&self) -> Aim<'_> {
        Aim { objective: &self.objective, take: self.take, finish: self.finish.as_ref() }
    }

    pub fn question(&self) -> TurnQuestion<'_> {
        let Self { setup, objective, forces, take, finish, cases, asker, .. } = self;
        let (targets, borders) = (unnamed(&objective.targets), &objective.borders);
        TurnQuestion { setup, targets, forces, borders, take: *take, finish: finish.as_ref(), cases, asker: *asker }
    }

    pub(super) fn route<'a>(&'a self, outcome: &'a TurnOutcome) -> Route<'a> {
        let Self { setup, objective, take, finish, .. } = self;
        Route { attacks: &outcome.course.attacks, objective, setup, take: *take, finish: finish.as_ref() }
    }

    /// Returns the armies that the asker places in a case.
    pub(super) fn own_reinforcements(&self, case: usize) -> u32 {
        match self.asker {
            Player::Attacker => self.cases[case].attacker,
            Player::Defender => self.cases[case].defender,
        }
    }

    /// Returns the asker's places in the order in which they are written.
    pub(super) fn own_places(&self) -> Vec<usize> {
        match self.asker {
            Player::Attacker => self.forces.iter().map(|force| force.home).collect(),
            Player::Defender => self.objective.written_order.clone(),
        }
    }

    /// Returns each of the asker's places, with the armies that it places there in an outcome.
    pub fn own_placing(&self, outcome: &TurnOutcome) -> Vec<(usize, u32)> {
        let placed = |(position, place): (usize, usize)| match self.asker {
            Player::Attacker => (place, outcome.on_forces[position]),
            Player::Defender => (place, outcome.on_targets[place]),
        };
        self.own_places().into_iter().enumerate().map(placed).collect()
    }

    /// Writes the calculator's keys for one case.
    pub(super) fn write_case(&self, case: usize) -> WrittenKeys {
        let Self { setup, objective, .. } = self;
        let (sides, take_key) = match self.asker {
            Player::Attacker => (ATTACKING, TAKE),
            Player::Defender => (HOLDING, ENEMY_TAKES),
        };
        let mut keys = write_setup(setup);
        keys.set_node(sides.forces, write_forces(objective, &self.forces));
        keys.extend(objective.write_targets(sides.targets, objective.starts[0].1, &setup.named));
        keys.set_node(&REINFORCE, Node::word(self.own_reinforcements(case)));
        if self.asker == Player::Defender {
            keys.set_unless_default(&ENEMY_REINFORCE, &self.cases[case].attacker);
        }
        keys.set_unless_default(&take_key, &self.take);
        keys.extend(write_finish(self.finish.as_ref(), objective));
        keys
    }
}
