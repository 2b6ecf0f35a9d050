//! The values that `each` and a grid's axes go through.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Scope;
use super::lets::variable_name;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Node, ranges};
use crate::engine::limits::{EXPANSIONS, NESTING};
use crate::engine::table::{Heading, Text};

pub(crate) const EACH: Key<InContext> = Key::optional(
    "each",
    InContext(|| Shape::Named("variables")),
    "Variables with their values: there is one of this for each combination",
);

const DECIMALS: u8 = 4;

/// Gives a value for each unit that a node selects.
pub(crate) type Select<'a> = &'a (dyn Fn(&Node) -> Checked<Vec<Value>> + Sync);

#[derive(Debug)]
pub(crate) struct Value {
    pub key: String,
    /// What it stands for where no field is named.
    pub node: Node,
    pub fields: Vec<Entry>,
    /// A unit's own.
    pub heading: Option<Heading>,
    /// It only keeps an outer variable of the same name out of sight.
    pub(super) is_hidden: bool,
}

pub(super) fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') && digits.parse::<f64>().is_ok()
}

/// A key as it stands in an id or in a file's name.
pub(crate) fn slug(key: &str) -> String {
    key.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect()
}

fn too_many<T>(count: usize, place: &Place) -> Checked<T> {
    let fault = place.fault(format!("{count} values are past the limit of {EXPANSIONS}"));
    fault.refuse("use a larger `step` or fewer variables, or give the numbers to the table itself")
}

impl Value {
    pub fn new(key: &str, node: Node, mut fields: Vec<Entry>) -> Self {
        fields.retain(|field| !field.is("key"));
        fields.push(Entry::new("key", node.place.clone(), node.part(&key.replace('$', "$$"))));
        Self { key: key.to_owned(), node, fields, heading: None, is_hidden: false }
    }

    pub(super) fn hidden() -> Self {
        Self { is_hidden: true, ..Self::new("", Node::list([]), Vec::new()) }
    }

    /// Whether it is a number and nothing more.
    pub fn is_number(&self) -> bool {
        self.node.as_word().is_some_and(is_number)
    }

    /// A unit's promotions and wounds are part of its name. An aside of one's own is for headings alone.
    pub fn in_a_title(&self, heading: Heading) -> Text {
        if self.fields.iter().any(|field| field.is("aside")) { heading.label } else { heading.full_label() }
    }

    /// A number, a range of numbers, or a word.
    fn of_word(word: &Node) -> Checked<Vec<Self>> {
        let text = word.text()?;
        let span = text.split("step").next().unwrap_or(text);
        if !ranges::ends(span).is_some_and(|(from, to)| is_number(from.trim()) && is_number(to.trim())) {
            let key = text.strip_suffix('%').map(str::trim).filter(|number| is_number(number)).unwrap_or(text);
            return Ok(vec![Self::new(key, word.part(&text.replace('$', "$$")), Vec::new())]);
        }
        let range = ranges::range(word, DECIMALS.into(), &|end| end.decimal(DECIMALS.into()))?;
        let step = range.step.unwrap_or(10_i64.pow(DECIMALS.into()));
        let count = (range.last - range.first) / step + 1;
        if count > EXPANSIONS as i64 {
            return too_many(count as usize, &word.place);
        }
        let numbers = (0..count).map(|at| trimmed(range.first + at * step, DECIMALS));
        Ok(numbers.map(|number| Self::new(&number, word.part(&number), Vec::new())).collect())
    }

    fn of_mapping(node: &Node, scope: &Scope, select: Select<'_>) -> Checked<Vec<Self>> {
        let fields = node.fields()?;
        if let Some(key) = fields.get("key") {
            let key = scope.fill(key)?;
            return Ok(vec![Self::new(
                key.text()?,
                key.part(&key.text()?.replace('$', "$$")),
                fields.entries.to_vec(),
            )]);
        }
        let Some(units) = fields.get("units") else {
            return node.fault("this value has no `key`").refuse("add one, or select units with `{units: …}`");
        };
        let mut values = select(&scope.fill(units)?)?;
        for value in &mut values {
            value.fields.splice(..0, fields.entries.iter().filter(|entry| !entry.is("units")).cloned());
        }
        Ok(values)
    }
}

