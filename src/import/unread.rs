//! This module looks for the tags, files and code of a mod that the conversion never reads, so that the report can name
//! them.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::files::Files;
use super::game::Game;
use super::info::AbsentEntry;
use super::layers::Layer;
use super::left_out::OmissionLog;
use super::relevance::Relevance;
use super::tags::Subject;
use super::xml::Element;
use crate::engine::fault::{Checked, Place, Remarks};
use crate::engine::math::civ4::unit::FULL_HEALTH;

/// Records the tags that only a mod's own code can give a meaning. Those of an `absent` unit are part of no fight.
fn add_unknown_tags(left_out: &OmissionLog<'_>, game: &Game, absent: &BTreeSet<&str>) {
    for &subject in Subject::VARIANTS {
        for info in game.infos(subject) {
            let is_absent = subject == Subject::Units && absent.contains(info.id.as_str());
            let given = info.tags.children.iter().filter(|tag| tag.has_value());
            for tag in given.filter(|tag| !tag.is_taken() && !game.known_tags.has(subject, &tag.name)) {
                let relevance = Relevance::of_name(&tag.name, subject.is_about_combat() && !is_absent);
                left_out.add(&tag.name, Some(&info.id), relevance, None);
            }
        }
    }
    for name in game.defines.keys().filter(|name| !game.known_tags.has(Subject::Defines, name)) {
        if Relevance::of_name(name, false) == Relevance::Likely {
            left_out.add(name, None, Relevance::Likely, None);
        }
    }
}

/// Records the defence of improvements other than forts. A tile has a fort or none, so that defence is lost.
fn add_improvements(left_out: &OmissionLog<'_>, game: &Game) {
    for info in game.infos(Subject::Improvements) {
        let is_given = |tag| info.tags.child(tag).is_some_and(Element::has_value);
        if info.id != "fort" && is_given("iDefenseModifier") {
            left_out.add("iDefenseModifier", Some(&info.id), Relevance::Certain, None);
        }
    }
}

/// Records the modules that are switched off, and the files whose names the game is not known to load.
fn add_files(left_out: &OmissionLog<'_>, files: &Files) {
    for module in &files.switched_off {
        left_out.explain("Modules that are not read", module, Relevance::None, "the mod does not load them");
    }
    for path in Subject::VARIANTS.iter().flat_map(|&subject| files.unread(subject)) {
        left_out.add(&path.file_name().unwrap_or_default().to_string_lossy(), None, Relevance::Certain, None);
    }
}

/// Records each layer's own code, and its modules that lie where the game does not look.
fn add_layers(left_out: &OmissionLog<'_>, layers: &[Layer]) {
    for layer in layers.iter().filter(|layer| layer.own_code.is_some()) {
        left_out.add("CvGameCoreDLL.dll", Some(&layer.name()), Relevance::ChangesRules, None);
    }
    for folder in layers.iter().filter_map(|layer| layer.stray_modules.as_ref()) {
        let warning = Place::file(folder).fault("these modules are not read");
        left_out.warn("Modules", warning.help("move them into `Assets`"));
    }
}

/// Records in `left_out` all that the conversion does not come across.
pub(super) fn add_all(
    left_out: &OmissionLog<'_>,
    game: &Game,
    files: &Files,
    layers: &[Layer],
    absent: &[AbsentEntry],
    remarks: &Remarks,
) -> Checked<()> {
    let absent_units = absent.iter().filter(|entry| entry.subject == Subject::Units);
    add_unknown_tags(left_out, game, &absent_units.map(|unit| unit.name.as_str()).collect());
    add_improvements(left_out, game);
    add_files(left_out, files);
    add_layers(left_out, layers);
    if let Some(define) = game.define("MAX_HIT_POINTS")
        && define.value()? != FULL_HEALTH
    {
        let warning = define.place.fault("MAX_HIT_POINTS is not understood: oddsbook always counts 100");
        left_out.add("MAX_HIT_POINTS", None, Relevance::ChangesRules, None);
        remarks.warn(warning.help("the odds will differ from this mod's"));
    }
    Ok(())
}
