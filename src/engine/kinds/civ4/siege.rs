//! `siege`: a stack that bombards, attacks and rests over several turns.

use super::garrison::{aircraft_note, blitz_note, counted_names, free_wins_note, on_the_tile, units};
use super::notes::{no_cost_note, notes};
use super::{ATTACKERS, DEFENDERS};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Cells, Refusal};
use crate::engine::input::settings::civ4::siege::{
    ARRIVALS, Arrival, CAMP, Phase, REST_BELOW, TURNS, actions, read_arrivals, read_camp, turns_of,
};
use crate::engine::input::settings::civ4::tile::describe;
use crate::engine::input::settings::civ4::units::{Combatant, Role};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, UnitReader};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits::{STACK_UNITS, TRIALS};
use crate::engine::math::civ4::bombardment::bombards_in_a_siege;
use crate::engine::math::civ4::stack::Inexact;
use crate::engine::math::civ4::stack::siege::{Action, SiegeInput};
use crate::engine::math::civ4::tile::Tile;
use crate::engine::question::civ4::{SiegeAnswer, SiegeQuestion, SiegeTurn};
use crate::engine::table::{Heading, Plot, SAMPLING_TOPIC, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "siege",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "How does a siege go over several turns?",
    about: "The chance to have killed all defenders after each turn of bombarding, attacking and resting",
    keys: &[&ATTACKERS, &DEFENDERS, &TURNS, &ARRIVALS, &CAMP, &REST_BELOW, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check: |request| Ok(Box::new(CheckedSiege::read(request)?)),
};

const COLUMNS: [&str; 5] = ["cleared", "attacker_losses", "defender_losses", "attacker_cost", "defender_cost"];

/// The checked keys of a `siege` table: the units of both sides, their tiles, and what the besiegers do in each turn.
pub(crate) struct CheckedSiege {
    setup: Setup,
    besiegers: Vec<Combatant>,
    /// Those that are there from the start, and then those that arrive.
    defenders: Vec<Combatant>,
    /// For each defender, the turn for which it arrives, if it does.
    arrivals: Vec<Option<usize>>,
    camp: Tile,
    phases: Vec<Phase>,
    rest_below: i64,
}

/// Reads the defenders that are there from the start, followed by those that arrive in a siege of so many `turns`. Each
/// comes with the turn for which it arrives.
fn read_defenders(reader: &UnitReader<'_>, turns: usize) -> Checked<Vec<(Combatant, Option<usize>)>> {
    let (present, arrivals) =
        (reader.many(&DEFENDERS, Role::SiegeDefender), read_arrivals(reader, turns)).together()?;
    if present.len() + arrivals.len() > STACK_UNITS {
        let cause = format!("with these the defenders are past the limit of {STACK_UNITS}");
        return ARRIVALS.needed_node(reader.request.table)?.fault(cause).refuse("list fewer");
    }
    let arriving = arrivals.into_iter().map(|Arrival { turn, defender }| (defender, Some(turn)));
    Ok(present.into_iter().map(|defender| (defender, None)).chain(arriving).collect())
}

/// Refuses a turn of bombardment that could do nothing, or whose effect is not known.
fn check_bombardment(phases: &[Phase], besiegers: &[Combatant], tile: &Tile) -> Checked<()> {
    let bombards = |phase: &&Phase| phase.action == Action::Bombard && phase.turns > 0;
    let Some(Phase { place, .. }) = phases.iter().find(bombards) else { return Ok(()) };
    if !besiegers.iter().any(|besieger| bombards_in_a_siege(&besieger.unit, tile)) {
        let fault = place.fault("none of the attackers can bombard").worded("fault.no_gunner", &[]);
        return fault
            .refuse("add siege or bombers, or write `rest`; missiles, and land units on ships, do not bombard");
    }
    if !tile.city {
        return place.fault("only a city is bombarded").refuse("give the `tile` its `culture`, or write `rest`");
    }
    if tile.city_defence.is_some() {
        let fault = place.fault("what a shot does depends on the city's culture and buildings");
        return fault.refuse("give `culture` and `buildings` in place of `city_defence`");
    }
    Ok(())
}

/// Refuses sorties that could not reach the besiegers, and notes a camp that nobody attacks.
fn check_sorties(request: &Request<'_>, defenders: &[Combatant], camp: &Tile) -> Checked<()> {
    let Some(Combatant { unit, tile, place, .. }) = defenders.iter().find(|own| own.unit.makes_sorties) else {
        request.note_idle(&CAMP, "it only counts against a defender with `sortie: true`");
        return Ok(());
    };
    if tile.amphibious {
        return place.fault("a sortie cannot reach besiegers on ships").refuse("remove `sortie`, or `amphibious`");
    }
    if !camp.suits(unit.data().domain) {
        let fault = CAMP.needed_node(request.table)?.fault("the besiegers cannot fight on this tile");
        return fault.refuse("land units fight on land, and ships on water");
    }
    Ok(())
}

/// Returns the note that says why a siege's figures are sampled.
pub(crate) fn sampling_note(reason: Inexact) -> Text {
    phrase(format!("note.siege_sampled.{}", <&str>::from(reason)), [Text::number(TRIALS)]).about(SAMPLING_TOPIC)
}

fn action_name(action: Action) -> Text {
    word(format!("siege.{}", <&str>::from(action)))
}

impl CheckedSiege {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let setup = Setup::read(request)?;
        let (reader, phases) = (UnitReader { request, ruleset: &setup.ruleset }, TURNS.value(request.table));
        let garrison = read_defenders(&reader, phases.as_ref().map_or(usize::MAX, |phases| turns_of(phases)));
        let arrivals = garrison.iter().flatten().map(|(_, turn)| *turn).collect();
        let defenders = garrison.map(|garrison| Vec::from_iter(garrison.into_iter().map(|(defender, _)| defender)));
        let has_sorties = defenders.iter().flatten().any(|defender| defender.unit.makes_sorties);
        let besiegers = reader.many(&ATTACKERS, if has_sorties { Role::Besieger } else { Role::StackAttacker });
        let ([besiegers, defenders], phases, rest_below) =
            (on_the_tile(request, &setup, besiegers, defenders), phases, REST_BELOW.value(request.table)).together()?;

        let Combatant { unit, tile, .. } = &defenders[0];
        let camp = read_camp(&reader, tile)?.for_domain(unit.data().domain);
        (check_bombardment(&phases, &besiegers, tile), check_sorties(request, &defenders, &camp)).together()?;
        Ok(Self { setup, besiegers, defenders, arrivals, camp, phases, rest_below })
    }

    pub fn question(&self) -> SiegeQuestion<'_> {
        let input = SiegeInput {
            besiegers: units(&self.besiegers),
            defenders: units(&self.defenders),
            arrivals: self.arrivals.clone(),
            tile: self.defenders[0].tile.clone(),
            camp: self.camp.clone(),
            turns: actions(&self.phases),
            rest_below: self.rest_below as u8,
        };
        SiegeQuestion { combat: self.setup.combat(), input }
    }

    /// Returns the names of the defenders that arrive for a `turn`, or of those that are there from the start.
    fn defenders_from(&self, turn: Option<usize>) -> Option<Text> {
        let of_the_turn = self.defenders.iter().zip(&self.arrivals).filter(|(_, arrival)| **arrival == turn);
        counted_names(&Vec::from_iter(of_the_turn.map(|(defender, _)| defender.clone())))
    }

    fn arrivals_note(&self) -> Option<Text> {
        let of_turn =
            |turn: usize| Some(phrase("note.arrival", [Text::number(turn), self.defenders_from(Some(turn))?]));
        let sentences: Vec<Text> = (1..=turns_of(&self.phases)).filter_map(of_turn).collect();
        (!sentences.is_empty()).then(|| phrase("note.arrivals", [Text::joined(sentences, "; ")]).premise())
    }

    fn camp_note(&self) -> Option<Text> {
        let maker = self.defenders.iter().find(|defender| defender.unit.makes_sorties)?;
        let parts = describe(&self.camp, Some(maker.unit.data().domain));
        Some(phrase("note.camp", [Text::joined(parts, ", ")]).premise())
    }

    /// Returns what the besiegers do, as in `2 × bombard, 1 × attack`, for a table whose rows no longer say it.
    fn turns_fact(&self) -> Text {
        let counted = |phase: &Phase| phrase("times", [Text::number(phase.turns), action_name(phase.action)]);
        phrase("fact.turns", [Text::joined(self.phases.iter().map(counted), ", ")])
    }

    fn own_notes(&self, answer: &SiegeAnswer) -> Vec<Option<Text>> {
        let Self { setup, besiegers, defenders, .. } = self;
        let has_fixed_defence = defenders[0].tile.city_defence.is_some() && turns_of(&self.phases) > 1;
        vec![
            counted_names(besiegers).map(|names| phrase("fact.attackers", [names]).premise()),
            self.defenders_from(None).map(|names| phrase("fact.defenders", [names]).premise()),
            self.arrivals_note(),
            self.camp_note(),
            answer.inexact.map(sampling_note),
            Some(phrase("note.rest_below", [Text::number(self.rest_below)])),
            has_fixed_defence.then(|| word("note.fixed_defence")),
            blitz_note(setup, besiegers, defenders),
            aircraft_note(besiegers),
            no_cost_note(&[&besiegers[..], defenders].concat()),
            free_wins_note(setup, besiegers, defenders),
        ]
    }

    /// Lays out the answer to its question.
    fn table(&self, answer: &SiegeAnswer) -> Table {
        let heading =
            |(number, action): (usize, Action)| Heading { aside: Some(action_name(action)), ..Heading::number(number) };
        let cells = answer.turns.iter().flat_map(|turn| {
            let SiegeTurn { cleared, attacker_losses, defender_losses, attacker_cost, defender_cost } = turn;
            [
                Some(cleared),
                Some(attacker_losses),
                Some(defender_losses),
                attacker_cost.as_ref(),
                defender_cost.as_ref(),
            ]
        });
        Table {
            title: word("title.siege"),
            is_title_idle: true,
            facts: vec![self.turns_fact()],
            row_axis: word("axis.turn"),
            rows: (1..).zip(actions(&self.phases)).map(heading).collect(),
            columns: COLUMNS.map(|key| Heading::worded("siege", key)).into(),
            cells: Cells::from_rows(COLUMNS.len(), cells),
            notes: notes(self.own_notes(answer), &self.setup, &self.besiegers, &self.defenders),
            conventions: vec![word("note.siege"), word("note.siege_leaves_out"), word("note.stack")],
            plot: Plot::Bars,
            ..Table::default()
        }
    }
}

impl TableBuilder for CheckedSiege {
    fn size(&self) -> (usize, usize) {
        (turns_of(&self.phases), COLUMNS.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question().cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        Ok(self.table(&self.question().answer(options.style, options.progress)?))
    }
}
