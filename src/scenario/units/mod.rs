//! Civ4 units as scenarios write them: `axeman+combat1@80`, a mapping, or a selector for many.

mod select;
mod state;

use std::collections::BTreeMap;

use self::select::made_up_name;
pub(crate) use self::state::within_limits;
use super::civ4::{find, name_of};
use super::keys::{self, Key, Shape, key, variants};
use super::{Request, tile, values};
use crate::civ4::ruleset::{Domain, Ruleset};
use crate::civ4::tile::Tile;
use crate::civ4::unit::{FULL_HEALTH, Unit};
use crate::fault::{Checked, Together, all};
use crate::limits::{STACK_UNITS, UNITS};
use crate::read::{Fields, Node};
use crate::table::{Text, phrase};

pub(crate) const KEYS: &[Key] = &[
    key("unit", Shape::Word, "A unit's id or name, its shorthand, or all"),
    key("promotions", Shape::Words, "The promotions it has taken"),
    key("hp", Shape::Axis, "Hit points; a range gives one unit for each value"),
    key("fortify", Shape::Number, "Turns stood still"),
    key("barbarian", Shape::Flag, "It is a barbarian"),
    key("human", Shape::Flag, "Its owner is not a computer player (default true)"),
    key("free_win", Shape::Flag, "Its owner still has a free win against barbarians"),
    key("free_wins", Shape::Number, "How many free wins its owner has left, which a stack uses up"),
    key("traits", Shape::Words, "Its leader's traits"),
    key("xp", Shape::Number, "The experience it has"),
    key("label", Shape::Text, "Its heading"),
    key("key", Shape::Word, "Its key in references, JSON and templates"),
    key("count", Shape::Number, "In a stack: how many of it"),
    key("tile", Shape::Mapping(tile::KEYS), "For a defender: its own tile"),
    key("strength", Shape::Number, "Makes up a classless land unit of this strength"),
    key("bonus", Shape::Number, "A made-up unit's percentage, which acts like Combat promotions"),
    key("first_strikes", Shape::Number, "A made-up unit's first strikes"),
    key("era", Shape::Words, "Selects the units of these eras"),
    key("domain", Shape::Choice(variants::<Domain>), "Selects land units or ships"),
    key("class", Shape::Words, "Selects the units of these combat classes, or animal"),
    key("unique", Shape::Flag, "Selects only national units, or only the others"),
];
pub(crate) const ONE: Shape = Shape::Named("unit");
pub(crate) const MANY: Shape = Shape::Many(&ONE);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Attacker,
    Defender,
    StackAttacker,
    StackDefender,
}

impl Role {
    fn is_in_stack(self) -> bool {
        matches!(self, Self::StackAttacker | Self::StackDefender)
    }
}

/// A unit, where it stands, and what a table calls it.
#[derive(Debug, Clone)]
pub(crate) struct Entrant {
    pub unit: Unit,
    /// Only a defender's means anything.
    pub tile: Tile,
    pub key: String,
    pub label: Text,
    /// What sets it apart from a fresh unit of its type.
    pub marks: Vec<Text>,
    pub node: Node,
    /// Whether the scenario chose the label, and the key.
    pub labelled: bool,
    keyed: bool,
    /// Whether its key was numbered, since an earlier unit has the same.
    pub repeated: bool,
}

/// Reads the units of one table.
pub(crate) struct Muster<'a> {
    pub request: &'a Request<'a>,
    pub ruleset: &'a Ruleset,
}

