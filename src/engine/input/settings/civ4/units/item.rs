//! One entry of a list of units, which may stand for many.

use super::keys::{
    self, AS_WRITTEN, ATTACKS, COUNT, HP, KEY, LABEL, MADE_UP_STATS, PROMOTIONS, SORTIE, STRENGTH, TILE, UNIT,
};
use super::promote::{Earned, NamedPromotions, within_limits};
use super::select::Selection;
use super::state::State;
use super::{Combatant, Role, ShownStrength};
use crate::engine::fault::{Checked, Place, Remarks, Together, all};
use crate::engine::figure::trimmed;
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::names::{self, name_of};
use crate::engine::input::syntax::keys::Reader;
use crate::engine::input::syntax::{Fields, Node, keys as key_lists};
use crate::engine::limits::UNITS;
use crate::engine::math::civ4::ruleset::Ruleset;
use crate::engine::math::civ4::tile::Tile;
use crate::engine::math::civ4::unit::{FULL_HEALTH, Unit};
use crate::engine::table::{Text, phrase, word};

/// Reads the tile of a defender, given the `tile` that the defender has of its own, if any.
pub(crate) type ReadTile<'a> = &'a dyn Fn(Option<&Node>) -> Checked<Tile>;

/// A unit's shorthand, taken apart into name, promotions and hit points, as in `axeman+combat1+shock@80`.
#[derive(Default)]
struct Shorthand {
    name: Option<Node>,
    promotions: Vec<Node>,
    hp: Option<Node>,
}

impl Shorthand {
    fn read(node: &Node) -> Checked<Self> {
        let text = node.text()?;
        let (names, hp) = text.split_once('@').map_or((text, None), |(names, hp)| (names, Some(hp)));
        let lacks_a_part = names.split('+').chain(hp).any(|part| part.trim().is_empty());
        if lacks_a_part || hp.is_some_and(|hp| hp.contains(['+', '@'])) {
            let fault =
                node.fault(format!("`{text}` is not a unit's shorthand")).worded("fault.no_shorthand", &[&text]);
            return fault.refuse("write it as in `axeman+combat1+shock@80`");
        }
        let mut parts = names.split('+').map(|part| node.part(part));
        Ok(Self { name: parts.next(), promotions: parts.collect(), hp: hp.map(|hp| node.part(hp)) })
    }
}

fn check_keys(fields: Fields<'_>, role: Role) -> Checked<()> {
    let barred = |node: Option<&Node>, is_barred: bool, cause: &str, help: &str| match node {
        Some(node) if is_barred => node.fault(cause).refuse(help),
        _ => Ok(()),
    };
    let is_made_up = STRENGTH.node(fields).is_some();
    let instead = "use `promotions`, or replace `unit` by `strength`";
    let made_up_key = MADE_UP_STATS.iter().find_map(|(key, _)| Some((key.name(), fields.get(key.name())?)));
    let without_count = match role {
        Role::UncountedDefender => {
            "remove `count`: the table chooses it; list units that you have already under `present`"
        }
        Role::UncountedAttacker => {
            "remove `count`: the table chooses it; if an `army` is to hold against these, add `buy: defenders`"
        }
        _ => "remove `count`: the table chooses its own numbers, or needs none",
    };
    all([
        fields.only(key_lists::names(keys::ALL)),
        barred(COUNT.node(fields), !role.is_in_stack(), "only a stack counts its units", without_count),
        barred(
            ATTACKS.node(fields),
            !role.may_attack_again(),
            "only the attackers of a stack, an assault, an army or a siege attack more than once",
            "remove `attacks`",
        ),
        barred(
            SORTIE.node(fields),
            !role.may_make_sorties(),
            "only the defenders of a siege make sorties",
            "remove `sortie`, or ask with `kind: siege`",
        ),
        barred(
            keys::SELECTORS.iter().find_map(|selector| fields.get(selector.name())),
            is_made_up,
            "this selects units of the ruleset, but `strength` makes up a land unit without a class",
            "remove one of the two, or put a unit of that class and strength into a ruleset",
        ),
        barred(
            TILE.node(fields),
            !role.has_a_tile(),
            "only a lone defender has a tile of its own",
            "put `tile` on the table",
        ),
        barred(
            UNIT.node(fields),
            is_made_up,
            "`strength` makes up a unit, so it cannot also be named",
            "to change a unit, write a ruleset",
        ),
        match made_up_key.filter(|_| !is_made_up) {
            Some((name, node)) => node.fault(format!("only a made-up unit takes `{name}`")).refuse(instead),
            None => Ok(()),
        },
    ])
    .map(drop)
}

/// Returns the one value that gives a unit's wounds: after its `@`, in `hp`, or in a strength such as `4.8/6`.
fn node_of_wounds<'a>(fields: Fields<'a>, shorthand: &'a Shorthand) -> Checked<Option<&'a Node>> {
    let in_strength = STRENGTH.node(fields).filter(|node| matches!(ShownStrength::read(node), Ok(Some(_))));
    match (shorthand.hp.as_ref().or(in_strength), HP.node(fields)) {
        (Some(_), Some(again)) => again
            .fault("the hit points are given twice")
            .worded("fault.wounds_twice", &[])
            .refuse(if in_strength.is_some() { "keep either the `/` or `hp`" } else { "keep either `@` or `hp`" }),
        (first, second) => Ok(first.or(second)),
    }
}

