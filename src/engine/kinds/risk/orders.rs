//! A plan's route, in words and for the map.

use super::notes::{path_name, territory_name};
use crate::engine::risk::plan::{Attack, Set, members};
use crate::engine::settings::risk::Setup;
use crate::engine::settings::risk::objective::Objective;
use crate::engine::table::{Advance, Text, phrase};

/// As in `Siam → China → Ural; China → Mongolia`.
pub(super) fn route_name(route: &[Attack], objective: &Objective) -> Text {
    let leg = |attacks: &[Attack]| {
        let places = [attacks[0].from].into_iter().chain(attacks.iter().map(|attack| attack.target));
        Text::joined(places.map(|place| objective.name(place)), "\u{a0}→ ")
    };
    Text::joined(route.chunk_by(|earlier, later| earlier.target == later.from).map(leg), "; ")
}

fn order(attack: &Attack, later: &[Attack], objective: &Objective, setup: &Setup) -> Text {
    let goes_on_from = |place: usize| later.iter().any(|other| other.from == place);
    let key = match (goes_on_from(attack.target), goes_on_from(attack.from)) {
        (_, false) => "order.all",
        (false, true) => "order.fewest",
        (true, true) => "order.divide",
    };
    let has_rest = !later.is_empty();
    let places = [attack.from, attack.target].map(|place| objective.name(place));
    // Only the force that is still at the start has a reserve with it.
    let at_start = objective.starts.iter().any(|(start, _)| *start == attack.from);
    let left = attack.survivors + setup.home() + if at_start { setup.reserve } else { 0 };
    let numbers = [left, attack.moved].map(Text::number);
    phrase(if has_rest { key } else { "order.last" }, places.into_iter().chain(numbers))
}

pub(super) fn advance(
    route: &[Attack],
    (start, targets): (usize, Set),
    caption: Text,
    objective: &Objective,
    setup: &Setup,
) -> Advance {
    let places = &objective.places;
    Advance {
        board: objective.map.board.clone(),
        start: Some(places[start]),
        targets: members(targets).map(|target| (places[target], objective.targets[target].defenders)).collect(),
        attacks: route.iter().map(|attack| (places[attack.from], places[attack.target])).collect(),
        orders: (0..route.len()).map(|at| order(&route[at], &route[at + 1..], objective, setup)).collect(),
        caption,
    }
}

/// The defenders: the most common number once, and the others by name.
pub(super) fn defenders_note(objective: &Objective) -> Text {
    let is_start = |place: &usize| !objective.compares_starts && objective.starts[0].0 == *place;
    let places = (0..objective.targets.len()).filter(|place| !is_start(place));
    let targets: Vec<_> = places.map(|place| objective.targets[place].clone()).collect();
    let count = |defenders: &u32| targets.iter().filter(|target| target.defenders == *defenders).count();
    let usual = targets.iter().map(|target| target.defenders).max_by_key(count).filter(|usual| count(usual) > 2);
    let Some(usual) = usual else { return phrase("note.targets", [path_name(&targets)]) };
    let others = targets.iter().filter(|target| target.defenders != usual).map(territory_name).collect();
    let all = [Text::number(usual), Text::number(targets.len())];
    match Text::listed(others) {
        Some(others) => phrase("note.targets_but", all.into_iter().chain([others])),
        None => phrase("note.targets_each", all),
    }
}
