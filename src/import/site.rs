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

fn is_of(unit: &Named<UnitType>, domain: Domain, era: Option<&str>) -> bool {
    unit.data.domain == domain && era.is_none_or(|era| unit.data.era == era)
}

fn has_units(ruleset: &Ruleset, domain: Domain, era: Option<&str>) -> bool {
    ruleset.units.all().iter().any(|unit| is_of(unit, domain, era))
}

/// Returns the units of the `usual` game that the mod changes in more than their cost.
fn changed_units<'a>(ruleset: &'a Ruleset, usual: &Ruleset) -> Vec<&'a Named<UnitType>> {
    let without_cost = |unit: &Named<UnitType>| UnitType { cost: None, ..unit.data.clone() };
    let is_changed =
        |unit: &&Named<UnitType>| usual.units.get(&unit.id).is_some_and(|old| without_cost(old) != without_cost(unit));
    ruleset.units.all().iter().filter(is_changed).collect()
}

/// Returns a value of `each` for the changed units of each era on land, and one for the changed ships. Its `others`
/// are the units that they meet, which on land are also those of the era before and the era after.
fn changed_groups(ruleset: &Ruleset, usual: &Ruleset) -> Vec<String> {
    let changed = changed_units(ruleset, usual);
    let ids_of = |domain: Domain, era: Option<&str>| {
        let ids: Vec<&str> = changed.iter().filter(|unit| is_of(unit, domain, era)).map(|unit| &*unit.id).collect();
        (!ids.is_empty()).then(|| ids.join(", "))
    };
    let is_in_both = |era: &&str| [ruleset, usual].iter().all(|game| has_units(game, Domain::Land, Some(era)));
    let eras: Vec<&str> = usual.eras.all().iter().map(|era| era.id.as_str()).filter(is_in_both).collect();
    let mut groups = Vec::new();
    for (position, era) in eras.iter().enumerate() {
        if let Some(ids) = ids_of(Domain::Land, Some(era)) {
            let near_eras = eras[position.saturating_sub(1)..eras.len().min(position + 2)].join(", ");
            groups.push(format!("{{key: {era}, changed: [{ids}], others: {{era: [{near_eras}], domain: land}}}}"));
        }
    }
    if let Some(ids) = ids_of(Domain::Sea, None) {
        groups.push(format!(
            "{{key: ships, label: {{en: Ships, de: Schiffe}}, changed: [{ids}], others: {{domain: sea}}}}"
        ));
    }
    groups
}

/// Returns the mod's name as a YAML string, whatever signs it has.
fn quoted_name(ruleset: &Ruleset) -> String {
    serde_json::Value::from(ruleset.names.first().map_or("", |(_, name)| name)).to_string()
}

/// Returns the lines of a scenario with the mod's odds less those of the `usual` game, and with a booklet.
fn odds(file: &str, ruleset: &Ruleset, usual: &Ruleset) -> Option<String> {
    let groups: String = changed_groups(ruleset, usual).iter().map(|group| format!("\n    - {group}")).collect();
    let name = quoted_name(ruleset);
    (!groups.is_empty()).then(|| {
        format!(
            "title: {{en: How the odds change, de: Wie sich die Chancen ändern}}
description:
  en: The tables compare the chance of success on open ground, with the changes of both units. A change that only helps elsewhere, or only helps to survive, does not show in them.
  de: Die Tabellen vergleichen die Erfolgschance im offenen Gelände, mit den Änderungen beider Einheiten. Was nur anderswo oder nur beim Überleben hilft, zeigt sich darin nicht.
ruleset: {file}
notes: short
let:
  groups:{groups}
tables:
  - {{id: attack, each: {{group: $groups}}, title: {{en: Changed units attack, de: Geänderte Einheiten greifen an}},
     kind: matrix, attackers: $group.changed, defenders: $group.others, transpose: true,
     minus: {{ruleset: bts}}, empty: unchanged}}
  - {{id: defence, each: {{group: $groups}}, title: {{en: Changed units are attacked, de: Geänderte Einheiten werden angegriffen}},
     kind: matrix, attackers: $group.others, defenders: $group.changed,
     minus: {{ruleset: bts}}, empty: unchanged}}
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
  - {{id: attack, title: {{en: Whom it beats, de: Wen die Einheit schlägt}}, kind: matrix, attackers: $unit, defenders: $others,
     transpose: true, empty: drop}}
  - {{id: defence, title: {{en: Who beats it, de: Wer die Einheit schlägt}}, kind: matrix, attackers: $others, defenders: $unit,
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
    let mut listing = format!("--- oddsbook.yaml\ntitle: {}\n", quoted_name(ruleset));
    for (name, text) in files {
        listing.push_str(&format!("\n--- content/{name}\n{text}\n"));
    }
    listing
}

#[cfg(test)]
mod tests {
    use super::changed_groups;
    use crate::engine::fault::{Remarks, Source};
    use crate::engine::input::settings::civ4::ruleset;

    #[test]
    fn a_changed_unit_meets_the_eras_beside_its_own() {
        let changes = "{extends: bts, units: {swordsman: {strength: 7}, archer: {cost: 1}, galley: {strength: 3}}}";
        let changed = ruleset::parse(&Source::new("mod.yaml", changes), &Remarks::default()).unwrap();
        let expected = [
            "{key: classical, changed: [swordsman], others: {era: [ancient, classical, medieval], domain: land}}",
            "{key: ships, label: {en: Ships, de: Schiffe}, changed: [galley], others: {domain: sea}}",
        ];
        assert_eq!(changed_groups(&changed, &ruleset::bts().unwrap()), expected);
    }
}
