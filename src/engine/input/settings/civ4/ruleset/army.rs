//! The sections of a ruleset that refer to others: traits, promotions and units.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::section::{self, percent};
use crate::engine::fault::{Checked, Remarks, Together, all};
use crate::engine::input::syntax::texts::id_of;
use crate::engine::input::syntax::{Entry, FieldReader, Fields, Node, fold};
use crate::engine::limits::{HAMMERS, PERCENT, STRENGTH};
use crate::engine::math::civ4::abilities::{Abilities, Bonus, Flag, Special, Stat};
use crate::engine::math::civ4::ruleset::{Catalogue, Domain, LeaderTrait, Named, Promotion, Ruleset, UnitType};

/// The ids of one sort in a Civ4 ruleset, such as its terrains, looked up regardless of letter case and separators.
struct Ids {
    what: &'static str,
    known: BTreeMap<String, String>,
}

impl Ids {
    fn new(what: &'static str, ids: impl IntoIterator<Item = String>) -> Self {
        Self { what, known: ids.into_iter().map(|id| (fold(&id), id)).collect() }
    }

    fn one(&self, node: &Node) -> Checked<String> {
        let name = node.text()?;
        let unknown = || node.fault(format!("unknown {} `{name}`", self.what)).suggest(name, self.known.values());
        Ok(self.known.get(&fold(name)).ok_or_else(unknown)?.clone())
    }

    fn list(&self, node: &Node) -> Checked<Vec<String>> {
        all(node.items().iter().map(|item| self.one(item)))
    }

    fn percentages(&self, node: &Node) -> Checked<Vec<(String, i64)>> {
        all(node.fields()?.entries.iter().map(|entry| (self.one(&entry.key()), percent(&entry.value)).together()))
    }
}

/// In hundredths.
fn strength(node: &Node, least: i64) -> Checked<i64> {
    Ok(100 * node.whole(least..=STRENGTH, "a unit's strength")?)
}

/// A fight holds these within their range, whatever a unit has.
fn note_clamped(fields: Fields<'_>, abilities: &Abilities, remarks: &Remarks) {
    let ranges = [
        (Stat::Withdrawal, 0..=100),
        (Stat::CombatLimit, 0..=100),
        (Stat::CollateralLimit, 0..=100),
        (Stat::FirstStrikes, 0..=PERCENT),
        (Stat::ChanceFirstStrikes, 0..=PERCENT),
    ];
    for (stat, range) in ranges {
        let (name, held): (&str, i64) = (stat.into(), abilities[stat].clamp(*range.start(), *range.end()));
        if let Some(node) = fields.get(name).filter(|_| held != abilities[stat]) {
            remarks.note(node.fault(format!("in a fight this `{name}` counts as {held}")));
        }
    }
}

/// All the ids that the units and promotions of a Civ4 ruleset may refer to, for checking those references.
struct KnownIds {
    combat_classes: Ids,
    unit_classes: Ids,
    domains: Ids,
    terrains: Ids,
    features: Ids,
    promotions: Ids,
    eras: Ids,
}

fn ids<T: Default>(catalogue: &Catalogue<T>) -> impl Iterator<Item = String> {
    catalogue.all().iter().map(|entry| entry.id.clone())
}

fn entries<'a>(file: Fields<'a>, section: &str) -> &'a [Entry] {
    file.get(section).and_then(|node| node.fields().ok()).map_or(&[], |fields| fields.entries)
}

fn class_of(unit: &Entry) -> Option<String> {
    let class = unit.value.fields().ok()?.get("unit_class").and_then(|class| class.text().ok());
    id_of(class.unwrap_or(&unit.name), &unit.place).ok()
}

impl KnownIds {
    /// Promotions and units may refer to ones further down, so the file's own are gathered first.
    fn of(file: Fields<'_>, ruleset: &Ruleset) -> Self {
        let new_promotions =
            entries(file, "promotions").iter().filter_map(|entry| id_of(&entry.name, &entry.place).ok());
        let new_classes = entries(file, "units").iter().filter_map(class_of);
        let inherited_classes = ruleset.units.all().iter().map(|unit| unit.data.unit_class.clone());
        Self {
            combat_classes: Ids::new("combat class", ids(&ruleset.combat_classes)),
            unit_classes: Ids::new("unit class", new_classes.chain(inherited_classes)),
            domains: Ids::new("domain", Domain::VARIANTS.iter().map(|domain| <&str>::from(domain).to_owned())),
            terrains: Ids::new("terrain", ids(&ruleset.terrains)),
            features: Ids::new("feature", ids(&ruleset.features)),
            promotions: Ids::new("promotion", new_promotions.chain(ids(&ruleset.promotions))),
            eras: Ids::new("era", ids(&ruleset.eras)),
        }
    }

