//! The keys that only a siege has: its turns, the defenders that arrive, and the camp.

use super::UnitReader;
use super::tile::TileKey;
use super::tile::keys::{FEATURE, HILLS, RIVER, TERRAIN};
use super::units::{Combatant, Role};
use crate::engine::fault::{Checked, Place, Together, all};
use crate::engine::input::syntax::keys::{Key, Keys, Reader, Shape};
use crate::engine::input::syntax::readers::{Custom, InContext, Percentage, Whole, whole};
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::limits::SIEGE_TURNS;
use crate::engine::math::civ4::stack::siege::Action;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::FULL_HEALTH;

const COUNT: Whole<usize> = whole(0..=SIEGE_TURNS, "the turns of a siege");
pub(crate) const COUNTED_ACTIONS: Keys = &[
    &Key::optional("bombard", COUNT, "So many turns in which each unit that can bombard fires one shot"),
    &Key::optional("attack", COUNT, "So many turns in which all units attack, but for the badly wounded"),
    &Key::optional("rest", COUNT, "So many turns in which the besiegers only heal"),
];
const CAMP_KEYS: [TileKey; 4] = [TERRAIN, FEATURE, HILLS, RIVER];
const CAMP_KEY_NAMES: Keys = &[&TERRAIN.key, &FEATURE.key, &HILLS.key, &RIVER.key];

pub(crate) const TURNS: Key<Custom<Vec<Phase>>> = Key::required(
    "turns",
    Custom(|| Shape::Short(COUNTED_ACTIONS.into()).many(), phases),
    "What the besiegers do in each turn: `bombard`, `attack` or `rest`. `{bombard: 2}` stands for two turns",
);
pub(crate) const ARRIVALS: Key<InContext> = Key::optional(
    "arrivals",
    InContext(|| Shape::Named("arrivals")),
    "The defenders that arrive, by turn. With `{3: archer}` an Archer is there from turn 3 on",
);
pub(crate) const CAMP: Key<InContext> = Key::optional(
    "camp",
    InContext(|| Shape::Mapping(CAMP_KEY_NAMES.into())),
    "The tile that the besiegers stand on. It takes `terrain`, `feature`, `hills` and `river`",
);
pub(crate) const REST_BELOW: Key<Percentage> = Key::with_default(
    "rest_below",
    Percentage(whole(0..=FULL_HEALTH, "hit points")),
    "50",
    "A besieger with fewer hit points than this heals and does not attack",
);

/// Some turns of a siege in which the besiegers do the same, with the place where that is written.
#[derive(Clone)]
pub(crate) struct Phase {
    pub action: Action,
    /// This may be 0, so that a grid can count from there.
    pub turns: usize,
    pub place: Place,
}

/// Returns what the besiegers do in each turn of these `phases`.
pub(crate) fn actions(phases: &[Phase]) -> Vec<Action> {
    phases.iter().flat_map(|phase| std::iter::repeat_n(phase.action, phase.turns)).collect()
}

pub(crate) fn turns_of(phases: &[Phase]) -> usize {
    phases.iter().map(|phase| phase.turns).sum()
}

fn phase(action: &Node, turns: Checked<usize>) -> Checked<Phase> {
    const EXAMPLE: &str = "write it as in `turns: [{bombard: 2}, attack]`";
    if action.decimal(0).is_ok() {
        return action.fault("a number alone does not say what the besiegers do").refuse(EXAMPLE);
    }
    if action.text().is_ok_and(|text| text.contains(|sign: char| sign.is_ascii_digit())) {
        return action.fault("a number of turns needs braces and a colon").refuse(EXAMPLE);
    }
    let (chosen, turns) = (action.choice("thing to do in a turn"), turns).together()?;
    Ok(Phase { action: chosen, turns, place: action.place.clone() })
}

/// Reads one item of `turns`, which is an action or a mapping of actions to their counts.
fn phases_of_item(item: &Node) -> Checked<Vec<Phase>> {
    if !item.is_map() {
        return Ok(vec![phase(item, Ok(1))?]);
    }
    let counted = |entry: &Entry| phase(&entry.key(), COUNT.read(&entry.value));
    all(item.fields()?.entries.iter().map(counted))
}

fn phases(node: &Node) -> Checked<Vec<Phase>> {
    let phases = all(node.flat_items().into_iter().map(phases_of_item))?.concat();
    let turns = turns_of(&phases);
    if turns == 0 {
        return node.fault("this siege has no turn").refuse("list at least one, as in `turns: [bombard, attack]`");
    }
    if turns > SIEGE_TURNS {
        let fault = node.fault(format!("these {turns} turns are past the limit of {SIEGE_TURNS}"));
        return fault.refuse("use fewer");
    }
    Ok(phases)
}

/// A defender that comes to a besieged tile.
#[derive(Clone)]
pub(crate) struct Arrival {
    /// The first turn in which it is there, counted from 1.
    pub turn: usize,
    pub defender: Combatant,
}

/// Reads the defenders of one entry of `arrivals`, in a siege of so many `turns`.
fn arrivals_of_entry(reader: &UnitReader<'_>, entry: &Entry, turns: usize) -> Checked<Vec<Arrival>> {
    let turn = whole(1..=SIEGE_TURNS, "a turn").read(&entry.key());
    let (turn, defenders) = (turn, reader.any(&entry.value, Role::SiegeDefender)).together()?;
    if turn > turns {
        let fault = entry.key().fault(format!("these defenders arrive for turn {turn}, but the last turn is {turns}"));
        let help = format!("let them arrive earlier, or end `turns` with `{{rest: {}}}`", turn - turns);
        return fault.worded("fault.late_arrival", &[&turn, &turns]).refuse(help);
    }
    Ok(defenders.into_iter().map(|defender| Arrival { turn, defender }).collect())
}

/// Reads the defenders that arrive in a siege of so many `turns`, the earliest first.
pub(crate) fn read_arrivals(reader: &UnitReader<'_>, turns: usize) -> Checked<Vec<Arrival>> {
    let Some(node) = ARRIVALS.node(reader.request.table) else { return Ok(Vec::new()) };
    if !node.is_map() {
        return node
            .fault("`arrivals` needs the turn of each")
            .refuse("write it as in `{2: archer, 4: [archer, axeman]}`");
    }
    let mut arrivals =
        all(node.fields()?.entries.iter().map(|entry| arrivals_of_entry(reader, entry, turns)))?.concat();
    arrivals.sort_by_key(|arrival| arrival.turn);
    Ok(arrivals)
}

/// Returns the camp before the besieged `tile` where nothing is said of it. A river lies between the two, so a sortie
/// crosses it too.
pub(crate) fn plain_camp(tile: &Tile) -> Tile {
    Tile { river: tile.river, handicap: tile.handicap.clone(), ..Tile::default() }
}

/// Reads the camp before the besieged `tile`.
pub(crate) fn read_camp(reader: &UnitReader<'_>, tile: &Tile) -> Checked<Tile> {
    let mut camp = plain_camp(tile);
    if let Some(node) = CAMP.node(reader.request.table) {
        let fields = node.fields()?;
        let known = fields.only(CAMP_KEY_NAMES.iter().map(|key| key.name()));
        all(CAMP_KEYS.iter().map(|key| key.apply(fields, &mut camp, reader.ruleset)).chain([known]))?;
    }
    Ok(camp)
}
