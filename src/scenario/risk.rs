//! The settings that Risk tables share: rules, counting, and when to stop.

use std::sync::OnceLock;

use strum::{IntoStaticStr, VariantArray};

use super::keys::{self, Key, Shape, key, variants};
use super::{Request, values};
use crate::fault::{Checked, Remarks, Source, Together, all};
use crate::limits::{ARMIES, DICE, SCENARIO_BYTES, SIDES, STOPS};
use crate::read::{Fields, Node, fold, yaml};
use crate::risk::{Rules, Side};
use crate::table::Text;

#[derive(Debug, Clone, Copy, PartialEq, Default, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Count {
    #[default]
    Fighting,
    Territory,
}

#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Ties {
    Defender,
    Attacker,
}

const SIDE: [Key; 6] = [
    key("dice", Shape::Number, "The most dice that count"),
    key("sides", Shape::Many(&Shape::Number), "The sides of all dice, or of each die, extra ones included"),
    key("each", Shape::Number, "Added to every die"),
    key("highest", Shape::Number, "Added to the highest die"),
    key("extra", Shape::Number, "Dice thrown as well, after which the worst are dropped"),
    key("chooses", Shape::Flag, "The defender takes dice after seeing the throw"),
];
const ATTACKER: &[Key] = SIDE.split_at(5).0;
const RULE_KEYS: &[Key] = &[
    key("base", Shape::Word, "The preset to start from"),
    key("attacker", Shape::Mapping(ATTACKER), "The attacker's dice"),
    key("defender", Shape::Mapping(&SIDE), "The defender's dice"),
    key("ties", Shape::Choice(variants::<Ties>), "Who wins a tie"),
    key("cap", Shape::Flag, "Bonuses keep a die between 1 and the largest die's sides"),
    key("match_dice", Shape::Flag, "The attack ends when it has fewer dice than the defence"),
];
pub(crate) const RULES: Key =
    key("rules", Shape::Short(RULE_KEYS), "A preset such as classic or old, or rules of your own");
pub(crate) const COUNT: Key =
    key("count", Shape::Choice(variants::<Count>), "Whether attackers include the army that stays at home");
pub(crate) const STOP_AT: Key = key("stop_at", Shape::Number, "Give up with this many attackers or fewer");
pub(crate) const RESERVE: Key = key("reserve", Shape::Number, "Attackers that never fight");
pub(crate) const GOAL: Key = key("goal", Shape::Number, "Success is bringing the defenders down to this many");
pub(crate) const LEAVE: Key = key("leave", Shape::Number, "Armies that stay in each territory taken");
pub(crate) const SETTINGS: &[Key] = &[RULES, COUNT, STOP_AT, RESERVE, GOAL, LEAVE];

const STOP: &[Key] =
    &[key("defenders", Shape::Number, "The armies there"), RULES, key("name", Shape::Text, "The territory's name")];
pub(crate) const PATH: Key =
    key("path", Shape::Many(&Shape::Short(STOP)), "The territories to take, each as its defenders or as a mapping");

/// Rules, with the name of their preset while they are unchanged.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Edition {
    pub preset: Option<String>,
    pub rules: Rules,
}

pub(crate) fn presets() -> Checked<&'static [Edition]> {
    static PRESETS: OnceLock<Checked<Vec<Edition>>> = OnceLock::new();
    let read = || {
        let root = yaml::parse(&Source::new("risk.yaml", include_str!("../../rulesets/risk.yaml")), SCENARIO_BYTES)?;
        let mut presets = Vec::new();
        for entry in root.fields()?.entries {
            let rules = Edition { preset: None, rules: Rules::default() }
                .with(&entry.value, &presets, &Remarks::default())?
                .rules;
            presets.push(Edition { preset: Some(entry.name.clone()), rules });
        }
        Ok(presets)
    };
    PRESETS.get_or_init(read).as_deref().map_err(Clone::clone)
}

fn preset(node: &Node, presets: &[Edition]) -> Checked<Edition> {
    let name = node.text()?;
    let found =
        presets.iter().find(|edition| edition.preset.as_deref().is_some_and(|preset| fold(preset) == fold(name)));
    let unknown = || match fold(name).trim_end_matches('!') {
        "risiko" => node
            .fault("boxes named Risiko have come with two different rules")
            .help("write `classic` if the defender has two dice, `old` for three"),
        _ => node
            .fault(format!("unknown rules `{name}`"))
            .suggest(name, presets.iter().filter_map(|edition| edition.preset.as_ref())),
    };
    Ok(found.ok_or_else(unknown)?.clone())
}

fn side(fields: Fields<'_>, known: &[Key], side: &mut Side, remarks: &Remarks) -> Checked<()> {
    let bonus = |node: &Node| node.whole(-(SIDES as i8)..=SIDES as i8, "a bonus on a die");
    all([
        fields.only(keys::names(known)),
        fields.set("dice", &mut side.dice, |node| node.whole(1..=DICE, "the dice on one side")),
        fields.set("extra", &mut side.extra, |node| node.whole(0..=DICE - 1, "extra dice")),
        fields.set("sides", &mut side.sides, |node| {
            all(node.items().iter().map(|die| die.whole(1..=SIDES, "the sides of a die")))
        }),
        fields.set("each", &mut side.each, bonus),
        fields.set("highest", &mut side.highest, bonus),
    ])?;
    let thrown = side.dice + side.extra;
    if thrown > DICE {
        let fault = fields.place.fault(format!("{thrown} dice, extra ones included, are past the limit of {DICE}"));
        return Err(fault.help("use fewer `dice` or `extra`").into());
    }
    if side.sides.len() != 1 && side.sides.len() < thrown as usize {
        let fault = fields.place.fault(format!("{thrown} dice are thrown, but `sides` lists {}", side.sides.len()));
        return Err(fault.help("list every die, extra ones too, or give one number for all").into());
    }
    if let Some(sides) = fields.get("sides").filter(|_| side.sides.len() > thrown as usize) {
        let note = sides.fault(format!("`sides` lists {} dice, but only {thrown} are thrown", side.sides.len()));
        remarks.note(note.help("raise `dice` or `extra`, or list fewer"));
    }
    Ok(())
}

