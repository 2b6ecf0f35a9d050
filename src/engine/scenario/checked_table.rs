//! Checks one entry of `tables`: the spec of its figures, and the id, caption and notes that it is shown with.

use super::check_spec::{check_spec, fill_table};
use super::expansion::{self, check_all};
use super::grid;
use super::kind_table::Requirements;
use super::spec::{TableSource, TableSpec};
use super::table_keys::{ID, LINKS, NOTE, NOTES, OUTER_KEYS, TEMPLATE, TITLE, style_key_names, table_id};
use super::variables::RulesetLookup;
use super::workload::Workload;
use crate::engine::fault::{Checked, Place, Remarks, Together};
use crate::engine::figure::Style;
use crate::engine::input::expand::{EACH, Scope, combinations, slug};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::syntax::{Fields, Node, WrittenKeys, keys};
use crate::engine::kinds::printing_notes;
use crate::engine::table::{NoteLength, Table, Text};

/// This is a table of a scenario that has passed its checks and is ready to be computed.
pub(crate) struct CheckedTable {
    pub id: String,
    pub kind: &'static str,
    pub place: Place,
    /// This is a scenario of this table alone, which a site hands to its playground.
    pub alone: Node,
    /// This names the folder of the pages that its headings link to.
    pub links: Option<Node>,
    /// These labels tell it from the other tables of its `each`.
    pub(super) value_labels: Vec<Text>,
    pub(super) spec: TableSpec,
    title: Option<Text>,
    note: Option<Text>,
    note_length: Option<NoteLength>,
    template: Option<(String, Place)>,
}

/// Returns the names of the keys that the kinds in a `spec` take.
fn keys_taken(spec: &TableSpec) -> Vec<&'static str> {
    let mut dependencies = spec.dependencies(Requirements::default());
    dependencies.dedup_by_key(|dependency| dependency.table.kind.name);
    let mut names: Vec<&str> =
        dependencies.iter().flat_map(|dependency| keys::names(dependency.table.kind.keys)).collect();
    names.sort_unstable();
    names.dedup();
    names
}

/// Returns a scenario that has only this table, with the settings that it takes from its file.
fn standalone_scenario(request: &Request<'_>, scope: &Scope, spec: &TableSpec) -> Checked<Node> {
    let taken = style_key_names().into_iter().chain([NOTES.name]).chain(keys_taken(spec));
    // A file that the table replaces with another is no part of it.
    let is_replaced = |name: &str| [RULESET.name, MAP.name].contains(&name) && request.table.get(name).is_some();
    let settings =
        taken.filter(|name| !is_replaced(name)).filter_map(|name| Some((name, request.file.get(name)?.clone())));
    let table = request.table.without(&[EACH.name, LINKS.name]);
    let table = match &spec.source {
        TableSource::One(_) => scope.fill(&table)?,
        TableSource::Grid(grid) => grid.layout.fill_outer_variables(&table, scope)?,
    };
    Ok(Node::map(settings.chain([("tables", Node::list([table]))])))
}

/// Refuses a variable of `each` that the table never uses, and notes one that only its id, title or note uses.
fn check_variables_are_used(written: &Request<'_>, each: Fields<'_>, scopes: &[Scope]) -> Checked<()> {
    let without_texts = written.table.without(&[ID.name, TITLE.name, NOTE.name]);
    for variable in each.entries {
        let name = variable.name.to_lowercase();
        if expansion::is_used(&name, &without_texts, scopes) {
            continue;
        }
        if !expansion::is_used(&name, &Node::of(written.table), scopes) {
            expansion::refuse_unused(&name, &variable.place)?;
        }
        let note = variable.place.fault(format!("`{name}` only names these tables, which all have the same figures"));
        written.remarks.note(note.help(format!("write `${name}` where its value belongs")));
    }
    Ok(())
}

