//! The only module that knows serde_yaml.
//!
//! serde_yaml gives no spans and turns `1.000` into a float. So a file is walked twice, first for
//! its shape and then for every scalar as written, and a node is located by a walk that fails on it.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::node::{Entry, Node, Value, fold};
use super::texts::FOR_READERS;
use super::{commas, nesting, slips};
use crate::engine::fault::{Checked, Error, Fault, Place, Source};
use crate::engine::limits::NESTING;

pub(crate) fn parse(source: &Arc<Source>, limit: usize) -> Checked<Node> {
    const ODD_SPACES: [char; 4] = ['\u{a0}', '\u{2007}', '\u{2009}', '\u{202f}'];
    let source = &match source.text.is_ascii() {
        true => source.clone(),
        false => Source::new(&source.name, source.text.replace(ODD_SPACES, " ").replace('\u{200b}', "")),
    };
    nesting::check(source)?;
    let mut survey = Survey { shapes: Vec::new(), room: limit, depth: 0, fail_at: None, passed: None };
    let mut documents = serde_yaml::Deserializer::from_str(&source.text);
    if let Some(first) = documents.next() {
        survey.deserialize(first).map_err(|error| syntax_fault(source, &error, survey.passed))?;
    }
    for more in documents.take(NESTING) {
        if let Err(error) = <()>::deserialize(more) {
            let start = error.location().map_or(0, |at| at.index());
            let fault =
                Place::Span(source.clone(), token(&source.text, start)).fault("a second YAML document starts here");
            return Err(fault.help("remove the `---` above it, or move the rest into a file of its own").into());
        }
    }
    let mut builder =
        Builder { source, shapes: &survey.shapes, next: 0, last_start: None, faults: Vec::new(), is_in_text: false };
    let root = match serde_yaml::Deserializer::from_str(&source.text).next() {
        Some(first) => builder.deserialize(first).map_err(|error| syntax_fault(source, &error, None))?,
        None => Node::new(Place::File(source.name.clone()), Value::Null),
    };
    Error::unless_empty(builder.faults).map(|()| root)
}

/// A built-in mapping of keys to texts, in a single walk: it needs neither limits nor places.
pub(crate) fn built_in_texts(source: &Arc<Source>) -> Checked<BTreeMap<String, String>> {
    Ok(serde_yaml::from_str(&source.text).map_err(|error| syntax_fault(source, &error, None))?)
}

/// Where the node with this index stands in `text`.
fn locate(text: &str, index: u32) -> Range<usize> {
    let mut survey =
        Survey { shapes: Vec::new(), room: usize::MAX, depth: 0, fail_at: Some(index as usize), passed: None };
    let failure = serde_yaml::Deserializer::from_str(text).next().and_then(|first| survey.deserialize(first).err());
    token(text, failure.and_then(|error| error.location()).map_or(0, |at| at.index()))
}

pub(crate) fn write(tree: &impl Serialize) -> Checked<String> {
    Ok(serde_yaml::to_string(tree).map_err(|error| Place::Nowhere.fault(format!("cannot write YAML: {error}")))?)
}

fn token(text: &str, start: usize) -> Range<usize> {
    let start = text.floor_char_boundary(start);
    let line = text[start..].lines().next().unwrap_or("");
    let ends = [": ", ", ", "]", "}", " #"].into_iter().filter_map(|end| line.find(end));
    start..start + line[..ends.min().unwrap_or(line.len())].trim_end_matches([' ', ':']).len()
}

