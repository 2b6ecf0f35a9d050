//! A calculator's inputs, as its address holds them. Names are paths into a table's keys, such as `tile.city`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b'/').remove(b':');

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inputs(pub Vec<(String, String)>);

impl Inputs {
    /// Empty if it is not given.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.0.push((name.to_owned(), value.to_string())),
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.set(name, value);
        self
    }

    pub fn set_unless<T: ToString + PartialEq>(&mut self, name: &str, value: T, usual: T) {
        if value != usual {
            self.set(name, value);
        }
    }

    pub fn set_list<'a>(&mut self, name: &str, items: impl IntoIterator<Item = &'a str>) {
        self.set_unless(name, Vec::from_iter(items).join(","), String::new());
    }

    /// Those below `prefix`, without it.
    pub fn under(&self, prefix: &str) -> Self {
        let inner = |(name, value): &(String, String)| {
            Some((name.strip_prefix(prefix)?.strip_prefix('.')?.to_owned(), value.clone()))
        };
        Self(self.0.iter().filter_map(inner).collect())
    }

    /// All but `name` and those below it.
    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(own, _)| own.strip_prefix(name).is_none_or(|rest| !rest.is_empty() && !rest.starts_with('.')));
        self
    }

    pub fn nest(&mut self, prefix: &str, inner: Self) {
        self.0.extend(inner.0.into_iter().map(|(name, value)| (format!("{prefix}.{name}"), value)));
    }

    /// The entries of a list, which are numbered from 1.
    pub fn rows(&self, list: &str) -> Vec<Self> {
        let all = self.under(list);
        (1..).map(|number: usize| all.under(&number.to_string())).take_while(|row| !row.0.is_empty()).collect()
    }

    pub fn with_rows(self, list: &str, rows: impl IntoIterator<Item = Self>) -> Self {
        let mut inputs = self.without(list);
        (1..).zip(rows).for_each(|(number, row): (usize, _)| inputs.nest(&format!("{list}.{number}"), row));
        inputs
    }

    /// As in `attackers=10&path.1.defenders=7`.
    pub fn query(&self) -> String {
        let pair = |(name, value): &(String, String)| {
            format!("{}={}", utf8_percent_encode(name, RESERVED), utf8_percent_encode(value, RESERVED))
        };
        self.0.iter().map(pair).collect::<Vec<_>>().join("&")
    }
}