impl CheckedTable {
    /// Checks a table that is `written` with the variables of this `scope`.
    fn check_in(written: &Request<'_>, scope: &Scope) -> Checked<Self> {
        let filled = fill_table(&Node::of(written.table), scope)?;
        let table = filled.fields()?;
        let request = &Request { table, ..*written };
        let (spec, id, title, note) =
            (check_spec(request, scope, OUTER_KEYS), ID.given(table), TITLE.given(table), NOTE.given(table))
                .together()?;
        let kind = match &spec.source {
            TableSource::One(table) => table.kind.name,
            TableSource::Grid(_) => grid::keys::KIND_NAME,
        };
        Ok(Self {
            id: id.unwrap_or_else(|| kind.to_owned()),
            kind,
            place: table.place.clone(),
            alone: standalone_scenario(written, scope, &spec)?,
            links: request.layers(&LINKS).last().cloned(),
            value_labels: Vec::new(),
            spec,
            title,
            note,
            note_length: NOTES.given(table)?.or(NOTES.given(request.file)?),
            template: TEMPLATE.given(table)?,
        })
    }

    /// Checks one of the tables of an `each`, and gives it an id and a caption that the others do not have.
    fn check_one_of_many(written: &Request<'_>, scope: &Scope, outer: &Scope) -> Checked<Self> {
        let mut table = Self::check_in(written, scope)?;
        let own_id = Node::map(ID.node(written.table).map(|id| (ID.name, id.clone())));
        let in_id = scope.fill_known(&own_id)?.mentioned;
        for binding in scope.bound_since(outer).iter().filter(|binding| !in_id.contains(&binding.name)) {
            table.id.extend(["-", &slug(&binding.value.key)]);
        }
        table_id(&Node::word(&table.id).at(table.place.clone()))?;
        table.value_labels = expansion::value_labels(scope, outer, TITLE.node(written.table))?;
        Ok(table)
    }

    /// Returns the tables that one entry of `tables` gives: one, or one for each combination of its `each`.
    pub(super) fn check_each(written: &Request<'_>, outer: &Scope) -> Checked<Vec<Self>> {
        let Some(each) = EACH.node(written.table) else { return Ok(vec![Self::check_in(written, outer)?]) };
        let lookup = RulesetLookup::new(written, outer, None);
        let scopes = combinations(each, &lookup.attach_to(outer), &|units| lookup.select_units(units, written))?;
        let check =
            |scope: &Scope, remarks: &Remarks| Self::check_one_of_many(&Request { remarks, ..*written }, scope, outer);
        let tables = check_all(&scopes, &each.place, written.remarks, check, Self::load)?;
        check_variables_are_used(written, outer.resolve(each)?.fields()?, &scopes)?;
        Ok(tables)
    }

    pub(crate) fn style(&self) -> Style {
        self.spec.style()
    }

    /// Estimates what it takes to compute the table.
    pub(crate) fn load(&self) -> Workload {
        self.spec.workload()
    }

    /// Returns whether any kind in the table takes this key.
    pub(super) fn takes(&self, key: &str) -> bool {
        keys_taken(&self.spec).contains(&key)
    }

    /// Writes the case that its kind's calculator starts from, if there is such a calculator.
    pub(crate) fn calculator_keys(&self) -> Option<WrittenKeys> {
        match &self.spec {
            TableSpec { source: TableSource::One(table), minus: None, .. } => table.builder.calculator_keys(),
            _ => None,
        }
    }

    /// Gives the computed `table` its id, caption, notes and template.
    pub(super) fn finish(&self, mut table: Table) -> Table {
        table.id.clone_from(&self.id);
        table.template.clone_from(&self.template);
        table.note_length = self.note_length;
        if let Some(title) = &self.title {
            table.retitle(title.clone());
        }
        let not_in_title: Vec<Text> =
            self.value_labels.iter().filter(|label| !table.title.mentions(label)).cloned().collect();
        table.title = expansion::with_labels(table.title, not_in_title);
        table.notes.splice(..0, self.note.clone());
        table.conventions.extend(printing_notes(&table, self.style()));
        table
    }
}