/// Refuses wounds such as `4.8/6` for a unit whose full strength is another, since one of the two must be a slip.
fn check_full_strength(wounds: &Node, units: &[Unit]) -> Checked<()> {
    let Some(shown) = ShownStrength::read(wounds)? else { return Ok(()) };
    let Some(unit) = units.iter().find(|unit| !shown.fits(unit)) else { return Ok(()) };
    let strength = unit.data().strength_in_attack();
    let (own, written) = (trimmed(strength, 2), trimmed(shown.full, 2));
    let (hp, same_wounds) = (shown.hp(), ShownStrength::of(strength, shown.hp()).text('.'));
    wounds
        .fault(format!("the full strength of `{}` is {own}, not {written}", unit.kind.id))
        .worded("fault.other_full_strength", &[&own, &written])
        .refuse(format!("check the unit, or write `{same_wounds}` or `{hp}` for the same wounds"))
}

/// One checked entry of a scenario's list of Civ4 units. With a selector, a count or a range it stands for many units.
pub(super) struct Item {
    place: Place,
    selection: Selection,
    promotions: NamedPromotions,
    hit_points: Vec<i64>,
    tile: Tile,
    state: State,
    label: Option<Text>,
    key: Option<String>,
    count: usize,
}

impl Item {
    pub fn read(
        node: &Node,
        role: Role,
        request: &Request<'_>,
        ruleset: &Ruleset,
        read_tile: ReadTile<'_>,
    ) -> Checked<Self> {
        let as_mapping = Node::map([(UNIT.name, node.clone())]).at(node.place.clone());
        let fields = if node.is_map() { node } else { &as_mapping }.fields()?;
        check_keys(fields, role)?;

        let shorthand = UNIT.node(fields).map(Shorthand::read).transpose()?.unwrap_or_default();
        let wounds = node_of_wounds(fields, &shorthand)?;
        let hit_points = wounds.map_or_else(|| HP.value(fields), |node| HP.reader.read(node));
        let named = shorthand.promotions.iter().chain(PROMOTIONS.node(fields).into_iter().flat_map(Node::flat_items));
        let language = &request.files.language;
        let named = all(named.map(|name| Ok((names::promotion(ruleset, name, language)?, name.place.clone()))));
        let promotions = (named, AS_WRITTEN.value(fields))
            .together()
            .map(|(named, as_written)| NamedPromotions { named, as_written });
        let tile = if role.has_a_tile() { read_tile(TILE.node(fields)) } else { Ok(Tile::default()) };
        let (selection, promotions, hit_points, tile, state, (label, key, count)) = (
            Selection::read(fields, shorthand.name.as_ref(), role, ruleset, request.files),
            promotions,
            hit_points,
            tile,
            State::read(fields, ruleset),
            (LABEL.given(fields), KEY.given(fields), COUNT.value(fields)).together(),
        )
            .together()?;
        if let Some(wounds) = wounds.filter(|_| !selection.is_made_up) {
            check_full_strength(wounds, &selection.units)?;
        }
        state.check_against(fields, role, &selection.units)?;
        state.note_idle_keys(fields, role, request.remarks);
        Ok(Self { place: node.place.clone(), selection, promotions, hit_points, tile, state, label, key, count })
    }

    /// `shorthand` and `marks` are the unit's at full health.
    fn combatant(&self, unit: &Unit, earned: &Earned, shorthand: &str, marks: &[Text], hp: i64) -> Combatant {
        let is_wounded = hp < FULL_HEALTH;
        let own_key = || if is_wounded { format!("{shorthand}@{hp}") } else { shorthand.to_owned() };
        // A label of one's own says all, but for what tells its units apart.
        let mut marks = if self.label.is_some() { Vec::new() } else { marks.to_vec() };
        if self.hit_points.len() > 1 || (is_wounded && self.label.is_none()) {
            marks.push(phrase("unit.hp", [Text::number(hp)]));
        }
        Combatant {
            unit: unit.at(hp),
            tile: self.tile.for_domain(unit.data().domain),
            key: self.key.clone().unwrap_or_else(own_key),
            label: self.label.clone().unwrap_or_else(|| self.selection.name_of(unit)),
            marks,
            earned: earned.clone(),
            entry: 0,
            traits: self.state.traits.iter().map(|leader| leader.id.clone()).collect(),
            place: self.place.clone(),
            has_own_label: self.label.is_some(),
            has_own_key: false,
            repeats: None,
        }
    }

    pub fn combatants(&self, ruleset: &Ruleset, remarks: &Remarks) -> Checked<Vec<Combatant>> {
        let (mut combatants, mut held) = (Vec::new(), Vec::new());
        for mut unit in self.selection.units.iter().cloned() {
            let state_marks = self.state.apply(&mut unit, ruleset);
            let earned = self.promotions.give_to(&mut unit, self.selection.is_by_selector, ruleset, remarks);
            within_limits(&unit, &self.place)?;
            held.extend_from_slice(&unit.promotions);

            let taken = earned.named.iter().map(|&at| &ruleset.promotions.all()[at]);
            let shorthand = taken.clone().fold(unit.kind.id.clone(), |text, promotion| text + "+" + &promotion.id);
            let without_tiers = earned.lacks_tiers.then(|| word("unit.as_written"));
            let marks: Vec<Text> = taken.map(name_of).chain(without_tiers).chain(state_marks).collect();
            for &hp in &self.hit_points {
                combatants
                    .extend(std::iter::repeat_n(self.combatant(&unit, &earned, &shorthand, &marks, hp), self.count));
            }
            if combatants.len() > UNITS {
                break;
            }
        }
        // The others that it stands for are numbered after the first.
        if let Some(first) = combatants.first_mut() {
            first.has_own_key = self.key.is_some();
        }
        if let Some((at, place)) = self.promotions.named.iter().find(|(promotion, _)| !held.contains(promotion)) {
            let id = &ruleset.promotions.all()[*at].id;
            let fault = place.fault(format!("none of the selected units can ever hold `{id}`"));
            return fault
                .refuse("remove it for their figures without it, or name the units, who then hold it all the same");
        }
        Ok(combatants)
    }
}
