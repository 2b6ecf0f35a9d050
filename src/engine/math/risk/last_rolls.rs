//! The rolls that could end a battle. Before them an attacker may take fewer dice, since it must move in as many
//! armies as it last rolled.

use super::Battle;
use super::defence::Policy;
use super::dice::{RollResults, WeightedStep};
use super::replies::{Replies, expectation};
use crate::engine::math::number::{Chance, Exact, Number, TooMuchWork, Wide};

/// The state of a battle between two rolls, which is the armies that are left on both sides.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub attackers: u32,
    pub defenders: u32,
}

/// A number of dice that the attacker may take, and the roll that follows.
#[derive(Clone, Copy)]
pub(super) struct DiceOption {
    pub dice: u32,
    /// An index into [`LastRolls::rolls`].
    roll: usize,
}

/// The attacker's options in every position of one battle from which a single roll can take the territory.
pub(super) struct LastRolls {
    /// The most defenders that one roll can beat.
    pub defenders: u32,
    /// The options by [`Self::index`], with the most dice first. A position in which the battle is over has none.
    options: Vec<Vec<DiceOption>>,
    /// The different rolls that the options lead to.
    rolls: Vec<RollResults>,
}

/// Returns the chance of conquest in a battle of its own, by attackers and then by defenders.
fn conquest_chances<N: Number>(battle: &Battle, largest: Position) -> Result<Vec<Vec<Chance<N>>>, TooMuchWork> {
    let mut rows = Vec::new();
    battle.chances::<N>((largest.attackers, largest.defenders), |_, row| {
        rows.push(row.iter().cloned().map(Chance::from).collect());
        std::ops::ControlFlow::Continue(())
    })?;
    Ok(rows)
}

/// Returns the dice that a choosing defender takes against each throw of so many `dice`, or `None` if `N` cannot tell.
fn defence_against<N: Number>(
    battle: &Battle,
    position: Position,
    dice: u32,
    chances: &[Vec<Chance<N>>],
) -> Option<Vec<u8>> {
    let Position { attackers, defenders } = position;
    let after = |lost: u32, killed: u32| &chances[(attackers - lost) as usize][(defenders - killed) as usize];
    let mut defender_dice = Vec::new();
    Replies::new(&battle.terms.dice, dice, defenders).choose(after, |_| Err(()), &mut defender_dice).ok()?;
    Some(defender_dice)
}

/// Returns the roll of so many `dice` against a defender who chooses, and who plays for this territory alone.
fn roll_against_chooser(
    battle: &Battle,
    position: Position,
    dice: u32,
    chances: &[Vec<Chance<Wide>>],
) -> Result<RollResults, TooMuchWork> {
    let defender_dice = match defence_against(battle, position, dice, chances) {
        Some(defender_dice) => defender_dice,
        None => {
            let fractions = conquest_chances::<Exact>(battle, position)?;
            defence_against(battle, position, dice, &fractions).ok_or(TooMuchWork)?
        }
    };
    Ok(Policy { attacker_dice: dice, defender_dice }.results(&battle.terms.dice))
}

impl LastRolls {
    /// Lists the options for a battle of up to `fighters` against `garrison` defenders.
    pub fn new(battle: &Battle, fighters: u32, garrison: u32) -> Result<Self, TooMuchWork> {
        let rules = &battle.terms.dice.rules;
        let largest = Position { attackers: fighters, defenders: garrison.min(rules.pairs()) };
        let chances = rules.defender_chooses.then(|| conquest_chances::<Wide>(battle, largest)).transpose()?;
        let mut last_rolls = Self { defenders: largest.defenders, options: Vec::new(), rolls: Vec::new() };
        for attackers in 0..=largest.attackers {
            for defenders in 0..=largest.defenders {
                let options = last_rolls.options_at(battle, Position { attackers, defenders }, chances.as_deref())?;
                last_rolls.options.push(options);
            }
        }
        Ok(last_rolls)
    }

