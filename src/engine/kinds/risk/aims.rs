//! What an attack on the map is after, in words.

use super::notes::{path_name, territory_name};
use crate::engine::input::settings::risk::objective::Objective;
use crate::engine::math::risk::plan::Take;
use crate::engine::question::risk::{Demand, PlanFinish};
use crate::engine::table::{Heading, Text, phrase, word};

/// Says how many defend each target: the most common number once, and the others by name.
pub(super) fn defenders_note(objective: &Objective) -> Text {
    let is_start = |place: &usize| !objective.compares_starts && objective.starts[0].0 == *place;
    let places = (0..objective.targets.len()).filter(|place| !is_start(place));
    let targets: Vec<_> = places.map(|place| objective.targets[place].clone()).collect();
    let count = |defenders: &u32| targets.iter().filter(|target| target.defenders == *defenders).count();
    let usual = targets.iter().map(|target| target.defenders).max_by_key(count).filter(|usual| count(usual) > 2);
    let Some(usual) = usual else { return phrase("note.targets", [path_name(&targets)]) };
    let others = targets.iter().filter(|target| target.defenders != usual).map(territory_name).collect();
    let all = [Text::number(usual), Text::number(targets.len())];
    match Text::listed(others) {
        Some(others) => phrase("note.targets_but", all.into_iter().chain([others])),
        None => phrase("note.targets_each", all),
    }
}

/// Names the map, unless it is the classic one.
pub(super) fn map_note(objective: &Objective) -> Option<Text> {
    objective.map_file.as_ref().map(|_| phrase("note.map", [objective.map.name.clone()]).premise())
}

/// What counts as the success of an attack on the map.
#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    pub objective: &'a Objective,
    pub take: Take,
    pub finish: Option<&'a PlanFinish>,
}

impl Aim<'_> {
    /// Tells whether the attack needs fewer than all its targets.
    pub(super) fn is_any_of_several(self) -> bool {
        self.take == Take::Any && self.objective.targets.len() > 1
    }

    /// Returns the targets as a title names them.
    pub(super) fn targets(self) -> Text {
        let names = Text::joined(self.objective.names.clone(), ", ");
        if self.is_any_of_several() { phrase("plan.any_of", [names]) } else { names }
    }

    /// Returns the words `key` if the aim is to take all targets. For other aims, `.any`, `.armies` or `.against` is
    /// added to the key.
    pub fn worded(self, key: &'static str) -> Text {
        let Some(finish) = self.finish else {
            return if self.is_any_of_several() { word(format!("{key}.any")) } else { word(key) };
        };
        let (demand, armies) = match finish.demand {
            Demand::Armies(armies) => ("armies", armies),
            Demand::Against { attackers, .. } => ("against", attackers),
        };
        phrase(format!("{key}.{demand}"), [self.objective.name(finish.place), Text::number(armies)])
    }

    /// Returns the heading of the column with the chance.
    pub(super) fn heading(self) -> Heading {
        Heading::new("win", self.worded("plan.win"))
    }

    /// Says what counts as success, unless that is simply to take all targets.
    pub(super) fn note(self) -> Option<Text> {
        let is_plain = self.finish.is_none() && !self.is_any_of_several();
        (!is_plain).then(|| self.worded("note.aim").about("aim").premise())
    }
}
