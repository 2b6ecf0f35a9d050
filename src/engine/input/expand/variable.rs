//! Reads the variables of an `each` and of a grid's axes, with the values that they go through.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::lets::variable_name;
use super::scope::Scope;
use super::value::{Value, escape_dollars, is_number, slug};
use crate::engine::fault::{Checked, Place, all};
use crate::engine::figure::trimmed;
use crate::engine::input::syntax::keys::{Key, Shape};
use crate::engine::input::syntax::readers::InContext;
use crate::engine::input::syntax::{Entry, Node, ranges};
use crate::engine::limits::{EXPANSIONS, NESTING, RANGE_DECIMALS};
use crate::engine::table::{Heading, Text};

pub(crate) const EACH: Key<InContext> = Key::optional(
    "each",
    InContext(|| Shape::Named("variables")),
    "Variables with a list of values each. The table or the page is repeated for every combination",
);

/// This function returns a value for each unit that a node selects, for `{units: …}` among the values of a variable.
pub(crate) type SelectUnits<'a> = &'a (dyn Fn(&Node) -> Checked<Vec<Value>> + Sync);

fn refuse_too_many<T>(count: usize, place: &Place) -> Checked<T> {
    let fault = place.fault(format!("{count} values are past the limit of {EXPANSIONS}"));
    fault.refuse("use a larger `step` or fewer variables, or give the numbers to the table itself")
}

/// Returns the values of a number, a range of numbers, or any other word.
fn values_of_word(word: &Node) -> Checked<Vec<Value>> {
    let text = word.text()?;
    let span = text.split("step").next().unwrap_or(text);
    let is_range = ranges::ends(span).is_some_and(|(from, to)| is_number(from.trim()) && is_number(to.trim()));
    if !is_range {
        let key = text.strip_suffix('%').map(str::trim).filter(|number| is_number(number)).unwrap_or(text);
        return Ok(vec![Value::new(key, word.part(&escape_dollars(text)), Vec::new())]);
    }
    let range = ranges::range(word, RANGE_DECIMALS.into(), &|end| end.decimal(RANGE_DECIMALS.into()))?;
    let step = range.step.unwrap_or(10_i64.pow(RANGE_DECIMALS.into()));
    let count = (range.last - range.first) / step + 1;
    if count > EXPANSIONS as i64 {
        return refuse_too_many(count as usize, &word.place);
    }
    let numbers = (0..count).map(|at| trimmed(range.first + at * step, RANGE_DECIMALS));
    Ok(numbers.map(|number| Value::new(&number, word.part(&number), Vec::new())).collect())
}

/// Returns the one value of a mapping with a `key`, or a value for each unit that its `units` selects.
fn values_of_mapping(node: &Node, scope: &Scope, select_units: SelectUnits<'_>) -> Checked<Vec<Value>> {
    let fields = node.fields()?;
    if let Some(key) = fields.get("key") {
        let key = scope.fill(key)?;
        let text = key.text()?;
        return Ok(vec![Value::new(text, key.part(&escape_dollars(text)), fields.entries.to_vec())]);
    }
    let Some(units) = fields.get("units") else {
        return node.fault("this value has no `key`").refuse("add one, or select units with `{units: …}`");
    };
    let mut values = select_units(&scope.fill(units)?)?;
    for value in &mut values {
        value.fields.splice(..0, fields.entries.iter().filter(|entry| !entry.is("units")).cloned());
    }
    Ok(values)
}

/// Returns the folders and the name of a value that is the path of a ruleset or a map.
fn parts_of_path(value: &Value) -> Option<Vec<&str>> {
    let (_, ending) = value.key.rsplit_once('.')?;
    let is_yaml = ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml");
    is_yaml.then(|| value.key.split(['/', '\\']).collect())
}

/// Cuts each path down to as much of its end as tells it from the others, since a value's key and label are published.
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

/// A variable of `each` or of a grid has a name and a list of values. Each value gives a table, page, row or column.
pub(crate) struct Variable {
    /// The name is in lower case.
    pub name: String,
    pub place: Place,
    pub values: Vec<Arc<Value>>,
}

/// Returns the title of the axis that a variable gives: the product's word for its name, if there is one.
pub(crate) fn axis_title(name: &str) -> Text {
    let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
    let capitalized: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let either = |otherwise: Text, group: &str| Text::Either(format!("{group}.{name}"), Box::new(otherwise));
    ["field", "axis"].into_iter().fold(Text::plain(capitalized), either)
}

impl Variable {
    pub fn read(entry: &Entry, scope: &Scope, select_units: SelectUnits<'_>) -> Checked<Self> {
        let mut variable = Self { name: variable_name(entry)?, place: entry.place.clone(), values: Vec::new() };
        variable.add_values(&entry.value, scope, select_units, 0)?;
        if variable.values.is_empty() {
            return entry.value.fault(format!("`{}` has no values", entry.name)).refuse("give it a list, or a range");
        }
        shorten_paths(&mut variable.values);
        let mut keys = BTreeSet::new();
        if let Some(repeated) = variable.values.iter().find(|value| !keys.insert(slug(&value.key).to_lowercase())) {
            let fault = repeated.node.fault(format!("two values of `{}` have the key `{}`", entry.name, repeated.key));
            return fault.refuse("drop one, or give each a `key` of its own");
        }
        Ok(variable)
    }

    /// Adds the values that `node` gives. Lists within lists are flattened.
    fn add_values(&mut self, node: &Node, scope: &Scope, select_units: SelectUnits<'_>, depth: usize) -> Checked<()> {
        scope.count_nodes(1, &node.place)?;
        if depth > NESTING {
            return node.fault("a variable here stands for itself").refuse("give it a value that does not mention it");
        }
        let node = scope.resolve(node)?;
        if node.is_list() || node.is_null() {
            return node.items().iter().try_for_each(|item| self.add_values(item, scope, select_units, depth + 1));
        }
        let more = if node.is_map() {
            values_of_mapping(node, scope, select_units)
        } else {
            values_of_word(&scope.fill(node)?)
        }?;
        scope.count_nodes(more.len(), &node.place)?;
        self.values.extend(more.into_iter().map(Arc::new));
        if self.values.len() > EXPANSIONS { refuse_too_many(self.values.len(), &self.place) } else { Ok(()) }
    }

    /// Returns a scope for each value.
    pub fn scopes(&self, outer: &Scope) -> Vec<Scope> {
        self.values.iter().map(|value| outer.with(&self.name, value.clone())).collect()
    }
}

/// Returns a scope for each combination of the variables of an `each`. A later variable may depend on an earlier one.
pub(crate) fn combinations(each: &Node, outer: &Scope, select_units: SelectUnits<'_>) -> Checked<Vec<Scope>> {
    let entries = outer.resolve(each)?.fields()?.entries;
    if entries.is_empty() {
        return each.fault("`each` names no variable").refuse("write it as in `each: {turns: [0, 5]}`");
    }
    all(entries.iter().map(variable_name))?;
    let mut scopes = vec![outer.clone()];
    for entry in entries {
        let mut extended = Vec::new();
        for scope in &scopes {
            let variable = Variable::read(entry, scope, select_units).map_err(|error| error.under(&scope.values()))?;
            extended.extend(variable.scopes(scope));
            if extended.len() > EXPANSIONS {
                return refuse_too_many(extended.len().max(scopes.len() * variable.values.len()), &each.place);
            }
        }
        scopes = extended;
    }
    Ok(scopes)
}
