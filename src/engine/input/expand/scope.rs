//! Offers the variables that one table or page can see, and the ways to fill them in.

use std::sync::Arc;

use super::bindings::{Binding, Bindings, NameLookup};
use super::fill::{Filler, OnUnknown};
use super::lets::{Lets, UsedSettings};
use super::value::Value;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::input::syntax::{Entry, Node};
use crate::engine::table::{Heading, Text};

/// A scope holds the variables that one table or page can see, and fills them into its nodes.
///
/// The default is the scope of a file without variables, in which a `$` is just a sign.
#[derive(Clone, Default)]
pub(crate) struct Scope {
    bindings: Bindings,
}

/// This is the result of [`Scope::fill_known`]: a node that may still hold variables of an inner scope.
pub(crate) struct PartlyFilled {
    pub node: Node,
    /// This has a variable's name for each time that it was met, whether or not it is known.
    pub mentioned: Vec<String>,
}

impl Scope {
    pub fn new(lets: Lets) -> Self {
        Self { bindings: Bindings::new(lets) }
    }

    /// Returns a copy that finds the names of ids with `name_lookup`.
    pub fn with_name_lookup(&self, name_lookup: NameLookup) -> Self {
        let mut scope = self.clone();
        scope.bindings.name_lookup = Some(name_lookup);
        scope
    }

    /// Returns a copy in which the variable `name` has this `value`.
    pub fn with(&self, name: &str, value: Arc<Value>) -> Self {
        let mut scope = self.clone();
        scope.bindings.bound.push(Binding { name: name.to_owned(), value });
        scope
    }

    /// Returns a copy that acts as if these variables were not declared.
    pub fn hiding(&self, names: &[String]) -> Self {
        names.iter().fold(self.clone(), |scope, name| scope.with(name, Arc::new(Value::hidden())))
    }

    /// Returns the settings of the files that this one uses. Later ones override earlier ones.
    pub fn used_settings(&self) -> &[UsedSettings] {
        self.bindings.file.as_ref().map_or(&[], |file| &file.lets.settings)
    }

    /// Returns the variables that were given a value since this scope was made from `outer`.
    pub fn bound_since(&self, outer: &Self) -> &[Binding] {
        &self.bindings.bound[outer.bindings.bound.len()..]
    }

    /// Returns whether a variable of this name is declared.
    pub fn knows(&self, name: &str) -> bool {
        self.bindings.get(&name.to_lowercase()).is_some()
    }

    /// Describes the variables' values for a message, as in "`hp` is `80` and `era` is `ancient`".
    pub fn values(&self) -> String {
        let with_key = self.bindings.bound.iter().filter(|binding| !binding.value.key.is_empty());
        let clauses: Vec<String> =
            with_key.map(|Binding { name, value }| format!("`{name}` is `{}`", value.key)).collect();
        clauses.join(" and ")
    }

    /// Counts further `nodes` towards the file's limit, and refuses once the file is past it.
    pub(super) fn count_nodes(&self, nodes: usize, place: &Place) -> Checked<()> {
        self.bindings.count_nodes(nodes, place)
    }

    fn strict_filler(&self) -> Filler<'_> {
        Filler::new(&self.bindings, OnUnknown::Refuse)
    }

    /// Fills in all variables of a node, and refuses unknown ones.
    pub fn fill(&self, node: &Node) -> Checked<Node> {
        self.strict_filler().fill(node)
    }

    /// Fills in a mapping, but leaves the entries that are named in `later` as they are.
    pub fn fill_except(&self, mapping: &Node, later: &[&str]) -> Checked<Node> {
        let mut filler = self.strict_filler();
        let fill = |entry: &Entry| if entry.is_any(later) { Ok(entry.clone()) } else { filler.fill_entry(entry) };
        let entries = all(mapping.fields()?.entries.iter().map(fill))?;
        Ok(Node::of_entries(entries, mapping.place.clone()))
    }

    /// Fills in the known variables and keeps the others, so that the result can be read with further variables.
    pub fn fill_known(&self, node: &Node) -> Checked<PartlyFilled> {
        let mut filler = Filler::new(&self.bindings, OnUnknown::Keep);
        let node = filler.fill(node)?;
        Ok(PartlyFilled { node, mentioned: filler.mentioned })
    }

    /// Returns the node that a lone variable stands for, with its own variables still in it. Any other node is
    /// returned as it is.
    pub fn resolve<'a>(&'a self, node: &'a Node) -> Checked<&'a Node> {
        self.strict_filler().resolve(node)
    }

    /// Fills in the values' keys, as an id or an address takes them. Each key goes through `encode`.
    pub fn fill_keys(&self, node: &Node, encode: fn(&str) -> String) -> Checked<Node> {
        self.strict_filler().fill_keys(node, encode)
    }

    /// Fills in the values' labels, as a title takes them.
    pub fn words(&self, node: &Node) -> Checked<Text> {
        self.strict_filler().fill_labels(node)
    }

    /// Returns the heading of the row or column that stands for a value.
    pub fn heading(&self, value: &Value) -> Checked<Heading> {
        self.strict_filler().heading(value)
    }
}
