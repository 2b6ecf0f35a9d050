//! `units` and `modifiers`: the ruleset's own figures, so that no page has to type them in.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::{data_note, headings};
use crate::civ4::abilities::{Abilities, Bonus, Flag, Stat};
use crate::civ4::promotions::shortest_ways;
use crate::civ4::ruleset::{Catalogue, Constant, Ground, Ruleset};
use crate::civ4::unit::{FULL_HEALTH, Unit};
use crate::fault::{Checked, Together, all};
use crate::kinds::{Kind, Plan, word};
use crate::scenario::civ4::{RULESET, Setup, find, name_of};
use crate::scenario::keys::{Shape, key, variants};
use crate::scenario::units::{MANY, Muster, Role};
use crate::scenario::values::trimmed;
use crate::scenario::{Game, Request};
use crate::table::{Figure, Heading, Plot, Table, Text, known, phrase};

pub(crate) static UNITS: Kind = Kind {
    name: "units",
    game: Game::Civ4,
    about: "The strength and the abilities of units",
    keys: &[key("units", MANY, "The units"), RULESET],
    check: check_units,
};

pub(crate) static MODIFIERS: Kind = Kind {
    name: "modifiers",
    game: Game::Civ4,
    about: "What ground, cities or promotions give",
    keys: &[
        key("show", Shape::Choice(variants::<Show>), "Which modifiers"),
        key("promotions", Shape::Words, "With show: promotions, the ones to list; by default all that bear on a fight"),
        RULESET,
    ],
    check: check_modifiers,
};

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    #[default]
    Ground,
    City,
    Promotions,
}

/// In words, what bears on a fight. `skipped` stats have a column of their own.
pub(crate) fn describe_abilities(abilities: &Abilities, skipped: &[Stat], ruleset: &Ruleset) -> Vec<Text> {
    use Stat::*;
    let stats = [
        StrengthPercent,
        FirstStrikes,
        ChanceFirstStrikes,
        Withdrawal,
        CityAttack,
        CityDefence,
        HillsAttack,
        HillsDefence,
        VsAnimal,
        Kamikaze,
    ];
    let siege = [Collateral, CollateralExtra, CollateralProtection, BombardRate, XpPercent];
    let flags = [
        Flag::FirstStrikeImmune,
        Flag::NoDefensiveBonus,
        Flag::OnlyDefensive,
        Flag::IgnoreBuildingDefence,
        Flag::Amphibious,
    ];
    let said = |name: &str, parts: Vec<Text>| phrase(format!("ability.{name}"), parts);
    let signed = |percent: i64| Text::number(format!("{percent:+}"));
    let stats = stats.into_iter().chain(siege).filter(|stat| abilities[*stat] != 0 && !skipped.contains(stat));
    let mut parts: Vec<Text> =
        stats.map(|stat| said(stat.into(), vec![signed(abilities[stat]), Text::number(abilities[stat])])).collect();
    for (&bonus, percents) in Bonus::VARIANTS.iter().zip(&abilities.bonuses) {
        let name = |id: &String| {
            let named = match bonus {
                Bonus::VsCombatClass => ruleset.combat_classes.get(id).map(name_of),
                Bonus::TerrainAttack | Bonus::TerrainDefence => ruleset.terrains.get(id).map(name_of),
                Bonus::FeatureAttack | Bonus::FeatureDefence => ruleset.features.get(id).map(name_of),
                _ => ruleset.units.get(id).map(name_of),
            };
            named.unwrap_or_else(|| Text::plain(id))
        };
        for percent in percents.values().collect::<BTreeSet<_>>() {
            let against = percents.iter().filter(|entry| entry.1 == percent).map(|entry| name(entry.0));
            parts.push(said(bonus.into(), vec![signed(*percent), Text::joined(against, " / ")]));
        }
    }
    let limit = abilities[CombatLimit];
    parts.extend((1..100).contains(&limit).then(|| said("combat_limit", vec![Text::number(100 - limit)])));
    parts.extend(flags.into_iter().filter(|flag| abilities.has(*flag)).map(|flag| said(flag.into(), Vec::new())));
    parts
}

pub(crate) fn describe_unit(unit: &Unit, skipped: &[Stat], ruleset: &Ruleset) -> Vec<Text> {
    let in_defence = unit.data().defence_strength.map(|strength| Text::number(trimmed(strength, 2)));
    let in_defence = in_defence.map(|strength| phrase("ability.defence_strength", [strength]));
    in_defence.into_iter().chain(describe_abilities(&unit.abilities, skipped, ruleset)).collect()
}

