//! This module fills in the text that all pages of a scenario with `each` share, as one of them reads it.

use crate::engine::fault::{Checked, Fault, Place};
use crate::engine::input::syntax::Node;
use crate::engine::render::language::Language;
use crate::engine::scenario::Member;
use crate::engine::scenario::loader::member_name;
use crate::engine::scenario::names::{relative, resolve, stem};
use crate::engine::scenario::reference::decoded;
use crate::engine::unicode::composed;
use crate::site::paths;

/// This tells a text that all pages of a scenario with `each` share which of them it is read for, so that its variables
/// can be filled in.
#[derive(Clone, Copy)]
pub(crate) struct Generated<'a> {
    pub member: &'a Member,
    /// The scenario's name.
    pub file: &'a str,
    /// This is the language of the text, unless its words are faulty.
    pub language: Option<&'a Language>,
}

impl Generated<'_> {
    /// Returns what `![]($name)` prints, or `None` for an image with any other address.
    pub(crate) fn label(&self, address: &str, place: &Place) -> Option<Checked<String>> {
        let is_file = address.contains(['/', '#'])
            || mime_guess::from_path(address).first().is_some_and(|kind| kind.type_() == "image");
        let words = || self.member.scope.words(&Node::word(address).at(place.clone()));
        let say = |words| self.language.map(|language| language.say(&words)).unwrap_or_default();
        (address.starts_with('$') && !is_file).then(|| words().map(say))
    }

    /// Returns a warning about a variable in running text, where it would be printed as it is, or open a formula.
    pub(super) fn bare_variable(&self, text: &str, place: &Place) -> Option<Fault> {
        let names =
            text.split('$').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next());
        let name = names.into_iter().find(|name| self.member.scope.knows(name))?;
        Some(
            place.fault(format!("`${name}` is not filled in here")).help(format!("write `![](${name})` for its label")),
        )
    }

    /// Returns an address in the text `from`, with its variables filled in. The text's own name, and the scenario's,
    /// mean this page.
    pub(crate) fn address(&self, address: &str, from: &str, place: &Place) -> Checked<String> {
        let filled = self.member.scope.fill_keys(&Node::word(address).at(place.clone()), paths::encoded)?;
        let filled = filled.text()?;
        let (path, anchor) = filled.split_at(filled.find('#').unwrap_or(filled.len()));
        let is_own = |name: String| name == from || composed(stem(&name)) == composed(stem(self.file));
        if !resolve(from, &decoded(path)).is_some_and(is_own) {
            return Ok(format!("{path}{anchor}"));
        }
        Ok(paths::encoded(&relative(from, &member_name(self.file, &self.member.key))) + anchor)
    }
}
