//! `modifiers`: what the ruleset's ground, cities and promotions give.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::CELL_COST;
use super::abilities::describe_abilities;
use super::notes::data_note;
use crate::engine::fault::{Checked, Together, all};
use crate::engine::figure::{Figure, Refusal, known};
use crate::engine::input::settings::civ4::names::{self, name_of};
use crate::engine::input::settings::civ4::{RULESET, Setup};
use crate::engine::input::settings::{Game, Request};
use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::{Choice, InContext, choice};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::math::civ4::promotions::shortest_ways;
use crate::engine::math::civ4::ruleset::{Catalogue, Constant, Ground, Ruleset};
use crate::engine::table::{Heading, Plot, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "modifiers",
    game: Game::Civ4,
    audience: Audience::Specialists,
    question: "What bonus does ground, a city or a promotion give?",
    about: "The bonuses that the rules give for ground, cities or promotions",
    keys: &[&SHOW, &PROMOTIONS, &RULESET],
    check,
};

const SHOW: Key<Choice<Show>> =
    Key::optional("show", choice("thing to show"), "Which bonuses to list; by default those of the ground");
const PROMOTIONS: Key<InContext> = Key::optional(
    "promotions",
    InContext(|| Shape::Word.many()),
    "The promotions to list; by default all that matter in a fight",
);

/// The values of a `modifiers` table's `show`, which chooses whose bonuses it lists.
#[derive(Debug, Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Show {
    Ground,
    City,
    Promotions,
}

/// One row of a `modifiers` table: its heading and its bonus.
type Line = (Heading, i64);

/// The checked keys of a `modifiers` table, with the bonuses that it lists.
struct CheckedModifiers {
    setup: Setup,
    show: Show,
    lines: Vec<Line>,
}

fn defences(catalogue: &Catalogue<Ground>) -> impl Iterator<Item = Line> {
    catalogue.all().iter().map(|entry| (Heading::new(&entry.id, name_of(entry)), entry.data.defence))
}

fn ground(ruleset: &Ruleset) -> Vec<Line> {
    let per_turn = ruleset[Constant::FortifyModifierPerTurn];
    let constants = [
        ("hills", ruleset[Constant::HillsExtraDefence]),
        ("fort", ruleset[Constant::FortDefence]),
        ("fortify", per_turn),
        ("fortified", per_turn * ruleset[Constant::MaxFortifyTurns]),
        ("river", -ruleset[Constant::RiverAttackModifier]),
        ("amphibious", -ruleset[Constant::AmphibAttackModifier]),
    ];
    let constants = constants.map(|(key, percent)| (Heading::worded("modifiers", key), percent));
    defences(&ruleset.features).chain(defences(&ruleset.terrains)).chain(constants).collect()
}

fn city(ruleset: &Ruleset) -> Vec<Line> {
    let level =
        |(heading, percent): Line| (Heading::new(heading.key, phrase("modifiers.culture", [heading.label])), percent);
    let mut lines: Vec<Line> = defences(&ruleset.culture_levels).map(level).collect();
    for building in ruleset.buildings.all() {
        lines.push((
            Heading::new(&building.id, name_of(building)),
            building.data.defence + building.data.all_city_defence,
        ));
    }
    lines
}

/// The `chosen` ones, or else all that bear on a fight, each with the picks that it takes to get.
fn promotions(chosen: Option<Vec<usize>>, ruleset: &Ruleset) -> Vec<Line> {
    let (all, ways) = (ruleset.promotions.all(), shortest_ways(ruleset));
    let line = |at: usize| {
        let aside = Text::listed(describe_abilities(&all[at].data.abilities, &[], ruleset));
        let picks = ways[at].as_ref().map_or(0, BTreeSet::len);
        (Heading { aside, ..Heading::new(&all[at].id, name_of(&all[at])) }, picks as i64)
    };
    match chosen {
        Some(chosen) => chosen.into_iter().map(line).collect(),
        None => (0..all.len()).map(line).filter(|(heading, _)| heading.aside.is_some()).collect(),
    }
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let setup = Setup::read(request)?;
    let find = |list: &Node| {
        all(list.items().iter().map(|name| names::promotion(&setup.ruleset, name, &request.files.language)))
    };
    let (show, chosen) =
        (SHOW.given(request.table), PROMOTIONS.node(request.table).map(find).transpose()).together()?;
    let show = show.unwrap_or(if chosen.is_some() { Show::Promotions } else { Show::Ground });
    request.note_whole_numbers();
    if show != Show::Promotions {
        request.note_idle(&PROMOTIONS, "it chooses the rows of `show: promotions`");
    }
    let mut lines = match show {
        Show::Ground => ground(&setup.ruleset),
        Show::City => city(&setup.ruleset),
        Show::Promotions => promotions(chosen, &setup.ruleset),
    };
    let mut keys = BTreeSet::new();
    lines.retain(|(heading, figure)| *figure != 0 && keys.insert(heading.key.clone()));
    Ok(Box::new(CheckedModifiers { setup, show, lines }))
}

impl TableBuilder for CheckedModifiers {
    fn size(&self) -> (usize, usize) {
        (self.lines.len(), 1)
    }

    fn cost(&self, _: bool) -> f64 {
        self.lines.len() as f64 * CELL_COST
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let name: &str = self.show.into();
        Ok(Table {
            title: word(format!("title.modifiers.{name}")),
            is_title_idle: true,
            row_axis: word(format!("axis.modifiers.{name}")),
            rows: self.lines.iter().map(|(heading, _)| heading.clone()).collect(),
            columns: vec![Heading::worded("column", if self.show == Show::Promotions { "picks" } else { "percent" })],
            cells: known(self.lines.len(), 1, options.style, |row, _| Some(Figure::fixed(self.lines[row].1, 0))),
            notes: vec![word(format!("note.modifiers.{name}")).about("modifiers"), data_note(&self.setup)],
            plot: Plot::Bars,
            ..Table::default()
        })
    }
}
