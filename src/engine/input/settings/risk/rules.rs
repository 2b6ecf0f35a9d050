//! Risk's dice: a preset, or changes to one.

use std::sync::OnceLock;

use strum::{IntoStaticStr, VariantArray};

use crate::engine::fault::{Checked, Remarks, Source, Together, all};
use crate::engine::input::syntax::keys::{self, Key, Keys, Shape};
use crate::engine::input::syntax::readers::{Choice, Custom, FLAG, InContext, List, Whole, choice, whole};
use crate::engine::input::syntax::{Entry, Fields, Node, WrittenKeys, fold, texts, yaml};
use crate::engine::limits::{self, SCENARIO_BYTES};
use crate::engine::math::risk::{Rules, Side};
use crate::engine::question::risk::NamedRules;

/// The side that wins when two Risk dice show the same number.
#[derive(Clone, Copy, PartialEq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Ties {
    Defender,
    Attacker,
}

impl Ties {
    fn of(rules: &Rules) -> Self {
        if rules.attacker_wins_ties { Self::Attacker } else { Self::Defender }
    }
}

const BONUS: Whole<i16> = whole(-(limits::SIDES as i16)..=limits::SIDES as i16, "a bonus on a die");

pub(crate) const DICE: Key<Whole<u32>> =
    Key::optional("dice", whole(1..=limits::DICE, "the dice on one side"), "The most dice that this side rolls");
pub(crate) const SIDES: Key<List<Whole<u32>>> = Key::optional(
    "sides",
    List(whole(1..=limits::SIDES, "the sides of a die")),
    "The sides of its dice: one number for all, or a list with one for each die",
);
pub(crate) const EACH: Key<Whole<i16>> = Key::optional("each", BONUS, "A bonus on every die");
pub(crate) const HIGHEST: Key<Whole<i16>> = Key::optional("highest", BONUS, "A bonus on the highest die");
pub(crate) const LOWEST: Key<Whole<i16>> = Key::optional("lowest", BONUS, "A bonus on the lowest die");
pub(crate) const REROLL: Key<Whole<u32>> = Key::optional(
    "reroll",
    whole(0..=limits::SIDES, "the highest face that is thrown again"),
    "Each die that shows this or less is thrown once more",
);
pub(crate) const EXTRA: Key<Whole<u32>> = Key::optional(
    "extra",
    whole(0..=limits::DICE - 1, "extra dice"),
    "It throws so many more dice, and drops as many of the worst",
);
pub(crate) const CHOOSES: Key<Custom<bool>> =
    Key::optional("chooses", FLAG, "The defender sees the attacker's throw, and then chooses how many dice to roll");
const ATTACKER_KEYS: Keys = &[&DICE, &SIDES, &EACH, &HIGHEST, &LOWEST, &EXTRA, &REROLL];
pub(crate) const DEFENDER_KEYS: Keys = &[&DICE, &SIDES, &EACH, &HIGHEST, &LOWEST, &EXTRA, &REROLL, &CHOOSES];

pub(crate) const BASE: Key<InContext> = Key::optional("base", InContext(|| Shape::Word), "The edition to start from");
pub(crate) const NAME: Key<InContext> =
    Key::optional("name", InContext(|| Shape::Text), "What tables, sheets and calculators call these rules");
pub(crate) const ATTACKER: Key<InContext> = Key::optional(
    "attacker",
    InContext(|| Shape::Mapping(ATTACKER_KEYS.into())),
    "The attacker's dice, as in `{dice: 3, sides: 8}`",
);
pub(crate) const DEFENDER: Key<InContext> = Key::optional(
    "defender",
    InContext(|| Shape::Mapping(DEFENDER_KEYS.into())),
    "The defender's dice, as in `{dice: 3, highest: 1}`",
);
pub(crate) const TIES: Key<Choice<Ties>> = Key::optional("ties", choice("winner of ties"), "Who wins a tie");
pub(crate) const CAP: Key<Custom<bool>> =
    Key::optional("cap", FLAG, "No bonus takes a die below 1, or above the sides of the largest die");
pub(crate) const MATCH_DICE: Key<Custom<bool>> =
    Key::optional("match_dice", FLAG, "The attack ends when it has fewer dice than the defence");
pub(crate) const KEYS: Keys = &[&BASE, &NAME, &ATTACKER, &DEFENDER, &TIES, &CAP, &MATCH_DICE];

pub(crate) const USUAL: &str = "classic";
pub(crate) const RULES: Key<InContext> = Key::with_default(
    "rules",
    InContext(|| Shape::Short(KEYS.into())),
    USUAL,
    "An edition from `oddsbook list rules`, or rules of your own",
);

