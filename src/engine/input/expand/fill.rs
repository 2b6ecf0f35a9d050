//! Puts values in the place of variables. A value may hold variables itself, which are looked up where it is used.

use super::bindings::{Bindings, Resolved};
use super::tokens::{Token, VariableRef, tokenize};
use super::value::{Value, slug};
use crate::engine::fault::Checked;
use crate::engine::input::syntax::{Entry, Node, texts};
use crate::engine::limits::NESTING;
use crate::engine::table::{Heading, Text};

/// This says what a [`Filler`] does with a variable that is not declared.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnUnknown {
    Refuse,
    /// The variable stays as it is written, for an inner scope to fill in.
    Keep,
}

/// A filler walks one node and replaces its variables. It tracks the depth, to stop at a value that contains itself.
pub(super) struct Filler<'a> {
    bindings: &'a Bindings,
    on_unknown: OnUnknown,
    depth: usize,
    /// This has a variable's name for each time that it was met so far.
    pub mentioned: Vec<String>,
}

impl<'a> Filler<'a> {
    pub fn new(bindings: &'a Bindings, on_unknown: OnUnknown) -> Self {
        Self { bindings, on_unknown, depth: 0, mentioned: Vec::new() }
    }

    /// Runs `work` one level deeper. Every step down is counted, since the fields of values can form circles too.
    fn descend<T>(&mut self, node: &Node, work: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        const BYTES_OF_A_NODE: usize = 32;
        self.bindings.count_nodes(1 + node.as_word().map_or(0, str::len) / BYTES_OF_A_NODE, &node.place)?;
        if self.depth >= 2 * NESTING {
            let fault = node.fault("a variable here stands for itself, or is nested past the limit");
            return fault.refuse("give it a value that does not mention it");
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Returns the tokens of a node, or none if it cannot hold a variable.
    fn tokens<'n>(&self, node: &'n Node) -> Checked<Vec<Token<'n>>> {
        let has_any = self.bindings.has_variables() && node.as_word().is_some_and(|word| word.contains('$'));
        if has_any { tokenize(node) } else { Ok(Vec::new()) }
    }

