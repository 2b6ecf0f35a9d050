//! The variables that one table or page can see.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::fill::{Filler, Unknown};
use super::pieces::Mention;
use super::{Lets, UsedSettings, Value};
use crate::engine::fault::{Checked, Place};
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::limits::EXPANDED_NODES;
use crate::engine::table::{Heading, Text, phrase};

/// The product's name for an id, if it has one.
pub(crate) type Namer = Arc<dyn Fn(&str) -> Option<Text> + Send + Sync>;

struct OfFile {
    lets: Lets,
    /// The nodes made so far.
    spent: AtomicUsize,
}

/// By default that of a file without variables, in which a `$` is just a sign.
#[derive(Clone, Default)]
pub(crate) struct Scope {
    file: Option<Arc<OfFile>>,
    /// The innermost comes last.
    bound: Vec<(String, Arc<Value>)>,
    namer: Option<Namer>,
}

/// What a variable stands for.
#[derive(Clone, Copy)]
pub(super) enum Meaning<'a> {
    Value(&'a Value),
    /// From `let`, or a field.
    Node(&'a Node),
}

/// What a table calls a variable: the product's word, if there is one.
pub(crate) fn axis_title(name: &str) -> Text {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    let own: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let either = |otherwise: Text, group: &str| Text::Either(format!("{group}.{name}"), Box::new(otherwise));
    ["field", "axis"].into_iter().fold(Text::plain(own), either)
}

impl Scope {
    pub fn new(lets: Lets) -> Self {
        Self { file: Some(Arc::new(OfFile { lets, spent: AtomicUsize::new(0) })), ..Self::default() }
    }

    pub fn naming_by(&self, namer: Namer) -> Self {
        Self { namer: Some(namer), ..self.clone() }
    }

    pub fn with(&self, name: &str, value: Arc<Value>) -> Self {
        let mut scope = self.clone();
        scope.bound.push((name.to_owned(), value));
        scope
    }

    /// As if these were not declared.
    pub fn hiding(&self, names: &[String]) -> Self {
        names.iter().fold(self.clone(), |scope, name| scope.with(name, Arc::new(Value::hidden())))
    }

    /// The settings of the files that this one uses, the lowest first.
    pub fn used_settings(&self) -> &[UsedSettings] {
        self.file.as_ref().map_or(&[], |file| &file.lets.settings)
    }

    pub fn has_variables(&self) -> bool {
        self.file.is_some()
    }

    /// The values that it has and `outer` has not, with their variables' names.
    pub fn beyond(&self, outer: &Self) -> &[(String, Arc<Value>)] {
        &self.bound[outer.bound.len()..]
    }

    pub fn knows(&self, name: &str) -> bool {
        self.meaning(&name.to_lowercase()).is_some()
    }

    /// For messages.
    pub fn values(&self) -> String {
        let named = self.bound.iter().filter(|(_, value)| !value.key.is_empty());
        named.map(|(name, value)| format!("`{name}` is `{}`", value.key)).collect::<Vec<_>>().join(" and ")
    }

    pub(super) fn spend(&self, nodes: usize, place: &Place) -> Checked<()> {
        let spent = self.file.as_ref().map_or(0, |file| file.spent.fetch_add(nodes, Ordering::Relaxed));
        if spent > EXPANDED_NODES {
            let cause = format!("with its variables filled in, the file is past the limit of {EXPANDED_NODES} values");
            return place.fault(cause).refuse("use fewer values, or split the file");
        }
        Ok(())
    }

    pub(super) fn meaning(&self, name: &str) -> Option<Meaning<'_>> {
        match self.bound.iter().rfind(|(known, _)| known == name) {
            Some((_, value)) => (!value.is_hidden).then_some(Meaning::Value(value)),
            None => self.file.as_ref()?.lets.values.get(name).map(Meaning::Node),
        }
    }

    pub(super) fn unknown<T>(&self, mention: &Mention<'_>, at: &Node) -> Checked<T> {
        let lets = self.file.iter().flat_map(|file| file.lets.values.keys());
        let known: Vec<&String> = self.bound.iter().map(|(name, _)| name).chain(lets).collect();
        let fault = at.fault(format!("unknown variable `${}`", mention.name));
        match known.iter().find(|name| name.len() > 1 && mention.name.starts_with(name.as_str())) {
            Some(name) => fault.refuse(format!("write `$({name})` before further letters")),
            None => Err(fault
                .help("name it under `let`, or write `$$` for a dollar sign")
                .suggest(mention.name, known)
                .into()),
        }
    }

    /// For a number or an id.
    pub(super) fn name_of(&self, word: &str) -> Text {
        match word.strip_suffix('%') {
            _ if super::values::is_number(word) => Text::number(word),
            Some(number) if super::values::is_number(number.trim()) => phrase("percent", [Text::number(number.trim())]),
            _ => self.namer.as_ref().and_then(|namer| namer(word)).unwrap_or_else(|| Text::plain(word)),
        }
    }

    pub fn fill(&self, node: &Node) -> Checked<Node> {
        Filler::new(self, Unknown::Refused).node(node)
    }

    /// Leaves the entries of these names as they are, for later.
    pub fn fill_except(&self, mapping: &Node, later: &[&str]) -> Checked<Node> {
        let mut filler = Filler::new(self, Unknown::Refused);
        let entry = |entry: &Entry| if entry.is_any(later) { Ok(entry.clone()) } else { filler.entry(entry) };
        let entries = crate::engine::fault::all(mapping.fields()?.entries.iter().map(entry))?;
        Ok(Node::of_entries(entries, mapping.place.clone()))
    }

    /// The result is to be read with further variables. Also gives the name of each variable that was met.
    pub fn fill_known(&self, node: &Node) -> Checked<(Node, Vec<String>)> {
        let mut filler = Filler::new(self, Unknown::Kept);
        let filled = filler.node(node)?;
        Ok((filled, filler.met))
    }

    /// The node that a lone variable stands for, with its own variables still in it. Any other node is itself.
    pub fn unfold<'a>(&'a self, node: &'a Node) -> Checked<&'a Node> {
        Filler::new(self, Unknown::Refused).unfold(node)
    }

    /// With the values' keys, as an id or an address takes them.
    pub fn fill_keys(&self, node: &Node, spell: fn(&str) -> String) -> Checked<Node> {
        Filler::new(self, Unknown::Refused).keys(node, spell)
    }

    /// With the values' labels, as a title takes them.
    pub fn words(&self, node: &Node) -> Checked<Text> {
        Filler::new(self, Unknown::Refused).words(node)
    }

    pub fn heading(&self, value: &Value) -> Checked<Heading> {
        Filler::new(self, Unknown::Refused).heading(value)
    }
}