/// serde_yaml tells its errors apart only by their words.
fn syntax_fault(source: &Arc<Source>, error: &serde_yaml::Error, passed: Option<Limit>) -> Fault {
    let message = error.to_string();
    let start = match message.split_once(" at position ").filter(|_| message.contains("control char")) {
        Some((_, position)) => position.parse().unwrap_or(0),
        None => error.location().map_or(0, |at| at.index()),
    };
    let start = source.text.floor_char_boundary(start);
    let place = Place::Span(source.clone(), token(&source.text, start));
    let line_start = source.text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line = source.text[line_start..].lines().next().unwrap_or("");
    if line[..line.len() - line.trim_start().len()].contains('\t') {
        let fault = place.fault("this line is indented with a tab").worded("fault.tab", &[]);
        return fault.help("YAML indents with spaces only");
    }
    if line.starts_with("```") {
        let fault = place.fault("this is a Markdown code fence, not YAML").worded("fault.code_fence", &[]);
        return fault.help("remove the lines that start with ```");
    }
    if message.contains("escape") {
        return slips::escape(place, line);
    }
    if passed == Some(Limit::Depth) || message.contains("recursion limit") {
        return nesting::too_deep(&place);
    }
    if passed == Some(Limit::Size) || message.contains("repetition limit") {
        return place
            .fault("with its aliases expanded, the file is past the size limit")
            .help("use fewer nested aliases");
    }
    let (help, help_key) = syntax_help(&message, line);
    let fault = place.fault(format!("this is not valid YAML: {message}")).worded("fault.invalid_yaml", &[]);
    fault.help(help).help_worded(help_key, &[])
}

/// Returns the help for the parser's `message` on this `line`, and the key of its words in other languages.
fn syntax_help(message: &str, line: &str) -> (&'static str, &'static str) {
    if message.contains("mapping values are not allowed") {
        let help = "put text that holds `: ` in quotes, and check the indentation and the `: ` of the line above";
        (help, "help.colon_in_text")
    } else if message.contains("could not find expected ':'") {
        ("a key needs a colon and a space after it", "help.colon_after_key")
    } else if message.contains("expected '-' indicator")
        || line.trim_start().starts_with("- ") && message.contains("expected key")
    {
        let help = "a list and keys are mixed here: line up the keys of one item, and start each item with a `-`";
        (help, "help.list_and_keys")
    } else if message.contains("flow") {
        let help = "check that every `[` and `{` is closed, with commas between the items";
        (help, "help.close_brackets")
    } else if message.contains("quoted scalar") {
        ("close the quotes", "help.close_quotes")
    } else if message.contains("invalid type: enum") {
        ("put text that starts with `!` in quotes", "help.quote_signs")
    } else {
        let help = "check the indentation, and put text that starts with a sign such as `@`, `*` or `%` in quotes";
        (help, "help.quote_signs")
    }
}

/// The limit on YAML that a file has passed: that of its depth, or that of its number of values.
#[derive(Clone, Copy, PartialEq)]
enum Limit {
    Depth,
    Size,
}

/// What the first walk over a YAML text found one node to be, which tells the second walk how to read it.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Null,
    Scalar,
    Collection,
}

/// The first walk over a YAML text, which notes each node's shape and enforces the limits before anything is built.
struct Survey {
    shapes: Vec<Shape>,
    room: usize,
    depth: usize,
    fail_at: Option<usize>,
    /// The limit that ended the walk.
    passed: Option<Limit>,
}

impl Survey {
    fn meet<E: de::Error>(&mut self, shape: Shape, size: usize) -> Result<(), E> {
        if self.fail_at == Some(self.shapes.len()) {
            return Err(E::custom("found"));
        }
        if shape == Shape::Collection && self.depth >= NESTING {
            self.passed = Some(Limit::Depth);
        } else if size > self.room {
            self.passed = Some(Limit::Size);
        }
        if self.passed.is_some() {
            return Err(E::custom("past a limit"));
        }
        self.room -= size;
        self.shapes.push(shape);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value without a tag")
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.meet(Shape::Null, 1)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.visit_unit()
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.meet(Shape::Scalar, text.len() + 1)
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_i64<E: de::Error>(self, _: i64) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_u64<E: de::Error>(self, _: u64) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_i128<E: de::Error>(self, _: i128) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_u128<E: de::Error>(self, _: u128) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_f64<E: de::Error>(self, _: f64) -> Result<(), E> {
        self.visit_str("0")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.meet(Shape::Collection, 1)?;
        self.depth += 1;
        while items.next_element_seed(&mut *self)?.is_some() {}
        self.depth -= 1;
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.meet(Shape::Collection, 1)?;
        self.depth += 1;
        while entries.next_key_seed(&mut *self)?.is_some() {
            entries.next_value_seed(&mut *self)?;
        }
        self.depth -= 1;
        Ok(())
    }
}

/// The second walk over a YAML text, which builds the tree of [`Node`]s.
struct Builder<'a> {
    source: &'a Arc<Source>,
    shapes: &'a [Shape],
    next: u32,
    /// Where the node just built starts in the text, if it is a plain scalar.
    last_start: Option<usize>,
    faults: Vec<Fault>,
    /// Whether the node being built is a title or the like, or one of its translations.
    is_in_text: bool,
}

