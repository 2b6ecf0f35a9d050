//! Which types of unit an item means: a named one, a selection, or a made-up one.

use std::sync::Arc;

use super::Role;
use super::keys::{
    BONUS, CHANCE_FIRST_STRIKES, CLASS, COMBAT_LIMIT, DOMAIN, ERA, EXCEPT, FIRST_STRIKES, MADE_UP_STATS, SELECTORS,
    STRENGTH, UNIQUE, WITHDRAWAL,
};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::Files;
use crate::engine::input::settings::civ4::names::{self, entry, name_of};
use crate::engine::input::syntax::keys::{self, Key};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Fields, Node, fold};
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::ruleset::{Domain, Named, Ruleset, UnitType};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase};

/// Animals have no combat class, but are selected like one.
const ANIMAL: &str = "animal";

/// The conditions by which a selector picks Civ4 units from a ruleset. A condition that is `None` lets all pass.
struct Filter {
    eras: Option<Vec<String>>,
    classes: Option<Vec<String>>,
    domain: Option<Domain>,
    unique: Option<bool>,
    left_out: Vec<String>,
}

impl Filter {
    fn read(fields: Fields<'_>, ruleset: &Ruleset, language: &str) -> Checked<Self> {
        let ids = |key: Key<InContext>, id: &dyn Fn(&Node) -> Checked<String>| {
            key.node(fields).map(|list| all(list.flat_items().into_iter().map(id))).transpose()
        };
        let era = |node: &Node| Ok(entry(&ruleset.eras, node, "era")?.id.clone());
        let class = |node: &Node| match fold(node.text()?).as_str() {
            "animal" | "animals" => Ok(ANIMAL.to_owned()),
            _ => Ok(entry(&ruleset.combat_classes, node, "combat class")?.id.clone()),
        };
        let unit = |node: &Node| Ok(names::unit(ruleset, node, language)?.id.clone());
        let (eras, classes, domain, unique, left_out) =
            (ids(ERA, &era), ids(CLASS, &class), DOMAIN.given(fields), UNIQUE.given(fields), ids(EXCEPT, &unit))
                .together()?;
        Ok(Self { eras, classes, domain, unique, left_out: left_out.unwrap_or_default() })
    }

    fn passes(&self, Named { id, data: kind, .. }: &Named<UnitType>) -> bool {
        let lists =
            |list: &Option<Vec<String>>, id: &str| list.as_ref().is_none_or(|list| list.iter().any(|own| own == id));
        let is_wanted_animal = kind.abilities.has(Flag::Animal) && lists(&self.classes, ANIMAL);
        !self.left_out.contains(id)
            && lists(&self.eras, &kind.era)
            && (lists(&self.classes, &kind.combat_class) || is_wanted_animal)
            && self.domain.is_none_or(|domain| domain == kind.domain)
            && self.unique.is_none_or(|unique| unique == kind.unique)
    }
}

/// The types of Civ4 unit that one entry of a list means: a named one, those that a selector matches, or a made-up one.
pub(super) struct Selection {
    /// Fresh ones.
    pub units: Vec<Unit>,
    pub is_by_selector: bool,
    pub is_made_up: bool,
}

fn made_up(fields: Fields<'_>, ruleset: &Ruleset) -> Checked<Unit> {
    let (hundredths, bonus, strikes, chances, withdrawal, limit) = (
        STRENGTH.value(fields),
        BONUS.value(fields),
        FIRST_STRIKES.value(fields),
        CHANCE_FIRST_STRIKES.value(fields),
        WITHDRAWAL.value(fields),
        COMBAT_LIMIT.value(fields),
    )
        .together()?;
    let stats = [
        (Stat::StrengthPercent, bonus),
        (Stat::FirstStrikes, strikes),
        (Stat::ChanceFirstStrikes, chances),
        (Stat::Withdrawal, withdrawal),
        (Stat::CombatLimit, limit),
    ];
    let mut unit = Unit::made_up(hundredths, &stats, ruleset);
    Arc::make_mut(&mut unit.kind).id = format!("strength{}", trimmed(hundredths, 2));
    Ok(unit)
}

fn check_aircraft(aircraft: &Unit, role: Role, place: &Place) -> Checked<()> {
    if !role.may_fly() {
        let fault = place.fault("air units make strikes, not fights").worded("fault.aircraft_in_fight", &[]);
        return fault.refuse(match role {
            Role::Attacker => "use `airstrike`, or put them among a stack's attackers",
            _ => "they never defend a tile, so leave them out; `interception` shows what they stop",
        });
    }
    if aircraft.data().air_strength == 0 {
        let fault = place.fault(format!("the ruleset gives `{}` no `air_strength`", aircraft.kind.id));
        return fault.refuse("add one, or import the ruleset again");
    }
    Ok(())
}

impl Selection {
    pub fn read(
        fields: Fields<'_>,
        name: Option<&Node>,
        role: Role,
        ruleset: &Ruleset,
        files: &Files<'_>,
    ) -> Checked<Self> {
        let language = &files.language;
        if STRENGTH.node(fields).is_some() {
            return Ok(Self { units: vec![made_up(fields, ruleset)?], is_by_selector: false, is_made_up: true });
        }
        let filter = Filter::read(fields, ruleset, language)?;
        let has_selector = keys::names(SELECTORS).any(|name| fields.get(name).is_some());
        let named = match name {
            Some(name) if fold(name.text()?) != "all" => Some(names::unit(ruleset, name, language)?),
            None if !has_selector => {
                return fields
                    .place
                    .fault("this names no unit")
                    .refuse("add `unit`, `strength`, or a selector such as `era`");
            }
            _ => None,
        };
        let candidates = named.map_or(ruleset.units.all(), std::slice::from_ref);
        let mut passing: Vec<_> = candidates.iter().filter(|kind| filter.passes(kind)).collect();
        // Aircraft are only selected where nothing else is.
        if passing.iter().any(|kind| kind.data.domain != Domain::Air) {
            passing.retain(|kind| kind.data.domain != Domain::Air);
        }
        let units: Vec<Unit> = passing.into_iter().map(|kind| Unit::new(kind.clone(), ruleset)).collect();
        let place = name.or(DOMAIN.node(fields)).map_or(fields.place, |node| &node.place);
        units.iter().filter(|unit| unit.flies()).try_for_each(|aircraft| check_aircraft(aircraft, role, place))?;
        if units.is_empty() {
            let fault = fields.place.fault("no unit fits this selection");
            return fault.refuse("`oddsbook list units` shows eras and classes");
        }
        let excepted = filter.left_out.iter().filter_map(|id| ruleset.units.get(id));
        files.add_used_units(units.iter().map(|unit| &*unit.kind).chain(excepted));
        Ok(Self { units, is_by_selector: named.is_none(), is_made_up: false })
    }

    pub fn name_of(&self, unit: &Unit) -> Text {
        if !self.is_made_up {
            return name_of(&unit.kind);
        }
        let mut parts = vec![phrase("unit.made_up", [Text::number(trimmed(unit.data().strength, 2))])];
        let (own, plain) = (&unit.data().abilities, UnitType::default().abilities);
        for (key, stat) in MADE_UP_STATS.into_iter().filter(|&(_, stat)| own[stat] != plain[stat]) {
            let is_signed = matches!(stat, Stat::StrengthPercent | Stat::FirstStrikes);
            let amount = if is_signed { Text::signed(own[stat]) } else { Text::number(own[stat]) };
            parts.push(phrase(format!("unit.{}", key.name()), [amount]));
        }
        Text::joined(parts, ", ")
    }
}
