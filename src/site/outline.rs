//! Which pages a book has, and in which order.

use std::collections::{BTreeMap, BTreeSet};

use super::library::Library;
use super::paths::{self, is_markdown, is_private, stem};
use super::prose::Prose;
use crate::fault::{Checked, Fault, Place, Remarks};
use crate::read::content::Found;
use crate::scenario::reference::is_scenario;
use crate::scenario::values::language_code;

/// A book up to this size shows all of its pages in the navigation.
const SMALL_BOOK: usize = 60;
/// Of one folder. With more, the pages of a large book would grow with their number.
const MOST_SIBLINGS: usize = 30;

#[derive(Debug, Default)]
pub(super) struct Page {
    /// Its name below the site's root, without an ending.
    pub stem: String,
    pub scenario: Option<Found>,
    /// By the language's position in the configuration.
    pub files: BTreeMap<usize, Found>,
    pub prose: BTreeMap<usize, Prose>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: usize,
}

impl Page {
    /// The text for a language, and the language that it is in. `None` for an automatic page.
    pub fn prose_in(&self, language: usize) -> Option<(&Prose, usize)> {
        let any = self.prose.first_key_value().filter(|_| self.scenario.is_none() && self.children.is_empty());
        let found = self.prose.get_key_value(&language).or(self.prose.get_key_value(&0)).or(any);
        found.map(|(language, prose)| (prose, *language))
    }

    /// The file to blame for its output. A folder's automatic index has none.
    pub fn origin(&self) -> Option<Place> {
        self.files.values().next().or(self.scenario.as_ref()).map(|file| Place::file(&file.path))
    }
}

pub(super) fn clash(one: &Place, other: &Place, output: &str) -> Fault {
    let other = Some(other.file_name()).filter(|name| !name.is_empty()).unwrap_or("another source");
    one.fault(format!("this and {other} would both give `{output}`")).help("rename or remove one of them")
}

/// The page that a Markdown file belongs to, and the language's code if its name has one.
pub(super) fn page_of<'n>(name: &'n str, languages: &[String]) -> (&'n str, Option<usize>) {
    let whole = stem(name);
    let language = whole
        .rsplit_once('.')
        .and_then(|(_, code)| language_code(code))
        .and_then(|code| languages.iter().position(|known| *known == code));
    (if language.is_some() { stem(whole) } else { whole }, language)
}

/// Sorts the content's files into pages, by stem.
pub(super) fn gather(
    files: &[Found],
    languages: &[String],
    remarks: &Remarks,
) -> (BTreeMap<String, Page>, Vec<Checked<()>>) {
    let (mut pages, mut results) = (BTreeMap::<String, Page>::new(), Vec::new());
    let stems: BTreeSet<&str> = files.iter().map(|file| stem(&file.name)).collect();
    for file in
        files.iter().filter(|file| !is_private(&file.name) && (is_markdown(&file.name) || is_scenario(&file.name)))
    {
        let (name, language) =
            if is_markdown(&file.name) { page_of(&file.name, languages) } else { (stem(&file.name), None) };
        let is_translation = name.rsplit_once('.').is_some_and(|(original, code)| {
            code.len() == 2 && language_code(code).is_some() && stems.contains(original)
        });
        if is_markdown(&file.name) && language.is_none() && is_translation {
            let code = &name[stem(name).len() + 1..];
            let note = Place::file(&file.path)
                .fault(format!("`{code}` is not among the `languages`, so this page is left out"));
            remarks.note(note.help(format!("add `{code}` to `languages` in oddsbook.yaml")));
            continue;
        }
        let page = pages
            .entry(key_of(name))
            .or_insert_with(|| Page { stem: paths::with_usual_index(name), ..Page::default() });
        let earlier = if is_markdown(&file.name) {
            page.files.insert(language.unwrap_or(0), file.clone())
        } else {
            page.scenario.replace(file.clone())
        };
        results.extend(earlier.map(|earlier| {
            let fault = clash(&Place::file(&file.path), &Place::file(&earlier.path), &format!("{name}.html"));
            if (stem(&file.name) == name) != (stem(&earlier.name) == name) {
                let first = &languages[0];
                let help = format!("a page without a code counts as `{first}`, the first of `languages`");
                return Err(fault.help(format!("{help}: name it after its language, or put that one first")).into());
            }
            Err(fault.into())
        }));
    }
    (pages, results)
}

