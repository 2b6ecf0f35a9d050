//! A YAML tree, read leniently: letter case, separators and quotes do not matter, but nothing ambiguous passes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::Comma;
use crate::engine::fault::{Checked, Fault, Place};
use crate::engine::table::Text;
use crate::engine::unicode::with_usual_letters;

/// One value of a YAML file, with the place where it stands.
#[derive(Debug, Clone)]
pub(crate) struct Node {
    pub place: Place,
    pub(super) value: Value,
    /// The comma after it in a list, if that may be part of a number.
    pub(super) comma: Option<Arc<Comma>>,
}

/// The content of a YAML [`Node`]: nothing, a scalar, a list or a mapping.
#[derive(Debug, Clone)]
pub(super) enum Value {
    Null,
    Scalar(String),
    /// A title or a heading with its variables filled in, whose names depend on the language.
    Worded(Text),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

/// One key of a YAML mapping, with its place and its value.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub name: String,
    pub(super) folded: String,
    pub place: Place,
    pub value: Node,
    pub(super) blank: Option<Blank>,
}

/// The entries of a mapping, borrowed from its [`Node`]. An entry without a value counts as absent.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fields<'a> {
    pub place: &'a Place,
    pub entries: &'a [Entry],
}

impl<'a> Fields<'a> {
    /// Returns the entry's value, even if it is left empty.
    pub fn written(&self, name: &str) -> Option<&'a Node> {
        self.entries.iter().find(|entry| entry.is(name)).map(|entry| &entry.value)
    }

    pub fn get(&self, name: &str) -> Option<&'a Node> {
        self.written(name).filter(|value| !value.is_null())
    }
}

/// The slip by which a YAML key came to have no value, which its message then names.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Blank {
    /// As in `{city, hills}`.
    NoColon,
    NothingAfterColon,
}

/// The sort of value that a reader of a [`Node`] asks for, as the message names it when the node holds another.
#[derive(Clone, Copy)]
enum Wanted {
    OneValue,
    Text,
    Mapping,
    Flag,
    Number,
    WholeNumber,
}

impl Wanted {
    /// Returns its name in English, and the key of the words that ask for it in every language.
    fn name_and_key(self) -> (&'static str, &'static str) {
        match self {
            Self::OneValue => ("one value", "fault.expected_one_value"),
            Self::Text => ("text", "fault.expected_text"),
            Self::Mapping => ("a mapping", "fault.expected_mapping"),
            Self::Flag => ("true or false", "fault.expected_flag"),
            Self::Number => ("a number", "fault.expected_number"),
            Self::WholeNumber => ("a whole number", "fault.expected_whole_number"),
        }
    }
}

impl Entry {
    pub fn new(name: &str, place: Place, value: Node) -> Self {
        Self { name: name.to_owned(), folded: fold(name), place, value, blank: None }
    }

    pub fn is(&self, name: &str) -> bool {
        self.folded.bytes().eq(name.bytes().filter(|byte| *byte != b'_'))
    }

    /// The key, to be read as a value.
    pub fn key(&self) -> Node {
        Node::new(self.place.clone(), Value::Scalar(self.name.clone()))
    }
}

