//! Describes the pages that `each` on a file gives, one for each combination of values.

use std::collections::BTreeSet;

use super::expansion::value_labels;
use crate::engine::fault::Checked;
use crate::engine::input::expand::{Scope, slug};
use crate::engine::input::syntax::Node;
use crate::engine::table::Text;

/// A member is one of the pages that a file with `each` gives. It has the page's name, order and variables.
#[derive(Clone)]
pub(crate) struct Member {
    /// This is the page's name in the folder that is named after the file.
    pub key: String,
    pub position: usize,
    /// This is the number of pages that the file gives.
    pub count: usize,
    /// The page's text is filled in with these variables.
    pub scope: Scope,
    /// This joins the labels of the page's values.
    pub(super) label: Text,
}

impl Member {
    /// Names the page after the values that `scope` adds to `outer`. [`number_pages`] sets its position and count.
    pub(super) fn new(scope: &Scope, outer: &Scope) -> Checked<Self> {
        let mut labels = value_labels(scope, outer, None)?;
        let label = if labels.len() == 1 { labels.remove(0) } else { Text::joined(labels, ", ") };
        let keys: Vec<String> = scope.bound_since(outer).iter().map(|binding| slug(&binding.value.key)).collect();
        Ok(Self { key: keys.join("-"), position: 0, count: 0, scope: scope.clone(), label })
    }
}

/// Gives all `members` of an `each` their positions, and refuses a key that is taken or cannot name a file.
pub(super) fn number_pages(members: Vec<&mut Member>, each: &Node) -> Checked<()> {
    let count = members.len();
    let mut taken = BTreeSet::from(["index".to_owned()]);
    for (position, member) in members.into_iter().enumerate() {
        let is_new = taken.insert(member.key.to_lowercase());
        if !is_new || !member.key.starts_with(|c: char| c.is_alphanumeric() || c == '-') {
            let fault = each.fault(format!("`{}` cannot be the name of this page", member.key));
            return fault
                .under(&member.scope.values())
                .refuse("give the value another `key`, which starts with a letter or a digit");
        }
        member.position = position;
        member.count = count;
    }
    Ok(())
}
