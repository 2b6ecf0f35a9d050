//! One table of a scenario as it is shown: its id, its caption and its notes, around its recipe.

use super::catalog::{ID, LINKS, NOTE, OUTER_KEYS, TEMPLATE, TITLE, table_id};
use super::compute::Demand;
use super::expansion::{self, Load, expand};
use super::grid;
use super::recipe::{Origin, Recipe};
use super::variables::Glossary;
use crate::engine::fault::{Checked, Place, Remarks, Together};
use crate::engine::figure::{Extremes, Style};
use crate::engine::input::expand::{EACH, Scope, combinations, slug};
use crate::engine::input::settings::Request;
use crate::engine::input::settings::civ4::RULESET;
use crate::engine::input::settings::risk::map::MAP;
use crate::engine::input::syntax::{Node, keys};
use crate::engine::table::{Inputs, Table, Text, word};

/// A table that has passed its checks.
pub(crate) struct CheckedTable {
    pub id: String,
    pub kind: &'static str,
    pub place: Place,
    /// A scenario of this table alone.
    pub alone: Node,
    /// The folder of the pages that its headings link to.
    pub links: Option<Node>,
    /// What tells it from the other tables of its `each`.
    pub(super) marks: Vec<Text>,
    pub(super) recipe: Recipe,
    title: Option<Text>,
    note: Option<Text>,
    template: Option<(String, Place)>,
}

/// The notes on how the figures are printed.
fn conventions(table: &Table, style: Style) -> impl Iterator<Item = Text> + use<> {
    let rounding = if table.cells.is_sampled() { "note.rounding.sampled" } else { "note.rounding.exact" };
    let extremes = match style.extremes {
        _ if table.cells.figures().any(|figure| figure.marked) => Some("note.extremes.marked"),
        Extremes::Rounded if table.cells.figures().any(|figure| figure.percent) => Some("note.extremes.rounded"),
        _ => None,
    };
    [word(rounding).about("rounding")].into_iter().chain(extremes.map(|key| word(key).about("extremes")))
}

/// The keys that the kinds of a recipe take.
fn keys_taken(recipe: &Recipe) -> Vec<&'static str> {
    let mut found = Vec::new();
    recipe.calculations(Demand::default(), &mut found);
    found.dedup_by_key(|(calculation, _)| calculation.kind.name);
    let mut names: Vec<&str> = found.iter().flat_map(|(calculation, _)| keys::names(calculation.kind.keys)).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn alone(request: &Request<'_>, scope: &Scope, recipe: &Recipe) -> Checked<Node> {
    let taken = Recipe::style_keys().into_iter().chain(keys_taken(recipe));
    // A file that the table replaces with another is no part of it.
    let is_replaced = |name: &str| [RULESET.name, MAP.name].contains(&name) && request.table.get(name).is_some();
    let settings =
        taken.filter(|name| !is_replaced(name)).filter_map(|name| Some((name, request.file.get(name)?.clone())));
    let table = request.table.without(&[EACH.name, LINKS.name]);
    let table = match &recipe.origin {
        Origin::One(_) => scope.fill(&table)?,
        Origin::Grid(grid) => grid.with_only_its_own_variables(&table, scope)?,
    };
    Ok(Node::map(settings.chain([("tables", Node::list([table]))])))
}

impl CheckedTable {
    /// For a table without variables.
    pub(crate) fn check(request: &Request<'_>) -> Checked<Self> {
        Self::check_in(request, &Scope::default())
    }

    fn check_in(written: &Request<'_>, scope: &Scope) -> Checked<Self> {
        let filled = Recipe::fill(&Node::of(written.table), scope)?;
        let table = filled.fields()?;
        let request = &Request { table, ..*written };
        let (recipe, id, title, note) =
            (Recipe::check(request, scope, OUTER_KEYS), ID.given(table), TITLE.given(table), NOTE.given(table))
                .together()?;
        let kind = match &recipe.origin {
            Origin::One(calculation) => calculation.kind.name,
            Origin::Grid(_) => grid::LISTING.name,
        };
        Ok(Self {
            id: id.unwrap_or_else(|| kind.to_owned()),
            kind,
            place: table.place.clone(),
            alone: alone(written, scope, &recipe)?,
            links: request.layers(&LINKS).last().cloned(),
            marks: Vec::new(),
            recipe,
            title,
            note,
            template: TEMPLATE.given(table)?,
        })
    }

    /// One of the tables of an `each`, with an id and a caption that the others do not have.
    fn check_one_of_many(written: &Request<'_>, scope: &Scope, outer: &Scope) -> Checked<Self> {
        let mut planned = Self::check_in(written, scope)?;
        let own_id = Node::map(ID.node(written.table).map(|id| (ID.name, id.clone())));
        let (_, named) = scope.fill_known(&own_id)?;
        for (_, value) in scope.beyond(outer).iter().filter(|(name, _)| !named.contains(name)) {
            planned.id.extend(["-", &slug(&value.key)]);
        }
        table_id(&Node::word(&planned.id).at(planned.place.clone()))?;
        planned.marks = expansion::marks(scope, outer, TITLE.node(written.table))?;
        Ok(planned)
    }

    /// The tables that one entry of `tables` gives.
    pub(super) fn check_each(written: &Request<'_>, outer: &Scope) -> Checked<Vec<Self>> {
        let Some(each) = EACH.node(written.table) else { return Ok(vec![Self::check_in(written, outer)?]) };
        let glossary = Glossary::new(written, outer, None);
        let scopes = combinations(each, &glossary.naming(outer), &|units| glossary.units(units, written))?;
        let check =
            |scope: &Scope, remarks: &Remarks| Self::check_one_of_many(&Request { remarks, ..*written }, scope, outer);
        let tables = expand(&scopes, &each.place, written.remarks, check, Self::load)?;
        let figures = written.table.without(&[ID.name, TITLE.name, NOTE.name]);
        for variable in outer.unfold(each)?.fields()?.entries {
            let name = variable.name.to_lowercase();
            if expansion::is_used(&name, &figures, &scopes) {
                continue;
            }
            if !expansion::is_used(&name, &Node::of(written.table), &scopes) {
                expansion::refuse_unused(&name, &variable.place)?;
            }
            let note =
                variable.place.fault(format!("`{name}` only names these tables, which all have the same figures"));
            written.remarks.note(note.help(format!("write `${name}` where its value belongs")));
        }
        Ok(tables)
    }

    pub(crate) fn style(&self) -> Style {
        self.recipe.style()
    }

    pub(crate) fn load(&self) -> Load {
        self.recipe.load()
    }

    pub(super) fn takes(&self, key: &str) -> bool {
        keys_taken(&self.recipe).contains(&key)
    }

    /// What its kind's calculator starts from, if there is one.
    pub(crate) fn inputs(&self) -> Option<Inputs> {
        match &self.recipe {
            Recipe { origin: Origin::One(calculation), minus: None, .. } => calculation.plan.inputs(),
            _ => None,
        }
    }

    pub(super) fn finish(&self, mut table: Table) -> Table {
        table.id.clone_from(&self.id);
        table.template.clone_from(&self.template);
        if let Some(title) = &self.title {
            table.retitle(title.clone());
        }
        let unsaid: Vec<Text> = self.marks.iter().filter(|mark| !table.title.mentions(mark)).cloned().collect();
        table.title = expansion::marked(table.title, unsaid);
        table.notes.splice(..0, self.note.clone());
        table.conventions.extend(conventions(&table, self.style()));
        table
    }
}
