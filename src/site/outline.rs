//! This module works out the order of a book's pages, and its navigation.

use std::collections::BTreeMap;

use super::page::{Listing, Page};
use super::paths::with_usual_index;
use crate::engine::limits::{NAVIGATION_GENERATED, NAVIGATION_PAGES, NAVIGATION_SIBLINGS, NAVIGATION_UNFOLDED};
use crate::engine::scenario::computed::ComputedScenarios;
use crate::engine::scenario::names::reading_order;
use crate::engine::unicode::composed;

/// Returns the key that the page with this `stem` is found by.
pub(super) fn key_of(stem: &str) -> String {
    composed(&with_usual_index(stem))
}

/// Returns the index page that lists this one.
fn parent_of(stem: &str) -> Option<String> {
    let own = stem.strip_suffix("/index").unwrap_or(stem);
    let folder_index = own.rsplit_once('/').map_or("index".to_owned(), |(folder, _)| format!("{folder}/index"));
    (stem != "index").then_some(folder_index)
}

/// Returns the pages by key, with an automatic index for each folder that has none.
fn with_indexes(pages: Vec<Page>) -> BTreeMap<String, Page> {
    let mut wanted: Vec<String> = pages.iter().filter_map(|page| parent_of(&page.stem)).collect();
    wanted.push("index".to_owned());
    let mut pages: BTreeMap<String, Page> = pages.into_iter().map(|page| (key_of(&page.stem), page)).collect();
    while let Some(stem) = wanted.pop() {
        pages.entry(key_of(&stem)).or_insert_with(|| {
            wanted.extend(parent_of(&stem));
            Page { stem, ..Page::default() }
        });
    }
    pages
}

/// Returns what a page is sorted by: its weight, and then its place among the pages of its scenario.
fn rank(page: &Page, scenarios: &ComputedScenarios) -> (i64, usize) {
    let scenario = page.scenario.as_ref().and_then(|name| scenarios.get(name)).map(|file| &file.scenario);
    let weight = page.prose.values().find_map(|prose| prose.settings.weight).or_else(|| scenario?.settings.weight);
    (weight.unwrap_or(i64::MAX), scenario.and_then(|own| own.member.as_ref()).map_or(0, |member| member.position))
}

fn listing(page: &Page, scenarios: &ComputedScenarios) -> Listing {
    let scenario = page.scenario.as_ref().and_then(|name| scenarios.get(name)).map(|file| &file.scenario);
    let is_one_of_many =
        scenario.and_then(|own| own.member.as_ref()).is_some_and(|member| member.count > NAVIGATION_GENERATED);
    match page.prose.values().find_map(|prose| prose.settings.navigation).or_else(|| scenario?.settings.navigation) {
        Some(false) => Listing::Nowhere,
        None if is_one_of_many => Listing::InItsIndex,
        _ => Listing::InNavigation,
    }
}

/// This is one line of the navigation, in no language: the page that it leads to, and how far it is indented.
pub(super) struct NavigationLine {
    pub page: usize,
    pub depth: usize,
    /// It stands for the pages of a folder that are left out.
    pub is_the_rest: bool,
    /// Whether it is the current page, or one of the folders that hold that.
    pub is_on_trail: bool,
}

/// The outline holds a book's pages in reading order, with the home page first. It finds pages and works out the
/// navigation.
pub(super) struct Outline {
    pub pages: Vec<Page>,
    by_key: BTreeMap<String, usize>,
    /// Whether the navigation has room for all its pages at once.
    is_small: bool,
    /// Whether the navigation is so short that nothing in it needs folding.
    pub is_short: bool,
}

impl Outline {
    pub fn new(pages: Vec<Page>, scenarios: &ComputedScenarios) -> Self {
        let mut by_parent: BTreeMap<Option<String>, Vec<Page>> = BTreeMap::new();
        for (key, page) in with_indexes(pages) {
            by_parent.entry(parent_of(&key)).or_default().push(page);
        }
        let mut outline = Self { pages: Vec::new(), by_key: BTreeMap::new(), is_small: true, is_short: true };
        let mut waiting = by_parent.remove(&None).unwrap_or_default();
        while let Some(page) = waiting.pop() {
            let (index, key) = (outline.pages.len(), key_of(&page.stem));
            let mut children = by_parent.remove(&Some(key.clone())).unwrap_or_default();
            children.sort_by_cached_key(|child| (rank(child, scenarios), reading_order(&key_of(&child.stem))));
            let adopt = |child| Page {
                parent: Some(index),
                depth: page.depth + 1,
                listing: listing(&child, scenarios),
                ..child
            };
            waiting.extend(children.into_iter().rev().map(adopt));
            if let Some(parent) = page.parent {
                outline.pages[parent].children.push(index);
                outline.pages[parent].navigable.extend((page.listing == Listing::InNavigation).then_some(index));
            }
            outline.by_key.insert(key, index);
            outline.pages.push(page);
        }
        let navigable: usize = outline.pages.iter().map(|page| page.navigable.len()).sum();
        outline.is_small = navigable < NAVIGATION_PAGES;
        outline.is_short = navigable <= NAVIGATION_UNFOLDED;
        outline
    }

    /// Returns the pages before and after this one. Those that are not in the navigation are only reached from their
    /// like.
    pub fn neighbours(&self, page: usize) -> [Option<usize>; 2] {
        let own = &self.pages[page];
        let is_reached = |other: &usize| match self.pages[*other].listing {
            Listing::InNavigation => true,
            Listing::InItsIndex => self.pages[*other].parent == own.parent && own.listing == Listing::InItsIndex,
            Listing::Nowhere => false,
        };
        [(0..page).rfind(is_reached), (page + 1..self.pages.len()).find(is_reached)]
    }

    pub fn find(&self, stem: &str) -> Option<usize> {
        self.by_key.get(&key_of(stem)).copied()
    }

    /// Returns what the navigation shows on the page `current`.
    pub fn navigation(&self, current: usize) -> Vec<NavigationLine> {
        let trail: Vec<usize> = std::iter::successors(Some(current), |&page| self.pages[page].parent).collect();
        let mut lines = Vec::new();
        self.list(0, &trail, &mut lines);
        lines
    }

    fn list(&self, folder: usize, trail: &[usize], lines: &mut Vec<NavigationLine>) {
        let Page { navigable: ref children, depth, .. } = self.pages[folder];
        let centre = trail.iter().find_map(|page| children.binary_search(page).ok()).unwrap_or(0);
        let first =
            centre.saturating_sub(NAVIGATION_SIBLINGS / 2).min(children.len().saturating_sub(NAVIGATION_SIBLINGS));
        for &page in children[first..].iter().take(NAVIGATION_SIBLINGS) {
            let is_on_trail = trail.contains(&page);
            lines.push(NavigationLine { page, depth, is_the_rest: false, is_on_trail });
            // The sections of the first level can be unfolded in the page, and those below only by going there.
            if is_on_trail || (self.is_small && (depth == 0 || self.is_short)) {
                self.list(page, trail, lines);
            }
        }
        if self.has_many_children(folder) {
            lines.push(NavigationLine { page: folder, depth, is_the_rest: true, is_on_trail: false });
        }
    }

    pub fn has_many_children(&self, page: usize) -> bool {
        self.pages[page].navigable.len() > NAVIGATION_SIBLINGS
    }
}
