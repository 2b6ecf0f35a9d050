//! `promotions`: which promotions to take against given opponents.

use std::slice;

use rayon::prelude::*;

use super::measure::{Matchup, Measure};
use super::{
    ATTACKER, ATTACKERS, DEFENDER, DEFENDERS, afford_fights, forbidden_note, full_name, headings, note_idle_settings,
    notes, success_note,
};
use crate::civ4::fight::{Combat, forbidden};
use crate::civ4::promotions::legal_sets;
use crate::civ4::unit::Unit;
use crate::fault::{Checked, Together, all};
use crate::kinds::{Kind, Plan, word};
use crate::limits::PROMOTION_SETS;
use crate::number::{Chance, Fast, Number, TooMuchWork};
use crate::scenario::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, name_of};
use crate::scenario::keys::{Shape, key};
use crate::scenario::units::{Entrant, Muster, Role, within_limits};
use crate::scenario::{Game, Request};
use crate::table::{Answer, Answers, Heading, Question, Table, Text, phrase, settle};

pub(crate) static KIND: Kind = Kind {
    name: "promotions",
    game: Game::Civ4,
    about: "Every legal set of promotions for one unit, ranked against its opponents",
    keys: &[
        ATTACKER,
        DEFENDERS,
        DEFENDER,
        ATTACKERS,
        key("picks", Shape::Number, "How many promotions the unit takes"),
        key("top", Shape::Number, "Show only this many of the best sets"),
        TILE,
        MODEL,
        FIRST_STRIKE_ODDS,
        RULESET,
    ],
    check,
};

struct Choices<'a> {
    combat: Combat<'a>,
    candidate: &'a Entrant,
    attacks: bool,
    sets: Vec<&'a [usize]>,
    opponents: &'a [Entrant],
}

impl Choices<'_> {
    fn promoted(&self, set: &[usize]) -> Unit {
        let mut unit = self.candidate.unit.clone();
        set.iter().for_each(|&promotion| unit.promote(promotion, self.combat.ruleset));
        unit
    }

    fn matchup<'a>(&'a self, unit: &'a Unit, opponent: &'a Entrant) -> Matchup<'a> {
        match self.attacks {
            true => Matchup { combat: self.combat, attacker: unit, defender: &opponent.unit, tile: &opponent.tile },
            false => {
                Matchup { combat: self.combat, attacker: &opponent.unit, defender: unit, tile: &self.candidate.tile }
            }
        }
    }

    /// A defender succeeds when the attack does not.
    fn success<N: Number>(&self, unit: &Unit, opponent: &Entrant) -> Option<Chance<N>> {
        let Answer::Chance(chance) = self.matchup(unit, opponent).answer(Measure::Success, false) else { return None };
        Some(if self.attacks { chance } else { chance.opposite() })
    }

    fn afford<N: Number>(&self, fights: usize) -> Result<(), TooMuchWork> {
        afford_fights::<N>(
            fights * 2,
            self.opponents.iter().chain([self.candidate]).map(|entrant| &entrant.unit),
            self.combat.ruleset,
        )
    }

    /// Puts the sets in order of their mean success, which is the least failure.
    fn rank(&mut self) -> Result<(), TooMuchWork> {
        self.afford::<Fast>(self.sets.len() * self.opponents.len())?;
        let failure = |set: &[usize]| {
            let unit = self.promoted(set);
            self.opponents
                .iter()
                .filter_map(|opponent| self.success::<Fast>(&unit, opponent))
                .map(|chance| chance.no.roughly())
                .sum::<f64>()
        };
        let mut ranked: Vec<(f64, &[usize])> = self.sets.par_iter().map(|set| (failure(set), *set)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.sets = ranked.into_iter().map(|(_, set)| set).collect();
        Ok(())
    }
}

impl Question for Choices<'_> {
    fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
        self.afford::<N>(answers.wanted_count())?;
        answers.put_each(|row, column| {
            self.success::<N>(&self.promoted(self.sets[row]), &self.opponents[column])
                .map_or(Answer::Empty, Answer::Chance)
        });
        Ok(())
    }
}