/// Returns the folders and the name of a value that is the path of a ruleset or a map.
fn parts_of_path(value: &Value) -> Option<Vec<&str>> {
    let (_, ending) = value.key.rsplit_once('.')?;
    let is_yaml = ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml");
    is_yaml.then(|| value.key.split(['/', '\\']).collect())
}

/// A value's key and label are published, so a path keeps only as much of its end as tells it from the others.
fn shorten_paths(values: &mut [Arc<Value>]) {
    let paths: Vec<Vec<&str>> = values.iter().filter_map(|value| parts_of_path(value)).collect();
    let end_of = |parts: &[&str], count: usize| parts[parts.len().saturating_sub(count)..].join("/");
    let longest = paths.iter().map(Vec::len).max().unwrap_or(0);
    let all_differ = |count: &usize| {
        let ends: BTreeSet<String> = paths.iter().map(|parts| end_of(parts, *count).to_lowercase()).collect();
        ends.len() == paths.len()
    };
    let Some(count) = (1..longest).find(all_differ) else { return };
    for value in values {
        let Some(key) = parts_of_path(value).map(|parts| end_of(&parts, count)) else { continue };
        let heading = Some(Heading::new(&key, Text::plain(&key)));
        *value =
            Arc::new(Value { key, heading, node: value.node.clone(), fields: value.fields.clone(), is_hidden: false });
    }
}

pub(crate) struct Variable {
    /// In lower case.
    pub name: String,
    pub place: Place,
    pub values: Vec<Arc<Value>>,
}

impl Variable {
    pub fn read(entry: &Entry, scope: &Scope, select: Select<'_>) -> Checked<Self> {
        let mut variable = Self { name: variable_name(entry)?, place: entry.place.clone(), values: Vec::new() };
        variable.gather(&entry.value, scope, select, 0)?;
        if variable.values.is_empty() {
            return entry.value.fault(format!("`{}` has no values", entry.name)).refuse("give it a list, or a range");
        }
        shorten_paths(&mut variable.values);
        let mut keys = BTreeSet::new();
        if let Some(again) = variable.values.iter().find(|value| !keys.insert(slug(&value.key).to_lowercase())) {
            let fault = again.node.fault(format!("two values of `{}` have the key `{}`", entry.name, again.key));
            return fault.refuse("drop one, or give each a `key` of its own");
        }
        Ok(variable)
    }

    fn gather(&mut self, node: &Node, scope: &Scope, select: Select<'_>, depth: usize) -> Checked<()> {
        scope.spend(1, &node.place)?;
        if depth > NESTING {
            return node.fault("a variable here stands for itself").refuse("give it a value that does not mention it");
        }
        let node = scope.unfold(node)?;
        if node.is_list() || node.is_null() {
            return node.items().iter().try_for_each(|item| self.gather(item, scope, select, depth + 1));
        }
        let more =
            if node.is_map() { Value::of_mapping(node, scope, select) } else { Value::of_word(&scope.fill(node)?) }?;
        scope.spend(more.len(), &node.place)?;
        self.values.extend(more.into_iter().map(Arc::new));
        if self.values.len() > EXPANSIONS { too_many(self.values.len(), &self.place) } else { Ok(()) }
    }

    pub fn scopes(&self, outer: &Scope) -> Vec<Scope> {
        self.values.iter().map(|value| outer.with(&self.name, value.clone())).collect()
    }
}

/// A scope for each combination of the variables of an `each`. A later variable may depend on an earlier one.
pub(crate) fn combinations(each: &Node, outer: &Scope, select: Select<'_>) -> Checked<Vec<Scope>> {
    let entries = outer.unfold(each)?.fields()?.entries;
    if entries.is_empty() {
        return each.fault("`each` names no variable").refuse("write it as in `each: {turns: [0, 5]}`");
    }
    all(entries.iter().map(variable_name))?;
    let mut scopes = vec![outer.clone()];
    for entry in entries {
        let mut wider = Vec::new();
        for scope in &scopes {
            let variable = Variable::read(entry, scope, select).map_err(|error| error.under(&scope.values()))?;
            wider.extend(variable.scopes(scope));
            if wider.len() > EXPANSIONS {
                return too_many(wider.len().max(scopes.len() * variable.values.len()), &each.place);
            }
        }
        scopes = wider;
    }
    Ok(scopes)
}
