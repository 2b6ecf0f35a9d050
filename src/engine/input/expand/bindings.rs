//! Stores the variables that are in scope, and looks them up by name.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::lets::Lets;
use super::tokens::VariableRef;
use super::value::{Value, is_number};
use crate::engine::fault::{Checked, Place};
use crate::engine::input::syntax::Node;
use crate::engine::limits::EXPANDED_NODES;
use crate::engine::table::{Text, phrase};

/// This function returns the name that readers see for an id such as `axeman`, if the product knows one.
pub(crate) type NameLookup = Arc<dyn Fn(&str) -> Option<Text> + Send + Sync>;

/// All scopes of one file share this: the file's `let`, and the count that limits how far the file may expand.
pub(super) struct FileVariables {
    pub lets: Lets,
    /// This counts the nodes that filling in variables has made so far.
    node_count: AtomicUsize,
}

/// A binding gives a variable of `each` or of a grid one of its values.
#[derive(Clone)]
pub(crate) struct Binding {
    pub name: String,
    pub value: Arc<Value>,
}

/// The bindings are the data behind a scope. They say what each name stands for while variables are filled in.
#[derive(Clone, Default)]
pub(super) struct Bindings {
    /// This is `None` in a file without variables.
    pub file: Option<Arc<FileVariables>>,
    /// The innermost variable comes last.
    pub bound: Vec<Binding>,
    pub name_lookup: Option<NameLookup>,
}

/// This is what looking up a variable, or a field of one, finds.
#[derive(Clone, Copy)]
pub(super) enum Resolved<'a> {
    /// The variable belongs to an `each` or a grid, and has this value.
    Value(&'a Value),
    /// The node comes from `let`, or is a field.
    Node(&'a Node),
}

impl<'a> Resolved<'a> {
    /// Returns the node that takes the place of the variable.
    pub fn node(self) -> &'a Node {
        match self {
            Self::Value(value) => &value.node,
            Self::Node(node) => node,
        }
    }
}

impl Bindings {
    pub fn new(lets: Lets) -> Self {
        let file = FileVariables { lets, node_count: AtomicUsize::new(0) };
        Self { file: Some(Arc::new(file)), ..Self::default() }
    }

    /// Returns whether a `$` can start a variable in this file.
    pub fn has_variables(&self) -> bool {
        self.file.is_some()
    }

    /// Counts further `nodes` towards the file's limit, and refuses once the file is past it.
    pub fn count_nodes(&self, nodes: usize, place: &Place) -> Checked<()> {
        let count = self.file.as_ref().map_or(0, |file| file.node_count.fetch_add(nodes, Ordering::Relaxed));
        if count > EXPANDED_NODES {
            let cause = format!("with its variables filled in, the file is past the limit of {EXPANDED_NODES} values");
            return place.fault(cause).refuse("use fewer values, or split the file");
        }
        Ok(())
    }

    /// Looks up a `name` in lower case.
    pub fn get(&self, name: &str) -> Option<Resolved<'_>> {
        match self.bound.iter().rfind(|binding| binding.name == name) {
            Some(Binding { value, .. }) => (!value.is_hidden).then_some(Resolved::Value(value)),
            None => self.file.as_ref()?.lets.values.get(name).map(Resolved::Node),
        }
    }

    /// Refuses a variable that is not declared, and suggests one that is.
    pub fn refuse_unknown<T>(&self, variable: &VariableRef<'_>, at: &Node) -> Checked<T> {
        let lets = self.file.iter().flat_map(|file| file.lets.values.keys());
        let known: Vec<&String> = self.bound.iter().map(|binding| &binding.name).chain(lets).collect();
        let fault = at.fault(format!("unknown variable `${}`", variable.name));
        let fault = fault.worded("fault.unknown_variable", &[&variable.name]);
        match known.iter().find(|name| name.len() > 1 && variable.name.starts_with(name.as_str())) {
            Some(name) => fault.refuse(format!("write `$({name})` before further letters")),
            None => Err(fault
                .help("name it under `let`, or write `$$` for a dollar sign")
                .suggest(variable.name, known)
                .into()),
        }
    }

    /// Returns what readers see for a `word` that is a number, a percentage or an id.
    pub fn display_name(&self, word: &str) -> Text {
        if is_number(word) {
            return Text::number(word);
        }
        match word.strip_suffix('%').map(str::trim) {
            Some(number) if is_number(number) => phrase("percent", [Text::number(number)]),
            _ => self.name_lookup.as_ref().and_then(|look_up| look_up(word)).unwrap_or_else(|| Text::plain(word)),
        }
    }
}
