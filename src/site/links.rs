//! This module works out where the links of a page lead. Both editions ask here, so both fail alike.

use std::collections::BTreeMap;

use super::book::Book;
use super::downloads::{self, Download};
use super::gather::page_of;
use super::page::Page;
use super::translation::Translation;
use super::{printouts, prose};
use crate::engine::fault::{Checked, Fault, Place};
use crate::engine::input::expand::slug;
use crate::engine::scenario::computed::ComputedScenario;
use crate::engine::scenario::names::{is_markdown, is_scenario, relative, resolve, stem};
use crate::engine::scenario::reference::decoded;
use crate::engine::table::Heading;
use crate::engine::unicode::composed;
use crate::export::{Format, heading_anchor};
use crate::project::content::{is_ignored, is_private};

/// A target is what a link within the book leads to. Each edition makes its own URL from it.
pub(super) enum Target<'a> {
    Page {
        page: &'a Page,
        language: usize,
        anchor: String,
        /// What a reader could set at that anchor, such as a calculator's entries. It starts with `?`, or is empty.
        state: String,
    },
    /// A copied file, by its name.
    Asset { name: &'a str, anchor: String },
    /// A file made from a scenario, by its path in the site.
    Download { path: String, format: Format },
}

fn anchors<'p>(book: &'p Book, page: &'p Page, language: usize) -> Vec<&'p str> {
    match page.prose_in(language) {
        Some((prose, _)) => prose.anchors.names().collect(),
        None => book.tables_of(page).iter().map(|table| table.id.as_str()).collect(),
    }
}

/// Returns the anchor of a page that a link to `anchor` means. A faulty page is reported where it is read.
fn find_anchor(book: &Book, page: &Page, language: usize, anchor: &str) -> Option<String> {
    let browsers_know_it = anchor.is_empty() || anchor.eq_ignore_ascii_case("top") || anchor.starts_with(":~:");
    let frame_has_it = ["_content", "_navigation"].contains(&anchor);
    let is_there = match page.prose_in(language) {
        _ if browsers_know_it || frame_has_it || page.is_faulty => true,
        Some((prose, _)) => prose.anchors.has(anchor),
        None if page.scenario.is_some() && book.scenario_of(page).is_none() => true,
        None => anchors(book, page, language).contains(&anchor),
    };
    if is_there {
        return Some(anchor.to_owned());
    }
    // GitHub forgives another letter case, and Obsidian links to a heading by its very words.
    // A footnote goes by its label.
    let spellings = [composed(anchor).to_lowercase(), heading_anchor(&composed(anchor)), prose::footnote_id(anchor)];
    let anchors = anchors(book, page, language);
    spellings.iter().find_map(|spelling| {
        let mut alike = anchors.iter().filter(|own| own.to_lowercase() == *spelling);
        alike.next().filter(|_| alike.next().is_none()).map(|own| (*own).to_owned())
    })
}

/// Returns the page that a name means, and its language if the name has one.
fn find_page<'b>(book: &'b Book, name: &str) -> Option<(&'b Page, Option<usize>)> {
    let (page, language) = match name {
        _ if is_markdown(name) => page_of(name, &book.config.languages),
        _ if is_scenario(name) || name.ends_with(".html") => (stem(name), None),
        _ => (name, None),
    };
    let as_a_folder = || book.outline.find(format!("{page}/index").trim_start_matches('/'));
    // A faulty scenario is reported where it is read.
    let in_doubt =
        || book.outline.find(page.rsplit_once('/')?.0).filter(|&whole| book.outline.pages[whole].is_in_doubt);
    let renamed = || book.aliases.find(page).or_else(|| book.aliases.find(&format!("{page}/index")));
    let index = book.outline.find(page).or_else(as_a_folder).or_else(renamed).or_else(in_doubt)?;
    Some((&book.outline.pages[index], language))
}

/// Returns the fault of a link that leads nowhere. `written` is what the link says, and `name` where that leads.
fn broken(translation: &Translation<'_>, from: &str, written: &str, name: &str, place: &Place) -> Fault {
    let fault = place.fault(format!("broken link: there is nothing at `{written}`"));
    if is_private(name) {
        return fault.help(format!("a name with `_` is only published with `publish: [{name}]` in oddsbook.yaml"));
    }
    if name.split('/').any(is_ignored) {
        return fault
            .help(format!("a hidden file or a backup is only published with `publish: [{name}]` in oddsbook.yaml"));
    }
    let (pages, assets) = (&translation.book.outline.pages, &translation.book.assets);
    let mut names: Vec<String> = pages.iter().flat_map(|page| page.link_names.clone()).collect();
    names.extend(assets.values().map(|file| file.name.clone()));
    names.extend(pages.iter().flat_map(|page| printouts::downloads(page, translation)).map(|file| file.name));
    let ending = &name[stem(name).len()..];
    if names.iter().any(|other| other.ends_with(ending)) {
        names.retain(|other| other.ends_with(ending));
    }
    fault.suggest(written, names.iter().map(|other| relative(from, other)))
}