impl Muster<'_> {
    /// The units under `name`, at least one, with keys that differ.
    pub fn many(&self, name: &str, role: Role) -> Checked<Vec<Entrant>> {
        let node = self.request.table.need(name)?;
        let limit = if role.is_in_stack() { STACK_UNITS } else { UNITS };
        let (mut entrants, mut faults) = (Vec::new(), Vec::new());
        for item in node.items() {
            faults.push(self.item(item, role).map(|more| entrants.extend(more)));
            if entrants.len() > limit {
                return Err(node
                    .fault(format!("more units than the limit of {limit}"))
                    .help("list fewer, or split the table")
                    .into());
            }
        }
        all(faults)?;
        if entrants.is_empty() {
            return Err(node.fault(format!("`{name}` is empty")).help("list at least one unit").into());
        }
        number_repeats(&mut entrants).map(|()| entrants)
    }

    pub fn one(&self, name: &str, role: Role) -> Checked<Entrant> {
        let entrants = self.many(name, role)?;
        let fault = entrants[0].node.fault(format!("`{name}` takes one unit, but this is {}", entrants.len()));
        let [entrant] = entrants.try_into().map_err(|_| fault.help("name a single unit, with a single `hp`"))?;
        Ok(entrant)
    }

    fn item(&self, node: &Node, role: Role) -> Checked<Vec<Entrant>> {
        let wrapped = Node::map([("unit", node.clone())]);
        let fields = if node.is_map() { node.fields()? } else { Fields { place: &node.place, ..wrapped.fields()? } };
        let misplaced = |name: &str, allowed: bool, cause: &str, help: &str| match fields.get(name) {
            Some(node) if !allowed => Err(node.fault(cause).help(help).into()),
            _ => Ok(()),
        };
        let made_up = fields.get("strength").is_some();
        all([
            fields.only(keys::names(KEYS)),
            misplaced("count", role.is_in_stack(), "only a stack counts its units", "remove `count`"),
            misplaced(
                "tile",
                role == Role::Defender,
                "only a lone defender has a tile of its own",
                "put `tile` on the table",
            ),
            misplaced(
                "unit",
                !made_up,
                "`strength` makes up a unit, so it cannot also be named",
                "to change a unit, write a ruleset",
            ),
            misplaced(
                "bonus",
                made_up,
                "only a made-up unit takes a `bonus`",
                "use `promotions`, or replace `unit` by `strength`",
            ),
            misplaced(
                "first_strikes",
                made_up,
                "only a made-up unit takes `first_strikes`",
                "use `promotions`, or replace `unit` by `strength`",
            ),
        ])?;

        let Shorthand { name, mut promotions, hp } = fields.read("unit", Shorthand::read)?.unwrap_or_default();
        promotions.extend(fields.get("promotions").into_iter().flat_map(Node::items).cloned());
        misplaced("hp", hp.is_none(), "the hit points are given twice", "keep either `@` or `hp`")?;
        let health =
            |node: &Node| values::axis(&node.without_percent(), 0, |hp| hp.whole(1..=FULL_HEALTH, "hit points"));
        let tile = match role {
            Role::Defender => {
                tile::read(self.request, self.ruleset, Tile::default(), fields.get("tile").map(|own| (own, tile::KEYS)))
            }
            _ => Ok(Tile::default()),
        };
        let ((units, selected), promotions, hp, tile, state, (label, key, count)) = (
            self.types(fields, name.as_ref()),
            all(promotions.iter().map(|node| Ok((find(&self.ruleset.promotions, node, "promotion")?, node)))),
            hp.as_ref().or(fields.get("hp")).map_or(Ok(vec![FULL_HEALTH]), health),
            tile,
            self.state(fields),
            (
                fields.read("label", values::text),
                fields.read("key", Node::text),
                fields.read("count", |node| node.whole(0..=STACK_UNITS, "units in a stack")),
            )
                .together(),
        )
            .together()?;

        self.note_idle_keys(fields, role, &units);
        let (mut entrants, mut held) = (Vec::new(), Vec::new());
        for mut unit in units {
            let mut marks = state(&mut unit);
            let taken = self.promote(&mut unit, &promotions, selected);
            within_limits(&unit, node)?;
            let taken_entries = taken.iter().map(|&at| &self.ruleset.promotions.all()[at]);
            marks.splice(..0, taken_entries.clone().map(name_of));
            let shorthand =
                taken_entries.fold(unit.kind.id.clone(), |text, promotion| format!("{text}+{}", promotion.id));
            held.extend(unit.promotions.iter().copied());
            for &level in hp.iter().flat_map(|level| std::iter::repeat_n(level, count.unwrap_or(1))) {
                let wounds = (level < FULL_HEALTH || hp.len() > 1).then(|| phrase("unit.hp", [Text::number(level)]));
                let own_marks = marks.iter().cloned().chain(wounds.clone());
                entrants.push(Entrant {
                    key: key.map_or_else(
                        || if level < FULL_HEALTH { format!("{shorthand}@{level}") } else { shorthand.clone() },
                        str::to_owned,
                    ),
                    label: label
                        .clone()
                        .unwrap_or_else(|| if made_up { made_up_name(&unit) } else { name_of(&unit.kind) }),
                    marks: if label.is_some() {
                        wounds.filter(|_| hp.len() > 1).into_iter().collect()
                    } else {
                        own_marks.collect()
                    },
                    unit: unit.at(level),
                    tile: tile.clone(),
                    node: node.clone(),
                    labelled: label.is_some(),
                    keyed: key.is_some() && entrants.is_empty(),
                    repeated: false,
                });
            }
            if entrants.len() > UNITS {
                break;
            }
        }
        for (_, node) in promotions.iter().filter(|(promotion, _)| !held.contains(promotion)) {
            self.request.remarks.warn(
                node.fault("none of the selected units can take this promotion")
                    .help("list its prerequisites too, or remove it"),
            );
        }
        Ok(entrants)
    }
}

/// The parts of `axeman+combat1+shock@80`.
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
        if names.split('+').chain(hp).any(|part| part.trim().is_empty()) || hp.is_some_and(|hp| hp.contains(['+', '@']))
        {
            return Err(node
                .fault(format!("`{text}` is not a unit's shorthand"))
                .help("write it as in `axeman+combat1+shock@80`")
                .into());
        }
        let mut parts = names.split('+').map(|part| node.part(part));
        Ok(Self { name: parts.next(), promotions: parts.collect(), hp: hp.map(|hp| node.part(hp)) })
    }
}

/// Gives repeated keys `~2`, `~3` and so on. Keys that the scenario chose must differ by themselves.
pub(crate) fn number_repeats(entrants: &mut [Entrant]) -> Checked<()> {
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for entrant in entrants {
        if !entrant.keyed
            && let Some((key, _)) = entrant.key.rsplit_once('~').filter(|(key, _)| seen.contains_key(*key))
        {
            entrant.key = key.to_owned();
        }
        let base = entrant.key.clone();
        while let Some(repeats) = seen.contains_key(&entrant.key).then(|| seen.entry(base.clone()).or_default()) {
            if entrant.keyed {
                return Err(entrant
                    .node
                    .fault(format!("two units have the key `{base}`"))
                    .help("give each its own")
                    .into());
            }
            *repeats += 1;
            entrant.repeated = true;
            entrant.key = format!("{base}~{repeats}");
        }
        seen.insert(entrant.key.clone(), 1);
    }
    Ok(())
}
