//! Several armies that attack on a map, and the armies that are still to be placed.

use super::map::Map;
use super::objective::{Objective, TARGETS, read_map, usual_rules};
use super::targets::TargetList;
use super::{ARMIES_AXIS, ONE_NUMBER};
use crate::engine::fault::{Checked, Together, all};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{Key, Reader, Shape};
use crate::engine::input::syntax::readers::{Axis, Custom, InContext};
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::limits;
use crate::engine::math::risk::plan::only;
use crate::engine::math::risk::plan::turn::Force;
use crate::engine::question::risk::Setup;

pub(crate) const FORCES: Key<InContext> = Key::optional(
    "forces",
    InContext(|| Shape::Named("forces")),
    "Up to four territories to attack from, each with its armies. This takes the place of `from` and `attackers`",
);
pub(crate) const ENEMIES: Key<InContext> = Key::required(
    "enemies",
    InContext(|| Shape::Named("forces")),
    "Up to four territories that the enemy attacks from, each with its armies",
);
pub(crate) const TERRITORIES: Key<InContext> = Key::required(
    "territories",
    InContext(|| Shape::Named("targets")),
    "Your territories or continents, each with all the armies that stand there",
);
pub(crate) const REINFORCE: Key<Axis<u32>> = Key::with_default(
    "reinforce",
    ARMIES_AXIS,
    "0",
    "The armies that you still have to place. Each number gives a row",
);
pub(crate) const ENEMY_REINFORCE: Key<Custom<u32>> =
    Key::with_default("enemy_reinforce", ONE_NUMBER, "0", "The armies that the enemy places after seeing yours");

/// The keys under which a kind of table lists the attacking and the attacked territories.
#[derive(Clone, Copy)]
pub(crate) struct SideKeys {
    pub forces: &'static Key<InContext>,
    pub targets: &'static Key<InContext>,
    /// What to do about a target that no force can reach.
    help_if_cut_off: &'static str,
}

pub(crate) const ATTACKING: SideKeys = SideKeys {
    forces: &FORCES,
    targets: &TARGETS,
    help_if_cut_off: "a plan attacks only its targets, so add those on the way, or a force beside it",
};
pub(crate) const HOLDING: SideKeys = SideKeys {
    forces: &ENEMIES,
    targets: &TERRITORIES,
    help_if_cut_off: "add an enemy beside it or your territories on the way there, or leave it out",
};

/// One entry of `forces` or `enemies`.
struct WrittenForce<'a> {
    entry: &'a Entry,
    /// Its position on the map.
    territory: usize,
    armies: u32,
}

fn written_forces<'a>(node: &'a Node, map: &Map, key: &str) -> Checked<Vec<WrittenForce<'a>>> {
    if !node.is_map() {
        return node.fault("each territory needs its armies").refuse("write them as in `{egypt: 6, ukraine: 8}`");
    }
    let entries = node.fields()?.entries;
    if !(1..=limits::FORCES).contains(&entries.len()) {
        let cause = format!("`{key}` takes from 1 to {} territories, but has {}", limits::FORCES, entries.len());
        return node.fault(cause).refuse("name those that matter most");
    }
    let force = |entry: &'a Entry| {
        let (territory, armies) = (map.territory(&entry.key()), ONE_NUMBER.read(&entry.value)).together()?;
        Ok(WrittenForce { entry, territory, armies })
    };
    let forces = all(entries.iter().map(force))?;
    let is_repeated = |at: &usize| forces[..*at].iter().any(|earlier| earlier.territory == forces[*at].territory);
    match (1..forces.len()).find(is_repeated).map(|at| forces[at].entry) {
        Some(entry) => entry.place.fault(format!("`{}` is listed twice", entry.name)).refuse("keep one of the two"),
        None => Ok(forces),
    }
}

/// Takes the territory of a force out of the targets, where a continent has brought it in. One that is named on both
/// sides is refused.
fn leave_out(force: &WrittenForce<'_>, list: &mut TargetList<'_>, keys: SideKeys) -> Checked<()> {
    if !list.targets.remove(&force.territory).is_some_and(|target| target.is_named) {
        return Ok(());
    }
    let Entry { name, place, .. } = force.entry;
    let fault =
        place.fault(format!("`{name}` is among both the `{}` and the `{}`", keys.forces.name, keys.targets.name));
    fault.worded("fault.start_is_target", &[name]).refuse("remove it from one of the two")
}

/// Reads both sides of a turn, and its `map`. The starts of the objective are the forces.
pub(crate) fn read_sides(
    request: &Request<'_>,
    setup: &Checked<Setup>,
    keys: SideKeys,
) -> Checked<(Objective, Vec<Force>)> {
    let (map, usual) = (read_map(request)?, usual_rules(setup)?);
    let forces = keys.forces.needed_node(request.table).and_then(|node| written_forces(node, &map, keys.forces.name));
    let list =
        keys.targets.needed_node(request.table).and_then(|node| TargetList::read(node, &map, &usual, request.remarks));
    let (written, mut list) = (forces, list).together()?;
    all(written.iter().map(|force| leave_out(force, &mut list, keys)))?;

    let (list_node, territories) = (list.node, Vec::from_iter(written.iter().map(|force| force.territory)));
    let objective = Objective::new(request, map, list, &territories)?;
    let (homes, targets) = (objective.starts.iter().map(|(home, _)| only(*home)).sum(), objective.starts[0].1);
    objective.check_reach(homes, targets, list_node, keys.help_if_cut_off)?;
    let mut forces = Vec::new();
    for (force, &(home, _)) in written.iter().zip(&objective.starts) {
        if objective.borders.0[home] & targets == 0 {
            let cause = format!("`{}` can attack none of the `{}`", force.entry.name, keys.targets.name);
            request
                .remarks
                .note(force.entry.place.fault(cause).help("it changes nothing, so check its name or remove it"));
        }
        forces.push(Force { home, armies: force.armies });
    }
    Ok((objective, forces))
}

/// Writes the `forces` of an objective as [`read_sides`] reads them.
pub(crate) fn write_forces(objective: &Objective, forces: &[Force]) -> Node {
    Node::map(forces.iter().map(|force| (objective.id(force.home), Node::word(force.armies))))
}
