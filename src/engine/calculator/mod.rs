//! Calculators: a reader's entries become a form, and an answer to the same typed question that a book's table asks.

mod answer;
mod case;
mod civ4;
mod form;
mod page;
pub(crate) mod playground;
mod prompt;
mod reply;
mod risk;
mod run;
#[cfg(target_family = "wasm")]
pub(crate) mod script_call;

pub(crate) use self::form::FormRequest;
pub(crate) use self::page::PageContext;
pub(crate) use self::reply::Reply;
use self::run::Calculator;

pub(crate) static ALL: &[&Calculator] = &[&risk::ATTACK, &risk::PLAN, &civ4::DUEL, &civ4::STACK, &civ4::ARMY];

/// Returns the calculator for tables of the kind with this name, if there is one.
pub(crate) fn of_kind(name: &str) -> Option<&'static Calculator> {
    ALL.iter().copied().find(|calculator| calculator.kind.name == name)
}
