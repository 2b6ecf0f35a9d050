//! `promotions`: which promotions to take against given opponents.

use std::slice;

use rustc_hash::FxHashMap;

use super::headings::{UnitHeadings, full_name};
use super::idle::check_idle_settings;
use super::notes::{forbidden_note, notes, success_note};
use super::{FightWork, details, fight_question};
use crate::engine::fault::{Checked, Together};
use crate::engine::figure::{CellWriter, Computation, Refusal, Unrounded, settle};
use crate::engine::input::settings::civ4::names::name_of;
use crate::engine::input::settings::civ4::units::{Combatant, Role, within_limits};
use crate::engine::input::settings::civ4::{FIRST_STRIKE_ODDS, MODEL, RULESET, Setup, TILE, UnitReader};
use crate::engine::input::settings::{Game, Request, check_size};
use crate::engine::input::syntax::keys::Key;
use crate::engine::input::syntax::readers::{Axis, InContext, Whole, whole};
use crate::engine::kinds::{Audience, BuildOptions, Kind, TableBuilder};
use crate::engine::limits;
use crate::engine::limits::PROMOTION_SETS;
use crate::engine::math::civ4::fight::Fight;
use crate::engine::math::civ4::promotions::legal_sets;
use crate::engine::math::civ4::rounds::SuccessKey;
use crate::engine::math::civ4::unit::Unit;
use crate::engine::math::number::{Chance, Fast, Number, TooMuchWork};
use crate::engine::parallel;
use crate::engine::question::civ4::{FightQuestion, Side};
use crate::engine::table::{Cases, Details, Heading, Table, Text, phrase, word};

pub(crate) static KIND: Kind = Kind {
    name: "promotions",
    game: Game::Civ4,
    audience: Audience::Everyone,
    question: "Which promotions should I pick?",
    about: "Every set of promotions that one unit can take, ranked against its opponents",
    keys: &[&ATTACKER, &DEFENDERS, &DEFENDER, &ATTACKERS, &PICKS, &TOP, &TILE, &MODEL, &FIRST_STRIKE_ODDS, &RULESET],
    check,
};

const ATTACKER: Key<InContext> = super::ATTACKER.or_absent();
const DEFENDERS: Key<InContext> = super::DEFENDERS.or_absent();
const DEFENDER: Key<InContext> = super::DEFENDER.or_absent();
const ATTACKERS: Key<InContext> = super::ATTACKERS.or_absent();
const PICKS: Key<Axis<usize>> = Key::required(
    "picks",
    Axis(whole(0..=limits::PICKS, "picks")),
    "How many promotions the unit takes. Several numbers give the best set for each",
);
const TOP: Key<Whole<usize>> =
    Key::optional("top", whole(1..=PROMOTION_SETS, "rows"), "Show only this many of the best sets");

/// The checked keys of a `promotions` table: a Civ4 unit, its opponents, and the sets of promotions to compare.
struct CheckedPromotions {
    setup: Setup,
    candidate: Combatant,
    /// Whether the candidate is the attacker.
    attacks: bool,
    opponents: Vec<Combatant>,
    /// Each by the promotions' positions in the ruleset.
    sets: Vec<Vec<usize>>,
    /// Whether they are of several sizes, of each of which only the best is shown.
    compares_picks: bool,
    top: Option<usize>,
}

