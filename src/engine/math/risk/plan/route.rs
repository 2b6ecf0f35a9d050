//! Follows the best tactic of one force to the route that it most likely takes.

use super::borders::{TerritorySet, only};
use super::rough_chance::RoughChance;
use super::search::{AttackOption, PlannedAttack, Search, Start};
use super::tactics::{Division, FollowUps};
use super::target::{Conquest, DiceChoice, FewerDice};
use crate::engine::limits::WORK;
use crate::engine::math::number::{Fast, Number, TooMuchWork};
use crate::engine::math::risk::last_rolls::Position;

/// The estimated nanoseconds for choosing the last dice of a battle, for each fighter that the plan may have.
const DICE_CHOICE_COST: f64 = 150.0;

/// An attack that typically leaves its target to the other forces.
#[derive(Clone, Copy)]
pub(crate) struct Weakening {
    /// The defenders at which the force most often stops although it could roll on, if it ever does.
    pub stop_at: Option<u32>,
}

/// One attack of the route that a plan recommends, with the armies that survive it and those that move in.
pub(crate) struct Attack {
    pub from: usize,
    pub target: usize,
    /// The dice of its first roll.
    pub dice: u32,
    pub survivors: u32,
    pub moved: u32,
    /// Where to roll fewer dice, so that fewer armies must move in.
    pub fewer_dice: Vec<FewerDice>,
    /// `None` if the attack takes its target.
    pub weakening: Option<Weakening>,
}

/// What a force does after a conquest: how many move in, and which targets those go on to take.
pub(crate) struct MoveIn {
    pub moved: u32,
    /// The others are left to the armies that stay.
    pub share: TerritorySet,
}

impl Search<'_> {
    /// Returns the way in which a battle most often ends, among the turns in which the whole plan succeeds.
    fn likeliest_conquest(
        &self,
        target: usize,
        first: Position,
        then: FollowUps,
        choice: &DiceChoice<Fast>,
    ) -> Result<Option<Conquest>, TooMuchWork> {
        let weigh = |(conquest, chance): (Conquest, f64)| {
            (conquest, chance * self.odds(then.after(conquest.dice), conquest.survivors).yes)
        };
        let weighed = self.input.targets[target].conquests(first, choice)?.into_iter().map(weigh);
        Ok(weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(conquest, _)| conquest))
    }

    /// Counts the work for one battle of a route, and fails once all routes together have taken too long.
    fn spend_on_route(&mut self, target: usize, first: Position) -> Result<(), TooMuchWork> {
        let (steps, _) = self.input.stops[target].battle.work(first.attackers, first.defenders);
        let choosing_dice = DICE_CHOICE_COST * f64::from(self.input.march.attackers);
        self.tactics.work += steps * Fast::cost(0.0) + choosing_dice;
        if self.tactics.work > WORK { Err(TooMuchWork) } else { Ok(()) }
    }

    /// Returns the best move after a `conquest`, or `None` if no move leaves any chance.
    fn best_move(&mut self, option: AttackOption, conquest: Conquest) -> Result<Option<MoveIn>, TooMuchWork> {
        let mut divisions = self.divisions(option)?;
        // Of equally good ways, one without a fork is easier to follow.
        divisions.sort_by_key(|(share, _)| (option.rest.set & !share).count_ones());
        let moves = divisions.into_iter().map(|(share, division)| {
            let (moved, odds) =
                self.tactics.best_move(Division { fewest: conquest.dice, ..division }, conquest.survivors);
            (MoveIn { moved, share }, odds)
        });
        Ok(first_of_the_best(moves.collect()))
    }

    /// Returns the move after the target `taken` has fallen. If the plan is lost in any case, all move in.
    pub fn move_in(&mut self, start: Start, taken: usize, conquest: Conquest) -> Result<MoveIn, TooMuchWork> {
        let option = self.attack_option(start, taken);
        let all = MoveIn { moved: conquest.survivors, share: self.input.borders.reach(only(taken), option.rest.set) };
        Ok(self.best_move(option, conquest)?.unwrap_or(all))
    }

    /// Returns the attacks if each battle ends in its likeliest way. It is empty if the targets cannot be had.
    pub fn route(&mut self, start: Start, fighters: u32) -> Result<Vec<Attack>, TooMuchWork> {
        let mut attacks = Vec::new();
        for option in self.attack_options(start) {
            let PlannedAttack { tactic, then } = self.attack(option)?;
            attacks.push(((option, then), self.odds(tactic, fighters)));
        }
        let Some((option, then)) = first_of_the_best(attacks) else { return Ok(Vec::new()) };
        let choice = self.tactics.choose_dice(option.taken, then);
        let first = Position { attackers: fighters, defenders: option.defenders };
        self.spend_on_route(option.taken, first)?;
        let Some(conquest) = self.likeliest_conquest(option.taken, first, then, &choice)? else {
            return Ok(Vec::new());
        };
        let Some(MoveIn { moved, share }) = self.best_move(option, conquest)? else { return Ok(Vec::new()) };

        let (target, survivors) = (&self.input.targets[option.taken], conquest.survivors);
        let keeps_some_back =
            share != option.rest.set || self.input.finish.is_some_and(|own| own.territory == start.home);
        let last = Position { attackers: survivors, ..first };
        let fewer_dice = if keeps_some_back { target.fewer_dice(last, &choice) } else { Vec::new() };
        let dice = target.dice_at(first, &choice);
        let attack =
            Attack { from: start.home, target: option.taken, dice, survivors, moved, fewer_dice, weakening: None };

        let [movers, stayers] = self.starts_after(option, share);
        let mut route = vec![attack];
        route.extend(self.route(movers, moved.saturating_sub(self.input.march.leave))?);
        route.extend(self.route(stayers, survivors - moved)?);
        Ok(route)
    }
}

/// Returns the first of the options with the best chance, or `None` if none has any chance.
fn first_of_the_best<T>(options: Vec<(T, RoughChance)>) -> Option<T> {
    let mut possible = options.into_iter().filter(|(_, chance)| chance.yes > 0.0);
    let (mut best, mut best_chance) = possible.next()?;
    for (option, chance) in possible {
        if chance.beats(best_chance) {
            (best, best_chance) = (option, chance);
        }
    }
    Some(best)
}