fn check_units(request: &Request<'_>) -> Checked<Plan> {
    const STATS: [Stat; 1] = [Stat::FirstStrikes];
    let setup = Setup::read(request)?;
    let units = Muster { request, ruleset: &setup.ruleset }.many("units", Role::Attacker)?;
    request.note_whole_numbers();
    for wounded in units.iter().filter(|entrant| entrant.unit.hp < FULL_HEALTH) {
        let note = wounded.node.fault("`units` shows a unit's strength at full health");
        request.remarks.note(note.help("a `duel` shows what wounds leave of it"));
    }
    Ok(Box::new(move |job| {
        let (mut rows, _) = headings(&units, "attacker", &setup.ruleset);
        for (row, entrant) in rows.iter_mut().zip(&units) {
            let abilities = describe_unit(&entrant.unit, &STATS, &setup.ruleset);
            row.aside = (!abilities.is_empty()).then(|| Text::joined(abilities, ", "));
        }
        let whole = units.iter().all(|entrant| entrant.unit.data().strength % 100 == 0);
        let figure = |row: usize, column: usize| {
            let unit = &units[row].unit;
            Some(match column {
                0 if whole => Figure::fixed(unit.data().strength / 100, 0),
                0 => Figure::fixed(unit.data().strength, 2),
                _ => Figure::fixed(unit.stat(STATS[column - 1]), 0),
            })
        };
        Ok(Table {
            title: word("title.units"),
            row_axis: word("axis.unit"),
            cells: known(rows.len(), 1 + STATS.len(), job.style, figure),
            rows,
            columns: ["strength"]
                .into_iter()
                .chain(STATS.map(Into::into))
                .map(|key| Heading::worded("units", key))
                .collect(),
            notes: vec![word("note.units"), data_note(&setup)],
            plot: Plot::None,
            ..Table::default()
        })
    }))
}

fn defences(catalogue: &Catalogue<Ground>) -> impl Iterator<Item = (Heading, i64)> {
    catalogue.all().iter().map(|entry| (Heading::new(&entry.id, name_of(entry)), entry.data.defence))
}

fn lines(show: Show, chosen: Option<&[usize]>, ruleset: &Ruleset) -> Vec<(Heading, i64)> {
    let constant = |key: &str, percent: i64| (Heading::worded("modifiers", key), percent);
    match show {
        Show::Ground => (defences(&ruleset.features).chain(defences(&ruleset.terrains)))
            .chain([
                constant("hills", ruleset[Constant::HillsExtraDefence]),
                constant("fort", ruleset[Constant::FortDefence]),
                constant("fortify", ruleset[Constant::FortifyModifierPerTurn]),
                constant("fortified", ruleset[Constant::FortifyModifierPerTurn] * ruleset[Constant::MaxFortifyTurns]),
                constant("river", -ruleset[Constant::RiverAttackModifier]),
                constant("amphibious", -ruleset[Constant::AmphibAttackModifier]),
            ])
            .collect(),
        Show::City => {
            let culture = defences(&ruleset.culture_levels).map(|(heading, percent)| {
                (Heading { label: phrase("modifiers.culture", [heading.label.clone()]), ..heading }, percent)
            });
            let buildings = ruleset.buildings.all().iter().map(|entry| {
                (Heading::new(&entry.id, name_of(entry)), entry.data.defence + entry.data.all_city_defence)
            });
            culture.chain(buildings).collect()
        }
        Show::Promotions => {
            let (all, ways) = (ruleset.promotions.all(), shortest_ways(ruleset));
            let line = |at: usize| {
                let effects = describe_abilities(&all[at].data.abilities, &[], ruleset);
                let heading = Heading {
                    aside: (!effects.is_empty()).then(|| Text::joined(effects, ", ")),
                    ..Heading::new(&all[at].id, name_of(&all[at]))
                };
                (heading, ways[at].as_ref().map_or(0, BTreeSet::len) as i64)
            };
            chosen.map_or_else(
                || (0..all.len()).map(line).filter(|line| line.0.aside.is_some()).collect(),
                |chosen| chosen.iter().copied().map(line).collect(),
            )
        }
    }
}

fn check_modifiers(request: &Request<'_>) -> Checked<Plan> {
    let setup = Setup::read(request)?;
    let chosen = request.table.read("promotions", |list| {
        all(list.items().iter().map(|node| find(&setup.ruleset.promotions, node, "promotion")))
    });
    let (show, chosen) =
        (request.table.read("show", |node| node.choice::<Show>("thing to show")), chosen).together()?;
    let show = show.unwrap_or(if chosen.is_some() { Show::Promotions } else { Show::Ground });
    request.note_whole_numbers();
    if show != Show::Promotions {
        request.note_idle("promotions", "it chooses the rows of `show: promotions`");
    }
    Ok(Box::new(move |job| {
        let mut keys = BTreeSet::new();
        let (rows, figures): (Vec<Heading>, Vec<i64>) = lines(show, chosen.as_deref(), &setup.ruleset)
            .into_iter()
            .filter(|line| line.1 != 0 && keys.insert(line.0.key.clone()))
            .unzip();
        let (name, column): (&str, _) = (show.into(), if show == Show::Promotions { "picks" } else { "percent" });
        Ok(Table {
            title: phrase(format!("title.modifiers.{name}"), []),
            row_axis: phrase(format!("axis.modifiers.{name}"), []),
            cells: known(rows.len(), 1, job.style, |row, _| Some(Figure::fixed(figures[row], 0))),
            rows,
            columns: vec![Heading::worded("column", column)],
            notes: vec![phrase(format!("note.modifiers.{name}"), []), data_note(&setup)],
            plot: Plot::Bars,
            ..Table::default()
        })
    }))
}