fn check(request: &Request<'_>) -> Checked<Box<dyn TableBuilder>> {
    let (table, setup) = (request.table, Setup::read(request)?);
    let attacks = DEFENDER.node(table).is_none();
    let stray = if attacks { ATTACKERS.node(table) } else { ATTACKER.node(table).or(DEFENDERS.node(table)) };
    if let Some(stray) = stray {
        let fault = stray.fault("promotions are chosen for one unit");
        return fault.refuse("give `attacker` and `defenders`, or `defender` and `attackers`");
    }
    let units = UnitReader { request, ruleset: &setup.ruleset };
    let (candidate, opponents) = match attacks {
        true => (units.one(&ATTACKER, Role::Attacker), units.many(&DEFENDERS, Role::Defender)),
        false => (units.one(&DEFENDER, Role::Defender), units.many(&ATTACKERS, Role::Attacker)),
    };
    let (candidate, opponents, picks, top) = (candidate, opponents, PICKS.value(table), TOP.given(table)).together()?;

    let picks_place = &PICKS.needed_node(table)?.place;
    let mut sets = Vec::new();
    for &count in &picks {
        let Some(more) = legal_sets(&candidate.unit, count, &setup.ruleset, PROMOTION_SETS.saturating_sub(sets.len()))
        else {
            let fault = picks_place.fault(format!("there are more legal sets than the limit of {PROMOTION_SETS}"));
            return fault.refuse("use fewer picks, or give the unit some promotions to start from");
        };
        sets.extend(more);
    }
    if sets.is_empty() {
        let fault = picks_place.fault(format!("`{}` cannot take {} more promotions", candidate.key, picks[0]));
        return fault.refuse("use fewer `picks`; animals and made-up units take none");
    }
    // Trying each set on the unit takes a while, so too many are refused before that.
    check_size(table.place, (sets.len(), opponents.len()))?;
    let checked =
        CheckedPromotions { setup, candidate, attacks, opponents, sets, compares_picks: picks.len() > 1, top };
    let (attackers, defenders) = checked.sides();
    check_idle_settings(request, &checked.setup, attackers, defenders)?;
    checked.sets.iter().try_for_each(|set| within_limits(&checked.promoted(set), picks_place))?;
    Ok(Box::new(checked))
}

impl CheckedPromotions {
    /// The attackers and the defenders.
    fn sides(&self) -> (&[Combatant], &[Combatant]) {
        let candidate = slice::from_ref(&self.candidate);
        if self.attacks { (candidate, &self.opponents) } else { (&self.opponents, candidate) }
    }

    fn promoted(&self, set: &[usize]) -> Unit {
        let mut unit = self.candidate.unit.clone();
        set.iter().for_each(|&promotion| unit.promote(promotion, &self.setup.ruleset));
        unit
    }

    fn question<'a>(&'a self, unit: &'a Unit, opponent: &'a Combatant) -> FightQuestion<'a> {
        let combat = self.setup.combat();
        match self.attacks {
            true => fight_question(combat, unit, opponent),
            false => FightQuestion { combat, attacker: &opponent.unit, defender: unit, tile: &self.candidate.tile },
        }
    }

    /// Returns the chance that the candidate, as `unit`, gets its way against one opponent.
    fn success<N: Number>(&self, unit: &Unit, opponent: &Combatant) -> Option<Chance<N>> {
        self.question(unit, opponent).success_of(if self.attacks { Side::Attacker } else { Side::Defender })
    }

    /// Returns the chance that the candidate does not get its way in a fight, which is good enough for ranking.
    fn failure_in(&self, fight: &Fight) -> f64 {
        let attack = fight.success::<Fast>();
        if self.attacks { attack.no.to_f64() } else { attack.yes.to_f64() }
    }

    /// Promotions add first strikes, so each fight counts double.
    fn work(&self) -> FightWork {
        let units = self.opponents.iter().chain([&self.candidate]).map(|combatant| &combatant.unit);
        let work = FightWork::among(units, &self.setup.ruleset);
        FightWork { steps: 2.0 * work.steps, ..work }
    }

    /// The sets in order of their mean success, which is the least failure.
    fn ranked(&self) -> Result<Vec<&[usize]>, TooMuchWork> {
        self.work().afford::<Fast>(self.sets.len() * self.opponents.len())?;
        let failure = |known: &mut FxHashMap<SuccessKey, f64>, set: &[usize]| -> f64 {
            let unit = self.promoted(set);
            let fights = self.opponents.iter().filter_map(|opponent| self.question(&unit, opponent).fight().ok());
            let of_fight = |fight: Fight| *known.entry(fight.success_key()).or_insert_with(|| self.failure_in(&fight));
            fights.map(of_fight).sum()
        };
        let mut ranked: Vec<(f64, &[usize])> =
            parallel::map_with_cache(&self.sets, FxHashMap::default, |known, set| (failure(known, set), &set[..]));
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(ranked.into_iter().map(|(_, set)| set).collect())
    }

    /// Returns the links to the calculator, with a row for each of the `sets`.
    fn cases(&self, sets: &[&[usize]]) -> Cases {
        let promoted = |set: &&[usize]| {
            let mut combatant = Combatant { unit: self.promoted(set), ..self.candidate.clone() };
            combatant.earned.named.extend_from_slice(set);
            combatant
        };
        let candidates: Vec<Combatant> = sets.iter().map(promoted).collect();
        match self.attacks {
            true => details::cases(&self.setup, &candidates, &self.opponents),
            false => details::cases(&self.setup, &self.opponents, &candidates).transposed(),
        }
    }

    fn heading(&self, set: &[usize]) -> Heading {
        if set.is_empty() {
            return Heading::worded("promotions", "none");
        }
        let taken = set.iter().map(|&at| &self.setup.ruleset.promotions.all()[at]);
        let ids: Vec<&str> = taken.clone().map(|promotion| promotion.id.as_str()).collect();
        Heading::new(ids.join("+"), Text::joined(taken.map(name_of), " + "))
    }
}

