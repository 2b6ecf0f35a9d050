//! Follows the best play of a turn to the attacks of a typical success.

use super::search::TurnSearch;
use super::strategy::{ColumnAttack, ColumnBattle, LOST, Move, Play};
use crate::engine::math::number::{Fast, TooMuchWork};
use crate::engine::math::risk::plan::borders::TerritorySet;
use crate::engine::math::risk::plan::input::Take;
use crate::engine::math::risk::plan::route::{Attack, Weakening};

/// A column that stops short less often than this is not told to.
const RARE_STOP: f64 = 0.01;

/// The attacks of a turn if each battle ends in a typical way. There are none if the aim cannot be reached.
#[derive(Default)]
pub(crate) struct Course {
    pub attacks: Vec<Attack>,
    /// The targets that the force which attacks first is to take on its own. It is `None` if that force is a column.
    pub first_share: Option<TerritorySet>,
}

/// The chances of the ways in which a column's battle ends.
struct Endings {
    /// The chance that it takes the target, by the survivors.
    conquests: Vec<f64>,
    /// The chance that it ends without the target, by the defenders that are left.
    failures: Vec<f64>,
    /// The part of those in which it stops although it could roll on.
    stops: Vec<f64>,
}

fn endings(search: &TurnSearch<'_>, attack: ColumnAttack, fighters: u32) -> Endings {
    let column_battle = &search.strategy[attack.battle];
    let battle = search.plans.input.stops[column_battle.target].battle;
    let rolls = battle.rolls::<Fast>();
    let mut reached = vec![vec![0.0; fighters as usize + 1]; attack.defenders as usize + 1];
    reached[attack.defenders as usize][fighters as usize] = 1.0;
    let (mut failures, mut stops) = (vec![0.0; reached.len()], vec![0.0; reached.len()]);
    for defenders in (1..=attack.defenders).rev() {
        for attackers in (0..=fighters).rev() {
            let chance = reached[defenders as usize][attackers as usize];
            if search.strategy.rolls_on(column_battle, attackers, defenders) {
                for step in &rolls[battle.roll_index(attackers, defenders)] {
                    let next = &mut reached[(defenders - step.killed) as usize][(attackers - step.lost) as usize];
                    *next += chance * step.chance.to_f64();
                }
                continue;
            }
            failures[defenders as usize] += chance;
            if battle.terms.ending(attackers, defenders).is_none() {
                stops[defenders as usize] += chance;
            }
        }
    }
    Endings { conquests: reached.swap_remove(0), failures, stops }
}

fn position_of_largest(weights: &[f64]) -> u32 {
    let largest = (0..).zip(weights).max_by(|(_, one), (_, other)| one.total_cmp(other));
    largest.map_or(0, |(position, _)| position)
}

/// How a column's battle ends.
#[derive(Clone, Copy)]
enum Ending {
    Conquest { survivors: u32 },
    Failure { defenders_left: u32 },
}

/// Returns the middle one of the `endings`, which are in order and each have a weight. The likeliest would mislead,
/// since that is mostly the one without any loss, battle after battle.
fn median(endings: &[(Ending, f64)]) -> Option<Ending> {
    let half = endings.iter().map(|(_, weight)| weight).sum::<f64>() / 2.0;
    let mut so_far = 0.0;
    for &(ending, weight) in endings {
        so_far += weight;
        if so_far > half {
            return Some(ending);
        }
    }
    None
}

/// Returns a typical ending of a column's battle among the turns that succeed. But where one conquest is enough, it
/// returns a failure if the others still have a chance then, since nothing follows otherwise.
fn typical_ending(search: &TurnSearch<'_>, battle: &ColumnBattle, endings: &Endings) -> Option<Ending> {
    let mut failures = Vec::new();
    for (defenders_left, (chance, then)) in (0..).zip(endings.failures.iter().zip(&battle.after_stop)) {
        failures.push((Ending::Failure { defenders_left }, chance * search.strategy.odds(*then).yes));
    }
    let mut best_to_worst = Vec::new();
    for (survivors, (chance, then)) in (0..).zip(endings.conquests.iter().zip(&battle.odds[0])) {
        best_to_worst.push((Ending::Conquest { survivors }, chance * then.yes));
    }
    best_to_worst.reverse();
    best_to_worst.extend(&failures);
    median(&failures).filter(|_| search.plans.input.take == Take::Any).or_else(|| median(&best_to_worst))
}

/// Adds the attacks of a column that starts with `first` to the `attacks`, and returns the play that follows it.
fn follow_column(
    search: &TurnSearch<'_>,
    home: usize,
    fighters: u32,
    first: ColumnAttack,
    attacks: &mut Vec<Attack>,
) -> Play {
    let (input, strategy) = (search.plans.input, &search.strategy);
    let battle = &strategy[first.battle];
    if first.defenders > 0 && !strategy.rolls_on(battle, fighters, first.defenders) {
        return battle.after_stop[first.defenders as usize];
    }
    let endings = endings(search, first, fighters);
    let dice = fighters.min(input.targets[battle.target].most_dice());
    let attack = Attack {
        from: home,
        target: battle.target,
        dice,
        survivors: 0,
        moved: 0,
        fewer_dice: Vec::new(),
        weakening: None,
    };
    let survivors = match typical_ending(search, battle, &endings) {
        Some(Ending::Conquest { survivors }) => survivors,
        Some(Ending::Failure { defenders_left }) => {
            let stops = &endings.stops;
            let stop_at = (stops.iter().sum::<f64>() > RARE_STOP).then(|| position_of_largest(stops));
            attacks.push(Attack { weakening: Some(Weakening { stop_at }), ..attack });
            return battle.after_stop[defenders_left as usize];
        }
        None => return LOST,
    };
    attacks.push(Attack { survivors, moved: survivors, ..attack });
    match battle.next_attack[survivors as usize] {
        Some(next) => follow_column(search, battle.target, survivors - input.march.leave, next, attacks),
        None => battle.after_stop[0],
    }
}

/// Adds the typical attacks of a `play` to a `course`.
pub(super) fn follow(search: &mut TurnSearch<'_>, play: Play, course: &mut Course) -> Result<(), TooMuchWork> {
    let next = match search.strategy.first_move(play) {
        Move::End { .. } => return Ok(()),
        Move::Share { start, fighters, then, .. } => {
            if course.attacks.is_empty() && start.targets.set != 0 {
                course.first_share = Some(start.targets.set);
            }
            course.attacks.extend(search.plans.route(start, fighters)?);
            then
        }
        Move::Either([first, second]) => {
            follow(search, first, course)?;
            second
        }
        Move::Column { home, fighters, attack } => follow_column(search, home, fighters, attack, &mut course.attacks),
    };
    follow(search, next, course)
}
