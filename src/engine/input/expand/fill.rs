//! Puts values in the place of variables. A value may hold variables itself, which mean what they mean where it is used.

use super::pieces::{self, Mention, Piece};
use super::scope::Meaning;
use super::{Scope, Value, slug};
use crate::engine::fault::Checked;
use crate::engine::input::syntax::{Entry, Node, texts};
use crate::engine::limits::NESTING;
use crate::engine::table::{Heading, Text};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unknown {
    Refused,
    Kept,
}

pub(super) struct Filler<'a> {
    scope: &'a Scope,
    unknown: Unknown,
    depth: usize,
    /// The name of each variable so far.
    pub met: Vec<String>,
}

impl<'a> Filler<'a> {
    pub fn new(scope: &'a Scope, unknown: Unknown) -> Self {
        Self { scope, unknown, depth: 0, met: Vec::new() }
    }

    /// Every step down is counted, since the fields of values can form circles too.
    fn within<T>(&mut self, node: &Node, work: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        const BYTES_OF_A_NODE: usize = 32;
        self.scope.spend(1 + node.as_word().map_or(0, str::len) / BYTES_OF_A_NODE, &node.place)?;
        if self.depth >= 2 * NESTING {
            let fault = node.fault("a variable here stands for itself, or is nested past the limit");
            return fault.refuse("give it a value that does not mention it");
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn pieces<'n>(&self, node: &'n Node) -> Checked<Vec<Piece<'n>>> {
        let has_any = self.scope.has_variables() && node.as_word().is_some_and(|word| word.contains('$'));
        if has_any { pieces::split(node) } else { Ok(Vec::new()) }
    }

