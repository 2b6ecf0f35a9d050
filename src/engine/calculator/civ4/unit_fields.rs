//! The fields of one unit.

use super::unit_list::{self, Purpose};
use super::wounds;
use crate::engine::calculator::form::{Choice, Control, Form, label_of};
use crate::engine::input::settings::civ4::names::{look_up, name_of};
use crate::engine::input::settings::civ4::units::keys::{
    AS_WRITTEN, ATTACKS, BARBARIAN, BONUS, CHANCE_FIRST_STRIKES, COMBAT_LIMIT, FIRST_STRIKES, FORTIFY, FREE_WINS, HP,
    HUMAN, PROMOTIONS, STRENGTH, TRAITS, UNIT, WITHDRAWAL, XP,
};
use crate::engine::kinds::{describe_abilities, describe_healing, describe_moves};
use crate::engine::math::civ4::abilities::Flag;
use crate::engine::math::civ4::promotions::{next_choices, open_to};
use crate::engine::math::civ4::ruleset::{Constant, Domain, Ruleset};
use crate::engine::math::civ4::unit::Unit;
use crate::engine::table::{Text, phrase, word};

/// Adds the fields of one Civ4 unit to a calculator's form. Their names start with `prefix`, which ends with a dot.
pub(super) struct UnitFields<'r> {
    pub prefix: String,
    ruleset: &'r Ruleset,
    /// The chosen unit with its leader's traits. `None` for a made-up one, or an unknown one.
    pub unit: Option<Unit>,
    purpose: Purpose,
    /// Whether the answer counts healing, so that what only helps with that is offered too.
    pub heals: bool,
}

impl<'r> UnitFields<'r> {
    pub fn new(form: &mut Form<'_>, prefix: &str, purpose: Purpose, ruleset: &'r Ruleset) -> Self {
        let name = format!("{prefix}{}", UNIT.name);
        let kind = look_up(&ruleset.units, form.given.get(&name)).map(|at| &ruleset.units.all()[at]);
        let unit = kind.map(|kind| {
            form.given.set(&name, &kind.id);
            let mut unit = Unit::new(kind.clone(), ruleset);
            let traits = format!("{prefix}{}", TRAITS.name);
            for leader in ruleset.traits.all().iter().filter(|leader| form.lists(&traits, &leader.id)) {
                unit.give_for(&leader.data, ruleset);
            }
            unit
        });
        Self { prefix: prefix.to_owned(), ruleset, unit, purpose, heals: false }
    }

    pub fn with_healing(self, heals: bool) -> Self {
        Self { heals, ..self }
    }

    /// Returns the name of its field for one key.
    pub fn name(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    pub fn is_made_up(&self, form: &Form<'_>) -> bool {
        self.unit.is_none() && form.given.contains(&self.name(STRENGTH.name))
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.unit.as_ref().is_some_and(|unit| unit.has(flag))
    }

    pub fn is_ship(&self) -> bool {
        self.unit.as_ref().is_some_and(|unit| unit.data().domain == Domain::Sea)
    }

    pub fn is_barbarian(&self, form: &Form<'_>) -> bool {
        form.has(&self.name(BARBARIAN.name)) || self.unit.as_ref().is_some_and(|unit| unit.barbarian)
    }

    /// Adds the field of its type, or of the strength of a made-up one. `question` asks for the type.
    pub fn identity(&self, form: &mut Form<'_>, question: &Text) {
        if self.is_made_up(form) {
            form.strength(&self.name(STRENGTH.name), &label_of(&STRENGTH));
            form.require(&self.name(STRENGTH.name), &word("ask.strength"));
            form.key(&self.prefix, &FIRST_STRIKES);
            return;
        }
        let name = self.name(UNIT.name);
        let shown = self.unit.as_ref().map(|unit| form.say(&unit_list::label(&unit.kind)));
        let item = form.field(Control::Picker, &name, &label_of(&UNIT));
        (item.shown, item.role, item.is_required) = (shown.unwrap_or_default(), self.purpose.into(), true);
        match &self.unit {
            None => form.ask(&name, question),
            Some(unit) if !self.purpose.suits(unit.data()) => {
                let key = format!("ask.other_unit.{}", <&str>::from(self.purpose));
                form.ask(&name, &phrase(key, [name_of(&unit.kind)]));
            }
            Some(_) => {}
        }
    }

    /// Adds the further fields of a made-up unit, some of which only matter if it `attacks`.
    pub fn made_up_abilities(&self, form: &mut Form<'_>, attacks: bool) {
        if !self.is_made_up(form) {
            return;
        }
        form.key(&self.prefix, &CHANCE_FIRST_STRIKES);
        if attacks {
            form.key(&self.prefix, &WITHDRAWAL);
            form.key(&self.prefix, &COMBAT_LIMIT);
        }
        form.key(&self.prefix, &BONUS);
    }

    pub fn wounds(&self, form: &mut Form<'_>) {
        let full = self.unit.as_ref().map(|unit| unit.data().strength_in_attack());
        wounds::field(form, &self.name(HP.name), full);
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

    /// Offers what it holds and what it could take next. A promotion that it cannot hold rests.
    pub fn promotions(&self, form: &mut Form<'_>) {
        let Some(fresh) = &self.unit else { return };
        let (name, all) = (self.name(PROMOTIONS.name), self.ruleset.promotions.all());
        let mut unit = fresh.clone();
        if form.has(&self.name(AS_WRITTEN.name)) {
            form.key(&self.prefix, &AS_WRITTEN);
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
            if matches!(self.purpose, Purpose::Assault | Purpose::Build)
                && (gives.has(Flag::Blitz) || unit.has(Flag::Blitz))
            {
                effects.extend(describe_moves(gives));
            }
            if self.heals {
                effects.extend(describe_healing(gives));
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
        let is_resting = |at: usize| form.lists(&name, &all[at].id) && !unit.holds(at);
        let is_offered = |&at: &usize| {
            unit.holds(at) || is_resting(at) || (next.contains(&at) && (!effects(at).is_empty() || leads_on(at)))
        };
        let choice = |at: usize| Choice {
            about: form.say(&Text::joined(effects(at), ", ")),
            is_chosen: unit.holds(at) || is_resting(at),
            is_fixed: fresh.holds(at),
            is_resting: is_resting(at),
            ..form.choice(&all[at].id, &name_of(&all[at]))
        };
        let choices = (0..all.len()).filter(is_offered).map(choice).collect();
        let resting = Text::listed((0..all.len()).filter(|&at| is_resting(at)).map(|at| name_of(&all[at])).collect());
        form.any_of(&name, &label_of(&PROMOTIONS), choices);
        if let Some(names) = resting {
            form.remark(&name, &phrase("field.resting", [names]));
        }
    }

    /// Adds the field of how often it attacks, for a unit whose type or whose promotions so far give it Blitz.
    pub fn attacks(&self, form: &mut Form<'_>) {
        let counted = form.counted.get(&self.name(PROMOTIONS.name)).split(',');
        let mut held = counted.filter_map(|id| self.ruleset.promotions.get(id));
        let has_blitz = self.has(Flag::Blitz) || held.any(|own| own.data.abilities.has(Flag::Blitz));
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
        // Experience limits the gain from barbarians, and settles which of two equal units defends.
        form.key(&self.prefix, &XP);
    }
}
