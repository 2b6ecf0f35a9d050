//! This module reads the earlier addresses of a book's pages, and checks that each can lead to its page.

use std::collections::BTreeMap;

use super::outline::{Outline, key_of};
use super::page::Page;
use super::paths;
use crate::engine::fault::{Checked, Place, all};
use crate::engine::input::syntax::Node;
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::{has_ending, is_markdown, is_scenario, resolve, stem};
use crate::engine::scenario::reference::decoded;
use crate::project::config::Config;

/// An alias is an earlier address of a page.
pub(super) struct Alias {
    /// This was the page's name below a language's folder, without an ending.
    pub stem: String,
    /// This is the position of the only language that it holds for, if it was written with that language's folder.
    pub language: Option<usize>,
    /// This is the page's position in the outline.
    pub page: usize,
    pub place: Place,
}

/// These are all aliases of a book.
#[derive(Default)]
pub(super) struct Aliases {
    /// The keys are an alias's stem in lower case, as some disks compare names, and its language.
    by_key: BTreeMap<(String, Option<usize>), Alias>,
}

/// Returns the stem that an alias of the `page` means, from the site's root.
fn stem_of(alias: &Node, page: &Page) -> Checked<String> {
    let written = alias.text()?.trim();
    if written.is_empty() || written.contains(['#', '?']) {
        let fault = alias.fault(format!("`{written}` is not the address of a page"));
        return fault.refuse("write it as in `old.html`; what follows the `#` of a link is passed on by itself");
    }
    if written.contains(", ") {
        return alias.fault("this may be several addresses").refuse("write them in brackets, or a comma as `%2C`");
    }
    let path = decoded(written).replace('\\', "/");
    let from = if path.contains('/') && !path.starts_with('.') { "" } else { &page.stem };
    let Some(name) = resolve(from, &path).filter(|_| !paths::is_external(&path)) else {
        let fault = alias.fault(format!("the alias `{written}` leads out of the site"));
        return fault.refuse("give its path from the top of the site, as in `/risk/old.html`");
    };
    if paths::is_hidden(&name) || name.contains(char::is_control) {
        return alias.fault("no page can have this name").refuse("write it as in `old.html`");
    }
    if has_ending(&name, &["pdf", "csv", "json", "xlsx", "svg", "png", "htm", "php"]) {
        let fault = alias.fault(format!("`{written}` is not the address of a page that oddsbook could write"));
        return fault.refuse("only a page that ends in `.html` or `/` can lead to another; ask your host for others");
    }
    Ok(if path.ends_with('/') || name.is_empty() {
        format!("{name}/index").trim_start_matches('/').to_owned()
    } else if is_markdown(&name) || is_scenario(&name) || has_ending(&name, &["html"]) {
        stem(&name).to_owned()
    } else {
        name
    })
}

/// Refuses a `stem` that starts with the folder of the sources or with where the site is published, unless the site has
/// such a folder too. Nobody would notice that its redirect lies elsewhere.
fn check_start(stem: &str, alias: &Node, outline: &Outline, config: &Config) -> Checked<()> {
    let published_at = paths::path_of(config.base_url.as_deref().unwrap_or("/")).trim_start_matches('/');
    for start in ["content/", published_at].into_iter().filter(|start| !start.is_empty()) {
        if let Some(rest) = stem.strip_prefix(start).filter(|_| outline.find(&format!("{start}index")).is_none()) {
            let fault = alias.fault(format!("an alias starts from the top of the site, which has no folder `{start}`"));
            return fault.refuse(format!("write `/{rest}.html`"));
        }
    }
    Ok(())
}

impl Alias {
    fn read(node: &Node, page: usize, outline: &Outline, config: &Config) -> Checked<Self> {
        let (whole, languages) = (stem_of(node, &outline.pages[page])?, &config.languages);
        check_start(&whole, node, outline, config)?;
        let (folder, rest) = whole.split_once('/').unwrap_or_default();
        let language = (1..languages.len()).find(|language| languages[*language] == folder);
        let stem = if language.is_some() { rest } else { &whole };
        if outline.find(stem).is_some() {
            let fault = node.fault(format!("the alias `{whole}.html` is the address of a page"));
            return fault.refuse("remove the alias, or that page");
        }
        Ok(Self { stem: stem.to_owned(), language, page, place: node.place.clone() })
    }
}

impl Aliases {
    /// Returns the aliases that are sound, and the faults of the rest.
    pub fn read(outline: &Outline, scenarios: &ComputedScenarios, config: &Config) -> (Self, Checked<()>) {
        let mut aliases = Self::default();
        let mut results = Vec::new();
        for (index, page) in outline.pages.iter().enumerate() {
            let scenario = page.scenario.as_ref().and_then(|name| scenarios.get(name));
            let of_texts = page.prose.values().map(|prose| &prose.settings);
            let settings = of_texts.chain(scenario.map(|file| &file.scenario.settings));
            for node in settings.flat_map(|settings| &settings.aliases) {
                results.push(Alias::read(node, index, outline, config).and_then(|alias| aliases.add(alias, outline)));
            }
        }
        (aliases, all(results).map(drop))
    }

    fn add(&mut self, alias: Alias, outline: &Outline) -> Checked<()> {
        let (page, place) = (alias.page, alias.place.clone());
        let first = self.by_key.entry((key_of(&alias.stem).to_lowercase(), alias.language)).or_insert(alias);
        if first.page == page {
            return Ok(());
        }
        let [one, other] = [first.page, page].map(|page| outline.pages[page].html_name());
        let fault = place.fault(format!("`{}.html` is an alias of both `{one}` and `{other}`", first.stem));
        fault.refuse("keep it on one of them")
    }

    /// Returns the position of the page that had this `stem`.
    pub fn find(&self, stem: &str) -> Option<usize> {
        self.by_key.get(&(key_of(stem).to_lowercase(), None)).map(|alias| alias.page)
    }

    /// Returns the aliases that hold in a language. One that names that language wins over one for all.
    pub fn in_language(&self, language: usize) -> impl Iterator<Item = &Alias> {
        let holds = move |((key, only), _): &(&(String, Option<usize>), &Alias)| match only {
            Some(only) => *only == language,
            None => !self.by_key.contains_key(&(key.clone(), Some(language))),
        };
        self.by_key.iter().filter(holds).map(|(_, alias)| alias)
    }
}
