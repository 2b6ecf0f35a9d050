//! The order of a book's pages, and its navigation.

use std::collections::BTreeMap;

use super::page::Page;
use super::paths::with_usual_index;
use crate::engine::scenario::library::Library;
use crate::engine::scenario::names::composed;

/// A book up to this size shows all of its pages in the navigation.
const SMALL_BOOK: usize = 60;
/// Of one folder. With more, the pages of a large book would grow with their number.
const MOST_SIBLINGS: usize = 30;

/// What pages are found by.
pub(super) fn key_of(stem: &str) -> String {
    composed(&with_usual_index(stem))
}

/// The index page that lists this one.
fn parent_of(stem: &str) -> Option<String> {
    let own = stem.strip_suffix("/index").unwrap_or(stem);
    let folder_index = own.rsplit_once('/').map_or("index".to_owned(), |(folder, _)| format!("{folder}/index"));
    (stem != "index").then_some(folder_index)
}

/// By key, with an automatic index for each folder that has none.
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

fn weight(page: &Page, library: &Library) -> i64 {
    let of_scenario = || library.get(page.scenario.as_ref()?)?.scenario.front.weight;
    page.prose.values().find_map(|prose| prose.front.weight).or_else(of_scenario).unwrap_or(i64::MAX)
}

pub(super) struct NavigationLine {
    pub page: usize,
    pub depth: usize,
    /// It stands for the pages of a folder that are left out.
    pub is_the_rest: bool,
}

/// The pages in reading order, with the home page first.
pub(super) struct Outline {
    pub pages: Vec<Page>,
    by_key: BTreeMap<String, usize>,
}

impl Outline {
    pub fn new(pages: Vec<Page>, library: &Library) -> Self {
        let mut by_parent: BTreeMap<Option<String>, Vec<Page>> = BTreeMap::new();
        for (key, page) in with_indexes(pages) {
            by_parent.entry(parent_of(&key)).or_default().push(page);
        }
        let mut outline = Self { pages: Vec::new(), by_key: BTreeMap::new() };
        let mut waiting = by_parent.remove(&None).unwrap_or_default();
        while let Some(page) = waiting.pop() {
            let (index, key) = (outline.pages.len(), key_of(&page.stem));
            let mut children = by_parent.remove(&Some(key.clone())).unwrap_or_default();
            children.sort_by_key(|child| weight(child, library));
            let adopt = |child| Page { parent: Some(index), depth: page.depth + 1, ..child };
            waiting.extend(children.into_iter().rev().map(adopt));
            if let Some(parent) = page.parent {
                outline.pages[parent].children.push(index);
            }
            outline.by_key.insert(key, index);
            outline.pages.push(page);
        }
        outline
    }

    pub fn find(&self, stem: &str) -> Option<usize> {
        self.by_key.get(&key_of(stem)).copied()
    }

    /// What the navigation shows on the page `current`.
    pub fn navigation(&self, current: usize) -> Vec<NavigationLine> {
        let trail: Vec<usize> = std::iter::successors(Some(current), |&page| self.pages[page].parent).collect();
        let mut lines = Vec::new();
        self.list(0, &trail, &mut lines);
        lines
    }

    fn list(&self, folder: usize, trail: &[usize], lines: &mut Vec<NavigationLine>) {
        let Page { ref children, depth, .. } = self.pages[folder];
        let centre = trail.iter().find_map(|page| children.binary_search(page).ok()).unwrap_or(0);
        let first = centre.saturating_sub(MOST_SIBLINGS / 2).min(children.len().saturating_sub(MOST_SIBLINGS));
        for &page in children[first..].iter().take(MOST_SIBLINGS) {
            lines.push(NavigationLine { page, depth, is_the_rest: false });
            if self.pages.len() <= SMALL_BOOK || trail.contains(&page) {
                self.list(page, trail, lines);
            }
        }
        if self.has_many_children(folder) {
            lines.push(NavigationLine { page: folder, depth, is_the_rest: true });
        }
    }

    pub fn has_many_children(&self, page: usize) -> bool {
        self.pages[page].children.len() > MOST_SIBLINGS
    }
}