impl TableBuilder for CheckedPromotions {
    fn size(&self) -> (usize, usize) {
        (self.sets.len(), self.opponents.len())
    }

    fn cost(&self, exact: bool) -> f64 {
        self.work().cost(self.sets.len() * self.opponents.len(), exact)
    }

    fn build(&self, options: &BuildOptions<'_>) -> Result<Table, Refusal> {
        let mut shown = self.ranked()?;
        if self.compares_picks {
            shown.sort_by_key(|set| set.len());
            shown.dedup_by_key(|set| set.len());
        }
        shown.truncate(self.top.unwrap_or(usize::MAX));
        let cells =
            settle(&PromotionCells { checked: self, sets: &shown }, shown.len(), self.opponents.len(), options.style)?;
        let (attackers, defenders) = self.sides();
        let (own, other, columns) = match self.attacks {
            true => ("attacker", "defender", UnitHeadings::of_defenders(defenders, &self.setup.ruleset)),
            false => ("defender", "attacker", UnitHeadings::of_attackers(attackers, &self.setup.ruleset)),
        };
        let ranking = match shown.len() < self.sets.len() {
            _ if self.compares_picks => word("note.promotions_by_picks"),
            true => phrase("note.promotions_top", [Text::number(shown.len()), Text::number(self.sets.len())]),
            false => word("note.promotions"),
        };
        let reasons =
            self.opponents.iter().filter_map(|opponent| self.question(&self.candidate.unit, opponent).forbidden());
        let cases = options.wants_cases((shown.len(), self.opponents.len())).then(|| self.cases(&shown));
        Ok(Table {
            title: phrase(format!("title.promotions.{own}"), [full_name(&self.candidate)]),
            general_title: Some(word("title.general.promotions")),
            facts: vec![phrase(format!("fact.{own}"), [full_name(&self.candidate)])],
            measure: word(format!("measure.promotions.{own}")),
            row_axis: word("axis.promotions"),
            column_axis: word(format!("axis.{other}")),
            rows: shown.iter().map(|set| self.heading(set)).collect(),
            columns: columns.headings,
            cells,
            details: Details { cases, ..Details::default() },
            notes: notes([Some(ranking), columns.shared], &self.setup, attackers, defenders),
            conventions: [success_note(attackers), forbidden_note(reasons)].into_iter().flatten().collect(),
            shaded: true,
            ..Table::default()
        })
    }
}

/// Computes the chances of a Civ4 unit with each of some sets of promotions, for a `promotions` table.
struct PromotionCells<'a> {
    checked: &'a CheckedPromotions,
    sets: &'a [&'a [usize]],
}

impl Computation for PromotionCells<'_> {
    fn compute<N: Number>(&self, writer: &mut CellWriter) -> Result<(), TooMuchWork> {
        self.checked.work().afford::<N>(writer.wanted_count())?;
        writer.put_each(|row, column| {
            let unit = self.checked.promoted(self.sets[row]);
            self.checked
                .success::<N>(&unit, &self.checked.opponents[column])
                .map_or(Unrounded::Empty, Unrounded::Chance)
        });
        Ok(())
    }
}
