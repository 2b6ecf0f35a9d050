//! One thing that a reader does to a calculator's entries.

use serde::Deserialize;

use super::FormValues;

/// One change by the reader. A page sends all those that the engine has not yet confirmed, so none is lost.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::engine::calculator) enum Edit {
    /// A field has a new value.
    Set { name: String, value: String },
    /// One item of a field that holds several is ticked or unticked.
    Tick { name: String, item: String, is_ticked: bool },
    /// A button is pressed. Its action is a verb and its arguments, with dots between them.
    Press(String),
}

impl Edit {
    /// Makes the change that an edit of a field stands for.
    pub fn apply_to_field(&self, values: &mut FormValues) {
        match self {
            Self::Set { name, value } => values.set(name, value),
            Self::Tick { name, item, is_ticked } => {
                let others = values.get(name).split(',').filter(|other| !other.is_empty() && other != item);
                let items: Vec<&str> = others.chain(is_ticked.then_some(item.as_str())).collect();
                values.set(name, items.join(","));
            }
            Self::Press(_) => {}
        }
    }

    /// Returns the new value, if this sets the field with this name.
    pub fn value_of(&self, field: &str) -> Option<&str> {
        match self {
            Self::Set { name, value } if name == field => Some(value),
            _ => None,
        }
    }

    /// Returns what follows `verb` and a dot in the action, if this is the press of such a button.
    pub fn arguments_of(&self, verb: &str) -> Option<&str> {
        let Self::Press(action) = self else { return None };
        let rest = action.strip_prefix(verb)?;
        if rest.is_empty() { Some(rest) } else { rest.strip_prefix('.') }
    }
}

/// Returns the arguments of an action, if they are `COUNT` whole numbers.
pub(in crate::engine::calculator) fn numbers<const COUNT: usize>(arguments: &str) -> Option<[u32; COUNT]> {
    let numbers: Option<Vec<u32>> = arguments.split('.').map(|number| number.parse().ok()).collect();
    numbers?.try_into().ok()
}