fn read_presets() -> Checked<Vec<NamedRules>> {
    let source = Source::new("risk.yaml", include_str!("../../../../../rulesets/risk.yaml"));
    let (plain, mut presets) = (NamedRules { preset: None, name: None, rules: Rules::default() }, Vec::new());
    for entry in yaml::parse(&source, SCENARIO_BYTES)?.fields()?.entries {
        let rules = changed(&plain, entry.value.fields()?, &presets, &Remarks::default())?.rules;
        presets.push(NamedRules { preset: Some(entry.name.clone()), name: None, rules });
    }
    Ok(presets)
}

pub(crate) fn presets() -> Checked<&'static [NamedRules]> {
    static PRESETS: OnceLock<Checked<Vec<NamedRules>>> = OnceLock::new();
    PRESETS.get_or_init(read_presets).as_deref().map_err(Clone::clone)
}

fn preset(node: &Node, presets: &[NamedRules]) -> Checked<NamedRules> {
    let name = node.text()?;
    let folded = fold(name);
    if let Some(found) = presets.iter().find(|known| known.preset.as_deref().map(fold).as_ref() == Some(&folded)) {
        return Ok(found.clone());
    }
    if folded.trim_end_matches('!') == "risiko" {
        let fault = node.fault("boxes named Risiko have come with two different rules");
        return fault.refuse("write `classic` if the defender has two dice, `old` for three");
    }
    let names = presets.iter().filter_map(|known| known.preset.as_ref());
    Err(node
        .fault(format!("unknown rules `{name}`"))
        .worded("fault.unknown_rules", &[&name])
        .suggest(name, names)
        .into())
}

fn change_side(side: &mut Side, fields: Fields<'_>, known: Keys, remarks: &Remarks) -> Checked<()> {
    if let Some(list) = DICE.node(fields).filter(|dice| dice.items().len() > 1) {
        return list.fault("`dice` is the number of dice").refuse("list the sides of each die under `sides`");
    }
    all([
        fields.only(keys::names(known)),
        DICE.set(fields, &mut side.dice),
        EXTRA.set(fields, &mut side.extra),
        SIDES.set(fields, &mut side.sides),
        EACH.set(fields, &mut side.each),
        HIGHEST.set(fields, &mut side.highest),
        LOWEST.set(fields, &mut side.lowest),
        REROLL.set(fields, &mut side.reroll),
    ])?;
    let (thrown, listed) = (side.dice + side.extra, side.sides.len() as u32);
    if thrown > limits::DICE {
        let cause = format!("{thrown} dice, extra ones included, are past the limit of {}", limits::DICE);
        return fields
            .place
            .fault(cause)
            .worded("fault.too_many_dice", &[&thrown, &limits::DICE])
            .refuse("use fewer `dice` or `extra`");
    }
    if listed != 1 && listed < thrown {
        let fault = fields.place.fault(format!("{thrown} dice are thrown, but `sides` lists {listed}"));
        let fault = fault.worded("fault.too_few_sides", &[&thrown, &listed]);
        return fault.refuse("list every die, extra ones too, or give one number for all");
    }
    if let Some(sides) = SIDES.node(fields).filter(|_| listed > thrown) {
        let note = sides.fault(format!("`sides` lists {listed} dice, but only {thrown} are thrown"));
        let note = note.worded("fault.too_many_sides", &[&thrown, &listed]);
        remarks.note(note.help("raise `dice` or `extra`, or list fewer"));
    }
    Ok(())
}

/// Returns the rules that hold where a scenario names none.
pub(crate) fn usual() -> Checked<NamedRules> {
    preset(&Node::word(USUAL), presets()?)
}

/// Reads a `layer` of rules over the `lower` ones. A preset's name starts afresh.
pub(crate) fn read(layer: &Node, lower: &NamedRules, remarks: &Remarks) -> Checked<NamedRules> {
    let rules = match layer.is_map() || layer.is_list() {
        true => changed(lower, layer.fields()?, presets()?, remarks),
        false => preset(layer, presets()?),
    };
    rules.map_err(|error| error.about(RULES.name))
}

