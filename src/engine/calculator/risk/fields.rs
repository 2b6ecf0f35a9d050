//! The fields of the attacker's armies, which both of Risk's calculators have.

use crate::engine::calculator::form::{Control, Form};
use crate::engine::input::settings::risk::{COUNT, ONE_NUMBER, RESERVE, STOP_AT};
use crate::engine::input::syntax::keys::{AnyKey, Presence, Shaped};
use crate::engine::table::{Text, word};

/// Adds a field for armies, and asks the `question` while it is empty.
pub(super) fn armies(form: &mut Form<'_>, name: &str, label: &Text, question: &Text) {
    form.number(name, label, ONE_NUMBER.shape(), Presence::Optional);
    form.require(name, question);
}

/// Adds the choice of how attackers are counted. `all_armies` is the label for counting the one that stays at home.
pub(super) fn counting(form: &mut Form<'_>, all_armies: &Text) {
    if form.given.get(COUNT.name) == "fighting" {
        form.given.set(COUNT.name, "");
    }
    let ways = vec![form.choice("", &word("field.count.fighting")), form.choice("territory", all_armies)];
    form.one_of(Control::Radios, COUNT.name, &word("field.counting"), ways);
}

/// Adds the fold on when to stop. `last` is the one key in it that depends on the number of territories.
pub(super) fn stopping(form: &mut Form<'_>, last: &dyn AnyKey) {
    form.group(Control::Fold, "stopping", &word("field.stopping"), |form| {
        [&STOP_AT, &RESERVE, last].into_iter().for_each(|key| form.key("", key));
    });
}
