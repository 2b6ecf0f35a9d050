//! This module works out a unit's era, which the XML tells only through the technologies that the unit needs.

use super::game::Game;
use super::tags::{NEEDED_TECHNOLOGIES, Subject};
use super::xml::Element;

/// What else can keep a unit from being built at the start of a game.
const OTHER_NEEDS: [&str; 5] = ["BonusType", "PrereqBonuses", "PrereqBuilding", "PrereqCorporation", "PrereqReligion"];

/// Returns the position of a technology's era.
fn era_of(technology: &Element, game: &Game) -> Option<usize> {
    let era = game.info(Subject::Technologies, &technology.id()?)?.tags.id_at("Era")?;
    game.position(Subject::Eras, &era)
}

fn is_technology(leaf: &&Element) -> bool {
    leaf.text.starts_with("TECH_")
}

/// Returns the latest era among the technologies that a unit needs, or else the reason why it cannot be told.
pub(super) fn of_unit(unit: &Element, game: &Game) -> Result<String, &'static str> {
    let (mut needed, mut doubtful) = (Vec::new(), Vec::new());
    for tag in &unit.children {
        let technologies = tag.leaves().into_iter().filter(is_technology);
        if NEEDED_TECHNOLOGIES.contains(&tag.name.as_str()) {
            needed.extend(technologies);
        } else if !game.known_tags.has(Subject::Units, &tag.name) && !tag.name.contains("Obsolete") {
            doubtful.extend(technologies);
        }
    }
    let eras: Option<Vec<usize>> = needed.iter().map(|technology| era_of(technology, game)).collect();
    let latest = eras.ok_or("it needs a technology whose era no layer gives")?.into_iter().max();
    if doubtful.iter().any(|technology| era_of(technology, game).is_none_or(|era| era > latest.unwrap_or(0))) {
        return Err("a tag of the mod's own names a later technology");
    }
    let has_other_needs = OTHER_NEEDS.iter().filter_map(|name| unit.child(name)).any(Element::has_value);
    let cannot_be_built = unit.child("iCost").is_some_and(|cost| cost.value().is_ok_and(|cost| cost <= 0));
    if latest.is_none() && (has_other_needs || cannot_be_built) {
        return Err("it needs no technology, but cannot be built from the start");
    }
    let era = game.infos(Subject::Eras).get(latest.unwrap_or(0));
    era.map(|era| era.id.clone()).ok_or("no layer has eras")
}