fn changed(lower: &NamedRules, fields: Fields<'_>, presets: &[NamedRules], remarks: &Remarks) -> Checked<NamedRules> {
    let base = BASE.node(fields).map_or_else(|| Ok(lower.clone()), |name| preset(name, presets))?;
    let mut rules = base.rules.clone();
    let mut results = vec![fields.only(keys::names(KEYS))];
    if let Some(node) = ATTACKER.node(fields) {
        results.push(node.fields().and_then(|side| change_side(&mut rules.attacker, side, ATTACKER_KEYS, remarks)));
    }
    if let Some(node) = DEFENDER.node(fields) {
        results.push(node.fields().and_then(|side| change_side(&mut rules.defender, side, DEFENDER_KEYS, remarks)));
        results.push(node.fields().and_then(|side| CHOOSES.set(side, &mut rules.defender_chooses)));
    }
    let mut ties = Ties::of(&rules);
    results.push(TIES.set(fields, &mut ties));
    results.push(CAP.set(fields, &mut rules.cap));
    results.push(MATCH_DICE.set(fields, &mut rules.match_dice));
    let (_, name) = (all(results), NAME.node(fields).map(texts::name).transpose()).together()?;
    rules.attacker_wins_ties = ties == Ties::Attacker;
    check_throws(&rules, fields)?;
    let named = base.changed_to(rules);
    Ok(NamedRules { name: name.map(Into::into).or(named.name), ..named })
}

fn check_throws(rules: &Rules, fields: Fields<'_>) -> Checked<()> {
    if rules.throws_of_a_full_roll() <= limits::THROWS {
        return Ok(());
    }
    let fault = fields.place.fault("one roll of these dice can fall in more ways than the limit of 10^18");
    fault.worded("fault.too_many_throws", &[]).refuse("use fewer or smaller dice; a die with a `reroll` counts twice")
}

fn write_side(side: &Side, usual: &Side) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    keys.set_unless(&DICE, &side.dice, &usual.dice);
    keys.set_unless(&SIDES, &side.sides, &usual.sides);
    keys.set_unless(&EACH, &side.each, &usual.each);
    keys.set_unless(&HIGHEST, &side.highest, &usual.highest);
    keys.set_unless(&LOWEST, &side.lowest, &usual.lowest);
    keys.set_unless(&EXTRA, &side.extra, &usual.extra);
    keys.set_unless(&REROLL, &side.reroll, &usual.reroll);
    keys
}

/// Writes a preset by its name, and house rules as changes to the classic ones.
pub(crate) fn write(NamedRules { preset, name, rules }: &NamedRules) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    keys.set_node(&BASE, Node::word(preset.as_deref().unwrap_or(USUAL)));
    if let Some(name) = name {
        keys.set_node(&NAME, texts::write_name(name));
    }
    if preset.is_some() {
        return keys;
    }
    let usual = Rules::default();
    let mut defender = write_side(&rules.defender, &usual.defender);
    defender.set_unless(&CHOOSES, &rules.defender_chooses, &usual.defender_chooses);
    keys.set_mapping(&ATTACKER, write_side(&rules.attacker, &usual.attacker));
    keys.set_mapping(&DEFENDER, defender);
    keys.set_unless(&TIES, &Ties::of(rules), &Ties::of(&usual));
    keys.set_unless(&CAP, &rules.cap, &usual.cap);
    keys.set_unless(&MATCH_DICE, &rules.match_dice, &usual.match_dice);
    keys
}

/// Returns one layer of rules that says what `upper` over `lower` would.
pub(crate) fn merged(lower: &Node, upper: &Node) -> Checked<Node> {
    if !upper.is_map() || BASE.node(upper.fields()?).is_some() || lower.is_null() {
        return Ok(upper.clone());
    }
    let as_mapping = Node::map([(BASE.name, lower.clone())]);
    let lower = if lower.is_map() { lower } else { &as_mapping }.fields()?;
    // The name of the lower rules would not be true of the changed ones.
    let unnamed: Vec<Entry> = lower.entries.iter().filter(|entry| !entry.is(NAME.name)).cloned().collect();
    let lower = Fields { entries: &unnamed, ..lower };
    let over_lower = |entry: &Entry| match lower.get(&fold(&entry.name)).filter(|side| side.is_map()) {
        Some(side) => Ok(entry.holding(side.fields()?.changed(entry.value.fields()?.entries))),
        None => Ok(entry.clone()),
    };
    Ok(lower.changed(&all(upper.fields()?.entries.iter().map(over_lower))?).at(upper.place.clone()))
}

/// Refuses a key of house rules that stands beside `rules`, not below it.
pub(crate) fn refuse_strays(fields: Fields<'_>) -> Checked<()> {
    let Some(stray) =
        fields.entries.iter().find(|entry| [TIES.name, CAP.name, MATCH_DICE.name].contains(&&*entry.name))
    else {
        return Ok(());
    };
    let help = format!("write `rules: {{{}: …}}`", stray.name);
    let fault = stray.place.fault(format!("`{}` belongs under `rules`", stray.name));
    fault.worded("fault.belongs_under_rules", &[&stray.name]).refuse(help)
}
