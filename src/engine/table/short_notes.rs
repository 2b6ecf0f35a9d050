//! Implements `notes: short`, which keeps what a reader needs to pick the right cell and to trust it.
//!
//! A note that is on neither list stays as it is. So do an author's own, a mod's warning and a search's reservations.

use strum::{IntoStaticStr, VariantArray};

use super::common::gap;
use super::text::{Text, phrase, word};

/// This is the value of `notes`, which says how much a table says about itself.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum NoteLength {
    Full,
    Short,
}

/// These notes only explain the method or the rounding.
const LEFT_OUT: &[&str] = &[
    "note.rounding.exact",
    "note.rounding.sampled",
    "note.extremes.marked",
    "note.all_endings",
    "note.roll_losses",
    "note.ratio",
    "note.route",
    "note.turn_leaves_out",
    "turn.finish_by_shares",
    "note.airstrike",
    "note.bombard",
    "note.collateral",
    "note.flanking",
    "note.modifiers",
    "note.promotions",
    "note.promotions_by_picks",
    "note.units",
    "note.unsheltered",
    "note.unsheltered_many",
    "note.stack",
    "note.stack_given",
    "note.stack_hp",
    "note.stack_twins",
    "note.blitz_order",
    "note.siege_leaves_out",
];

/// These notes have a short form, which takes the same parts.
const SHORT_FORMS: &[(&str, &str)] = &[
    ("note.extremes.rounded", "short.extremes_rounded"),
    ("count.fighting", "short.count_fighting"),
    ("count.territory", "short.count_territory"),
    ("note.minus", "short.minus"),
    ("note.jumps", "short.jumps"),
    ("note.modifiers.promotions", "short.picks"),
    ("model.game", "short.ruleset"),
    ("note.sampled.victims_drawn", "short.sampled"),
    ("note.sampled.too_many_states", "short.sampled"),
    ("note.siege_sampled.victims_drawn", "short.sampled"),
    ("note.siege_sampled.too_many_states", "short.sampled"),
    ("note.losses", "short.losses"),
    ("note.worksheet", "short.worksheet"),
    ("note.defence", "short.defence"),
    ("note.targets_each", "short.targets_each"),
    ("note.plan", "short.leave"),
    ("turn.model", "short.leave"),
    ("note.route_of_last", "short.route_of_last"),
    ("hold.model.any", "short.hold_any"),
    ("hold.model.all", "short.hold_all"),
    ("note.army", "short.army"),
    ("note.best_army", "short.army"),
    ("note.cheapest_garrison", "short.garrison"),
    ("note.best_garrison", "short.garrison"),
    ("note.strength_ratio", "short.strength_ratio"),
    ("note.siege", "short.siege"),
    ("note.modifiers.ground", "short.ground"),
];

/// Puts words where a grid's note has `…` for what its headings tell. Dots look unfinished on a sheet.
fn without_dots(text: &Text) -> Text {
    match text {
        Text::Phrase(key, parts) if key == "times" && parts[0] == gap() => phrase("short.times", [parts[1].clone()]),
        Text::Joined(items, ", ") if items.len() > 1 && items.last() == Some(&gap()) => {
            let known = items[..items.len() - 1].iter().map(without_dots);
            Text::joined(known.chain([word("short.and_as_headed")]), ", ")
        }
        Text::Joined(items, between) => Text::Joined(items.iter().map(without_dots).collect(), between),
        _ => text.clone(),
    }
}

/// Returns what is left of a `note`, if anything.
pub(super) fn shortened(note: &Text) -> Option<Text> {
    match note {
        Text::Phrase(key, _) if LEFT_OUT.contains(&&**key) => None,
        // A grid says for which of its figures a note holds.
        Text::Phrase(key, parts) if key == "note.only_for" => {
            Some(phrase("note.only_for", [parts[0].clone(), shortened(&parts[1])?]))
        }
        Text::Phrase(key, parts) => {
            let short_key = SHORT_FORMS.iter().find(|(long_key, _)| long_key == key).map(|(_, short_key)| *short_key);
            Some(phrase(short_key.map_or_else(|| key.clone(), Into::into), parts.iter().map(without_dots)))
        }
        Text::Joined(sentences, " ") => {
            let kept: Vec<Text> = sentences.iter().filter_map(shortened).collect();
            (!kept.is_empty()).then(|| Text::joined(kept, " "))
        }
        _ => match note.inner() {
            Some(inner) => shortened(inner).map(|short| note.with_inner(short)),
            None => Some(note.clone()),
        },
    }
}
