//! The table of a whole turn: a row for each number of reinforcements, with where they go and the chance.

use std::sync::Arc;

use super::aims::{defenders_note, map_note};
use super::notes::{stop_notes, territory_name};
use super::orders::route_name;
use super::turn::CheckedTurn;
use crate::engine::figure::{Cell, Cells, Refusal, Style};
use crate::engine::input::address::query_of;
use crate::engine::input::syntax::WrittenKeys;
use crate::engine::kinds::{BuildOptions, TableBuilder};
use crate::engine::math::risk::plan::Take;
use crate::engine::math::risk::plan::turn::Force;
use crate::engine::question::risk::{Player, TurnAnswer, TurnOutcome};
use crate::engine::table::{Advance, Armies, Cases, Details, Heading, Plot, ROUTE_TOPIC, Table, Text, phrase, word};

/// The kind of table whose calculator answers every turn.
pub(crate) const CALCULATOR: &str = "plan";

impl CheckedTurn {
    /// Returns the words `name` of the asker's group, which is `turn` or `hold`, with these `parts`.
    fn worded(&self, name: &str, parts: impl IntoIterator<Item = Text>) -> Text {
        let group = if self.asker == Player::Attacker { "turn" } else { "hold" };
        phrase(format!("{group}.{name}"), parts)
    }

    /// Returns the map of one case, with the placings and a typical course.
    pub fn advance(&self, answer: &TurnAnswer, case: usize) -> Advance {
        let outcome = &answer.outcomes[case];
        let caption = match self.own_reinforcements(case) {
            0 => self.worded("case", [Text::Figure(outcome.chance.figure)]),
            armies => self.worded("case_placed", [Text::Figure(outcome.chance.figure), Text::number(armies)]),
        };
        let mut advance = self.route(outcome).advance(self.objective.starts[0].1, caption);
        for (target, placed) in advance.targets.iter_mut().zip(&outcome.on_targets) {
            target.placed = *placed;
        }
        let armies = |(force, &placed): (&Force, &u32)| Armies {
            region: self.objective.places[force.home],
            count: Some(force.armies),
            placed,
        };
        let forces = self.forces.iter().zip(&outcome.on_forces).map(armies).collect();
        Advance { forces, is_defence: self.asker == Player::Defender, ..advance }
    }

    fn row(&self, answer: &TurnAnswer, case: usize) -> Heading {
        let first_attack = answer.outcomes[case].course.attacks.first().map(std::slice::from_ref);
        Heading {
            aside: first_attack.map(|attack| route_name(attack, &self.objective)),
            advance: Some(Arc::new(self.advance(answer, case))),
            ..Heading::number(self.own_reinforcements(case))
        }
    }

    fn columns(&self) -> Vec<Heading> {
        let of_place = |place: usize| Heading::new(self.objective.id(place), self.objective.name(place));
        let chance = match self.asker {
            Player::Attacker => self.aim().heading(),
            Player::Defender if self.objective.targets.len() == 1 => Heading::new("held", word("hold.keeps.one")),
            Player::Defender => Heading::new("held", self.aim().worded("hold.keeps")),
        };
        self.own_places().into_iter().map(of_place).chain([chance]).collect()
    }

    fn cells(&self, answer: &TurnAnswer, style: Style) -> Cells {
        let row = |outcome: &TurnOutcome| {
            let placed = self.own_placing(outcome).into_iter().map(move |(_, armies)| Cell::count(armies, style));
            placed.chain([outcome.chance.clone()])
        };
        let cells: Vec<Cell> = answer.outcomes.iter().flat_map(row).collect();
        Cells::from_rows(self.own_places().len() + 1, cells.iter().map(Some))
    }

    fn forces_note(&self) -> Text {
        let with_armies =
            |force: &Force| phrase("aside", [self.objective.name(force.home), Text::number(force.armies)]);
        self.worded("forces", [Text::joined(self.forces.iter().map(with_armies), ", ")])
    }

    /// Says how many stand on the targets. A defender's are named by the columns already.
    fn defenders_note(&self) -> Text {
        let targets = &self.objective.targets;
        match self.asker {
            Player::Attacker => defenders_note(&self.objective),
            Player::Defender if targets.iter().all(|target| target.defenders == targets[0].defenders) => {
                phrase("hold.on_each", [Text::number(targets[0].defenders)])
            }
            Player::Defender => {
                let own = self.objective.written_order.iter().map(|place| territory_name(&targets[*place]));
                phrase("hold.defenders", [Text::joined(own, ", ")])
            }
        }
    }

