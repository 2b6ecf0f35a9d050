//! The units that a form's pickers offer. The page gets the list once for each ruleset, since a mod's is long.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::calculator::form::{Choice, Control, Form, Item, options};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::math::civ4::abilities::{Flag, Stat};
use crate::engine::math::civ4::ruleset::{Domain, Named, Ruleset, UnitType};
use crate::engine::table::{Text, phrase, word};

/// What a unit is picked for in a calculator, which decides the units that are offered.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Purpose {
    /// Either side of one fight, or a stack's defender.
    Fight,
    /// A stack's attacker, which may be an aircraft.
    Assault,
    /// A kind of unit in an army, which needs a cost.
    Build,
    /// A kind of unit in a garrison, which needs a cost too.
    Guard,
    Bombard,
}

impl Purpose {
    pub fn suits(self, kind: &UnitType) -> bool {
        let flies = kind.domain == Domain::Air;
        match self {
            Self::Fight => !flies,
            Self::Assault => !flies || kind.air_strength > 0,
            Self::Build => Self::Assault.suits(kind) && kind.cost.is_some(),
            Self::Guard => Self::Fight.suits(kind) && kind.cost.is_some(),
            Self::Bombard => kind.abilities[if flies { Stat::BombRate } else { Stat::BombardRate }] > 0,
        }
    }
}

/// Returns a unit's name with its strength, which tells namesakes apart.
pub(super) fn label(kind: &Named<UnitType>) -> Text {
    phrase("aside", [name_of(kind), Text::number(trimmed(kind.data.strength_in_attack(), 2))])
}

/// Returns the units by era, with ships, aircraft and animals apart, and then by name.
fn choices(form: &Form<'_>, ruleset: &Ruleset) -> Vec<Choice> {
    let heading = |kind: &UnitType| match ruleset.eras.position(&kind.era) {
        _ if kind.abilities.has(Flag::Animal) => (usize::MAX, word("field.animals")),
        _ if kind.domain == Domain::Sea => (usize::MAX - 2, word("field.ships")),
        _ if kind.domain == Domain::Air => (usize::MAX - 1, word("field.aircraft")),
        Some(era) => (era, name_of(&ruleset.eras.all()[era])),
        None => (usize::MAX - 3, word("title.units")),
    };
    let choice = |kind: &Named<UnitType>| {
        let (order, about) = heading(&kind.data);
        let purposes = Purpose::VARIANTS.iter().filter(|purpose| purpose.suits(&kind.data));
        let roles = Vec::from_iter(purposes.map(<&str>::from)).join(" ");
        let own_name = form.say(&name_of(kind));
        let names = kind.names.iter().map(|(_, name)| name.as_str());
        let other_names = Vec::from_iter(names.filter(|name| *name != own_name)).join(" ");
        (order, Choice { about: form.say(&about), roles, other_names, ..form.choice(&kind.id, &label(kind)) })
    };
    let mut choices: Vec<_> = ruleset.units.all().iter().map(choice).collect();
    choices.sort_by(|one, other| (one.0, &one.1.label).cmp(&(other.0, &other.1.label)));
    choices.into_iter().map(|(_, choice)| choice).collect()
}

/// Adds the list, which is left empty if the page has it already.
pub(super) fn add(form: &mut Form<'_>, ruleset: &Ruleset) {
    let value = form.given.get(RULESET.name).to_owned();
    let is_listed = form.listed_ruleset == Some(&value);
    let options = if is_listed { String::new() } else { options(&choices(form, ruleset), Control::Picker) };
    form.push(Item { control: Control::Units, name: "units".to_owned(), value, options, ..Item::default() });
}
