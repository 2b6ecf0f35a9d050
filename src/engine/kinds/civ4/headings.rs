//! What a table calls its units.

use std::sync::Arc;

use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::tile::describe;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::math::civ4::ruleset::{Domain, Named, Ruleset};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Facet, Heading, Identity, Text, phrase};

/// Returns a unit's name with all that sets it apart, as in `Axeman (Combat I, 80 hp)`.
pub(crate) fn full_name(Combatant { label, marks, .. }: &Combatant) -> Text {
    if marks.is_empty() { label.clone() } else { phrase("aside", [label.clone(), Text::joined(marks.clone(), ", ")]) }
}

/// The tile that all of `defenders` stand on, if they do. Ships have it without what only the land has.
pub(super) fn common_tile(defenders: &[Combatant]) -> Option<&Tile> {
    let is_ship = |defender: &Combatant| defender.unit.data().domain == Domain::Sea;
    let tile = &defenders.iter().find(|defender| !is_ship(defender)).or(defenders.first())?.tile;
    let at_sea = tile.for_domain(Domain::Sea);
    defenders.iter().all(|other| other.tile == *if is_ship(other) { &at_sea } else { tile }).then_some(tile)
}

fn facet(name: &'static str, entry: &Named<()>) -> Facet {
    Facet { name, key: entry.id.clone(), label: name_of(entry) }
}

/// All that a scenario can say of a unit. Ids stand for its promotions, since rulesets number them differently.
fn state_of(combatant: &Combatant, ruleset: &Ruleset) -> String {
    let Unit { kind, promotions, hp, fortify, barbarian, human, free_wins, xp, attacks, makes_sorties, .. } =
        &combatant.unit;
    let mut held: Vec<&str> = promotions.iter().map(|&at| ruleset.promotions.all()[at].id.as_str()).collect();
    held.sort_unstable();
    // The label of a made-up unit has its bonus and its first strikes.
    let is_labelled = combatant.has_own_label || ruleset.units.get(&kind.id).is_none();
    let label = is_labelled.then_some(&combatant.label);
    format!(
        "{} {held:?} {hp} {fortify} {barbarian} {human} {free_wins} {xp} {attacks:?} {makes_sorties} {label:?}",
        kind.id
    )
}

/// What each unit of one side stands for. `side_name` tells it from the other side where both are rows of one table.
pub(super) fn identities(side: &[Combatant], side_name: &str, ruleset: &Ruleset) -> Vec<Identity> {
    // A key or a label of one's own names an entry, whichever unit a variable makes of it.
    let name_of = |own: &Combatant| match (own.has_own_key, own.has_own_label) {
        (true, _) => own.key.clone(),
        (false, true) => format!("{:?}", own.label),
        (false, false) => own.unit.kind.id.clone(),
    };
    let (entries, tiles_differ) = (side.last().map_or(0, |last| last.entry + 1), common_tile(side).is_none());
    let mut identities = Vec::with_capacity(side.len());
    for alike in side.chunk_by(|one, other| one.entry == other.entry && one.unit.kind.id == other.unit.kind.id) {
        for (index, combatant) in alike.iter().enumerate() {
            let tile = tiles_differ.then(|| describe(&combatant.tile, None));
            identities.push(Identity {
                state: format!("{side_name} {} {tile:?}", state_of(combatant, ruleset)),
                origin: format!(
                    "{side_name} {}/{entries} {index}/{} {}",
                    combatant.entry,
                    alike.len(),
                    name_of(combatant)
                ),
                shared_marks: Vec::new(),
            });
        }
    }
    identities
}

/// The headings for a list of Civ4 units, which are the rows or the columns of a table.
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

    /// These are kinds of unit to build, so what they share need not hold for defenders that are there already.
    pub fn of_new_defenders(kinds: &[Combatant], ruleset: &Ruleset) -> Self {
        Self::new(kinds, "note.every_new_defender", ruleset)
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
        let heading = |(combatant, identity): (&Combatant, Identity)| {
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
                identity: Some(Arc::new(Identity { shared_marks: shared.clone(), ..identity })),
                ..Heading::new(&combatant.key, combatant.label.clone())
            }
        };
        let headings = side.iter().zip(identities(side, "", ruleset)).map(heading).collect();
        Self { headings, shared: Text::listed(shared).map(|marks| phrase(note, [marks]).premise()) }
    }
}

/// The heading of a unit on its own, with all that sets it apart.
pub(crate) fn unit_heading(combatant: &Combatant, ruleset: &Ruleset) -> Heading {
    UnitHeadings::of_attackers(std::slice::from_ref(combatant), ruleset).headings.remove(0)
}
