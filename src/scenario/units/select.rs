//! Which types of unit an item means: a named one, a selection, or a made-up one.

use std::sync::Arc;

use super::Muster;
use crate::civ4::abilities::{Flag, Stat};
use crate::civ4::ruleset::{Domain, Named, Ruleset, UnitType};
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together, all};
use crate::limits::{FIRST_STRIKES, PERCENT, STRENGTH};
use crate::read::{Fields, Node, fold};
use crate::scenario::civ4::entry;
use crate::scenario::values;
use crate::table::{Text, phrase};

/// Animals have no combat class, but are selected like one.
const ANIMAL: &str = "animal";

impl Muster<'_> {
    /// Fresh units of the types that an item means, and whether a selector chose them.
    pub(super) fn types(&self, fields: Fields<'_>, name: Option<&Node>) -> Checked<(Vec<Unit>, bool)> {
        let ruleset = self.ruleset;
        if let Some(strength) = fields.get("strength") {
            return made_up(strength, fields, ruleset).map(|unit| (vec![unit], false));
        }
        let class = |node: &Node| match node.text().map(fold).as_deref() {
            Ok("animal" | "animals") => Ok(ANIMAL.to_owned()),
            _ => Ok(entry(&ruleset.combat_classes, node, "combat class")?.id.clone()),
        };
        let (eras, classes, domain, unique) = (
            fields.read("era", |node| {
                all(node.items().iter().map(|era| Ok(entry(&ruleset.eras, era, "era")?.id.clone())))
            }),
            fields.read("class", |node| all(node.items().iter().map(class))),
            fields.read("domain", |node| node.choice::<Domain>("domain")),
            fields.read("unique", Node::flag),
        )
            .together()?;
        let no_air = |node: &Node| {
            node.fault("air units make strikes, not fights, and oddsbook has no odds for those")
                .help("use land units or ships")
        };
        let named = match name {
            Some(name) if fold(name.text()?) != "all" => Some(entry(&ruleset.units, name, "unit")?),
            None if eras.is_none() && classes.is_none() && domain.is_none() && unique.is_none() => {
                return Err(fields
                    .place
                    .fault("this names no unit")
                    .help("add `unit`, `strength`, or a selector such as `era`")
                    .into());
            }
            _ => None,
        };
        if let Some(node) = name
            .filter(|_| named.is_some_and(|kind| kind.data.domain == Domain::Air))
            .or(fields.get("domain").filter(|_| domain == Some(Domain::Air)))
        {
            return Err(no_air(node).into());
        }
        let fits = |kind: &&Named<UnitType>| {
            let listed = |list: &Option<Vec<String>>, id: &String| list.as_ref().is_none_or(|list| list.contains(id));
            let kind = &kind.data;
            kind.domain != Domain::Air
                && listed(&eras, &kind.era)
                && (listed(&classes, &kind.combat_class)
                    || (kind.abilities.has(Flag::Animal) && listed(&classes, &ANIMAL.to_owned())))
                && domain.is_none_or(|domain| domain == kind.domain)
                && unique.is_none_or(|unique| unique == kind.unique)
        };
        let candidates = named.map_or(ruleset.units.all(), std::slice::from_ref);
        let units: Vec<Unit> = candidates.iter().filter(fits).map(|kind| Unit::new(kind.clone(), ruleset)).collect();
        if units.is_empty() {
            return Err(fields
                .place
                .fault("no land unit or ship fits this selection")
                .help("`oddsbook list units` shows eras and classes")
                .into());
        }
        Ok((units, named.is_none()))
    }
}

fn made_up(strength: &Node, fields: Fields<'_>, ruleset: &Ruleset) -> Checked<Unit> {
    let (hundredths, bonus, strikes) = (
        strength.decimal(2),
        fields.read("bonus", |node| node.without_percent().whole(-PERCENT..=PERCENT, "a bonus")),
        fields.read("first_strikes", |node| node.whole(0..=FIRST_STRIKES, "first strikes")),
    )
        .together()?;
    if !(1..=STRENGTH * 100).contains(&hundredths) {
        return Err(strength
            .fault("this is outside the limits for a unit's strength")
            .help(format!("use a number from 0.01 to {STRENGTH}"))
            .into());
    }
    let (bonus, strikes, strength) = (bonus.unwrap_or(0), strikes.unwrap_or(0), values::trimmed(hundredths, 2));
    let mut unit = Unit::made_up(hundredths, &[(Stat::StrengthPercent, bonus), (Stat::FirstStrikes, strikes)], ruleset);
    Arc::make_mut(&mut unit.kind).id = format!("strength{strength}");
    Ok(unit)
}

pub(super) fn made_up_name(unit: &Unit) -> Text {
    let extra = |stat: Stat, word: &'static str| {
        (unit.data().abilities[stat] != 0)
            .then(|| phrase(word, [Text::number(format!("{:+}", unit.data().abilities[stat]))]))
    };
    let strength = phrase("unit.made_up", [Text::number(values::trimmed(unit.data().strength, 2))]);
    Text::joined(
        [Some(strength), extra(Stat::StrengthPercent, "unit.bonus"), extra(Stat::FirstStrikes, "unit.first_strikes")]
            .into_iter()
            .flatten(),
        ", ",
    )
}