fn find_download(name: &str, translation: &Translation<'_>) -> Option<Download> {
    let book = translation.book;
    let folder = name.rsplit_once('/').map(|(folder, _)| folder);
    // The longest name of a download is like `x.booklet.a4.black.pdf`.
    let stems = std::iter::successors(Some(stem(name)), |name| Some(stem(name))).take(4).chain(folder);
    let mut pages = stems.filter_map(|stem| book.outline.find(stem)).map(|page| &book.outline.pages[page]);
    pages.find_map(|page| {
        let of_tables = book.tables_of(page).iter().flat_map(|table| downloads::of_table(page, table));
        of_tables.chain(printouts::downloads(page, translation)).find(|file| composed(&file.name) == name)
    })
}

/// Returns what `address` means in the Markdown file `from`.
pub(super) fn target<'a>(
    translation: &Translation<'a>,
    from: &str,
    address: &str,
    place: &Place,
) -> Checked<Target<'a>> {
    let book = translation.book;
    let (path, fragment) = address.split_once('#').unwrap_or((address, ""));
    let (path, anchor) = (decoded(path.split('?').next().unwrap_or(path)), decoded(fragment));
    let Some(name) = resolve(from, &path).map(|name| composed(&name)) else {
        let fault = place.fault(format!("the link to `{path}` leads out of the site"));
        return fault.refuse("link to something in `content/`, or give a full address");
    };
    if let Some(asset) = book.assets.get(&name) {
        return Ok(Target::Asset { name: &asset.name, anchor });
    }
    let Some((page, named_language)) = find_page(book, &name) else {
        let file = find_download(&name, translation).ok_or_else(|| broken(translation, from, &path, &name, place))?;
        return Ok(Target::Download { path: translation.path(&file.name), format: file.format });
    };
    let wanted = named_language.filter(|_| !path.is_empty()).unwrap_or(translation.index);
    // An untranslated page knows only the first language's anchors.
    let written_in = page_of(from, &book.config.languages).1.unwrap_or(0);
    let find = |anchor: &str, state: &str| {
        let in_language = |language| Some((language, find_anchor(book, page, language, anchor)?));
        let (language, anchor) = [wanted, written_in].into_iter().find_map(in_language)?;
        Some(Target::Page { page, language, anchor, state: state.to_owned() })
    };
    // A heading may have a question mark of its own, so the whole is tried first.
    let (name, state) = fragment.split_at(fragment.find('?').unwrap_or(fragment.len()));
    let name = decoded(name);
    find(&anchor, "").or_else(|| find(&name, state)).ok_or_else(|| {
        let fault = place.fault(format!("broken link: that page has no anchor `{name}`"));
        fault.suggest(&name, anchors(book, page, wanted)).into()
    })
}

/// Returns the pages that the headings of a table link to, by the headings' keys. `url` gives the address of a page.
pub(super) fn of_headings(
    book: &Book,
    (file, position): (&ComputedScenario, usize),
    here: &Page,
    url: impl Fn(&Page) -> String,
) -> Checked<BTreeMap<String, String>> {
    let (table, pages) = (&file.tables[position], &book.outline.pages);
    let Some(links) = &file.scenario.tables[position].links else { return Ok(BTreeMap::new()) };
    let written = links.text()?;
    let folder = resolve(&file.file, if is_scenario(written) { stem(written) } else { written }).unwrap_or_default();
    let find = |name: &str| book.outline.find(format!("{folder}/{name}").trim_start_matches('/'));
    if find("index").is_none() && !book.outline.find(&folder).is_some_and(|whole| pages[whole].is_in_doubt) {
        let fault = links.fault(format!("there are no pages in `{written}`"));
        return fault.refuse("name a folder of pages, or a scenario with `each`, from this file's folder");
    }
    let link = |heading: &Heading| {
        let page = &pages[find(&slug(&heading.key)).or_else(|| find(heading.subject.as_ref()?))?];
        (page.stem != here.stem).then(|| (heading.key.clone(), url(page)))
    };
    Ok(table.rows.iter().chain(&table.columns).filter_map(link).collect())
}