/// What pages are found by.
fn key_of(stem: &str) -> String {
    paths::composed(&paths::with_usual_index(stem))
}

/// The index page that lists this one.
fn parent_of(stem: &str) -> Option<String> {
    let own = stem.strip_suffix("/index").unwrap_or(stem);
    (stem != "index").then(|| own.rsplit_once('/').map_or("index".to_owned(), |(folder, _)| format!("{folder}/index")))
}

/// One line of the navigation.
pub(super) struct Signpost {
    pub page: usize,
    pub depth: usize,
    /// It stands for the pages of a folder that are left out.
    pub rest: bool,
}

/// The pages in reading order, with the home page first.
pub(super) struct Outline {
    pub pages: Vec<Page>,
    by_stem: BTreeMap<String, usize>,
}

impl Outline {
    pub fn new(mut pages: BTreeMap<String, Page>, library: &Library) -> Self {
        let mut folders: Vec<String> =
            pages.values().filter_map(|page| parent_of(&page.stem)).chain(["index".to_owned()]).collect();
        while let Some(stem) = folders.pop() {
            if !pages.contains_key(&key_of(&stem)) {
                folders.extend(parent_of(&stem));
                pages.insert(key_of(&stem), Page { stem, ..Page::default() });
            }
        }
        let weight = |page: &Page| {
            let scenario = page.scenario.as_ref().and_then(|file| library.get(&file.name)?.scenario.front.weight);
            page.prose.values().find_map(|prose| prose.front.weight).or(scenario).unwrap_or(i64::MAX)
        };
        let mut by_parent: BTreeMap<Option<String>, Vec<Page>> = BTreeMap::new();
        pages.into_values().for_each(|page| by_parent.entry(parent_of(&key_of(&page.stem))).or_default().push(page));

        let mut outline = Self { pages: Vec::new(), by_stem: BTreeMap::new() };
        let mut waiting = by_parent.remove(&None).unwrap_or_default();
        while let Some(page) = waiting.pop() {
            let index = outline.pages.len();
            let mut children = by_parent.remove(&Some(key_of(&page.stem))).unwrap_or_default();
            children.sort_by_key(weight);
            waiting.extend(children.into_iter().rev().map(|child| Page {
                parent: Some(index),
                depth: page.depth + 1,
                ..child
            }));
            if let Some(parent) = page.parent {
                outline.pages[parent].children.push(index);
            }
            outline.by_stem.insert(key_of(&page.stem), index);
            outline.pages.push(page);
        }
        outline
    }

    pub fn find(&self, stem: &str) -> Option<usize> {
        self.by_stem.get(&key_of(stem)).copied()
    }

    /// What the navigation shows on the page `current`.
    pub fn signposts(&self, current: usize) -> Vec<Signpost> {
        let trail: Vec<usize> = std::iter::successors(Some(current), |&page| self.pages[page].parent).collect();
        let mut posts = Vec::new();
        self.list(0, &trail, &mut posts);
        posts
    }

    fn list(&self, folder: usize, trail: &[usize], posts: &mut Vec<Signpost>) {
        let Page { children, depth, .. } = &self.pages[folder];
        let centre = trail.iter().find_map(|page| children.binary_search(page).ok()).unwrap_or(0);
        let first = centre.saturating_sub(MOST_SIBLINGS / 2).min(children.len().saturating_sub(MOST_SIBLINGS));
        for &page in children[first..].iter().take(MOST_SIBLINGS) {
            posts.push(Signpost { page, depth: *depth, rest: false });
            if self.pages.len() <= SMALL_BOOK || trail.contains(&page) {
                self.list(page, trail, posts);
            }
        }
        posts.extend((children.len() > MOST_SIBLINGS).then_some(Signpost { page: folder, depth: *depth, rest: true }));
    }

    pub fn has_many_children(&self, page: usize) -> bool {
        self.pages[page].children.len() > MOST_SIBLINGS
    }
}

/// The title of a page that gives itself none.
pub(super) fn default_title(page: &Page) -> Option<String> {
    (page.stem != "index").then(|| paths::title_from(&page.stem))
}