impl Edition {
    /// These rules with a further layer over them.
    fn with(&self, layer: &Node, presets: &[Self], remarks: &Remarks) -> Checked<Self> {
        if !layer.is_map() && !layer.is_list() {
            return preset(layer, presets);
        }
        let fields = layer.fields()?;
        let base = fields.read("base", |name| preset(name, presets))?.unwrap_or_else(|| self.clone());
        let mut rules = base.rules.clone();
        all([
            fields.only(keys::names(RULE_KEYS)),
            fields.read("attacker", |node| side(node.fields()?, ATTACKER, &mut rules.attacker, remarks)).map(drop),
            fields.read("defender", |node| side(node.fields()?, &SIDE, &mut rules.defender, remarks)).map(drop),
            fields
                .read("defender", |node| node.fields()?.set("chooses", &mut rules.defender_chooses, Node::flag))
                .map(drop),
            fields.set("ties", &mut rules.attacker_wins_ties, |node| {
                Ok(node.choice::<Ties>("winner of ties")? == Ties::Attacker)
            }),
            fields.set("cap", &mut rules.cap, Node::flag),
            fields.set("match_dice", &mut rules.match_dice, Node::flag),
        ])?;
        Ok(Self { preset: base.preset.filter(|_| rules == base.rules), rules })
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub edition: Edition,
    pub count: Count,
    pub stop_at: u32,
    pub reserve: u32,
    pub goal: u32,
    pub leave: u32,
}

impl Setup {
    pub fn read(request: &Request<'_>) -> Checked<Self> {
        let presets = presets()?;
        let edition = request
            .layers("rules")
            .try_fold(presets[0].clone(), |edition, layer| edition.with(layer, presets, request.remarks));
        let number = |name| request.setting(name, armies);
        let count = request.setting("count", |node| node.choice("way of counting"));
        let (edition, count, stop_at, reserve, goal, leave) =
            (edition, count, number("stop_at"), number("reserve"), number("goal"), number("leave")).together()?;
        let [stop_at, reserve, goal] = [stop_at, reserve, goal].map(Option::unwrap_or_default);
        Ok(Self { edition, count: count.unwrap_or_default(), stop_at, reserve, goal, leave: leave.unwrap_or(1) })
    }

    /// The army that stays at home, if the table counts it.
    pub fn home(&self) -> u32 {
        u32::from(self.count == Count::Territory)
    }

    /// The attackers, as the table counts them, that it takes to have this many fighters.
    pub fn counted(&self, fighters: u32) -> u32 {
        fighters + self.home() + if fighters > 0 { self.reserve } else { 0 }
    }

    /// Of the attackers as the table counts them, those who may fight.
    pub fn fighters(&self, attackers: u32) -> u32 {
        attackers.saturating_sub(self.home() + self.reserve)
    }
}

pub(crate) fn armies(node: &Node) -> Checked<u32> {
    if node.text().is_ok_and(|text| values::ends(text).is_some()) {
        return Err(node
            .fault("expected one number, found a range")
            .help("this kind of table takes a single number here")
            .into());
    }
    node.whole(0..=ARMIES, "armies on one side")
}

pub(crate) fn armies_axis(request: &Request<'_>, name: &str) -> Checked<Vec<u32>> {
    let axis =
        values::axis(request.table.need(name)?, 0, |node| node.whole(0..=i64::from(ARMIES), "armies on one side"))?;
    Ok(axis.into_iter().map(|armies| armies as u32).collect())
}

#[derive(Debug, Clone)]
pub(crate) struct Territory {
    pub defenders: u32,
    pub edition: Edition,
    pub name: Option<Text>,
}

pub(crate) fn path(request: &Request<'_>, setup: &Checked<Setup>) -> Checked<Vec<Territory>> {
    let node = request.table.need("path")?;
    if !(1..=STOPS).contains(&node.items().len()) {
        let fault = node.fault(format!(
            "a path has from 1 to {STOPS} stops, which is the limit, but this one has {}",
            node.items().len()
        ));
        return Err(fault.help("list the defenders of each territory, as in `[16, 1, 3]`").into());
    }
    if node.items().len() == 1 {
        request.note_idle("leave", "armies are only left behind on the way to a further territory");
    }
    let presets = presets()?;
    let usual = setup.as_ref().map_or(&presets[0], |setup| &setup.edition);
    let territory = |stop: &Node| {
        if !stop.is_map() && !stop.is_list() {
            return Ok(Territory { defenders: armies(stop)?, edition: usual.clone(), name: None });
        }
        let fields = stop.fields()?;
        let edition = fields.read("rules", |layer| usual.with(layer, presets, request.remarks));
        let ((), defenders, edition, name) = (
            fields.only(keys::names(STOP)),
            fields.need("defenders").and_then(armies),
            edition,
            fields.read("name", values::text),
        )
            .together()?;
        Ok(Territory { defenders, edition: edition.unwrap_or_else(|| usual.clone()), name })
    };
    all(node.items().iter().map(territory))
}
