//! The fields of one unit.

use crate::engine::calculator::form::{Choice, Control, Form, label_of};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::settings::civ4::units::keys::{
    AS_WRITTEN, ATTACKS, BARBARIAN, BONUS, FIRST_STRIKES, FORTIFY, FREE_WINS, HP, HUMAN, PROMOTIONS, STRENGTH, TRAITS,
    UNIT, XP,
};
use crate::engine::input::syntax::keys::AnyKey;
use crate::engine::kinds::{describe_abilities, describe_moves};
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::promotions::{next_choices, open_to};
use crate::engine::math::civ4::ruleset::{Constant, Domain, Named, Ruleset, UnitType};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase, word};

/// Adds the fields of one Civ4 unit to a calculator's form. Their names start with `prefix`, which ends with a dot.
pub(super) struct UnitFields<'r> {
    pub prefix: String,
    ruleset: &'r Ruleset,
    /// The chosen unit with its leader's traits. `None` for a made-up one, or an unknown one.
    pub unit: Option<Unit>,
    /// It may be an aircraft, and may attack more than once.
    pub attacks_in_a_stack: bool,
}

/// Returns the units to choose from: by era, with ships, aircraft and animals apart, and then by name.
fn unit_choices(form: &Form<'_>, ruleset: &Ruleset, with_aircraft: bool) -> Vec<Choice> {
    let heading = |kind: &UnitType| match ruleset.eras.position(&kind.era) {
        _ if kind.abilities.has(Flag::Animal) => (usize::MAX, word("field.animals")),
        _ if kind.domain == Domain::Sea => (usize::MAX - 2, word("field.ships")),
        _ if kind.domain == Domain::Air => (usize::MAX - 1, word("field.aircraft")),
        Some(era) => (era, name_of(&ruleset.eras.all()[era])),
        None => (usize::MAX - 3, word("title.units")),
    };
    let choice = |kind: &Named<UnitType>| {
        let (order, about) = heading(&kind.data);
        let label = phrase("aside", [name_of(kind), Text::number(trimmed(kind.data.strength_in_attack(), 2))]);
        (order, Choice { about: form.say(&about), ..form.choice(&kind.id, &label) })
    };
    let mut choices: Vec<_> = ruleset
        .units
        .all()
        .iter()
        .filter(|kind| kind.data.domain != Domain::Air || (with_aircraft && kind.data.air_strength > 0))
        .map(choice)
        .collect();
    choices.sort_by(|a, b| (a.0, &a.1.label).cmp(&(b.0, &b.1.label)));
    choices.into_iter().map(|(_, choice)| choice).collect()
}

impl<'r> UnitFields<'r> {
    pub fn new(form: &mut Form<'_>, prefix: &str, ruleset: &'r Ruleset) -> Self {
        let name = format!("{prefix}{}", UNIT.name);
        let kind = look_up(&ruleset.units, form.given.get(&name)).map(|at| &ruleset.units.all()[at]);
        let unit = kind.map(|kind| {
            form.given.set(&name, &kind.id);
            let mut unit = Unit::new(kind.clone(), ruleset);
            let traits = ruleset
                .traits
                .all()
                .iter()
                .filter(|leader| form.lists(&format!("{prefix}{}", TRAITS.name), &leader.id));
            traits.for_each(|leader| unit.give_for(&leader.data, ruleset));
            unit
        });
        Self { prefix: prefix.to_owned(), ruleset, unit, attacks_in_a_stack: false }
    }

