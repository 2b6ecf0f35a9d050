//! The key `finish`: where a plan is to end, and how strong.

use super::ONE_NUMBER;
use super::objective::Objective;
use crate::engine::fault::{Checked, Together};
use crate::engine::input::settings::Request;
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext};
use crate::engine::input::syntax::{Node, WrittenKeys};
use crate::engine::math::risk::plan::Take;
use crate::engine::question::risk::{Demand, PlanFinish, Setup};

pub(crate) const IN: Key<InContext> =
    Key::required("in", InContext(|| Shape::Word), "The territory to end strong in: the start, or one of the targets");
pub(crate) const ARMIES: Key<Custom<u32>> =
    Key::optional("armies", ONE_NUMBER, "At least so many armies must stand there at the end");
pub(crate) const AGAINST: Key<Custom<u32>> =
    Key::optional("against", ONE_NUMBER, "It must then survive an attack by so many armies");
pub(crate) const KEYS: Keys = &[&IN, &ARMIES, &AGAINST];

pub(crate) const FINISH: Key<InContext> = Key::optional(
    "finish",
    InContext(|| Shape::Mapping(KEYS.into())),
    "A territory in which the army must end strong enough",
);

/// Returns the place of the territory that `name` gives, which has to be part of the plan from every start.
fn place_of(name: &Node, objective: &Objective) -> Checked<usize> {
    let position = objective.map.territory(name)?;
    let id = &objective.map.territories.all()[position].id;
    let Some(place) = objective.places.iter().position(|own| *own == position) else {
        let fault = name.fault(format!("`{id}` is neither the start nor a target"));
        return fault.refuse("no fortifying move is made, so a plan can only end on one of those");
    };
    if objective.compares_starts
        && objective.starts.len() > 1
        && objective.starts.iter().any(|(start, _)| *start == place)
    {
        return name
            .fault(format!("`{id}` is only one of several starts"))
            .refuse("name a target, or give it a table of its own");
    }
    Ok(place)
}

/// Reads `finish`, if a plan has one.
pub(crate) fn read_finish(
    request: &Request<'_>,
    objective: &Objective,
    setup: &Setup,
    take: Take,
) -> Checked<Option<PlanFinish>> {
    let Some(node) = FINISH.node(request.table) else { return Ok(None) };
    if take == Take::Any {
        return node.fault("a `finish` is for a plan that takes all its targets").refuse("remove it, or `take: any`");
    }
    if !node.is_map() {
        return node
            .fault("a `finish` needs a territory and its strength")
            .refuse("write it as in `{in: brazil, armies: 6}`");
    }
    let fields = node.fields()?;
    fields.only(keys::names(KEYS))?;
    let place = IN.needed_node(fields).and_then(|name| place_of(name, objective));
    let (place, armies, against) = (place, ARMIES.given(fields), AGAINST.given(fields)).together()?;
    let is_start = objective.starts.iter().any(|(start, _)| *start == place);
    let rules = if is_start { &setup.named.rules } else { &objective.targets[place].named.rules };
    let demand = match (armies, against) {
        (Some(armies), None) => Demand::Armies(armies),
        (None, Some(attackers)) => Demand::Against { attackers, rules: rules.clone() },
        _ => {
            let fault = node.fault("a `finish` takes either `armies` or `against`");
            return fault.refuse("give the armies that must stand there, or the attackers that they must outlast");
        }
    };
    Ok(Some(PlanFinish { place, is_start, demand }))
}

/// Writes what [`read_finish`] reads.
pub(crate) fn write_finish(finish: Option<&PlanFinish>, objective: &Objective) -> WrittenKeys {
    let (mut keys, mut inner) = (WrittenKeys::default(), WrittenKeys::default());
    let Some(finish) = finish else { return keys };
    inner.set_node(&IN, Node::word(objective.id(finish.place)));
    match &finish.demand {
        Demand::Armies(armies) => inner.set(&ARMIES, armies),
        Demand::Against { attackers, .. } => inner.set(&AGAINST, attackers),
    }
    keys.set_mapping(&FINISH, inner);
    keys
}