    fn field(&mut self, of: Meaning<'a>, name: &str, mention: &Mention<'_>, at: &Node) -> Checked<Meaning<'a>> {
        let entries = match of {
            Meaning::Value(value) => &value.fields[..],
            Meaning::Node(node) => {
                let lone = self.lone(node)?;
                if let Some(inner) = lone {
                    return self.within(node, |filler| filler.field(inner, name, mention, at));
                }
                node.fields().map_or(&[][..], |fields| fields.entries)
            }
        };
        let folded = name.to_lowercase();
        match (entries.iter().find(|entry| entry.name.to_lowercase() == folded), of) {
            (Some(entry), _) => Ok(Meaning::Node(&entry.value)),
            (None, Meaning::Value(_)) if folded == "label" => Ok(of),
            (None, _) => {
                let fault = at.fault(format!("`{}` has no field `{name}`", mention.name));
                let fault = fault.help(format!("if the dot is text, write `$({}).`", mention.name));
                Err(fault.suggest(name, entries.iter().map(|entry| &entry.name)).into())
            }
        }
    }

    /// `None` for an unknown one that is kept.
    fn meaning(&mut self, mention: &Mention<'_>, at: &Node) -> Checked<Option<Meaning<'a>>> {
        let name = mention.name.to_lowercase();
        let meaning = self.scope.meaning(&name);
        self.met.push(name);
        match meaning {
            Some(whole) => {
                mention.fields.iter().try_fold(whole, |of, name| self.field(of, name, mention, at)).map(Some)
            }
            None if self.unknown == Unknown::Kept => Ok(None),
            None => self.scope.unknown(mention, at),
        }
    }

    /// What a node means that is one variable and nothing else.
    fn lone(&mut self, node: &Node) -> Checked<Option<Meaning<'a>>> {
        match &self.pieces(node)?[..] {
            [Piece::Variable(mention)] => self.meaning(mention, node),
            _ => Ok(None),
        }
    }

    pub fn unfold(&mut self, node: &'a Node) -> Checked<&'a Node> {
        match self.lone(node)? {
            Some(Meaning::Node(inner) | Meaning::Value(Value { node: inner, .. })) => {
                self.within(node, |filler| filler.unfold(inner))
            }
            None => Ok(node),
        }
    }

    fn whole(&mut self, meaning: Meaning<'a>, at: &Node) -> Checked<Node> {
        let (Meaning::Node(node) | Meaning::Value(Value { node, .. })) = meaning;
        let filled = self.node(node)?;
        // One word is at fault where it is used. A longer value has places of its own.
        Ok(if filled.as_word().is_some() { filled.at(at.place.clone()) } else { filled })
    }

    fn joined(
        &mut self,
        node: &Node,
        mut spell: impl FnMut(&mut Self, Meaning<'a>, &Mention<'_>) -> Checked<String>,
    ) -> Checked<Node> {
        let pieces = self.pieces(node)?;
        if pieces.is_empty() {
            return Ok(node.clone());
        }
        let mut text = String::new();
        for piece in &pieces {
            match piece {
                Piece::Text(part) => text.push_str(part),
                Piece::Dollar => text.push_str(self.dollar()),
                Piece::Variable(mention) => match self.meaning(mention, node)? {
                    Some(meaning) => text.push_str(&spell(self, meaning, mention)?),
                    None => text.push_str(mention.written),
                },
            }
        }
        Ok(node.part(&text))
    }

    fn dollar(&self) -> &'static str {
        if self.unknown == Unknown::Kept { "$$" } else { "$" }
    }

    fn one_word(&mut self, meaning: Meaning<'a>, mention: &Mention<'_>, at: &Node) -> Checked<String> {
        let filled = self.whole(meaning, at)?;
        let Some(word) = filled.as_word() else {
            let fault = at.fault(format!("`{}` is not a single word, so it cannot stand within text", mention.written));
            return fault.refuse("let it stand alone, as in `{unit: $name, promotions: combat1}`");
        };
        Ok(word.to_owned())
    }

    pub fn keys(&mut self, node: &Node, spell: fn(&str) -> String) -> Checked<Node> {
        self.joined(node, |filler, meaning, mention| match meaning {
            Meaning::Value(value) => Ok(spell(&value.key)),
            Meaning::Node(_) => Ok(spell(&filler.one_word(meaning, mention, node)?)),
        })
    }

    pub fn node(&mut self, node: &Node) -> Checked<Node> {
        self.within(node, |filler| {
            if node.is_map() {
                let entries = node.fields()?.entries.iter().map(|entry| filler.entry(entry));
                return Ok(Node::of_entries(entries.collect::<Checked<_>>()?, node.place.clone()));
            }
            if node.is_list() {
                let items: Vec<Node> = node.items().iter().map(|item| filler.node(item)).collect::<Checked<_>>()?;
                return Ok(Node::list(items).at(node.place.clone()));
            }
            match filler.lone(node)? {
                Some(meaning) => filler.whole(meaning, node),
                None => filler.joined(node, |filler, meaning, mention| filler.one_word(meaning, mention, node)),
            }
        })
    }

    pub fn entry(&mut self, entry: &Entry) -> Checked<Entry> {
        let value = match &entry.value {
            // In a text for readers, a variable stands for its label.
            value if entry.is_any(texts::FOR_READERS) => self.worded(value)?,
            value if entry.is("id") => self.keys(value, slug)?,
            value if entry.is_any(&["key", "pick", "sort_by"]) => self.keys(value, str::to_owned)?,
            value => self.node(value)?,
        };
        if !entry.name.contains('$') {
            return Ok(entry.holding(value));
        }
        Ok(Entry::new(self.keys(&entry.key(), str::to_owned)?.text()?, entry.place.clone(), value))
    }

    /// A text, or one for each language.
    fn worded(&mut self, node: &Node) -> Checked<Node> {
        if node.is_map() {
            let entries = node.fields()?.entries.iter().map(|entry| Ok(entry.holding(self.worded(&entry.value)?)));
            return Ok(Node::of_entries(entries.collect::<Checked<_>>()?, node.place.clone()));
        }
        if self.pieces(node)?.is_empty() {
            return Ok(node.clone());
        }
        Ok(Node::worded(self.words(node)?, node.place.clone()))
    }

    pub fn words(&mut self, node: &Node) -> Checked<Text> {
        let pieces = self.pieces(node)?;
        if pieces.is_empty() {
            return texts::text(&self.worded(node)?);
        }
        let part = |piece: &Piece<'_>| match piece {
            Piece::Text(text) => Ok(Text::plain(*text)),
            Piece::Dollar => Ok(Text::plain(self.dollar())),
            Piece::Variable(mention) => match self.meaning(mention, node)? {
                Some(Meaning::Value(value)) => Ok(value.in_a_title(self.heading(value)?)),
                Some(Meaning::Node(inner)) => self.label(inner),
                None => Ok(Text::plain(mention.written)),
            },
        };
        Ok(Text::joined(pieces.iter().map(part).collect::<Checked<Vec<_>>>()?, ""))
    }

    /// Of something from `let`, or of a field.
    fn label(&mut self, node: &Node) -> Checked<Text> {
        self.within(node, |filler| match node.as_word() {
            Some(word) if filler.pieces(node)?.is_empty() => Ok(filler.scope.name_of(word)),
            None if node.is_list() => {
                Ok(Text::joined(node.items().iter().map(|item| filler.label(item)).collect::<Checked<Vec<_>>>()?, ", "))
            }
            _ => filler.words(node),
        })
    }

    pub fn heading(&mut self, value: &Value) -> Checked<Heading> {
        let mut field = |name: &str| {
            let node = value.fields.iter().find(|entry| entry.is(name)).map(|entry| &entry.value);
            node.map(|node| self.within(node, |filler| filler.words(node))).transpose()
        };
        let (label, aside) = (field("label")?, field("aside")?);
        let usual = value.heading.clone().unwrap_or_else(|| Heading::new(&value.key, Text::Empty));
        // Looking an id up takes a while, so that comes last.
        let label = label.or_else(|| value.heading.as_ref().map(|own| own.label.clone()));
        let label = label.unwrap_or_else(|| self.scope.name_of(value.node.as_word().unwrap_or(&value.key)));
        Ok(Heading { label, aside: aside.or(usual.aside), ..usual })
    }
}