    /// Returns the name of its field for one key.
    pub fn name(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    pub fn is_made_up(&self, form: &Form<'_>) -> bool {
        form.given.0.iter().any(|(name, _)| *name == self.name(STRENGTH.name))
    }

    pub fn is_barbarian(&self, form: &Form<'_>) -> bool {
        form.has(&self.name(BARBARIAN.name)) || self.unit.as_ref().is_some_and(|unit| unit.barbarian)
    }

    /// Adds the field of its type, or of the strength of a made-up one.
    pub fn identity(&self, form: &mut Form<'_>) {
        if self.is_made_up(form) {
            form.strength(&self.name(STRENGTH.name), &label_of(&STRENGTH));
            form.key(&self.prefix, &FIRST_STRIKES);
            form.carry(&self.name(BONUS.name));
        } else {
            form.kept.set(&self.name(UNIT.name), form.given.get(&self.name(UNIT.name)));
            form.one_of(
                Control::Select,
                &self.name(UNIT.name),
                &label_of(&UNIT),
                unit_choices(form, self.ruleset, self.attacks_in_a_stack),
            );
        }
    }

    pub fn hit_points(&self, form: &mut Form<'_>) {
        let (name, advice) = (self.name(HP.name), form.say(&word("calculator.enter_hp")));
        let field = form.number(&name, &label_of(&HP), HP.shape(), HP.presence());
        if !field.fault.is_empty() {
            field.fault = format!("{} {advice}", field.fault);
        }
    }

    pub fn fortification(&self, form: &mut Form<'_>) {
        let (name, per_turn) = (self.name(FORTIFY.name), self.ruleset[Constant::FortifyModifierPerTurn]);
        let gains = self
            .unit
            .as_ref()
            .is_some_and(|unit| !unit.has(Flag::NoDefensiveBonus) && unit.data().domain == Domain::Land);
        if !gains && (self.unit.is_some() || !form.has(&name)) {
            return;
        }
        let choice = |turns: i64| match turns {
            0 => form.choice("", &word("field.no")),
            _ => form.choice(&turns.to_string(), &phrase("percent", [Text::signed(turns * per_turn)])),
        };
        let choices = (0..=self.ruleset[Constant::MaxFortifyTurns].min(100)).map(choice).collect();
        form.one_of(Control::Select, &name, &label_of(&FORTIFY), choices);
    }

    /// Offers what it holds and what it could take next. A promotion that it cannot hold is dropped, with a notice.
    /// Gives the names of those that it has earned, and that notice.
    pub fn promotions(&self, form: &mut Form<'_>) -> Vec<Text> {
        let Some(fresh) = &self.unit else { return Vec::new() };
        let (name, all) = (self.name(PROMOTIONS.name), self.ruleset.promotions.all());
        let mut unit = fresh.clone();
        form.carry(&self.name(AS_WRITTEN.name));
        if form.has(&self.name(AS_WRITTEN.name)) {
            let is_open = open_to(unit.data(), self.ruleset);
            let listed = (0..all.len()).filter(|&at| is_open[at] && form.lists(&name, &all[at].id));
            listed.for_each(|at| unit.promote(at, self.ruleset));
        }
        let mut next = next_choices(&unit, self.ruleset);
        while let Some(&wanted) = next.iter().find(|&&at| form.lists(&name, &all[at].id)) {
            unit.promote(wanted, self.ruleset);
            next = next_choices(&unit, self.ruleset);
        }
        let effects = |at: usize| {
            let gives = &all[at].data.abilities;
            let mut effects = describe_abilities(gives, &[], self.ruleset);
            if self.attacks_in_a_stack && (gives.has(Flag::Blitz) || unit.has(Flag::Blitz)) {
                effects.extend(describe_moves(gives));
            }
            effects
        };
        let leads_on = |at: usize| {
            let needs_it = |other: &usize| {
                [&all[*other].data.requires, &all[*other].data.requires_one_of]
                    .iter()
                    .any(|ids| ids.contains(&all[at].id))
            };
            (0..all.len()).filter(needs_it).any(|other| !effects(other).is_empty())
        };
        let is_offered =
            |at: &usize| unit.holds(*at) || (next.contains(at) && (!effects(*at).is_empty() || leads_on(*at)));
        let choice = |at: usize| Choice {
            about: form.say(&Text::joined(effects(at), ", ")),
            is_chosen: unit.holds(at),
            is_fixed: fresh.holds(at),
            ..form.choice(&all[at].id, &name_of(&all[at]))
        };
        let choices = (0..all.len()).filter(is_offered).map(choice).collect();
        let is_dropped = |at: &usize| form.lists(&name, &all[*at].id) && !unit.holds(*at);
        let dropped = Text::listed((0..all.len()).filter(is_dropped).map(|at| name_of(&all[at])).collect());
        let dropped = dropped.map(|names| phrase("field.dropped", [names]));
        form.any_of(&name, &label_of(&PROMOTIONS), choices);
        dropped.iter().for_each(|notice| form.hint(notice));
        let earned = unit.promotions.iter().filter(|at| !fresh.holds(**at));
        earned.map(|&at| name_of(&all[at])).chain(dropped).collect()
    }

    /// Adds the field of how often it attacks, for a unit whose type or whose promotions so far give it Blitz.
    pub fn attacks(&self, form: &mut Form<'_>) {
        let is_held = |id: &str| form.lists(&self.name(PROMOTIONS.name), id);
        let is_promoted =
            self.ruleset.promotions.all().iter().any(|own| own.data.abilities.has(Flag::Blitz) && is_held(&own.id));
        let has_blitz = is_promoted || self.unit.as_ref().is_some_and(|unit| unit.has(Flag::Blitz));
        if has_blitz || form.has(&self.name(ATTACKS.name)) {
            form.key(&self.prefix, &ATTACKS);
        }
    }

    /// Adds the fields about its owner, which are seldom needed.
    pub fn owner(&self, form: &mut Form<'_>, meets_barbarians: bool) {
        if let Some(unit) = &self.unit {
            let name = self.name(TRAITS.name);
            let helping = self
                .ruleset
                .traits
                .all()
                .iter()
                .filter(|leader| leader.data.combat_classes.contains(&unit.data().combat_class));
            let choices = helping.map(|leader| Choice {
                is_chosen: form.lists(&name, &leader.id),
                ..form.choice(&leader.id, &name_of(leader))
            });
            form.any_of(&name, &label_of(&TRAITS), choices.collect());
        }
        if !self.unit.as_ref().is_some_and(|unit| unit.barbarian) {
            form.key(&self.prefix, &BARBARIAN);
        }
        if meets_barbarians && !self.is_barbarian(form) {
            form.checkbox(&self.name(HUMAN.name), &word("field.computer"), "false");
            form.key(&self.prefix, &FREE_WINS);
        }
        if meets_barbarians {
            form.key(&self.prefix, &XP);
        }
        // Experience also settles which of two equal units defends.
        form.carry(&self.name(XP.name));
    }
}