/// The form in which names are compared: `First-Strikes` and `first_strikes` are one.
pub(crate) fn fold(name: &str) -> String {
    let separator = |c: &char| c.is_whitespace() || matches!(c, '_' | '-' | '–' | '\'' | '’');
    let mut folded = String::with_capacity(name.len());
    if name.is_ascii() {
        folded.extend(name.chars().filter(|c| !separator(c)).map(|c| c.to_ascii_lowercase()));
    } else {
        folded.extend(with_usual_letters(name).chars().filter(|c| !separator(c)).flat_map(char::to_lowercase));
    }
    if folded.contains("defense") { folded.replace("defense", "defence") } else { folded }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1,000` and its like, or the `000` that a list has made of its end.
fn may_hold_thousands(digits: &str, decimals: usize) -> bool {
    let is_group = |text: &str| text.len() == 3 && is_digits(text);
    let point_is_decimal = decimals > 0 && digits.contains('.');
    let is_grouped =
        digits.split_once(['.', ',', ' ', '\'']).is_some_and(|(head, tail)| is_digits(head) && is_group(tail));
    let whole = digits.split('.').next().unwrap_or(digits);
    (is_grouped && !point_is_decimal) || (is_group(whole) && whole.starts_with('0'))
}

impl Node {
    pub(super) fn new(place: Place, value: Value) -> Self {
        Self { place, value, comma: None }
    }

    /// A value from the command line, which has no place in any file.
    pub fn word(text: impl ToString) -> Self {
        Self::new(Place::Nowhere, Value::Scalar(text.to_string()))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Place::Nowhere, Value::List(items.into_iter().collect()))
    }

    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entry = |(name, value): (&str, Self)| Entry::new(name, Place::Nowhere, value);
        Self::of_entries(entries.into_iter().map(entry).collect(), Place::Nowhere)
    }

    /// The mapping that these fields are of.
    pub fn of(fields: Fields<'_>) -> Self {
        Self::new(fields.place.clone(), Value::Map(fields.entries.to_vec()))
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// A piece of this node's text, at the same place.
    pub fn part(&self, text: &str) -> Self {
        Self { place: self.place.clone(), value: Value::Scalar(text.trim().to_owned()), comma: self.comma.clone() }
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.place.fault(cause)
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            Value::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    fn expected(&self, wanted: Wanted) -> Fault {
        let found = match &self.value {
            Value::Null => "nothing".to_owned(),
            Value::Scalar(text) => format!("`{}`", text.chars().take(60).collect::<String>()),
            Value::Worded(_) => "a title".to_owned(),
            Value::List(_) => "a list".to_owned(),
            Value::Map(_) => "a mapping".to_owned(),
        };
        let (name, key) = wanted.name_and_key();
        self.fault(format!("expected {name}, found {found}")).worded(key, &[])
    }

    fn scalar(&self, wanted: Wanted) -> Checked<&str> {
        let help = match &self.value {
            Value::Scalar(text) => return Ok(text),
            Value::Worded(_) => "write it without variables",
            Value::Null => "add it, or remove the key",
            Value::List(_) => "this takes no list, so leave out the `[ ]` or the `-`",
            Value::Map(_) => "write one value, and put text with braces or `: ` in quotes",
        };
        Err(self.expected(wanted).help(help).into())
    }

    /// Words for readers, where brackets were most likely meant as part of them.
    pub fn prose(&self) -> Checked<&str> {
        match self.value {
            Value::List(_) => Err(self.expected(Wanted::Text).help("put text with brackets in quotes").into()),
            _ => self.text(),
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn text(&self) -> Checked<&str> {
        self.scalar(Wanted::OneValue)
    }

    pub fn fields(&self) -> Checked<Fields<'_>> {
        match &self.value {
            Value::Map(entries) => Ok(Fields { place: &self.place, entries }),
            Value::Null => Ok(Fields { place: &self.place, entries: &[] }),
            Value::List(_) => {
                let help = "this takes keys with their values: leave out each `-`, or write `{ }` in place of `[ ]`";
                Err(self.expected(Wanted::Mapping).help(help).into())
            }
            Value::Scalar(_) | Value::Worded(_) => {
                Err(self.expected(Wanted::Mapping).help("write `key: value`, with a space after the colon").into())
            }
        }
    }

    pub fn flag(&self) -> Checked<bool> {
        match fold(self.scalar(Wanted::Flag)?).as_str() {
            "true" | "yes" | "on" | "y" | "1" | "ja" => Ok(true),
            "false" | "no" | "off" | "n" | "0" | "nein" => Ok(false),
            _ => Err(self.expected(Wanted::Flag).help("write `true` or `false`").into()),
        }
    }

    pub fn choice<T: VariantArray + Copy + Into<&'static str>>(&self, what: &str) -> Checked<T> {
        let text = self.text()?;
        let found = T::VARIANTS.iter().find(|&&variant| fold(variant.into()) == fold(text));
        let names = T::VARIANTS.iter().map(|&variant| variant.into());
        let unknown = || self.fault(format!("unknown {what} `{text}`")).worded("fault.unknown_name", &[&text]);
        Ok(*found.ok_or_else(|| unknown().suggest(text, names))?)
    }

    /// A decimal number, in units of its last allowed decimal: `2.5` with two decimals is 250.
    pub fn decimal(&self, decimals: usize) -> Checked<i64> {
        const LARGEST: i64 = 1 << 50;
        let wanted = if decimals == 0 { Wanted::WholeNumber } else { Wanted::Number };
        let text = self.scalar(wanted)?.replace('−', "-");
        let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
        if may_hold_thousands(digits, decimals) {
            let cause = format!("`{text}` is ambiguous: it may be part of a number with a thousands separator");
            let fault = self.fault(cause).worded("fault.thousands", &[]);
            return fault.refuse("write numbers without separators, as `1000`, and decimals with a point");
        }
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        if !is_digits(whole) || !is_digits(fraction) || whole.len() + fraction.len() == 0 {
            return self.expected(wanted).refuse(match text.contains(',') {
                true => "write decimals with a point, and several numbers in brackets: `[1, 2]`",
                false => "write it in plain digits, such as `12`",
            });
        }
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > decimals {
            let fault = self.expected(wanted);
            let fault = if decimals > 0 { fault.worded("fault.too_many_decimals", &[&decimals]) } else { fault };
            return fault.refuse(format!("round it to {decimals} decimals"));
        }
        match format!("0{whole}{fraction:0<decimals$}").parse::<i64>() {
            Ok(size) if size < LARGEST => Ok(if text.starts_with('-') { -size } else { size }),
            _ => self
                .fault(format!("`{text}` is far past the limit"))
                .worded("fault.huge_number", &[])
                .refuse("use a smaller number"),
        }
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>, what: &str) -> Checked<T>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        if let Some(comma) = &self.comma {
            comma.refuse_as_thousands(|joined| T::try_from(joined).is_ok_and(|joined| range.contains(&joined)))?;
        }
        let number = self.decimal(0)?;
        T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (low, high) = range.into_inner();
            let fault = self.fault(format!("{number} is outside the limits for {what}"));
            let fault = fault.worded("calculator.enter_number", &[&low, &high]);
            fault.help(format!("use a number from {low} to {high}")).into()
        })
    }

    /// Refuses an item that, with the next one, `reads_as_decimals`.
    pub fn refuse_decimal_comma(&self, reads_as_decimals: fn(&Comma) -> bool) -> Checked<()> {
        match &self.comma {
            Some(comma) if reads_as_decimals(comma) => comma.refuse(&format!("{}.{}", comma.before, comma.after)),
            _ => Ok(()),
        }
    }

    /// Returns the same value without a closing percent sign.
    pub fn without_percent(&self) -> Self {
        match &self.value {
            Value::Scalar(text) => self.part(text.strip_suffix('%').unwrap_or(text)),
            _ => self.clone(),
        }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null | Value::Worded(_) => serializer.serialize_unit(),
            // Numbers and flags go without quotes, as long as they read back as they were written.
            Value::Scalar(text) => match serde_json::from_str::<serde_json::Value>(text) {
                Ok(plain) if (plain.is_number() || plain.is_boolean()) && plain.to_string().as_str() == text => {
                    plain.serialize(serializer)
                }
                _ => serializer.serialize_str(text),
            },
            Value::List(items) => serializer.collect_seq(items),
            Value::Map(entries) => serializer.collect_map(entries.iter().map(|entry| (&entry.name, &entry.value))),
        }
    }
}
