//! What lies behind each cell of a matrix.

use strum::VariantArray;

use super::{Sides, duel, write_attacker, write_defender};
use crate::engine::figure::{Cells, Figure, Refusal, Style, known};
use crate::engine::input::address::query_of;
use crate::engine::input::settings::civ4::Setup;
use crate::engine::input::settings::civ4::units::Combatant;
use crate::engine::math::civ4::abilities::Stat;
use crate::engine::math::civ4::fight::{Fighter, Forbidden};
use crate::engine::math::civ4::modifiers::{self, Modifier, Modifiers};
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};
use crate::engine::question::civ4::Measure;
use crate::engine::table::{Cases, Details, Gaps, Layer, Text, word};

/// The attacker or the defender in the Civ4 fight behind one cell of a `matrix` table.
struct FightSide<'a> {
    unit: &'a Unit,
    base_strength: i64,
    fighter: Fighter,
}

/// The Civ4 fight behind one cell of a `matrix` table, with the modifiers that apply in it.
struct CellFight<'a> {
    attacker: FightSide<'a>,
    defender: FightSide<'a>,
    modifiers: Modifiers,
}

/// Computes the further figures that a reader sees on picking a cell of a `matrix` table.
struct DetailCells<'a> {
    rows: usize,
    columns: usize,
    cells: Vec<Result<CellFight<'a>, Forbidden>>,
}

fn unless_zero(number: i64) -> Option<Figure> {
    (number != 0).then(|| Figure::fixed(number, 0))
}

impl<'a> DetailCells<'a> {
    fn new(Sides { setup, attackers, defenders }: &'a Sides) -> Self {
        let mut cells = Vec::new();
        for (attacker, defender) in
            attackers.iter().flat_map(|attacker| defenders.iter().map(move |other| (&attacker.unit, other)))
        {
            let (defender, tile) = (&defender.unit, &defender.tile);
            cells.push(setup.combat().fight(attacker, defender, tile).map(|fight| CellFight {
                attacker: FightSide {
                    unit: attacker,
                    base_strength: attacker.data().strength,
                    fighter: fight.attacker,
                },
                defender: FightSide {
                    unit: defender,
                    base_strength: defender.data().strength_in_defence(),
                    fighter: fight.defender,
                },
                modifiers: modifiers::on_defender(attacker, defender, tile, &setup.ruleset),
            }));
        }
        Self { rows: attackers.len(), columns: defenders.len(), cells }
    }

    fn grid(&self, figure: impl Fn(&CellFight<'a>) -> Option<Figure> + Sync) -> Cells {
        known(self.rows, self.columns, Style::default(), |row, column| {
            figure(self.cells[row * self.columns + column].as_ref().ok()?)
        })
    }

    /// From the base strength to the first strikes, with its `percentages` and its final `strength` between.
    fn side(
        &self,
        party: for<'c> fn(&'c CellFight<'a>) -> &'c FightSide<'a>,
        percentages: Vec<(Text, Cells)>,
        strength: Cells,
    ) -> Vec<(Text, Cells)> {
        let wounds = |own: &FightSide<'_>| (own.unit.hp < FULL_HEALTH).then(|| Figure::fixed(own.unit.hp, 0));
        let strikes = |cell: &CellFight<'a>| party(cell).fighter.first_strikes;
        let mut lines =
            vec![(word("details.base"), self.grid(|cell| Some(Figure::fixed(party(cell).base_strength, 2))))];
        lines.extend(percentages);
        lines.extend([
            (word("details.hp"), self.grid(|cell| wounds(party(cell)))),
            (word("details.strength"), strength),
            (word("details.first_strikes"), self.grid(|cell| unless_zero(strikes(cell).0))),
            (word("details.first_strike_chances"), self.grid(|cell| unless_zero(strikes(cell).1 - strikes(cell).0))),
            (word("details.damage"), self.grid(|cell| unless_zero(party(cell).fighter.damage))),
            (word("details.hits_needed"), self.grid(|cell| unless_zero(party(cell).fighter.hits_needed as i64))),
        ]);
        lines
    }

    fn on_defender(&self) -> Vec<(Text, Cells)> {
        let line = |(at, modifier): (usize, &Modifier)| {
            let label = Text::joined([word(format!("duel.{}", <&str>::from(modifier))), word("measure.chance")], ", ");
            (label, self.grid(|cell| unless_zero(cell.modifiers[at])))
        };
        let is_used = |(at, _): &(usize, _)| self.cells.iter().flatten().any(|cell| cell.modifiers[*at] != 0);
        Modifier::VARIANTS.iter().enumerate().filter(is_used).map(line).collect()
    }

    fn gaps(&self) -> Option<Gaps> {
        let position = |row: usize, column: usize| {
            let reason = self.cells[row * self.columns + column].as_ref().err()?;
            Some(Figure::fixed(Forbidden::VARIANTS.iter().position(|known| known == reason)? as i64, 0))
        };
        self.cells.iter().any(Result::is_err).then(|| Gaps {
            reasons: Forbidden::VARIANTS.iter().map(|reason| super::no_fight(*reason)).collect(),
            cells: known(self.rows, self.columns, Style::default(), position),
        })
    }
}

/// Returns the figures behind each cell, and why some are empty. `settled` gives a figure that needs rounding, for
/// every cell.
pub(super) fn layers(sides: &Sides, settled: impl Fn(Measure) -> Result<Cells, Refusal>) -> Result<Details, Refusal> {
    let fights = DetailCells::new(sides);
    let combat = fights.grid(|cell| unless_zero(cell.attacker.unit.stat(Stat::StrengthPercent)));
    let odds = |measure: Measure| Ok((word(format!("duel.{}", <&str>::from(measure))), settled(measure)?));
    let groups = [
        (
            "axis.attacker",
            fights.side(
                |cell| &cell.attacker,
                vec![(word("details.combat"), combat)],
                settled(Measure::AttackerStrength)?,
            ),
        ),
        (
            "axis.defender",
            fights.side(|cell| &cell.defender, fights.on_defender(), settled(Measure::DefenderStrength)?),
        ),
        (
            "details.odds",
            [Measure::Round, Measure::Success, Measure::Withdraw, Measure::Displayed]
                .into_iter()
                .map(odds)
                .collect::<Result<_, Refusal>>()?,
        ),
    ];
    let mut layers = Vec::new();
    for (group, lines) in groups {
        let used = lines.into_iter().filter(|(_, cells)| cells.figures().next().is_some());
        layers.extend(used.map(|(label, cells)| Layer { group: word(group), label, cells }));
    }
    Ok(Details { layers, gaps: fights.gaps(), cases: None })
}

/// Returns the links to the calculator for a table with a row for each attacker and a column for each defender.
pub(super) fn cases(setup: &Setup, attackers: &[Combatant], defenders: &[Combatant]) -> Cases {
    Cases {
        kind: duel::KIND.name,
        shared: query_of(setup.write()),
        rows: attackers.iter().map(|attacker| query_of(write_attacker(attacker, &setup.ruleset))).collect(),
        columns: defenders.iter().map(|defender| query_of(write_defender(defender, &setup.ruleset))).collect(),
        cells: Vec::new(),
    }
}