    /// Returns the attacker's options in one position. `chances` are given if the defender chooses its dice.
    fn options_at(
        &mut self,
        battle: &Battle,
        position: Position,
        chances: Option<&[Vec<Chance<Wide>>]>,
    ) -> Result<Vec<DiceOption>, TooMuchWork> {
        let Position { attackers, defenders } = position;
        if battle.terms.ending(attackers, defenders).is_some() {
            return Ok(Vec::new());
        }
        let (most, defending) = battle.terms.dice.thrown(attackers, defenders);
        let fewest = if battle.terms.dice.rules.match_dice { defending } else { 1 };
        let mut options = Vec::new();
        for dice in (fewest..=most).rev() {
            let roll = match chances {
                Some(chances) => roll_against_chooser(battle, position, dice, chances)?,
                None => battle.terms.dice.roll(dice, defenders).results(),
            };
            let known = self.rolls.iter().position(|known| *known == roll);
            options.push(DiceOption { dice, roll: known.unwrap_or(self.rolls.len()) });
            if known.is_none() {
                self.rolls.push(roll);
            }
        }
        Ok(options)
    }

    /// Returns where a position stands in the lists that have one entry for each.
    pub fn index(&self, Position { attackers, defenders }: Position) -> usize {
        (attackers * (self.defenders + 1) + defenders) as usize
    }

    /// Returns all positions by their index. A roll only leads to earlier ones.
    fn positions(&self) -> impl DoubleEndedIterator<Item = Position> {
        let width = self.defenders + 1;
        (0..self.options.len() as u32).map(move |index| Position { attackers: index / width, defenders: index % width })
    }

    fn weighted_rolls<N: Number>(&self) -> Vec<Vec<WeightedStep<N>>> {
        self.rolls.iter().map(RollResults::weighted).collect()
    }

    /// Returns the chance of success from each position, by its index.
    ///
    /// `after_conquest` gives the chance of all that follows, by the dice last rolled and the survivors. `choose` gives
    /// the chance of a position from its options, each of which its last argument evaluates.
    pub fn values<N: Number>(
        &self,
        after_conquest: impl Fn(u32, u32) -> Chance<N>,
        mut choose: impl FnMut(usize, &[DiceOption], &dyn Fn(DiceOption) -> Chance<N>) -> Chance<N>,
    ) -> Vec<Chance<N>> {
        let rolls = self.weighted_rolls::<N>();
        let mut values: Vec<Chance<N>> = Vec::with_capacity(self.options.len());
        for (index, Position { attackers, defenders }) in self.positions().enumerate() {
            let evaluate = |option: DiceOption| {
                // The roll that takes a territory wins every pair, so all attackers survive it.
                let conquest = after_conquest(option.dice, attackers);
                expectation(&rolls[option.roll], |lost, killed| match defenders - killed {
                    0 => &conquest,
                    left => &values[self.index(Position { attackers: attackers - lost, defenders: left })],
                })
            };
            let value = match &self.options[index][..] {
                // An empty territory falls without a roll, and one army must move in.
                _ if defenders == 0 => after_conquest(1, attackers),
                [] => Chance::certain(false),
                options => choose(index, options, &evaluate),
            };
            values.push(value);
        }
        values
    }

    /// Follows the `chosen` options from the `chances` of entering each position, both by index. Tells `conquered` the
    /// dice, the survivors and the chance of each way in which the territory falls.
    pub fn follow<N: Number>(
        &self,
        mut chances: Vec<N>,
        chosen: &[Option<DiceOption>],
        mut conquered: impl FnMut(u32, u32, N),
    ) {
        let rolls = self.weighted_rolls::<N>();
        for position in self.positions().rev() {
            let index = self.index(position);
            let chance = chances[index].clone();
            if position.defenders == 0 {
                conquered(1, position.attackers, chance.clone());
            }
            let Some(option) = chosen[index] else { continue };
            for WeightedStep { lost, killed, chance: step } in &rolls[option.roll] {
                let next = Position { attackers: position.attackers - lost, defenders: position.defenders - killed };
                if next.defenders == 0 {
                    conquered(option.dice, next.attackers, chance.times(step));
                } else {
                    chances[self.index(next)].add_product(&chance, step);
                }
            }
        }
    }
}
