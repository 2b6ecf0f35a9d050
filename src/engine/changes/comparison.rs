//! Compares the values of one entry in two rulesets, and words those that differ.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::kinds::civ4::target_name;
use crate::engine::math::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};
use crate::engine::math::civ4::ruleset::{
    Building, Catalogue, Constant, Domain, Ground, Handicap, LeaderTrait, Named, Promotion, Ruleset, UnitType,
};
use crate::engine::table::{Text, phrase, word};

/// A difference is one value that two rulesets do not share, such as a unit's strength.
pub(crate) struct Difference {
    pub label: Text,
    pub old: Text,
    pub new: Text,
}

/// A comparison collects the differences of one entry. It has both rulesets, to name the entries that they refer to.
pub(super) struct Comparison<'a> {
    old: &'a Ruleset,
    new: &'a Ruleset,
    pub differences: Vec<Difference>,
}

/// Picks one sort of entry from a ruleset.
type Pick<T> = fn(&Ruleset) -> &Catalogue<T>;

fn label(name: &str) -> Text {
    word(format!("value.{name}"))
}

fn count(value: i64) -> Text {
    Text::number(value)
}

fn percent(value: i64) -> Text {
    phrase("percent", [Text::number(value)])
}

fn bonus(value: i64) -> Text {
    if value == 0 { percent(0) } else { phrase("percent", [Text::signed(value)]) }
}

fn strength(hundredths: i64) -> Text {
    Text::number(trimmed(hundredths, 2))
}

fn yes_or_no(value: bool) -> Text {
    word(if value { "changes.yes" } else { "changes.no" })
}

/// Returns how the values of a `stat` are written.
fn wording_of_stat(stat: Stat) -> fn(i64) -> Text {
    use Stat::*;
    match stat {
        StrengthPercent | CityAttack | CityDefence | HillsAttack | HillsDefence | VsAnimal | Kamikaze
        | CollateralExtra | XpPercent => bonus,
        Withdrawal | CombatLimit | Collateral | CollateralLimit | CollateralProtection | BombardRate | Intercept
        | AirCombatLimit | BombRate | Evasion => percent,
        FirstStrikes | ChanceFirstStrikes | CollateralMaxUnits | XpValueAttack | XpValueDefence | Moves
        | MoveDiscount | SameTileHeal | FriendlyHeal | NeutralHeal | EnemyHeal => count,
    }
}

/// Returns the name of the entry with this `id`, or the id if the catalogue lacks it.
fn name_in<T: Default>(catalogue: &Catalogue<T>, id: &str) -> Text {
    catalogue.get(id).map_or_else(|| Text::plain(id), name_of)
}

/// Returns the names of some entries in the ruleset's order, with the word under `between` between them.
fn names_in<T: Default>(catalogue: &Catalogue<T>, ids: &[String], between: Option<&'static str>) -> Option<Text> {
    let mut ids: Vec<&String> = ids.iter().filter(|id| !id.is_empty()).collect();
    ids.sort_by_key(|id| catalogue.position(id));
    let names = ids.into_iter().map(|id| name_in(catalogue, id));
    match between {
        Some(key) => names.reduce(|earlier, name| phrase(key, [earlier, name])),
        None => Text::listed(names.collect()),
    }
}

fn are_the_same(ids: &[String], others: &[String]) -> bool {
    BTreeSet::from_iter(ids) == BTreeSet::from_iter(others)
}

/// Returns what a promotion requires, as in `Combat II or Drill II`.
fn prerequisites(promotion: &Promotion, ruleset: &Ruleset) -> Text {
    let all_of = names_in(&ruleset.promotions, &promotion.requires, Some("changes.and"));
    let one_of = names_in(&ruleset.promotions, &promotion.requires_one_of, Some("changes.or"));
    match (all_of, one_of) {
        (Some(all_of), Some(one_of)) => phrase("changes.and_one_of", [all_of, one_of]),
        (all_of, one_of) => all_of.or(one_of).unwrap_or_else(|| word("changes.none")),
    }
}

