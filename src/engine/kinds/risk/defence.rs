//! `defence`: how many dice to take after seeing the attacker's throw.

use std::collections::{BTreeMap, BTreeSet};

use super::notes::notes;
use super::{ONE_ATTACKER, ONE_DEFENDER, largest};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::risk::{COUNT, GOAL, RESERVE, RULES, STOP_AT, read_setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::risk::{Battle, Throw};
use crate::engine::question::risk::Setup;
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "defence",
    game: Game::Risk,
    audience: Audience::Specialists,
    question: "Should I defend with one die or two?",
    about: "The number of dice to take against each throw, where the defender may see it first",
    keys: &[&ONE_ATTACKER, &ONE_DEFENDER, &RULES, &COUNT, &STOP_AT, &RESERVE, &GOAL],
    check,
};

/// The checked keys of a `defence` card: a Risk battle in which the defender may choose how many dice to throw.
pub(crate) struct CheckedDefence {
    setup: Setup,
    attackers: u32,
    defenders: u32,
}

impl CheckedDefence {
    /// Returns the card of a battle. It is for a defender who may choose, whatever the `setup` says.
    pub fn new(mut setup: Setup, attackers: u32, defenders: u32) -> Self {
        setup.named.rules.defender_chooses = true;
        Self { setup, attackers, defenders }
    }

    /// Returns the most dice that the attacker and the defender can throw.
    fn dice(&self) -> (u32, u32) {
        let rules = &self.setup.named.rules;
        (self.setup.fighters(self.attackers).min(rules.attacker.dice), self.defenders.min(rules.defender.dice))
    }

    fn has_two_dice_each(&self) -> bool {
        let (attacking, defending) = self.dice();
        attacking >= 2 && defending >= 2
    }

    fn is_over(&self) -> bool {
        self.setup.next_dice(&self.setup.named.rules, self.attackers, self.defenders).is_none()
    }

    /// Tells whether there is a card for this battle.
    pub fn has_card(&self) -> bool {
        self.has_two_dice_each() && !self.is_over()
    }
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let table = request.table;
    let (setup, attackers, defenders) =
        (read_setup(request), ONE_ATTACKER.value(table), ONE_DEFENDER.value(table)).together()?;
    let defence = CheckedDefence::new(setup, attackers, defenders);
    if !defence.has_two_dice_each() {
        let (n, m) = defence.dice();
        let cause = format!("the `defence` card needs two dice or more on each side, but here it is {n} against {m}");
        return table.place.fault(cause).refuse("give both sides more armies or more dice");
    }
    if defence.is_over() {
        let fault = table.place.fault("this battle is over before the first roll");
        return fault.refuse("check `stop_at`, `goal` and `match_dice`");
    }
    request.note_whole_numbers();
    Ok(Box::new(defence))
}

/// The numbers of dice that the defender should take, by the attacker's highest dice and the one after those.
struct Card(BTreeMap<(Vec<i16>, i16), BTreeSet<u8>>);

impl Card {
    /// Sorts the defender's `choices` by so many of the attacker's highest `dice`.
    fn new(choices: &[(Throw, u8)], dice: usize) -> Self {
        let mut cells: BTreeMap<_, BTreeSet<u8>> = BTreeMap::new();
        for (throw, taken) in choices {
            cells.entry((throw[..dice - 1].to_vec(), throw[dice - 1])).or_default().insert(*taken);
        }
        Self(cells)
    }

    /// Tells whether a lower die decides in any cell.
    fn has_undecided_cells(&self) -> bool {
        self.0.values().any(|taken| taken.len() > 1)
    }
}

fn heading_of_dice(dice: &[i16]) -> Heading {
    match dice {
        [only] => Heading::number(only),
        _ => {
            let key = dice.iter().map(i16::to_string).collect::<Vec<_>>().join("+");
            Heading::new(key, Text::joined(dice.iter().map(Text::number), ", "))
        }
    }
}

impl TableBuilder for CheckedDefence {
    fn size(&self) -> (usize, usize) {
        let sides = largest(&self.setup.named.rules.attacker.sides) as usize;
        (sides, sides)
    }

    fn cost(&self, _: bool) -> f64 {
        self.setup.named.rules.cost(self.attackers, self.defenders, false)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let Self { ref setup, attackers, defenders } = *self;
        let fighters = setup.fighters(attackers);
        let battle = Battle::new(&setup.terms(&setup.named.rules)?, fighters, defenders)?;
        let choices = battle.defence(fighters, defenders);
        let by_two = Card::new(&choices, 2);
        let reads_third_die = by_two.has_undecided_cells();
        let card = if reads_third_die { Card::new(&choices, 3) } else { by_two };
        let (rows, columns): (BTreeSet<Vec<i16>>, BTreeSet<i16>) = card.0.keys().cloned().unzip();
        let (rows, columns) = (Vec::from_iter(rows), Vec::from_iter(columns));
        let choice = |row: usize, column: usize| {
            let taken = card.0.get(&(rows[row].clone(), columns[column])).filter(|taken| taken.len() == 1)?.first()?;
            Some(Figure::fixed((*taken).into(), 0))
        };
        let undecided = card.has_undecided_cells().then(|| word("note.defence_third"));
        Ok(Table {
            title: phrase("title.defence", [Text::number(attackers), Text::number(defenders)]),
            general_title: Some(word("title.general.defence")),
            facts: vec![
                phrase("fact.attackers", [Text::number(attackers)]),
                phrase("fact.defenders", [Text::number(defenders)]),
            ],
            measure: word("measure.defence"),
            row_axis: word(if reads_third_die { "axis.two_highest_dice" } else { "axis.highest_die" }),
            column_axis: word(if reads_third_die { "axis.third_die" } else { "axis.second_die" }),
            rows: rows.iter().map(|dice| heading_of_dice(dice)).collect(),
            columns: columns.iter().map(Heading::number).collect(),
            cells: known(rows.len(), columns.len(), options.style, choice),
            notes: notes([Some(word("note.defence")), undecided], setup),
            plot: Plot::None,
            ..Table::default()
        })
    }
}