    /// Looks up the field `name` of `owner`, as one step of `variable`.
    fn field(
        &mut self,
        owner: Resolved<'a>,
        name: &str,
        variable: &VariableRef<'_>,
        at: &Node,
    ) -> Checked<Resolved<'a>> {
        let entries = match owner {
            Resolved::Value(value) => &value.fields[..],
            Resolved::Node(node) => {
                if let Some(inner) = self.look_up_lone_variable(node)? {
                    return self.descend(node, |filler| filler.field(inner, name, variable, at));
                }
                node.fields().map_or(&[][..], |fields| fields.entries)
            }
        };
        let lower_case = name.to_lowercase();
        if let Some(entry) = entries.iter().find(|entry| entry.name.to_lowercase() == lower_case) {
            return Ok(Resolved::Node(&entry.value));
        }
        if lower_case == "label" && matches!(owner, Resolved::Value(_)) {
            return Ok(owner);
        }
        let fault = at.fault(format!("`{}` has no field `{name}`", variable.name));
        let fault = fault.help(format!("if the dot is text, write `$({}).`", variable.name));
        Err(fault.suggest(name, entries.iter().map(|entry| &entry.name)).into())
    }

    /// Looks up a variable and follows its fields. Returns `None` for an unknown variable that is kept.
    fn look_up(&mut self, variable: &VariableRef<'_>, at: &Node) -> Checked<Option<Resolved<'a>>> {
        let name = variable.name.to_lowercase();
        let found = self.bindings.get(&name);
        self.mentioned.push(name);
        match found {
            Some(whole) => {
                variable.fields.iter().try_fold(whole, |owner, name| self.field(owner, name, variable, at)).map(Some)
            }
            None if self.on_unknown == OnUnknown::Keep => Ok(None),
            None => self.bindings.refuse_unknown(variable, at),
        }
    }

    /// Looks up a node that is one variable and nothing else. Returns `None` for any other node.
    fn look_up_lone_variable(&mut self, node: &Node) -> Checked<Option<Resolved<'a>>> {
        match &self.tokens(node)?[..] {
            [Token::Variable(variable)] => self.look_up(variable, node),
            _ => Ok(None),
        }
    }

    /// Follows lone variables until it reaches a node that is something else.
    pub fn resolve(&mut self, node: &'a Node) -> Checked<&'a Node> {
        match self.look_up_lone_variable(node)? {
            Some(found) => self.descend(node, |filler| filler.resolve(found.node())),
            None => Ok(node),
        }
    }

    /// Returns the filled node that takes the place of the variable `at`.
    fn replacement(&mut self, found: Resolved<'a>, at: &Node) -> Checked<Node> {
        let filled = self.fill(found.node())?;
        // A fault in one word is reported where the word is used. A longer value has places of its own.
        Ok(if filled.as_word().is_some() { filled.at(at.place.clone()) } else { filled })
    }

    /// Replaces each variable within a word by the text that `text_of` gives for it.
    fn interpolate(
        &mut self,
        node: &Node,
        mut text_of: impl FnMut(&mut Self, Resolved<'a>, &VariableRef<'_>) -> Checked<String>,
    ) -> Checked<Node> {
        let tokens = self.tokens(node)?;
        if tokens.is_empty() {
            return Ok(node.clone());
        }
        let mut text = String::new();
        for token in &tokens {
            match token {
                Token::Text(part) => text.push_str(part),
                Token::Dollar => text.push_str(self.dollar()),
                Token::Variable(variable) => match self.look_up(variable, node)? {
                    Some(found) => text.push_str(&text_of(self, found, variable)?),
                    None => text.push_str(variable.written),
                },
            }
        }
        Ok(node.part(&text))
    }

    /// Returns what `$$` becomes. It stays escaped in a result that will be filled in again.
    fn dollar(&self) -> &'static str {
        if self.on_unknown == OnUnknown::Keep { "$$" } else { "$" }
    }

    /// Returns the word that a variable within text stands for, and refuses a list or a mapping.
    fn single_word(&mut self, found: Resolved<'a>, variable: &VariableRef<'_>, at: &Node) -> Checked<String> {
        let filled = self.replacement(found, at)?;
        let Some(word) = filled.as_word() else {
            let fault =
                at.fault(format!("`{}` is not a single word, so it cannot stand within text", variable.written));
            return fault.refuse("let it stand alone, as in `{unit: $name, promotions: combat1}`");
        };
        Ok(word.to_owned())
    }

    /// Replaces each variable by its value's key, passed through `encode`.
    pub fn fill_keys(&mut self, node: &Node, encode: fn(&str) -> String) -> Checked<Node> {
        self.interpolate(node, |filler, found, variable| match found {
            Resolved::Value(value) => Ok(encode(&value.key)),
            Resolved::Node(_) => Ok(encode(&filler.single_word(found, variable, node)?)),
        })
    }

    /// Replaces the variables in a node and in all that it holds.
    pub fn fill(&mut self, node: &Node) -> Checked<Node> {
        self.descend(node, |filler| {
            if node.is_map() {
                let entries = node.fields()?.entries.iter().map(|entry| filler.fill_entry(entry));
                return Ok(Node::of_entries(entries.collect::<Checked<_>>()?, node.place.clone()));
            }
            if node.is_list() {
                let items: Vec<Node> = node.items().iter().map(|item| filler.fill(item)).collect::<Checked<_>>()?;
                return Ok(Node::list(items).at(node.place.clone()));
            }
            match filler.look_up_lone_variable(node)? {
                Some(found) => filler.replacement(found, node),
                None => filler.interpolate(node, |filler, found, variable| filler.single_word(found, variable, node)),
            }
        })
    }

    /// Replaces the variables in an entry's name and value. The name decides whether they give labels, keys or nodes.
    pub fn fill_entry(&mut self, entry: &Entry) -> Checked<Entry> {
        let value = match &entry.value {
            // In a text for readers, a variable stands for its label.
            value if entry.is_any(texts::FOR_READERS) => self.fill_text(value)?,
            value if entry.is("id") => self.fill_keys(value, slug)?,
            value if entry.is_any(&["key", "pick", "sort_by"]) => self.fill_keys(value, str::to_owned)?,
            value => self.fill(value)?,
        };
        if !entry.name.contains('$') {
            return Ok(entry.holding(value));
        }
        let name = self.fill_keys(&entry.key(), str::to_owned)?;
        Ok(Entry::new(name.text()?, entry.place.clone(), value))
    }

    /// Fills labels into a text for readers, or into a mapping with a text for each language.
    fn fill_text(&mut self, node: &Node) -> Checked<Node> {
        if node.is_map() {
            let entries = node.fields()?.entries.iter().map(|entry| Ok(entry.holding(self.fill_text(&entry.value)?)));
            return Ok(Node::of_entries(entries.collect::<Checked<_>>()?, node.place.clone()));
        }
        if self.tokens(node)?.is_empty() {
            return Ok(node.clone());
        }
        Ok(Node::worded(self.fill_labels(node)?, node.place.clone()))
    }

    /// Returns the text of a node, with its value's label in the place of each variable.
    pub fn fill_labels(&mut self, node: &Node) -> Checked<Text> {
        let tokens = self.tokens(node)?;
        if tokens.is_empty() {
            return texts::text(&self.fill_text(node)?);
        }
        let text_of = |token: &Token<'_>| match token {
            Token::Text(text) => Ok(Text::plain(*text)),
            Token::Dollar => Ok(Text::plain(self.dollar())),
            Token::Variable(variable) => match self.look_up(variable, node)? {
                Some(Resolved::Value(value)) => Ok(value.label_in_title(self.heading(value)?)),
                Some(Resolved::Node(inner)) => self.label(inner),
                None => Ok(Text::plain(variable.written)),
            },
        };
        let parts: Vec<Text> = tokens.iter().map(text_of).collect::<Checked<_>>()?;
        Ok(Text::joined(parts, ""))
    }

    /// Returns the label of a node that comes from `let` or is a field.
    fn label(&mut self, node: &Node) -> Checked<Text> {
        self.descend(node, |filler| match node.as_word() {
            Some(word) if filler.tokens(node)?.is_empty() => Ok(filler.bindings.display_name(word)),
            None if node.is_list() => {
                let labels: Vec<Text> = node.items().iter().map(|item| filler.label(item)).collect::<Checked<_>>()?;
                Ok(Text::joined(labels, ", "))
            }
            _ => filler.fill_labels(node),
        })
    }

    /// Returns the text of a value's field, if it has one of this name.
    fn field_text(&mut self, value: &Value, name: &str) -> Checked<Option<Text>> {
        let Some(field) = value.fields.iter().find(|field| field.is(name)) else { return Ok(None) };
        self.descend(&field.value, |filler| filler.fill_labels(&field.value)).map(Some)
    }

    /// Returns a value's heading. Its fields `label` and `aside` override those that it would have.
    pub fn heading(&mut self, value: &Value) -> Checked<Heading> {
        let label = self.field_text(value, "label")?;
        let aside = self.field_text(value, "aside")?;
        let usual = value.heading.clone().unwrap_or_else(|| Heading::new(&value.key, Text::Empty));
        // Looking an id up takes a while, so that comes last.
        let label = label.or_else(|| value.heading.as_ref().map(|heading| heading.label.clone()));
        let label = label.unwrap_or_else(|| self.bindings.display_name(value.node.as_word().unwrap_or(&value.key)));
        Ok(Heading { label, aside: aside.or(usual.aside), ..usual })
    }
}
