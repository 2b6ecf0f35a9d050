//! From the content's files to pages.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::clashes::clash;
use super::outline::key_of;
use super::page::Page;
use super::paths::{is_markdown, with_usual_index};
use super::prose::{Generated, Prose};
use crate::engine::fault::{Checked, Fault, Place, Remarks, all};
use crate::engine::input::syntax::texts::language_code;
use crate::engine::limits::PAGE_BYTES;
use crate::engine::render::language::Language;
use crate::engine::scenario::Member;
use crate::engine::scenario::names::{is_scenario, stem};
use crate::engine::scenario::shelf::{ScenarioLoader, member_name};
use crate::project::content::{Found, is_private};
use crate::project::text;

/// The page that a Markdown file belongs to, and the position of the language if its name has one.
pub(super) fn page_of<'n>(name: &'n str, languages: &[String]) -> (&'n str, Option<usize>) {
    let whole = stem(name);
    let code = whole.rsplit_once('.').and_then(|(_, code)| language_code(code));
    match languages.iter().position(|known| Some(known) == code.as_ref()) {
        Some(language) => (stem(whole), Some(language)),
        None => (whole, None),
    }
}

/// The files with one stem.
#[derive(Default, Clone)]
struct PageFiles<'a> {
    stem: String,
    scenario: Option<&'a Found>,
    /// By the language's position in the configuration.
    texts: BTreeMap<usize, &'a Found>,
    /// Which of its scenario's pages it is, if that has `each`.
    member: Option<Member>,
    /// Its scenario is faulty, so what its texts mean by `$` and by the scenario's name is unknown.
    is_in_doubt: bool,
}

impl PageFiles<'_> {
    /// Returns the page as far as it is sound, unless it is a draft, and the faults of the rest.
    fn read(self, languages: &[Language], remarks: &Remarks) -> (Option<Page>, Checked<()>) {
        let named = || self.texts.values().take(1).chain(&self.scenario);
        let name_of =
            |file: &Found| self.member.as_ref().map_or(file.name.clone(), |own| member_name(&file.name, &own.key));
        let mut page = Page {
            scenario: self.scenario.map(name_of),
            origin: named().next().map(|file| Place::file(&file.path)),
            link_names: named().map(|file| name_of(file)).collect(),
            stem: self.stem.clone(),
            is_in_doubt: self.is_in_doubt,
            ..Page::default()
        };
        let mut drafts = Vec::new();
        let parse = |(&language, file): (&usize, &&Found)| {
            let context = self.member.as_ref().zip(self.scenario).map(|(member, scenario)| Generated {
                member,
                file: &scenario.name,
                language: languages.get(language),
            });
            let (prose, faults) = Prose::parse(&file.name, text::open(&file.path, PAGE_BYTES)?, context, remarks)?;
            if prose.is_draft {
                remarks.note(Place::file(&file.path).fault("this is a draft, so it is left out"));
                drafts.push(language);
            } else if !(self.is_in_doubt && prose.source.text.contains("]($")) {
                page.prose.insert(language, prose.into());
            }
            faults
        };
        let faults = all(self.texts.iter().map(parse)).map(drop);
        page.is_faulty = page.prose.len() + drafts.len() < self.texts.len();
        // Where only a translation is a draft, the page does without that translation.
        let is_draft = drafts.contains(&0) || (!drafts.is_empty() && page.prose.is_empty() && self.scenario.is_none());
        (
            (!is_draft).then_some(page),
            faults.map_err(|error| error.under(&self.member.map(|member| member.scope.values()).unwrap_or_default())),
        )
    }
}

/// Puts the pages of each scenario with `each` in its place. A text of such a page's own name wins over the common one.
fn multiply<'a>(by_stem: &mut BTreeMap<String, PageFiles<'a>>, shelf: &ScenarioLoader<'_>) {
    let mut members = Vec::new();
    by_stem.retain(|_, files| {
        let pages = files.scenario.map(|scenario| shelf.pages(&scenario.name));
        files.is_in_doubt = matches!(pages, Some(None));
        let own = pages.flatten().into_iter().flatten().filter_map(|page| page.member.clone());
        let before = members.len();
        members.extend(own.map(|member| PageFiles {
            stem: format!("{}/{}", files.stem, member.key),
            member: Some(member),
            ..files.clone()
        }));
        members.len() == before
    });
    for mut member in members {
        member.texts.extend(by_stem.remove(&key_of(&member.stem)).into_iter().flat_map(|own| own.texts));
        by_stem.insert(key_of(&member.stem), member);
    }
}

