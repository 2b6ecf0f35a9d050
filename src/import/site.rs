//! This module writes the few files that give an imported mod a reference site, for the end of the report.

use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::ruleset::{Domain, Named, Ruleset, UnitType};

/// Returns the id of a unit that any calculator can start with: one that is built, attacks on land and can kill.
fn plain_unit(ruleset: &Ruleset) -> Option<&str> {
    let is_plain = |unit: &&Named<UnitType>| {
        let UnitType { domain, cost, abilities, .. } = &unit.data;
        let can_kill = abilities[Stat::CombatLimit] >= 100 && !abilities.has(Flag::OnlyDefensive);
        *domain == Domain::Land && cost.is_some() && can_kill && !abilities.has(Flag::Suicide)
    };
    ruleset.units.all().iter().find(is_plain).map(|unit| unit.id.as_str())
}

fn has_units(ruleset: &Ruleset, domain: Domain, era: Option<&str>) -> bool {
    ruleset.units.all().iter().any(|unit| unit.data.domain == domain && era.is_none_or(|era| unit.data.era == era))
}

/// Returns the selectors of the units that meet each other, and that the `usual` game has too: each era's on land, and
/// all ships. It leaves out those in which no unit differs but for its cost.
fn changed_groups(ruleset: &Ruleset, usual: &Ruleset) -> Vec<String> {
    let without_cost = |unit: &Named<UnitType>| UnitType { cost: None, ..unit.data.clone() };
    let is_changed = |unit: &&Named<UnitType>| usual.units.get(&unit.id).map(without_cost) != Some(without_cost(unit));
    let changed: Vec<&UnitType> = ruleset.units.all().iter().filter(is_changed).map(|unit| &unit.data).collect();
    let mut groups = Vec::new();
    for era in usual.eras.all().iter().map(|era| era.id.as_str()) {
        if has_units(usual, Domain::Land, Some(era))
            && changed.iter().any(|unit| unit.domain == Domain::Land && unit.era == era)
        {
            groups.push(format!("{{key: {era}, select: {{era: {era}, domain: land}}}}"));
        }
    }
    if changed.iter().any(|unit| unit.domain == Domain::Sea) {
        groups.push("{key: ships, label: {en: Ships, de: Schiffe}, select: {domain: sea}}".to_owned());
    }
    groups
}

/// Returns the lines of a scenario with the mod's odds less those of the `usual` game, and with a booklet.
fn odds(file: &str, ruleset: &Ruleset, usual: &Ruleset) -> Option<String> {
    let groups: String = changed_groups(ruleset, usual).iter().map(|group| format!("\n        - {group}")).collect();
    let name = serde_json::Value::from(ruleset.names.first().map_or("", |(_, name)| name));
    (!groups.is_empty()).then(|| {
        format!(
            "title: {{en: How the odds change, de: Wie sich die Chancen ändern}}
ruleset: {file}
notes: short
tables:
  - each:
      group:{groups}
    kind: matrix
    attackers: $group.select
    defenders: $group.select
    minus: {{ruleset: bts}}
    empty: unchanged
booklet: {{title: {name}, parts: [index.md, tables]}}"
        )
    })
}

/// Returns the lines of a scenario with a page for each unit that fights on land or at sea.
fn unit_pages(file: &str, ruleset: &Ruleset) -> Option<String> {
    let fighting = [Domain::Land, Domain::Sea].into_iter().filter(|domain| has_units(ruleset, *domain, None));
    let selector = |domain: Domain| format!("{{units: {{domain: {}}}}}", <&str>::from(domain));
    let domains = fighting.map(selector).collect::<Vec<_>>().join(", ");
    // A unit without an era, such as an animal, meets those of the first, so there have to be some.
    let first_era = ruleset.eras.all().first().map_or("", |era| era.id.as_str());
    let has_opponents = |unit: &UnitType| !unit.era.is_empty() || has_units(ruleset, unit.domain, Some(first_era));
    let have_eras = !first_era.is_empty() && ruleset.units.all().iter().all(|unit| has_opponents(&unit.data));
    let eras = if have_eras { ", era: $unit.eras" } else { "" };
    (!domains.is_empty()).then(|| {
        format!(
            "ruleset: {file}
each: {{unit: [{domains}]}}
let: {{others: {{domain: $unit.domain{eras}}}}}
links: units
tables:
  - {{kind: units, units: $unit, show: cost}}
  - {{id: attack, title: {{en: In attack, de: Im Angriff}}, kind: matrix, attackers: $unit, defenders: $others,
     transpose: true, empty: drop}}
  - {{id: defence, title: {{en: In defence, de: In der Verteidigung}}, kind: matrix, attackers: $others, defenders: $unit,
     empty: drop}}"
        )
    })
}

fn calculators(file: &str, unit: &str) -> [(&'static str, String); 2] {
    let cases = format!(
        "ruleset: {file}
tables:
  - {{kind: duel, attacker: {unit}, defender: {unit}}}
  - {{kind: stack, attackers: [{unit}, {unit}], defenders: {unit}}}"
    );
    let page = "![One fight](_cases.yaml#duel \"calculator\")\n\n![Stacks](_cases.yaml#stack \"calculator\")";
    [("_cases.yaml", cases), ("calculators.md", page.to_owned())]
}

/// Returns the files of a site for the `ruleset`, each below its name. `name` is that of its file in `content/`.
pub(crate) fn files(name: &str, ruleset: &Ruleset, usual: &Ruleset) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
    let (in_yaml, in_markdown) = match is_plain {
        true => (name.to_owned(), name.to_owned()),
        false => (serde_json::Value::from(name).to_string(), format!("<{name}>")),
    };
    let mut files = vec![("index.md", format!("![]({in_markdown} \"changes\")"))];
    files.extend(odds(&in_yaml, ruleset, usual).map(|text| ("odds.yaml", text)));
    files.extend(unit_pages(&in_yaml, ruleset).map(|text| ("units.yaml", text)));
    files.extend(plain_unit(ruleset).into_iter().flat_map(|unit| calculators(&in_yaml, unit)));
    files.into_iter().map(|(name, text)| format!("--- content/{name}\n{text}\n")).collect::<Vec<_>>().join("\n")
}