impl Builder<'_> {
    /// Where the `node` that was just built stands in the text, if it is a scalar that is written as it reads.
    fn last_span(&mut self, node: &Node) -> Option<Range<usize>> {
        let start = self.last_start.take()?;
        Some(start..start + node.as_word()?.len())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Node, D::Error> {
        let place = Place::Node { source: self.source.clone(), index: self.next, find: locate };
        let shape = self.shapes.get(self.next as usize).copied();
        self.next += 1;
        self.last_start = None;
        let value = match shape {
            Some(Shape::Scalar) => from.deserialize_str(self)?,
            _ => from.deserialize_any(self)?,
        };
        Ok(Node::new(place, value))
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Scalar(text.trim().to_owned()))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Value, E> {
        self.last_start = text.as_ptr().addr().checked_sub(self.source.text.as_ptr().addr());
        self.visit_str(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (mut list, mut tight_commas) = (Vec::new(), Vec::new());
        while let Some(item) = items.next_element_seed(&mut *self)? {
            let start = self.last_start.take();
            if !list.is_empty() {
                let follows_comma =
                    |start: &usize| self.source.text.get(..*start).is_some_and(|head| head.ends_with(','));
                tight_commas
                    .push(start.filter(follows_comma).map(|start| Place::Span(self.source.clone(), start - 1..start)));
            }
            list.push(item);
        }
        commas::mark(&mut list, tight_commas, None);
        Ok(Value::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let (mut entries, mut merged, mut seen) = (Vec::new(), Vec::new(), FxHashSet::default());
        while let Some(key) = access.next_key_seed(&mut *self)? {
            let (key_span, folded) = (self.last_span(&key), fold(key.as_word().unwrap_or_default()));
            let was_in_text = self.is_in_text;
            self.is_in_text |=
                FOR_READERS.iter().any(|name| name.bytes().filter(|byte| *byte != b'_').eq(folded.bytes()));
            let value = access.next_value_seed(&mut *self)?;
            if let Some(span) = self.last_span(&value).filter(|_| self.is_in_text) {
                self.faults.extend(slips::number_sign_after_text(self.source, span));
            }
            self.is_in_text = was_in_text;
            let after_key = key_span.filter(|_| value.is_null()).and_then(|span| self.source.text.get(span.end..));
            let blank = after_key.and_then(slips::blank_after_key);
            let Value::Scalar(name) = key.value else {
                self.faults
                    .push(key.place.fault("a key must be a word").help("put text that starts with `{` in quotes"));
                continue;
            };
            if name == "<<" {
                for item in value.items() {
                    match &item.value {
                        Value::Map(more) => merged.extend(more.iter().cloned()),
                        _ => {
                            self.faults.push(item.place.fault("`<<` merges mappings only").help("write `<<: *anchor`"))
                        }
                    }
                }
                continue;
            }

            if seen.insert(folded.clone()) {
                entries.push(Entry { folded, name, place: key.place, value, blank });
            } else {
                let fault = key.place.fault(format!("the key `{name}` is repeated"));
                self.faults.push(fault.worded("fault.repeated_key", &[&name]).help("keep one of the two"));
            }
        }
        entries.extend(merged.into_iter().filter(|entry: &Entry| seen.insert(entry.folded.clone())));
        Ok(Value::Map(entries))
    }
}
