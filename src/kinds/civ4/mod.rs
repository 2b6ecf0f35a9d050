//! Civ4's tables, and what they share.

pub(super) mod assault;
pub(super) mod data;
pub(super) mod duel;
mod idle;
pub(super) mod matrix;
mod measure;
pub(super) mod outcomes;
pub(super) mod promotions;
pub(super) mod ratio;
pub(super) mod siege;
pub(super) mod stack;

use std::collections::BTreeSet;
use std::slice;

pub(crate) use data::{describe_abilities, describe_unit};

use self::idle::note_idle_settings;
use super::word;
use crate::civ4::abilities::{Flag, Stat};
use crate::civ4::fight::{FirstStrikeOdds, Forbidden, Model};
use crate::civ4::ruleset::{Constant, Ruleset};
use crate::civ4::tile::Tile;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together};
use crate::number::{Number, TooMuchWork, afford};
use crate::scenario::Request;
use crate::scenario::civ4::{Setup, name_of};
use crate::scenario::keys::{Key, key};
use crate::scenario::tile::describe;
use crate::scenario::units::{Entrant, MANY, Muster, ONE, Role};
use crate::table::{Heading, Text, phrase};

const ATTACKER: Key = key("attacker", ONE, "The attacking unit");
const DEFENDER: Key = key("defender", ONE, "The defending unit");
const ATTACKERS: Key = key("attackers", MANY, "The attacking units");
const DEFENDERS: Key = key("defenders", MANY, "The defending units");

/// The setup, and the one attacker and one defender of a fight.
fn pair(request: &Request<'_>) -> Checked<(Setup, Entrant, Entrant)> {
    let setup = Setup::read(request)?;
    let muster = Muster { request, ruleset: &setup.ruleset };
    let (attacker, defender) =
        (muster.one("attacker", Role::Attacker), muster.one("defender", Role::Defender)).together()?;
    note_idle_settings(request, &setup, slice::from_ref(&attacker), slice::from_ref(&defender));
    Ok((setup, attacker, defender))
}

/// The setup, and the rows and columns of a table of fights.
fn sides(request: &Request<'_>) -> Checked<(Setup, Vec<Entrant>, Vec<Entrant>)> {
    let setup = Setup::read(request)?;
    let muster = Muster { request, ruleset: &setup.ruleset };
    let (attackers, defenders) =
        (muster.many("attackers", Role::Attacker), muster.many("defenders", Role::Defender)).together()?;
    request.check_size(attackers.len(), defenders.len())?;
    note_idle_settings(request, &setup, &attackers, &defenders);
    Ok((setup, attackers, defenders))
}

/// Checks beforehand that this many fights among `units` are affordable. Only odd rulesets make one costly.
fn afford_fights<'a, N: Number>(
    fights: usize,
    units: impl Iterator<Item = &'a Unit>,
    ruleset: &Ruleset,
) -> Result<(), TooMuchWork> {
    let strikes =
        units.map(|unit| unit.stat(Stat::FirstStrikes) + unit.stat(Stat::ChanceFirstStrikes)).max().unwrap_or(0).max(0)
            as f64;
    let hits = 100.0 / ruleset[Constant::CombatDamage] as f64 + 3.0;
    afford::<N>(fights as f64 * (3.0 * hits * hits + strikes * strikes * strikes / 4.0), 10.0 * (2.0 * hits + strikes))
}

fn with_aside(label: Text, aside: Vec<Text>) -> Text {
    if aside.is_empty() { label } else { phrase("aside", [label, Text::joined(aside, ", ")]) }
}

fn full_name(entrant: &Entrant) -> Text {
    with_aside(entrant.label.clone(), entrant.marks.clone())
}

/// The tile that all of `defenders` stand on, if they do.
fn common_tile(defenders: &[Entrant]) -> Option<&Tile> {
    defenders.first().map(|first| &first.tile).filter(|tile| defenders.iter().all(|other| other.tile == **tile))
}

