//! The notes below Civ4's tables.

use std::collections::BTreeSet;

use super::headings::common_tile;
use crate::engine::input::settings::civ4::Setup;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::describe;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::fight::{FirstStrikeOdds, Forbidden, Model};
use crate::engine::math::civ4::ruleset::{Domain, Ruleset};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::table::{RULESET_TOPIC, Text, phrase, word};

const MOST_NAMED: usize = 8;

pub(super) fn rules_note(setup: &Setup) -> Text {
    match (setup.model, setup.first_strike_odds) {
        (Model::Game, _) => data_note(setup),
        (Model::Formula, FirstStrikeOdds::Round) => ruleset_note("model.formula", &setup.ruleset).premise(),
        (Model::Formula, FirstStrikeOdds::Half) => ruleset_note("model.half", &setup.ruleset).premise(),
    }
}

/// For figures that no model changes.
pub(super) fn data_note(setup: &Setup) -> Text {
    let note = ruleset_note("model.game", &setup.ruleset);
    // The game as it is sold goes without saying.
    if setup.ruleset_file.is_some() { note.premise() } else { note }
}

fn ruleset_note(model: &'static str, ruleset: &Ruleset) -> Text {
    let name = Text::Translated(ruleset.names.clone());
    let rules = match model {
        "model.game" if ruleset.before_bts => phrase("model.before_bts", [name]),
        _ if ruleset.before_bts => Text::joined([phrase(model, [name]), word("note.before_bts")], " "),
        _ => phrase(model, [name]),
    };
    match left_out_note(ruleset) {
        Some(warning) => Text::joined([rules, warning], " ").about(RULESET_TOPIC),
        None => rules.about(RULESET_TOPIC),
    }
}

/// Returns the sentences that say why a ruleset's figures may not be its game's.
pub(crate) fn reservations(ruleset: &Ruleset) -> impl Iterator<Item = Text> {
    ruleset.before_bts.then(|| word("note.before_bts")).into_iter().chain(left_out_note(ruleset))
}

fn left_out_note(ruleset: &Ruleset) -> Option<Text> {
    const NAMED: usize = 3;
    let mut named: Vec<Text> = ruleset.left_out.iter().take(NAMED).map(Text::plain).collect();
    if ruleset.left_out.len() > NAMED {
        named.push(phrase("left_out.more", [Text::number(ruleset.left_out.len() - NAMED)]));
    }
    Text::listed(named).map(|names| phrase("note.left_out", [names]))
}

/// The defenders whose heading or tile promises a bonus that they do not get.
fn unsheltered_note(defenders: &[Combatant], ruleset: &Ruleset) -> Option<Text> {
    let misses_bonus = |Combatant { unit, tile, .. }: &&Combatant| {
        let is_sheltered = unit.fortify > 0 || tile.has_defensive_bonus(unit.data().domain, ruleset);
        unit.has(Flag::NoDefensiveBonus) && is_sheltered
    };
    let mut ids = BTreeSet::new();
    let kinds = defenders.iter().filter(misses_bonus).map(|defender| &defender.unit.kind);
    let names: Vec<Text> = kinds.filter(|kind| ids.insert(&kind.id)).map(|kind| name_of(kind)).collect();
    match names.len() {
        0 => None,
        1..=MOST_NAMED => Some(phrase("note.unsheltered", [Text::joined(names, ", ")])),
        _ => Some(word("note.unsheltered_many")),
    }
}

fn suicide_note(attackers: &[Combatant]) -> Option<Text> {
    let mut ids = BTreeSet::new();
    let suicidal =
        attackers.iter().map(|attacker| &attacker.unit).filter(|unit| unit.has(Flag::Suicide) && !unit.flies());
    let names = suicidal.filter(|unit| ids.insert(&unit.kind.id)).map(|unit| name_of(&unit.kind));
    Text::listed(names.collect()).map(|names| phrase("note.suicide", [names]))
}

/// What `of` gives for every one of `units`, if it is the same.
fn shared<'a, T: PartialEq>(units: &'a [Combatant], of: impl Fn(&'a Combatant) -> T) -> Option<T> {
    units.first().map(&of).filter(|first| units.iter().all(|other| of(other) == *first))
}

/// A table's `own` notes, then where the fights take place, and under which rules.
pub(super) fn notes(
    own: impl IntoIterator<Item = Option<Text>>,
    setup: &Setup,
    attackers: &[Combatant],
    defenders: &[Combatant],
) -> Vec<Text> {
    let shared = ground_notes(setup, attackers, defenders).into_iter().chain([suicide_note(attackers)]);
    own.into_iter().chain(shared).flatten().chain([rules_note(setup)]).collect()
}

/// `domain` is that of the `defenders`, if they share one.
fn tile_note(tile: &Tile, domain: Option<Domain>, defenders: &[Combatant]) -> Text {
    let note = phrase("note.tile", [Text::joined(describe(tile, domain), ", ")]);
    match defenders.iter().find(|defender| defender.tile != *tile) {
        Some(ship) => {
            let at_sea = phrase("note.tile_at_sea", [Text::joined(describe(&ship.tile, Some(Domain::Sea)), ", ")]);
            Text::joined([note, at_sea], " ")
        }
        None => note,
    }
}

pub(super) fn ground_notes(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> [Option<Text>; 3] {
    let has_barbarians = attackers.iter().chain(defenders).any(|combatant| combatant.unit.barbarian);
    let handicap = shared(defenders, |defender| &defender.tile.handicap).filter(|_| has_barbarians);
    let domain = shared(defenders, |defender| defender.unit.data().domain);
    [
        common_tile(defenders).map(|tile| tile_note(tile, domain, defenders).premise()),
        unsheltered_note(defenders, &setup.ruleset),
        handicap.map(|handicap| phrase("note.handicap", [name_of(handicap)]).premise()),
    ]
}

/// Why cells are empty.
pub(super) fn forbidden_note(reasons: impl IntoIterator<Item = Forbidden>) -> Option<Text> {
    let reasons: BTreeSet<Forbidden> = reasons.into_iter().collect();
    let said = reasons.iter().map(|reason| word(format!("forbidden.{}", <&str>::from(reason))));
    (!reasons.is_empty()).then(|| phrase("note.forbidden", [Text::joined(said, "; ")]).of_gaps())
}

pub(super) fn success_note(attackers: &[Combatant]) -> Option<Text> {
    attackers.iter().any(|attacker| attacker.unit.limit_hp() > 0).then(|| word("note.success"))
}

/// The same for one fight.
pub(crate) fn no_fight(reason: Forbidden) -> Text {
    phrase("details.no_fight", [word(format!("forbidden.{}", <&str>::from(reason)))])
}

/// Why a figure in hammers is missing.
pub(super) fn no_cost_note(units: &[Combatant]) -> Option<Text> {
    let mut ids = BTreeSet::new();
    let priceless = units.iter().filter(|own| own.unit.data().cost.is_none() && ids.insert(&own.unit.kind.id));
    let mut names: Vec<Text> = priceless.map(|own| own.label.clone()).collect();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., [Text::plain("…")]);
    }
    Text::listed(names).map(|names| phrase("note.no_cost", [names]).of_gaps())
}
