//! The types of value that many keys share.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use strum::VariantArray;

use super::keys::{Reader, Shape, Shaped, Writer};
use super::{Node, ranges, texts};
use crate::engine::fault::{Checked, all};
use crate::engine::table::Text;

/// Reads a key's value with a function of its own.
pub(crate) struct Custom<T>(pub fn() -> Shape, pub fn(&Node) -> Checked<T>);

impl<T> Shaped for Custom<T> {
    fn shape(&self) -> Shape {
        self.0()
    }
}

impl<T> Reader for Custom<T> {
    type Value = T;

    fn read(&self, node: &Node) -> Checked<T> {
        self.1(node)
    }
}

impl Writer for Custom<bool> {
    fn write(&self, value: &bool) -> Node {
        Node::word(value)
    }
}

impl Writer for Custom<u32> {
    fn write(&self, value: &u32) -> Node {
        Node::word(value)
    }
}

pub(crate) const FLAG: Custom<bool> = Custom(|| Shape::Flag, Node::flag);
pub(crate) const WORD: Custom<String> = Custom(|| Shape::Word, |node| node.text().map(str::to_owned));
pub(crate) const TEXT: Custom<Text> = Custom(|| Shape::Text, texts::text);

/// Stands for the reader of a key whose value can only be read with others at hand, such as a unit with its ruleset.
pub(crate) struct InContext(pub fn() -> Shape);

impl Shaped for InContext {
    fn shape(&self) -> Shape {
        self.0()
    }
}

/// Reads a whole number within bounds.
pub(crate) struct Whole<T> {
    pub range: RangeInclusive<T>,
    /// What messages call it.
    pub what: &'static str,
}

pub(crate) const fn whole<T>(range: RangeInclusive<T>, what: &'static str) -> Whole<T> {
    Whole { range, what }
}

/// The types of whole number that the readers [`Whole`] and [`Axis`] can produce.
pub(crate) trait Integer: Copy + Sync + PartialOrd + Display + TryFrom<i64> + TryInto<i64> {}

impl<T: Copy + Sync + PartialOrd + Display + TryFrom<i64> + TryInto<i64>> Integer for T {}

impl<T: Integer> Whole<T> {
    pub fn bounds(&self) -> RangeInclusive<i64> {
        let widened = |bound: &T| (*bound).try_into().unwrap_or(i64::MAX);
        widened(self.range.start())..=widened(self.range.end())
    }
}

impl<T: Integer> Shaped for Whole<T> {
    fn shape(&self) -> Shape {
        Shape::Whole(self.bounds())
    }
}

impl<T: Integer> Reader for Whole<T> {
    type Value = T;

    fn read(&self, node: &Node) -> Checked<T> {
        node.whole(self.range.clone(), self.what)
    }
}

impl<T: Integer> Writer for Whole<T> {
    fn write(&self, value: &T) -> Node {
        Node::word(value)
    }
}

/// Reads a whole number within bounds that may carry a percent sign.
pub(crate) struct Percentage(pub Whole<i64>);

impl Shaped for Percentage {
    fn shape(&self) -> Shape {
        Shape::Percentage(self.0.bounds())
    }
}

impl Reader for Percentage {
    type Value = i64;

    fn read(&self, node: &Node) -> Checked<i64> {
        self.0.read(&node.without_percent())
    }
}

impl Writer for Percentage {
    fn write(&self, value: &i64) -> Node {
        Node::word(value)
    }
}

/// Reads the whole numbers along one side of a table, which are written singly or as ranges such as `1..20`.
pub(crate) struct Axis<T>(pub Whole<T>);

impl<T: Integer> Shaped for Axis<T> {
    fn shape(&self) -> Shape {
        Shape::Axis(Some(self.0.bounds()))
    }
}

impl<T: Integer> Reader for Axis<T> {
    type Value = Vec<T>;

    fn read(&self, node: &Node) -> Checked<Vec<T>> {
        let numbers = ranges::axis(node, 0, |end| end.whole(self.0.bounds(), self.0.what))?;
        Ok(numbers.into_iter().filter_map(|number| T::try_from(number).ok()).collect())
    }
}

impl<T: Integer> Writer for Axis<T> {
    fn write(&self, values: &Vec<T>) -> Node {
        Node::list(values.iter().map(Node::word))
    }
}

/// Reads a variant of an enum by its name.
pub(crate) struct Choice<T> {
    what: &'static str,
    variants: PhantomData<fn() -> T>,
}

/// `what` is what messages call it.
pub(crate) const fn choice<T>(what: &'static str) -> Choice<T> {
    Choice { what, variants: PhantomData }
}

impl<T: VariantArray + Copy + Into<&'static str>> Shaped for Choice<T> {
    fn shape(&self) -> Shape {
        Shape::Choice(T::VARIANTS.iter().map(|&variant| variant.into()).collect())
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Reader for Choice<T> {
    type Value = T;

    fn read(&self, node: &Node) -> Checked<T> {
        node.choice(self.what)
    }
}

impl<T: VariantArray + Copy + Into<&'static str>> Writer for Choice<T> {
    fn write(&self, value: &T) -> Node {
        Node::word((*value).into())
    }
}

/// Reads one value or a list of values, each with the reader `R`.
pub(crate) struct List<R>(pub R);

impl<R: Shaped> Shaped for List<R> {
    fn shape(&self) -> Shape {
        self.0.shape().many()
    }
}

impl<R: Reader> Reader for List<R> {
    type Value = Vec<R::Value>;

    fn read(&self, node: &Node) -> Checked<Self::Value> {
        all(node.items().iter().map(|item| self.0.read(item)))
    }
}

impl<R: Writer> Writer for List<R> {
    fn write(&self, values: &Self::Value) -> Node {
        Node::list(values.iter().map(|value| self.0.write(value)))
    }
}
