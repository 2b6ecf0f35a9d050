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

/// Returns the lines of a scenario with the mod's odds less those of the `usual` game, for each era that both have.
fn odds(file: &str, ruleset: &Ruleset, usual: &Ruleset) -> Option<String> {
    let ids = usual.eras.all().iter().map(|era| era.id.as_str());
    let is_shared = |era: &&str| [ruleset, usual].iter().all(|own| has_units(own, Domain::Land, Some(era)));
    let eras = ids.filter(is_shared).collect::<Vec<_>>().join(", ");
    (!eras.is_empty()).then(|| {
        format!(
            "title: How the odds change
ruleset: {file}
tables:
  - each: {{era: [{eras}]}}
    kind: matrix
    attackers: &units {{era: $era, domain: land}}
    defenders: *units
    minus: {{ruleset: bts}}
    empty: unchanged
booklet: {{title: Reference, notes: short, parts: [index.md, tables]}}"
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
links: unit
tables:
  - {{kind: units, units: $unit}}
  - {{id: attack, kind: matrix, attackers: $unit, defenders: $others, transpose: true, empty: drop}}
  - {{id: defence, kind: matrix, attackers: $others, defenders: $unit, empty: drop}}"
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
    files.extend(unit_pages(&in_yaml, ruleset).map(|text| ("unit.yaml", text)));
    files.extend(plain_unit(ruleset).into_iter().flat_map(|unit| calculators(&in_yaml, unit)));
    files.into_iter().map(|(name, text)| format!("--- content/{name}\n{text}\n")).collect::<Vec<_>>().join("\n")
}
