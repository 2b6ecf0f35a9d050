//! `each` on a file: a page for each value.

use std::collections::BTreeSet;
use std::path::Path;

use super::expansion::{self, expand};
use super::variables::{self, Glossary};
use super::{CheckedTable, PageSettings, Scenario, TABLES};
use crate::engine::fault::{Checked, Remarks};
use crate::engine::input::expand::{EACH, Scope, combinations, slug};
use crate::engine::input::settings::{Files, Request};
use crate::engine::input::syntax::Node;
use crate::engine::table::Text;

/// What one page of a file with `each` is among the others.
#[derive(Clone)]
pub(crate) struct Member {
    /// Its name in the file's folder.
    pub key: String,
    pub position: usize,
    /// Of all pages.
    pub count: usize,
    /// For its text.
    pub scope: Scope,
    /// The labels of its values.
    label: Text,
}

fn check_member(written: &Request<'_>, scope: &Scope, outer: &Scope) -> Checked<Scenario> {
    let mut page = Scenario::check_page(written, scope)?;
    let mut labels = expansion::marks(scope, outer, None)?;
    let label = if labels.len() == 1 { labels.remove(0) } else { Text::joined(labels, ", ") };
    let unsaid = expansion::marks(scope, outer, written.file.get("title"))?;
    page.front.title = Some(page.front.title.map_or_else(|| label.clone(), |title| expansion::marked(title, unsaid)));
    let keys: Vec<String> = scope.beyond(outer).iter().map(|(_, value)| slug(&value.key)).collect();
    page.member = Some(Member { key: keys.join("-"), position: 0, count: 0, scope: scope.clone(), label });
    Ok(page)
}

pub(super) fn check(root: &Node, folder: &Path, files: &Files<'_>, remarks: &Remarks) -> Checked<Vec<Scenario>> {
    let file = root.fields()?;
    let tables = TABLES.node(file);
    if tables.is_none() && ["extends", "constants"].iter().any(|key| file.get(key).is_some()) {
        let help = "start its name with `_`, or keep it outside `content/`";
        return root.fault("this is a ruleset, not a scenario").refuse(help);
    }
    let written = &Request { table: file, file, folder, files, remarks };
    let outer = &variables::of_file(written, tables.map_or(&[], Node::items))?;
    let Some(each) = EACH.node(file) else { return Ok(vec![Scenario::check_page(written, outer)?]) };

    let glossary = Glossary::new(written, outer, None);
    let scopes = combinations(each, outer, &|units| glossary.units(units, written))?;
    let check = |scope: &Scope, remarks: &Remarks| check_member(&Request { remarks, ..*written }, scope, outer);
    let load = |page: &Scenario| page.tables.iter().map(CheckedTable::load).sum();
    let mut pages = expand(&scopes, &each.place, remarks, check, load)?;
    let mut keys = BTreeSet::from(["index".to_owned()]);
    for (position, member) in pages.iter_mut().filter_map(|page| page.member.as_mut()).enumerate() {
        if !keys.insert(member.key.to_lowercase()) || !member.key.starts_with(|c: char| c.is_alphanumeric() || c == '-')
        {
            let fault = each.fault(format!("`{}` cannot be the name of this page", member.key));
            return fault
                .under(&member.scope.values())
                .refuse("give the value another `key`, which starts with a letter or a digit");
        }
        (member.position, member.count) = (position, scopes.len());
    }
    Ok(pages)
}

impl Scenario {
    /// All tables of all pages, for where there are no pages. Each id starts with its page's key.
    pub fn joined(mut pages: Vec<Self>) -> Checked<Self> {
        if pages.len() == 1 {
            return Ok(pages.remove(0));
        }
        let mut tables = Vec::new();
        for page in &mut pages {
            let Some(member) = &page.member else { continue };
            for mut table in page.tables.drain(..) {
                table.id = format!("{}-{}", member.key, table.id);
                table.marks.insert(0, member.label.clone());
                tables.push(table);
            }
        }
        super::check_ids(&tables)?;
        Ok(Scenario { front: PageSettings::default(), tables, sheet: None, member: None, ..pages.swap_remove(0) })
    }
}
