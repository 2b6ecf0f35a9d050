//! The description of a key. One list of them drives the check for unknown keys, `list kinds` and the schema.

#[derive(Debug, Clone, Copy)]
pub(crate) enum Shape {
    /// A string, or one per language.
    Text,
    Word,
    Words,
    Flag,
    Number,
    /// A number, a range, or a list of these.
    Axis,
    Choice(fn() -> Vec<&'static str>),
    Mapping(&'static [Key]),
    /// A word or a number, or a mapping that says more.
    Short(&'static [Key]),
    /// One, or a list.
    Many(&'static Shape),
    /// Described by the schema itself, since it refers back to other shapes.
    Named(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub about: &'static str,
}

pub(crate) const fn key(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, about }
}

pub(crate) fn names(keys: &[Key]) -> impl Iterator<Item = &'static str> {
    keys.iter().map(|key| key.name)
}

/// The names of an enum's variants, for `Shape::Choice`.
pub(crate) fn variants<T: strum::VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}