    fn abilities(&self, keys: &mut FieldReader<'_>, abilities: &mut Abilities) {
        for &stat in Stat::VARIANTS {
            keys.set(stat.into(), &mut abilities[stat], percent);
        }
        for &bonus in Bonus::VARIANTS {
            let ids = match bonus {
                Bonus::VsCombatClass => &self.combat_classes,
                Bonus::AttackVsUnitClass | Bonus::DefenceVsUnitClass | Bonus::Flanking => &self.unit_classes,
                Bonus::VsDomain => &self.domains,
                Bonus::TerrainAttack | Bonus::TerrainDefence => &self.terrains,
                Bonus::FeatureAttack | Bonus::FeatureDefence => &self.features,
            };
            let percents = &mut abilities.bonuses[bonus as usize];
            percents.extend(keys.read(bonus.into(), |node| ids.percentages(node)).unwrap_or_default());
            percents.retain(|_, percent| *percent != 0);
        }
        for &flag in Flag::VARIANTS {
            if let Some(value) = keys.read(flag.into(), Node::flag) {
                abilities.set(flag, value);
            }
        }
        for &special in Special::VARIANTS {
            let by_unit = matches!(special, Special::TargetsUnitClass | Special::DefendsFirstVsUnitClass);
            let ids = if by_unit { &self.unit_classes } else { &self.combat_classes };
            keys.set(special.into(), &mut abilities.specials[special as usize], |node| ids.list(node));
        }
    }

    fn leader_trait(&self, keys: &mut FieldReader<'_>, data: &mut LeaderTrait) {
        keys.set("free_promotions", &mut data.free_promotions, |node| self.promotions.list(node));
        keys.set("combat_classes", &mut data.combat_classes, |node| self.combat_classes.list(node));
    }

    fn promotion(&self, keys: &mut FieldReader<'_>, data: &mut Promotion) {
        keys.set("requires", &mut data.requires, |node| self.promotions.list(node));
        keys.set("requires_one_of", &mut data.requires_one_of, |node| self.promotions.list(node));
        keys.set("combat_classes", &mut data.combat_classes, |node| self.combat_classes.list(node));
        self.abilities(keys, &mut data.abilities);
    }

    fn unit(&self, keys: &mut FieldReader<'_>, Named { id, data, .. }: &mut Named<UnitType>, remarks: &Remarks) {
        if data.unit_class.is_empty() {
            data.unit_class.clone_from(id);
        }
        keys.set("defence_strength", &mut data.defence_strength, |node| strength(node, 1).map(Some));
        // A unit that only defends needs no other strength.
        let least = if data.defence_strength.is_some() { 0 } else { 1 };
        keys.set("strength", &mut data.strength, |node| strength(node, least));
        keys.set("air_strength", &mut data.air_strength, |node| strength(node, 1));
        keys.set("cost", &mut data.cost, |node| node.whole(0..=HAMMERS, "a unit's cost").map(Some));
        keys.set("domain", &mut data.domain, |node| node.choice("domain"));
        keys.set("unit_class", &mut data.unit_class, |node| self.unit_classes.one(node));
        keys.set("combat_class", &mut data.combat_class, |node| self.combat_classes.one(node));
        keys.set("era", &mut data.era, |node| self.eras.one(node));
        keys.set("unique", &mut data.unique, Node::flag);
        keys.set("free_promotions", &mut data.free_promotions, |node| self.promotions.list(node));
        self.abilities(keys, &mut data.abilities);
        if !keys.is_sound_so_far() {
            return;
        }
        note_clamped(keys.fields, &data.abilities, remarks);
        if data.strength_in_defence() == 0 && data.domain != Domain::Air {
            let fault = keys.fields.place.fault(format!("`{id}` is a new unit, but has no `strength`"));
            keys.refuse(fault.help("add one, or check the id against `oddsbook list units`"));
        }
    }
}

pub(super) fn read(file: &mut FieldReader<'_>, ruleset: &mut Ruleset, remarks: &Remarks) {
    let words = KnownIds::of(file.fields, ruleset);
    file.read("traits", |node| {
        section::read(node, &mut ruleset.traits, |keys, entry| words.leader_trait(keys, &mut entry.data))
    });
    file.read("promotions", |node| {
        section::read(node, &mut ruleset.promotions, |keys, entry| words.promotion(keys, &mut entry.data))
    });
    file.read("units", |node| section::read(node, &mut ruleset.units, |keys, entry| words.unit(keys, entry, remarks)));
}
