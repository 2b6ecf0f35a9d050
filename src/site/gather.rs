//! This module groups the content's files into pages, and reads them.

use std::collections::{BTreeMap, BTreeSet};

use super::clashes::clash;
use super::outline::key_of;
use super::page::Page;
use super::paths::with_usual_index;
use super::prose::{self, Generated};
use crate::engine::fault::{Checked, Fault, Place, Remarks, all};
use crate::engine::input::syntax::texts::language_code;
use crate::engine::limits::PAGE_BYTES;
use crate::engine::parallel;
use crate::engine::render::language::Language;
use crate::engine::scenario::Member;
use crate::engine::scenario::loader::{ScenarioLoader, member_name};
use crate::engine::scenario::names::{is_markdown, is_scenario, stem};
use crate::project::content::{ProjectFile, is_private};
use crate::project::text;

/// Returns the page that a Markdown file belongs to, and the position of the language if its name has one.
pub(super) fn page_of<'n>(name: &'n str, languages: &[String]) -> (&'n str, Option<usize>) {
    let whole = stem(name);
    let code = whole.rsplit_once('.').and_then(|(_, code)| language_code(code));
    match languages.iter().position(|known| Some(known) == code.as_ref()) {
        Some(language) => (stem(whole), Some(language)),
        None => (whole, None),
    }
}

/// These are the files that share one stem and so make one page: its scenario, and its text in each language.
#[derive(Default, Clone)]
struct PageFiles<'a> {
    stem: String,
    scenario: Option<&'a ProjectFile>,
    /// The texts are kept by their language's position in the configuration.
    texts: BTreeMap<usize, &'a ProjectFile>,
    /// Which of its scenario's pages it is, if that has `each`.
    member: Option<Member>,
    /// Its scenario is faulty, so what its texts mean by `$` and by the scenario's name is unknown.
    is_in_doubt: bool,
}

impl PageFiles<'_> {
    /// Returns the page as far as it is sound, unless it is a draft, and the faults of the rest.
    fn read(self, languages: &[Language], remarks: &Remarks) -> (Option<Page>, Checked<()>) {
        let named = || self.texts.values().take(1).chain(&self.scenario);
        let name_of = |file: &ProjectFile| {
            self.member.as_ref().map_or(file.name.clone(), |own| member_name(&file.name, &own.key))
        };
        let mut page = Page {
            scenario: self.scenario.map(name_of),
            origin: named().next().map(|file| Place::file(&file.path)),
            link_names: named().map(|file| name_of(file)).collect(),
            stem: self.stem.clone(),
            is_in_doubt: self.is_in_doubt,
            ..Page::default()
        };
        let mut drafts = Vec::new();
        let parse = |(&language, file): (&usize, &&ProjectFile)| {
            let context = self.member.as_ref().zip(self.scenario).map(|(member, scenario)| Generated {
                member,
                file: &scenario.name,
                language: languages.get(language),
            });
            let (prose, faults) = prose::parse(&file.name, text::open(&file.path, PAGE_BYTES)?, context, remarks)?;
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
        let variables = || self.member.map(|member| member.scope.values()).unwrap_or_default();
        let faults = faults.map_err(|error| error.under(&variables()));
        ((!is_draft).then_some(page), faults)
    }
}

/// Puts the pages of each scenario with `each` in its place. A text of such a page's own name wins over the common one.
fn add_generated_pages<'a>(by_stem: &mut BTreeMap<String, PageFiles<'a>>, loader: &ScenarioLoader<'_>) {
    let mut members = Vec::new();
    by_stem.retain(|_, files| {
        let pages = files.scenario.map(|scenario| loader.pages(&scenario.name));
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

/// Returns the code in `rules.fr`, if there is a page `rules`.
fn translation_code<'n>(page: &'n str, stems: &BTreeSet<&str>) -> Option<&'n str> {
    let (original, code) = page.rsplit_once('.')?;
    (code.len() == 2 && language_code(code).is_some() && stems.contains(original)).then_some(code)
}

