//! Typed values, written as a scenario would have them.

use super::Node;
use super::keys::{AnyKey, Key, Presence, Writer};

/// A mapping that is put together from typed values, each written by its own [`Key`].
///
/// A calculator's address is made of one. So are the questions of the library, which then pass the same checks as a scenario.
#[derive(Debug, Clone, Default)]
pub(crate) struct WrittenKeys(Vec<(&'static str, Node)>);

impl WrittenKeys {
    /// Writes a node under `key`, in place of any that is there.
    pub fn set_node(&mut self, key: &dyn AnyKey, node: Node) {
        self.insert(key.name(), node);
    }

    fn insert(&mut self, name: &'static str, node: Node) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = node,
            None => self.0.push((name, node)),
        }
    }

    pub fn set<R: Writer>(&mut self, key: &Key<R>, value: &R::Value) {
        self.set_node(key, key.reader.write(value));
    }

    /// Writes `value` unless it is the `usual` one.
    pub fn set_unless<R: Writer<Value: PartialEq>>(&mut self, key: &Key<R>, value: &R::Value, usual: &R::Value) {
        if value != usual {
            self.set(key, value);
        }
    }

    /// Writes `value` unless it is the key's default.
    pub fn set_unless_default<R: Writer<Value: PartialEq>>(&mut self, key: &Key<R>, value: &R::Value) {
        let has_default = matches!(key.presence, Presence::Default(_));
        if !has_default || !key.default().is_ok_and(|default| default == *value) {
            self.set(key, value);
        }
    }

    /// Adds names to the list under a key. A list that stays empty is not written.
    pub fn add_names(&mut self, key: &dyn AnyKey, names: impl IntoIterator<Item = impl ToString>) {
        let earlier = self.get(key).into_iter().flat_map(Node::items).cloned();
        let list = Node::list(earlier.chain(names.into_iter().map(Node::word)));
        if !list.items().is_empty() {
            self.set_node(key, list);
        }
    }

    /// Writes a mapping, unless it is empty.
    pub fn set_mapping(&mut self, key: &dyn AnyKey, mapping: Self) {
        if !mapping.0.is_empty() {
            self.set_node(key, mapping.into_node());
        }
    }

    /// Writes a list of mappings.
    pub fn set_mappings(&mut self, key: &dyn AnyKey, mappings: impl IntoIterator<Item = Self>) {
        self.set_node(key, Node::list(mappings.into_iter().map(Self::into_node)));
    }

    /// Adds the keys of `others`, which win over its own.
    pub fn extend(&mut self, others: Self) {
        for (name, node) in others.0 {
            self.insert(name, node);
        }
    }

    pub fn get(&self, key: &dyn AnyKey) -> Option<&Node> {
        self.0.iter().find(|(name, _)| *name == key.name()).map(|(_, node)| node)
    }

    pub fn remove<R>(&mut self, key: &Key<R>) {
        self.0.retain(|(name, _)| *name != key.name);
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|(name, _)| *name)
    }

    pub fn into_node(self) -> Node {
        Node::map(self.0)
    }
}