impl<'a> Comparison<'a> {
    pub fn new(old: &'a Ruleset, new: &'a Ruleset) -> Self {
        Self { old, new, differences: Vec::new() }
    }

    /// Adds a difference, unless the two values are equal.
    fn values<T: PartialEq>(&mut self, label: Text, old: T, new: T, wording: impl Fn(T) -> Text) {
        if old != new {
            self.differences.push(Difference { label, old: wording(old), new: wording(new) });
        }
    }

    /// Compares two lists of ids, whose order means nothing.
    fn lists<T: Default>(&mut self, label: Text, old: &[String], new: &[String], catalogue: Pick<T>) {
        let names = |ids, ruleset| names_in(catalogue(ruleset), ids, None).unwrap_or_else(|| word("changes.none"));
        if !are_the_same(old, new) {
            self.differences.push(Difference { label, old: names(old, self.old), new: names(new, self.new) });
        }
    }

    fn ids<T: Default>(&mut self, label: Text, old: &str, new: &str, catalogue: Pick<T>) {
        self.lists(label, &[old.to_owned()], &[new.to_owned()], catalogue);
    }

    /// Compares the names of one entry. Its translations may differ without the mod having changed anything.
    pub fn names<T>(&mut self, old: &Named<T>, new: &Named<T>) {
        let is_known = |(_, name): &(String, String)| old.names.iter().any(|(_, known)| known == name);
        if new.names.first().is_some_and(|name| !is_known(name)) {
            self.differences.push(Difference { label: word("changes.name"), old: name_of(old), new: name_of(new) });
        }
    }

    fn abilities(&mut self, old: &Abilities, new: &Abilities) {
        for &stat in Stat::VARIANTS {
            self.values(label(stat.into()), old[stat], new[stat], wording_of_stat(stat));
        }
        for &kind in Bonus::VARIANTS {
            let (old_targets, new_targets) = (&old.bonuses[kind as usize], &new.bonuses[kind as usize]);
            for id in BTreeSet::from_iter(old_targets.keys().chain(new_targets.keys())) {
                let ruleset = if new_targets.contains_key(id) { self.new } else { self.old };
                let label = phrase(format!("value.{}", <&str>::from(kind)), [target_name(kind, id, ruleset)]);
                self.values(label, old.bonus(kind, id), new.bonus(kind, id), bonus);
            }
        }
        for &flag in Flag::VARIANTS {
            self.values(label(flag.into()), old.has(flag), new.has(flag), yes_or_no);
        }
        for &special in Special::VARIANTS {
            let (old, new) = (&old.specials[special as usize], &new.specials[special as usize]);
            if matches!(special, Special::TargetsUnitClass | Special::DefendsFirstVsUnitClass) {
                self.lists(label(special.into()), old, new, |ruleset| &ruleset.units);
            } else {
                self.lists(label(special.into()), old, new, |ruleset| &ruleset.combat_classes);
            }
        }
    }

    pub fn constants(&mut self) {
        for &constant in Constant::VARIANTS {
            let label = word(format!("constant.{}", <&str>::from(constant)));
            self.values(label, self.old[constant], self.new[constant], count);
        }
    }
}