/// Headings for one side, and a note on what all of its units share, which the headings then leave out.
fn headings(entrants: &[Entrant], side: &str, ruleset: &Ruleset) -> (Vec<Heading>, Option<Text>) {
    let everywhere = |mark: &&Text| entrants.len() > 1 && entrants.iter().all(|entrant| entrant.marks.contains(mark));
    let shared: Vec<Text> =
        entrants.iter().take(1).flat_map(|first| first.marks.iter().filter(everywhere)).cloned().collect();
    let own_tiles = common_tile(entrants).is_none();
    let heading = |entrant: &Entrant| {
        let mut marks: Vec<Text> = entrant.marks.iter().filter(|mark| !shared.contains(mark)).cloned().collect();
        if own_tiles && !entrant.labelled {
            marks.extend(describe(&entrant.tile, Some(entrant.unit.data().domain)));
        }
        let kind = entrant.unit.data();
        let era = ruleset.eras.get(&kind.era).map(|era| ("era", name_of(era)));
        let class = ruleset.combat_classes.get(&kind.combat_class).map(|class| ("class", name_of(class)));
        Heading {
            aside: (!marks.is_empty()).then(|| Text::joined(marks, ", ")),
            facets: era.into_iter().chain(class).collect(),
            shifts: entrant.repeated,
            ..Heading::new(&entrant.key, entrant.label.clone())
        }
    };
    let note = (!shared.is_empty()).then(|| phrase(format!("note.every_{side}"), [Text::joined(shared.clone(), ", ")]));
    (entrants.iter().map(heading).collect(), note)
}

fn rules_note(setup: &Setup) -> Text {
    let model = match (setup.model, setup.first_strike_odds) {
        (Model::Game, _) => "model.game",
        (Model::Formula, FirstStrikeOdds::Round) => "model.formula",
        (Model::Formula, FirstStrikeOdds::Half) => "model.half",
    };
    ruleset_note(model, &setup.ruleset)
}

/// For figures that no model changes.
fn data_note(setup: &Setup) -> Text {
    ruleset_note("model.game", &setup.ruleset)
}

fn ruleset_note(model: &'static str, ruleset: &Ruleset) -> Text {
    const NAMED: usize = 3;
    let rules = phrase(model, [Text::Translated(ruleset.names.clone())]);
    if ruleset.left_out.is_empty() {
        return rules;
    }
    let mut named: Vec<Text> = ruleset.left_out.iter().take(NAMED).map(Text::plain).collect();
    if ruleset.left_out.len() > NAMED {
        named.push(phrase("left_out.more", [Text::number(ruleset.left_out.len() - NAMED)]));
    }
    Text::joined([rules, phrase("note.left_out", [Text::joined(named, ", ")])], " ")
}

/// The defenders whose heading or tile promises a bonus that they do not get.
fn unsheltered_note(defenders: &[Entrant], ruleset: &Ruleset) -> Option<Text> {
    const MOST_NAMED: usize = 8;
    let misses_bonus = |Entrant { unit, tile, .. }: &&Entrant| {
        let is_sheltered = unit.fortify > 0 || tile.gives_shelter(unit.data().domain, ruleset);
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

/// Where the fights take place, and under which rules.
fn notes(setup: &Setup, attackers: &[Entrant], defenders: &[Entrant]) -> Vec<Text> {
    let barbarians = attackers.iter().chain(defenders).any(|entrant| entrant.unit.barbarian);
    let level = defenders.first().map(|first| &first.tile.handicap).filter(|_| barbarians);
    let level = level.filter(|level| defenders.iter().all(|other| other.tile.handicap == **level));
    let domains = || defenders.iter().map(|defender| defender.unit.data().domain);
    let domain = domains().min().filter(|_| domains().min() == domains().max());
    let tile = common_tile(defenders).map(|tile| phrase("note.tile", [Text::joined(describe(tile, domain), ", ")]));
    tile.into_iter()
        .chain(unsheltered_note(defenders, &setup.ruleset))
        .chain(level.map(|level| phrase("note.handicap", [name_of(level)])))
        .chain([rules_note(setup)])
        .collect()
}

/// Why cells are empty.
fn forbidden_note(reasons: impl IntoIterator<Item = Forbidden>) -> Option<Text> {
    let reasons: BTreeSet<Forbidden> = reasons.into_iter().collect();
    let said = reasons.iter().map(|reason| phrase(format!("forbidden.{}", <&str>::from(reason)), []));
    (!reasons.is_empty()).then(|| phrase("note.forbidden", [Text::joined(said, "; ")]))
}

fn success_note<'a>(mut attackers: impl Iterator<Item = &'a Unit>) -> Option<Text> {
    attackers.any(|unit| unit.limit_hp() > 0).then(|| word("note.success"))
}