/// The code in `rules.fr`, if there is a page `rules`.
fn translation_code<'n>(page: &'n str, stems: &BTreeSet<&str>) -> Option<&'n str> {
    let (original, code) = page.rsplit_once('.')?;
    (code.len() == 2 && language_code(code).is_some() && stems.contains(original)).then_some(code)
}

fn two_for_one_page(file: &Found, earlier: &Found, page: &str, first_language: &str) -> Fault {
    let fault = clash(&Place::file(&file.path), &Place::file(&earlier.path), &format!("{page}.html"));
    let only_one_has_a_code = (stem(&file.name) == page) != (stem(&earlier.name) == page);
    if !only_one_has_a_code {
        return fault;
    }
    let reason = format!("a page without a code counts as `{first_language}`, the first of `languages`");
    fault.help(format!("{reason}: name it after its language, or put that one first"))
}

/// The pages as far as they are sound, and the faults of the rest. Their own scenarios go onto the `shelf`.
pub(super) fn pages(
    files: &[&Found],
    languages: &[String],
    words: &[Language],
    shelf: &mut ScenarioLoader<'_>,
    remarks: &Remarks,
) -> (Vec<Page>, Checked<()>) {
    let (mut by_stem, mut results) = (BTreeMap::<String, PageFiles<'_>>::new(), Vec::new());
    let stems: BTreeSet<&str> = files.iter().map(|file| stem(&file.name)).collect();
    let texts = files.iter().filter(|file| is_markdown(&file.name)).map(|file| page_of(&file.name, languages));
    let translated: BTreeSet<String> = texts.filter_map(|(name, language)| language.map(|_| key_of(name))).collect();
    let mut passed_over = Vec::new();
    for &file in files {
        let is_text = is_markdown(&file.name);
        if is_private(&file.name) || !(is_text || is_scenario(&file.name)) {
            continue;
        }
        let (name, language) = if is_text { page_of(&file.name, languages) } else { (stem(&file.name), None) };
        if let Some(code) = translation_code(name, &stems).filter(|_| is_text && language.is_none()) {
            let note = Place::file(&file.path)
                .fault(format!("`{code}` is not among the `languages`, so this page is left out"));
            remarks.note(note.help(format!("add `{code}` to `languages` in oddsbook.yaml")));
            continue;
        }
        // A book in one language takes the text that is named for it.
        if is_text
            && language.is_none()
            && let [only] = languages
            && translated.contains(&key_of(name))
        {
            passed_over.push((file, only));
            continue;
        }
        let page = by_stem
            .entry(key_of(name))
            .or_insert_with(|| PageFiles { stem: with_usual_index(name), ..PageFiles::default() });
        let earlier =
            if is_text { page.texts.insert(language.unwrap_or(0), file) } else { page.scenario.replace(file) };
        if let Some(earlier) = earlier {
            results.push(Err(two_for_one_page(file, earlier, name, &languages[0]).into()));
        }
    }
    if let Some(&(file, only)) = passed_over.first() {
        let cause = format!("texts with a `.{only}.md` beside them are left out: this is 1 of {}", passed_over.len());
        remarks.note(
            Place::file(&file.path).fault(cause).help(format!("the book is in `{only}` alone, so they can be deleted")),
        );
    }
    shelf.add(by_stem.values().filter_map(|page| Some(page.scenario?.name.clone())).collect(), remarks);
    multiply(&mut by_stem, shelf);
    let (pages, faults): (Vec<Option<Page>>, Vec<Checked<()>>) =
        by_stem.into_par_iter().map(|(_, files)| files.read(words, remarks)).unzip();
    (pages.into_iter().flatten().collect(), all(results.into_iter().chain(faults)).map(drop))
}