    /// Returns the notes that say what was not searched completely.
    fn search_notes(&self, answer: &TurnAnswer) -> Vec<Text> {
        let attacks = (!answer.tried_all_attacks).then(|| self.worded("attacks_searched", []));
        let placings = (!answer.tried_all_placings).then(|| word("note.placings_searched"));
        attacks.into_iter().chain(placings).collect()
    }

    fn notes(&self, answer: &TurnAnswer) -> Vec<Text> {
        let aim = self.aim().note().filter(|_| self.asker == Player::Attacker);
        let by_the_enemy = if self.asker == Player::Defender { self.cases[0].attacker } else { 0 };
        let premises = [
            Some(self.forces_note()),
            (by_the_enemy > 0).then(|| phrase("hold.enemy_places", [Text::number(by_the_enemy)])),
            Some(self.defenders_note()),
        ];
        let premises = premises.into_iter().flatten().chain(self.search_notes(answer)).map(Text::premise);
        let others = [aim, map_note(&self.objective), self.early_end.clone()];
        stop_notes(premises.map(Some).chain(others), &self.setup, &self.objective.targets)
    }

    fn conventions(&self) -> Vec<Text> {
        let leave = Text::number(self.setup.leave);
        let mut notes = match (self.asker, self.take) {
            (Player::Attacker, _) if self.forces.len() == 1 => vec![phrase("note.plan", [leave])],
            (Player::Attacker, _) => vec![phrase("turn.model", [leave])],
            (Player::Defender, Take::Any) => vec![word("hold.model.any").about("aim")],
            (Player::Defender, Take::All) => vec![phrase("hold.model.all", [leave]).about("aim")],
        };
        notes.extend(self.finish.as_ref().filter(|_| self.forces.len() > 1).map(|_| word("turn.finish_by_shares")));
        notes.extend([word("note.turn_leaves_out"), self.worded("first_attack", []).about(ROUTE_TOPIC)]);
        notes
    }

    fn title(&self) -> Text {
        let forces = Text::joined(self.forces.iter().map(|force| self.objective.name(force.home)), ", ");
        match self.asker {
            Player::Attacker => phrase("title.plan", [self.aim().targets(), forces]),
            Player::Defender => phrase("title.hold", [Text::joined(self.objective.names.clone(), ", ")]),
        }
    }

    /// Lays out the answer to its question.
    pub fn table(&self, answer: &TurnAnswer, style: Style) -> Table {
        let (general_title, fact) = match self.asker {
            Player::Attacker => ("title.general.plan", phrase("fact.targets", [self.aim().targets()])),
            Player::Defender => {
                ("title.general.hold", phrase("fact.held", [Text::joined(self.objective.names.clone(), ", ")]))
            }
        };
        Table {
            title: self.title(),
            general_title: Some(word(general_title)),
            facts: vec![fact],
            is_title_idle: self.asker == Player::Defender,
            measure: word("measure.placed"),
            row_axis: word("axis.reinforce"),
            rows: (0..self.cases.len()).map(|case| self.row(answer, case)).collect(),
            columns: self.columns(),
            cells: self.cells(answer, style),
            notes: self.notes(answer),
            conventions: self.conventions(),
            plot: Plot::Map,
            ..Table::default()
        }
    }

    /// Returns the links from the cells of [`Self::table`] to the calculator.
    fn links(&self) -> Cases {
        let (rows, columns) = self.size();
        let queries = (0..rows).map(|case| vec![query_of(self.write_case(case)); columns]);
        Cases::of_cells(CALCULATOR, &Vec::from_iter(queries))
    }
}

impl TableBuilder for CheckedTurn {
    fn size(&self) -> (usize, usize) {
        (self.cases.len(), self.own_places().len() + 1)
    }

    fn cost(&self, exact: bool) -> f64 {
        self.question().cost(exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let answer = self.question().answer(options.style)?;
        let cases = options.wants_cases(self.size()).then(|| self.links());
        Ok(Table { details: Details { cases, ..Details::default() }, ..self.table(&answer, options.style) })
    }

    fn calculator_keys(&self) -> Option<WrittenKeys> {
        let largest = (0..self.cases.len()).max_by_key(|case| self.own_reinforcements(*case))?;
        Some(self.write_case(largest))
    }
}
