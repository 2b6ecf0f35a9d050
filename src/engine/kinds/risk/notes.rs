//! Risk's rules and paths, in words.

use crate::engine::figure::{Refusal, Style};
use crate::engine::input::settings::risk::NamedTerritory;
use crate::engine::math::risk::Side;
use crate::engine::math::risk::campaign::{March, Stop};
use crate::engine::question::risk::{Count, NamedRules, Setup, chance_of_path};
use crate::engine::table::{DICE_TOPIC, Text, phrase, word};

fn describe_side(side: &Side) -> Text {
    let bonus = |key: &'static str, bonus: i16| (bonus != 0).then(|| phrase(key, [Text::signed(bonus)]));
    let sides = side.sides.iter().take((side.dice + side.extra) as usize);
    let has_odd_dice = sides.clone().any(|sides| *sides != 6);
    let parts = [
        Some(phrase(if side.dice == 1 { "dice.one" } else { "dice.many" }, [Text::number(side.dice)])),
        has_odd_dice.then(|| phrase("dice.sides", [Text::joined(sides.map(Text::number), "/")])),
        (side.extra > 0).then(|| phrase("dice.extra", [Text::number(side.extra)])),
        (side.reroll > 0).then(|| {
            phrase(if side.reroll == 1 { "dice.reroll_ones" } else { "dice.reroll" }, [Text::number(side.reroll)])
        }),
        bonus("dice.each", side.each),
        bonus("dice.highest", side.highest),
        bonus("dice.lowest", side.lowest),
    ];
    Text::joined(parts.into_iter().flatten(), ", ")
}

pub(crate) fn describe_rules(NamedRules { preset, name, rules }: &NamedRules) -> Text {
    let name = match name {
        Some(name) => Text::Translated(name.clone()),
        None => word(format!("preset.{}", preset.as_deref().unwrap_or("house"))),
    };
    let ties = word(if rules.attacker_wins_ties { "rules.ties_attacker" } else { "rules.ties_defender" });
    let sentences = [
        Some(phrase("rules.dice", [name, describe_side(&rules.attacker), describe_side(&rules.defender), ties])),
        rules.cap.then(|| word("rules.cap")),
        rules.match_dice.then(|| word("rules.match_dice")),
        rules.defender_chooses.then(|| word("rules.chooses")),
    ];
    Text::joined(sentences.into_iter().flatten(), " ")
}

/// A table's `own` notes, then the rules, the counting and any early end.
pub(super) fn notes(own: impl IntoIterator<Item = Option<Text>>, setup: &Setup) -> Vec<Text> {
    let early_end = |key: &'static str, armies: u32| (armies > 0).then(|| phrase(key, [Text::number(armies)]));
    let shared = [
        Some(describe_rules(&setup.named).about(DICE_TOPIC)),
        Some(word(if setup.count == Count::Territory { "count.territory" } else { "count.fighting" })),
        early_end("note.stop_at", setup.stop_at),
        early_end("note.reserve", setup.reserve),
        early_end("note.goal", setup.goal),
    ];
    own.into_iter().flatten().chain(shared.into_iter().flatten().map(Text::premise)).collect()
}

pub(super) fn territory_name(territory: &NamedTerritory) -> Text {
    match &territory.name {
        Some(name) => phrase("aside", [name.clone(), Text::number(territory.defenders)]),
        None => Text::number(territory.defenders),
    }
}

pub(super) fn path_name(path: &[NamedTerritory]) -> Text {
    Text::joined(path.iter().map(territory_name), ", ")
}

/// The same, with the path and the rules of its single stops.
pub(super) fn path_notes(
    own: impl IntoIterator<Item = Option<Text>>,
    setup: &Setup,
    path: &[NamedTerritory],
) -> Vec<Text> {
    let route = phrase("note.path", [path_name(path), Text::number(setup.leave)]).premise();
    stop_notes(own.into_iter().chain([Some(route)]), setup, path)
}

/// A table's `own` notes, then the rules of single stops and those of all others.
pub(super) fn stop_notes(
    own: impl IntoIterator<Item = Option<Text>>,
    setup: &Setup,
    path: &[NamedTerritory],
) -> Vec<Text> {
    let own_rules = |stop: &NamedTerritory| {
        let differs = stop.named.rules != setup.named.rules;
        differs.then(|| phrase("note.stop_rules", [territory_name(stop), describe_rules(&stop.named)]).premise())
    };
    let mut notes = notes(own.into_iter().chain(path.iter().map(own_rules)), setup);
    let usual_rules = describe_rules(&setup.named).about(DICE_TOPIC).premise();
    if let Some(note) = notes
        .iter_mut()
        .find(|note| **note == usual_rules)
        .filter(|_| path.iter().any(|stop| own_rules(stop).is_some()))
    {
        *note = phrase("note.other_stops", [describe_rules(&setup.named)]).premise();
    }
    notes
}

/// Returns the chance of taking a whole path, as a note gives it.
pub(super) fn chance_in_a_note(march: March, stops: &[Stop<'_>]) -> Result<Text, Refusal> {
    let style = Style { decimals: Some(2), ..Style::default() };
    Ok(Text::Figure(chance_of_path(march, stops, style)?.figure))
}
