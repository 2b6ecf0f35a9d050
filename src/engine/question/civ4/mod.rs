//! Civ4's questions.

mod advice;
mod army;
mod fight;
mod stack;

pub(crate) use self::advice::{HelpfulPromotion, Jump, helpful_promotions, next_jump};
pub(crate) use self::army::{ArmyAnswer, ArmyQuestion, CheapestArmy};
pub(crate) use self::fight::{FightAnswer, FightQuestion, Measure, Side, is_within_limits};
pub(crate) use self::stack::{
    AttackOrder, OrderOrigin, StackAnswer, StackFigures, StackQuestion, UnitFigure, sampled_amount, sampled_chance,
};
