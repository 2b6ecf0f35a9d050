//! One army against one territory or a path.

use super::{
    BattleQuestion, PathBattles, Setup, Territory, all_defenders, chance_of_path, check_fractions, fewest, path_cost,
};
use crate::engine::figure::{Cell, CellWriter, Computation, Refusal, Style, Unrounded, settle_list};
use crate::engine::limits::ARMIES;
use crate::engine::math::number::{Chance, Exact, Fast, Number, TooMuchWork, sum};
use crate::engine::math::risk::campaign::{CampaignEnding, March};
use crate::engine::math::risk::thresholds;
use crate::engine::parallel;
use crate::engine::question::Confidence;

/// Asks how one Risk army fares against one or more territories in a row.
#[derive(Debug, Clone)]
pub(crate) struct AttackQuestion {
    pub setup: Setup,
    /// As the setup counts them.
    pub attackers: u32,
    /// The territories in the order of attack. There is at least one.
    pub path: Vec<Territory>,
}

/// The chance that a Risk attack takes its whole path, its mean losses, and the armies that it would need.
pub(crate) struct AttackAnswer {
    pub chance: Cell,
    pub attacker_losses: Cell,
    /// The attacker's mean losses if it succeeds. `None` if it never does.
    pub success_losses: Option<Cell>,
    pub defender_losses: Cell,
    /// For each confidence that was asked for, the fewest attackers that reach it, if any within the limit do.
    pub armies_needed: Vec<Option<u32>>,
}

impl AttackQuestion {
    /// Returns rough nanoseconds for an answer, with or without `exact` fractions.
    pub fn cost(&self, exact: bool) -> f64 {
        let search = path_cost(&self.path, fewest::likely_bound(all_defenders(&self.path)), false);
        path_cost(&self.path, self.attackers, exact) + search
    }

    fn march(&self) -> March {
        March { attackers: self.setup.fighters(self.attackers), leave: self.setup.leave }
    }

    fn check_fractions(&self, style: Style) -> Result<(), Refusal> {
        check_fractions(style, all_defenders(&self.path).max(self.attackers))
    }

    /// Returns only the chance of taking the whole path, which is less work than [`Self::answer`].
    pub fn chance(&self, style: Style) -> Result<Cell, Refusal> {
        self.check_fractions(style)?;
        let march = self.march();
        let battles = PathBattles::new(&self.setup, &self.path, march.attackers)?;
        chance_of_path(march, &battles.stops(), style)
    }

    /// Returns the fighters up to which a search for the armies needed looks at first.
    fn first_search_bound(&self, battles: &PathBattles) -> u32 {
        thresholds::first_bound(&battles.stops()).min(self.setup.fighters(ARMIES))
    }

    /// Returns only the armies needed for each of the `confidences`, whatever the attackers are.
    pub fn armies_needed(&self, confidences: &[Confidence]) -> Result<Vec<Option<u32>>, Refusal> {
        let unsolved = PathBattles::new(&self.setup, &self.path, 0)?;
        let solved_for = self.first_search_bound(&unsolved);
        NeededArmies { question: self, confidences, battles: &unsolved.for_fighters(solved_for)?, solved_for }.run()
    }

    /// Returns the chance, the losses, and the armies needed for each of the `confidences`.
    pub fn answer(&self, confidences: &[Confidence], style: Style) -> Result<AttackAnswer, Refusal> {
        self.check_fractions(style)?;
        let march = self.march();
        // A choosing defender's play is worked out once, for the attack and for the search for the armies needed.
        let unsolved = PathBattles::new(&self.setup, &self.path, 0)?;
        let searched = if confidences.is_empty() { 0 } else { self.first_search_bound(&unsolved) };
        let solved_for = searched.max(march.attackers);
        let battles = &unsolved.for_fighters(solved_for)?;
        // The search takes long to be refused, so an attack that is too large is refused before it starts.
        let stops = battles.stops();
        match style {
            Style { exact: true, .. } => march.afford::<Exact>(&stops, 1.0)?,
            _ => march.afford::<Fast>(&stops, 1.0)?,
        }
        let search = NeededArmies { question: self, confidences, battles, solved_for };
        let (totals, armies_needed) =
            parallel::join(|| settle_list(&Totals { march, battles }, Totals::ROWS, style), || search.run());
        let Ok([Some(chance), Some(attacker_losses), success_losses, Some(defender_losses)]) =
            <[_; Totals::ROWS]>::try_from(totals?)
        else {
            unreachable!("only a mean under a condition can be empty");
        };
        Ok(AttackAnswer { chance, attacker_losses, success_losses, defender_losses, armies_needed: armies_needed? })
    }