pub(super) fn units(comparison: &mut Comparison<'_>, old: &UnitType, new: &UnitType) {
    let or_none = |value: Option<Text>| value.unwrap_or_else(|| word("changes.none"));
    comparison.values(word("units.strength"), old.strength, new.strength, strength);
    if old.defence_strength.or(new.defence_strength).is_some() {
        comparison.values(label("defence_strength"), old.strength_in_defence(), new.strength_in_defence(), strength);
    }
    comparison.values(label("air_strength"), old.air_strength, new.air_strength, strength);
    comparison.values(label("cost"), old.cost, new.cost, |cost| or_none(cost.map(count)));
    let domain = |domain: Domain| word(format!("domain.{}", <&str>::from(domain)));
    comparison.values(label("domain"), old.domain, new.domain, domain);
    comparison.ids(word("site.class"), &old.combat_class, &new.combat_class, |ruleset| &ruleset.combat_classes);
    comparison.ids(word("axis.era"), &old.era, &new.era, |ruleset| &ruleset.eras);
    comparison.values(label("unique"), old.unique, new.unique, yes_or_no);
    // A new unit is mostly a class of its own, which tells a reader nothing.
    if !old.unit_class.is_empty() || new.unique {
        comparison.ids(label("unit_class"), &old.unit_class, &new.unit_class, |ruleset| &ruleset.units);
    }
    let (old_free, new_free) = (&old.free_promotions, &new.free_promotions);
    comparison.lists(label("free_promotions"), old_free, new_free, |ruleset| &ruleset.promotions);
    comparison.abilities(&old.abilities, &new.abilities);
}

pub(super) fn promotions(comparison: &mut Comparison<'_>, old: &Promotion, new: &Promotion) {
    if !are_the_same(&old.requires, &new.requires) || !are_the_same(&old.requires_one_of, &new.requires_one_of) {
        let (old, new) = (prerequisites(old, comparison.old), prerequisites(new, comparison.new));
        comparison.differences.push(Difference { label: label("requires"), old, new });
    }
    let (old_classes, new_classes) = (&old.combat_classes, &new.combat_classes);
    comparison.lists(label("combat_classes"), old_classes, new_classes, |ruleset| &ruleset.combat_classes);
    comparison.abilities(&old.abilities, &new.abilities);
}

pub(super) fn grounds(comparison: &mut Comparison<'_>, old: &Ground, new: &Ground) {
    comparison.values(label("defence"), old.defence, new.defence, bonus);
    comparison.values(label("movement"), old.movement.unwrap_or(1), new.movement.unwrap_or(1), count);
    comparison.values(label("water"), old.is_water(), new.is_water(), yes_or_no);
}

pub(super) fn buildings(comparison: &mut Comparison<'_>, old: &Building, new: &Building) {
    comparison.values(label("defence"), old.defence, new.defence, bonus);
    comparison.values(label("bombard_defence"), old.bombard_defence, new.bombard_defence, bonus);
    comparison.values(label("all_city_defence"), old.all_city_defence, new.all_city_defence, bonus);
    comparison.values(label("air_modifier"), old.air_modifier, new.air_modifier, bonus);
    comparison.values(label("heal_rate"), old.heal_rate, new.heal_rate, count);
    if let (Some(old), Some(new)) = (&old.building_class, &new.building_class) {
        comparison.ids(label("unit_class"), old, new, |ruleset| &ruleset.buildings);
    }
}

pub(super) fn traits(comparison: &mut Comparison<'_>, old: &LeaderTrait, new: &LeaderTrait) {
    let (old_free, new_free) = (&old.free_promotions, &new.free_promotions);
    comparison.lists(label("free_promotions"), old_free, new_free, |ruleset| &ruleset.promotions);
    let (old_classes, new_classes) = (&old.combat_classes, &new.combat_classes);
    comparison.lists(label("combat_classes"), old_classes, new_classes, |ruleset| &ruleset.combat_classes);
}

pub(super) fn handicaps(comparison: &mut Comparison<'_>, old: &Handicap, new: &Handicap) {
    comparison.values(label("animal_vs_human"), old.animal_vs_human, new.animal_vs_human, bonus);
    comparison.values(label("barbarian_vs_human"), old.barbarian_vs_human, new.barbarian_vs_human, bonus);
    comparison.values(label("animal_vs_ai"), old.animal_vs_ai, new.animal_vs_ai, bonus);
    comparison.values(label("barbarian_vs_ai"), old.barbarian_vs_ai, new.barbarian_vs_ai, bonus);
}
