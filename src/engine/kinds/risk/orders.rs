//! A plan's route, in words and for the map.

use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::math::risk::plan::{Attack, FewerDice, Take, TerritorySet, Weakening, members};
use crate::engine::question::risk::{PlanFinish, Setup};
use crate::engine::table::{Advance, Armies, Heading, ROUTE_TOPIC, Text, phrase, word};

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

/// A route, with what is needed to put it into words.
#[derive(Clone, Copy)]
pub(super) struct Route<'a> {
    pub attacks: &'a [Attack],
    pub objective: &'a Objective,
    pub setup: &'a Setup,
    pub take: Take,
    pub finish: Option<&'a PlanFinish>,
}

impl Route<'_> {
    fn places_of(self, attack: &Attack) -> [Text; 2] {
        [attack.from, attack.target].map(|place| self.objective.name(place))
    }

    /// Returns the order for an attack that typically leaves its target to the other forces.
    fn order_to_weaken(self, attack: &Attack, weakening: Weakening) -> Text {
        let key = if weakening.stop_at.is_some() { "order.weaken_and_stop" } else { "order.weaken" };
        phrase(key, self.places_of(attack).into_iter().chain(weakening.stop_at.map(Text::number)))
    }

    /// Returns the order for an attack that takes its target, with the attacks that come `later`.
    fn order_to_take(self, attack: &Attack, later: &[Attack]) -> Text {
        let is_finish = |place: usize| self.finish.is_some_and(|finish| finish.place == place);
        let needs_armies = |place: usize| is_finish(place) || later.iter().any(|other| other.from == place);
        let key = match (needs_armies(attack.target), needs_armies(attack.from)) {
            (false, false) if later.is_empty() => "order.last",
            (_, false) => "order.all",
            (false, true) if attack.fewer_dice.is_empty() => "order.fewest",
            (false, true) => "order.as_rolled",
            (true, true) => "order.divide",
        };
        // Only a force that is still at its start has a reserve with it.
        let at_start = self.objective.starts.iter().any(|(start, _)| *start == attack.from);
        let left = attack.survivors + self.setup.home() + if at_start { self.setup.reserve } else { 0 };
        let numbers = [left, attack.moved].map(Text::number);
        let order = phrase(key, self.places_of(attack).into_iter().chain(numbers));
        match fewer_dice(attack, "order") {
            Some(advice) => phrase(FEWER_DICE, [order, advice, Text::number(left)]),
            None => order,
        }
    }

    /// Returns what to do in each attack.
    pub fn orders(self) -> Vec<Text> {
        let order = |(position, attack): (usize, &Attack)| {
            let later = &self.attacks[position + 1..];
            match (self.take, attack.weakening) {
                (Take::Any, _) if !later.is_empty() => phrase("order.try", self.places_of(attack)),
                (Take::All, Some(weakening)) => self.order_to_weaken(attack, weakening),
                _ => self.order_to_take(attack, later),
            }
        };
        self.attacks.iter().enumerate().map(order).collect()
    }

    /// Returns the route for the map, with the defenders of these `targets`, but as yet without its forces.
    pub fn advance(self, targets: TerritorySet, caption: Text) -> Advance {
        let Objective { map, places, targets: territories, .. } = self.objective;
        let armies =
            |target: usize| Armies { region: places[target], count: Some(territories[target].defenders), placed: 0 };
        Advance {
            board: map.board.clone(),
            forces: Vec::new(),
            targets: members(targets).map(armies).collect(),
            is_defence: false,
            attacks: self.attacks.iter().map(|attack| (places[attack.from], places[attack.target])).collect(),
            orders: self.orders(),
            caption,
        }
    }
}
