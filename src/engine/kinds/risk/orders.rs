//! A plan's route, in words and for the map.

use super::notes::{path_name, territory_name};
use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::math::risk::plan::{Attack, FewerDice, TerritorySet, members};
use crate::engine::question::risk::Setup;
use crate::engine::table::{Advance, Heading, ROUTE_TOPIC, Text, phrase, word};

/// The words of an order that says when to roll fewer dice.
const FEWER_DICE: &str = "order.fewer_dice";

/// Says when to roll fewer dice, with the words of this `group`. `None` if the attack always rolls all.
fn fewer_dice(attack: &Attack, group: &str) -> Option<Text> {
    let advice = |&FewerDice { dice, defenders }: &FewerDice| {
        let key = if dice == 1 { "one_die" } else { "dice" };
        phrase(format!("{group}.{key}"), [dice, defenders].map(Text::number))
    };
    Text::listed(attack.fewer_dice.iter().map(advice).collect())
}

/// As in `China → Siam [1 die v 1]; China → Ural → Siberia`.
pub(super) fn route_name(route: &[Attack], objective: &Objective) -> Text {
    let target = |attack: &Attack| match fewer_dice(attack, "route") {
        Some(advice) => phrase("route.fewer_dice", [objective.name(attack.target), advice]),
        None => objective.name(attack.target),
    };
    let leg = |attacks: &[Attack]| {
        let places = [objective.name(attacks[0].from)].into_iter().chain(attacks.iter().map(target));
        Text::joined(places, "\u{a0}→ ")
    };
    Text::joined(route.chunk_by(|earlier, later| earlier.target == later.from).map(leg), "; ")
}

/// Explains the advice on dice, if the route of any of these headings has some.
pub(super) fn fewer_dice_note(headings: &[Heading]) -> Option<Text> {
    let mut orders = headings.iter().flat_map(|heading| &heading.advance).flat_map(|advance| &advance.orders);
    orders.any(|order| order.topic() == Some(FEWER_DICE)).then(|| word("note.fewer_dice").about(ROUTE_TOPIC))
}

fn order(attack: &Attack, later: &[Attack], objective: &Objective, setup: &Setup) -> Text {
    let goes_on_from = |place: usize| later.iter().any(|other| other.from == place);
    let key = match (goes_on_from(attack.target), goes_on_from(attack.from)) {
        (_, false) => "order.all",
        (false, true) if attack.fewer_dice.is_empty() => "order.fewest",
        (false, true) => "order.as_rolled",
        (true, true) => "order.divide",
    };
    let has_rest = !later.is_empty();
    let places = [attack.from, attack.target].map(|place| objective.name(place));
    // Only the force that is still at the start has a reserve with it.
    let at_start = objective.starts.iter().any(|(start, _)| *start == attack.from);
    let left = attack.survivors + setup.home() + if at_start { setup.reserve } else { 0 };
    let numbers = [left, attack.moved].map(Text::number);
    let order = phrase(if has_rest { key } else { "order.last" }, places.into_iter().chain(numbers));
    match fewer_dice(attack, "order") {
        Some(advice) => phrase(FEWER_DICE, [order, advice, Text::number(left)]),
        None => order,
    }
}

pub(super) fn advance(
    route: &[Attack],
    (start, targets): (usize, TerritorySet),
    caption: Text,
    objective: &Objective,
    setup: &Setup,
) -> Advance {
    let places = &objective.places;
    Advance {
        board: objective.map.board.clone(),
        start: Some(places[start]),
        armies: None,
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