    /// Returns the battle for the first territory alone, under the rules that hold there.
    pub fn first_battle(&self) -> BattleQuestion {
        let Territory { defenders, rules } = self.path[0].clone();
        let setup = Setup { named: self.setup.named.changed_to(rules), ..self.setup.clone() };
        BattleQuestion { setup, attackers: self.attackers, defenders, given_success: false }
    }

    /// Returns the attack on the first territory alone, if its defender never throws more than so many `dice`.
    pub fn with_defending_dice(&self, dice: u32) -> Self {
        let mut first = self.path[0].clone();
        first.rules.defender.dice = dice;
        Self { setup: self.setup.clone(), attackers: self.attackers, path: vec![first] }
    }
}

/// Computes an attack's chance, the attacker's losses, those losses given success, and the defender's losses.
struct Totals<'a> {
    march: March,
    battles: &'a PathBattles,
}

impl Totals<'_> {
    const ROWS: usize = 4;
}

impl Computation for Totals<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let stops = self.battles.stops();
        self.march.afford::<N>(&stops, 1.0)?;
        let ends = self.march.ends::<N>(&stops)?;
        let with_success = |success: bool| ends.iter().filter(move |end| end.success == success);
        let chance = |success: bool| sum(with_success(success).map(|end| end.chance.clone()));
        let weighed = |end: &CampaignEnding<N>, armies: u32| end.chance.times(&N::whole(armies.into()));
        let rows: [Unrounded<N>; Totals::ROWS] = [
            Unrounded::Chance(Chance { yes: chance(true), no: chance(false) }),
            Unrounded::Amount(sum(ends.iter().map(|end| weighed(end, end.lost)))),
            Unrounded::Mean(sum(with_success(true).map(|end| weighed(end, end.lost))), chance(true)),
            Unrounded::Amount(sum(ends.iter().map(|end| weighed(end, end.killed)))),
        ];
        for (row, value) in rows.into_iter().enumerate() {
            writer.put(row, 0, value);
        }
        Ok(())
    }
}

/// Computes, for each confidence, the fewest attackers that take a path with at least that chance.
struct NeededArmies<'a> {
    question: &'a AttackQuestion,
    confidences: &'a [Confidence],
    battles: &'a PathBattles,
    /// The most fighters that `battles` are ready for.
    solved_for: u32,
}

impl NeededArmies<'_> {
    fn run(&self) -> Result<Vec<Option<u32>>, Refusal> {
        if self.confidences.is_empty() {
            return Ok(Vec::new());
        }
        // These are whole numbers, so finding them takes no fractions even when fractions are asked for.
        let found = settle_list(self, self.confidences.len(), Style::default())?;
        Ok(found.into_iter().map(|cell| cell.map(|cell| cell.figure.digits as u32)).collect())
    }
}

impl Computation for NeededArmies<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        let AttackQuestion { setup, path, .. } = self.question;
        let rows = writer.rows();
        let aims: Vec<_> = rows.iter().map(|&row| (all_defenders(path), self.confidences[row].chance::<N>())).collect();
        let chances_up_to = |fighters: u32| {
            let larger = (fighters > self.solved_for).then(|| self.battles.for_fighters(fighters)).transpose()?;
            let stops = larger.as_ref().unwrap_or(self.battles).stops();
            let march = March { attackers: fighters, leave: setup.leave };
            march.afford::<N>(&stops, 1.0)?;
            march.through(&stops)
        };
        let found = thresholds::along(&self.battles.stops(), &aims, setup.fighters(ARMIES), chances_up_to)?;
        for (row, fighters) in rows.into_iter().zip(found) {
            writer.put(row, 0, fewest::unrounded::<N>(fighters, |fighters| setup.counted(fighters)));
        }
        Ok(())
    }
}
