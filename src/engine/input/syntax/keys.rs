//! A key, declared once. Reading it, writing it, its flag, its field in a form and its part of the schema follow from that.

use std::ops::RangeInclusive;

use super::{Fields, Node};
use crate::engine::fault::{Checked, Place};

/// The form of a key's value, such as a number within bounds or one of some words. Schemas and flags follow from it.
pub(crate) enum Shape {
    /// A string, or one per language.
    Text,
    Word,
    Flag,
    Whole(RangeInclusive<i64>),
    /// A whole number that may carry a percent sign.
    Percentage(RangeInclusive<i64>),
    Number,
    /// A number, a range, or a list of these. With bounds, the numbers are whole.
    Axis(Option<RangeInclusive<i64>>),
    Choice(Vec<&'static str>),
    Mapping(Vec<&'static dyn AnyKey>),
    /// A word or a number, or a mapping that says more.
    Short(Vec<&'static dyn AnyKey>),
    /// One, or a list.
    Many(Box<Shape>),
    /// Described by the schema itself, since it refers back to other shapes.
    Named(&'static str),
}

impl Shape {
    /// Of its whole numbers.
    pub fn bounds(&self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::Whole(bounds) | Self::Percentage(bounds) | Self::Axis(Some(bounds)) => Some(bounds.clone()),
            Self::Many(one) => one.bounds(),
            _ => None,
        }
    }

    pub fn many(self) -> Self {
        Self::Many(Box::new(self))
    }
}

/// Tells the [`Shape`] of the values that a key's reader takes.
pub(crate) trait Shaped: Sync {
    fn shape(&self) -> Shape;
}

/// Checks the YAML [`Node`] that is given for a key, and turns it into a typed value.
pub(crate) trait Reader: Shaped {
    type Value;
    fn read(&self, node: &Node) -> Checked<Self::Value>;
}

/// Makes a node of a key's value, which [`Reader::read`] would read back as that value.
pub(crate) trait Writer: Reader {
    fn write(&self, value: &Self::Value) -> Node;
}

/// Whether a key has to be written, and what holds where it is left out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presence {
    Optional,
    Required,
    /// As it would be written, with `, ` between the items of a list.
    Default(&'static str),
}

/// The one declaration of a key of a scenario: its name, the reader `R` of its value, its help and its default.
#[derive(Clone, Copy)]
pub(crate) struct Key<R> {
    pub name: &'static str,
    pub reader: R,
    help: &'static str,
    pub(super) presence: Presence,
}

/// A [`Key`] without the type of its value, so that keys of different types can stand in one list.
pub(crate) trait AnyKey: Sync {
    fn name(&self) -> &'static str;
    fn help(&self) -> &'static str;
    fn presence(&self) -> Presence;
    fn shape(&self) -> Shape;
}

/// A list of the keys that one mapping of a scenario may have.
pub(crate) type Keys = &'static [&'static dyn AnyKey];

pub(crate) fn names(keys: &[&'static dyn AnyKey]) -> impl Iterator<Item = &'static str> {
    keys.iter().map(|key| key.name())
}

impl<R: Shaped> AnyKey for Key<R> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn help(&self) -> &'static str {
        self.help
    }

    fn presence(&self) -> Presence {
        self.presence
    }

    fn shape(&self) -> Shape {
        self.reader.shape()
    }
}

impl<R> Key<R> {
    pub const fn optional(name: &'static str, reader: R, help: &'static str) -> Self {
        Self { name, reader, help, presence: Presence::Optional }
    }

    pub const fn required(name: &'static str, reader: R, help: &'static str) -> Self {
        Self { name, reader, help, presence: Presence::Required }
    }

    pub const fn with_default(name: &'static str, reader: R, default: &'static str, help: &'static str) -> Self {
        Self { name, reader, help, presence: Presence::Default(default) }
    }

    /// The same key where it may be left out.
    pub const fn or_absent(mut self) -> Self {
        self.presence = Presence::Optional;
        self
    }

    pub fn node<'a>(&self, fields: Fields<'a>) -> Option<&'a Node> {
        fields.get(self.name)
    }

    pub fn needed_node<'a>(&self, fields: Fields<'a>) -> Checked<&'a Node> {
        Ok(self.node(fields).ok_or_else(|| fields.place.missing_key(self.name))?)
    }

    /// What stands for the key where it is left out.
    pub fn default_node(&self) -> Option<Node> {
        match self.presence {
            Presence::Default(items) if items.contains(", ") => Some(Node::list(items.split(", ").map(Node::word))),
            Presence::Default(value) => Some(Node::word(value)),
            Presence::Optional | Presence::Required => None,
        }
    }
}

impl<R: Reader> Key<R> {
    /// Its value, if it is written.
    pub fn given(&self, fields: Fields<'_>) -> Checked<Option<R::Value>> {
        if fields.written(self.name).is_some_and(Node::is_null) && matches!(self.reader.shape(), Shape::Flag) {
            fields.refuse_empty_flag(self.name)?;
        }
        self.node(fields).map(|node| self.reader.read(node)).transpose()
    }

    /// Its value or its default. With neither, it is missing.
    pub fn value(&self, fields: Fields<'_>) -> Checked<R::Value> {
        match self.given(fields)? {
            Some(value) => Ok(value),
            None => self.reader.read(&self.default_node().ok_or_else(|| fields.place.missing_key(self.name))?),
        }
    }

    /// Its value where it is left out.
    pub fn default(&self) -> Checked<R::Value> {
        self.value(Fields { place: &Place::Nowhere, entries: &[] })
    }

    /// Overwrites `target` if the key is written.
    pub fn set(&self, fields: Fields<'_>, target: &mut R::Value) -> Checked<()> {
        if let Some(value) = self.given(fields)? {
            *target = value;
        }
        Ok(())
    }
}