fn two_for_one_page(file: &ProjectFile, earlier: &ProjectFile, page: &str, first_language: &str) -> Fault {
    let fault = clash(&Place::file(&file.path), &Place::file(&earlier.path), &format!("{page}.html"));
    let only_one_has_a_code = (stem(&file.name) == page) != (stem(&earlier.name) == page);
    if !only_one_has_a_code {
        return fault;
    }
    let reason = format!("a page without a code counts as `{first_language}`, the first of `languages`");
    fault.help(format!("{reason}: name it after its language, or put that one first"))
}

/// Notes the texts without a language's code that a book in the one language `only` leaves out.
fn note_passed_over(passed_over: &[&ProjectFile], only: &str, remarks: &Remarks) {
    let Some(file) = passed_over.first() else { return };
    let cause = format!("texts with a `.{only}.md` beside them are left out: this is 1 of {}", passed_over.len());
    let help = format!("the book is in `{only}` alone, so they can be deleted");
    remarks.note(Place::file(&file.path).fault(cause).help(help));
}

/// Returns the keys of the pages that have a text with a language's code in its name.
fn translated_pages(files: &[&ProjectFile], languages: &[String]) -> BTreeSet<String> {
    let mut translated = BTreeSet::new();
    for file in files.iter().filter(|file| is_markdown(&file.name)) {
        if let (name, Some(_)) = page_of(&file.name, languages) {
            translated.insert(key_of(name));
        }
    }
    translated
}

/// Groups the texts and scenarios by the key of their page. Two files for one place in a page add to the `faults`.
fn group_by_page<'a>(
    files: &[&'a ProjectFile],
    languages: &[String],
    faults: &mut Vec<Fault>,
    remarks: &Remarks,
) -> BTreeMap<String, PageFiles<'a>> {
    let stems: BTreeSet<&str> = files.iter().map(|file| stem(&file.name)).collect();
    let translated = translated_pages(files, languages);
    let mut by_stem = BTreeMap::<String, PageFiles<'_>>::new();
    let mut passed_over = Vec::new();
    for &file in files {
        let is_text = is_markdown(&file.name);
        if is_private(&file.name) || !(is_text || is_scenario(&file.name)) {
            continue;
        }
        let (name, language) = if is_text { page_of(&file.name, languages) } else { (stem(&file.name), None) };
        if is_text && language.is_none() {
            if let Some(code) = translation_code(name, &stems) {
                let cause = format!("`{code}` is not among the `languages`, so this page is left out");
                let help = format!("add `{code}` to `languages` in oddsbook.yaml");
                remarks.note(Place::file(&file.path).fault(cause).help(help));
                continue;
            }
            // A book in one language takes the text that is named for it.
            if languages.len() == 1 && translated.contains(&key_of(name)) {
                passed_over.push(file);
                continue;
            }
        }
        let new_page = || PageFiles { stem: with_usual_index(name), ..PageFiles::default() };
        let page = by_stem.entry(key_of(name)).or_insert_with(new_page);
        let earlier =
            if is_text { page.texts.insert(language.unwrap_or(0), file) } else { page.scenario.replace(file) };
        if let Some(earlier) = earlier {
            faults.push(two_for_one_page(file, earlier, name, &languages[0]));
        }
    }
    note_passed_over(&passed_over, &languages[0], remarks);
    by_stem
}

/// Returns the pages as far as they are sound, and the faults of the rest. The `loader` loads their own scenarios.
pub(super) fn pages(
    files: &[&ProjectFile],
    languages: &[String],
    words: &[Language],
    loader: &mut ScenarioLoader<'_>,
    remarks: &Remarks,
) -> (Vec<Page>, Checked<()>) {
    let mut clashes = Vec::new();
    let mut by_stem = group_by_page(files, languages, &mut clashes, remarks);
    let scenario_names = by_stem.values().filter_map(|page| Some(page.scenario?.name.clone()));
    loader.add(scenario_names.collect(), remarks);
    add_generated_pages(&mut by_stem, loader);
    let (pages, faults): (Vec<Option<Page>>, Vec<Checked<()>>) =
        parallel::map(by_stem.into_values(), |files| files.read(words, remarks)).into_iter().unzip();
    let clashes = clashes.into_iter().map(|clash| Err(clash.into()));
    (pages.into_iter().flatten().collect(), all(clashes.chain(faults)).map(drop))
}
