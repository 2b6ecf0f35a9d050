//! Civ4's questions.

mod advice;
mod army;
mod delay;
mod fight;
mod opening;
mod siege;
mod stack;

pub(crate) use self::advice::{HelpfulPromotion, Jump, helpful_promotions, next_jump};
pub(crate) use self::army::{ArmyAims, ArmyAnswer, ArmyQuestion, ChosenArmy};
pub(crate) use self::delay::{DelayQuestion, DelayedAttack};
pub(crate) use self::fight::{FightAnswer, FightQuestion, Measure, Side, is_within_limits};
pub(crate) use self::opening::Opening;
pub(crate) use self::siege::{SiegeAnswer, SiegeQuestion, SiegeTurn};
pub(crate) use self::stack::{
    AttackOrder, OrderOrigin, StackAnswer, StackFigures, StackQuestion, UnitFigure, sampled_amount, sampled_chance,
};
