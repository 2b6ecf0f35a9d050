//! The battle for one target of a plan, in which the attacker chooses its last dice for what is to follow.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::rough_chance::RoughChance;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork};
use crate::engine::math::risk::Battle;
use crate::engine::math::risk::campaign::Stop;
use crate::engine::math::risk::last_rolls::{DiceOption, LastRolls, Position};

/// The chances of an attack, by the defenders that it meets and then by its fighters.
pub(super) type ByDefenders<N> = Vec<Vec<Chance<N>>>;

/// The dice to take in each position of a battle's last rolls, and the chance of success that each position then has.
pub(super) struct DiceChoice<N> {
    chosen: Vec<Option<DiceOption>>,
    values: Vec<Chance<N>>,
}

/// The advice to roll only so many `dice` when so many `defenders` are left.
#[derive(Clone, Copy)]
pub(crate) struct FewerDice {
    pub dice: u32,
    pub defenders: u32,
}

/// One way in which a territory falls. Its survivors and last dice decide how many armies can and must move in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Conquest {
    pub survivors: u32,
    /// The dice of the last roll.
    pub dice: u32,
}

/// The battle for one target, for any number of fighters up to the most that the plan has.
pub(super) struct Target<'a> {
    stop: Stop<'a>,
    fighters: u32,
    last_rolls: LastRolls,
    /// The battle until its last rolls begin.
    earlier_rolls: Battle,
}

impl<'a> Target<'a> {
    pub fn new(stop: Stop<'a>, fighters: u32) -> Result<Self, TooMuchWork> {
        let last_rolls = LastRolls::new(stop.battle, fighters, stop.defenders)?;
        Ok(Self { stop, fighters, earlier_rolls: stop.battle.down_to(last_rolls.defenders), last_rolls })
    }

    /// Returns the most dice that the attacker can roll here.
    pub fn most_dice(&self) -> u32 {
        self.stop.battle.terms.dice.rules.attacker.dice
    }

    /// Returns the best dice, if `after_conquest` gives the chance of the rest of the plan by the last dice and the
    /// survivors. Of equally good numbers of dice it takes the most.
    pub fn choose_dice(&self, after_conquest: impl Fn(u32, u32) -> RoughChance) -> DiceChoice<Fast> {
        let last = Position { attackers: self.fighters, defenders: self.last_rolls.defenders };
        let mut chosen = vec![None; self.last_rolls.index(last) + 1];
        let values = self.last_rolls.values(
            |dice, survivors| after_conquest(dice, survivors).chance(),
            |index, options, evaluate| {
                let (mut best, mut best_value) = (options[0], evaluate(options[0]));
                for &option in &options[1..] {
                    let value = evaluate(option);
                    if RoughChance::of(&value).beats(RoughChance::of(&best_value)) {
                        (best, best_value) = (option, value);
                    }
                }
                chosen[index] = Some(best);
                best_value
            },
        );
        DiceChoice { chosen, values }
    }

    /// Works out a choice of dice again, in a kind of number that knows its error.
    pub fn evaluate_choice<N: Number>(
        &self,
        choice: DiceChoice<Fast>,
        after_conquest: impl Fn(u32, u32) -> Chance<N>,
    ) -> DiceChoice<N> {
        let chosen = choice.chosen;
        let values = self
            .last_rolls
            .values(after_conquest, |index, options, evaluate| evaluate(chosen[index].unwrap_or(options[0])));
        DiceChoice { chosen, values }
    }

    /// Returns the chances of winning the battle and what follows. They are by defenders, from `fewest` up to those of
    /// the stop, and then by the fighters who start it.
    pub fn chances<N: Number>(&self, fewest: u32, choice: &DiceChoice<N>) -> Result<ByDefenders<N>, TooMuchWork> {
        self.sweep(&self.earlier_rolls, fewest, |position| choice.values[self.last_rolls.index(position)].clone())
    }

    /// Returns the chances like [`Self::chances`], for an attacker who always rolls all its dice. `after_conquest`
    /// takes the survivors.
    pub fn chances_with_all_dice<N: Number>(
        &self,
        fewest: u32,
        after_conquest: impl Fn(u32) -> Chance<N>,
    ) -> Result<ByDefenders<N>, TooMuchWork> {
        self.sweep(self.stop.battle, fewest, |position| after_conquest(position.attackers))
    }

    /// Returns the chances of success. `value` gives that from a position in which `battle` has reached its
    /// goal.
    fn sweep<N: Number>(
        &self,
        battle: &Battle,
        fewest: u32,
        value: impl Fn(Position) -> Chance<N>,
    ) -> Result<ByDefenders<N>, TooMuchWork> {
        let of_ending = |attackers, defenders, is_reached| {
            let chance = if is_reached { value(Position { attackers, defenders }) } else { Chance::certain(false) };
            [chance.yes, chance.no]
        };
        let mut chances: ByDefenders<N> =
            (fewest..=self.stop.defenders).map(|_| Vec::with_capacity(self.fighters as usize + 1)).collect();
        battle.sweep((self.fighters, self.stop.defenders), of_ending, |_, row| {
            for (by_fighters, cell) in chances.iter_mut().zip(&row[fewest as usize..]) {
                by_fighters.push(cell.clone().into());
            }
            ControlFlow::Continue(())
        })?;
        Ok(chances)
    }

    /// Returns the fewest defenders to work the chances out for, when those against so many `defenders` are wanted.
    /// Where another force has weakened a target, each number of defenders will be asked for, and one sweep gives all.
    pub fn fewest_to_sweep(&self, defenders: u32) -> u32 {
        if defenders == self.stop.defenders { defenders } else { 0 }
    }

    /// Returns the chance of each way in which the territory falls, from the `first` position on.
    pub fn conquests(
        &self,
        first: Position,
        choice: &DiceChoice<Fast>,
    ) -> Result<BTreeMap<Conquest, f64>, TooMuchWork> {
        let mut entering = vec![Fast::zero(); choice.chosen.len()];
        for ending in self.earlier_rolls.endings::<Fast>(first.attackers, first.defenders)? {
            if ending.success {
                let position = Position { attackers: ending.attackers, defenders: ending.defenders };
                entering[self.last_rolls.index(position)] = ending.chance;
            }
        }
        let mut conquests = BTreeMap::new();
        self.last_rolls.follow(entering, &choice.chosen, |dice, survivors, chance| {
            *conquests.entry(Conquest { survivors, dice }).or_default() += chance.to_f64();
        });
        Ok(conquests)
    }

    /// Returns the dice that should be rolled in a `position`.
    pub fn dice_at(&self, position: Position, choice: &DiceChoice<Fast>) -> u32 {
        let advice = self.fewer_dice(position, choice).into_iter().find(|own| own.defenders == position.defenders);
        advice.map_or(position.attackers.min(self.most_dice()), |advice| advice.dice)
    }

    /// Returns where the attackers of a `position` should roll fewer dice than they may, from its defenders to the last.
    pub fn fewer_dice(&self, position: Position, choice: &DiceChoice<Fast>) -> Vec<FewerDice> {
        let attackers = position.attackers;
        let advice = |defenders: u32| {
            let dice = choice.chosen[self.last_rolls.index(Position { attackers, defenders })]?.dice;
            (dice < attackers.min(self.most_dice())).then_some(FewerDice { dice, defenders })
        };
        (1..=self.last_rolls.defenders.min(position.defenders)).rev().filter_map(advice).collect()
    }
}