fn check(request: &Request<'_>) -> Checked<Plan> {
    let (table, setup) = (request.table, Setup::read(request)?);
    let attacks = table.get("defender").is_none();
    if let Some(stray) = if attacks { table.get("attackers") } else { table.get("attacker").or(table.get("defenders")) }
    {
        return Err(stray
            .fault("promotions are chosen for one unit")
            .help("give `attacker` and `defenders`, or `defender` and `attackers`")
            .into());
    }
    let muster = Muster { request, ruleset: &setup.ruleset };
    let (candidate, opponents) = match attacks {
        true => (muster.one("attacker", Role::Attacker), muster.many("defenders", Role::Defender)),
        false => (muster.one("defender", Role::Defender), muster.many("attackers", Role::Attacker)),
    };
    let picks = table.need("picks").and_then(|node| Ok((node, node.whole(0..=100, "picks")?)));
    let top = table.read("top", |node| node.whole(1..=PROMOTION_SETS, "rows"));
    let (candidate, opponents, (picks_node, picks), top) = (candidate, opponents, picks, top).together()?;
    let too_many = || {
        picks_node
            .fault(format!("there are more legal sets than the limit of {PROMOTION_SETS}"))
            .help("use fewer picks, or give the unit some promotions to start from")
    };
    let sets = legal_sets(&candidate.unit, picks, &setup.ruleset, PROMOTION_SETS).ok_or_else(too_many)?;
    if sets.is_empty() {
        let fault = picks_node.fault(format!("`{}` cannot take {picks} more promotions", candidate.key));
        return Err(fault.help("use fewer `picks`; animals and made-up units take none").into());
    }
    request.check_size(sets.len(), opponents.len())?;
    match attacks {
        true => note_idle_settings(request, &setup, slice::from_ref(&candidate), &opponents),
        false => note_idle_settings(request, &setup, &opponents, slice::from_ref(&candidate)),
    }
    let choices =
        Choices { combat: setup.combat(), candidate: &candidate, attacks, sets: Vec::new(), opponents: &opponents };
    all(sets.iter().map(|set| within_limits(&choices.promoted(set), picks_node)).find(Result::is_err))?;

    Ok(Box::new(move |job| {
        let sets = sets.iter().map(Vec::as_slice).collect();
        let mut choices =
            Choices { combat: setup.combat(), candidate: &candidate, attacks, sets, opponents: &opponents };
        choices.rank()?;
        let count = choices.sets.len();
        choices.sets.truncate(top.unwrap_or(count));
        let heading = |set: &&[usize]| {
            let held = set.iter().map(|&at| &setup.ruleset.promotions.all()[at]);
            let key = held.clone().map(|promotion| promotion.id.as_str()).collect::<Vec<_>>().join("+");
            if set.is_empty() {
                Heading::worded("promotions", "none")
            } else {
                Heading::new(key, Text::joined(held.map(name_of), " + "))
            }
        };
        let (own, other) = if attacks { ("attacker", "defender") } else { ("defender", "attacker") };
        let (attackers, defenders) = if attacks {
            (slice::from_ref(&candidate), &opponents[..])
        } else {
            (&opponents[..], slice::from_ref(&candidate))
        };
        let (columns, shared) = headings(&opponents, other, &setup.ruleset);
        let ranking = match choices.sets.len() {
            shown if shown < count => phrase("note.promotions_top", [Text::number(shown), Text::number(count)]),
            _ => word("note.promotions"),
        };
        let reasons = opponents
            .iter()
            .map(|opponent| choices.matchup(&candidate.unit, opponent))
            .filter_map(|fight| forbidden(fight.attacker, fight.defender, fight.tile));
        Ok(Table {
            title: phrase(format!("title.promotions.{own}"), [full_name(&candidate)]),
            measure: phrase(format!("measure.promotions.{own}"), []),
            row_axis: word("axis.promotions"),
            column_axis: phrase(format!("axis.{other}"), []),
            rows: choices.sets.iter().map(heading).collect(),
            cells: settle(&choices, choices.sets.len(), columns.len(), job.style)?,
            columns,
            notes: [ranking].into_iter().chain(shared).chain(notes(&setup, attackers, defenders)).collect(),
            conventions: success_note(attackers.iter().map(|attacker| &attacker.unit))
                .into_iter()
                .chain(forbidden_note(reasons))
                .collect(),
            shaded: true,
            ..Table::default()
        })
    }))
}
