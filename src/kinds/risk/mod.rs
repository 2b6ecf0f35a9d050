//! Risk's tables, and what they share.

pub(super) mod attack;
pub(super) mod battle;
pub(super) mod campaign;
pub(super) mod conquest;
pub(super) mod defence;
pub(super) mod losses;
pub(super) mod needed;
pub(super) mod roll;
mod route;
pub(super) mod split;
pub(super) mod worksheet;

use std::sync::Arc;

use self::route::Route;
use super::{Job, word};
use crate::fault::Checked;
use crate::limits::EXACT_ARMIES;
use crate::number::{Number, TooMuchWork};
use crate::risk::campaign::{March, Stop};
use crate::risk::{Dice, Rules, Side, Terms};
use crate::scenario::Request;
use crate::scenario::keys::{Key, Shape, key};
use crate::scenario::risk::{Count, Edition, Setup, Territory};
use crate::table::{Answer, Answers, Figure, Heading, Question, Refusal, Text, phrase, settle_one};

const ATTACKERS: Key = key("attackers", Shape::Axis, "The attacking armies");
const DEFENDERS: Key = key("defenders", Shape::Axis, "The defending armies");
const ONE_ATTACKER: Key = key("attackers", Shape::Number, "The attacking armies, as one number");
const ONE_DEFENDER: Key = key("defenders", Shape::Number, "The defending armies, as one number");

const PATH_HAS_NO_GOAL: &str = "a path is only taken by beating all defenders, so it can have no `goal`";

fn terms(setup: &Setup, rules: &Rules) -> Result<Terms, TooMuchWork> {
    Ok(Terms { dice: Arc::new(Dice::count(rules)?), floor: setup.fighters(setup.stop_at), goal: setup.goal })
}

/// The setup of a table about whole battles, in which nobody stops early.
fn to_the_end(setup: Setup) -> Setup {
    Setup { stop_at: 0, reserve: 0, goal: 0, ..setup }
}

/// Such a table would be read as if it followed the file's early end, like its neighbours.
fn note_early_end(request: &Request<'_>, kind: &str) {
    for name in ["stop_at", "reserve", "goal"] {
        if request.file.get(name).is_some_and(|node| node.decimal(0).is_ok_and(|armies| armies > 0)) {
            let note =
                request.table.place.fault(format!("`{kind}` fights to the end, and passes over the file's `{name}`"));
            request.remarks.note(note.help(format!("move `{name}` to the tables that use it")));
        }
    }
}

/// The setup of a path, on which every territory must fall.
fn without_goal(request: &Request<'_>) -> Checked<Setup> {
    match (Setup::read(request)?, request.file.get("goal")) {
        (setup, Some(goal)) if setup.goal > 0 => {
            Err(goal.fault(PATH_HAS_NO_GOAL).help("move `goal` to the tables that use it").into())
        }
        (setup, _) => Ok(setup),
    }
}

fn without_choosing(request: &Request<'_>, edition: &Edition, kind: &str) -> Checked<()> {
    if !edition.rules.defender_chooses {
        return Ok(());
    }
    let fault = request.table.place.fault(format!(
        "`{kind}` needs fixed dice, but a defender who chooses takes them by the armies left on both sides"
    ));
    Err(fault.help("use `conquest` with `show: attacker_losses`, or `defence`").into())
}

fn check_fractions(job: &Job<'_>, armies: impl IntoIterator<Item = u32>) -> Result<(), Refusal> {
    if job.style.exact && armies.into_iter().any(|armies| armies > EXACT_ARMIES) {
        Err(Refusal::TooLargeForFractions)
    } else {
        Ok(())
    }
}

fn headings(numbers: &[u32]) -> Vec<Heading> {
    numbers.iter().map(Heading::number).collect()
}

/// The largest of `numbers` at the positions `at`.
fn most(numbers: &[u32], at: &[usize]) -> u32 {
    at.iter().map(|&at| numbers[at]).max().unwrap_or(0)
}

fn describe_side(side: &Side) -> Text {
    let signed =
        |word: &'static str, bonus: i8| (bonus != 0).then(|| phrase(word, [Text::number(format!("{bonus:+}"))]));
    let sides = side.sides.iter().take((side.dice + side.extra) as usize);
    let parts = [
        Some(phrase(if side.dice == 1 { "dice.one" } else { "dice.many" }, [Text::number(side.dice)])),
        sides
            .clone()
            .any(|sides| *sides != 6)
            .then(|| phrase("dice.sides", [Text::joined(sides.map(Text::number), "/")])),
        (side.extra > 0).then(|| phrase("dice.extra", [Text::number(side.extra)])),
        signed("dice.each", side.each),
        signed("dice.highest", side.highest),
    ];
    Text::joined(parts.into_iter().flatten(), ", ")
}

pub(crate) fn describe_rules(edition: &Edition) -> Text {
    let rules = &edition.rules;
    let name = phrase(format!("preset.{}", edition.preset.as_deref().unwrap_or("house")), []);
    let ties = word(if rules.attacker_wins_ties { "rules.ties_attacker" } else { "rules.ties_defender" });
    let extras =
        [(rules.cap, "rules.cap"), (rules.match_dice, "rules.match_dice"), (rules.defender_chooses, "rules.chooses")];
    let dice = phrase("rules.dice", [name, describe_side(&rules.attacker), describe_side(&rules.defender), ties]);
    Text::joined([dice].into_iter().chain(extras.into_iter().filter(|extra| extra.0).map(|extra| word(extra.1))), " ")
}

/// The rules, the counting and any early end.
fn notes(setup: &Setup) -> Vec<Text> {
    let count = word(if setup.count == Count::Territory { "count.territory" } else { "count.fighting" });
    let early = [("note.stop_at", setup.stop_at), ("note.reserve", setup.reserve), ("note.goal", setup.goal)];
    let early =
        early.into_iter().filter(|setting| setting.1 > 0).map(|(note, armies)| phrase(note, [Text::number(armies)]));
    [describe_rules(&setup.edition), count].into_iter().chain(early).collect()
}

fn territory_name(territory: &Territory) -> Text {
    match &territory.name {
        Some(name) => phrase("aside", [name.clone(), Text::number(territory.defenders)]),
        None => Text::number(territory.defenders),
    }
}

fn path_notes(setup: &Setup, path: &[Territory]) -> Vec<Text> {
    let own_rules = path.iter().filter(|stop| stop.edition.rules != setup.edition.rules);
    let own_rules =
        own_rules.map(|stop| phrase("note.stop_rules", [territory_name(stop), describe_rules(&stop.edition)]));
    let route = phrase("note.path", [Text::joined(path.iter().map(territory_name), ", "), Text::number(setup.leave)]);
    [route].into_iter().chain(own_rules).chain(notes(setup)).collect()
}

/// The chance of taking a whole path, for a note.
fn chance_of_path(march: March, path: &[Stop<'_>]) -> Result<Text, Refusal> {
    struct Whole<'a>(March, &'a [Stop<'a>]);
    impl Question for Whole<'_> {
        fn answer<N: Number>(&self, answers: &mut Answers) -> Result<(), TooMuchWork> {
            self.0.afford::<N>(self.1, 1.0)?;
            answers.put(0, 0, self.0.through::<N>(self.1)?.pop().map_or(Answer::Empty, Answer::Chance));
            Ok(())
        }
    }
    let figure: Option<Figure> = settle_one(&Whole(march, path), 2)?;
    Ok(figure.map_or(Text::Empty, Text::Figure))
}
