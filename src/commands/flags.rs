//! Flags that follow from what is declared elsewhere: a scenario's keys, and the formats.

use std::marker::PhantomData;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::engine::input::syntax::Node;
use crate::engine::input::syntax::keys::{AnyKey, Presence, Shape};
use crate::engine::scenario::sheet::Toner;
use crate::export::{self, Format};

/// By its name or by an ending of its files.
pub(super) fn format_called(name: &str) -> Option<Format> {
    let fits = |format: &&Format| format.endings.iter().chain([&format.name]).any(|own| own.eq_ignore_ascii_case(name));
    export::ALL.iter().find(fits).copied()
}

pub(super) fn format(formats: impl IntoIterator<Item = Format>) -> impl TypedValueParser<Value = Format> {
    let names = formats.into_iter().map(|format| PossibleValue::new(format.name).aliases(format.endings));
    PossibleValuesParser::new(names).try_map(|name| format_called(&name).ok_or("unknown format"))
}

pub(super) fn toner() -> impl TypedValueParser<Value = Toner> {
    let names = [PossibleValue::new("colour").alias("color"), PossibleValue::new("black")];
    PossibleValuesParser::new(names)
        .map(|name| if name.eq_ignore_ascii_case("black") { Toner::Black } else { Toner::Colour })
}

/// Names the scenario keys that a command takes as [`Flags`], and their heading in its help.
pub(super) trait KeySet {
    const HEADING: Option<&'static str> = None;
    fn keys() -> Vec<&'static dyn AnyKey>;
}

/// The command-line flags for the keys of a [`KeySet`]. It holds those that were given, as a scenario would have them.
pub(super) struct Flags<Set> {
    pub entries: Vec<(&'static str, Node)>,
    set: PhantomData<Set>,
}

fn flag(key: &dyn AnyKey) -> Arg {
    let long = key.name().replace('_', "-");
    let help = match (key.presence(), key.shape()) {
        (Presence::Default(default), shape) if !matches!(shape, Shape::Flag) => {
            format!("{} [default: {}]", key.help(), default.replace(", ", ","))
        }
        _ => key.help().to_owned(),
    };
    let mut flag = Arg::new(key.name()).long(&long).help(help).value_name(key.name().to_uppercase());
    if long.contains("defence") {
        flag = flag.alias(long.replace("defence", "defense"));
    }
    match key.shape() {
        Shape::Flag => flag.action(ArgAction::SetTrue),
        Shape::Whole(_) => flag.value_name("NUMBER").value_parser(value_parser!(u64).map(|number| number.to_string())),
        Shape::Percentage(_) => flag.value_name("PERCENT"),
        Shape::Choice(names) => flag.value_parser(names).ignore_case(true),
        Shape::Axis(_) | Shape::Many(_) => {
            let singular = long.strip_suffix('s').map(str::to_owned);
            flag.action(ArgAction::Append).aliases(singular)
        }
        _ => flag,
    }
}

fn value(key: &dyn AnyKey, matches: &ArgMatches) -> Option<Node> {
    match key.shape() {
        Shape::Flag => matches.get_flag(key.name()).then(|| Node::word(true)),
        Shape::Axis(_) | Shape::Many(_) => {
            let flag = format!("--{}", key.name().replace('_', "-"));
            let values = matches.get_many::<String>(key.name())?;
            Some(Node::list(values.flat_map(|value| Node::items_of_flag(value, &flag))))
        }
        _ => matches.get_one::<String>(key.name()).map(Node::word),
    }
}

impl<Set: KeySet> Args for Flags<Set> {
    fn augment_args(command: Command) -> Command {
        command.args(Set::keys().into_iter().map(|key| flag(key).help_heading(Set::HEADING)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<Set: KeySet> FromArgMatches for Flags<Set> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let entries = Set::keys().into_iter().filter_map(|key| Some((key.name(), value(key, matches)?)));
        Ok(Self { entries: entries.collect(), set: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
