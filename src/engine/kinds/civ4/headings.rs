//! What a table calls its units.

use crate::engine::civ4::ruleset::{Named, Ruleset};
use crate::engine::civ4::tile::Tile;
use crate::engine::settings::civ4::names::name_of;
use crate::engine::settings::civ4::tile::describe;
use crate::engine::settings::civ4::units::Combatant;
use crate::engine::table::{Facet, Heading, Text, phrase};

pub(super) fn full_name(Combatant { label, marks, .. }: &Combatant) -> Text {
    if marks.is_empty() { label.clone() } else { phrase("aside", [label.clone(), Text::joined(marks.clone(), ", ")]) }
}

/// The tile that all of `defenders` stand on, if they do.
pub(super) fn common_tile(defenders: &[Combatant]) -> Option<&Tile> {
    let tile = &defenders.first()?.tile;
    defenders.iter().all(|other| other.tile == *tile).then_some(tile)
}

fn facet(name: &'static str, entry: &Named<()>) -> Facet {
    Facet { name, key: entry.id.clone(), label: name_of(entry) }
}

/// The headings of one side of a table.
pub(super) struct UnitHeadings {
    pub headings: Vec<Heading>,
    /// What all of its units share, which the headings then leave out.
    pub shared: Option<Text>,
}

impl UnitHeadings {
    pub fn of_attackers(attackers: &[Combatant], ruleset: &Ruleset) -> Self {
        Self::new(attackers, "note.every_attacker", ruleset)
    }

    pub fn of_defenders(defenders: &[Combatant], ruleset: &Ruleset) -> Self {
        Self::new(defenders, "note.every_defender", ruleset)
    }

    fn new(side: &[Combatant], note: &'static str, ruleset: &Ruleset) -> Self {
        let shared: Vec<Text> = match side {
            [first, others @ ..] if !others.is_empty() => {
                let is_everywhere = |mark: &&Text| others.iter().all(|other| other.marks.contains(mark));
                first.marks.iter().filter(is_everywhere).cloned().collect()
            }
            _ => Vec::new(),
        };
        let tiles_differ = common_tile(side).is_none();
        let heading = |combatant: &Combatant| {
            let kind = combatant.unit.data();
            let mut marks: Vec<Text> = combatant.marks.iter().filter(|mark| !shared.contains(mark)).cloned().collect();
            if tiles_differ && !combatant.has_own_label {
                marks.extend(describe(&combatant.tile, Some(kind.domain)));
            }
            let era = ruleset.eras.get(&kind.era).map(|era| facet("era", era));
            let class = ruleset.combat_classes.get(&kind.combat_class).map(|class| facet("class", class));
            Heading {
                aside: Text::listed(marks),
                facets: era.into_iter().chain(class).collect(),
                subject: Some(combatant.unit.kind.id.clone()),
                shifts: combatant.repeats.is_some(),
                ..Heading::new(&combatant.key, combatant.label.clone())
            }
        };
        let headings = side.iter().map(heading).collect();
        Self { headings, shared: Text::listed(shared).map(|marks| phrase(note, [marks]).premise()) }
    }
}

/// The heading of a unit on its own, with all that sets it apart.
pub(crate) fn unit_heading(combatant: &Combatant, ruleset: &Ruleset) -> Heading {
    UnitHeadings::of_attackers(std::slice::from_ref(combatant), ruleset).headings.remove(0)
}
